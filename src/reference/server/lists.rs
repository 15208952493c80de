//! The four lists: their pages, and the items that clients add and remove.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{List, call::Call, catalog::Fixture, rpc::Error};

/// Unless a page size is set, the first page is stretched to hold every fixture, where other suites look for them.
const PAGE_SIZE: usize = 3;
const MOST_ADDED: usize = 256;

/// These follow all other items, so adding one moves nothing under an open cursor.
#[derive(Default)]
pub struct Added(Mutex<Vec<(List, Arc<Fixture>)>>);

impl Call<'_> {
    fn added(&self) -> &Added {
        if self.is_modern() { &self.core.added } else { &self.peer.added }
    }

    pub fn items(&self, list: List) -> impl Iterator<Item = Arc<Fixture>> {
        let added = self.added().0.lock().unwrap();
        let added: Vec<_> =
            added.iter().filter(|(of, _)| *of == list).map(|(_, item)| item.clone()).collect();
        let is_visible =
            |item: &&Arc<Fixture>| item.owner.as_ref().is_none_or(|owner| owner == self.peer.user());
        self.core.catalog().items(list, self.revision).filter(is_visible).cloned().chain(added)
    }

    pub fn find(&self, list: List, key: &str) -> Option<Arc<Fixture>> {
        self.items(list).find(|item| item.key() == key)
    }

    pub fn list(&self, list: List) -> Result<Value, Error> {
        let cursor_for = |position: usize| format!("{}@{position}", list.member());
        let start = match self.params.get("cursor") {
            None => 0,
            Some(cursor) => cursor
                .as_str()
                .and_then(|cursor| cursor.split_once('@')?.1.parse().ok())
                .filter(|position| *cursor == cursor_for(*position))
                .ok_or_else(|| Error::params("Invalid cursor"))?,
        };
        let size = self.core.settings.page_size.map(usize::from).unwrap_or_else(|| {
            let fixtures = &self.core.catalog().shelf(list).fixtures;
            let listed = fixtures.iter().filter(|item| item.revisions.contains(self.revision)).count();
            listed.saturating_sub(start).max(PAGE_SIZE)
        });
        let mut rest = self.items(list).skip(start);
        let mut page = json!({});
        page[list.member()] = rest.by_ref().take(size).map(|item| item.listed(list, self.revision)).collect();
        if rest.next().is_some() {
            page["nextCursor"] = cursor_for(start + size).into();
        }
        Ok(page)
    }

    /// Adds or removes the item `dynamic_<key>`.
    pub fn change_list(&self, list: List, key: &str, present: bool) -> Result<(), Error> {
        let item = list.plain_item(&format!("dynamic_{key}"));
        let mut added = self.added().0.lock().unwrap();
        added.retain(|(of, held)| *of != list || held.key() != item.key());
        if present && added.len() == MOST_ADDED {
            return Err(Error::internal("Too many items have been added"));
        }
        added.extend(present.then_some((list, item)));
        Ok(())
    }
}
