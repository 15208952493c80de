//! The few resources, prompts and completions that stand for all, however long the lists are.

use std::collections::HashSet;

use iri_string::types::UriStr;
use serde_json::{Map, Value, json};
use wildmatch::WildMatch;

use crate::{
    client::{Listed, Walk},
    spec::ABSENT_NAME,
};

const SPREAD: usize = 5;
/// A fixture server lists its fixtures first, and we want them all.
const LEADING_FIXTURES: usize = 8;
const OTHER_KINDS: usize = 3;
const PROMPTS_TO_MISUSE: usize = 2;
/// Of prompts and of templates.
const TO_COMPLETE: usize = 3;
const ARGUMENTS_TO_COMPLETE: usize = 2;
const LARGEST_RESOURCE_BYTES: f64 = 1e6;
/// It names no host, so a server cannot be led to fetch it.
const FOREIGN_SCHEME: &str = "mcp-assay:";

/// The `samples` variable of scenarios.
pub(super) fn samples(walks: &[Walk], fixtures: bool) -> Value {
    let listed = |name: &str| -> Vec<&Value> {
        let walk = walks.iter().filter(|walk| walk.list.name == name);
        walk.flat_map(|walk| walk.items().filter(|item| item.key.is_string()).map(Listed::value)).collect()
    };
    let leading = if fixtures { LEADING_FIXTURES } else { 0 };
    let (prompts, templates) = (listed("prompts"), listed("templates"));
    let templates: Vec<_> = templates.iter().filter_map(|it| it["uriTemplate"].as_str()).collect();
    let uris = uris_to_read(listed("resources"), leading);

    let mut with_arguments: Vec<_> = prompts.iter().filter(|it| arguments(it).next().is_some()).collect();
    let of_prompts = spread(&with_arguments, 0, TO_COMPLETE).into_iter().flat_map(|prompt| {
        let names = arguments(prompt).map(|(name, _)| name);
        completions(json!({"type": "ref/prompt", "name": prompt["name"]}), names)
    });
    let with_variables: Vec<_> = templates.iter().filter(|it| variables(it).next().is_some()).collect();
    let of_templates = spread(&with_variables, 0, TO_COMPLETE)
        .into_iter()
        .flat_map(|uri| completions(json!({"type": "ref/resource", "uri": uri}), variables(uri)));
    let completions: Vec<_> = of_prompts.chain(of_templates).collect();

    with_arguments.sort_by_key(|prompt| required(prompt).next().is_none());
    let to_misuse = with_arguments.iter().take(PROMPTS_TO_MISUSE);
    json!({
        "resources": uris,
        "missingResource": missing_resource(&uris, &templates),
        "prompts": spread(&prompts, leading, SPREAD).into_iter().map(prompt).collect::<Vec<_>>(),
        "promptsWithArguments": to_misuse.map(|it| prompt(it)).collect::<Vec<_>>(),
        "completions": completions,
    })
}

/// Binary resources are often few among many, so media types that the spread missed are added.
fn uris_to_read(mut resources: Vec<&Value>, leading: usize) -> Vec<&str> {
    resources.retain(|resource| {
        resource["size"].as_f64().is_none_or(|size| size <= LARGEST_RESOURCE_BYTES)
            && !resource["uri"].as_str().is_some_and(is_web)
    });
    let sample = spread(&resources, leading, SPREAD);
    let kind = |resource: &&Value| resource["mimeType"].as_str()?.split('/').next().map(str::to_lowercase);
    let mut kinds: HashSet<_> = sample.iter().map(kind).collect();
    let others = resources.into_iter().filter(|resource| kinds.insert(kind(resource))).take(OTHER_KINDS);
    sample.into_iter().chain(others).filter_map(|resource| resource["uri"].as_str()).collect()
}

/// The `leading` items, and `count` of the others at even steps from the first to the last.
fn spread<T: Copy>(items: &[T], leading: usize, count: usize) -> Vec<T> {
    let (leading, rest) = items.split_at(leading.min(items.len()));
    let count = count.min(rest.len());
    let steps = (0..count).map(|step| rest[step * (rest.len() - 1) / (count - 1).max(1)]);
    leading.iter().copied().chain(steps).collect()
}

/// Clients fetch these themselves, and a server that was asked for one might contact that host.
fn is_web(uri: &str) -> bool {
    uri.split_once(':').is_some_and(|(scheme, _)| ["http", "https"].contains(&&*scheme.to_lowercase()))
}

/// Each name, and whether it is required.
fn arguments(prompt: &Value) -> impl Iterator<Item = (&str, bool)> {
    let listed = prompt["arguments"].as_array().into_iter().flatten();
    listed.filter_map(|argument| Some((argument["name"].as_str()?, argument["required"] == true)))
}

fn required(prompt: &Value) -> impl Iterator<Item = &str> {
    arguments(prompt).filter_map(|(name, required)| required.then_some(name))
}

fn prompt(definition: &Value) -> Value {
    // Arguments have no types, but "1" passes for text, a number or a boolean.
    let invent = |name: &str| match name.to_lowercase() {
        name if name.ends_with("uri") || name.ends_with("url") => format!("{FOREIGN_SCHEME}example"),
        _ => "1".into(),
    };
    let invented: Map<_, _> = required(definition).map(|name| (name.into(), invent(name).into())).collect();
    json!({
        "params": {"name": definition["name"], "arguments": invented},
        "takesArguments": arguments(definition).next().is_some(),
        "lastRequired": required(definition).last(),
    })
}

fn completions<'a>(reference: Value, names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Value> {
    names
        .take(ARGUMENTS_TO_COMPLETE)
        .map(move |name| json!({"ref": reference, "argument": {"name": name, "value": ""}}))
}

/// The names in an RFC 6570 template, without operators and modifiers.
fn variables(template: &str) -> impl Iterator<Item = &str> {
    let expressions = template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    expressions
        .flat_map(|expression| expression.trim_start_matches(['+', '#', '.', '/', ';', '?', '&']).split(','))
        .filter_map(|variable| variable.split([':', '*']).next().filter(|name| !name.is_empty()))
}

/// A URI that nothing listed accounts for: beside a listed one if the templates leave room, or else in a scheme of ours.
fn missing_resource(uris: &[&str], templates: &[&str]) -> Option<Value> {
    let beside = uris.iter().filter_map(|uri| sibling(uri)).map(|uri| (uri, true));
    let (uri, own_scheme) = beside
        .chain([(format!("{FOREIGN_SCHEME}/{ABSENT_NAME}"), false)])
        .find(|(uri, _)| !templates.iter().any(|template| may_expand_to(template, uri)))?;
    Some(json!({"uri": uri, "ownScheme": own_scheme}))
}

/// Keeps the authority, so that the server has no new host to look for.
fn sibling(uri: &str) -> Option<String> {
    let uri = UriStr::new(uri).ok()?;
    let authority = uri.authority_str().map(|authority| format!("//{authority}")).unwrap_or_default();
    let folder = uri.path_str().rsplit_once('/').map_or(uri.path_str(), |(folder, _)| folder);
    Some(format!("{}:{authority}{folder}/{ABSENT_NAME}", uri.scheme_str()))
}

/// Servers match templates more loosely than RFC 6570 expands them, so an expression may stand for any text.
fn may_expand_to(template: &str, uri: &str) -> bool {
    let literals: Vec<_> = template.split(['{', '}']).step_by(2).collect();
    WildMatch::new_case_insensitive(&literals.join("*")).matches(uri)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_reaches_both_ends_and_repeats_nothing() {
        let numbers: Vec<_> = (0..50_001).collect();
        assert_eq!(spread(&numbers, 0, 3), [0, 25_000, 50_000]);
        assert_eq!(spread(&numbers[..7], 2, 3), [0, 1, 2, 4, 6]);
        for length in 0..=5 {
            assert_eq!(spread(&numbers[..length], 2, 3), numbers[..length]);
        }
    }

    #[test]
    fn a_rare_media_type_is_read_unless_it_is_large_or_on_the_web() {
        let mut resources = vec![json!({"uri": "a:text", "mimeType": "text/plain"}); 101];
        resources[1] = json!({"uri": "a:large", "mimeType": "video/mp4", "size": 1e9});
        resources[2] = json!({"uri": "HTTPS://web.invalid/", "mimeType": "audio/wav"});
        resources[3] = json!({"uri": "a:image", "mimeType": "image/png"});
        assert_eq!(uris_to_read(resources.iter().collect(), 0)[SPREAD..], ["a:image"]);
    }

    #[test]
    fn variables_lose_their_operators_and_modifiers() {
        let names: Vec<_> = variables("x://{+path}{/parts*}{?q:3,a.b}{}{open").collect();
        assert_eq!(names, ["path", "parts", "q", "a.b"]);
    }

    #[test]
    fn the_missing_resource_keeps_its_host_and_fits_no_template() {
        let missing = |uris: &[&str], templates: &[&str]| {
            missing_resource(uris, templates).map(|it| it["uri"].as_str().unwrap().replace(ABSENT_NAME, "X"))
        };
        assert_eq!(missing(&["db://host/a/b?q#f"], &[]).unwrap(), "db://host/a/X");
        assert_eq!(missing(&["no scheme", "notes://index"], &[]).unwrap(), "notes://index/X");
        assert_eq!(missing(&["file:///a", "urn:b"], &["file:///{path}"]).unwrap(), "urn:b/X");
        assert_eq!(missing(&["file:///a"], &["file:///{path}"]).unwrap(), "mcp-assay:/X");
        assert_eq!(missing(&["file:///a"], &["{+uri}"]), None);
    }
}
