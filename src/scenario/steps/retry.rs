//! The `retry` step: the next round of a multi round-trip request.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Step, follow::exchange_named, send::Sending};
use crate::{
    client::{Answers, Wait},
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
    answers: Option<Answers>,
    #[serde(default)]
    state: State,
    /// A JSON merge patch for the finished message.
    patch: Option<Value>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    #[default]
    Intact,
    Tampered,
    Omitted,
}

impl Step {
    pub(super) async fn retry(&self, play: &Play<'_>, retry: &Retry) -> Result<Binding, Halt> {
        let (_, asking) = exchange_named(play, &retry.of)?;
        let asked = asking.result().ok_or_else(|| lacking(format!("{}.result", retry.of)))?;
        let mut params = asking.request()["params"].as_object().cloned().unwrap_or_default();
        params.retain(|key, _| key != "inputResponses" && key != "requestState");
        if let Some(requests) = asked["inputRequests"].as_object() {
            let answers = retry.answers.as_ref().unwrap_or(&Answers::Accept);
            let responses = requests
                .iter()
                .filter_map(|(key, request)| Some((key.clone(), answers.result_for(request)?)));
            params.insert("inputResponses".into(), responses.collect::<Map<_, _>>().into());
        }
        let state = match (asked["requestState"].as_str(), &retry.state) {
            (Some(state), State::Intact) => Some(state.to_owned()),
            (Some(state), State::Tampered) => Some(tampered(state)),
            _ => None,
        };
        params.extend(state.map(|state| ("requestState".to_owned(), state.into())));
        let connection = self.connection(play)?;
        let mut request =
            connection.request(asking.request()["method"].as_str().unwrap_or_default(), Some(params.into()));
        if let Some(patch) = &retry.patch {
            json_patch::merge(&mut request, &play.expand(patch)?);
        }
        let flawed = retry.patch.is_some() || matches!(retry.answers, Some(Answers::Result(_)));
        self.transmit(play, &connection, Sending::message(&request, flawed, Wait::Reply)).await
    }
}

/// Changes one character, to another of base64 and of hex. It is taken from inside a run of letters and digits near
/// the middle, because the last character of a base64 part has spare bits that a decoder may ignore.
fn tampered(state: &str) -> String {
    let mut characters: Vec<char> = state.chars().collect();
    let inside = |place: &usize| {
        characters[*place..].iter().take(2).filter(|it| it.is_ascii_alphanumeric()).count() == 2
    };
    match (0..characters.len()).filter(inside).min_by_key(|place| place.abs_diff(characters.len() / 2)) {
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
        assert_eq!(tampered("abcd.efg"), "abcd.1fg");
        assert_eq!(tampered("111111"), "111211");
        assert_eq!(tampered(""), "1");
    }
}
