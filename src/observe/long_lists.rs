//! The shelved items of long lists, judged a slice at a time so that few are ever parsed at once.

use std::{collections::HashSet, sync::Arc};

use serde_json::{Value, json};

use super::{
    Conversation, conversation::Message, header_annotations, host_limits, published_schemas, shape, watch,
};
use crate::{
    finding::{Breach, Ledger},
    spec::schema::Sender,
    transport::{Frame, LongList},
};

/// Those that look into the items of a list.
const OBSERVERS: [fn(&Conversation, &mut Ledger); 5] = [
    header_annotations::observe,
    host_limits::observe,
    published_schemas::observe,
    shape::observe,
    watch::observe,
];
const SLICE: usize = 500;
/// Of the faulty items of one page, for each rule. The others keep only their names.
const KEPT_WHOLE: usize = 20;

pub fn observe(conversations: &[Conversation], ledger: &mut Ledger) {
    let mut judged = HashSet::new();
    for conversation in conversations {
        for message in conversation.from(Sender::Server) {
            let Some(list) = &message.frame.long_list else { continue };
            let mut numbers: Vec<_> = list.items.iter().map(|item| item.number).collect();
            numbers.sort_unstable();
            if judged.insert((list.member, conversation.in_force(message), numbers)) {
                ledger.merge(judge_page(conversation, message, list));
            }
        }
    }
}

fn judge_page(conversation: &Conversation, message: &Message, list: &LongList) -> Ledger {
    let (revision, transport) = (conversation.revision, conversation.transport);
    let with_items = |items: Vec<Value>| {
        let mut frame = Frame { long_list: None, ..Frame::clone(message.frame) };
        frame.values[0]["result"][list.member] = items.into();
        Arc::new(frame)
    };
    let context = conversation.evidence(message);
    let context = &context[..context.len() - 1];
    let prefix = format!("/result/{}/", list.member);
    let (mut ledger, mut faulty) = (Ledger::new(revision, transport), Vec::new());
    for places in slices(list) {
        let items = places.iter().map(|place| list.items[*place].parse()).collect();
        let frames = [context, &[with_items(items)]].concat();
        let slice = Conversation::new(revision, transport, conversation.known, &frames);
        let mut seen = Ledger::new(revision, transport);
        OBSERVERS.iter().for_each(|observer| observer(&slice, &mut seen));
        // What lies outside the items has been judged on the page itself.
        seen.retain_breaches(|rule, breach| {
            let place = relocate(breach, &prefix, &places);
            faulty.extend(place.map(|place| (rule, place)));
            place.is_some()
        });
        ledger.merge(seen);
    }
    faulty.sort_by_key(|(rule, _)| *rule);
    let mut items = vec![Value::Null; faulty.iter().map(|(_, place)| place + 1).max().unwrap_or(0)];
    for (rank, (_, place)) in faulty.chunk_by(|a, b| a.0 == b.0).flat_map(|rule| rule.iter().enumerate()) {
        let item = &list.items[*place];
        if rank < KEPT_WHOLE {
            items[*place] = item.parse();
        } else if items[*place].is_null() {
            items[*place] = json!({list.key: item.key});
        }
    }
    let evidence = [context, &[with_items(items)]].concat();
    ledger.breaches_mut().for_each(|breach| breach.evidence.clone_from(&evidence));
    ledger
}

/// The places of the items. Those of one name share a slice, so that a watch sees the repeat.
fn slices(list: &LongList) -> Vec<Vec<usize>> {
    let name = |place: &usize| list.items[*place].key.as_str();
    let mut places: Vec<_> = (0..list.items.len()).collect();
    places.sort_by_key(name);
    let mut slices: Vec<Vec<usize>> = Vec::new();
    for group in places.chunk_by(|a, b| name(a) == name(b)).flat_map(|group| group.chunks(SLICE)) {
        match slices.last_mut().filter(|slice| slice.len() < SLICE) {
            Some(slice) => slice.extend(group),
            None => slices.push(group.into()),
        }
    }
    slices
}

/// Moves a breach from its place in a slice to its place in the page, and returns that.
fn relocate(breach: &mut Breach, prefix: &str, places: &[usize]) -> Option<usize> {
    let pointer = breach.pointer.as_mut()?;
    let index = pointer.strip_prefix(prefix)?.split('/').next()?;
    let place = *places.get(index.parse::<usize>().ok()?)?;
    let (from, to) = (format!("{prefix}{index}"), format!("{prefix}{place}"));
    for text in [pointer, &mut breach.expected, &mut breach.found] {
        *text = text.replacen(&from, &to, 1);
    }
    breach.evidence.clear();
    Some(place)
}
