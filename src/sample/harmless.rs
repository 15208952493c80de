//! What may be sent to a tool that we know nothing about.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use url::Url;

/// Of invented text. None means anything to a shell, a query language or a path.
pub(super) const CHARACTERS: &str =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 _éßİжλ日本שع\u{301}😀";

/// By `format`, the plainest first. Each name and address is one that is reserved for documentation.
pub(super) const FORMATTED: [(&[&str], &[&str]); 13] = [
    (
        &["uri", "url", "uri-reference", "iri", "iri-reference", "uri-template"],
        &["https://example.com/", "http://example.org", "https://www.example.net:8443/a%20b/%C3%A9?q=1#top"],
    ),
    (&["email", "idn-email"], &["example@example.com", "a@example.org", "First.Last+tag@mail.example.net"]),
    (&["hostname", "idn-hostname"], &["example.com", "a-1.b.example.org"]),
    (&["ipv4"], &["192.0.2.1", "198.51.100.0", "203.0.113.255"]),
    (&["ipv6"], &["2001:db8::1", "2001:0DB8:0000:0000:0000:0000:0000:FFFF"]),
    (
        &["uuid", "uuid4", "guid"],
        &["00000000-0000-4000-8000-000000000000", "FFFFFFFF-FFFF-4FFF-BFFF-FFFFFFFFFFFF"],
    ),
    (&["date"], &["2026-01-01", "2024-02-29", "1969-12-31", "9999-12-31"]),
    (&["date-time"], &["2026-01-01T00:00:00Z", "2024-02-29T23:59:59.999+14:00", "1969-12-31T12:00:00-08:00"]),
    (&["time"], &["00:00:00Z", "23:59:59.999+05:30"]),
    (&["duration"], &["PT1S", "PT0S", "P1DT2H3M"]),
    (&["byte", "base64"], &["ZXhhbXBsZQ==", "AA==", "+/+/"]),
    (&["json-pointer"], &["/example", "/example/0/a~1b"]),
    (&["relative-json-pointer"], &["0", "1/example"]),
];

/// Part of such text could name something real, as `example.co` does.
pub(super) fn is_formatted(text: &str) -> bool {
    FORMATTED.iter().any(|(_, texts)| texts.contains(&text))
}

/// Whether text that we made up could be taken for a host, an address, a path or an option.
pub(super) fn could_name_something(text: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\w\.\p{L}{2}|(\d+\.){3}\d|\.\.|::|(\w+:){7}|^[/~\\-]|^\w:[/\\]").expect("it is a regex")
    });
    NAME.is_match(text)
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
