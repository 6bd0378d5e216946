//! The tank's two containers, and the directory that finds anything in them.

use super::agent::Agent;
use super::body::Body;
use super::command::check_id;
use super::directory::{Directory, Key, Place};
use super::geometry::Point;
use super::kind::{Factory, Kind};
use super::mind::AnyMind;
use super::observer::{Announcement, Observer};
use super::structure::Structure;
use super::surroundings::Change;
use crate::Random;

#[derive(Clone, Debug, Default)]
pub(super) struct Objects {
    pub agents: Vec<Agent>,
    pub structures: Vec<Structure>,
    pub directory: Directory,
}

impl Objects {
    pub fn get(&self, key: Key) -> Option<Announcement<'_>> {
        let (place, id) = (self.directory.place_of(key)?, self.directory.id_of(key));
        Some(match place {
            Place::Agent(index) => self.agents[index].announcement(id),
            Place::Structure(index) => self.structures[index].announcement(id),
        })
    }

    pub fn in_order_added(&self) -> impl Iterator<Item = (Key, Announcement<'_>)> {
        self.directory.in_order_added().filter_map(|(key, _)| Some((key, self.get(key)?)))
    }

    /// Carries out what an object asked for during a tick.
    pub fn change(&mut self, change: Change, random: &mut Random, observer: &mut dyn Observer) {
        let (Change::Birth { parent: key, .. } | Change::Removal(key)) = change;
        match (change, self.directory.place_of(key)) {
            (Change::Removal(_), Some(place)) => self.remove(place, observer),
            (Change::Birth { name, .. }, Some(Place::Agent(index)))
                if self.directory.has_room(1) =>
            {
                let Agent { kind, mut mind, body, .. } = self.agents[index].clone();
                mind.born(Some(self.directory.id_of(key)), random);
                let name = if check_id(&name).is_ok() { &name } else { kind.name };
                self.add_agent(
                    kind,
                    mind,
                    &self.directory.unused_id(name),
                    body.location,
                    observer,
                );
            }
            _ => {}
        }
    }

    /// Adds an object. The directory must have checked its ID.
    pub fn add(
        &mut self,
        kind: &'static Kind,
        id: &str,
        at: Point,
        random: &mut Random,
        observer: &mut dyn Observer,
    ) {
        match kind.factory {
            Factory::Agent(make_mind) => {
                let mut mind = make_mind();
                mind.born(None, random);
                self.add_agent(kind, mind, id, at, observer);
            }
            Factory::Structure(nature) => {
                let key = self.directory.insert(id, Place::Structure(self.structures.len()));
                let structure = Structure::new(kind.name, kind.label, nature(), key, at);
                observer.object_added(key, &structure.announcement(id));
                self.structures.push(structure);
            }
        }
    }

    fn add_agent(
        &mut self,
        kind: &'static Kind,
        mind: Box<dyn AnyMind>,
        id: &str,
        at: Point,
        observer: &mut dyn Observer,
    ) {
        let key = self.directory.insert(id, Place::Agent(self.agents.len()));
        let agent = Agent { key, body: Body::new(at), kind, mind };
        observer.object_added(key, &agent.announcement(id));
        self.agents.push(agent);
    }

    /// The container's last object fills the hole, so that nothing else has to shift.
    pub fn remove(&mut self, place: Place, observer: &mut dyn Observer) {
        let (key, moved) = match place {
            Place::Agent(i) => (self.agents.swap_remove(i).key, self.agents.get(i).map(|a| a.key)),
            Place::Structure(i) => {
                (self.structures.swap_remove(i).key, self.structures.get(i).map(|s| s.key))
            }
        };
        self.directory.remove(key);
        if let Some(moved) = moved {
            self.directory.relocate(moved, place);
        }
        observer.object_removed(key);
    }

    /// This counts the shared directory in full, as one addition or removal gives a snapshot a copy.
    pub fn bytes(&self) -> usize {
        self.agents.iter().map(Agent::bytes).sum::<usize>()
            + self.structures.iter().map(Structure::bytes).sum::<usize>()
            + self.directory.bytes()
    }
}
