//! The members of an object: which there are, which are required, and whether others may come.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{
    Comparison, Effect, Nodes, Side, keyword,
    node::{Node, OBJECT},
};
use crate::{pattern::join, report::Class, snapshot::compare::members};

pub const KEYWORDS: [&str; 3] = ["properties", "required", "additionalProperties"];
/// With one of these, a member that `properties` lacks may be described elsewhere.
const ELSEWHERE: [&str; 6] =
    ["patternProperties", "unevaluatedProperties", "allOf", "anyOf", "oneOf", "$ref"];

fn required<'a>(node: &Node<'a>) -> BTreeSet<&'a str> {
    node.get("required").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str).collect()
}

impl<'a> Comparison<'a> {
    pub(super) fn properties(&mut self, nodes @ [old, new]: Nodes<'a, '_>) {
        if nodes.iter().all(|node| KEYWORDS.iter().all(|name| node.get(name).is_none())) {
            return;
        }
        if old.types() & new.types() & OBJECT == 0 && nodes.iter().any(|node| node.types() & OBJECT != 0) {
            // They come or go with the type, whose change says what it means.
            return KEYWORDS
                .into_iter()
                .for_each(|name| self.note_keyword(Effect::Is(Class::Compatible), nodes, name));
        }
        let [mut was_required, mut is_required] = nodes.map(required);
        let others = nodes.map(|node| node.child("additionalProperties"));
        let is_open = |others: &Node| !others.is_false && others.keywords.is_empty();
        let intricate = nodes.iter().any(|node| ELSEWHERE.iter().any(|name| node.get(name).is_some()));
        for (name, pair) in members(keyword(nodes, "properties")) {
            let pointer = join(&nodes[usize::from(pair[1].is_some())].pointer_to("properties"), name);
            let (effect, what) = match (pair, self.side) {
                ([Some(_), Some(_)], _) => {
                    self.grandchildren(nodes, "properties", name);
                    continue;
                }
                ([None, _], Side::Input) if is_required.contains(name) && !was_required.contains(name) => {
                    is_required.remove(name);
                    (Effect::Is(Class::Breaking), "is new, and required")
                }
                ([None, _], _) if others[0].is_false => (Effect::Widens, "was added"),
                // Nobody sends, or relies on, a member that was not described.
                ([None, _], _) if is_open(&others[0]) && !was_required.contains(name) => {
                    (Effect::Is(Class::Compatible), "was added")
                }
                ([None, _], _) => {
                    (Effect::Is(Class::Undecided), "was added, where other keywords applied before")
                }
                (_, Side::Output) if others[1].is_false && !was_required.contains(name) => {
                    (Effect::Narrows, "was removed")
                }
                _ => (Effect::Is(Class::Breaking), "was removed"),
            };
            // Where a member comes or goes, that it is required is part of the same change.
            match pair {
                [None, _] if self.side == Side::Output && !was_required.contains(name) => {
                    is_required.remove(name)
                }
                [_, None] if !is_required.contains(name) => was_required.remove(name),
                _ => false,
            };
            self.doubting(intricate && effect != Effect::Is(Class::Breaking), |it| {
                it.note(effect, &pointer, what, [None, pair[1]]);
            });
        }
        for (names, effect, what) in [
            (is_required.difference(&was_required), Effect::Narrows, "is now required"),
            (was_required.difference(&is_required), Effect::Widens, "is no longer required"),
        ] {
            names.for_each(|name| {
                self.note(effect, &join(&new.pointer_to("properties"), name), what, [None, None])
            });
        }
        self.nodes([&others[0], &others[1]]);
    }
}
