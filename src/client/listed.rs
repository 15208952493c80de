//! An item of a list, whether it stands in its page or was shelved as text.

use std::borrow::Cow;

use serde_json::Value;

use crate::transport::Item;

#[derive(Clone, Copy)]
pub struct Listed<'a> {
    /// Its name or URI.
    pub key: &'a Value,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Page(&'a Value),
    Shelf(&'a Item),
}

impl<'a> Listed<'a> {
    pub(super) fn in_page(item: &'a Value, key: &str) -> Self {
        Self { key: &item[key], source: Source::Page(item) }
    }

    pub(super) fn on_shelf(item: &'a Item) -> Self {
        Self { key: &item.key, source: Source::Shelf(item) }
    }

    /// A shelved item stays parsed from then on, so this is for the few that are needed.
    pub fn value(self) -> &'a Value {
        match self.source {
            Source::Page(item) => item,
            Source::Shelf(item) => item.value(),
        }
    }

    /// For going through all of a list.
    pub fn glance(self) -> Cow<'a, Value> {
        match self.source {
            Source::Page(item) => Cow::Borrowed(item),
            Source::Shelf(item) => Cow::Owned(item.parse()),
        }
    }

    pub fn has(self, member: &str) -> bool {
        let may_have = !matches!(self.source, Source::Shelf(item) if !item.text.contains(member));
        may_have && self.glance().get(member).is_some()
    }
}
