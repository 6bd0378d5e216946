//! The model itself: what a tick or a command does to the objects.

use std::collections::VecDeque;

use super::agent::Agent;
use super::collisions::{BodySize, Collisions, Obstacles, crowd, walk_around};
use super::command::Command;
use super::geometry::{Area, Point};
use super::kind::Kind;
use super::kinds;
use super::look::Census;
use super::objects::{Key, OBJECT_BYTES, Objects, Place};
use super::observer::{Announcement, Observer, Profile};
use super::surroundings::{Requests, Surroundings};
use crate::{Model, Random, Refusal, Words, excerpt, refuse};

const KEPT_CENSUSES: usize = 120;
const LAGOON_AREA: Area = Area { min: Point::new(0.0, 0.0), max: Point::new(1500.0, 700.0) };

/// The lobsters' world. It holds no views: whoever changes it passes an [`Observer`] to be told.
#[derive(Clone, Debug)]
pub struct Tank {
    objects: Objects,
    /// `Some` while collisions are on.
    collisions: Option<Collisions>,
    pub(crate) body_size: BodySize,
    /// Where lobsters roam when left alone, and so what a view should show at first.
    pub(crate) home_area: Area,
    ticks: u64,
    /// The latest, oldest first. The model keeps them, so that a plot survives a rewind.
    pub(crate) censuses: VecDeque<Census>,
    /// `Some` in a lagoon.
    pub(crate) history: Option<History>,
    own_kinds: &'static [Kind],
    random: Random,
}

impl Tank {
    /// An empty tank that knows `own_kinds` as well as the built-in ones. One with the name of a
    /// built-in kind takes its place.
    pub fn with_kinds(seed: u64, own_kinds: &'static [Kind]) -> Self {
        Self {
            objects: Objects::default(),
            collisions: None,
            body_size: BodySize::TIGHT,
            home_area: crowd::SMALLEST_AREA,
            ticks: 0,
            censuses: VecDeque::new(),
            history: None,
            own_kinds,
            random: Random::new(seed),
        }
    }

    /// Lets every object act once, and tells `observer` what changed.
    pub fn tick_observed(&mut self, observer: &mut impl Observer) {
        let Self { objects, collisions, body_size, home_area, random, .. } = self;
        observer.tick_began();
        let mut obstacles =
            collisions.as_mut().map(|it| it.begin_tick(objects, *body_size, random, observer));

        let Objects { agents, structures, directory } = objects;
        let mut surroundings =
            Surroundings::new(random, *home_area, body_size.radius(), directory, structures);
        for index in 0..agents.len() {
            let before = agents[index].observed();
            agents[index].think(&mut surroundings);
            match &mut obstacles {
                Some(obstacles) => walk_around(obstacles, agents, index),
                None => agents[index].walk_straight(),
            }
            agents[index].body.turn();
            agents[index].report_changes(before, observer);
        }
        let Requests { births, mut removals, .. } = surroundings.requests;
        for structure in structures {
            structure.act(observer);
            if structure.nature.is_gone() {
                removals.push(structure.key);
            }
        }

        if !births.is_empty() || !removals.is_empty() {
            self.forget_obstacles();
        }
        for birth in births {
            self.objects.add_young(birth, &mut self.random, observer);
        }
        for key in removals {
            if let Some(place) = self.objects.directory.place_of(key) {
                self.objects.remove(place, observer);
            }
        }
        self.ticks += 1;
        self.take_censuses(observer);
    }

    /// Like `tick_observed`, but refused once births have filled the memory budget.
    pub(crate) fn checked_tick(&mut self, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.objects.directory.check_new(0, &[])?;
        self.tick_observed(observer);
        Ok(())
    }

    fn take_censuses(&mut self, observer: &mut impl Observer) {
        let agents = &self.objects.agents;
        if let Some(history) = &mut self.history
            && self.ticks.is_multiple_of(history.interval())
        {
            history.push(Population::of(agents.iter().filter_map(|agent| agent.mind.profile())));
        }
        if self.ticks.is_multiple_of(Census::INTERVAL) {
            let census = self.census();
            observer.census_taken(&census);
            self.censuses.push_back(census);
            self.censuses.drain(..self.censuses.len().saturating_sub(KEPT_CENSUSES));
        }
    }

    /// Carries out a command and tells `observer` what changed. A refused command changes nothing.
    pub fn apply_observed(
        &mut self,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        command.check()?;
        let Objects { agents, structures, directory } = &mut self.objects;
        match *command {
            Command::Agent { ref kind, ref id, location }
            | Command::Structure { ref kind, ref id, location } => {
                let kind = self.kind(kind, matches!(command, Command::Agent { .. }))?;
                self.objects.directory.check_new(1, std::slice::from_ref(id))?;
                self.objects.add(kind.make(&mut self.random), id, location, observer);
            }
            Command::Feed(location) => {
                let (kind, id) = (kinds::FOOD.to_owned(), directory.unused_id(kinds::FOOD));
                self.apply_observed(&Command::Structure { kind, id, location }, observer)?;
            }
            Command::Lagoon => {
                self.home_area = LAGOON_AREA;
                self.history.get_or_insert_default();
            }
            Command::Move { ref id, destination, speed } => match directory.find(id)? {
                Place::Agent(index) => agents[index].order(destination, speed, observer),
                Place::Structure(_) => refuse!("{id} is a structure and cannot move"),
            },
            Command::Put { ref id, location } => match directory.find(id)? {
                Place::Agent(index) => agents[index].put(location, observer),
                Place::Structure(index) => structures[index].put(location, observer),
            },
            Command::Remove { ref id } => {
                let place = directory.find(id)?;
                self.objects.remove(place, observer);
            }
            Command::Collisions(true) => _ = self.collisions.get_or_insert_default(),
            Command::Collisions(false) => self.collisions = None,
            Command::Bodies(width) => {
                self.body_size = BodySize { width: width.into(), is_swept: true };
            }
            Command::Crowd(size) => self.add_crowd(size, observer)?,
            Command::Swarm(size) => self.add_swarm(size, observer)?,
        }
        self.forget_obstacles();
        Ok(())
    }

    /// Call this when objects have been added, removed or put elsewhere.
    fn forget_obstacles(&mut self) {
        if let Some(collisions) = &mut self.collisions {
            collisions.obstacles = None;
        }
    }

    /// Tells a new observer the whole state: the objects in the order added, then the remembered
    /// censuses, oldest first.
    pub fn announce(&self, observer: &mut (impl Observer + ?Sized)) {
        for (key, object) in self.objects() {
            observer.object_added(key, &object);
        }
        for census in &self.censuses {
            observer.census_taken(census);
        }
    }

    /// Whether objects meet and keep out of each other.
    pub fn collisions(&self) -> bool {
        self.collisions.is_some()
    }

    /// The key of the agent or structure with this ID.
    pub fn key_of(&self, id: &str) -> Option<Key> {
        self.objects.directory.key_of(id)
    }

    /// The present state of one object, unless it has been removed.
    pub(crate) fn object(&self, key: Key) -> Option<Announcement<'_>> {
        self.objects.get(key)
    }

    /// The keys of the agents and then of the structures, each in the order added.
    pub(crate) fn keys(&self) -> Vec<Key> {
        let all = || self.objects.directory.in_order_added();
        let agents = all().filter(|(_, place)| matches!(place, Place::Agent(_)));
        let structures = all().filter(|(_, place)| matches!(place, Place::Structure(_)));
        agents.chain(structures).map(|(key, _)| key).collect()
    }

    pub(crate) fn census(&self) -> Census {
        Census::of(self.objects.agents.iter().map(|agent| agent.body.state()))
    }

    pub(crate) fn agent_count(&self) -> usize {
        self.objects.agents.len()
    }

    pub(crate) fn first_agent(&self) -> Option<Key> {
        self.objects.agents.first().map(|agent| agent.key)
    }

    /// The home area, widened to hold every object.
    pub(crate) fn extent(&self) -> Area {
        self.objects().fold(self.home_area, |area, (_, it)| area.including(it.location))
    }

    pub(crate) fn is_lagoon(&self) -> bool {
        self.history.is_some()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.objects.directory.len() == 0
    }

    /// Whether there are agents, and it looks as if none will move again without an order.
    pub(crate) fn has_stopped(&self) -> bool {
        self.agent_count() > 0 && self.objects.agents.iter().all(|agent| agent.body.has_stopped())
    }

    /// Every object, in the order added.
    pub(crate) fn objects(&self) -> impl Iterator<Item = (Key, Announcement<'_>)> {
        let keys = self.objects.directory.in_order_added();
        keys.filter_map(|(key, _)| Some((key, self.object(key)?)))
    }

    /// Every kind of object that can be added.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static Kind> + use<> {
        let own = self.own_kinds;
        kinds::BUILT_IN.iter().filter(|kind| !own.contains(kind)).chain(own)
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

    fn add_crowd(&mut self, size: u32, observer: &mut dyn Observer) -> Result<(), Refusal> {
        let kind = self.kind(kinds::CROWD_MEMBER, true)?;
        let ids: Vec<String> = (1..=size).map(|number| format!("w{number}")).collect();
        self.objects.directory.check_new(ids.len(), &ids)?;
        self.objects.agents.reserve(ids.len());
        for (number, id) in (0..).zip(&ids) {
            let spot = crowd::start(number, size, &mut self.random);
            self.objects.add(kind.make(&mut self.random), id, spot, observer);
        }
        self.home_area = crowd::area(size);
        self.collisions.get_or_insert_default();
        Ok(())
    }

    fn add_swarm(&mut self, size: u32, observer: &mut dyn Observer) -> Result<(), Refusal> {
        let kind = self.kind(kinds::CROWD_MEMBER, true)?;
        let Objects { agents, structures, directory } = &mut self.objects;
        directory.check_new(size as usize, &[])?;
        let obstacles = Obstacles::new(agents, structures, self.body_size);
        let spots = crowd::spots(size, &mut self.home_area, &obstacles, &mut self.random);
        agents.reserve(spots.len());
        for spot in spots {
            let id = self.objects.directory.free_swarm_id();
            self.objects.add(kind.make(&mut self.random), &id, spot, observer);
        }
        Ok(())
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
        self.checked_tick(&mut ())
    }

    fn title(&self) -> Option<String> {
        let noun = if self.is_lagoon() { "Lagoon" } else { "Tank" };
        Some(format!("{noun} of {}", self.agent_count()))
    }

    fn growth(&self, command: &Command) -> usize {
        match *command {
            Command::Crowd(size) | Command::Swarm(size) => size as usize * OBJECT_BYTES,
            _ => 0,
        }
    }

    fn bytes(&self) -> usize {
        // The censuses and the history take up to 20 kB, and a directory entry about 120 bytes.
        20_000 + self.objects.directory.counted_objects() * (size_of::<Agent>() + 120)
    }
}

/// The agents with a profile at one moment.
#[derive(Clone, Debug, Default)]
pub struct Population {
    /// How many there were in each [`HUE_STEP`](Self::HUE_STEP) of the colour wheel.
    pub by_hue: [u32; 24],
    pub mean_speed: f64,
    pub last_generation: u32,
}

impl Population {
    pub const HUE_STEP: u16 = 15;

    pub(super) fn of<'a>(profiles: impl Iterator<Item = &'a Profile>) -> Self {
        let mut population = Self::default();
        for (count, profile) in (1..).zip(profiles) {
            population.by_hue[usize::from(profile.hue % 360 / Self::HUE_STEP)] += 1;
            population.mean_speed += (profile.speed - population.mean_speed) / f64::from(count);
            population.last_generation = population.last_generation.max(profile.generation);
        }
        population
    }
}

/// A lagoon's populations since it began. When it is full, every other one is dropped.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub populations: Vec<Population>,
    halvings: u32,
}

impl History {
    /// The ticks from one population to the next.
    pub fn interval(&self) -> u64 {
        10 << self.halvings
    }

    pub(super) fn push(&mut self, population: Population) {
        self.populations.push(population);
        if self.populations.len() == 160 {
            self.populations = self.populations.drain(..).skip(1).step_by(2).collect();
            self.halvings += 1;
        }
    }
}
