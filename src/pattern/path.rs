//! JSON pointers in which `*` stands for every item or member.

use serde_json::Value;

/// Every value that `pointer` reaches, each with its own pointer.
pub fn select<'a>(value: &'a Value, pointer: &str) -> Vec<(String, &'a Value)> {
    let mut reached = Vec::new();
    descend(value, pointer, "", &mut reached);
    reached
}

/// Builds no text for a pointer that leads nowhere, as most do in most messages.
fn descend<'a>(value: &'a Value, rest: &str, at: &str, reached: &mut Vec<(String, &'a Value)>) {
    let star = rest.find("/*/").or(rest.ends_with("/*").then(|| rest.len() - 2));
    let (plain, rest) = star.map_or((rest, None), |star| (&rest[..star], Some(&rest[star + 2..])));
    let Some(value) = value.pointer(plain) else { return };
    let at = [at, plain].concat();
    match (rest, value) {
        (None, _) => reached.push((at, value)),
        (Some(rest), Value::Array(items)) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| descend(item, rest, &format!("{at}/{index}"), reached));
        }
        (Some(rest), Value::Object(object)) => {
            object.iter().for_each(|(key, member)| descend(member, rest, &join(&at, key), reached));
        }
        _ => {}
    }
}

/// The pointer to the member `key` of the value at `pointer`.
pub fn join(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
