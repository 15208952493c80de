//! Changing a JSON value at a pointer.

use serde_json::{Value, json};

/// A pointer that does not begin with `/` starts at `base`, and `.` is `base` itself.
pub fn absolute(base: &str, pointer: &str) -> String {
    match pointer {
        "." => base.into(),
        _ if pointer.starts_with('/') => pointer.into(),
        _ => format!("{base}/{pointer}"),
    }
}

fn unescape(segment: &str) -> String {
    segment.replace("~1", "/").replace("~0", "~")
}

/// The value at a pointer, made null if it is missing, with objects on the way to it.
pub fn slot<'a>(root: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
    pointer.split('/').skip(1).try_fold(root, |value, segment| {
        if value.is_null() {
            *value = json!({});
        }
        match value {
            Value::Object(members) => Some(members.entry(unescape(segment)).or_insert(Value::Null)),
            Value::Array(items) => items.get_mut(segment.parse::<usize>().ok()?),
            _ => None,
        }
    })
}

pub fn remove(root: &mut Value, pointer: &str) -> Option<Value> {
    let (parent, last) = pointer.rsplit_once('/')?;
    match root.pointer_mut(parent)? {
        Value::Object(members) => members.shift_remove(&unescape(last)),
        Value::Array(items) => {
            last.parse().ok().filter(|index| *index < items.len()).map(|it| items.remove(it))
        }
        _ => None,
    }
}

/// Sums integers and joins lists. What was missing becomes the addend.
pub fn add(held: &mut Value, addend: Value) -> Option<()> {
    match (held, addend) {
        (held @ Value::Null, addend) => *held = addend,
        (Value::Array(items), Value::Array(more)) => items.extend(more),
        (held, addend) => *held = held.as_i64()?.checked_add(addend.as_i64()?)?.into(),
    }
    Some(())
}
