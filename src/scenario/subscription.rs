//! How a listen request stands, which its outcome does not tell.

use serde_json::{Map, Value, json};

use crate::{
    client::{Exchange, Outcome},
    spec::{
        message::{self, CANCELLED},
        subscription::{ACKNOWLEDGED, LISTEN, turned_on},
    },
};

/// `None` for any other request.
pub(super) fn view(exchange: &Exchange) -> Option<Value> {
    let request = exchange.request();
    if message::method(request) != Some(LISTEN) {
        return None;
    }
    let named = |method| {
        let messages = exchange.received.iter().flat_map(|frame| frame.messages());
        messages.map(|(_, message)| message).filter(move |it| message::method(it) == Some(method))
    };
    let acknowledgment = named(ACKNOWLEDGED).next();
    let over = exchange.outcome() != Outcome::Silent
        || named(CANCELLED).any(|notice| notice["params"]["requestId"] == request["id"]);
    let state = match (acknowledgment, over) {
        (None, false) => "pending",
        (None, true) => "unopened",
        (Some(_), false) => "open",
        (Some(_), true) => "ended",
    };
    let agreed = acknowledgment.into_iter().flat_map(turned_on);
    let agreed: Map<_, _> = agreed.map(|(name, wish)| (name.clone(), wish.clone())).collect();
    Some(json!({"state": state, "agreed": agreed}))
}
