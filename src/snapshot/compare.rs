//! The changes from one snapshot to another, each with what it means for a client of the first.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde_json::Value;

use super::{
    Snapshot, noun,
    schema::{self, Side},
};
use crate::{
    client::LISTS,
    pattern::{join, same},
    report::{Change, Class},
};

/// A value as it was and as it is, either of which may be missing.
pub(super) type Pair<'a> = [Option<&'a Value>; 2];

pub(super) fn change(class: Class, pointer: &str, what: &str, [old, new]: Pair) -> Change {
    let (pointer, what) = (pointer.into(), what.into());
    Change { class, subjects: Vec::new(), pointer, what, old: old.cloned(), new: new.cloned() }
}

pub(super) fn verb(pair: Pair) -> &'static str {
    match pair {
        [None, _] => "was added",
        [_, None] => "was removed",
        _ => "changed",
    }
}

pub(super) fn differs(pair: Pair) -> bool {
    if let [Some(old), Some(new)] = pair { !same(old, new) } else { pair[0] != pair[1] }
}

/// The members of either object, by name.
pub(super) fn members<'a>(pair: Pair<'a>) -> impl Iterator<Item = (&'a str, Pair<'a>)> {
    let objects = pair.into_iter().flatten().filter_map(Value::as_object);
    let names: BTreeSet<_> = objects.flat_map(|object| object.keys()).collect();
    names.into_iter().map(move |name| (name.as_str(), pair.map(|side| side?.get(name))))
}

/// Whether they differ in the order of their arrays at most.
pub(super) fn alike(a: &Value, b: &Value) -> bool {
    fn unordered(value: &Value) -> String {
        let mut inner: Vec<_> = match value {
            Value::Array(items) => items.iter().map(unordered).collect(),
            Value::Object(members) => {
                members.iter().map(|(name, it)| format!("{name:?}:{}", unordered(it))).collect()
            }
            Value::Number(number) if number.is_f64() => {
                return number.as_f64().unwrap_or_default().to_string();
            }
            scalar => return scalar.to_string(),
        };
        inner.sort_unstable();
        format!("{}{})", if value.is_array() { '[' } else { '{' }, inner.join(","))
    }
    a == b || unordered(a) == unordered(b)
}

impl Snapshot {
    /// Worst first. The same change to several items is one, with all of them as its subjects.
    pub fn changes_to(&self, now: &Self) -> Vec<Change> {
        let (mut changes, mut places) = (Vec::<Change>::new(), HashMap::new());
        let mut add = |subject: &str, found: Vec<Change>| {
            for change in found {
                let place = *places.entry(change.clone()).or_insert(changes.len());
                changes.extend((place == changes.len()).then_some(change));
                let subjects = &mut changes[place].subjects;
                if subjects.last().is_none_or(|last| last != subject) {
                    subjects.push(subject.into());
                }
            }
        };
        let part = |name| [self, now].map(|snapshot| snapshot.parts.get(name).filter(|it| !it.is_null()));
        if self.revision != now.revision {
            let class = if now.revision < self.revision { Class::Breaking } else { Class::Compatible };
            let [old, new] = [self, now].map(|snapshot| Value::from(snapshot.revision.as_str()));
            let what = "is not the one that was recorded; --revision chooses it";
            add("revision", vec![change(class, "", what, [Some(&old), Some(&new)])]);
        }
        add("capabilities", capabilities(part("capabilities"), ""));
        let instructions = part("instructions");
        if differs(instructions) {
            add("instructions", vec![change(Class::Text, "", verb(instructions), instructions)]);
        }
        for list in &LISTS {
            for (key, pair) in paired(part(list.name), list.key) {
                add(&format!("{} {key}", noun(list.name)), item(list.name, pair));
            }
        }
        changes.sort_by_key(|change| change.class);
        changes
    }
}

/// The items that differ, by their key. Where several share one, none may hide behind another.
fn paired<'a>(lists: Pair<'a>, key: &str) -> Vec<(&'a str, Pair<'a>)> {
    let mut by_key = BTreeMap::<_, [Vec<_>; 2]>::new();
    for (side, list) in lists.into_iter().enumerate() {
        for item in list.and_then(Value::as_array).into_iter().flatten() {
            by_key.entry(item[key].as_str().unwrap_or_default()).or_default()[side].push(item);
        }
    }
    let mut pairs = Vec::new();
    for (key, [old, new]) in by_key.into_iter().filter(|(_, [old, new])| old != new) {
        let [old, new] = [missing(&old, &new), missing(&new, &old)];
        pairs.extend(
            (0..old.len().max(new.len())).map(|at| (key, [old.get(at).copied(), new.get(at).copied()])),
        );
    }
    pairs
}

/// Those of `values` that are not among `others`.
pub(super) fn missing<'a>(values: &[&'a Value], others: &[&Value]) -> Vec<&'a Value> {
    let others: HashSet<_> = others.iter().collect();
    values.iter().filter(|value| !others.contains(value)).copied().collect()
}

fn capabilities(pair: Pair, pointer: &str) -> Vec<Change> {
    let is_on = |value: Option<&Value>| value.is_some_and(|it| *it != false && !it.is_null());
    let class = match pair.map(is_on) {
        _ if !differs(pair) => return Vec::new(),
        _ if pair.iter().all(|side| side.is_some_and(Value::is_object)) => {
            return members(pair).flat_map(|(name, pair)| capabilities(pair, &join(pointer, name))).collect();
        }
        [true, false] => Class::Breaking,
        [true, true] => Class::Undecided,
        [false, _] => Class::Compatible,
    };
    vec![change(class, pointer, verb(pair), pair)]
}

fn item(list: &str, pair: Pair) -> Vec<Change> {
    match pair {
        [None, _] => vec![change(Class::Compatible, "", "was added", pair)],
        [_, None] => vec![change(Class::Breaking, "", "was removed", [None, None])],
        [Some(Value::Object(_)), Some(Value::Object(_))] => {
            let changed = members(pair).filter(|(_, pair)| differs(*pair));
            changed.flat_map(|(name, pair)| member(list, &join("", name), pair)).collect()
        }
        _ => vec![change(Class::Undecided, "", "changed", pair)],
    }
}

/// For a member that differs, at `pointer` in an item of the list.
fn member(list: &str, pointer: &str, pair: Pair) -> Vec<Change> {
    let one = |class, remark: &str| vec![change(class, pointer, &format!("{}{remark}", verb(pair)), pair)];
    let holds_members = pair.iter().flatten().all(|side| side.is_object()) && members(pair).next().is_some();
    match (list, pointer, pair) {
        ("tools", "/inputSchema", [Some(old), Some(new)]) => {
            schema::compare(Side::Input, pointer, [old, new])
        }
        ("tools", "/outputSchema", [Some(old), Some(new)]) => {
            schema::compare(Side::Output, pointer, [old, new])
        }
        ("tools", "/outputSchema", [None, _]) => one(Class::Compatible, ""),
        ("tools", "/outputSchema", _) => {
            one(Class::Breaking, ", so structured content is no longer promised")
        }
        ("prompts", "/arguments", _) if pair.iter().flatten().all(|side| side.is_array()) => arguments(pair),
        (_, "/annotations" | "/execution", _) if holds_members => {
            let changed = members(pair).filter(|(_, pair)| differs(*pair));
            changed.flat_map(|(name, pair)| member(list, &join(pointer, name), pair)).collect()
        }
        (_, "/name" | "/title" | "/description" | "/annotations/title", _) => one(Class::Text, ""),
        ("tools", "/execution/taskSupport", _) => {
            let [old, new] = pair.map(|side| side.and_then(Value::as_str).unwrap_or("forbidden"));
            one(if old == new || new == "optional" { Class::Compatible } else { Class::Breaking }, "")
        }
        ("tools", ..) if pointer.starts_with("/annotations/") => {
            one(Class::Undecided, ", and a host may approve calls by it")
        }
        (.., [Some(old), Some(new)]) if alike(old, new) => Vec::new(),
        (_, "/mimeType", [Some(_), Some(_)]) => one(Class::Breaking, ""),
        (_, "/mimeType", [None, _]) | (_, "/icons" | "/annotations/priority", _) => {
            one(Class::Compatible, "")
        }
        _ => one(Class::Undecided, ""),
    }
}

fn arguments(lists: Pair) -> Vec<Change> {
    let mut changes = Vec::new();
    for (name, pair) in paired(lists, "name") {
        let pointer = join("/arguments", name);
        let required = pair.map(|side| side.is_some_and(|argument| argument["required"] == true));
        match pair {
            [None, _] if required[1] => {
                changes.push(change(Class::Breaking, &pointer, "is new, and required", pair))
            }
            [None, _] => changes.push(change(Class::Compatible, &pointer, "was added", pair)),
            [_, None] => changes.push(change(Class::Breaking, &pointer, "was removed", [None, None])),
            _ => changes.extend(members(pair).filter(|(_, pair)| differs(*pair)).map(|(name, pair)| {
                let class = match name {
                    "required" if required == [false, true] => Class::Breaking,
                    "required" => Class::Compatible,
                    "title" | "description" => Class::Text,
                    _ => Class::Undecided,
                };
                change(class, &join(&pointer, name), verb(pair), pair)
            })),
        }
    }
    changes
}
