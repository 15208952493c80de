//! Following a list through its pages.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use serde_json::json;

use super::{Connection, Exchange, Listed};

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

/// Not part of the inventory, since it changes with each task.
pub const TASK_LIST: List =
    List { name: "tasks", method: "tasks/list", capability: "tasks.list", member: "tasks", key: "taskId" };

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
    /// The stated limit that ended it, in words.
    pub limit: Option<String>,
}

/// An item that is on two pages, which are given by their index.
pub struct Repeat<'a> {
    pub key: &'a str,
    pub pages: [usize; 2],
    /// Whether both pages define it in the same way.
    pub identical: bool,
}

impl List {
    pub fn items_of<'a>(&self, page: &'a Exchange) -> impl Iterator<Item = Listed<'a>> + use<'a> {
        let (result, key) = (page.result(), self.key);
        let in_page = result.and_then(|result| result[self.member].as_array()).into_iter().flatten();
        let long = result.and(page.response()).and_then(|(frame, _)| frame.long_list.as_ref());
        let shelved = long.filter(|list| list.member == self.member).into_iter().flat_map(|list| &list.items);
        in_page.map(move |item| Listed::in_page(item, key)).chain(shelved.map(|item| Listed::on_shelf(item)))
    }

    /// By key, since an order or a description may change from one request to the next.
    fn same_items(&self, a: &Exchange, b: &Exchange) -> bool {
        let keys = |page| -> HashSet<_> {
            self.items_of(page).map(|item| if item.key.is_null() { item.value() } else { item.key }).collect()
        };
        self.items_of(a).count() == self.items_of(b).count() && keys(a) == keys(b)
    }
}

impl Walk {
    /// Without the page that proved a cycle or a restart, which is a copy of an earlier one.
    fn distinct_pages(&self) -> &[Exchange] {
        &self.pages[..self.pages.len() - usize::from(matches!(self.end, WalkEnd::Cycle | WalkEnd::Restart))]
    }

    pub fn items(&self) -> impl Iterator<Item = Listed<'_>> {
        self.distinct_pages().iter().flat_map(|page| self.list.items_of(page))
    }

    pub fn first_repeat(&self) -> Option<Repeat<'_>> {
        let mut seen = HashMap::new();
        for (index, page) in self.distinct_pages().iter().enumerate() {
            for item in self.list.items_of(page) {
                let Some(key) = item.key.as_str() else { continue };
                let (first, earlier) = *seen.entry(key).or_insert((index, item));
                if first != index {
                    return Some(Repeat {
                        key,
                        pages: [first, index],
                        identical: earlier.glance() == item.glance(),
                    });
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
        let mut items = 0;
        let end = loop {
            let page = self
                .call(list.method, cursor.as_ref().map(|cursor| json!({"cursor": cursor})), scenario)
                .await?;
            let next = page.result().map(|result| result["nextCursor"].as_str().map(str::to_owned));
            // A server that starts over may well issue new cursors, so the items alone must show it.
            let starts_over = list.items_of(&page).next().is_some()
                && pages.first().is_some_and(|first| list.same_items(first, &page));
            // An empty cursor on the only page is meant as the end, and is not a cursor that was ignored.
            let restarts = starts_over && pages.len() == 1 && cursor.as_deref() != Some("");
            let earlier = page_of_cursor.insert(cursor, pages.len()).map(|index| &pages[index]);
            let repeats = starts_over || earlier.is_some_and(|earlier| list.same_items(earlier, &page));
            items += list.items_of(&page).count();
            pages.push(page);
            cursor = match next {
                None => break WalkEnd::Broken,
                Some(_) if restarts => break WalkEnd::Restart,
                Some(None) => break WalkEnd::End,
                Some(_) if repeats => break WalkEnd::Cycle,
                Some(_) if pages.len() >= most_pages || items >= self.limits.items => break WalkEnd::Limit,
                Some(next) => next,
            };
        };
        let limit = match end {
            WalkEnd::Limit if items >= self.limits.items => Some(self.limits.past_items(list.method)),
            WalkEnd::Limit if pages.len() >= self.limits.pages => Some(self.limits.past_pages(list.method)),
            _ => None,
        };
        Ok(Walk { list, pages, end, limit })
    }
}
