//! Following a list through its pages.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Connection, Exchange};

pub struct List {
    /// What scenarios call it.
    pub name: &'static str,
    pub method: &'static str,
    pub capability: &'static str,
    /// The member of the result that holds the items.
    pub member: &'static str,
    /// The member of an item that identifies it.
    pub key: &'static str,
}

pub const LISTS: [List; 4] = [
    List { name: "tools", method: "tools/list", capability: "tools", member: "tools", key: "name" },
    List { name: "prompts", method: "prompts/list", capability: "prompts", member: "prompts", key: "name" },
    List {
        name: "resources",
        method: "resources/list",
        capability: "resources",
        member: "resources",
        key: "uri",
    },
    List {
        name: "templates",
        method: "resources/templates/list",
        capability: "resources",
        member: "resourceTemplates",
        key: "uriTemplate",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum WalkEnd {
    /// A page had no cursor.
    End,
    /// A cursor came round again and gave the same items.
    Cycle,
    /// We stopped at our own limit.
    Limit,
    /// The last request got no result.
    Broken,
}

pub struct Walk {
    pub list: &'static List,
    /// Never empty.
    pub pages: Vec<Exchange>,
    pub end: WalkEnd,
}

impl List {
    pub fn items_of<'a>(&self, page: &'a Exchange) -> &'a [Value] {
        page.result().and_then(|result| result[self.member].as_array()).map_or(&[], Vec::as_slice)
    }
}

impl Walk {
    pub fn items(&self) -> impl Iterator<Item = &Value> {
        // The page that proved a cycle is a copy of an earlier one.
        let distinct = self.pages.len() - usize::from(self.end == WalkEnd::Cycle);
        self.pages[..distinct].iter().flat_map(|page| self.list.items_of(page))
    }
}

impl Connection {
    pub async fn walk(&self, list: &'static List, scenario: &str) -> Result<Walk, String> {
        let mut pages: Vec<Exchange> = Vec::new();
        let mut page_of_cursor = HashMap::new();
        let mut cursor: Option<String> = None;
        let end = loop {
            let page = self
                .call(list.method, cursor.as_ref().map(|cursor| json!({"cursor": cursor})), scenario)
                .await?;
            let next = page.result().map(|result| result["nextCursor"].as_str().map(str::to_owned));
            let earlier = page_of_cursor.insert(cursor, pages.len()).map(|index| &pages[index]);
            let repeats = earlier.is_some_and(|earlier| list.items_of(earlier) == list.items_of(&page));
            pages.push(page);
            cursor = match next {
                None => break WalkEnd::Broken,
                Some(None) => break WalkEnd::End,
                Some(_) if repeats => break WalkEnd::Cycle,
                Some(_) if pages.len() >= self.limits.pages => break WalkEnd::Limit,
                Some(next) => next,
            };
        };
        Ok(Walk { list, pages, end })
    }
}
