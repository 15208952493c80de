//! `anyOf` and `oneOf`: finding which alternative became which.

use super::{
    Comparison, Effect, Nodes, Side,
    node::{Node, OBJECT},
};
use crate::{pattern::same, report::Class, snapshot::compare::alike};

/// Pairing alternatives takes time by the square of their number.
const MOST_BRANCHES: usize = 300;

/// From the surest sign that two alternatives are the same one to the weakest.
const LIKENESS: [fn(&Node, &Node) -> bool; 5] = [
    |a, b| a.value.is_some() && a.value == b.value && a.types() == b.types(),
    |a, b| a.value.zip(b.value).is_some_and(|(a, b)| alike(a, b)) && a.types() == b.types(),
    |a, b| {
        !a.targets.is_empty() && a.targets == b.targets || a.values().is_some() && a.values() == b.values()
    },
    |a, b| a.types() == b.types() && !are_disjoint(a, b),
    |a, b| !are_disjoint(a, b),
];

/// Whether it is plain that no value fits both: by type, by listed values, or by a required member that has such values.
fn are_disjoint(a: &Node, b: &Node) -> bool {
    let apart = |a: &Node, b: &Node| {
        let listed = a.values().zip(b.values());
        a.types() & b.types() == 0
            || listed.is_some_and(|(a, b)| !a.iter().any(|a| b.iter().any(|b| same(a, b))))
    };
    let required = a.get("required").and_then(|it| it.as_array()).into_iter().flatten();
    let mut tags = required.filter_map(|name| name.as_str()).filter(|_| a.types() & b.types() == OBJECT);
    apart(a, b) || tags.any(|tag| apart(&a.grandchild("properties", tag), &b.grandchild("properties", tag)))
}

/// Whether no other alternative of `all` shares a value with it.
fn stands_apart(node: &Node, all: &[Node]) -> bool {
    all.iter().all(|other| std::ptr::eq(other, node) || are_disjoint(node, other))
}

impl<'a> Comparison<'a> {
    /// Compares two schemas of which one is nothing but a choice, and says whether they were such.
    pub(super) fn choices(&mut self, nodes: Nodes<'a, '_>) -> bool {
        let keywords = nodes.map(Node::choice);
        let has_more = |(node, keyword): (&&Node, &Option<_>)| {
            keyword.is_none() && ["anyOf", "oneOf"].iter().any(|name| node.get(name).is_some())
        };
        if keywords == [None, None] || nodes.iter().zip(&keywords).any(has_more) {
            return false;
        }
        let branches = [0, 1].map(|side| {
            keywords[side].map_or_else(|| nodes[side].as_branches(), |it| nodes[side].branches(it))
        });
        if let [Some(old), Some(new)] = keywords
            && old != new
        {
            self.note(
                Effect::Is(Class::Undecided),
                &nodes[1].pointer_to(new),
                &format!("was {old}"),
                [None, None],
            );
        }
        self.branches(branches, keywords.contains(&Some("oneOf")));
        true
    }

    /// With `exclusive`, a value that comes to fit a second alternative is refused.
    pub(super) fn branches(&mut self, [old, new]: [Vec<Node<'a>>; 2], exclusive: bool) {
        self.gave_up |= old.len().max(new.len()) > MOST_BRANCHES;
        if self.gave_up {
            return;
        }
        let (mut gone, mut fresh): (Vec<_>, Vec<_>) = (old.iter().collect(), new.iter().collect());
        let mut pairs = Vec::new();
        for are_one in LIKENESS {
            gone.retain(|was| {
                let place = fresh.iter().position(|is| are_one(was, is));
                pairs.extend(place.map(|place| [*was, fresh.remove(place)]));
                place.is_none()
            });
        }
        for [was, is] in pairs {
            let apart = stands_apart(was, &old) && stands_apart(is, &new);
            self.doubting(!apart, |it| it.nodes([was, is]));
        }
        // One that comes or goes may break nobody, if another covers it.
        for was in gone {
            let doubt = (exclusive || self.side == Side::Input) && !stands_apart(was, &new)
                || exclusive && !stands_apart(was, &old);
            self.doubting(doubt, |it| {
                it.note(Effect::Narrows, &was.pointer, "is no longer an alternative", [was.value, None])
            });
        }
        for is in fresh {
            let doubt = (exclusive || self.side == Side::Output) && !stands_apart(is, &old)
                || exclusive && !stands_apart(is, &new);
            self.doubting(doubt, |it| {
                it.note(Effect::Widens, &is.pointer, "is a new alternative", [None, is.value])
            });
        }
    }
}
