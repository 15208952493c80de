use super::*;

fn of_command(arguments: &[&str]) -> Redactor {
    let command = CommandLine::new("run", arguments);
    Redactor::new(None, None, Some(&command))
}

fn shown(words: &[String]) -> String {
    let word = |word: &String| map_word(word, str::to_owned, |name| format!("<{name}>"));
    words.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn secrets_leave_a_url_and_headers() {
    let url =
        Url::parse("https://me:hunter22@example.com/s/0123abcd0123abcd0123/mcp?k=abc%20defg&k=1#x").unwrap();
    let headers = [("authorization", "Basic dXNlcjpvcGVuc2VzYW1l"), ("cookie", "a=1; id=chocolate")];
    let headers =
        headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
    let redactor = Redactor::new(Some(&url), Some(&headers), None);
    assert_eq!(redactor.target(), "https://me:REDACTED@example.com/s/REDACTED/mcp?k=REDACTED&k=REDACTED");
    assert_eq!(redactor.path(&url), "/s/REDACTED/mcp?k=REDACTED&k=REDACTED");
    assert_eq!(
        shown(&redactor.target_arguments()),
        "--header authorization: <ASSAY_AUTHORIZATION> --header cookie: <ASSAY_COOKIE> \
         https://me:<ASSAY_PASSWORD>@example.com/s/<ASSAY_PATH>/mcp?k=<ASSAY_K_2>&k=<ASSAY_K>"
    );
    for echo in
        ["hunter22", "bWU6aHVudGVyMjI=", "abc defg", "dXNlcjpvcGVuc2VzYW1l", "opensesame", "chocolate"]
    {
        assert_eq!(redactor.scrub(&format!("1 ({echo})")), "1 (REDACTED)");
    }
}

#[test]
fn secrets_leave_a_command() {
    for (arguments, expected) in [
        (&["--api-key", "opensesame", "opensesame"][..], "--api-key <ASSAY_API_KEY> <ASSAY_API_KEY>"),
        (&["-e", "GH_TOKEN=opensesame"], "-e GH_TOKEN=<ASSAY_GH_TOKEN>"),
        (&["--db=pg://u:opensesame@h/d"], "--db=pg://u:<ASSAY_PASSWORD>@h/d"),
        (&["-H", "Authorization: Bearer opensesame"], "-H Authorization: <ASSAY_AUTHORIZATION>"),
        (&["-c", "KEY=opensesame node a.js --pass x"], "-c KEY=<ASSAY_KEY> node a.js --pass <ASSAY_PASS>"),
        (&[r#"{"a":{"apiKey":"opensesame"},"b":1}"#], r#"{"a":{"apiKey":"<ASSAY_APIKEY>"},"b":1}"#),
        (&[r#"{"apiKey":"open\u0073esame"}"#], "<ASSAY_APIKEY>"),
    ] {
        let redactor = of_command(arguments);
        assert_eq!(shown(&redactor.command[1..]), expected);
        assert_eq!(redactor.scrub("opensesame, openses… open"), "REDACTED, REDACTED… open");
    }
    assert_eq!(of_command(&["ghp_0123456789abcdefgh"]).target(), "run REDACTED");
}

#[test]
fn ordinary_arguments_stay() {
    let arguments = ["--no-auth", "server.js", "--port=3000", "tokens/a.py:main", "http://localhost/mcp"];
    assert_eq!(of_command(&arguments).command[1..], arguments);
}
