//! The tank's two containers, and the directory that finds anything in them.

use super::agent::Agent;
use super::body::Body;
use super::command::check_id;
use super::directory::{Directory, Key, Place};
use super::geometry::Point;
use super::kind::NewObject;
use super::observer::{Announcement, Observer};
use super::structure::Structure;
use super::surroundings::Birth;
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

    /// Adds a young one where its parent stands, unless the tank is full.
    pub fn add_young(&mut self, birth: Birth, random: &mut Random, observer: &mut dyn Observer) {
        if let Some(Place::Agent(index)) = self.directory.place_of(birth.parent)
            && self.directory.has_room(1)
        {
            let Agent { kind, mut mind, body, .. } = self.agents[index].clone();
            mind.born(Some(self.directory.id_of(birth.parent)), random);
            let name = if check_id(&birth.name).is_ok() { &birth.name } else { kind.name };
            let id = self.directory.unused_id(name);
            self.add(NewObject::Agent(kind, mind), &id, body.location, observer);
        }
    }

    /// Adds an object. The directory must have checked its ID.
    pub fn add(&mut self, object: NewObject, id: &str, at: Point, observer: &mut dyn Observer) {
        match object {
            NewObject::Agent(kind, mind) => {
                let key = self.directory.insert(id, Place::Agent(self.agents.len()));
                let agent = Agent { key, body: Body::new(at), kind, mind };
                observer.object_added(key, &agent.announcement(id));
                self.agents.push(agent);
            }
            NewObject::Structure(kind, nature) => {
                let key = self.directory.insert(id, Place::Structure(self.structures.len()));
                let structure = Structure::new(kind, nature, key, at);
                observer.object_added(key, &structure.announcement(id));
                self.structures.push(structure);
            }
        }
    }

    /// The container's last object fills the hole, so that nothing else has to shift.
    pub fn remove(&mut self, place: Place, observer: &mut dyn Observer) {
        let Self { agents, structures, directory } = self;
        let (key, moved) = match place {
            Place::Agent(i) => (agents.swap_remove(i).key, agents.get(i).map(|it| it.key)),
            Place::Structure(i) => {
                (structures.swap_remove(i).key, structures.get(i).map(|s| s.key))
            }
        };
        directory.remove(key);
        if let Some(moved) = moved {
            directory.relocate(moved, place);
        }
        observer.object_removed(key);
    }
}
