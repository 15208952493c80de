//! Following a list through its pages.

use std::collections::{HashMap, HashSet};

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
    /// The cursors led round to an earlier page.
    Cycle,
    /// The first cursor brought the first page again.
    Restart,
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

/// An item that is on two pages, which are given by their index.
pub struct Repeat<'a> {
    pub key: &'a str,
    pub pages: [usize; 2],
    /// Whether both pages define it in the same way.
    pub identical: bool,
}

impl List {
    pub fn items_of<'a>(&self, page: &'a Exchange) -> &'a [Value] {
        page.result().and_then(|result| result[self.member].as_array()).map_or(&[], Vec::as_slice)
    }

    /// By key, since an order or a description may change from one request to the next.
    fn same_items(&self, a: &Exchange, b: &Exchange) -> bool {
        let keys = |page| -> HashSet<_> {
            self.items_of(page).iter().map(|item| item.get(self.key).unwrap_or(item)).collect()
        };
        self.items_of(a).len() == self.items_of(b).len() && keys(a) == keys(b)
    }
}

impl Walk {
    /// Without the page that proved a cycle or a restart, which is a copy of an earlier one.
    fn distinct_pages(&self) -> &[Exchange] {
        &self.pages[..self.pages.len() - usize::from(matches!(self.end, WalkEnd::Cycle | WalkEnd::Restart))]
    }

    pub fn items(&self) -> impl Iterator<Item = &Value> {
        self.distinct_pages().iter().flat_map(|page| self.list.items_of(page))
    }

    pub fn first_repeat(&self) -> Option<Repeat<'_>> {
        let mut seen = HashMap::new();
        for (index, page) in self.distinct_pages().iter().enumerate() {
            for item in self.list.items_of(page) {
                let Some(key) = item[self.list.key].as_str() else { continue };
                let (first, earlier) = *seen.entry(key).or_insert((index, item));
                if first != index {
                    return Some(Repeat { key, pages: [first, index], identical: earlier == item });
                }
            }
        }
        None
    }
}

impl Connection {
    pub async fn walk(&self, list: &'static List, scenario: &str) -> Result<Walk, String> {
        self.walk_part(list, None, self.limits.pages, scenario).await
    }

    /// At most `most_pages`, starting at `cursor`.
    pub async fn walk_part(
        &self,
        list: &'static List,
        mut cursor: Option<String>,
        most_pages: usize,
        scenario: &str,
    ) -> Result<Walk, String> {
        let mut pages: Vec<Exchange> = Vec::new();
        let mut page_of_cursor = HashMap::new();
        let end = loop {
            let page = self
                .call(list.method, cursor.as_ref().map(|cursor| json!({"cursor": cursor})), scenario)
                .await?;
            let next = page.result().map(|result| result["nextCursor"].as_str().map(str::to_owned));
            // A server that starts over may well issue new cursors, so the items alone must show it.
            let starts_over = !list.items_of(&page).is_empty()
                && pages.first().is_some_and(|first| list.same_items(first, &page));
            // An empty cursor on the only page is meant as the end, and is not a cursor that was ignored.
            let restarts = starts_over && pages.len() == 1 && cursor.as_deref() != Some("");
            let earlier = page_of_cursor.insert(cursor, pages.len()).map(|index| &pages[index]);
            let repeats = starts_over || earlier.is_some_and(|earlier| list.same_items(earlier, &page));
            pages.push(page);
            cursor = match next {
                None => break WalkEnd::Broken,
                Some(_) if restarts => break WalkEnd::Restart,
                Some(None) => break WalkEnd::End,
                Some(_) if repeats => break WalkEnd::Cycle,
                Some(_) if pages.len() >= most_pages => break WalkEnd::Limit,
                Some(next) => next,
            };
        };
        Ok(Walk { list, pages, end })
    }
}
