//! Whether an answer shows that the server means to speak a revision, however broken that answer is.

use serde_json::{Value, json};

use crate::{
    client::Exchange,
    spec::{
        Revision,
        message::{HEADER_MISMATCH, MISSING_CAPABILITY, UNSUPPORTED_VERSION},
    },
};

/// A server claims a modern revision by answering as a modern server. One that merely ignores `_meta`, or agrees to
/// anything, does not. `handshake` is an `initialize` that it served.
pub(super) fn claims_modern(revision: Revision, exchange: &Exchange, handshake: Option<&Exchange>) -> bool {
    let lists_it = |versions: &Value| versions.as_array().map(|versions| versions.contains(&json!(revision)));
    if let Some(error) = exchange.error() {
        // An older server may use these codes for ends of its own, so each needs what goes with it.
        return match error["code"].as_i64() {
            Some(HEADER_MISMATCH) => exchange.status() == Some(400),
            Some(MISSING_CAPABILITY) => error["data"].get("requiredCapabilities").is_some(),
            Some(UNSUPPORTED_VERSION) => lists_it(&error["data"]["supported"]) == Some(true),
            _ => false,
        };
    }
    let Some(result) = exchange.result() else { return false };
    // It may tell us, politely, that it speaks only older ones.
    lists_it(&result["supportedVersions"]).unwrap_or_else(|| {
        let types_every_result =
            handshake.and_then(Exchange::result).is_some_and(|it| it.get("resultType").is_some());
        let discovers = exchange.request()["method"] == "server/discover";
        result.get("resultType").is_some() && !types_every_result
            || discovers && ["supportedVersions", "capabilities"].iter().any(|key| result.get(key).is_some())
    })
}

/// Whether this is recognisably the result of `initialize`, though it names no version.
pub(super) fn lacks_only_version(greeting: &Exchange) -> bool {
    greeting.result().is_some_and(|result| {
        !result["protocolVersion"].is_string()
            && ["capabilities", "serverInfo"].iter().any(|key| result.get(key).is_some())
    })
}
