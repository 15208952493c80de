//! A map that forgets its oldest keys, so that no client can make the server grow without end.

use std::{
    collections::{HashMap, VecDeque},
    sync::Mutex,
};

const CAPACITY: usize = 4096;

pub struct Recent<V>(Mutex<(HashMap<String, V>, VecDeque<String>)>);

impl<V> Default for Recent<V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<V: Clone> Recent<V> {
    pub fn insert(&self, key: String, value: V) {
        let (values, order) = &mut *self.0.lock().unwrap();
        if values.insert(key.clone(), value).is_none() {
            order.push_back(key);
        }
        if order.len() > CAPACITY
            && let Some(oldest) = order.pop_front()
        {
            values.remove(&oldest);
        }
    }

    pub fn get(&self, key: &str) -> Option<V> {
        self.0.lock().unwrap().0.get(key).cloned()
    }

    pub fn remove(&self, key: &str) -> Option<V> {
        let (values, order) = &mut *self.0.lock().unwrap();
        order.retain(|held| held != key);
        values.remove(key)
    }
}
