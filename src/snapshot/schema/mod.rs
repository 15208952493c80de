//! How a JSON Schema has changed: which places admit less than before, which more, and where we cannot tell.
//!
//! The two schemas are walked side by side. Inclusion of schemas is not decidable at a fair cost, so only the keywords
//! whose effect is plain are classed, and any other difference is left undecided.

mod choices;
mod node;
mod objects;
mod values;

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use super::compare::{Pair, alike, change, differs, members, verb};
use crate::{
    pattern::join,
    report::{Change, Class},
    spec::embedded::local_target,
};
use node::{DEFINITIONS, Node, TEXT, constrains};

/// References can pair each place of one schema with each of the other.
const MOST_PAIRS: usize = 20_000;
const MAX_DEPTH: usize = 64;
/// Their meaning differs between draft-07 and 2020-12. An array as `items` does too.
const BY_DIALECT: [&str; 7] =
    ["$ref\"", "Ref\"", "prefixItems\"", "additionalItems\"", "\"dependen", "\"unevaluated", "Contains\""];

/// An input breaks its callers when it admits less, and an output its readers when it admits more.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Input,
    Output,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Narrows,
    Widens,
    /// It is that, whichever the side.
    Is(Class),
}

type Nodes<'a, 'b> = [&'b Node<'a>; 2];
/// A node's pointer and branch.
type Place = (String, Option<usize>);

struct Comparison<'a> {
    side: Side,
    base: &'a str,
    roots: [&'a Value; 2],
    /// We are under a keyword such as `not`, where a narrower part need not make a narrower whole.
    in_doubt: bool,
    depth: usize,
    seen: HashSet<([Place; 2], bool)>,
    /// For each side, where the references that were followed lead.
    reached: [BTreeSet<String>; 2],
    gave_up: bool,
    changes: Vec<Change>,
}

/// The schemas stand at `base` in their item.
pub(super) fn compare(side: Side, base: &str, roots: [&Value; 2]) -> Vec<Change> {
    let (in_doubt, depth, seen, reached, gave_up, changes) = Default::default();
    let mut comparison = Comparison { side, base, roots, in_doubt, depth, seen, reached, gave_up, changes };
    let [old, new] = roots.map(|root| Node::new(root, String::new(), Some(root)));
    comparison.nodes([&old, &new]);
    comparison.other_definitions([&old, &new]);
    let whole = roots.map(Some);
    if comparison.gave_up {
        comparison.note(Effect::Is(Class::Undecided), "", "is too intricate to compare in full", whole);
    } else if comparison.changes.is_empty() && !alike(roots[0], roots[1]) {
        let is_plain = roots.iter().all(|root| root.is_object());
        let (class, what) = if is_plain {
            (Class::Compatible, "is written differently")
        } else {
            (Class::Undecided, "changed")
        };
        comparison.note(Effect::Is(class), "", what, whole);
    }
    comparison.changes
}

fn keyword<'a>(nodes: Nodes<'a, '_>, name: &str) -> Pair<'a> {
    nodes.map(|node| node.get(name))
}

impl<'a> Comparison<'a> {
    fn note(&mut self, effect: Effect, pointer: &str, what: &str, pair: Pair) {
        let (class, remark) = match (effect, self.side) {
            (Effect::Is(class @ (Class::Text | Class::Undecided)), _) => (class, ""),
            _ if self.in_doubt => {
                (Class::Undecided, ", in a place where the effect depends on other keywords")
            }
            (Effect::Is(class), _) => (class, ""),
            (Effect::Narrows, Side::Input) => (Class::Breaking, ", so the tool accepts less"),
            (Effect::Widens, Side::Input) => (Class::Compatible, ", so the tool accepts more"),
            (Effect::Narrows, Side::Output) => (Class::Compatible, ", so results vary less"),
            (Effect::Widens, Side::Output) => (Class::Breaking, ", so results may hold what they could not"),
        };
        self.changes.push(change(
            class,
            &format!("{}{pointer}", self.base),
            &format!("{what}{remark}"),
            pair,
        ));
    }

    /// Notes the change of one keyword, if there is one.
    fn note_keyword(&mut self, effect: Effect, nodes: Nodes<'a, '_>, name: &str) {
        let pair = keyword(nodes, name);
        if differs(pair) {
            self.note(effect, &nodes[usize::from(pair[1].is_some())].pointer_to(name), verb(pair), pair);
        }
    }

    fn doubting(&mut self, doubt: bool, work: impl FnOnce(&mut Self)) {
        let before = self.in_doubt;
        self.in_doubt |= doubt;
        work(self);
        self.in_doubt = before;
    }

    fn nodes(&mut self, nodes @ [old, new]: Nodes<'a, '_>) {
        self.gave_up |= self.seen.len() >= MOST_PAIRS || self.depth >= MAX_DEPTH;
        if self.gave_up || !self.seen.insert((nodes.map(|it| (it.pointer.clone(), it.branch)), self.in_doubt))
        {
            return;
        }
        if old.is_false || new.is_false {
            let (effect, pair) =
                (if new.is_false { Effect::Narrows } else { Effect::Widens }, [old.value, new.value]);
            if old.is_false != new.is_false {
                self.note(effect, &new.pointer, verb(pair), pair);
            }
            return;
        }
        self.reached.iter_mut().zip(nodes).for_each(|(reached, node)| reached.extend(node.targets.clone()));
        self.depth += 1;
        let is_choice = self.choices(nodes);
        if !is_choice {
            self.values(nodes);
            self.properties(nodes);
        }
        let names: BTreeSet<_> = nodes.iter().flat_map(|node| node.keywords.keys()).collect();
        for name in names.into_iter().filter(|name| !is_choice || !constrains(name)) {
            self.other_keyword(nodes, name);
        }
        self.depth -= 1;
    }

    fn children(&mut self, nodes: Nodes<'a, '_>, name: &str) {
        let [old, new] = nodes.map(|node| node.child(name));
        self.nodes([&old, &new]);
    }

    fn grandchildren(&mut self, nodes: Nodes<'a, '_>, name: &str, step: &str) {
        let [old, new] = nodes.map(|node| node.grandchild(name, step));
        self.nodes([&old, &new]);
    }

    fn other_keyword(&mut self, nodes: Nodes<'a, '_>, name: &str) {
        let pair = keyword(nodes, name);
        let lengths = pair.map(|side| Some(side?.as_array()?.len()));
        let is_absent_or_at_root =
            |node: &&Node| node.get(name).is_none() || node.pointer_to(name) == join("", name);
        match name {
            _ if values::KEYWORDS.contains(&name) || objects::KEYWORDS.contains(&name) => {}
            _ if DEFINITIONS.contains(&name) && nodes.iter().all(is_absent_or_at_root) => {}
            _ if TEXT.contains(&name) => self.note_keyword(Effect::Is(Class::Text), nodes, name),
            "deprecated" | "readOnly" | "writeOnly" => {
                self.note_keyword(Effect::Is(Class::Compatible), nodes, name)
            }
            "$schema" if differs(pair) && self.is_same_in_either_dialect(pair) => {
                self.note_keyword(Effect::Is(Class::Compatible), nodes, name);
            }
            "anyOf" | "oneOf" if lengths.iter().all(Option::is_some) => {
                self.branches(nodes.map(|node| node.branches(name)), name == "oneOf");
            }
            "allOf" if matches!(pair, [Some(old), Some(new)] if old != new && alike(old, new)) => {
                self.referenced_in(nodes, name)
            }
            "allOf" | "items" | "prefixItems" if lengths[0].is_some() && lengths[0] == lengths[1] => {
                (0..lengths[0].unwrap_or(0))
                    .for_each(|index| self.grandchildren(nodes, name, &index.to_string()));
            }
            "items" if lengths == [None, None] => self.children(nodes, name),
            _ => {
                self.note_keyword(Effect::Is(Class::Undecided), nodes, name);
                self.referenced_in(nodes, name);
            }
        }
    }

    /// A keyword that we do not look into may still refer to a schema that has changed.
    fn referenced_in(&mut self, nodes: Nodes<'a, '_>, name: &str) {
        let mut open: Vec<_> = nodes[1].get(name).map(|value| (name, value)).into_iter().collect();
        while let Some((name, value)) = open.pop() {
            match value {
                Value::String(reference) if name == "$ref" => {
                    let Some((_, at)) = local_target(self.roots[1], reference) else { continue };
                    let [old, new] = nodes.map(|node| node.at(&at));
                    self.doubting(true, |it| it.nodes([&old, &new]));
                }
                Value::Array(items) => open.extend(items.iter().map(|item| ("", item))),
                Value::Object(members) => open.extend(members.iter().map(|(name, it)| (name.as_str(), it))),
                _ => {}
            }
        }
    }

    /// A model reads a definition that the comparison did not come to all the same.
    fn other_definitions(&mut self, roots: Nodes<'a, '_>) {
        for keyword_name in DEFINITIONS {
            for (name, pair) in members(keyword(roots, keyword_name)).filter(|(_, pair)| differs(*pair)) {
                let pointer = join(&join("", keyword_name), name);
                let reached = self.reached.each_ref().map(|reached| reached.contains(&pointer));
                match pair {
                    [_, None] => {}
                    [None, _] if !reached[1] => {
                        self.note(Effect::Is(Class::Text), &pointer, "was added", pair)
                    }
                    [Some(_), _] if !reached[1] => {
                        self.doubting(true, |it| it.grandchildren(roots, keyword_name, name));
                    }
                    _ => {}
                }
            }
        }
    }

    fn is_same_in_either_dialect(&self, dialects: Pair) -> bool {
        let is_common = |uri: &Value| {
            ["/draft-07/", "/2019-09/", "/2020-12/"]
                .iter()
                .any(|name| uri.as_str().is_some_and(|it| it.contains(name)))
        };
        let is_neutral =
            |text: String| !text.contains("\"items\":[") && !BY_DIALECT.iter().any(|it| text.contains(it));
        dialects.into_iter().flatten().all(is_common)
            && self.roots.iter().map(ToString::to_string).all(is_neutral)
    }
}

#[cfg(test)]
mod tests;
