//! A step of a fault: when it acts, and on what.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Effects, action::Action};
use crate::pattern::{Pattern, select};

/// The moments at which a step can act.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hook {
    /// The process has started on stdio, or an event stream has opened.
    Start,
    /// A line or an HTTP request has come from the client.
    Receive,
    /// The server sends a message or an SSE event.
    Send,
    /// The status and headers of an HTTP reply are about to go out.
    Respond,
    /// The input has ended on stdio, or the server ends an event stream.
    End,
    /// The client has dropped an HTTP exchange that was not over.
    Disconnect,
}

#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct Step {
    pub on: Hook,
    when: Option<Pattern>,
    /// Where relative pointers start, once for each value that it selects.
    at: Option<String>,
    only: Option<Pattern>,
    actions: Vec<Action>,
}

impl TryFrom<Map<String, Value>> for Step {
    type Error = String;

    /// Every key but these four is an action. They run in the order written.
    fn try_from(mut keys: Map<String, Value>) -> Result<Self, String> {
        fn take<T: DeserializeOwned>(keys: &mut Map<String, Value>, key: &str) -> Result<Option<T>, String> {
            let value = keys.shift_remove(key).map(serde_json::from_value);
            value.transpose().map_err(|error| format!("`{key}`: {error}"))
        }
        let on = take(&mut keys, "on")?.ok_or("a step needs `on`")?;
        let (when, at, only) = (take(&mut keys, "when")?, take(&mut keys, "at")?, take(&mut keys, "where")?);
        let action = |(name, value): (String, Value)| {
            let tagged = Value::from_iter([(name.clone(), value)]);
            serde_json::from_value(tagged).map_err(|error| format!("`{name}`: {error}"))
        };
        Ok(Self { on, when, at, only, actions: keys.into_iter().map(action).collect::<Result<_, _>>()? })
    }
}

impl Step {
    pub fn apply(&'static self, view: &mut Value, effects: &mut Effects) {
        if self.when.as_ref().is_some_and(|when| !when.matches_in(view, view)) {
            return;
        }
        if self.at.is_none() && self.only.is_none() {
            return self.act("/message", view, effects);
        }
        let at = self.at.as_deref().map_or("/message".into(), |at| super::edit::absolute("/message", at));
        let wanted = |value| self.only.as_ref().is_none_or(|only| only.matches_in(value, view));
        let places = select(view, &at).into_iter().filter(|(_, value)| wanted(value));
        let places: Vec<_> = places.map(|(place, value)| (place, value.clone())).collect();
        // From the back, so that removing an item does not move those still to come.
        for (place, value) in places.into_iter().rev() {
            view["it"] = value;
            self.act(&place, view, effects);
        }
    }

    /// An action that refers to something absent does nothing, and neither do those after it.
    fn act(&'static self, base: &str, view: &mut Value, effects: &mut Effects) {
        self.actions.iter().try_for_each(|action| action.apply(self.on, base, view, effects));
    }
}
