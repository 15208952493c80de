//! Baselines.

use std::{fs, path::Path};

use mcp_assay::reference::Fault;

use crate::{
    run::{BINARY, Ran, assay_in, folder_with},
    web,
};

const RULES: &str = "stdio.stdout-only-messages,jsonrpc.error-shape";
const NOISY: &str = "logs-to-stdout";
const MUTE: &str = "error-without-message";

fn gate(folder: &Path, flags: &[&str], faults: &[&str]) -> Ran {
    let server = ["--", BINARY, "serve", "--fault", "production"]
        .into_iter()
        .chain(faults.iter().flat_map(|it| ["--fault", it]));
    let selection = if flags.contains(&"--only") { &[][..] } else { &["--only", RULES] };
    assay_in(
        folder,
        &["check"].iter().chain(selection).chain(flags).copied().chain(server).collect::<Vec<_>>(),
    )
}

#[test]
fn the_life_of_a_gate() {
    let folder = folder_with(&[]);
    let (folder, file) = (folder.path(), folder.path().join("known.yaml"));
    let (held, written) = (["--baseline", "known.yaml"], ["--write-baseline", "known.yaml"]);
    gate(folder, &[], &[NOISY]).exits(1);
    gate(folder, &written, &[NOISY]).exits(0);
    let remarked = fs::read_to_string(&file).unwrap().replacen(
        "2024-11-05\n",
        "2024-11-05\n    reason: the logger  # upstream\n",
        1,
    );
    fs::write(&file, &remarked).unwrap();
    gate(folder, &held, &[NOISY])
        .exits(0)
        .says("KNOWN stdio.stdout-only-messages (2024-11-05 to 2026-07-28): the logger");

    gate(folder, &held, &[NOISY, MUTE])
        .exits(1)
        .says("FAIL jsonrpc.error-shape")
        .says("1 new MUST rule broken");
    gate(folder, &written, &[NOISY, MUTE]).exits(0);
    assert!(fs::read_to_string(&file).unwrap().contains("reason: the logger  # upstream"));

    let stale = gate(folder, &held, &[MUTE])
        .exits(1)
        .says("STALE stdio.stdout-only-messages is no longer broken in 2024-11-05");
    let update = stale
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("To update the baseline: mcp-assay "))
        .unwrap();
    assay_in(folder, &shlex::split(update).unwrap().iter().map(String::as_str).collect::<Vec<_>>()).exits(0);
    assert!(!fs::read_to_string(&file).unwrap().contains("stdio."));
}

#[test]
fn what_a_run_does_not_cover_is_neither_stale_nor_dropped() {
    let known = "revisions: [2024-11-05, 2025-11-25]\nknown:\n  - {rule: jsonrpc.method-not-found, revision: 2024-11-05}\n  \
                 - {rule: stdio.stdout-only-messages, revision: 2025-11-25}\n";
    let folder = folder_with(&[("known.yaml", known)]);
    for flag in ["--baseline", "--write-baseline"] {
        gate(
            folder.path(),
            &[flag, "known.yaml", "--only", "jsonrpc.method-not-found", "--revision", "2025-11-25"],
            &[],
        )
        .exits(0);
    }
    assert!(fs::read_to_string(folder.path().join("known.yaml")).unwrap().ends_with(known));
}

#[test]
fn a_server_that_drops_a_revision_fails() {
    let folder = folder_with(&[("known.yaml", "\u{feff}revisions: ['2026-07-28']\r\n")]);
    let flags = ["--baseline", "known.yaml", "--only", "jsonrpc.method-not-found"];
    gate(folder.path(), &flags, &[]).exits(0);
    gate(folder.path(), &flags, &["handshake-only"]).exits(1).says("the server no longer speaks 2026-07-28");
}

#[test]
fn a_run_without_a_verdict_never_overwrites_a_baseline() {
    let folder = folder_with(&[("known.yaml", "# mine\n")]);
    assay_in(folder.path(), &["check", "--write-baseline", "known.yaml", "--", "no-such-server"])
        .exits(3)
        .says("was not written");
    assert_eq!(fs::read_to_string(folder.path().join("known.yaml")).unwrap(), "# mine\n");
}

#[test]
fn the_same_failure_on_another_tool_is_new() {
    let folder = folder_with(&[]);
    let check = |tools: &str, flag| {
        let steps = format!(
            "[{{on: send, at: result/tools/*, where: {{name: {{$in: [{tools}]}}}}, set: {{description: 7}}}}]"
        );
        let fault = Fault::from_yaml(&format!("{{name: n, about: a, steps: {steps}}}")).unwrap();
        let url = format!("http://{}/mcp", web::reference(vec![fault]));
        assay_in(
            folder.path(),
            &[
                "check",
                &url,
                "--revision",
                "2025-06-18",
                "--only",
                "schema.messages-match",
                flag,
                "known.yaml",
            ],
        )
    };
    check("test_simple_text", "--write-baseline").exits(0);
    let changed = check("test_image_content", "--baseline").exits(1).says("FAIL schema.messages-match");
    changed.says("no longer broken in 2025-06-18 for test_simple_text");
}
