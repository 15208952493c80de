//! The step that follows a list through its pages.

use serde::Deserialize;

use super::Step;
use crate::{
    client::{LISTS, TASK_LIST},
    scenario::{
        Binding,
        play::{Halt, Play},
    },
};

#[derive(Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a list, or a map of list, pages and from")]
pub(super) enum Route {
    Whole(String),
    Part { list: String, pages: usize, from: Option<String> },
}

impl Step {
    pub(super) async fn walk(&self, play: &Play<'_>, route: &Route) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let (name, pages, from) = match route {
            Route::Whole(list) => (list, connection.limits.pages, None),
            Route::Part { list, pages, from } => (list, *pages, from.as_ref()),
        };
        let name = play.expand_text(name)?;
        let list = LISTS
            .iter()
            .chain([&TASK_LIST])
            .find(|list| list.name == name)
            .ok_or(format!("there is no list `{name}`"))?;
        let cursor = from.map(|cursor| play.expand_text(cursor)).transpose()?;
        Ok(Binding::of_walk(&connection.walk_part(list, cursor, pages, &play.scenario.id).await?))
    }
}
