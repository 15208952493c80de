//! References within one schema, which its meta-schema does not follow.

use std::collections::{HashMap, HashSet};

use jsonschema::Draft;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::Flaw;

/// What a reference of the form `#/a/b` leads to, with its pointer.
pub fn local_target<'a>(resource: &'a Value, reference: &str) -> Option<(&'a Value, String)> {
    let fragment = reference.strip_prefix('#')?;
    // Some generators leave a `%` in a name unescaped.
    let pointers = [percent_decode_str(fragment).decode_utf8_lossy(), fragment.into()];
    pointers.into_iter().find_map(|pointer| Some((resource.pointer(&pointer)?, pointer.into_owned())))
}

/// The schema and all those in it, in any dialect, each with its pointer after `base`. A default or an example that looks
/// like a schema is not among them.
pub fn subschemas<'a>(root: &'a Value, base: &str) -> Vec<(String, &'a Value)> {
    let mut schemas = vec![(base.to_owned(), root)];
    let mut next = 0;
    while let Some((pointer, schema)) = schemas.get(next).cloned() {
        // This draft knows the older keywords too, and lacks only `prefixItems`.
        let inner = Draft::Draft201909.subresource_locations(schema).into_iter();
        let prefix = schema["prefixItems"].as_array().into_iter().flatten().enumerate();
        let inner = inner.chain(prefix.map(|(place, item)| (item, format!("/prefixItems/{place}"))));
        schemas.extend(inner.map(|(child, at)| (format!("{pointer}{at}"), child)));
        next += 1;
    }
    schemas
}

/// A schema with an identifier of its own, against which the references inside it resolve.
#[derive(Clone)]
struct Resource<'a> {
    schema: &'a Value,
    pointer: String,
}

/// The first local reference that leads to no schema.
pub(super) fn dangling(root: &Value, draft: Draft) -> Option<Flaw> {
    let mut anchors: HashMap<String, HashSet<&str>> = HashMap::new();
    let mut visited = HashSet::new();
    let mut open = vec![(root, String::new(), Resource { schema: root, pointer: String::new() })];
    while let Some((schema, pointer, mut resource)) = open.pop() {
        if !visited.insert(std::ptr::from_ref(schema)) {
            continue;
        }
        if draft.id_of(schema).is_some() {
            resource = Resource { schema, pointer: pointer.clone() };
        }
        let own_id = draft.id_of(resource.schema).unwrap_or_default().trim_end_matches('#');
        let reference = schema["$ref"].as_str().map(|it| it.strip_prefix(own_id).unwrap_or(it));
        if let Some(reference) = reference.filter(|it| it.starts_with('#')) {
            let target = local_target(resource.schema, reference);
            let declared = || draft.anchor_locations(resource.schema).into_iter().map(|it| it.0).collect();
            match target.filter(|(target, _)| target.is_object() || target.is_boolean()) {
                // It may lie under a keyword that the dialect does not know, such as `$defs` in draft-07.
                Some((target, at)) => open.push((target, resource.pointer.clone() + &at, resource.clone())),
                None if anchors
                    .entry(resource.pointer.clone())
                    .or_insert_with(declared)
                    .contains(&reference[1..]) => {}
                None => {
                    let problem = "it leads to no schema in this document".into();
                    return Some(Flaw { pointer: pointer + "/$ref", problem });
                }
            }
        }
        let children = draft.subresource_locations(schema).into_iter().rev();
        open.extend(children.map(|(child, at)| (child, pointer.clone() + &at, resource.clone())));
    }
    None
}
