//! The model itself: all the objects, and what a command or a tick does to them.

use std::rc::Rc;

use serde::Serialize;

use super::agent::{Agent, AgentKind};
use super::census::CensusRing;
use super::contacts::{Contacts, way_out};
use super::directory::{Directory, Place};
use super::obstacles::Obstacles;
use super::report::Report;
use super::steering::Walker;
use super::structure::{Structure, StructureKind};
use super::surroundings::Surroundings;
use super::{Announcement, Area, Command, Key, Observer, Point, crowd, kinds};
use crate::{Model, Random, Refusal, Words, refuse};

/// The lobsters' world. It holds no views: whoever changes it passes an [`Observer`] to be told.
#[derive(Clone, Debug)]
pub struct Tank {
    agents: Vec<Agent>,
    structures: Vec<Structure>,
    directory: Rc<Directory>,
    /// Present exactly while collisions are on.
    contacts: Option<Contacts>,
    censuses: CensusRing,
    home_area: Area,
    random: Random,
}

impl Tank {
    /// Whether objects meet and keep out of each other.
    pub fn collisions(&self) -> bool {
        self.contacts.is_some()
    }

    /// The key of the agent or structure with this ID.
    pub fn key_of(&self, id: &str) -> Option<Key> {
        self.directory.key_of(id)
    }

    /// Where lobsters roam when left alone, and so what a view should show at first.
    pub(crate) fn home_area(&self) -> Area {
        self.home_area
    }

    /// The `collisions`, `structures` and `agents` of `--json`, objects in the order added.
    pub(crate) fn report(&self) -> impl Serialize {
        Report::new(self.collisions(), self.objects().map(|(_, object)| object))
    }

    /// Tells a new observer the whole state: the objects in the order added, then the remembered
    /// censuses, oldest first.
    pub fn announce(&self, observer: &mut impl Observer) {
        self.objects().for_each(|(key, object)| observer.object_added(key, &object));
        self.censuses.oldest_first().for_each(|census| observer.census_taken(census));
    }

    /// Carries out a command and tells `observer` what changed. A refused command changes nothing.
    pub fn apply_observed(
        &mut self,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        command.check()?;
        match *command {
            Command::Agent { ref kind, ref id, location } => {
                let kind = kinds::agent(kind)?;
                self.directory.admit(&[id])?;
                self.add_agent(kind, id, location, observer);
            }
            Command::Structure { ref kind, ref id, location } => {
                let kind = kinds::structure(kind)?;
                self.directory.admit(&[id])?;
                self.add_structure(kind, id, location, observer);
            }
            Command::Move { ref id, destination, speed } => match self.directory.find(id)? {
                Place::Agent(index) => self.agents[index].order(destination, speed, observer),
                Place::Structure(_) => refuse!("{id} is a structure and cannot move"),
            },
            Command::Remove { ref id } => self.remove(self.directory.find(id)?, observer),
            Command::Collisions(on) => self.set_collisions(on),
            Command::Crowd(size) => self.add_crowd(size, observer)?,
        }
        // Something may have been put down on top of anything.
        self.contacts.iter_mut().for_each(|contacts| contacts.suspects.clear());
        Ok(())
    }

    /// Lets every object act once, and tells `observer` what changed.
    pub fn tick_observed(&mut self, observer: &mut impl Observer) {
        observer.tick_began();
        self.regroup_if_due();
        let mut obstacles = self.settle_contacts(observer);
        self.let_agents_act(obstacles.as_mut(), observer);
        if let Some((contacts, obstacles)) = self.contacts.as_mut().zip(obstacles) {
            contacts.suspects = obstacles.into_suspects();
        }
        self.structures.iter_mut().for_each(|structure| structure.act(observer));
        let states = self.agents.iter().map(|agent| agent.body.state());
        if let Some(census) = self.censuses.tick(states) {
            observer.census_taken(census);
        }
    }

    fn regroup_if_due(&mut self) {
        let Some(contacts) = &mut self.contacts else { return };
        contacts.ticks += 1;
        if crowd::is_time_to_regroup(self.agents.len(), contacts.ticks) {
            contacts.suspects.clear();
            crowd::regroup(&mut self.agents);
            let directory = Rc::make_mut(&mut self.directory);
            for (index, agent) in self.agents.iter().enumerate() {
                directory.relocate(agent.key, Place::Agent(index));
            }
        }
    }

    /// If collisions are on, handles meetings and overlaps and returns where everything then is.
    fn settle_contacts(&mut self, observer: &mut impl Observer) -> Option<Obstacles> {
        let contacts = self.contacts.as_mut()?;
        let mut obstacles = Obstacles::new(&self.agents, &self.structures);
        let overlapping =
            contacts.update(&obstacles, &mut self.agents, &mut self.structures, observer);
        // Backwards, so that a newcomer makes room and not whoever stood there first.
        for index in overlapping.into_iter().rev() {
            let agent = &mut self.agents[index];
            if let Some(spot) = way_out(index, agent, &obstacles, &mut self.random) {
                agent.body.location = spot;
                obstacles.move_agent(index, spot);
                observer.location_changed(agent.key, spot);
            }
        }
        Some(obstacles)
    }

    fn let_agents_act(
        &mut self,
        mut obstacles: Option<&mut Obstacles>,
        observer: &mut impl Observer,
    ) {
        let Self { agents, structures, directory, random, home_area, .. } = self;
        let mut surroundings = Surroundings::new(random, *home_area, directory, structures);
        for index in 0..agents.len() {
            let before = agents[index].seen();
            agents[index].think(&mut surroundings);
            // The trip is lifted out while it changes, because steering reads all the agents.
            if let Some(mut trip) = agents[index].body.trip.take() {
                let step = match &obstacles {
                    Some(obstacles) => Walker { index, agents, obstacles }.step(&mut trip),
                    None => trip.step_to(trip.straight_step(agents[index].body.location)),
                };
                agents[index].body.trip = Some(trip);
                agents[index].take(step);
                if let Some(obstacles) = &mut obstacles {
                    obstacles.move_agent(index, agents[index].body.location);
                }
            }
            agents[index].body.turn();
            agents[index].tell_changes(before, observer);
        }
    }

    fn objects(&self) -> impl Iterator<Item = (Key, Announcement<'_>)> {
        self.directory.in_order_added().map(|entry| match entry.place {
            Place::Agent(i) => (self.agents[i].key, self.agents[i].announcement(&entry.id)),
            Place::Structure(i) => {
                (self.structures[i].key, self.structures[i].announcement(&entry.id))
            }
        })
    }

    fn set_collisions(&mut self, on: bool) {
        self.contacts = on.then(|| self.contacts.take().unwrap_or_default());
    }

    fn add_agent(
        &mut self,
        kind: &'static AgentKind,
        id: &str,
        location: Point,
        observer: &mut impl Observer,
    ) {
        let key = Rc::make_mut(&mut self.directory).insert(id, Place::Agent(self.agents.len()));
        let agent = Agent::new(kind, key, location);
        observer.object_added(key, &agent.announcement(id));
        self.agents.push(agent);
    }

    fn add_structure(
        &mut self,
        kind: &'static StructureKind,
        id: &str,
        location: Point,
        observer: &mut impl Observer,
    ) {
        let place = Place::Structure(self.structures.len());
        let key = Rc::make_mut(&mut self.directory).insert(id, place);
        let structure = Structure::new(kind, key, location);
        observer.object_added(key, &structure.announcement(id));
        self.structures.push(structure);
    }

    fn add_crowd(&mut self, size: u32, observer: &mut impl Observer) -> Result<(), Refusal> {
        let kind = kinds::agent(crowd::MEMBER_KIND)?;
        let ids: Vec<String> = (1..=size).map(|number| format!("w{number}")).collect();
        self.directory.admit(&ids)?;
        self.agents.reserve(ids.len());
        for (number, id) in (0..).zip(&ids) {
            let location = crowd::start(number, size, &mut self.random);
            self.add_agent(kind, id, location, observer);
        }
        self.home_area = crowd::area(size);
        self.set_collisions(true);
        Ok(())
    }

    fn remove(&mut self, place: Place, observer: &mut impl Observer) {
        let (key, successor) = match place {
            Place::Agent(i) => (self.agents.swap_remove(i).key, self.agents.get(i).map(|a| a.key)),
            Place::Structure(i) => {
                (self.structures.swap_remove(i).key, self.structures.get(i).map(|s| s.key))
            }
        };
        Rc::make_mut(&mut self.directory).remove(key, successor);
        observer.object_removed(key);
    }
}

impl Model for Tank {
    const NAME: &'static str = "lobsters";

    type Command = Command;

    fn new(seed: u64) -> Self {
        Self {
            agents: Vec::new(),
            structures: Vec::new(),
            directory: Rc::default(),
            contacts: None,
            censuses: CensusRing::default(),
            home_area: crowd::SMALLEST_AREA,
            random: Random::new(seed),
        }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.apply_observed(command, &mut ())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.tick_observed(&mut ());
        Ok(())
    }

    /// Counts the shared directory in full, as one addition or removal leaves a snapshot its
    /// only owner.
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.agents.iter().map(Agent::bytes).sum::<usize>()
            + self.structures.iter().map(Structure::bytes).sum::<usize>()
            + self.directory.bytes()
            + self.contacts.as_ref().map_or(0, Contacts::bytes)
            + self.censuses.bytes()
    }
}
