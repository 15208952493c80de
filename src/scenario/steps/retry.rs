//! The `retry` step: the next rounds of a multi round-trip request.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Step, follow::exchange_named, send::Sending};
use crate::{
    client::{Answers, Connection, Exchange, Wait},
    scenario::{
        Binding,
        play::{Halt, Play, lacking},
    },
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Retry {
    /// The exchange that asked for input.
    of: String,
    answers: Option<Value>,
    /// Leaves out the answer to the last of the input requests.
    #[serde(default)]
    partly: bool,
    #[serde(default)]
    state: State,
    /// A JSON merge patch for the finished message.
    patch: Option<Value>,
    /// Goes on while the server asks for more, up to this many retries.
    rounds: Option<usize>,
    #[serde(default)]
    after_ms: u64,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    #[default]
    Intact,
    /// In the middle, where the content usually is.
    Tampered,
    /// Near the end, where a signature usually is. The content still decodes, so only a real check refuses it.
    TamperedLate,
    Omitted,
}

impl Step {
    pub(super) async fn retry(&self, play: &Play<'_>, retry: &Retry) -> Result<Binding, Halt> {
        let connection = self.connection(play)?;
        let (_, mut asking) = exchange_named(play, &retry.of)?;
        let answers = play.expand_answers(retry.answers.as_ref())?.unwrap_or(Answers::Accept);
        let flawed = retry.patch.is_some() || answers.are_flawed();
        if retry.after_ms > 0 {
            tokio::time::sleep(Duration::from_millis(retry.after_ms)).await;
        }
        let mut rounds_left = retry.rounds.unwrap_or(1);
        loop {
            let request = retry.request(play, &connection, &asking, &answers)?;
            let seen =
                self.transmit(play, &connection, Sending::message(&request, flawed, Wait::Reply)).await?;
            rounds_left = rounds_left.saturating_sub(1);
            match &seen.exchange {
                Some((_, next))
                    if rounds_left > 0 && seen.value["result"]["resultType"] == "input_required" =>
                {
                    asking = next.clone();
                }
                _ => return Ok(seen),
            }
        }
    }
}

impl Retry {
    fn request(
        &self,
        play: &Play,
        connection: &Connection,
        asking: &Exchange,
        answers: &Answers,
    ) -> Result<Value, Halt> {
        let asked = asking.result().ok_or_else(|| lacking(format!("{}.result", self.of)))?;
        let questions = asked["inputRequests"].as_object().map_or(0, Map::len);
        let state = asked["requestState"].as_str().and_then(|state| match self.state {
            State::Intact => Some(state.to_owned()),
            State::Tampered => Some(tampered(state, state.chars().count() / 2)),
            State::TamperedLate => Some(tampered(state, state.chars().count().saturating_sub(6))),
            State::Omitted => None,
        });
        let mut request =
            connection.next_round(asking, answers, questions.saturating_sub(self.partly.into()), state);
        if let Some(patch) = &self.patch {
            json_patch::merge(&mut request, &play.expand(patch)?);
        }
        Ok(request)
    }
}

/// Changes one character, to another of base64 and of hex. It is taken from inside a run of letters and digits close
/// to `near`, because the last character of a base64 part has spare bits that a decoder may ignore.
fn tampered(state: &str, near: usize) -> String {
    let mut characters: Vec<char> = state.chars().collect();
    let inside = |place: &usize| {
        characters[*place..].iter().take(2).filter(|it| it.is_ascii_alphanumeric()).count() == 2
    };
    match (0..characters.len()).filter(inside).min_by_key(|place| place.abs_diff(near)) {
        Some(place) => characters[place] = if characters[place] == '1' { '2' } else { '1' },
        None => characters.insert(0, '1'),
    }
    characters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::tampered;

    #[test]
    fn tampering_spares_the_end_of_each_part() {
        assert_eq!(tampered("abcd.efg", 4), "abcd.1fg");
        assert_eq!(tampered("abcd.efg==", 9), "abcd.e1g==");
        assert_eq!(tampered("111111", 3), "111211");
        assert_eq!(tampered("", 0), "1");
    }
}
