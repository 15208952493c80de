//! From the JSON form of a pattern to its tree.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Conditions, Format, Node, Pattern};
use crate::spec::suggestion;

const OPERATORS: &str = "$eq $type $absent $any $all $not $in $sameItems $regex $format $contains $mentions $each $keys \
                         $len $bytes $count $min $max $where $unique";
const TYPES: [&str; 7] = ["null", "boolean", "integer", "number", "string", "array", "object"];

impl TryFrom<Value> for Pattern {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        node(value).map(Self)
    }
}

fn node(value: Value) -> Result<Node, String> {
    match value {
        Value::Object(object) => object_node(object),
        Value::Array(_) => nodes(value).map(Node::Items),
        scalar => Ok(Node::Equal(scalar)),
    }
}

fn nodes(value: Value) -> Result<Vec<Node>, String> {
    match value {
        Value::Array(items) => items.into_iter().map(node).collect(),
        other => Err(format!("expected a list of patterns, found {other}")),
    }
}

fn object_node(object: Map<String, Value>) -> Result<Node, String> {
    let mut members = Vec::new();
    let mut parts = Vec::new();
    for (key, value) in object {
        match key.strip_prefix('$') {
            Some(literal) if literal.starts_with('$') => members.push((literal.to_owned(), node(value)?)),
            Some(name) => parts.push(operator(name, value)?),
            None => members.push((key, node(value)?)),
        }
    }
    if !members.is_empty() || parts.is_empty() {
        parts.insert(0, Node::Members(members));
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { Node::All(parts) })
}

fn operator(name: &str, mut value: Value) -> Result<Node, String> {
    let boxed = |value| node(value).map(Box::new);
    let misused = |error: serde_json::Error| format!("${name}: {error}");
    Ok(match name {
        "eq" => Node::Equal(value),
        "type" => Node::Type(type_names(value)?),
        "absent" => Node::Absent(bool::deserialize(value).map_err(misused)?),
        "any" => Node::Any(nodes(value)?),
        "all" => Node::All(nodes(value)?),
        "not" => Node::Not(boxed(value)?),
        "in" => Node::In(value),
        "sameItems" => Node::SameItems(value),
        "regex" => {
            let source = String::deserialize(value).map_err(misused)?;
            Node::Regex(regex::Regex::new(&source).map_err(|error| error.to_string())?)
        }
        "format" => Node::Format(Format::deserialize(value).map_err(misused)?),
        "contains" => Node::Contains(boxed(value)?),
        "mentions" => Node::Mentions(value),
        "each" => Node::Each(boxed(value)?),
        "keys" => Node::Keys(boxed(value)?),
        "len" => Node::Length(boxed(value)?),
        "bytes" => Node::Bytes(boxed(value)?),
        "count" => {
            let mut part = |key| value.get_mut(key).map(Value::take).ok_or("$count takes `of` and `is`");
            Node::Count { of: boxed(part("of")?)?, is: boxed(part("is")?)? }
        }
        "min" => Node::Min(value),
        "max" => Node::Max(value),
        "where" => Node::Where(Conditions::deserialize(value).map_err(misused)?),
        "unique" => Node::Unique(String::deserialize(value).map_err(misused)?),
        _ => {
            let hint = suggestion(&format!("${name}"), OPERATORS.split(' '));
            return Err(format!("unknown operator `${name}` (`$${name}` is a member of that name){hint}"));
        }
    })
}

fn type_names(value: Value) -> Result<Vec<String>, String> {
    let names = if let Value::Array(names) = value { names } else { vec![value] };
    let known = |name: Value| {
        let text = if name.is_null() { Some("null") } else { name.as_str() };
        text.filter(|text| TYPES.contains(text)).map(str::to_owned).ok_or(format!("unknown type {name}"))
    };
    names.into_iter().map(known).collect()
}
