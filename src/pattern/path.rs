//! JSON pointers in which `*` stands for every item or member.

use serde_json::Value;

/// Every value that `pointer` reaches, each with its own pointer.
pub fn select<'a>(value: &'a Value, pointer: &str) -> Vec<(String, &'a Value)> {
    let mut reached = Vec::new();
    if pointer.is_empty() || pointer.starts_with('/') {
        descend(value, pointer, "", &mut reached);
    }
    reached
}

/// Builds no text for a pointer that leads nowhere, as most do in most messages.
fn descend<'a>(mut value: &'a Value, pointer: &str, at: &str, reached: &mut Vec<(String, &'a Value)>) {
    let mut followed = 0;
    for step in pointer.split('/').skip(1) {
        let (plain, rest) = (&pointer[..followed], &pointer[followed + 1 + step.len()..]);
        let next = match value {
            Value::Array(items) if step == "*" => {
                let each = |(index, item)| descend(item, rest, &format!("{at}{plain}/{index}"), reached);
                return items.iter().enumerate().for_each(each);
            }
            Value::Object(object) if step == "*" => {
                let at = [at, plain].concat();
                return object
                    .iter()
                    .for_each(|(key, member)| descend(member, rest, &join(&at, key), reached));
            }
            Value::Object(object) if !step.contains('~') => object.get(step),
            _ => value.pointer(&pointer[followed..followed + 1 + step.len()]),
        };
        let Some(next) = next else { return };
        (value, followed) = (next, followed + 1 + step.len());
    }
    reached.push(([at, pointer].concat(), value));
}

/// The pointer to the member `key` of the value at `pointer`.
pub fn join(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
