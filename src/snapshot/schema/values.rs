//! The keywords that limit a value itself: its type, its choices and its bounds.

use std::cmp::Ordering;

use serde_json::Value;

use super::{
    Comparison, Effect, Nodes, Side, keyword,
    node::{ANY, Node, OBJECT, concerns},
};
use crate::{
    report::Class,
    snapshot::compare::{differs, missing},
};

pub const KEYWORDS: [&str; 16] = [
    "type",
    "enum",
    "const",
    "minimum",
    "exclusiveMinimum",
    "maximum",
    "exclusiveMaximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
    "pattern",
    "multipleOf",
    "uniqueItems",
];
/// Each bound with its exclusive form, and the sign that makes a tighter one greater.
const BOUNDS: [(&str, Option<&str>, f64); 8] = [
    ("minimum", Some("exclusiveMinimum"), 1.0),
    ("maximum", Some("exclusiveMaximum"), -1.0),
    ("minLength", None, 1.0),
    ("maxLength", None, -1.0),
    ("minItems", None, 1.0),
    ("maxItems", None, -1.0),
    ("minProperties", None, 1.0),
    ("maxProperties", None, -1.0),
];
const INPUT: &str = "/inputSchema";
const NEUTRAL: Effect = Effect::Is(Class::Compatible);
const UNDECIDED: Effect = Effect::Is(Class::Undecided);

impl<'a> Comparison<'a> {
    pub(super) fn values(&mut self, nodes: Nodes<'a, '_>) {
        // Arguments are an object, whether or not their schema says so.
        let possible = if self.depth == 1 && self.base == INPUT { OBJECT } else { ANY };
        let [old, new] = nodes.map(|node| node.types() & possible);
        let values = nodes.map(Node::values);
        // With values on both sides, those say which types come and go.
        let [was, is] = nodes.map(|node| node.named_types());
        let effect = self.of_sets(old & !is != 0, new & !was != 0);
        self.note_keyword(effect, nodes, "type");
        let effect = match &values {
            _ if nodes.iter().any(|node| node.get("enum").is_some() && node.get("const").is_some()) => {
                UNDECIDED
            }
            [Some(old), Some(new)] => {
                self.of_sets(!missing(old, new).is_empty(), !missing(new, old).is_empty())
            }
            [old, new] => self.of_sets(new.is_some(), old.is_some()),
        };
        ["enum", "const"].into_iter().for_each(|name| self.note_keyword(effect, nodes, name));
        // A keyword for a type that only one side has is part of that change of type.
        let if_shared = |name, effect| if old & new & concerns(name) == 0 { NEUTRAL } else { effect };
        for (name, exclusive, sign) in BOUNDS {
            let [old, new] = nodes.map(|node| bound(node, name, exclusive, sign));
            let effect = match old.zip(new).and_then(|(old, new)| new.partial_cmp(&old)) {
                Some(Ordering::Greater) => Effect::Narrows,
                Some(Ordering::Less) => Effect::Widens,
                Some(Ordering::Equal) => NEUTRAL,
                None => UNDECIDED,
            };
            let names = [name].into_iter().chain(exclusive);
            names.for_each(|name| self.note_keyword(if_shared(name, effect), nodes, name));
        }
        for name in ["pattern", "multipleOf", "uniqueItems"] {
            let pair = keyword(nodes, name).map(|side| side.filter(|it| **it != false));
            let effect = match pair {
                [Some(_), Some(_)] if differs(pair) => UNDECIDED,
                [old, new] => self.of_sets(old.is_none() && new.is_some(), old.is_some() && new.is_none()),
            };
            self.note_keyword(if_shared(name, effect), nodes, name);
        }
    }

    /// Of a change by which some values are lost and some gained, the half that breaks counts.
    fn of_sets(&self, loses: bool, gains: bool) -> Effect {
        match (loses, gains, self.side) {
            (false, false, _) => NEUTRAL,
            (true, false, _) | (true, true, Side::Input) => Effect::Narrows,
            _ => Effect::Widens,
        }
    }
}

/// The tighter of the two forms, as something that grows with tightness. `None` if one is no number.
fn bound(node: &Node, name: &str, exclusive: Option<&str>, sign: f64) -> Option<(f64, bool)> {
    let open = if exclusive.is_none() && sign > 0.0 { 0.0 } else { f64::NEG_INFINITY };
    let read = |value: Option<&Value>, is_exclusive| match value {
        Some(value) => Some((value.as_f64()? * sign, is_exclusive)),
        None => Some((open, false)),
    };
    let (plain, strict) = (read(node.get(name), false)?, read(exclusive.and_then(|it| node.get(it)), true)?);
    Some(if strict > plain { strict } else { plain })
}
