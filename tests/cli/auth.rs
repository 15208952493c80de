//! Getting into a protected server, and keeping the means out of every output.

use std::fs;

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE},
};
use mcp_assay::reference::Fault;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::{
    run::{BINARY, QUICK, assay, command, finish, folder_with},
    web,
};

const CLIENT: [&str; 4] = ["--client-id", "reference-client", "--client-secret-env", "GIVEN"];
const CLIENT_SECRET: &str = "reference-secret";

fn serving(fault: &str) -> String {
    format!("http://{}/mcp", web::reference(vec![Fault::named(fault).unwrap()]))
}

/// The protected mode with these steps.
fn guarded(steps: Value) -> String {
    let fault = json!({"name": "odd", "about": "Odd.", "with": ["protected"], "steps": steps});
    format!("http://{}/mcp", web::reference(vec![Fault::from_yaml(&fault.to_string()).unwrap()]))
}

fn result<'a>(report: &'a Value, rule: &str) -> &'a Value {
    report["results"].as_array().unwrap().iter().find(|result| result["rule"] == rule).unwrap()
}

#[test]
fn without_credentials_the_guard_is_judged_and_the_rest_has_no_verdict() {
    for url in [serving("protected"), serving("protected").replace("/mcp", "/sse")] {
        let report = assay(&["check", &url, "--json", "-"]).exits(3).says("--token-env").json();
        for rule in ["auth.missing-token-401", "auth.invalid-token-401", "auth.metadata-resource-matches"] {
            assert_eq!(result(&report, rule)["outcome"], "pass", "{rule}");
        }
        assert_eq!(result(&report, "auth.audience-checked")["unlock"], "use --test-issuer");
        assert_eq!(report["revisions"][0]["accepted"], false);
    }
    assay(&["check", &serving("any-token-will-do")]).exits(1).says("FAIL auth.invalid-token-401");
    assay(&["check", &serving("oauth-of-2025-03-26")]).exits(3).says("2025-03-26  NO VERDICT");
    assay(&["check", &serving("pkce-not-advertised")])
        .exits(3)
        .says("About the authorization server\n\nWARN auth.as-pkce");
}

#[test]
fn a_scheme_of_its_own_is_no_failure_unless_oauth_is_meant() {
    let url = serving("api-key");
    let report = assay(&["check", &url, "--json", "-"]).exits(3).json();
    assert_eq!(result(&report, "auth.metadata-discoverable")["outcome"], "not-applicable");
    assay(&["check", &url, "--oauth"]).exits(1).says("FAIL auth.metadata-discoverable");
}

#[test]
fn a_partly_open_server_is_checked_as_far_as_it_is_open() {
    let url = serving("protects-tool-calls-only");
    let ran = assay(&["check", &url, "--revision", "2025-11-25,latest", "--strict", "--json", "-"]);
    let report = ran.exits(0).says("Some requests need credentials").json();
    assert_eq!(result(&report, "auth.invalid-token-401")["outcome"], "pass");
}

#[test]
fn another_origin_is_contacted_only_if_allowed_and_never_with_credentials() {
    let (elsewhere, requests) = web::canned("404 Not Found".into(), "");
    let pointing = json!(["http://[^/]*", format!("http://user:word@{elsewhere}")]);
    let url = guarded(json!([{"on": "respond", "replace": {"/headers/www-authenticate": pointing}}]));
    let check =
        ["check", &url, "--header", "Authorization: Bearer stale-token", "--header", "X-Key: open-sesame"];
    assay(&check).exits(3).says(&format!("--allow-host {elsewhere}"));
    assert!(requests.try_recv().is_err());
    assay(&[&check[..], &["--allow-host", &elsewhere.to_string()]].concat())
        .exits(1)
        .says("auth.metadata-response");
    let request = requests.try_recv().unwrap().to_lowercase();
    assert!(!request.contains("authorization") && !request.contains("open-sesame"), "{request}");
}

#[test]
fn no_token_is_fetched_on_the_word_of_doubtful_metadata() {
    for (member, value, said) in [
        ("resource", "https://other.example/mcp", "--resource"),
        ("issuer", "https://other.example", "calls itself"),
        ("token_endpoint", "https://other.example/token", "--allow-host other.example"),
    ] {
        let url = guarded(json!([{"on": "send", "at": member, "set": {".": value}}]));
        finish(command(&[&["check", &url][..], &CLIENT].concat()).env("GIVEN", CLIENT_SECRET))
            .exits(3)
            .says(said);
    }
}

#[test]
fn mistakes_in_the_flags_are_named_without_the_secret() {
    let url = "http://127.0.0.1:1/mcp";
    assay(&["check", url, "--token-env", "NOT_SET"]).exits(2).says("NOT_SET is not set");
    let ran = assay(&["check", url, "--token-env", "open-sesame"]).exits(2).says("its name");
    assert!(!ran.stderr.contains("open-sesame"));
    assay(&["check", url, "--login", "--test-issuer"]).exits(2).says("give one of");
    let folder =
        folder_with(&[("mcp-assay.yaml", &format!("targets: {{a: {{url: '{url}'}}, b: {{url: '{url}'}}}}"))]);
    finish(command(&["check", "--token-env", "GIVEN"]).env("GIVEN", "x").current_dir(&folder))
        .exits(2)
        .says("for one server");
}

#[test]
fn a_launched_server_learns_of_the_test_issuer_from_its_environment() {
    let address = web::vacant().to_string();
    let (url, only) =
        (format!("http://{address}/mcp"), ["--only", "tools.access-control", "--revision", "latest"]);
    let server =
        ["--test-issuer", "--", BINARY, "serve", "--http", &address, "--fault", "private-tool-for-all"];
    assay(&[&["check", &url][..], &only, &server].concat())
        .exits(1)
        .says("FAIL tools.access-control")
        .says("--test-issuer");
}

/// The opening takes longer than a token lives, so what follows it needs a new one.
fn outlasting_its_tokens() -> String {
    let fault = "{name: slow, about: Slow., server: {protected: {token_seconds: 4}}, steps: [
        {on: respond, when: {status: 200, request: {method: initialize}}, delay: 4200}]}";
    format!("http://{}/mcp", web::reference(vec![Fault::from_yaml(fault).unwrap()]))
}

#[test]
fn the_client_credentials_grant_is_repeated_before_the_token_expires() {
    let url = outlasting_its_tokens();
    let mut check = command(&[&["check", &url, "--revision", "2025-11-25"][..], &QUICK, &CLIENT].concat());
    finish(check.env("GIVEN", "wrong-secret")).exits(3).says("invalid_client");
    finish(check.env("GIVEN", CLIENT_SECRET)).exits(0);
}

#[test]
fn login_registers_a_client_and_refreshes_its_token() {
    let url = outlasting_its_tokens();
    let mut check = command(&[&["check", &url, "--revision", "2025-11-25", "--login"][..], &QUICK].concat());
    finish(check.env("BROWSER", "curl -sL --noproxy '*'")).exits(0).says("To sign in, open");
}

#[test]
fn login_refuses_the_answer_of_another_issuer() {
    let url =
        guarded(json!([{"on": "respond", "replace": {"/headers/location": ["iss=[^&]*", "iss=other"]}}]));
    finish(command(&["check", &url, "--login"]).env("BROWSER", "curl -sL --noproxy '*'"))
        .exits(3)
        .says("as iss");
}

#[test]
fn planted_secrets_reach_no_output() {
    const PLANTED: &str = "plAnted+s3cret/4f9a~7c21>?b8e0==";
    let spellings = |secret: &str| {
        let framed = ["", "a", "ab"].map(|before| format!("{before}{secret}!"));
        let encoded =
            framed.iter().flat_map(|text| [BASE64_STANDARD.encode(text), BASE64_URL_SAFE.encode(text)]);
        let plain: Vec<_> = encoded.chain([secret.to_owned()]).collect();
        let escaped = plain.iter().map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
        escaped.chain(plain.clone()).collect::<Vec<_>>()
    };
    let header = format!("Authorization: Bearer {PLANTED}");
    let ways: [(&[&str], &str); 4] = [
        (&["--header", &header], PLANTED),
        (&["--token-env", "GIVEN"], PLANTED),
        (&["--token-file", "token.txt"], PLANTED),
        (&CLIENT, CLIENT_SECRET),
    ];
    for (flags, secret) in ways {
        // Each echo is the name of a tool with a broken schema, so it reaches subjects, excerpts and the baseline.
        let echoes = [spellings(secret), vec!["echo:${http.headers.authorization}".into()]].concat();
        let tools: Vec<_> =
            echoes.iter().map(|name| json!({"name": name, "inputSchema": {"type": name}})).collect();
        let good = json!({"signed": true, "trusted": true, "addressed": true, "current": true, "scopes": ["mcp:use"]});
        let url = guarded(json!([
            {"on": "receive", "when": {"http": {"headers": {"authorization": {"$contains": PLANTED}}}}, "set": {"/http/token": good}},
            {"on": "receive", "where": {"method": "tools/list"}, "answer": {"result": {"tools": tools}}},
            {"on": "respond", "set": {"/headers/x-echo": echoes.join(" ")}},
            {"on": "send", "where": {"result": {"serverInfo": {}}}, "set": {"result/serverInfo/name": echoes[0]}},
        ]));
        let folder = folder_with(&[("token.txt", &format!("\u{feff}{PLANTED}\r\n"))]);
        let outputs = ["json", "html", "junit", "markdown", "write-baseline"];
        let mut check = command(
            &[&["check", &url, "--revision", "2025-11-25", "--only", "tools,auth", "-v"], flags].concat(),
        );
        check.args(outputs.iter().flat_map(|name| [format!("--{name}"), name.to_string()]));
        let ran =
            finish(check.env("GIVEN", secret).current_dir(&folder)).exits(0).says("REDACTED").says("rerun");
        let files = outputs.map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert!(files[0].contains("echo:") && files[0].contains("\"replay\""), "{}", files[0]);
        for text in files.iter().chain([&ran.stdout, &ran.stderr]) {
            // The middle, since the ends of base64 text depend on what stands around the secret.
            for part in spellings(secret).iter().map(|echo| &echo[echo.len() / 2 - 5..echo.len() / 2 + 5]) {
                assert!(!text.contains(part), "{part} with {flags:?} in:\n{text}");
            }
            let mut repeated =
                text.split("echo:").skip(1).map(|rest| rest.trim_start_matches("Bearer").trim_start());
            assert!(
                repeated.all(|rest| rest.starts_with("REDACTED") || rest.chars().take(16).any(|c| c == '…')),
                "{text}"
            );
        }
    }
}

#[test]
fn minted_tokens_reach_no_output() {
    let faults = ["--fault", "token-in-logs", "--fault", "token-in-query", "--fault", "audience-ignored"];
    let ran =
        assay(&[&["demo", "--test-issuer", "--revision", "2025-11-25", "--json", "-"][..], &faults].concat());
    let ran = ran.exits(1).says("logging.no-sensitive-data").says("access_token=REDACTED");
    // How every token of the issuer begins.
    assert!(!ran.stdout.contains("eyJhbGci") && !ran.stderr.contains("eyJhbGci"), "{}", ran.stdout);
}
