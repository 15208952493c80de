//! The session ids that a server issues.

use super::round::{Round, Rounds};
use crate::{
    client::SESSION_HEADER, finding::Ledger, observe::Conversation, pattern::brief, spec::message::Kind,
};

const VISIBLE: &str = "session.id-visible-ascii";
const UNGUESSABLE: &str = "session.id-unguessable";
const NOT_ISSUED: &str = "session.id-not-issued";

/// Fewer visible characters than this cannot hold 64 bits.
const LEAST_VARYING: usize = 10;
const LEAST_COMPARED: usize = 3;

pub fn observe(conversation: &Conversation, rounds: &Rounds, ledger: &mut Ledger) {
    let opens = |round: &&Round| {
        round.succeeded() && round.posted(Kind::Request).is_some_and(|it| it.value["method"] == "initialize")
    };
    let issued: Vec<_> = rounds
        .values()
        .filter(opens)
        .filter_map(|round| Some((round, round.header(SESSION_HEADER)?)))
        .collect();
    for (round, id) in &issued {
        let odd = id.trim_matches([' ', '\t']).chars().find(|char| !char.is_ascii_graphic());
        let breach = |char| {
            let found = format!("an id with {}", brief(&String::from(char).into()));
            round.breach(None, "only characters from 0x21 to 0x7E", found)
        };
        ledger.judge(VISIBLE, odd.map(breach));
    }
    if let Some((round, _)) = issued.last().filter(|_| issued.len() >= LEAST_COMPARED) {
        let ids: Vec<_> = issued.iter().map(|(_, id)| id.as_str()).collect();
        let breach = |found| round.breach(None, "session ids from a secure random source", found);
        ledger.judge(UNGUESSABLE, weakness(&ids).map(breach));
    }
    if conversation.known.server["session"].is_null() {
        for rule in [VISIBLE, UNGUESSABLE] {
            ledger.not_applicable(rule, "the server issues no session ids");
        }
    }
    if conversation.known.server["handshake"] == true {
        return ledger.not_applicable(NOT_ISSUED, "the server also speaks revisions that have sessions");
    }
    for round in rounds.values().filter(|round| round.stream.head.is_some()) {
        let breach = |id| {
            let echoed = round.sent_header(SESSION_HEADER) == Some(id);
            round.breach(
                None,
                "no Mcp-Session-Id header",
                if echoed { "ours, echoed" } else { "a session id" },
            )
        };
        ledger.judge(NOT_ISSUED, round.header(SESSION_HEADER).map(breach));
    }
}

/// Randomness cannot be shown, but its lack can: short ids, counters and clocks leave few characters to guess.
fn weakness(ids: &[&str]) -> Option<String> {
    if ids.iter().enumerate().any(|(place, id)| ids[..place].contains(id)) {
        return Some("the same id for two sessions".into());
    }
    let same = |(a, b): &(u8, u8)| a == b;
    let prefix = ids.iter().map(|id| id.bytes().zip(ids[0].bytes()).take_while(same).count()).min()?;
    let suffix =
        ids.iter().map(|id| id.bytes().rev().zip(ids[0].bytes().rev()).take_while(same).count()).min()?;
    let varying = ids.iter().map(|id| id.len().saturating_sub(prefix + suffix)).max()?.max(1);
    (varying < LEAST_VARYING)
        .then(|| format!("{} ids that differ in no more than {varying} of their characters", ids.len()))
}

#[cfg(test)]
mod tests {
    use super::weakness;

    #[test]
    fn counters_clocks_and_short_ids_are_weak_but_a_common_prefix_is_not() {
        for weak in [
            ["9", "10", "11"],
            ["session-1767225600123-node1", "session-1767225600131-node1", "session-1767225601002-node1"],
            ["a3f9c2", "07be41", "d85510"],
            ["3f2b8c1d9e7a4f60", "b41e07aa52c9d3f8", "3f2b8c1d9e7a4f60"],
        ] {
            assert!(weakness(&weak).is_some(), "{weak:?}");
        }
        assert_eq!(
            weakness(&["eu.v1.3f2b8c1d9e7a4f60", "eu.v1.b41e07aa52c9d3f8", "eu.v1.3c90d1e6f7285ab4"]),
            None
        );
    }
}
