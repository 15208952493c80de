//! What we say when the server asks, built from the request itself. The same answers serve both eras.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Script, hosting::Course};
use crate::spec::message;

/// Text of ours that a known tool can be seen to use. Scenarios look for these.
const ANSWER_TEXT: &str = "assay-answer";
const MISTYPED_TEXT: &str = "assay-mistyped";
const ROOT: &str = "file:///nonexistent/assay-answer";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answers {
    Accept,
    /// The default, since accepting could confirm something real.
    Decline,
    Cancel,
    /// Leave everything but pings unanswered.
    Ignore,
    /// An error. A round trip has no way to carry one, so there the answer is left out.
    Fail,
    /// Accept, but fill each field of a form with a value of another type.
    Mistyped,
    /// Accept, and have the model use a tool whenever it may.
    UseTools,
    /// Accept, in a task of this course if the request asks for one.
    AsTask(Course),
    /// This result, whatever was asked.
    Result(Value),
    #[serde(skip)]
    Script(Script),
}

impl Answers {
    /// The result for a request or an entry of `inputRequests`, if we have one.
    pub fn result_for(&self, request: &Value) -> Option<Value> {
        let params = &request["params"];
        Some(match (message::method(request)?, self) {
            ("ping", _) => json!({}),
            (_, Self::Ignore | Self::Fail) => return None,
            (_, Self::Script(script)) => return script.result_for(request),
            (_, Self::Result(result)) => result.clone(),
            ("roots/list", Self::Decline | Self::Cancel) => json!({"roots": []}),
            ("roots/list", _) => json!({"roots": [{"uri": ROOT, "name": ANSWER_TEXT}]}),
            ("sampling/createMessage", _) => return self.sample(params),
            ("elicitation/create", Self::Decline) => json!({"action": "decline"}),
            ("elicitation/create", Self::Cancel) => json!({"action": "cancel"}),
            ("elicitation/create", _) if params["mode"] == "url" => json!({"action": "accept"}),
            ("elicitation/create", _) => {
                let value = if *self == Self::Mistyped { mistyped_value } else { form_value };
                json!({"action": "accept", "content": fill(&params["requestedSchema"], value)})
            }
            _ => return None,
        })
    }

    /// Whether they may break the schema on purpose.
    pub fn are_flawed(&self) -> bool {
        matches!(self, Self::Mistyped | Self::Result(_) | Self::Script(_))
    }

    fn sample(&self, params: &Value) -> Option<Value> {
        let uses_tool = match params["toolChoice"]["mode"].as_str() {
            // A real server might go on to run the tool.
            Some("required") if matches!(self, Self::Decline | Self::Cancel) => return None,
            Some("required") => true,
            Some("none") => false,
            _ => *self == Self::UseTools,
        };
        let tool = &params["tools"][0];
        let (content, stop_reason) = if uses_tool && tool["name"].is_string() {
            // The history grows with each use, so its length keeps the ids apart.
            let id = format!("assay-use-{}", params["messages"].as_array().map_or(0, Vec::len));
            let input = fill(&tool["inputSchema"], form_value);
            (json!([{"type": "tool_use", "id": id, "name": tool["name"], "input": input}]), "toolUse")
        } else {
            (json!({"type": "text", "text": ANSWER_TEXT}), "endTurn")
        };
        Some(
            json!({"role": "assistant", "content": content, "model": "mcp-assay", "stopReason": stop_reason}),
        )
    }
}

fn fill(schema: &Value, value: fn(&Value) -> Value) -> Map<String, Value> {
    let fields = schema["properties"].as_object().into_iter().flatten();
    fields.map(|(name, field)| (name.clone(), value(field))).collect()
}

/// A value that a form can hold, but that no harmless coercion makes fit this field.
fn mistyped_value(field: &Value) -> Value {
    match field["type"].as_str() {
        Some("string") => json!([MISTYPED_TEXT, MISTYPED_TEXT]),
        _ => json!(MISTYPED_TEXT),
    }
}

/// A value that fits one field of an elicitation form.
fn form_value(field: &Value) -> Value {
    let options = |field: &Value| -> Vec<Value> {
        let titled = field["oneOf"].as_array().or(field["anyOf"].as_array()).into_iter().flatten();
        field["enum"]
            .as_array()
            .into_iter()
            .flatten()
            .chain(titled.map(|option| &option["const"]))
            .cloned()
            .collect()
    };
    let count = |key, default| field[key].as_u64().map_or(default, |count| count.min(1000) as usize);
    match (field["type"].as_str(), field["format"].as_str()) {
        (Some("boolean"), _) => json!(true),
        _ if !field["default"].is_null() => field["default"].clone(),
        (Some("array"), _) => {
            let wanted = count("minItems", 1).max(1).min(count("maxItems", usize::MAX));
            options(&field["items"]).into_iter().take(wanted).collect()
        }
        _ if !options(field).is_empty() => options(field).swap_remove(0),
        (Some("integer" | "number"), _) => {
            let bound = |key| field[key].as_f64();
            let (least, most) = (bound("minimum").unwrap_or(f64::MIN), bound("maximum").unwrap_or(f64::MAX));
            let whole = 1f64.max(least.ceil()).min(most.floor());
            if whole >= least { json!(whole as i64) } else { json!(least) }
        }
        (_, Some("email")) => json!("assay@example.com"),
        (_, Some("uri")) => json!("https://example.com/"),
        (_, Some("date")) => json!("2026-01-01"),
        (_, Some("date-time")) => json!("2026-01-01T00:00:00Z"),
        _ => {
            let length = count("minLength", 0).max(ANSWER_TEXT.len()).min(count("maxLength", usize::MAX));
            ANSWER_TEXT.chars().cycle().take(length).collect::<String>().into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form_fits(answers: &Answers, field: &Value) -> bool {
        let schema = json!({"type": "object", "properties": {"it": field}, "required": ["it"]});
        let request = json!({"method": "elicitation/create", "params": {"requestedSchema": schema}});
        let validator = jsonschema::options().should_validate_formats(true).build(&schema).unwrap();
        validator.is_valid(&answers.result_for(&request).unwrap()["content"])
    }

    #[test]
    fn an_accepted_form_fits_its_schema_and_a_mistyped_one_does_not() {
        let fields = json!([
            {"type": "string", "minLength": 40},
            {"type": "string", "maxLength": 2},
            {"type": "string", "format": "email"},
            {"type": "string", "format": "uri"},
            {"type": "string", "format": "date"},
            {"type": "string", "format": "date-time"},
            {"type": "string", "enum": ["a", "b"]},
            {"type": "string", "oneOf": [{"const": "a", "title": "A"}]},
            {"type": "boolean"},
            {"type": "integer", "minimum": 2.5},
            {"type": "integer", "maximum": -3},
            {"type": "number", "minimum": 0.25, "maximum": 0.75},
            {"type": "array", "minItems": 2, "items": {"type": "string", "enum": ["a", "b", "c"]}},
            {"type": "array", "maxItems": 0, "items": {"anyOf": [{"const": "a", "title": "A"}]}},
        ]);
        for field in fields.as_array().unwrap() {
            assert!(form_fits(&Answers::Accept, field), "{field}");
            assert!(!form_fits(&Answers::Mistyped, field), "{field}");
        }
    }

    #[test]
    fn the_model_keeps_to_the_tool_choice_and_by_default_uses_no_tool() {
        let stop_reason = |answers: Answers, mode| {
            let params = json!({"tools": [{"name": "t"}], "toolChoice": {"mode": mode}});
            let result = answers.result_for(&json!({"method": "sampling/createMessage", "params": params}));
            result.unwrap_or_default()["stopReason"].clone()
        };
        assert_eq!(stop_reason(Answers::Accept, "auto"), "endTurn");
        assert_eq!(stop_reason(Answers::Accept, "required"), "toolUse");
        assert_eq!(stop_reason(Answers::UseTools, "auto"), "toolUse");
        assert_eq!(stop_reason(Answers::UseTools, "none"), "endTurn");
        assert_eq!(stop_reason(Answers::Decline, "required"), Value::Null);
    }
}
