//! The vocabulary of `subscriptions/listen`.

use serde_json::Value;

pub const LISTEN: &str = "subscriptions/listen";
pub const ACKNOWLEDGED: &str = "notifications/subscriptions/acknowledged";
pub const META_SUBSCRIPTION_ID: &str = "io.modelcontextprotocol/subscriptionId";

/// The subscription id that a notification bears.
pub fn tag(notification: &Value) -> Option<&Value> {
    notification["params"]["_meta"].get(META_SUBSCRIPTION_ID)
}

/// The members of the filter in a listen request or an acknowledgment that turn something on.
pub fn turned_on(message: &Value) -> impl Iterator<Item = (&String, &Value)> {
    let members = message["params"]["notifications"].as_object().into_iter().flatten();
    members.filter(|(_, wish)| **wish == true || wish.as_array().is_some_and(|items| !items.is_empty()))
}
