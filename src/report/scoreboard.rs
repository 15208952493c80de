//! The findings on unmodified SDKs, which tell an author whether a fault may not be theirs.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Finding, Outcome, RuleResult};
use crate::spec::{Revision, Transport};

/// `interop/run scoreboard` writes the file. It is parsed at the first failure or warning.
static SCOREBOARD: LazyLock<Scoreboard> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../reports/scoreboard.json")).expect("a test parses the scoreboard")
});

#[derive(Deserialize)]
struct Scoreboard {
    servers: Vec<Server>,
    findings: Vec<Entry>,
}

#[derive(Deserialize)]
struct Server {
    id: String,
    /// With its version.
    name: String,
    /// Otherwise it is an application, whose findings may be its own.
    sdk: bool,
}

#[derive(Deserialize)]
struct Entry {
    server: String,
    rule: String,
    transport: Transport,
    revisions: Vec<Revision>,
    expected: String,
    found: String,
}

impl RuleResult {
    /// The SDKs that show every one of its findings, on the same revision and transport.
    pub(crate) fn sdks_alike(&self, transport: Transport) -> Vec<String> {
        match self.outcome {
            Outcome::Fail | Outcome::Warn => SCOREBOARD.sdks_alike(self, transport),
            _ => Vec::new(),
        }
    }
}

impl Scoreboard {
    fn sdks_alike(&self, result: &RuleResult, transport: Transport) -> Vec<String> {
        let shows = |server: &Server, finding: &Finding| {
            self.findings.iter().any(|entry| {
                (&entry.server, &entry.rule, entry.transport) == (&server.id, &result.rule, transport)
                    && entry.revisions.contains(&result.revision)
                    && entry.found == finding.found
                    && without_grounds(&entry.expected) == without_grounds(&finding.expected)
            })
        };
        let sdks = self.servers.iter().filter(|server| server.sdk && !result.findings.is_empty());
        let alike = sdks.filter(|server| result.findings.iter().all(|finding| shows(server, finding)));
        alike.map(|server| server.name.clone()).collect()
    }
}

/// The grounds name what is particular to a server, as in "error -32602, since city is required".
fn without_grounds(expected: &str) -> &str {
    expected.split_once(", since ").map_or(expected, |(demand, _)| demand)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::spec::Rule;

    fn alike(changes: Value, transport: Transport) -> Vec<String> {
        let entry = |server, found| {
            json!({"server": server, "rule": "a.b", "transport": "stdio", "revisions": ["2025-11-25"],
                "expected": "an error, since code is required", "found": found})
        };
        let server = |id, sdk| json!({"id": id, "name": format!("{id} 1.0"), "sdk": sdk});
        let board = json!({
            "servers": [server("one", true), server("both", true), server("application", false)],
            "findings": [entry("one", "x"), entry("both", "x"), entry("both", "y"), entry("application", "x")],
        });
        let mut result = json!({"rule": "a.b", "revision": "2025-11-25", "level": "MUST", "outcome": "fail",
            "findings": [finding("an error, since city is required", "x")]});
        json_patch::merge(&mut result, &changes);
        from_value::<Scoreboard>(board).unwrap().sdks_alike(&from_value(result).unwrap(), transport)
    }

    fn finding(expected: &str, found: &str) -> Value {
        json!({"expected": expected, "found": found, "exchange": []})
    }

    #[test]
    fn an_sdk_is_named_if_it_shows_every_finding() {
        assert_eq!(alike(json!({}), Transport::Stdio), ["one 1.0", "both 1.0"]);
        let two = json!({"findings": [finding("an error", "x"), finding("an error", "y")]});
        assert_eq!(alike(two, Transport::Stdio), ["both 1.0"]);
    }

    #[test]
    fn the_same_rule_is_not_enough() {
        assert!(alike(json!({}), Transport::Sse).is_empty());
        for changes in [
            json!({"rule": "a.c"}),
            json!({"revision": "2025-06-18"}),
            json!({"findings": [finding("an error", "z")]}),
            json!({"findings": [finding("a result", "x")]}),
            json!({"findings": []}),
        ] {
            assert!(alike(changes.clone(), Transport::Stdio).is_empty(), "{changes}");
        }
    }

    #[test]
    fn the_embedded_file_names_rules_where_they_bind() {
        assert!(!SCOREBOARD.findings.is_empty());
        for entry in &SCOREBOARD.findings {
            let rule = Rule::find(&entry.rule).unwrap();
            assert!(entry.revisions.iter().all(|it| rule.binds(*it, entry.transport)), "{}", entry.rule);
        }
    }
}
