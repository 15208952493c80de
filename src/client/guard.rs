//! The one gate that keeps us from running a real tool. Everything that we send passes it, flawed or not,
//! because a faulty server may run what it ought to refuse.

use std::collections::HashMap;

use bytes::Bytes;
use serde_json::Value;

use crate::spec::ABSENT_NAME;

const CALL: &str = "tools/call";

/// `values` are the `bodies` as JSON, or null where they are not JSON.
pub(super) fn refuse_real_tools(
    bodies: &[Bytes],
    values: &[Value],
    callable: &HashMap<String, Value>,
) -> Result<(), String> {
    for (body, value) in bodies.iter().zip(values) {
        if value.is_null() && String::from_utf8_lossy(body).contains(CALL) {
            return Err(format!("refused to send broken JSON that mentions {CALL}"));
        }
        for message in value.as_array().map_or(std::slice::from_ref(value), |members| members) {
            if let Some(name) = message["params"]["name"].as_str()
                && message["method"].as_str().is_some_and(|method| method.eq_ignore_ascii_case(CALL))
                && !name.contains(ABSENT_NAME)
                && !callable.keys().any(|allowed| allowed.eq_ignore_ascii_case(name))
            {
                return Err(format!("refused to call the tool `{name}`, which was not allowed"));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn passes(text: String) -> bool {
        let value = serde_json::from_str(&text).unwrap_or_default();
        refuse_real_tools(&[text.into()], &[value], &HashMap::from([("allowed".into(), json!({}))])).is_ok()
    }

    #[test]
    fn only_allowed_and_absent_tools_pass_however_they_are_wrapped() {
        let call = |name| json!({"method": "tools/call", "params": {"name": name}}).to_string();
        assert!(passes(call("allowed")) && passes(call(ABSENT_NAME)));
        assert!(!passes(call("delete")));
        assert!(!passes(format!("[{},{}]", call("allowed"), call("delete"))));
        assert!(!passes(call("delete") + " trailing junk"));
    }
}
