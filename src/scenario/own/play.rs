//! One of a user's scenarios on one connection. It ends at the first step that does not come to what was expected.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{OwnScenario, Step};
use crate::{
    client::{Connection, Dialogue, Outcome},
    finding::Breach,
    pattern::{Mismatch, brief, template::expand},
    report::Excerpt,
    spec::{UNIQUE_PREFIX, message::Kind},
};

/// The variables that no step has to name.
pub(super) const GIVEN: [&str; 2] = ["revision", "unique"];
/// Characters kept ahead of the first difference between two long texts.
const LEAD: usize = 30;

pub enum Ending {
    Held,
    Broken(Box<Breach>, Excerpt, Option<Dialogue>),
    /// Something other than the server's answer was in the way.
    Hindered(String),
}

impl OwnScenario {
    /// Fails on a mistake of ours.
    pub async fn play(&self, connection: &Arc<Connection>) -> Result<Ending, String> {
        let unique = format!("{UNIQUE_PREFIX}{:016x}", fastrand::u64(..));
        let mut variables = json!({"revision": connection.revision(), "unique": unique});
        let mut evidence = Vec::new();
        for (at, step) in self.steps.iter().enumerate() {
            let place = format!("{}/steps/{at}", self.place);
            let params = match step.params.as_ref().map(|params| expand(params, &variables)).transpose() {
                Ok(params) => params,
                Err(reference) => {
                    let breach =
                        Breach::new(format!("a value for {reference}"), "none in that answer", evidence);
                    return Ok(Ending::Broken(breach.into(), self.file.excerpt(&place, None), None));
                }
            };
            let (request, patience) = (connection.request(&step.method, params), connection.limits.request);
            let dialogue = connection.converse(request, &step.answers, &self.rule.id, patience).await?;
            let last = dialogue.last();
            if let Some(why) = last.hindrance().or((last.status() == Some(401)).then(|| last.summary())) {
                return Ok(Ending::Hindered(why));
            }
            let seen = view(&dialogue);
            if let Some(mismatch) = step.expect.mismatch(Some(&seen), &variables) {
                let (mut breach, within, found) = step.breach(mismatch, &dialogue, &seen, &variables);
                if last.outcome() == Outcome::Silent {
                    breach.found += &format!(" within {patience:?}");
                }
                let excerpt = self.file.excerpt(&place, Some((&within, &found)));
                return Ok(Ending::Broken(breach.into(), excerpt, Some(dialogue)));
            }
            if let Some(name) = &step.name {
                (variables[name], evidence) = (seen, last.evidence());
            }
        }
        Ok(Ending::Held)
    }
}

/// What `expect` looks at, and `as` names.
fn view(dialogue: &Dialogue) -> Value {
    let last = dialogue.last();
    let outcome = match last.result() {
        _ if dialogue.succeeded() => "success",
        Some(result) if result["isError"] != true => "unfinished",
        _ if last.response().is_some() => "failure",
        _ => "unanswered",
    };
    let notifications: Vec<_> = dialogue.received(Kind::Notification).map(|(_, it)| it).collect();
    let asked: Vec<_> = dialogue.asked().collect();
    let mut view =
        json!({"outcome": outcome, "text": dialogue.text(), "notifications": notifications, "asked": asked});
    if let Some(result) = last.result() {
        view["result"] = result.clone();
    }
    if let Some(error) = last.error() {
        (view["text"], view["error"]) = (error["message"].clone(), error.clone());
    }
    view
}

impl Step {
    /// With the pointer within the step, and what stands there instead.
    fn breach(
        &self,
        mismatch: Mismatch,
        dialogue: &Dialogue,
        seen: &Value,
        variables: &Value,
    ) -> (Breach, String, String) {
        let Mismatch { pointer, mut expected, mut found } = mismatch;
        let (last, within) = (dialogue.last(), format!("/expect{pointer}"));
        if pointer == "/outcome" {
            let expected = self.written["outcome"].as_str().unwrap_or("an answer");
            let said = Some(&seen["text"]).filter(|text| text.as_str().is_some_and(|it| !it.is_empty()));
            let summary = match seen["outcome"].as_str() {
                Some("unfinished") => "a request for input, round after round".into(),
                _ => last.summary() + &said.map(|text| format!(": {}", brief(text))).unwrap_or_default(),
            };
            return (Breach::new(expected, summary, last.evidence()), within, found.replace('"', ""));
        }
        let wanted = self.written.pointer(&pointer).and_then(|it| expand(it, variables).ok());
        if let (Some(Value::String(wanted)), Some(Value::String(text))) = (wanted, seen.pointer(&pointer)) {
            let alike = wanted.chars().zip(text.chars()).take_while(|(a, b)| a == b).count();
            if alike > 2 * LEAD {
                let rest = |text: &str| {
                    brief(
                        &['…'].into_iter().chain(text.chars().skip(alike - LEAD)).collect::<String>().into(),
                    )
                };
                (expected, found) = (rest(&wanted), rest(text));
            }
        }
        let breach = Breach::new(format!("{expected} at {pointer}"), found.clone(), last.evidence());
        let in_message = pointer.starts_with("/result") || pointer.starts_with("/error");
        (if in_message { breach.at(pointer) } else { breach }, within, found)
    }
}
