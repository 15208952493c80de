//! One schema within a document, seen through its local references.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{pattern::join, spec::embedded::local_target};

/// They describe, and admit or refuse nothing.
pub const TEXT: [&str; 4] = ["description", "title", "examples", "$comment"];
pub const DEFINITIONS: [&str; 2] = ["$defs", "definitions"];
const MOST_REFERENCES_IN_A_ROW: usize = 16;

/// A set of JSON types, one bit each.
pub type Types = u8;
pub const STRING: Types = 1;
const INTEGER: Types = 2;
pub const NUMBER: Types = INTEGER | 4;
pub const ARRAY: Types = 8;
pub const OBJECT: Types = 16;
const BOOLEAN: Types = 32;
const NULL: Types = 64;
pub const ANY: Types = 127;

#[derive(Clone)]
pub struct Node<'a> {
    pub pointer: String,
    /// Which of `as_branches` it is, if it is one. With the pointer, that tells it from the other nodes of its document.
    pub branch: Option<usize>,
    /// As it is written, if it is.
    pub value: Option<&'a Value>,
    /// Each with the pointer of the schema that it stands in, which may be one that a reference leads to.
    pub keywords: BTreeMap<&'a str, (String, &'a Value)>,
    /// It is the schema `false`, or refers to that.
    pub is_false: bool,
    /// The pointers that its references lead to.
    pub targets: Vec<String>,
    root: &'a Value,
}

impl<'a> Node<'a> {
    pub fn new(root: &'a Value, pointer: String, value: Option<&'a Value>) -> Self {
        let (keywords, targets) = Default::default();
        let mut node =
            Self { pointer: pointer.clone(), branch: None, value, keywords, is_false: false, targets, root };
        value.into_iter().for_each(|value| node.take_in(value, &pointer));
        while node.targets.len() < MOST_REFERENCES_IN_A_ROW
            && let Some((target, at)) = node.target()
        {
            node.keywords.remove("$ref");
            node.take_in(target, &at);
            node.targets.push(at);
        }
        node
    }

    fn take_in(&mut self, schema: &'a Value, pointer: &str) {
        self.is_false |= *schema == false;
        for (keyword, value) in schema.as_object().into_iter().flatten() {
            self.keywords.entry(keyword).or_insert_with(|| (pointer.into(), value));
        }
    }

    /// What its reference leads to, if the two can be read as one schema.
    fn target(&self) -> Option<(&'a Value, String)> {
        let (target, at) = local_target(self.root, self.get("$ref")?.as_str()?)?;
        let mut theirs = target.as_object().into_iter().flatten().map(|(keyword, _)| keyword.as_str());
        let beside = self.keywords.keys().any(|keyword| constrains(keyword) && *keyword != "$ref");
        (!beside || !theirs.any(constrains)).then_some((target, at))
    }

    pub fn get(&self, keyword: &str) -> Option<&'a Value> {
        self.keywords.get(keyword).map(|(_, value)| *value)
    }

    pub fn pointer_to(&self, keyword: &str) -> String {
        join(
            self.keywords.get(keyword).map_or(self.targets.last().unwrap_or(&self.pointer), |(at, _)| at),
            keyword,
        )
    }

    pub fn child(&self, keyword: &str) -> Self {
        Self::new(self.root, self.pointer_to(keyword), self.get(keyword))
    }

    /// The schema under a name or an index within a keyword.
    pub fn grandchild(&self, keyword: &str, step: &str) -> Self {
        let value = self.get(keyword).and_then(|it| it.pointer(&join("", step)));
        Self::new(self.root, join(&self.pointer_to(keyword), step), value)
    }

    pub fn at(&self, pointer: &str) -> Self {
        Self::new(self.root, pointer.into(), self.root.pointer(pointer))
    }

    /// The only values that it admits, if it names them.
    pub fn values(&self) -> Option<Vec<&'a Value>> {
        let listed = || Some(self.get("enum")?.as_array()?.iter().collect());
        self.get("const").map(|only| vec![only]).or_else(listed)
    }

    pub fn named_types(&self) -> Types {
        self.get("type").map_or(ANY, types_named)
    }

    /// Those that its `type` and its values leave. Other keywords may leave fewer.
    pub fn types(&self) -> Types {
        self.named_types()
            & self.values().map_or(ANY, |values| values.into_iter().fold(0, |all, it| all | type_of(it)))
    }

    /// The keyword by which it is a choice, if it says nothing beside that.
    pub fn choice(&self) -> Option<&'static str> {
        let only = |name: &&str| self.keywords.keys().filter(|it| constrains(it)).eq([name]);
        ["anyOf", "oneOf"].into_iter().filter(|name| self.get(name).is_some_and(Value::is_array)).find(only)
    }

    pub fn branches(&self, keyword: &str) -> Vec<Self> {
        let count = self.get(keyword).and_then(Value::as_array).map_or(0, Vec::len);
        (0..count).map(|index| self.grandchild(keyword, &index.to_string())).collect()
    }

    /// What it demands, as the branches of a choice: one for each type in a list.
    pub fn as_branches(&self) -> Vec<Self> {
        let mut whole = self.clone();
        whole.keywords.retain(|keyword, _| constrains(keyword));
        whole.branch.get_or_insert(0);
        let Some(Value::Array(types)) = self.get("type") else { return vec![whole] };
        let branch = |(index, name)| {
            let mut branch = Self { branch: Some(index), ..whole.clone() };
            branch.keywords.entry("type").and_modify(|(_, value)| *value = name);
            branch.keywords.retain(|keyword, _| concerns(keyword) & types_named(name) != 0);
            branch
        };
        types.iter().enumerate().map(branch).collect()
    }
}

pub fn constrains(keyword: &str) -> bool {
    let others = ["default", "deprecated", "readOnly", "writeOnly", "$schema", "discriminator"];
    !(TEXT.contains(&keyword) || DEFINITIONS.contains(&keyword) || others.contains(&keyword))
}

/// The types of value that a keyword can refuse.
pub fn concerns(keyword: &str) -> Types {
    match keyword {
        "minLength" | "maxLength" | "pattern" => STRING,
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" => NUMBER,
        "minItems" | "maxItems" | "uniqueItems" | "items" | "prefixItems" => ARRAY,
        "minProperties" | "maxProperties" | "required" | "properties" | "additionalProperties" => OBJECT,
        _ => ANY,
    }
}

fn types_named(names: &Value) -> Types {
    match names.as_str() {
        Some("string") => STRING,
        Some("integer") => INTEGER,
        Some("number") => NUMBER,
        Some("array") => ARRAY,
        Some("object") => OBJECT,
        Some("boolean") => BOOLEAN,
        Some("null") => NULL,
        _ => names.as_array().map_or(ANY, |names| names.iter().fold(0, |all, name| all | types_named(name))),
    }
}

fn type_of(value: &Value) -> Types {
    match value {
        Value::String(_) => STRING,
        Value::Number(number) if number.as_f64().is_some_and(|it| it.fract() == 0.0) => INTEGER,
        Value::Number(_) => NUMBER & !INTEGER,
        Value::Array(_) => ARRAY,
        Value::Object(_) => OBJECT,
        Value::Bool(_) => BOOLEAN,
        Value::Null => NULL,
    }
}
