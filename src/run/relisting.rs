//! Listing the tools again once some have run, since a result can be held only against a definition that stood.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use super::Lane;
use crate::client::{Connection, LISTS, Walk, WalkEnd};

fn by_name<'a>(tools: impl Iterator<Item = &'a Value>) -> HashMap<&'a str, &'a Value> {
    let mut named = HashMap::new();
    for (name, tool) in tools.filter_map(|tool| Some((tool["name"].as_str()?, tool))) {
        named.entry(name).and_modify(|held| *held = None).or_insert(Some(tool));
    }
    // Of two tools with one name, either may have answered.
    named.into_iter().filter_map(|(name, tool)| Some((name, tool?))).collect()
}

impl Lane {
    pub fn may_call_tools(&self) -> bool {
        !self.inventory.profile.callable.is_empty()
    }

    pub async fn relist(&self, shared: &Arc<Connection>) -> Result<(), String> {
        if self.may_call_tools() && shared.is_alive().await {
            let tools = LISTS.iter().find(|list| list.name == "tools").expect("it is one of the lists");
            let walk = shared.walk(tools, "inventory").await?;
            if walk.end == WalkEnd::End {
                let _ = self.relisted.set(walk);
            }
        }
        Ok(())
    }

    pub fn lacks_output_schemas(&self) -> bool {
        let tools = || self.inventory.tools.iter().flat_map(Walk::items);
        tools().next().is_some() && !tools().any(|tool| tool.has("outputSchema"))
    }

    fn callable_in<'a>(&self, walk: &'a Walk) -> HashMap<&'a str, &'a Value> {
        let callable = &self.inventory.profile.callable;
        let tools = walk.items().filter(|tool| tool.key.as_str().is_some_and(|it| callable.contains_key(it)));
        by_name(tools.map(|tool| tool.value()))
    }

    /// The tools that may be called, less those that were later seen to be gone or to have another output schema.
    pub fn steady_tools(&self) -> HashMap<&str, &Value> {
        let mut tools = self.inventory.tools.as_ref().map(|walk| self.callable_in(walk)).unwrap_or_default();
        if let Some(later) = self.relisted.get().map(|walk| self.callable_in(walk)) {
            tools.retain(|name, tool| {
                later.get(name).is_some_and(|it| it["outputSchema"] == tool["outputSchema"])
            });
        }
        tools
    }
}
