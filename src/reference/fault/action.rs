//! What a step can do: edit the view at once, or ask for an effect on the traffic.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    Hook,
    edit::{self, absolute},
    frame::{Frame, Injection, Replacement, Streams, Style},
};
use crate::{
    pattern::template::{expand, expand_text, text_of},
    reference::{endpoint::status_of, server::stamp},
    spec::{Era, Revision},
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Set(Map<String, Value>),
    Add(Map<String, Value>),
    /// Target pointer to source pointer.
    Copy(Map<String, Value>),
    Remove(Pointers),
    Replace(std::collections::BTreeMap<String, Replacement>),
    Shuffle(String),
    Answer(Map<String, Value>),
    Drop(bool),
    Before(Vec<Injection>),
    After(Vec<Injection>),
    Tell(Vec<Value>),
    Move(Streams),
    Write(Style),
    Delay(u64),
    Close(Close),
    Hang(bool),
    Exit(i32),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a pointer or a list of pointers")]
pub enum Pointers {
    Bare(String),
    Many(Vec<String>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "true, or a pattern over streams")]
pub enum Close {
    Own(bool),
    Matching(Streams),
}

/// What the steps of one moment ask for, beyond their edits.
#[derive(Default)]
pub struct Effects {
    pub dropped: bool,
    pub before: Vec<Frame>,
    pub after: Vec<Frame>,
    pub tell: Vec<Value>,
    pub moved: Option<&'static Streams>,
    pub styles: Vec<&'static Style>,
    pub delay: Duration,
    pub close: Vec<&'static Close>,
    pub hang: bool,
    pub exit: Option<i32>,
}

impl Action {
    pub fn apply(
        &'static self,
        hook: Hook,
        base: &str,
        view: &mut Value,
        effects: &mut Effects,
    ) -> Option<()> {
        let place = |pointer: &str, view: &Value| Some(absolute(base, &expand_text(pointer, view).ok()?));
        let frames = |all: &'static [Injection], view: &Value| {
            all.iter().map(|injection| injection.frame(view)).collect::<Option<Vec<_>>>()
        };
        match self {
            Self::Set(changes) | Self::Add(changes) | Self::Copy(changes) => {
                for (pointer, source) in changes {
                    let value = match self {
                        Self::Copy(_) => view.pointer(&place(source.as_str()?, view)?)?.clone(),
                        _ => expand(source, view).ok()?,
                    };
                    let pointer = place(pointer, view)?;
                    let slot = edit::slot(view, &pointer)?;
                    if matches!(self, Self::Add(_)) { edit::add(slot, value)? } else { *slot = value }
                }
            }
            Self::Remove(pointers) => {
                let pointers = match pointers {
                    Pointers::Bare(pointer) => std::slice::from_ref(pointer),
                    Pointers::Many(pointers) => pointers,
                };
                for pointer in pointers {
                    let pointer = place(pointer, view)?;
                    edit::remove(view, &pointer);
                }
            }
            Self::Replace(replacements) => {
                for (pointer, replacement) in replacements {
                    let pointer = place(pointer, view)?;
                    let value = view.pointer_mut(&pointer)?;
                    *value = replacement.apply(&text_of(value)).into();
                }
            }
            Self::Shuffle(pointer) => {
                let pointer = place(pointer, view)?;
                fastrand::shuffle(view.pointer_mut(&pointer)?.as_array_mut()?);
            }
            Self::Answer(members) => answer(members, hook, view, effects)?,
            Self::Drop(dropped) => effects.dropped = *dropped,
            Self::Before(injections) => effects.before.extend(frames(injections, view)?),
            Self::After(injections) => effects.after.extend(frames(injections, view)?),
            Self::Tell(messages) => {
                for message in messages {
                    effects.tell.push(super::frame::message(message, view)?);
                }
            }
            Self::Move(streams) => effects.moved = Some(streams),
            Self::Write(style) => effects.styles.push(style),
            Self::Delay(millis) => effects.delay += Duration::from_millis(*millis),
            Self::Close(close) => effects.close.push(close),
            Self::Hang(hang) => effects.hang = *hang,
            Self::Exit(code) => effects.exit = Some(*code),
        }
        Some(())
    }
}

/// Responds in the server's place, with all that the revision asks of a response, so that one flaw stays one flaw.
fn answer(members: &Map<String, Value>, hook: Hook, view: &mut Value, effects: &mut Effects) -> Option<()> {
    let request = &view["request"];
    let mut response = json!({"jsonrpc": "2.0", "id": request["id"]});
    for (name, template) in members {
        response[name] = expand(template, view).ok()?;
    }
    let era = Revision::deserialize(&view["revision"]).map_or(Era::Handshake, Revision::era);
    if let (Era::Modern, Some(result)) = (era, response.get_mut("result")) {
        stamp(result, request["method"].as_str().unwrap_or_default());
    }
    if view["transport"] == "http" {
        view["status"] = status_of(&response, era).into();
    }
    if hook == Hook::Send {
        view["message"] = response;
    } else {
        effects.dropped = true;
        effects.after.push(Frame { message: Some(response), ..Frame::default() });
    }
    Some(())
}
