//! A curl command or a shell pipe that sends the one request behind a finding, with no need of mcp-assay.

use std::sync::Arc;

use http::Method;

use super::{
    Redactor,
    shell::{quote, shell_words},
    text::is_invisible,
};
use crate::{
    spec::{ABSENT_NAME, message},
    transport::{Direction, Frame, FrameKind, header_text},
};

const SESSION: &str = "mcp-session-id";
const OPENING: &str = "opening";
const REQUEST_BYTES: usize = 2000;
/// A request that holds one of these refers to an earlier answer, which a new run would not repeat.
const HANDLES: [&str; 3] = ["requestState", "taskId", "requestId"];
/// How the methods end that leave a server as it was.
const READING: [&str; 7] =
    ["/initialized", "/list", "/read", "prompts/get", "/complete", "/discover", "ping"];

/// `None` unless the last frame of `evidence` follows from one request of the transcript, and the handshake.
pub(super) fn replay(
    evidence: &[Arc<Frame>],
    transcript: &[Arc<Frame>],
    redactor: &Redactor,
) -> Option<String> {
    let mut sent = evidence.iter().filter(|frame| frame.label.is_some());
    let (request, None) = (sent.next()?, sent.next()) else { return None };
    let shown_by = evidence.last()?;
    let scenario = &request.label.as_ref()?.scenario;
    let sent_until = |end: usize| transcript.iter().take(end).filter(|frame| frame.label.is_some());
    let sets_scene = |frame: &&Arc<Frame>| {
        let repeats = method(frame) == method(request) && !matches!(method(frame), "" | "initialize");
        let alike = frame.index == request.index || repeats;
        &**scenario != OPENING && is_from(frame, scenario) && !alike && !changes_nothing(frame)
    };
    let params = request.values.first().map(|message| &message["params"]).unwrap_or_default();
    if sent_until(shown_by.index).any(|frame| sets_scene(&frame))
        || HANDLES.iter().any(|handle| params.get(handle).is_some())
        || request.headers().is_some_and(|headers| headers.contains_key("last-event-id"))
    {
        return None;
    }
    let opens = |frame: &&Arc<Frame>| is_handshake(frame) && is_from(frame, OPENING);
    let handshake: Vec<&Frame> = sent_until(request.index).filter(opens).map(Arc::as_ref).collect();
    if request.headers().is_some() {
        return curls(&handshake, request, transcript, redactor);
    }
    let first_word = transcript.iter().find(|frame| frame.direction == Direction::Received)?;
    let seconds = (first_word.at + shown_by.at.saturating_sub(request.at)).as_secs() + 2;
    let lines =
        handshake.into_iter().chain([&**request]).map(|frame| Some(quote(literal(&frame.raw, redactor)?)));
    let lines = lines.collect::<Option<Vec<_>>>()?.join(" \\\n    ");
    // Without the pause the server would see its input end, and might not answer.
    Some(format!(
        "{{ printf '%s\\n' \\\n    {lines}\n  sleep {seconds}\n}} | {}",
        shell_words(redactor.command_words())
    ))
}

fn method(frame: &Frame) -> &str {
    frame.values.first().and_then(message::method).unwrap_or_default()
}

fn is_from(frame: &Frame, scenario: &str) -> bool {
    frame.label.as_ref().is_some_and(|label| &*label.scenario == scenario)
}

fn changes_nothing(frame: &Frame) -> bool {
    READING.iter().any(|ending| method(frame).ends_with(ending))
        || method(frame).contains(ABSENT_NAME)
        || matches!(frame.kind, FrameKind::Request { verb: Method::GET, .. })
}

fn is_handshake(frame: &Frame) -> bool {
    matches!(method(frame), "initialize" | "notifications/initialized")
}

/// The bytes as text, if they can be shown and pasted as they are.
fn literal<'a>(bytes: &'a [u8], redactor: &Redactor) -> Option<&'a str> {
    let text = str::from_utf8(bytes).ok()?;
    (text.len() <= REQUEST_BYTES && !text.contains(is_invisible) && redactor.scrub(text) == text)
        .then_some(text)
}

fn curls(
    handshake: &[&Frame],
    request: &Frame,
    transcript: &[Arc<Frame>],
    redactor: &Redactor,
) -> Option<String> {
    let session_of = |frame: &Frame| header_text(frame.headers()?, SESSION);
    let issuer = session_of(request).and_then(|session| {
        transcript
            .iter()
            .find(|frame| frame.status().is_some() && session_of(frame).as_ref() == Some(&session))
    });
    let Some(issuer) = issuer.filter(|issuer| issuer.index < request.index) else {
        return curl("-i", request, false, redactor);
    };
    let (initialize, rest) = handshake.split_first().filter(|(first, _)| first.stream == issuer.stream)?;
    let opening = curl("-D - -o /dev/null", initialize, false, redactor)?;
    let mut commands = vec![format!("session=$({opening} \\\n  | grep -i '^{SESSION}:' | tr -d '\\r')")];
    for frame in rest {
        commands.push(curl("-o /dev/null", frame, true, redactor)?);
    }
    commands.push(curl("-i", request, true, redactor)?);
    Some(commands.join("\n"))
}

fn curl(flags: &str, frame: &Frame, in_session: bool, redactor: &Redactor) -> Option<String> {
    let FrameKind::Request { verb, url, headers } = &frame.kind else { return None };
    let mut options = Vec::new();
    for (name, value) in headers.iter().filter(|(name, _)| *name != "accept-encoding") {
        options.push(match redactor.header_word(name, value) {
            Some(word) => quote(word),
            None if in_session && name == SESSION => "\"$session\"".into(),
            None if value.is_empty() => quote(&format!("{name};")),
            None => quote(literal(&[name.as_ref(), &b": "[..], value.as_bytes()].concat(), redactor)?),
        });
    }
    // curl would add these by itself.
    let unwanted = ["accept"].into_iter().chain((!frame.raw.is_empty()).then_some("content-type"));
    options.extend(unwanted.filter(|name| !headers.contains_key(*name)).map(|name| format!("{name}:")));
    let mut lines: Vec<_> = options.chunks(2).map(|pair| format!("-H {}", pair.join(" -H "))).collect();
    let body = literal(&frame.raw, redactor)?;
    lines.extend((!body.is_empty()).then(|| format!("--data-raw {}", quote(body))));
    let implied = if body.is_empty() { Method::GET } else { Method::POST };
    let verb = if *verb == implied { String::new() } else { format!(" -X {}", quote(verb.as_str())) };
    lines.insert(0, format!("curl -gsS -m 10 {flags}{verb} {}", quote(redactor.url_word(url)?)));
    Some(lines.join(" \\\n  "))
}
