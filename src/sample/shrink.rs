//! Smaller arguments of the same kind. A call that passes costs little and one that fails may cost a restart, so
//! each value's replacements come smallest first, and not by halving.

use std::{
    collections::{BTreeSet, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    vec::IntoIter,
};

use proptest::strategy::ValueTree;
use serde_json::{Map, Value, json};

use super::{
    Case, Source,
    harmless::{could_name_something, is_formatted, is_harmless},
    scalar::number,
};
use crate::pattern::join;

/// Into how many steps a range is cut, and how many items or characters are tried singly.
const STEPS: usize = 32;
/// With those that the validator turns down.
const MOST_CANDIDATES: usize = 10_000;

pub struct Shrinking<'s> {
    source: &'s Source<'s>,
    failing: Case,
    /// What is being tried in its stead.
    candidate: Option<Case>,
    /// The pointers that are left to try.
    places: IntoIter<String>,
    place: String,
    replacements: IntoIter<Value>,
    tried: HashSet<u64>,
}

impl<'s> Shrinking<'s> {
    pub(super) fn new(source: &'s Source<'s>, failing: Case) -> Self {
        let (places, place, replacements, tried) = Default::default();
        Self { source, failing, candidate: None, places, place, replacements, tried }
    }

    fn advance(&mut self) -> bool {
        self.candidate = self.next_candidate();
        self.candidate.is_some()
    }

    fn next_candidate(&mut self) -> Option<Case> {
        let problem = |case: &Case| case.flaw.as_ref().map(|flaw| flaw.problem.clone());
        while self.tried.len() < MOST_CANDIDATES {
            let Some(replacement) = self.replacements.next() else {
                self.place = self.places.next()?;
                let value = self.failing.arguments.pointer(&self.place)?;
                let mut all = smaller(value, self.source.plain.pointer(&self.place));
                let limit = bulk(value);
                all.retain(|it| bulk(it) < limit && is_harmless(it));
                self.replacements = all.into_iter();
                continue;
            };
            let arguments = replaced(&self.failing.arguments, &self.place, replacement);
            let mut hasher = DefaultHasher::new();
            arguments.hash(&mut hasher);
            if self.tried.insert(hasher.finish())
                && let Some(case) = self.source.classify(arguments)
                && problem(&case) == problem(&self.failing)
            {
                return Some(case);
            }
        }
        None
    }
}

impl ValueTree for Shrinking<'_> {
    type Value = Case;

    fn current(&self) -> Case {
        self.candidate.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate.take() {
            self.failing = candidate;
        }
        (self.places, self.replacements) = (places(&self.failing.arguments).into_iter(), IntoIter::default());
        self.advance()
    }

    fn complicate(&mut self) -> bool {
        self.candidate.is_some() && self.advance()
    }
}

/// The pointer to every value, each before those within it.
pub(super) fn places(value: &Value) -> Vec<String> {
    let (mut found, mut open) = (Vec::new(), vec![(String::new(), value)]);
    while let Some((place, value)) = open.pop() {
        let items =
            value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (format!("{place}/{at}"), it));
        let members = value.as_object().into_iter().flatten().map(|(key, it)| (join(&place, key), it));
        open.extend(items.chain(members).collect::<Vec<_>>().into_iter().rev());
        found.push(place);
    }
    found
}

pub(super) fn replaced(whole: &Value, place: &str, part: Value) -> Value {
    let mut whole = whole.clone();
    *whole.pointer_mut(place).expect("the place is one of its own") = part;
    whole
}

/// Values and characters, and then how far they are from the simplest. Each step lowers it, so shrinking ends.
fn bulk(value: &Value) -> (usize, f64) {
    let sum = |inner: &mut dyn Iterator<Item = &Value>| {
        inner.map(bulk).fold((1, 0.0), |all, it| (all.0 + it.0, all.1 + it.1))
    };
    match value {
        Value::Null | Value::Bool(false) => (1, 0.0),
        Value::Bool(true) => (1, 1.0),
        Value::Number(it) => {
            let it = it.as_f64().unwrap_or_default();
            let places = it.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
            (1 + places, it.abs() + if it < 0.0 { 0.5 } else { 0.0 })
        }
        Value::String(text) => (1 + text.chars().count(), text.chars().filter(|c| *c != 'a').count() as f64),
        Value::Array(items) => sum(&mut items.iter()),
        Value::Object(members) => sum(&mut members.values()),
    }
}

/// Rising numbers below `end`: the first few, doublings, even steps, and finer ones towards the end.
fn ladder(end: u64) -> BTreeSet<u64> {
    let steps = STEPS as u64;
    let even = (0..steps)
        .flat_map(|step| [step, end / steps * step, end - (end / steps / steps + 1).min(end / steps) * step]);
    let doublings = (0..u64::BITS).flat_map(|bit| [1 << bit, end.saturating_sub(1 << bit)]);
    even.chain(doublings).filter(|it| *it < end).collect()
}

/// Runs of the items: from the start, each alone, up to the end, and all but one.
fn shortened<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = || ladder(items.len() as u64).into_iter().map(|length| length as usize);
    let few = 0..items.len().min(STEPS);
    let alone = few.clone().map(|at| vec![items[at].clone()]);
    let starts = lengths().map(|length| items[..length].to_vec());
    let ends = lengths().map(|length| items[items.len() - length..].to_vec());
    let gaps = few.map(|at| [&items[..at], &items[at + 1..]].concat());
    [Vec::new()].into_iter().chain(alone).chain(starts).chain(ends).chain(gaps)
}

/// What to try in place of a value. `plain` stands at its place in the plainest arguments.
fn smaller(value: &Value, plain: Option<&Value>) -> Vec<Value> {
    match value {
        Value::Null => Vec::new(),
        Value::Bool(_) => vec![false.into()],
        Value::Number(it) => {
            let it = it.as_f64().unwrap_or_default();
            let whole =
                ladder(it.abs() as u64).into_iter().map(|it| it as f64).chain([1.0, it.abs().trunc()]);
            let near = whole.chain([0.5, it.abs().trunc() + 0.5, it.abs()]);
            near.flat_map(|near| [near, near.copysign(it)]).map(number).collect()
        }
        Value::String(text) if is_formatted(text) => plain.into_iter().cloned().collect(),
        Value::String(text) => {
            let characters: Vec<_> = text.chars().collect();
            let lengths = ladder(characters.len() as u64 + 1).into_iter();
            let texts = lengths.map(|length| "a".repeat(length as usize));
            let texts = texts.chain(shortened(&characters).map(String::from_iter));
            texts.filter(|it| !could_name_something(it)).map(Value::from).chain(plain.cloned()).collect()
        }
        Value::Array(items) => {
            // Lists whose items are all one value spare shrinking them one by one.
            let simple = simple_items(items);
            let repeated = |item: &Value, length: usize| json!(vec![item; length]);
            let lengths = ladder(items.len() as u64).into_iter();
            let short = lengths.filter_map(|length| Some(repeated(simple.first()?, length as usize)));
            let alike = simple.iter().map(|item| repeated(item, items.len()));
            short.chain(shortened(items).map(Value::from)).chain(alike).collect()
        }
        Value::Object(members) => {
            let base = plain.and_then(Value::as_object).cloned().unwrap_or_default();
            let with = |(key, it): (&String, &Value)| {
                base.clone().into_iter().chain([(key.clone(), it.clone())]).collect::<Map<_, _>>()
            };
            let pairs: Vec<_> = members.clone().into_iter().collect();
            let without =
                (0..pairs.len()).map(|at| Map::from_iter([&pairs[..at], &pairs[at + 1..]].concat()));
            let objects = [base.clone()].into_iter().chain(members.iter().map(with)).chain(without);
            objects.map(Value::from).collect()
        }
    }
}

/// The smallest of several items, and smaller forms of it.
fn simple_items(items: &[Value]) -> Vec<Value> {
    let least = items.iter().min_by(|a, b| bulk(a).partial_cmp(&bulk(b)).expect("neither is NaN"));
    let Some(least) = least.filter(|_| items.len() > 1) else { return Vec::new() };
    let within = |place: String| {
        let parts = smaller(least.pointer(&place).unwrap_or_default(), None).into_iter().take(STEPS);
        parts.map(move |part| replaced(least, &place, part))
    };
    let simpler = places(least).into_iter().take(STEPS).flat_map(within);
    simpler.chain([least.clone()]).collect()
}
