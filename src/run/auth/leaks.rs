//! Our access token in places where the server must not repeat it.

use std::sync::Arc;

use super::{Authority, door::traffic, exam::HOW_TO_GET_IN};
use crate::{
    finding::{Breach, Gap},
    pattern::{select, template::text_of},
    report::Redactor,
    run::Lane,
    transport::Direction,
};

const LOGS: &str = "logging.no-sensitive-data";
const URLS: &str = "elicitation.url-no-user-data";
/// A rule, the method of the message if it has one, and the place in it.
const PLACES: [(&str, Option<&str>, &str); 4] = [
    (LOGS, Some("notifications/message"), "/params"),
    (URLS, Some("elicitation/create"), "/params/url"),
    (URLS, None, "/error/data/elicitations/*/url"),
    (URLS, None, "/result/inputRequests/*/params/url"),
];
/// A shorter token could turn up by chance.
const TOKEN_CHARS: usize = 16;

pub fn judge(authority: &Authority, lane: &Lane) {
    let mut tokens = authority.dialer.keyring.tokens();
    tokens.retain(|token| token.len() >= TOKEN_CHARS);
    let mut ledger = lane.ledger.lock().unwrap();
    if tokens.is_empty() {
        let gap = Gap { unlock: Some(HOW_TO_GET_IN.into()), ..Gap::new("there is no token to look for") };
        return [LOGS, URLS].iter().for_each(|rule| ledger.untested(rule, gap.clone()));
    }
    let mut finder = Redactor::default();
    tokens.iter().for_each(|token| finder.learn(token));
    let frames = traffic(authority.dialer, lane).into_iter().flatten();
    for frame in frames.filter(|frame| frame.direction == Direction::Received) {
        for (_, message) in frame.messages() {
            for (rule, _, place) in
                PLACES.iter().filter(|(_, method, _)| message["method"].as_str() == *method)
            {
                for (pointer, value) in select(message, place) {
                    // To a redactor, the first few characters and an ellipsis are a secret too.
                    let text = text_of(value).replace('…', " ");
                    let breach = (finder.scrub(&text) != text).then(|| {
                        let found = format!("{pointer} holds the access token of this run");
                        Breach::new("no credentials there", found, vec![Arc::clone(&frame)]).at(pointer)
                    });
                    ledger.judge(rule, breach);
                }
            }
        }
    }
}
