//! One guess at a value that fits a schema. Seed 0 takes the plainest way at each choice, and the others roll dice.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::{WORD, scalar};
use crate::spec::embedded::local_target;

/// A schema that needs more than this gets no value.
const MOST_STEPS: usize = 2000;
const MOST_DEPTH: usize = 64;

static OBJECT: LazyLock<Value> = LazyLock::new(|| json!({"type": "object"}));

/// Alternatives, each of which is a set of schemas that must all hold.
type Choice<'a> = Vec<Vec<&'a Value>>;

/// The schemas that one value must fit, with their references and alternatives settled.
#[derive(Clone, Default)]
pub(super) struct Parts<'a>(Vec<&'a Value>);

impl<'a> Parts<'a> {
    pub fn all(&self, keyword: &'static str) -> impl Iterator<Item = &'a Value> + Clone {
        self.0.iter().filter_map(move |part| part.get(keyword))
    }

    /// The highest of the lower bounds with this name.
    pub fn least(&self, keyword: &'static str) -> usize {
        self.all(keyword).filter_map(Value::as_f64).fold(0.0, f64::max) as usize
    }

    fn names(&self, keyword: &'static str) -> impl Iterator<Item = &'a str> {
        self.all(keyword).flat_map(items).filter_map(Value::as_str)
    }

    fn types(&self) -> Vec<&'static str> {
        let allows = |declared: &Value, name: &str| {
            let is = |it: &Value| it == name || it == "number" && name == "integer";
            is(declared) || items(declared).iter().any(is)
        };
        let has = |keywords: &[&'static str]| keywords.iter().any(|it| self.all(it).next().is_some());
        match () {
            () if has(&["type"]) => ["string", "integer", "number", "boolean", "array", "object", "null"]
                .into_iter()
                .filter(|name| self.all("type").all(|declared| allows(declared, name)))
                .collect(),
            () if has(&["properties", "required"]) => vec!["object"],
            () if has(&["items", "prefixItems"]) => vec!["array"],
            () => vec!["string", "integer", "boolean"],
        }
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) struct Generator<'a> {
    root: &'a Value,
    dice: Option<fastrand::Rng>,
    steps: usize,
    depth: usize,
    /// The targets of the references that we are inside. A least value never needs one within itself.
    entered: Vec<&'a Value>,
}

impl<'a> Generator<'a> {
    pub fn new(root: &'a Value, seed: u64) -> Self {
        let dice = (seed != 0).then(|| fastrand::Rng::with_seed(seed));
        Self { root, dice, steps: 0, depth: 0, entered: vec![root] }
    }

    pub fn arguments(mut self) -> Option<Value> {
        self.value(vec![self.root, &OBJECT], 0)
    }

    /// Values that differ in `variant` differ, where the schema allows that.
    fn value(&mut self, schemas: Vec<&'a Value>, variant: usize) -> Option<Value> {
        self.settle(schemas.into_iter().map(|schema| vec![vec![schema]]).collect(), Parts::default(), variant)
    }

    fn settle(&mut self, mut open: Vec<Choice<'a>>, parts: Parts<'a>, variant: usize) -> Option<Value> {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.depth > MOST_DEPTH {
            return None;
        }
        let Some(choice) = open.pop() else { return self.build(&parts, variant) };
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
            if !is_part && self.entered.iter().any(|it| std::ptr::eq(*it, target)) {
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
        self.dice.iter_mut().for_each(|dice| dice.shuffle(&mut options));
        options
    }

    fn build(&mut self, parts: &Parts<'a>, variant: usize) -> Option<Value> {
        let mut listed = parts.all("const").map(std::slice::from_ref).chain(parts.all("enum").map(items));
        if let Some(first) = listed.next() {
            let options = first.iter().filter(|it| listed.clone().all(|other| other.contains(it)));
            return self.pick(options.cloned().collect(), variant);
        }
        self.shuffled(parts.types()).into_iter().find_map(|name| match name {
            "object" => self.object(parts, variant),
            "array" => self.array(parts),
            "string" => self.pick(scalar::strings(parts, variant), 0),
            "boolean" => self.pick(vec![false.into(), true.into()], variant),
            "null" => Some(Value::Null),
            _ => self.pick(scalar::numbers(parts, name == "integer", variant), 0),
        })
    }

    fn pick(&mut self, mut options: Vec<Value>, variant: usize) -> Option<Value> {
        options.retain(scalar::is_harmless);
        let options = self.shuffled(options);
        options.get(variant.checked_rem(options.len())?).cloned()
    }

    fn object(&mut self, parts: &Parts<'a>, variant: usize) -> Option<Value> {
        let declared = parts.all("properties").filter_map(Value::as_object).flat_map(Map::keys);
        let mut spare = self.shuffled(declared.map(String::as_str).chain([WORD]).collect()).into_iter();
        let mut wanted: Vec<_> = parts.names("required").collect();
        wanted.reverse();
        // An optional member may be what satisfies a `not` or an `if`.
        let extra = self.dice.as_mut().is_some_and(|dice| dice.u8(..4) == 0);
        let mut object = Map::new();
        let least = parts.least("minProperties").max(if extra { wanted.len() + 1 } else { 0 });
        while let Some(name) = wanted.pop().or_else(|| spare.next().filter(|_| object.len() < least)) {
            if object.contains_key(name) {
                continue;
            }
            let schemas = parts.0.iter().filter_map(|part| {
                let other =
                    part.get("additionalProperties").filter(|_| part.get("patternProperties").is_none());
                part["properties"].get(name).or(other)
            });
            object.insert(name.into(), self.value(schemas.collect(), variant)?);
            let dependencies = parts.all("dependentRequired").chain(parts.all("dependencies"));
            wanted.extend(dependencies.flat_map(|it| items(&it[name])).filter_map(Value::as_str));
        }
        Some(object.into())
    }

    fn array(&mut self, parts: &Parts<'a>) -> Option<Value> {
        let contained = match parts.all("contains").next() {
            Some(_) => parts.least("minContains").max(1),
            None => 0,
        };
        let unique = parts.all("uniqueItems").any(|it| it == true);
        let item = |index: usize| {
            let schemas = parts.0.iter().filter_map(|part| match &part["items"] {
                Value::Array(tuple) => tuple.get(index).or(part.get("additionalItems")),
                _ => part["prefixItems"].get(index).or(part.get("items")),
            });
            let schemas = schemas.chain(parts.all("contains").filter(|_| index < contained));
            self.value(schemas.collect(), if unique { index } else { 0 })
        };
        (0..parts.least("minItems").max(contained)).map(item).collect()
    }
}
