//! Changes to valid arguments that may make them invalid. None is one that a lenient validator rightly mends, such as
//! "1" for 1, or a gap that a default fills.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{
    WORD,
    dice::Dice,
    generate::MOST_ITEMS,
    parts::Parts,
    scalar::{MOST_CHARACTERS, Numbers, number},
    shrink::{places, replaced},
};
use crate::pattern::join;

/// No validator coerces either to what is wanted, though one may wrap a string in an array.
pub(super) fn mistyped(wants_number_or_object: bool) -> Value {
    if wants_number_or_object { json!(WORD) } else { json!({WORD: [WORD]}) }
}

/// `made` has what each value was made to fit, by its pointer.
pub(super) fn near_misses<'a>(
    valid: &'a Value,
    made: &HashMap<String, Parts>,
    dice: &mut Dice,
) -> impl Iterator<Item = Value> + use<'a> {
    // The first item of a list stands for all, or a long list would draw every change.
    let in_later_item =
        |place: &String| place.split('/').any(|key| key.parse().is_ok_and(|it: usize| it > 0));
    let mut changes = Vec::new();
    for place in places(valid).into_iter().filter(|place| !in_later_item(place)) {
        let (Some(value), Some(parts)) = (valid.pointer(&place), made.get(&place)) else { continue };
        let mut wrong = past_bounds(value, parts);
        // A mirrored argument of the wrong type would spoil its header too.
        if !place.is_empty() && parts.all("x-mcp-header").next().is_none() {
            wrong.push(mistyped(value.is_number() || value.is_object()));
        }
        let lacks_default =
            |name: &&str| made.get(&join(&place, name)).is_some_and(|it| it.all("default").next().is_none());
        wrong.extend(parts.names("required").filter(lacks_default).filter_map(|name| {
            let mut object = value.as_object()?.clone();
            object.shift_remove(name).map(|_| object.into())
        }));
        changes.extend(wrong.into_iter().map(|wrong| (place.clone(), wrong)));
    }
    dice.shuffle(&mut changes);
    changes.into_iter().map(|(place, wrong)| replaced(valid, &place, wrong))
}

fn past_bounds(value: &Value, parts: &Parts) -> Vec<Value> {
    let lengths = |least, most, limit: usize| {
        let longer = parts.most(most).filter(|most| *most <= limit).map(|most| most + 1);
        parts.least(least).checked_sub(1).into_iter().chain(longer)
    };
    let is_listed = parts.all("enum").chain(parts.all("const")).next().is_some();
    match value {
        Value::String(_) => {
            let resized = lengths("minLength", "maxLength", MOST_CHARACTERS).map(|length| "a".repeat(length));
            let is_bound = is_listed || parts.all("pattern").next().is_some();
            resized.chain(is_bound.then(|| format!("{WORD} é 1"))).map(Value::from).collect()
        }
        Value::Number(it) => {
            let (it, bounds) = (it.as_f64().unwrap_or_default(), Numbers::new(parts, false));
            let low = bounds.low.into_iter().flat_map(|low| [low, low - 1.0]);
            let high = bounds.high.into_iter().flat_map(|high| [high, high + 1.0]);
            let between = it + bounds.unit.unwrap_or(1.0) / 2.0;
            low.chain(high).chain([between]).chain(is_listed.then_some(it + 1.0)).map(number).collect()
        }
        Value::Array(items) if !items.is_empty() => {
            let resized = |length| items.iter().cycle().take(length).cloned().collect();
            let repeated = parts.all("uniqueItems").next().map(|_| items.len() + 1);
            lengths("minItems", "maxItems", MOST_ITEMS).chain(repeated).map(resized).collect()
        }
        Value::Object(members) if parts.all("additionalProperties").any(|it| it == false) => {
            vec![members.clone().into_iter().chain([(WORD.into(), json!(WORD))]).collect()]
        }
        _ => Vec::new(),
    }
}
