//! Makes valid messages from a published schema, and remembers which part of it each value came from.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::official::{Case, Official, referent};

/// Members that are optional in schema.json although schema.ts needs them, or one in their place.
/// Always generated, so that a message starts out valid. Deleting them is a mutation like any other.
const NEEDED: [&str; 2] = ["requestId", "requestState"];

/// Deep enough for every definition; only the recursive `JSONValue` is cut short.
const MAX_DEPTH: usize = 14;

/// One value of a generated message.
pub struct Slot {
    pub pointer: String,
    /// The nearest definition and the path from it, such as `Resource/size`. `[]` is an item, `{}` a map's value.
    pub site: String,
    /// Every definition and member on the way from the root.
    pub trail: String,
    /// The definitions that the value is an instance of.
    pub definitions: Vec<String>,
    /// For an object that is not a map: the site that its members hang from, and those that it may have.
    pub record: Option<(String, Vec<String>)>,
}

pub struct Sample {
    pub message: Value,
    pub slots: Vec<Slot>,
}

pub fn sample(official: &Official, case: &Case, seed: u64) -> Sample {
    // Full messages reach every member; sparse ones show that the optional ones are optional.
    let fullness = [1.0, 1.0, 0.7, 0.3][seed as usize % 4];
    let mut generator = Generator { official, rng: Rng::with_seed(seed), fullness, slots: vec![] };
    let message = generator.value(vec![("message".into(), &case.schema)], String::new(), "");
    Sample { message, slots: generator.slots }
}

/// A schema and its site.
type Part<'a> = (String, &'a Value);

struct Generator<'a> {
    official: &'a Official,
    rng: Rng,
    fullness: f64,
    slots: Vec<Slot>,
}

impl<'a> Generator<'a> {
    /// Follows references, opens `allOf` and picks from `anyOf`.
    fn flatten(&mut self, (site, schema): Part<'a>, leaves: &mut Vec<Part<'a>>, names: &mut Vec<String>) {
        if let Some(name) = referent(schema) {
            names.push(name.into());
            self.flatten((name.into(), &self.official.definitions[name]), leaves, names);
        } else if let Some(parts) = schema["allOf"].as_array() {
            parts.iter().for_each(|part| self.flatten((site.clone(), part), leaves, names));
        } else if let Some(options) = schema["anyOf"].as_array() {
            let option = self.rng.choice(options).unwrap();
            self.flatten((site, option), leaves, names);
        } else {
            leaves.push((site, schema));
        }
    }

    /// A value that satisfies all the parts.
    fn value(&mut self, parts: Vec<Part<'a>>, pointer: String, trail: &str) -> Value {
        let site = parts[0].0.clone();
        let (mut leaves, mut definitions) = (vec![], vec![]);
        parts.into_iter().for_each(|part| self.flatten(part, &mut leaves, &mut definitions));
        let trail = format!("{trail} {site} {}", definitions.join(" "));
        let keyword = |name: &str| leaves.iter().find_map(|(_, schema)| schema.get(name));
        let deep = pointer.matches('/').count() >= MAX_DEPTH;

        let mut record = None;
        let value = if let Some(constant) = keyword("const") {
            constant.clone()
        } else if let Some(options) = keyword("enum") {
            self.pick(options).clone()
        } else {
            match keyword("type").and_then(|types| self.pick(types).as_str()) {
                Some("object" | "array") if deep => {
                    if keyword("items").is_some() {
                        json!([])
                    } else {
                        json!({})
                    }
                }
                Some("object") => {
                    match keyword("additionalProperties").filter(|schema| **schema != json!({})) {
                        Some(schema) => {
                            let part = (format!("{}/{{}}", leaves[0].0), schema);
                            let entries = self.several(&part, &pointer, &trail).into_iter().enumerate();
                            entries
                                .map(|(index, value)| (index.to_string(), value))
                                .collect::<Map<_, _>>()
                                .into()
                        }
                        None => {
                            let (members, declared) = self.record(&leaves, &pointer, &trail);
                            record = Some((leaves[0].0.clone(), declared));
                            members.into()
                        }
                    }
                }
                Some("array") => {
                    let part = (format!("{}/[]", leaves[0].0), keyword("items").unwrap());
                    self.several(&part, &pointer, &trail).into()
                }
                Some("string") => self.pick(&json!(["", "some text", "naïve ✓"])).clone(),
                Some("integer") => self.rng.u8(..).into(),
                Some("number") => (f64::from(self.rng.u8(..=4)) / 4.0).into(),
                Some("boolean") => self.rng.bool().into(),
                Some("null") => Value::Null,
                None => self.pick(&json!([null, 1.5, "any", [true], {"any": {}}])).clone(),
                Some(other) => panic!("unknown type {other}"),
            }
        };
        self.slots.push(Slot { pointer, site, trail, definitions, record });
        value
    }

    fn pick<'v>(&mut self, options: &'v Value) -> &'v Value {
        options.as_array().map_or(options, |options| self.rng.choice(options).unwrap())
    }

    fn several(&mut self, part: &Part<'a>, pointer: &str, trail: &str) -> Vec<Value> {
        let wanted = (0..2).filter(|_| self.rng.f64() < self.fullness).count();
        // Maps of arbitrary JSON would otherwise make up most of a message.
        let count = if part.0.starts_with("JSON") { wanted.min(1) } else { wanted };
        (0..count).map(|index| self.value(vec![part.clone()], format!("{pointer}/{index}"), trail)).collect()
    }

    fn record(
        &mut self,
        leaves: &[Part<'a>],
        pointer: &str,
        trail: &str,
    ) -> (Map<String, Value>, Vec<String>) {
        let mut declared: Vec<String> = vec![];
        let mut members = Map::new();
        for name in
            leaves.iter().filter_map(|(_, schema)| schema["properties"].as_object()).flat_map(Map::keys)
        {
            if declared.contains(name) {
                continue;
            }
            declared.push(name.clone());
            let mut required =
                leaves.iter().filter_map(|(_, schema)| schema["required"].as_array()).flatten();
            if required.any(|it| it == name)
                || NEEDED.contains(&name.as_str())
                || self.rng.f64() < self.fullness
            {
                let part = |(site, schema): &Part<'a>| {
                    Some((format!("{site}/{name}"), schema["properties"].get(name)?))
                };
                let pointer = format!("{pointer}/{}", name.replace('/', "~1"));
                members.insert(
                    name.clone(),
                    self.value(leaves.iter().filter_map(part).collect(), pointer, trail),
                );
            }
        }
        (members, declared)
    }
}
