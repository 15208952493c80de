//! Answers that a user has written. They depend on the question alone, so one script serves any order and both eras.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Answers;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    pub elicitation: Option<Form>,
    sampling: Option<String>,
    roots: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Form {
    /// Each form gets those that it asks for.
    Fields(Map<String, Value>),
    Action(Box<Answers>),
}

impl TryFrom<Value> for Form {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        match (value.as_str().map(str::to_lowercase).as_deref(), value) {
            (Some("accept"), _) => Ok(Self::Action(Answers::Accept.into())),
            (Some("decline"), _) => Ok(Self::Action(Answers::Decline.into())),
            (Some("cancel"), _) => Ok(Self::Action(Answers::Cancel.into())),
            (_, Value::Object(fields)) => Ok(Self::Fields(fields)),
            _ => Err("`elicitation` takes the form's fields as a map, or accept, decline or cancel"),
        }
    }
}

impl Script {
    /// What it leaves open is declined.
    pub(super) fn result_for(&self, request: &Value) -> Option<Value> {
        let params = &request["params"];
        match (request["method"].as_str()?, &self.elicitation, &self.sampling) {
            ("elicitation/create", Some(Form::Action(answers)), _) => answers.result_for(request),
            ("elicitation/create", Some(Form::Fields(fields)), _) if params["mode"] != "url" => {
                let mut content = fields.clone();
                content.retain(|name, _| params["requestedSchema"]["properties"].get(name).is_some());
                Some(json!({"action": "accept", "content": content}))
            }
            ("sampling/createMessage", _, Some(text)) => {
                let mut result = Answers::Decline.result_for(request)?;
                result["content"]["text"] = text.as_str().into();
                Some(result)
            }
            ("roots/list", ..) => {
                Some(json!({"roots": Vec::from_iter(self.roots.iter().map(|it| json!({"uri": it})))}))
            }
            _ => Answers::Decline.result_for(request),
        }
    }
}
