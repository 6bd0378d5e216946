//! What a view keeps about each object, in the order added.

use crate::lobsters::model::Key;

pub struct ByKey<T>(Vec<Option<T>>);

impl<T> Default for ByKey<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByKey<T> {
    pub fn insert(&mut self, key: Key, value: T) {
        self.0.resize_with(self.0.len().max(key.index() + 1), || None);
        self.0[key.index()] = Some(value);
    }

    pub fn remove(&mut self, key: Key) -> Option<T> {
        self.0.get_mut(key.index())?.take()
    }

    pub fn get(&self, key: Key) -> Option<&T> {
        self.0.get(key.index())?.as_ref()
    }

    #[inline]
    pub fn update(&mut self, key: Key, change: impl FnOnce(&mut T)) {
        if let Some(Some(value)) = self.0.get_mut(key.index()) {
            change(value);
        }
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.0.iter().flatten()
    }
}
