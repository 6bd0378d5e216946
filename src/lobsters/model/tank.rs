//! The model itself: all the objects, and what a command or a tick does to them.

use serde::Serialize;

use super::agent::Agent;
use super::body_size::BodySize;
use super::census::CensusRing;
use super::command::Command;
use super::contacts::{Contacts, way_out};
use super::directory::{Directory, Key, Place};
use super::geometry::{Area, Point};
use super::kind::{Factory, Kind};
use super::observer::{Announcement, Observer};
use super::obstacles::Obstacles;
use super::report::Report;
use super::steering::Walker;
use super::structure::Structure;
use super::surroundings::Surroundings;
use super::{crowd, kinds};
use crate::{Model, Random, Refusal, Words, excerpt, refuse};

/// The lobsters' world. It holds no views: whoever changes it passes an [`Observer`] to be told.
#[derive(Clone, Debug)]
pub struct Tank {
    agents: Vec<Agent>,
    structures: Vec<Structure>,
    directory: Directory,
    /// Present exactly while collisions are on.
    contacts: Option<Contacts>,
    censuses: CensusRing,
    home_area: Area,
    body_size: BodySize,
    own_kinds: &'static [Kind],
    random: Random,
}

impl Tank {
    /// An empty tank that knows `own_kinds` as well as the built-in ones. One with the name of a
    /// built-in kind takes its place.
    pub fn with_kinds(seed: u64, own_kinds: &'static [Kind]) -> Self {
        Self {
            agents: Vec::new(),
            structures: Vec::new(),
            directory: Directory::default(),
            contacts: None,
            censuses: CensusRing::default(),
            home_area: crowd::SMALLEST_AREA,
            body_size: BodySize::TIGHT,
            own_kinds,
            random: Random::new(seed),
        }
    }

    /// Every kind of object that can be added.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static Kind> + use<> {
        let own = self.own_kinds;
        kinds::BUILT_IN.iter().filter(|kind| !own.contains(kind)).chain(own)
    }

    pub(crate) fn has_tight_bodies(&self) -> bool {
        self.body_size.width == BodySize::TIGHT.width
    }

    /// The command that must come before an order at `speed`, if it could else jump over things.
    pub(crate) fn guard_against_jumps(&self, speed: f64) -> Option<Command> {
        let size = self.body_size;
        let could_jump = self.collisions() && !size.is_swept && speed > size.radius();
        could_jump.then_some(Command::Bodies(size.width as u32))
    }

    /// Whether there are agents, and it looks as if only an order will stir any of them.
    pub(crate) fn has_stopped(&self) -> bool {
        !self.agents.is_empty() && self.agents.iter().all(|agent| agent.body.has_stopped())
    }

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

    /// The `collisions`, `structures`, `agents` and `summary` of `--json`, objects in the order added.
    pub(crate) fn report(&self) -> impl Serialize {
        Report::new(self.collisions(), self.objects().map(|(_, object)| object))
    }

    /// Tells a new observer the whole state: the objects in the order added, then the remembered
    /// censuses, oldest first.
    pub fn announce(&self, observer: &mut impl Observer) {
        self.announce_to(observer);
    }

    /// For a view whose type is not known, which `announce` cannot take.
    pub(crate) fn announce_to(&self, observer: &mut dyn Observer) {
        for (key, object) in self.objects() {
            observer.object_added(key, &object);
        }
        for census in self.censuses.oldest_first() {
            observer.census_taken(census);
        }
    }

    /// Carries out a command and tells `observer` what changed. A refused command changes nothing.
    pub fn apply_observed(
        &mut self,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        command.check()?;
        match *command {
            Command::Agent { ref kind, ref id, location }
            | Command::Structure { ref kind, ref id, location } => {
                let kind = self.kind(kind, matches!(command, Command::Agent { .. }))?;
                self.directory.admit(&[id])?;
                self.add(kind, id, location, observer);
            }
            Command::Move { ref id, destination, speed } => match self.directory.find(id)? {
                Place::Agent(index) => self.agents[index].order(destination, speed, observer),
                Place::Structure(_) => refuse!("{id} is a structure and cannot move"),
            },
            Command::Remove { ref id } => self.remove(self.directory.find(id)?, observer),
            Command::Collisions(on) => self.set_collisions(on),
            Command::Crowd(size) => self.add_crowd(size, observer)?,
            Command::Swarm(size) => self.add_swarm(size, observer)?,
            Command::Bodies(width) => {
                self.body_size = BodySize { width: width.into(), is_swept: true };
            }
            Command::Put { ref id, location } => match self.directory.find(id)? {
                Place::Agent(index) => self.agents[index].put(location, observer),
                Place::Structure(index) => self.structures[index].put(location, observer),
            },
        }
        // Something may have been put down on top of anything.
        if let Some(contacts) = &mut self.contacts {
            contacts.obstacles = None;
        }
        Ok(())
    }

    /// Lets every object act once, and tells `observer` what changed.
    pub fn tick_observed(&mut self, observer: &mut impl Observer) {
        observer.tick_began();
        self.regroup_if_due();
        let mut obstacles = self.settle_contacts(observer);
        self.let_agents_act(obstacles.as_mut(), observer);
        if let Some(contacts) = &mut self.contacts {
            contacts.obstacles = obstacles;
        }
        for structure in &mut self.structures {
            structure.act(observer);
        }
        let states = self.agents.iter().map(|agent| agent.body.state());
        if let Some(census) = self.censuses.tick(states) {
            observer.census_taken(census);
        }
    }

    fn regroup_if_due(&mut self) {
        let Some(contacts) = &mut self.contacts else { return };
        contacts.ticks += 1;
        if crowd::is_time_to_regroup(self.agents.len(), contacts.ticks) {
            contacts.obstacles = None;
            crowd::regroup(&mut self.agents);
            for (index, agent) in self.agents.iter().enumerate() {
                self.directory.relocate(agent.key, Place::Agent(index));
            }
        }
    }

    /// If collisions are on, handles meetings and overlaps and returns where everything then is.
    fn settle_contacts(&mut self, observer: &mut impl Observer) -> Option<Obstacles> {
        let contacts = self.contacts.as_mut()?;
        let mut obstacles = match contacts.obstacles.take() {
            Some(obstacles) => obstacles.renewed(),
            None => Obstacles::new(&self.agents, &self.structures, self.body_size),
        };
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
        let Self { agents, structures, directory, random, home_area, body_size, .. } = self;
        let mut surroundings =
            Surroundings::new(random, *home_area, *body_size, directory, structures);
        for index in 0..agents.len() {
            let (earlier, rest) = agents.split_at_mut(index);
            let [agent, later @ ..] = rest else { break };
            let before = agent.seen();
            agent.think(&mut surroundings);
            if let Some(trip) = &mut agent.body.trip {
                let step = match &obstacles {
                    Some(obstacles) => Walker { earlier, later, obstacles }.step(trip),
                    None => trip.step_to(trip.straight_step(agent.body.location, trip.speed)),
                };
                agent.take(step);
                if let Some(obstacles) = &mut obstacles {
                    obstacles.move_agent(index, agent.body.location);
                }
            }
            agent.body.turn();
            agent.tell_changes(before, observer);
        }
    }

    fn objects(&self) -> impl Iterator<Item = (Key, Announcement<'_>)> {
        self.directory.in_order_added().map(|(id, place)| match place {
            Place::Agent(i) => (self.agents[i].key, self.agents[i].announcement(id)),
            Place::Structure(i) => (self.structures[i].key, self.structures[i].announcement(id)),
        })
    }

    fn set_collisions(&mut self, on: bool) {
        self.contacts = on.then(|| self.contacts.take().unwrap_or_default());
    }

    /// The kind of agent, or else of structure, that a command names.
    fn kind(&self, name: &str, is_agent: bool) -> Result<&'static Kind, Refusal> {
        let mut named = self.kinds().filter(|kind| kind.name.eq_ignore_ascii_case(name));
        let Some(kind) = named.find(|kind| kind.is_agent() == is_agent) else {
            let category = if is_agent { "agent" } else { "structure" };
            refuse!("unsupported {category} type: {}", excerpt(name));
        };
        Ok(kind)
    }

    /// Adds an object whose ID the directory has admitted.
    fn add(&mut self, kind: &'static Kind, id: &str, location: Point, observer: &mut dyn Observer) {
        match kind.factory {
            Factory::Agent(mind) => {
                let key = self.directory.insert(id, Place::Agent(self.agents.len()));
                let agent = Agent::new(kind, mind(), key, location);
                observer.object_added(key, &agent.announcement(id));
                self.agents.push(agent);
            }
            Factory::Structure(nature) => {
                let key = self.directory.insert(id, Place::Structure(self.structures.len()));
                let structure = Structure::new(kind.name, kind.label, nature(), key, location);
                observer.object_added(key, &structure.announcement(id));
                self.structures.push(structure);
            }
        }
    }

    fn add_crowd(&mut self, size: u32, observer: &mut dyn Observer) -> Result<(), Refusal> {
        let kind = self.kind(kinds::CROWD_MEMBER, true)?;
        let ids: Vec<String> = (1..=size).map(|number| format!("w{number}")).collect();
        self.directory.admit(&ids)?;
        self.agents.reserve(ids.len());
        for (number, id) in (0..).zip(&ids) {
            let location = crowd::start(number, size, &mut self.random);
            self.add(kind, id, location, observer);
        }
        self.home_area = crowd::area(size);
        self.set_collisions(true);
        Ok(())
    }

    fn add_swarm(&mut self, size: u32, observer: &mut dyn Observer) -> Result<(), Refusal> {
        let kind = self.kind(kinds::CROWD_MEMBER, true)?;
        let names = (1_u32..).map(|number| format!("w{number}"));
        let ids: Vec<String> =
            names.filter(|id| self.key_of(id).is_none()).take(size as usize).collect();
        self.directory.admit(&ids)?;
        let obstacles = Obstacles::new(&self.agents, &self.structures, self.body_size);
        let present = self.agents.len() as u32;
        let (spots, area) =
            crowd::free_spots(size, present, self.home_area, &obstacles, &mut self.random);
        self.agents.reserve(ids.len());
        for (id, spot) in ids.iter().zip(spots) {
            self.add(kind, id, spot, observer);
        }
        self.home_area = area;
        Ok(())
    }

    fn remove(&mut self, place: Place, observer: &mut impl Observer) {
        let (key, successor) = match place {
            Place::Agent(i) => (self.agents.swap_remove(i).key, self.agents.get(i).map(|a| a.key)),
            Place::Structure(i) => {
                (self.structures.swap_remove(i).key, self.structures.get(i).map(|s| s.key))
            }
        };
        self.directory.remove(key, successor);
        observer.object_removed(key);
    }
}

impl Model for Tank {
    const NAME: &'static str = "lobsters";

    type Command = Command;

    fn new(seed: u64) -> Self {
        Self::with_kinds(seed, &[])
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
    fn title(&self) -> Option<String> {
        Some(format!("Tank of {}", self.agents.len()))
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.agents.iter().map(Agent::bytes).sum::<usize>()
            + self.structures.iter().map(Structure::bytes).sum::<usize>()
            + self.directory.bytes()
            + self.contacts.as_ref().map_or(0, Contacts::bytes)
            + self.censuses.bytes()
    }
}
