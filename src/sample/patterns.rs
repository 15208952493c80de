//! The `pattern` keyword: whether text fits one, and text that does.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use jsonschema::Validator;
use regex_syntax::hir::{Class, Hir, HirKind};
use serde_json::json;

use super::{dice::Dice, harmless::CHARACTERS};

/// Repetitions beyond the least, where the pattern allows more.
const MOST_EXTRA: u32 = 12;
const MOST_STEPS: usize = 10_000;

pub(super) struct Pattern {
    matcher: Option<Validator>,
    /// None if it has look-arounds or back-references.
    syntax: Option<Hir>,
    pub shortest: Option<String>,
}

/// Those of one schema, each compiled once.
#[derive(Default)]
pub(super) struct Patterns(RefCell<HashMap<String, Rc<Pattern>>>);

impl Patterns {
    pub fn get(&self, source: &str) -> Rc<Pattern> {
        let compile = || Pattern {
            matcher: jsonschema::validator_for(&json!({"pattern": source})).ok(),
            syntax: jsonschema_regex::to_rust_regex(source).ok().and_then(|it| regex_syntax::parse(&it).ok()),
            shortest: jsonschema_regex::pattern_example(source),
        };
        Rc::clone(self.0.borrow_mut().entry(source.into()).or_insert_with(|| compile().into()))
    }
}

impl Pattern {
    pub fn fits(&self, text: &str) -> bool {
        self.matcher.as_ref().is_none_or(|matcher| matcher.is_valid(&text.into()))
    }

    pub fn invent(&self, dice: &mut Dice) -> Option<String> {
        let mut text = String::new();
        write(self.syntax.as_ref()?, dice, &mut text, &mut { MOST_STEPS })?;
        Some(text)
    }
}

fn write(syntax: &Hir, dice: &mut Dice, text: &mut String, steps: &mut usize) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    match syntax.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => {
            *steps = steps.checked_sub(literal.0.len())?;
            text.push_str(str::from_utf8(&literal.0).ok()?);
        }
        HirKind::Class(Class::Unicode(class)) => {
            let ranges = class.ranges();
            let holds = |c: &char| {
                ranges.get(ranges.partition_point(|it| it.end() < *c)).is_some_and(|it| it.start() <= *c)
            };
            let usual: Vec<_> = CHARACTERS.chars().filter(holds).collect();
            text.push(if usual.is_empty() { ranges.first()?.start() } else { dice.one_of(&usual) });
        }
        HirKind::Class(Class::Bytes(_)) => return None,
        HirKind::Repetition(repetition) => {
            let most = repetition.max.unwrap_or(repetition.min.saturating_add(MOST_EXTRA));
            let between = dice.draw(repetition.min..=most.min(repetition.min.saturating_add(MOST_EXTRA)));
            let count = dice.one_of(&[repetition.min, most, between, between]);
            (0..count).try_for_each(|_| write(&repetition.sub, dice, text, steps))?;
        }
        HirKind::Capture(group) => write(&group.sub, dice, text, steps)?,
        HirKind::Concat(parts) => parts.iter().try_for_each(|part| write(part, dice, text, steps))?,
        HirKind::Alternation(parts) => write(&parts[dice.draw(0..parts.len())], dice, text, steps)?,
    }
    Some(())
}
