//! From a user's file to scenarios that can be played. Whatever would make one meaningless is refused here.

use std::{path::Path, sync::Arc};

use serde_json::{Map, Value, json};

use super::{OwnScenario, Step, format, outline::Outline, play::GIVEN, slug};
use crate::{
    client::Answers,
    pattern::{
        Pattern, join,
        template::{references, text_of},
    },
    spec::{Revisions, Rule, subscription::LISTEN, suggestion},
    user_file::parse_yaml,
};

/// Forms and structured output begin here.
const WITH_FORMS: &str = "2025-06-18..";

/// A pointer within the step, and the cause.
type Mistake = (String, String);

fn wrong<T>(place: &str, cause: impl Into<String>) -> Result<T, Mistake> {
    Err((place.into(), cause.into()))
}

pub(super) fn scenarios(path: &Path) -> Result<Vec<OwnScenario>, String> {
    let file = Arc::new(Outline::read(path)?);
    if file.value.is_object() {
        let only: Option<format::Scenario> = parse_yaml(path, &file.text)?;
        return only.into_iter().map(|written| scenario(written, &file, String::new())).collect();
    }
    let list: Vec<format::Scenario> = parse_yaml(path, &file.text)?;
    list.into_iter().enumerate().map(|(at, written)| scenario(written, &file, format!("/{at}"))).collect()
}

fn scenario(written: format::Scenario, file: &Arc<Outline>, place: String) -> Result<OwnScenario, String> {
    let id = slug(&written.id);
    let empty = [
        ("id", id.is_empty()),
        ("steps", written.steps.is_empty()),
        ("transports", written.transports.is_empty()),
    ];
    if let Some((key, _)) = empty.iter().find(|(_, is_empty)| *is_empty) {
        return Err(file.mistake(&join(&place, key), &format!("`{key}` is empty")));
    }
    let mut variables = Vec::from(GIVEN.map(String::from));
    let mut steps = Vec::new();
    let mut needs_forms = false;
    for (at, written) in written.steps.into_iter().enumerate() {
        let place = format!("{place}/steps/{at}");
        let value = file.value.pointer(&place).unwrap_or_default();
        needs_forms |= written.answers.as_ref().is_some_and(|script| script.elicitation.is_some())
            || value["expect"]["result"].get("structuredContent").is_some();
        let step = check_references(value, "", &variables).and_then(|()| step(written, value));
        let step = step.map_err(|(within, cause)| file.mistake(&format!("{place}{within}"), &cause))?;
        variables.extend(step.name.clone());
        steps.push(step);
    }
    let implied = if needs_forms { WITH_FORMS.to_owned().try_into()? } else { Revisions::default() };
    Ok(OwnScenario {
        rule: Rule::own(&id, &written.about.unwrap_or(written.id)),
        revisions: written.revisions.unwrap_or(implied),
        transports: written.transports,
        steps,
        file: Arc::clone(file),
        place,
    })
}

fn step(written: format::Step, value: &Value) -> Result<Step, Mistake> {
    let format::Step { tool, prompt, resource, call, arguments, params, answers, name, .. } = written;
    if arguments.is_some() && (resource.is_some() || call.is_some()) {
        return wrong("/arguments", "`arguments` goes with `tool` or `prompt`, and `params` with `call`");
    }
    if params.is_some() && call.is_none() {
        return wrong("/params", "`params` goes with `call`, and `arguments` with `tool` or `prompt`");
    }
    if name.as_ref().is_some_and(|name| GIVEN.contains(&name.as_str()) || name.contains(['.', '/', '}'])) {
        return wrong("/as", format!("a name holds no `.`, `/` or `}}`, and is not {}", GIVEN.join(" or ")));
    }
    let arguments = arguments.unwrap_or_default();
    let (method, params) = match (tool, prompt, resource, call) {
        (Some(tool), None, None, None) if tool.contains("${") => {
            return wrong("/tool", "a tool's name is written out, since that is what allows it to run");
        }
        (Some(tool), None, None, None) => {
            ("tools/call".into(), Some(json!({"name": tool, "arguments": arguments})))
        }
        (None, Some(prompt), None, None) => {
            let texts: Map<_, _> =
                arguments.iter().map(|(key, it)| (key.clone(), text_of(it).into())).collect();
            ("prompts/get".into(), Some(json!({"name": prompt, "arguments": texts})))
        }
        (None, None, Some(uri), None) => ("resources/read".into(), Some(json!({"uri": uri}))),
        (None, None, None, Some(method)) => {
            if !method.contains('/') && method != "ping" || method.eq_ignore_ascii_case("tools/call") {
                return wrong(
                    "/call",
                    "`call` takes a method such as tools/list; to call a tool, write `tool: NAME`",
                );
            }
            if method == LISTEN || method.starts_with("notifications/") {
                return wrong("/call", format!("`call` waits for a result, and {method} gives none at once"));
            }
            (method, params.map(Value::from))
        }
        _ => return wrong("", "a step has exactly one of `tool`, `prompt`, `resource` and `call`"),
    };
    if value["expect"]["text"].is_f64() {
        return wrong("/expect/text", "put this number in quotes, so that its digits stay as they are");
    }
    let written = expectation(&value["expect"]);
    let expect = pattern(&written, "/expect")?;
    Ok(Step { method, params, answers: Answers::Script(answers.unwrap_or_default()), name, expect, written })
}

/// With the outcome first, since a failure explains every other mismatch.
fn expectation(written: &Value) -> Value {
    let minds_errors = written.get("error").is_some() || written["result"].get("isError").is_some();
    let mut expect = written.as_object().cloned().unwrap_or_default();
    let outcome = match written["outcome"].as_str().unwrap_or(if minds_errors { "any" } else { "success" }) {
        "any" => json!({"$in": ["success", "failure"]}),
        outcome => outcome.into(),
    };
    expect.shift_insert(0, "outcome".into(), outcome);
    if let Some(text @ (Value::Number(_) | Value::Bool(_))) = expect.get_mut("text") {
        *text = text.to_string().into();
    }
    expect.into()
}

/// Fails at the innermost member that is wrong by itself.
fn pattern(written: &Value, place: &str) -> Result<Pattern, Mistake> {
    Pattern::try_from(written.clone()).or_else(|cause| {
        for (key, member) in written.as_object().into_iter().flatten() {
            if Pattern::try_from(json!({key: member})).is_err() {
                let place = join(place, key);
                return pattern(member, &place).and(wrong(&place, cause));
            }
        }
        wrong(place, cause)
    })
}

fn check_references(value: &Value, place: &str, variables: &[String]) -> Result<(), Mistake> {
    let inner = |key: &str, value| check_references(value, &join(place, key), variables);
    match value {
        Value::Array(items) => items.iter().enumerate().try_for_each(|(at, it)| inner(&at.to_string(), it)),
        Value::Object(members) => members
            .iter()
            .filter(|(key, _)| *key != "answers" || !place.is_empty())
            .try_for_each(|(key, it)| inner(key, it)),
        Value::String(text) => {
            let names = references(text).or_else(|cause| wrong(place, cause))?;
            let Some(name) = names.iter().find(|name| !variables.contains(name)) else { return Ok(()) };
            let hint = suggestion(name, variables.iter().map(String::as_str));
            wrong(place, format!("no earlier step has `as: {name}` (`$${{` is a literal `${{`){hint}"))
        }
        _ => Ok(()),
    }
}
