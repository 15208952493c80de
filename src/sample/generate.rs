//! One guess at a value that fits a schema.

use std::{collections::HashMap, sync::LazyLock};

use serde_json::{Map, Value, json};

use super::{
    WORD,
    dice::Dice,
    harmless::is_harmless,
    parts::{Parts, items},
    patterns::Patterns,
    scalar::{Numbers, Strings},
};
use crate::{pattern::join, spec::embedded::local_target};

/// A schema that needs more than this gets no value.
const MOST_STEPS: usize = 2000;
const MOST_DEPTH: usize = 64;
/// Past this many, an odd value gets no more than its schema demands.
const LAVISH_STEPS: usize = 1200;
/// How often a definition may occur within itself, in an odd value.
const MOST_NESTING: usize = 2;
pub(super) const MOST_ITEMS: usize = 300;

static OBJECT: LazyLock<Value> = LazyLock::new(|| json!({"type": "object"}));

/// Alternatives, each of which is a set of schemas that must all hold.
type Choice<'a> = Vec<Vec<&'a Value>>;

pub(super) enum Manner<'r> {
    /// The plainest way at each choice.
    Plain,
    /// Plain values, with the alternatives left to chance.
    Varied(Dice<'r>),
    /// Anything that the schema allows, and often its boundaries.
    Odd(Dice<'r>),
}

pub(super) struct Generator<'a, 'r> {
    root: &'a Value,
    patterns: &'a Patterns,
    manner: Manner<'r>,
    steps: usize,
    depth: usize,
    /// The targets of the references that we are inside. A least value never needs one within itself.
    entered: Vec<&'a Value>,
    /// The pointer to the value in hand.
    at: String,
    /// What each value was made to fit, by its pointer.
    pub made: HashMap<String, Parts<'a>>,
}

impl<'a, 'r> Generator<'a, 'r> {
    pub fn new(root: &'a Value, patterns: &'a Patterns, manner: Manner<'r>) -> Self {
        let (at, made) = Default::default();
        Self { root, patterns, manner, steps: 0, depth: 0, entered: vec![root], at, made }
    }

    pub fn arguments(&mut self) -> Option<Value> {
        self.value(vec![self.root, &OBJECT], 0)
    }

    /// The dice, if the value is to be odd and there is room for more than the schema demands.
    fn lavish(&mut self) -> Option<&mut Dice<'r>> {
        match &mut self.manner {
            Manner::Odd(dice) if self.steps < LAVISH_STEPS => Some(dice),
            _ => None,
        }
    }

    fn child(&mut self, key: &str, schemas: Vec<&'a Value>, variant: usize) -> Option<Value> {
        let inner = join(&self.at, key);
        let outer = std::mem::replace(&mut self.at, inner);
        let value = self.value(schemas, variant);
        self.at = outer;
        value
    }

    /// Values that differ in `variant` differ, where the schema allows that.
    fn value(&mut self, schemas: Vec<&'a Value>, variant: usize) -> Option<Value> {
        self.settle(schemas.into_iter().map(|schema| vec![vec![schema]]).collect(), Parts::default(), variant)
    }

    fn settle(&mut self, mut open: Vec<Choice<'a>>, parts: Parts<'a>, variant: usize) -> Option<Value> {
        self.steps += 1;
        let most_steps = MOST_STEPS + if matches!(self.manner, Manner::Odd(_)) { LAVISH_STEPS } else { 0 };
        if self.steps > most_steps || self.depth > MOST_DEPTH {
            return None;
        }
        let Some(choice) = open.pop() else {
            let value = self.build(&parts, variant)?;
            self.made.insert(self.at.clone(), parts);
            return Some(value);
        };
        self.shuffled(choice).into_iter().find_map(|schemas| {
            let (mut open, mut parts, entered) = (open.clone(), parts.clone(), self.entered.len());
            self.depth += 1;
            let taken = schemas.into_iter().try_for_each(|schema| self.take(schema, &mut open, &mut parts));
            let value = taken.and_then(|()| self.settle(open, parts, variant));
            self.depth -= 1;
            self.entered.truncate(entered);
            value
        })
    }

    /// Adds a schema to the parts, and what it refers to or offers to the open choices.
    fn take(&mut self, schema: &'a Value, open: &mut Vec<Choice<'a>>, parts: &mut Parts<'a>) -> Option<()> {
        if schema == false {
            return None;
        }
        if parts.0.iter().any(|part| std::ptr::eq(*part, schema)) {
            return Some(());
        }
        parts.0.push(schema);
        if let Some(reference) = schema["$ref"].as_str() {
            let target = self.target(reference)?;
            let is_part = parts.0.iter().any(|part| std::ptr::eq(*part, target));
            let nesting = self.entered.iter().filter(|it| std::ptr::eq(**it, target)).count();
            if !is_part && nesting > self.lavish().map_or(0, |_| MOST_NESTING) {
                return None;
            }
            self.entered.push(target);
            open.push(vec![vec![target]]);
        }
        open.extend(schema["allOf"].as_array().map(|all| vec![all.iter().collect()]));
        for branches in ["anyOf", "oneOf"].iter().filter_map(|keyword| schema[keyword].as_array()) {
            open.push(branches.iter().map(|branch| vec![branch]).collect());
        }
        if schema.get("if").is_some() {
            let present = |keywords: &[&str]| keywords.iter().filter_map(|it| schema.get(it)).collect();
            open.push(vec![present(&["else"]), present(&["if", "then"])]);
        }
        Some(())
    }

    fn target(&self, reference: &str) -> Option<&'a Value> {
        let anchored = || {
            let draft = jsonschema::Draft::default().detect(self.root);
            self.root.pointer(&draft.anchor_location(self.root, reference.strip_prefix('#')?)?)
        };
        local_target(self.root, reference).map(|(target, _)| target).or_else(anchored)
    }

    fn shuffled<T>(&mut self, mut options: Vec<T>) -> Vec<T> {
        if let Manner::Varied(dice) | Manner::Odd(dice) = &mut self.manner {
            dice.shuffle(&mut options);
        }
        options
    }

    fn build(&mut self, parts: &Parts<'a>, variant: usize) -> Option<Value> {
        let mut listed = parts.all("const").map(std::slice::from_ref).chain(parts.all("enum").map(items));
        if let Some(first) = listed.next() {
            let is_listed = |it: &Value| listed.clone().all(|other| other.contains(it));
            return self.pick(first, is_listed, variant);
        }
        self.shuffled(parts.types()).into_iter().find_map(|name| match name {
            "object" => self.object(parts, variant),
            "array" => self.array(parts),
            "string" => {
                let (strings, room) = (Strings::new(parts, self.patterns), self.steps < LAVISH_STEPS / 10);
                let odd = self.lavish().and_then(|dice| strings.odd(dice, room)).filter(is_harmless);
                odd.or_else(|| self.pick(&strings.plain(variant), |_| true, 0))
            }
            "boolean" => self.pick(&[false.into(), true.into()], |_| true, variant),
            "null" => Some(Value::Null),
            _ => {
                let numbers = Numbers::new(parts, name == "integer");
                let odd = self.lavish().and_then(|dice| numbers.odd(dice));
                odd.or_else(|| self.pick(&numbers.plain(variant), |_| true, 0))
            }
        })
    }

    /// From a random one on, where there are dice.
    fn pick(&mut self, options: &[Value], fits: impl Fn(&Value) -> bool, variant: usize) -> Option<Value> {
        let start = match &mut self.manner {
            Manner::Varied(dice) | Manner::Odd(dice) if !options.is_empty() => dice.draw(0..options.len()),
            _ => 0,
        };
        let (before, after) = options.split_at(start);
        after.iter().chain(before).filter(|it| fits(it) && is_harmless(it)).cycle().nth(variant).cloned()
    }

    fn object(&mut self, parts: &Parts<'a>, variant: usize) -> Option<Value> {
        let declared = parts.all("properties").filter_map(Value::as_object).flat_map(Map::keys);
        let spare = self.shuffled(declared.map(String::as_str).chain([WORD]).collect());
        let mut object = Map::new();
        parts.names("required").try_for_each(|name| self.member(parts, name, &mut object, variant))?;
        // An optional member may be what satisfies a `not` or an `if`.
        let extra = match &mut self.manner {
            Manner::Varied(dice) => dice.one_in(4),
            _ => false,
        };
        let least = parts.least("minProperties").max(object.len() + usize::from(extra));
        let is_map = parts.all("additionalProperties").any(Value::is_object)
            || spare.len() == 1 && !self.at.is_empty();
        let odds = self.lavish().map(|dice| dice.one_of(&[1, 2, 2, 5]));
        for name in spare {
            let has_room = parts.most("maxProperties").is_none_or(|most| object.len() < most);
            let by_chance = odds.zip(self.lavish()).is_some_and(|(odds, dice)| dice.one_in(odds));
            if object.len() < least || by_chance && has_room && (name != WORD || is_map) {
                self.member(parts, name, &mut object, variant);
            }
        }
        Some(object.into())
    }

    /// Adds a member, and those that it calls for.
    fn member(
        &mut self,
        parts: &Parts<'a>,
        name: &str,
        object: &mut Map<String, Value>,
        variant: usize,
    ) -> Option<()> {
        let mut wanted = vec![name];
        while let Some(name) = wanted.pop() {
            if object.contains_key(name) {
                continue;
            }
            let schemas = parts.0.iter().filter_map(|part| {
                let other =
                    part.get("additionalProperties").filter(|_| part.get("patternProperties").is_none());
                part["properties"].get(name).or(other)
            });
            object.insert(name.into(), self.child(name, schemas.collect(), variant)?);
            let dependencies = parts.all("dependentRequired").chain(parts.all("dependencies"));
            wanted.extend(dependencies.flat_map(|it| items(&it[name])).filter_map(Value::as_str));
        }
        Some(())
    }

    fn array(&mut self, parts: &Parts<'a>) -> Option<Value> {
        let contained = match parts.all("contains").next() {
            Some(_) => parts.least("minContains").max(1),
            None => 0,
        };
        let unique = parts.all("uniqueItems").any(|it| it == true);
        let least = parts.least("minItems").max(contained);
        let most = parts.most("maxItems").unwrap_or(MOST_ITEMS).min(MOST_ITEMS);
        let more = self.lavish().map_or(0, |dice| dice.one_of(&[0, 1, 1, 2, 3, 5, 20, MOST_ITEMS]));
        let mut array = Vec::new();
        for index in 0..least.saturating_add(more).min(most).max(least) {
            let schemas = parts.0.iter().filter_map(|part| match &part["items"] {
                Value::Array(tuple) => tuple.get(index).or(part.get("additionalItems")),
                _ => part["prefixItems"].get(index).or(part.get("items")),
            });
            let schemas = schemas.chain(parts.all("contains").filter(|_| array.len() < contained));
            let is_needed = array.len() < least;
            if !is_needed && self.lavish().is_none() {
                break;
            }
            match self.child(&array.len().to_string(), schemas.collect(), if unique { index } else { 0 }) {
                Some(item) if unique && !is_needed && array.contains(&item) => {}
                Some(item) => array.push(item),
                None if is_needed => return None,
                None => break,
            }
        }
        Some(array.into())
    }
}
