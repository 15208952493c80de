//! Single changes to a generated message.

use serde_json::{Value, json};

use crate::generate::Slot;

pub struct Mutant {
    pub change: &'static str,
    pub message: Value,
}

pub fn replaced(message: &Value, pointer: &str, value: Value) -> Value {
    let mut message = message.clone();
    *message.pointer_mut(pointer).unwrap() = value;
    message
}

/// The message with null in each of these further members of the object at `pointer`.
pub fn with_nulls(message: &Value, pointer: &str, names: &[&str]) -> Value {
    let mut object = message.pointer(pointer).unwrap().clone();
    names.iter().for_each(|name| object[name] = Value::Null);
    replaced(message, pointer, object)
}

pub fn mutants(message: &Value, slot: &Slot) -> Vec<Mutant> {
    let mut values = vec![
        ("null", Value::Null),
        ("boolean", json!(true)),
        ("string", json!("unheard-of")),
        ("integer", json!(3)),
        ("negative", json!(-1)),
        ("whole", json!(1.0)),
        ("fraction", json!(0.5)),
        ("object", json!({})),
        ("array", json!([])),
    ];
    if let Some(item) = message.pointer(&slot.pointer).and_then(|array| array.as_array()?.first())
        && !item.is_object()
    {
        values.push(("100 items", vec![item.clone(); 100].into()));
        values.push(("101 items", vec![item.clone(); 101].into()));
    }
    // These would make a legal message of another kind, for which the case is no oracle.
    values.retain(|(_, value)| match slot.pointer.as_str() {
        "/method" | "/result/resultType" => !value.is_string(),
        "/error/code" => value.as_f64().is_none_or(|code| code.fract() != 0.0),
        _ => true,
    });

    let mut mutants: Vec<_> = values
        .into_iter()
        .map(|(change, value)| Mutant { change, message: replaced(message, &slot.pointer, value) })
        .collect();
    if !slot.pointer.is_empty() {
        let removal: json_patch::Patch =
            serde_json::from_value(json!([{"op": "remove", "path": slot.pointer}])).unwrap();
        let mut message = message.clone();
        json_patch::patch(&mut message, &removal).unwrap();
        mutants.push(Mutant { change: "delete", message });
    }
    mutants
}
