//! The items of long lists, kept once in a run and as text. Parsed, they would take ten times the memory, and the
//! same list comes many times in each revision.

use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, OnceLock},
};

use serde_json::Value;

use super::{Allowance, Limits, MEGABYTE, Syntax, json};

/// Each member of a result that holds a list, and the member of an item that identifies it.
const LISTS: [(&str, &str); 4] =
    [("tools", "name"), ("prompts", "name"), ("resources", "uri"), ("resourceTemplates", "uriTemplate")];
/// A page is shelved if it is long by itself, or fairly long in a run that has kept much already.
const LONG_PAGE: usize = MEGABYTE / 4;
const FAIR_PAGE: usize = 2048;
const HEAVY_RUN: usize = 12 * MEGABYTE;
const ITEM_BYTES: usize = 250;

/// What was taken out of a result, which has an empty array in its place.
#[derive(Clone, Debug)]
pub struct LongList {
    pub member: &'static str,
    /// The member of an item that identifies it.
    pub key: &'static str,
    pub items: Vec<Arc<Item>>,
}

#[derive(Debug)]
pub struct Item {
    /// The same for items of the same text, and for no others.
    pub number: usize,
    pub key: Value,
    pub text: Arc<str>,
    parsed: OnceLock<Box<Value>>,
}

impl Item {
    pub fn parse(&self) -> Value {
        json::values(&self.text).ok().and_then(|mut values| values.pop()).expect("it was read when it came")
    }

    /// As `parse`, but it stays in memory.
    pub fn value(&self) -> &Value {
        self.parsed.get_or_init(|| self.parse().into())
    }
}

type ByText = HashMap<Arc<str>, Arc<Item>>;

/// By the member that identifies them.
#[derive(Default)]
pub(super) struct Shelf(Mutex<HashMap<&'static str, ByText>>);

/// The message without its items, and those. `None` for any other message, and for a list that is better left whole.
pub(super) fn shelve(text: &str, allowance: &Allowance) -> Option<(String, LongList)> {
    if text.len() < if allowance.kept() < HEAVY_RUN { LONG_PAGE } else { FAIR_PAGE } {
        return None;
    }
    let ((member, key), places) = find_items(text)?;
    let mut shelves = allowance.shelf.0.lock().unwrap();
    let shelf = shelves.entry(key).or_default();
    let mut items = Vec::with_capacity(places.len());
    for text in places.iter().map(|place| text[place.clone()].trim_ascii()) {
        if !shelf.contains_key(text) {
            let parsed = json::parse(text, allowance.room(), &allowance.limits);
            let key = parsed.values.first().filter(|_| parsed.syntax == Syntax::Json)?[key].clone();
            allowance.keep(text.len() + ITEM_BYTES);
            let item = Item { number: shelf.len(), key, text: text.into(), parsed: OnceLock::new() };
            shelf.insert(Arc::clone(&item.text), Arc::new(item));
        }
        items.push(Arc::clone(&shelf[text]));
    }
    allowance.keep(size_of_val(&items[..]));
    let rest = [&text[..places.first()?.start], &text[places.last()?.end..]].concat();
    Some((rest, LongList { member, key, items }))
}

type Found = ((&'static str, &'static str), Vec<Range<usize>>);

/// The places of the items in the first list of a `result`.
fn find_items(text: &str) -> Option<Found> {
    let mut tokens = json::tokens(text);
    // The key under which each open object or array stands.
    let (mut path, mut last_string) = (Vec::new(), "");
    let (list, mut start) = loop {
        let (first, place) = tokens.next()?;
        match first {
            b'"' => last_string = text[place].trim_matches('"'),
            b'[' if path.is_empty() => return None,
            b'{' | b'[' => {
                let list = LISTS.iter().find(|(member, _)| *member == last_string);
                if let Some(list) = list.filter(|_| first == b'[' && path == ["", "result"]) {
                    break (*list, place.end);
                }
                path.push(std::mem::take(&mut last_string));
            }
            b'}' | b']' => _ = path.pop(),
            _ => {}
        }
        if path.len() > Limits::MOST_DEPTH {
            return None;
        }
    };
    let (mut places, mut depth) = (Vec::new(), 0);
    for (first, place) in tokens {
        match (first, depth) {
            (b',' | b']', 0) => places.push(std::mem::replace(&mut start, place.end)..place.start),
            (b'{' | b'[', _) => depth += 1,
            (b'}' | b']', _) => depth -= 1,
            _ => {}
        }
        if text.as_bytes()[start - 1] == b']' {
            return Some((list, places));
        }
        // No real item is this short, and a place takes more memory than it does.
        if places.len() * size_of::<Range<usize>>() > text.len() {
            return None;
        }
    }
    None
}
