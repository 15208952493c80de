//! `check --from`.

use std::fs;

use crate::{
    run::{QUICK, assay_in, command, finish, folder_with},
    web,
};

#[test]
fn one_dead_server_does_not_stop_the_others_and_all_make_one_matrix() {
    let list = r#"{"mcpServers": {
        "dead": {"command": "no-such-server"},
        "off": {"command": "no-such-server", "disabled": true},
        "local": {"type": "stdio", "command": BINARY, "args": ["serve"], "env": {"PORT": 1}}
    }}"#;
    let folder = folder_with(&[("claude_desktop_config.json", list)]);
    let check = |more: &[&str]| {
        assay_in(
            folder.path(),
            &[&["check"], &QUICK[..], &["--from", "claude_desktop_config.json"], more].concat(),
        )
    };
    check(&["--html", "all.html", "--json", "run.json"]).exits(3).says("dead   NO VERDICT\n  local  PASS\n");
    let page = fs::read_to_string(folder.path().join("all.html")).unwrap();
    assert!(page.contains("dead") && page.contains("local") && folder.path().join("run.local.json").exists());
    check(&["local"]).exits(0);
    check(&["locall"]).exits(2).says("did you mean `local`?");
}

#[test]
fn a_vs_code_list_has_comments_trailing_commas_and_inputs() {
    let (address, requests) = web::canned("401 Unauthorized".into(), "");
    let list = format!(
        "\u{feff}{{\r\n // mine\r\n \"servers\": {{ \"remote\": {{ \"url\": \"http://{address}/mcp\", /* key */ \
         \"headers\": {{\"X-Key\": \"${{input:my-key}}\",}}, }}, }},\r\n}}"
    );
    let folder = folder_with(&[
        (".vscode/mcp.json", &list),
        ("broken.json", "{\n\"servers\": {\n"),
        ("other.json", "{}"),
    ]);
    let mut check = command(&["check", "--from", ".vscode/mcp.json"]);
    finish(check.current_dir(&folder)).exits(2).says("line 3").says("MY_KEY");
    finish(check.env("MY_KEY", "open-sesame")).exits(3);
    assert!(requests.recv().unwrap().contains("x-key: open-sesame"));
    assay_in(folder.path(), &["check", "--from", "broken.json"]).exits(2).says("broken.json").says("line");
    assay_in(folder.path(), &["check", "--from", "other.json"]).exits(2).says("no server is listed");
}
