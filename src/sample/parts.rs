//! What several schemas ask of one value.

use serde_json::Value;

/// The schemas that one value must fit, with their references and alternatives settled.
#[derive(Clone, Default)]
pub(super) struct Parts<'a>(pub Vec<&'a Value>);

impl<'a> Parts<'a> {
    pub fn all(&self, keyword: &'static str) -> impl Iterator<Item = &'a Value> + Clone {
        self.0.iter().filter_map(move |part| part.get(keyword))
    }

    /// The highest of the lower bounds with this name.
    pub fn least(&self, keyword: &'static str) -> usize {
        self.all(keyword).filter_map(Value::as_f64).fold(0.0, f64::max) as usize
    }

    /// The lowest of the upper bounds with this name.
    pub fn most(&self, keyword: &'static str) -> Option<usize> {
        self.all(keyword).filter_map(Value::as_f64).reduce(f64::min).map(|most| most as usize)
    }

    pub fn names(&self, keyword: &'static str) -> impl Iterator<Item = &'a str> {
        self.all(keyword).flat_map(items).filter_map(Value::as_str)
    }

    pub fn types(&self) -> Vec<&'static str> {
        let allows = |declared: &Value, name: &str| {
            let is = |it: &Value| it == name || it == "number" && name == "integer";
            is(declared) || items(declared).iter().any(is)
        };
        let has = |keywords: &[&'static str]| keywords.iter().any(|it| self.all(it).next().is_some());
        match () {
            () if has(&["type"]) => ["string", "integer", "number", "boolean", "array", "object", "null"]
                .into_iter()
                .filter(|name| self.all("type").all(|declared| allows(declared, name)))
                .collect(),
            () if has(&["properties", "required"]) => vec!["object"],
            () if has(&["items", "prefixItems"]) => vec!["array"],
            () => vec!["string", "integer", "boolean"],
        }
    }
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
