//! Bounding the work of a validation before it starts, since the validator cannot be stopped once it has.

use std::collections::HashMap;

use serde_json::Value;

use super::local_target;

/// Schemas within schemas, through references too. The validator needs stack for each.
const MOST_DEPTH: usize = 400;
/// A match against a pattern counts as this many steps, since it may backtrack.
const PATTERN_STEPS: usize = 100;
const REFERENCE_STEPS: usize = 10;

/// Whether applying the schema takes at most that many steps, were every alternative tried. A cycle of references
/// that consumes nothing of the value never does.
pub(super) fn fits(schema: &Value, value: &Value, steps: usize) -> bool {
    let mut walk = Walk { resources: vec![schema], named: HashMap::new(), left: steps };
    walk.index(schema);
    walk.apply(schema, value, 0).is_some()
}

struct Walk<'a> {
    /// The schemas against which a pointer may be meant.
    resources: Vec<&'a Value>,
    /// By anchor, or by the last part of their identifier.
    named: HashMap<&'a str, Vec<&'a Value>>,
    left: usize,
}

fn children(value: &Value) -> impl Iterator<Item = &Value> {
    let members = value.as_object().into_iter().flat_map(|object| object.values());
    value.as_array().into_iter().flatten().chain(members)
}

fn last_part(uri: &str) -> &str {
    uri.trim_end_matches('#').rsplit(['/', '#']).next().unwrap_or(uri)
}

impl<'a> Walk<'a> {
    fn index(&mut self, schema: &'a Value) {
        for keyword in ["$id", "id", "$anchor", "$dynamicAnchor"] {
            if let Some(name) = schema[keyword].as_str() {
                self.named.entry(last_part(name)).or_default().push(schema);
                let is_root = std::ptr::eq(schema, self.resources[0]);
                self.resources.extend((keyword.ends_with("id") && !is_root).then_some(schema));
            }
        }
        children(schema).for_each(|child| self.index(child));
    }

    /// All that the reference could mean, so that the scopes of identifiers need not be followed.
    fn targets(&self, reference: &str) -> Vec<&'a Value> {
        match reference.find('#').map(|start| &reference[start..]) {
            Some(fragment) if reference == "#" || fragment.starts_with("#/") => {
                self.resources.iter().filter_map(|it| Some(local_target(it, fragment)?.0)).collect()
            }
            _ => self.named.get(last_part(reference)).cloned().unwrap_or_default(),
        }
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.left = self.left.checked_sub(steps)?;
        Some(())
    }

    fn apply(&mut self, schema: &'a Value, value: &Value, depth: usize) -> Option<()> {
        self.spend(1).filter(|()| depth < MOST_DEPTH)?;
        for (keyword, argument) in schema.as_object().into_iter().flatten() {
            let one_or_list = || argument.as_array().map_or(std::slice::from_ref(argument), |all| all).iter();
            let mut each = |schemas: &mut dyn Iterator<Item = &'a Value>, values: &[&Value]| {
                let mut pairs = schemas.flat_map(|schema| values.iter().map(move |value| (schema, value)));
                pairs.try_for_each(|(schema, value)| self.apply(schema, value, depth + 1))
            };
            let inside = || children(value).collect::<Vec<_>>();
            match keyword.as_str() {
                "$ref" | "$dynamicRef" | "$recursiveRef" => {
                    self.spend(REFERENCE_STEPS * self.resources.len())?;
                    let targets = self.targets(argument.as_str().unwrap_or_default());
                    targets.into_iter().try_for_each(|target| self.apply(target, value, depth + 1))
                }
                "allOf" | "anyOf" | "oneOf" | "not" | "if" | "then" | "else" => {
                    each(&mut one_or_list(), &[value])
                }
                "dependentSchemas" | "dependencies" => each(&mut children(argument), &[value]),
                "properties" => argument.as_object().into_iter().flatten().try_for_each(|(name, schema)| {
                    value.get(name).map_or(Some(()), |member| self.apply(schema, member, depth + 1))
                }),
                "patternProperties" => {
                    each(&mut children(argument), &inside())?;
                    self.spend(PATTERN_STEPS * children(argument).count() * inside().len())
                }
                "items"
                | "prefixItems"
                | "additionalItems"
                | "contains"
                | "unevaluatedItems"
                | "additionalProperties"
                | "unevaluatedProperties" => each(&mut one_or_list(), &inside()),
                "propertyNames" => each(&mut one_or_list(), &vec![&Value::Null; inside().len()]),
                "pattern" => self.spend(PATTERN_STEPS),
                _ => Some(()),
            }?;
        }
        Some(())
    }
}
