//! Strings and numbers within their bounds, the plainest first.

use serde_json::{Value, json};
use url::Url;

use super::{WORD, generate::Parts};

const MOST_CHARACTERS: usize = 4096;

/// By `format`. Each name and address is one that is reserved for documentation.
const FORMATTED: [(&[&str], &str); 13] = [
    (&["uri", "url", "uri-reference", "iri", "iri-reference", "uri-template"], "https://example.com/"),
    (&["email", "idn-email"], "example@example.com"),
    (&["hostname", "idn-hostname"], "example.com"),
    (&["ipv4"], "192.0.2.1"),
    (&["ipv6"], "2001:db8::1"),
    (&["uuid", "uuid4", "guid"], "00000000-0000-4000-8000-000000000000"),
    (&["date"], "2026-01-01"),
    (&["date-time"], "2026-01-01T00:00:00Z"),
    (&["time"], "00:00:00Z"),
    (&["duration"], "PT1S"),
    (&["byte", "base64"], "ZXhhbXBsZQ=="),
    (&["json-pointer"], "/example"),
    (&["relative-json-pointer"], "0"),
];

pub(super) fn strings(parts: &Parts, variant: usize) -> Vec<Value> {
    let least = parts.least("minLength");
    let most =
        parts.all("maxLength").filter_map(Value::as_f64).fold(MOST_CHARACTERS as f64, f64::min) as usize;
    if least > most {
        return Vec::new();
    }
    let patterns: Vec<_> = parts.all("pattern").filter_map(Value::as_str).collect();
    let matchers: Vec<_> =
        patterns.iter().filter_map(|it| jsonschema::validator_for(&json!({"pattern": it})).ok()).collect();
    let fits = |text: &String| {
        (least..=most).contains(&text.chars().count()) && matchers.iter().all(|it| it.is_valid(&json!(text)))
    };
    let formats: Vec<_> = parts.all("format").chain(parts.all("contentEncoding")).collect();
    let declared =
        FORMATTED.iter().filter(|(names, _)| names.iter().any(|name| formats.contains(&&json!(name))));
    let prefix = if variant == 0 { String::new() } else { variant.to_string() };
    let length = (prefix.len() + WORD.len()).clamp(least, most);
    let word = prefix.chars().chain(WORD.chars().cycle()).take(length).collect();
    // A format that is not declared may still be what a pattern describes.
    let others = FORMATTED.iter().filter(|_| !patterns.is_empty()).map(|(_, text)| (*text).to_owned());
    let derived = patterns.iter().filter_map(|it| jsonschema_regex::pattern_example(it)).map(|text| {
        let padding = std::iter::repeat_n(text.chars().last().unwrap_or('a'), least);
        text.chars().chain(padding.skip(text.chars().count())).collect()
    });
    let all = declared.map(|(_, text)| (*text).to_owned()).chain([word]).chain(others).chain(derived);
    all.filter(fits).take(if formats.is_empty() { 2 } else { 1 }).map(Value::from).collect()
}

/// One is tried before zero, which often means "no limit".
pub(super) fn numbers(parts: &Parts, whole: bool, variant: usize) -> Vec<Value> {
    let bounds = |keyword| parts.all(keyword).filter_map(Value::as_f64);
    let low = bounds("minimum").chain(bounds("exclusiveMinimum")).reduce(f64::max);
    let high = bounds("maximum").chain(bounds("exclusiveMaximum")).reduce(f64::min);
    let unit = bounds("multipleOf").reduce(f64::max).filter(|it| !whole || it.fract() == 0.0);
    let step = unit.unwrap_or(1.0);
    let offset = step * variant as f64;
    let near = [
        Some(1.0 + offset),
        low.map(|low| low + offset),
        low.map(|low| low + step + offset),
        high.map(|high| high - offset),
        high.map(|high| high - step - offset),
        low.zip(high).map(|(low, high)| low.midpoint(high)),
        Some(0.0),
    ];
    let on_grid = |number: f64| if whole || unit.is_some() { (number / step).ceil() * step } else { number };
    let within = |number: &f64| {
        low.is_none_or(|low| low <= *number)
            && high.is_none_or(|high| *number <= high)
            && !bounds("exclusiveMinimum").chain(bounds("exclusiveMaximum")).any(|bound| bound == *number)
    };
    let json =
        |number: f64| if number as i64 as f64 == number { json!(number as i64) } else { json!(number) };
    near.into_iter().flatten().map(on_grid).filter(within).map(json).collect()
}

/// Whether it holds no URL, or only those of hosts that are reserved for documentation. A schema can dictate others
/// through `const`, `enum` or `pattern`.
pub(super) fn is_harmless(value: &Value) -> bool {
    let reserved = |host: &str| {
        let domains = ["example", "example.com", "example.net", "example.org"];
        domains
            .iter()
            .any(|it| host.strip_suffix(it).is_some_and(|rest| rest.is_empty() || rest.ends_with('.')))
    };
    match value {
        Value::String(text) if text.contains("://") => {
            text.matches("://").count() == 1
                && Url::parse(text).is_ok_and(|url| url.host_str().is_some_and(reserved))
        }
        Value::Array(items) => items.iter().all(is_harmless),
        Value::Object(members) => members.values().all(is_harmless),
        _ => true,
    }
}
