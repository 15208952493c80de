//! JSON pointers in which `*` stands for every item or member.

use serde_json::Value;

/// Every value that `pointer` reaches, each with its own pointer.
pub fn select<'a>(value: &'a Value, pointer: &str) -> Vec<(String, &'a Value)> {
    let mut reached = vec![(String::new(), value)];
    for segment in pointer.split('/').skip(1) {
        let mut next = Vec::new();
        for (at, value) in reached {
            match (segment, value) {
                ("*", Value::Array(items)) => {
                    next.extend(
                        items.iter().enumerate().map(|(index, item)| (format!("{at}/{index}"), item)),
                    );
                }
                ("*", Value::Object(object)) => {
                    next.extend(object.iter().map(|(key, it)| (join(&at, key), it)))
                }
                _ => next
                    .extend(value.pointer(&format!("/{segment}")).map(|it| (format!("{at}/{segment}"), it))),
            }
        }
        reached = next;
    }
    reached
}

/// The pointer to the member `key` of the value at `pointer`.
pub fn join(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}
