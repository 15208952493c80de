//! Matching. It builds no text, because most values match.

use std::collections::HashSet;

use serde_json::Value;

use super::{
    Node,
    format::decoded_length,
    template::{Scope, resolve, text_of},
};

pub(super) struct Miss<'a> {
    /// Innermost key first.
    pub path: Vec<String>,
    pub node: &'a Node,
    pub value: Option<&'a Value>,
}

impl Miss<'_> {
    fn under(mut self, key: impl ToString) -> Self {
        self.path.push(key.to_string());
        self
    }
}

impl Node {
    pub(super) fn miss<'a>(&'a self, value: Option<&'a Value>, scope: &dyn Scope) -> Option<Miss<'a>> {
        let here = || Miss { path: Vec::new(), node: self, value };
        match (self, value) {
            (Self::All(nodes), _) => nodes.iter().find_map(|node| node.miss(value, scope)),
            (Self::Members(members), Some(Value::Object(object))) => {
                members.iter().find_map(|(key, node)| Some(node.miss(object.get(key), scope)?.under(key)))
            }
            (Self::Items(nodes), Some(Value::Array(items))) if nodes.len() == items.len() => {
                let mut pairs = nodes.iter().zip(items).enumerate();
                pairs.find_map(|(index, (node, item))| Some(node.miss(Some(item), scope)?.under(index)))
            }
            (Self::Each(node), Some(Value::Array(items))) => items
                .iter()
                .enumerate()
                .find_map(|(index, item)| Some(node.miss(Some(item), scope)?.under(index))),
            (Self::Each(node), Some(Value::Object(object))) => {
                object.iter().find_map(|(key, member)| Some(node.miss(Some(member), scope)?.under(key)))
            }
            (Self::Keys(node), Some(Value::Object(object))) => {
                let (key, member) =
                    object.iter().find(|(key, _)| !node.holds(&key.as_str().into(), scope))?;
                Some(Miss { value: Some(member), ..here() }.under(key))
            }
            (Self::Unique(key), Some(Value::Array(items))) => {
                let mut seen = HashSet::new();
                let mut keys =
                    items.iter().enumerate().filter_map(|(index, item)| Some((index, item.pointer(key)?)));
                let (index, repeated) = keys.find(|(_, key)| !seen.insert(*key))?;
                let path = key.rsplit('/').filter(|part| !part.is_empty()).map(str::to_owned).collect();
                Some(Miss { path, node: self, value: Some(repeated) }.under(index))
            }
            (Self::Where(conditions), _) => (!conditions.hold(scope)).then(here),
            (Self::Absent(absent), _) => (value.is_none() != *absent).then(here),
            (Self::Any(nodes), _) => nodes.iter().all(|node| node.miss(value, scope).is_some()).then(here),
            (Self::Not(node), _) => node.miss(value, scope).is_none().then(here),
            (_, Some(present)) if self.accepts(present, scope) => None,
            _ => Some(here()),
        }
    }

    fn holds(&self, value: &Value, scope: &dyn Scope) -> bool {
        self.miss(Some(value), scope).is_none()
    }

    /// The operators that judge a value as a whole.
    fn accepts(&self, value: &Value, scope: &dyn Scope) -> bool {
        let against =
            |template, test: &dyn Fn(&Value) -> bool| resolve(template, scope).is_ok_and(|it| test(&it));
        let among = |items: &Value, value: &Value| children(items).any(|item| same(item, value));
        let ordered = |low: &Value, high: &Value| match (low, high) {
            (Value::String(low), Value::String(high)) => low <= high,
            _ => low.as_f64().zip(high.as_f64()).is_some_and(|(a, b)| a <= b),
        };
        match (self, value) {
            (Self::Equal(template), _) => against(template, &|expected| same(expected, value)),
            (Self::Type(names), _) => names.iter().any(|name| has_type(value, name)),
            (Self::In(template), _) => against(template, &|items| among(items, value)),
            (Self::SameItems(template), Value::Array(items)) => {
                against(template, &|other| children(other).collect::<HashSet<_>>() == items.iter().collect())
            }
            (Self::Regex(regex), Value::String(text)) => regex.is_match(text),
            (Self::Format(format), Value::String(text)) => format.accepts(text),
            (Self::Contains(node), Value::String(text)) => {
                matches!(&**node, Self::Equal(part) if against(part, &|part| text.contains(&*text_of(part))))
            }
            (Self::Contains(node), _) => children(value).any(|item| node.holds(item, scope)),
            (Self::Mentions(template), _) => against(template, &|part| mentions(value, &text_of(part))),
            (Self::Length(node), Value::String(text)) => node.holds(&text.chars().count().into(), scope),
            (Self::Length(node), Value::Array(_) | Value::Object(_)) => {
                node.holds(&children(value).count().into(), scope)
            }
            (Self::Bytes(node), Value::String(text)) => {
                decoded_length(text).is_some_and(|length| node.holds(&length.into(), scope))
            }
            (Self::Count { of, is }, Value::Array(_) | Value::Object(_)) => {
                is.holds(&children(value).filter(|item| of.holds(item, scope)).count().into(), scope)
            }
            (Self::Min(template), _) => against(template, &|min| ordered(min, value)),
            (Self::Max(template), _) => against(template, &|max| ordered(value, max)),
            _ => false,
        }
    }
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|object| object.values()))
}

fn mentions(value: &Value, part: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(part))
        || children(value).any(|child| mentions(child, part))
}

fn has_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => {
            name == "number" || name == "integer" && number.as_f64().is_some_and(|n| n.fract() == 0.0)
        }
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

/// JSON equality: `1.0` is `1`, and the order of members does not count.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => a == b,
    }
}
