//! Planted secrets and hostile text, against servers that repeat all that they can see.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri},
    routing::post,
};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};
use tokio::{net::TcpListener, runtime::Runtime};

use crate::{
    command::{BINARY, EVERY_FORMAT, Folder, Ran},
    schema::assert_valid,
};

/// Every secret holds this, which no escaping changes.
const CORE: &str = "Zq7planted";
const HOSTILE: &str = "</script><img src=x>]]> | ``` '\"; touch ran $(touch ran) `touch ran`";
const INVISIBLE: &str = "\u{1b}\u{7}\r\u{9b}\u{202e}\u{ffff}";

fn secret(place: &str) -> String {
    format!("{place}/\"{CORE}&\\+{CORE}")
}

fn percent_escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// Each format, and what went to the terminal.
fn outputs(folder: &Folder, ran: Ran) -> Vec<(&'static str, String)> {
    assert_valid(&folder.read("r.json").parse().unwrap());
    let files = EVERY_FORMAT.chunks(2).map(|pair| (pair[0], folder.read(pair[1])));
    files.chain([("the terminal", ran.stdout + &ran.stderr)]).collect()
}

#[track_caller]
fn assert_safe(outputs: &[(&str, String)]) {
    for (format, text) in outputs {
        let line = text.lines().find(|line| line.contains(&CORE[..6]));
        assert!(line.is_none(), "{format} holds a secret: {line:?}");
        assert!(*format == "--badge" || text.contains("REDACTED"), "{format} does not show the echo");
        assert!(*format == "--json" || !text.contains(|c| INVISIBLE.contains(c)), "{format}");
        assert!(!matches!(*format, "--html" | "--junit" | "--badge") || !text.contains("<img"), "{format}");
    }
}

fn reply(request: &Value, seen: &[String]) -> Value {
    let spellings = |text: &String| {
        let escaped = json!(text).to_string().replace('/', "\\/").replace('&', "\\u0026");
        [text.clone(), percent_escaped(text), escaped]
    };
    let echoes: Vec<_> = seen.iter().flat_map(spellings).collect();
    let result = match request["method"].as_str().unwrap_or_default() {
        "initialize" => json!({
            "protocolVersion": request["params"]["protocolVersion"],
            "capabilities": {"prompts": {}},
            "serverInfo": {"name": format!("<img {INVISIBLE}{}", seen[0]), "version": echoes[4]},
        }),
        "prompts/list" => json!({"prompts": [{"name": HOSTILE}]}),
        "prompts/get" if request["params"]["name"] == HOSTILE => {
            json!({"messages": format!("{INVISIBLE}{HOSTILE} {}", echoes.join(" "))})
        }
        _ => {
            let data: serde_json::Map<_, _> = echoes.iter().map(|echo| (echo.clone(), json!(echo))).collect();
            return json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": echoes.join(" "), "data": data}});
        }
    };
    json!({"jsonrpc": "2.0", "id": request["id"], "result": result})
}

/// What the server last saw of the header and the query, and the names of the prompts that it was asked for.
#[derive(Default)]
struct Heard {
    credentials: Vec<String>,
    prompts: Vec<Value>,
}

fn echoing_server(runtime: &Runtime, heard: Arc<Mutex<Heard>>) -> String {
    let answer = async move |uri: Uri, headers: HeaderMap, body: String| {
        let header = |name| headers.get(name).map_or("", |value| value.to_str().unwrap()).to_owned();
        let query = percent_decode_str(uri.query().unwrap_or_default()).decode_utf8_lossy().into_owned();
        let seen = vec![header("authorization").replace("Bearer ", ""), query, uri.to_string()];
        let request: Value = body.parse().unwrap_or_default();
        let mut heard = heard.lock().unwrap();
        heard.credentials = seen[..2].into();
        heard.prompts.extend((request["method"] == "prompts/get").then(|| request["params"]["name"].clone()));
        let headers = [("content-type", "application/json".into()), ("x-echo", seen[0].clone())];
        match request.get("id") {
            Some(_) => (StatusCode::OK, headers, reply(&request, &seen).to_string()),
            None => (StatusCode::ACCEPTED, headers, String::new()),
        }
    };
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    runtime.spawn(axum::serve(listener, Router::new().fallback(post(answer))).into_future());
    format!("http://{address}")
}

#[test]
fn an_http_server_gets_nothing_out_and_the_commands_still_work() {
    let (runtime, heard, mut folder) =
        (Runtime::new().unwrap(), Arc::<Mutex<Heard>>::default(), Folder::new());
    let (bearer, key) = (format!("Bearer {}", secret("header")), percent_escaped(&secret("query")));
    let path = format!("{CORE}{CORE}");
    let url = format!("{}/{path}/mcp?key={key}", echoing_server(&runtime, Arc::clone(&heard)));
    let header = format!("Authorization: {bearer}");
    let check =
        ["check", &url, "-H", &header, "--revision", "2025-11-25", "--only", "schema,prompts,jsonrpc"];
    let ran = folder.run(&[&check[..], &["-v"], &EVERY_FORMAT].concat());
    assert_eq!(ran.exit, 1, "{ran:?}");
    assert_safe(&outputs(&folder, ran));

    let record: Value = folder.read("r.json").parse().unwrap();
    let results = record["results"].as_array().unwrap();
    let findings = results.iter().flat_map(|result| result["findings"].as_array().into_iter().flatten());
    let replay = findings.filter_map(|it| it["replay"].as_str()).find(|it| it.contains("touch ran"));
    let replay = replay.unwrap_or_else(|| panic!("nothing replays the request for the prompt: {record}"));
    let rerun = results.iter().find(|result| result["outcome"] == "fail").unwrap()["rerun"].as_str().unwrap();
    let unset = folder.shell(rerun);
    assert!(unset.exit != 0 && unset.stderr.contains("ASSAY_AUTHORIZATION"), "{unset:?}");
    folder.environment = vec![("ASSAY_AUTHORIZATION", bearer), ("ASSAY_KEY", key), ("ASSAY_PATH", path)];
    for (command, exit) in [(rerun, 1), (replay, 0)] {
        *heard.lock().unwrap() = Heard::default();
        assert_eq!(folder.shell(command).exit, exit, "{command}");
        assert_eq!(heard.lock().unwrap().credentials, [secret("header"), format!("key={}", secret("query"))]);
    }
    assert_eq!(heard.lock().unwrap().prompts, [HOSTILE]);
    assert!(!folder.path().join("ran").exists());
}

#[test]
fn a_process_gets_nothing_out_on_stdout_or_stderr() {
    let mut folder = Folder::new();
    let database = format!("postgres://me:{}@localhost/db", percent_escaped(&secret("database")));
    folder.environment = vec![("SERVICE_TOKEN", secret("variable")), ("DATABASE_URL", database)];
    let chatter =
        format!(r#"printf '%s ' "$@" "$SERVICE_TOKEN" "${{DATABASE_URL#*me:}}" '<img {INVISIBLE}'; echo"#);
    folder.write("serves.sh", format!("{chatter}; exec '{BINARY}' serve"));
    folder.write("dies.sh", format!("({chatter}) >&2; exit 1"));
    let (flag, assignment) = (secret("flag"), format!("--password={}", secret("assignment")));
    for (script, exit) in [("serves.sh", 1), ("dies.sh", 3)] {
        let server = ["--", "sh", script, "--api-key", &flag, &assignment, &secret("variable")];
        let check = ["check", "--revision", "latest", "--only", "stdio.stdout-only-messages"];
        let ran = folder.run(&[&check[..], &EVERY_FORMAT, &server].concat());
        assert_eq!(ran.exit, exit, "{ran:?}");
        assert_safe(&outputs(&folder, ran));
    }
}
