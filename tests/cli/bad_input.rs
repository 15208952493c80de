//! What cannot be checked gets one message that names the cause, and never a list of violations.

use crate::{
    run::{BINARY, QUICK, assay, command, finish},
    web,
};

#[track_caller]
fn assert_no_verdict(arguments: &[&str], causes: &[&str]) {
    let ran = assay(&[&["check", "--json", "-"], arguments].concat()).exits(3);
    assert_eq!(
        (&ran.json()["verdict"], &ran.json()["results"]),
        (&"incomplete".into(), &serde_json::json!([]))
    );
    assert_eq!(ran.stderr.matches("NO VERDICT").count(), 1, "{}", ran.stderr);
    causes.iter().fold(ran, |ran, cause| ran.says(cause));
}

#[test]
fn a_missing_program() {
    assert_no_verdict(&["--", "no-such-mcp-server"], &["cannot start `no-such-mcp-server`"]);
}

#[cfg(unix)]
#[test]
fn a_server_that_exits_at_start_up() {
    let failing = ["--", "sh", "-c", "echo 'no module named mcp' >&2; exit 7"];
    assert_no_verdict(&failing, &["exit status: 7", "| no module named mcp"]);
    let url = format!("http://{}/mcp", web::vacant());
    assert_no_verdict(
        &[&[url.as_str()], &failing[..]].concat(),
        &["before it listened", "exit status: 7", "| no module named mcp"],
    );
}

#[cfg(unix)]
#[test]
fn a_slow_start_has_a_time_out_of_its_own() {
    let slow = ["--", "sh", "-c", "sleep 4; exec \"$0\" serve", BINARY];
    assay(&[&["check", "--timeout", "3", "--revision", "2025-11-25"], &QUICK[..], &slow].concat()).exits(0);
    assert_no_verdict(
        &[&["--startup-timeout", "0.2", "--timeout", "0.2"], &slow[..]].concat(),
        &["--startup-timeout"],
    );
}

#[test]
fn a_dead_port() {
    assert_no_verdict(&[&format!("http://{}/mcp", web::vacant())], &["cannot reach the server", "refused"]);
}

#[test]
fn a_web_page() {
    let (address, _) = web::canned("200 OK\r\ncontent-type: text/html".into(), "<html>Welcome</html>");
    assert_no_verdict(&[&format!("http://{address}/")], &["not an MCP endpoint", "web page"]);
}

#[test]
fn a_401_names_the_flag_and_the_header_is_sent_but_never_shown() {
    let (address, requests) = web::canned("401 Unauthorized\r\nwww-authenticate: Bearer".into(), "");
    let ran = assay(&[
        "check",
        &format!("http://{address}/mcp"),
        "--header",
        "X-Api-Key: open-sesame",
        "--json",
        "-",
    ]);
    let ran = ran.exits(3).says("401").says("--header");
    assert!(requests.recv().unwrap().contains("x-api-key: open-sesame"));
    assert!(!ran.stdout.contains("open-sesame") && !ran.stderr.contains("open-sesame"));
}

#[test]
fn a_redirect_to_another_origin_is_not_followed() {
    let (elsewhere, requests) = web::canned("200 OK".into(), "");
    let (address, _) = web::canned(format!("307 Temporary Redirect\r\nlocation: http://{elsewhere}/mcp"), "");
    assert_no_verdict(&[&format!("http://{address}/mcp")], &["redirects", &elsewhere.to_string()]);
    assert!(requests.try_recv().is_err());
}

#[test]
fn tls_works_with_a_trusted_certificate_only() {
    let (address, certificate) = web::reference_over_tls();
    let url = format!("https://{address}/mcp");
    assert_no_verdict(&[&url], &["TLS failed", "certificate"]);
    if cfg!(target_os = "linux") {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, certificate).unwrap();
        finish(command(&["check", &url]).args(QUICK).env("SSL_CERT_FILE", file.path())).exits(0);
    }
}

#[test]
fn a_port_that_is_taken_is_not_mistaken_for_the_launched_server() {
    let url = format!("http://{}/mcp", web::reference(Vec::new()));
    assert_no_verdict(&[&url, "--", BINARY, "serve"], &["already listens"]);
}

#[test]
fn a_selection_of_nothing() {
    assert_no_verdict(&["--only", "ping.answerd", "--", BINARY, "serve"], &["nothing was selected"]);
    assay(&["demo", "--only", "stdio.stdout-only-messages", "--revision", "latest"])
        .exits(3)
        .says("none of the selected rules");
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    assay(&["check"]).exits(2).says("name a server");
    assay(&["check", "python"]).exits(2).says("a command goes after `--`");
    assay(&["check", "--revision", "2025-01-01", "--", "x"]).exits(2).says("2025-03-26");
    assay(&["check", "http://127.0.0.1/", "--header", "no colon"]).exits(2).says("'Name: value'");
    assay(&["explain", "http.origin-rejectd"]).exits(2).says("did you mean `http.origin-rejected`?");
    assay(&["serve", "--fault", "logs-to-stdot"]).exits(2).says("did you mean `logs-to-stdout`?");
}
