//! What a step came to, as JSON for patterns and templates, together with the frames behind it.

use std::{collections::HashMap, sync::Arc};

use serde_json::{Map, Value, json};

use crate::{
    client::{Connection, Exchange, Outcome, Repeat, Walk, WalkEnd},
    oauth::{Challenge, challenges},
    pattern::brief,
    spec::message::Kind,
    transport::{Frame, FrameKind, LongList},
};

const BODY_TEXT_BYTES: usize = 2000;
/// The items of a longer page are given as numbers, which are equal where the items are.
const ITEMS_IN_FULL: usize = 1000;

pub type Variables = HashMap<String, Binding>;

#[derive(Clone, Default)]
pub struct Binding {
    /// Shared, because a walk may hold tens of thousands of items.
    pub value: Arc<Value>,
    /// In words, for a finding.
    pub summary: String,
    pub evidence: Vec<Arc<Frame>>,
    /// Why no ordinary expectation can be judged on it.
    pub(super) obstacle: Option<Obstacle>,
    pub(super) exchange: Option<(Arc<Connection>, Exchange)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Obstacle {
    /// That is a finding only for an expectation that asks about it.
    NoReply,
    /// As `NoReply` if the server is gone, and otherwise as `Hindrance`.
    Dropped,
    /// Credentials or routing: never the rule's doing.
    Interference,
    /// Throttling, a gateway or our own limits, after which a scenario cannot go on.
    Hindrance,
}

impl Obstacle {
    fn of(exchange: &Exchange) -> Option<Self> {
        match (exchange.outcome(), exchange.status()) {
            _ if exchange.hindrance().is_some() => Some(Self::Hindrance),
            _ if exchange.was_dropped() => Some(Self::Dropped),
            (_, Some(401)) => Some(Self::Interference),
            (_, Some(403)) if lacks_scope(exchange) => Some(Self::Interference),
            // The message never reached MCP, which is one finding whatever it asked.
            (Outcome::Refused, Some(300..=399 | 405)) if exchange.request().get("id").is_some() => {
                Some(Self::Interference)
            }
            (Outcome::Silent | Outcome::Closed, None) => Some(Self::NoReply),
            (Outcome::Silent | Outcome::Closed | Outcome::Accepted, _)
                if exchange.request().get("id").is_some() =>
            {
                Some(Self::NoReply)
            }
            _ => None,
        }
    }
}

fn lacks_scope(exchange: &Exchange) -> bool {
    let headers = exchange.head().and_then(|head| head.headers());
    headers.is_some_and(|headers| challenges(headers).iter().any(Challenge::asks_for_more_scope))
}

impl From<Value> for Binding {
    fn from(value: Value) -> Self {
        Self { value: Arc::new(value), ..Self::default() }
    }
}

impl Binding {
    pub fn of_exchange(connection: &Arc<Connection>, exchange: Exchange) -> Self {
        let value = view(&exchange);
        let (summary, obstacle) = match value["subscription"]["state"].as_str() {
            Some("open") => ("an open subscription".into(), None),
            Some("ended")
                if exchange.response().is_none()
                    && exchange.hindrance().is_none()
                    && !exchange.was_dropped() =>
            {
                ("a subscription that ended without a response".into(), None)
            }
            _ => (exchange.hindrance().unwrap_or_else(|| exchange.summary()), Obstacle::of(&exchange)),
        };
        Self {
            value: Arc::new(value),
            summary,
            evidence: exchange.evidence(),
            obstacle,
            exchange: Some((Arc::clone(connection), exchange)),
        }
    }

    pub fn of_walk(walk: &Walk) -> Self {
        let last = &walk.pages[walk.pages.len() - 1];
        let page = |page: &Exchange| {
            let members = page.result().and_then(Value::as_object).into_iter().flatten();
            members
                .filter(|(key, _)| *key != walk.list.member)
                .map(|(k, v)| (k.clone(), v.clone()))
                .chain(walk.list.items_of(page).next().map(|item| ("firstKey".into(), item.key.clone())))
                .collect::<Map<_, _>>()
        };
        let mut value = json!({
            "method": walk.list.method,
            "outcome": last.outcome(),
            "end": walk.end,
            "pages": walk.pages.iter().filter(|it| it.result().is_some()).map(page).collect::<Vec<_>>(),
        });
        value["keys"] = walk.items().map(|item| item.key.clone()).collect();
        if let Some(error) = last.error() {
            value["error"] = error.clone();
        }
        let pages = walk.pages.len();
        let mut summary = match walk.end {
            WalkEnd::End => format!("{} ends on page {pages}", walk.list.method),
            WalkEnd::Cycle => format!("page {pages} of {} repeats an earlier one", walk.list.method),
            WalkEnd::Restart => format!("the first page of {} again", walk.list.method),
            WalkEnd::Limit if pages == 1 => format!("a page of {}", walk.list.method),
            WalkEnd::Limit => {
                walk.limit.clone().unwrap_or(format!("{} goes on after page {pages}", walk.list.method))
            }
            WalkEnd::Broken => format!("{} for page {pages} of {}", last.summary(), walk.list.method),
        };
        value["requested"] = pages.into();
        value["count"] = walk.items().count().into();
        value["firstKey"] = value["keys"][0].clone();
        let mut telling = last;
        if let Some(Repeat { key, pages: [first, again], identical }) = walk.first_repeat() {
            value["repeat"] = json!({"key": key, "identical": identical});
            if walk.end == WalkEnd::End {
                let key = brief(&key.into());
                summary = format!("{key} on pages {} and {} of {}", first + 1, again + 1, walk.list.method);
                telling = &walk.pages[again];
            }
        }
        let (value, evidence) = (Arc::new(value), telling.evidence());
        Self { value, summary, evidence, obstacle: Obstacle::of(last), exchange: None }
    }
}

pub(super) fn view(exchange: &Exchange) -> Value {
    let messages = |wanted| -> Value {
        let all = exchange.received.iter().flat_map(|frame| frame.messages());
        all.filter(|(kind, _)| *kind == wanted).map(|(_, message)| message.clone()).collect()
    };
    // Without their results, which may be large and are in `result` already.
    let responses = exchange.responses().map(|(_, response)| -> Map<_, _> {
        let members = response.as_object().into_iter().flatten();
        members
            .map(|(key, value)| (key.clone(), if key == "result" { json!({}) } else { value.clone() }))
            .collect()
    });
    let arrays =
        exchange.received.iter().flat_map(|frame| &frame.values).filter_map(|it| Some(it.as_array()?.len()));
    let mut view = json!({
        "outcome": exchange.outcome(),
        "request": exchange.request(),
        "responses": responses.collect::<Vec<_>>(),
        "arrays": arrays.collect::<Vec<_>>(),
        "ended": exchange.end().is_some(),
    });
    view["notifications"] = messages(Kind::Notification);
    view["requests"] = messages(Kind::Request);
    let optional = [
        ("id", exchange.response().and_then(|(_, response)| response.get("id")).cloned()),
        ("result", result_of(exchange)),
        ("error", exchange.error().cloned()),
        ("alive", exchange.alive.map(Value::from)),
        ("task", exchange.result().and_then(super::steps::tasks::view)),
        ("subscription", super::subscription::view(exchange)),
    ];
    for (key, value) in optional.into_iter().chain(http_view(exchange)) {
        if let Some(value) = value {
            view[key] = value;
        }
    }
    view
}

fn result_of(exchange: &Exchange) -> Option<Value> {
    let mut result = exchange.result()?.clone();
    if let Some(LongList { member, items, .. }) = &exchange.response()?.0.long_list {
        let in_full = items.len() <= ITEMS_IN_FULL;
        result[member] =
            items.iter().map(|item| if in_full { item.parse() } else { item.number.into() }).collect();
    }
    Some(result)
}

fn http_view(exchange: &Exchange) -> Vec<(&'static str, Option<Value>)> {
    let Some(headers) = exchange.head().and_then(|head| head.headers()) else { return Vec::new() };
    let text =
        |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(BODY_TEXT_BYTES)]).into_owned();
    let body = exchange.received.iter().find(|frame| matches!(frame.kind, FrameKind::Body { .. }));
    let events = exchange.received.iter().filter_map(|frame| frame.event()).map(|event| {
        json!({"name": event.name, "id": event.id, "retry": event.retry, "data": event.data.as_deref().map(text)})
    });
    vec![
        ("status", exchange.status().map(Value::from)),
        (
            "headers",
            Some(headers.iter().map(|(name, value)| (name.as_str(), text(value.as_bytes()))).collect()),
        ),
        ("mediaType", exchange.media_type().map(Value::from)),
        ("body", Some(body.map(|body| text(&body.raw)).unwrap_or_default().into())),
        ("events", Some(events.collect())),
        ("eventIds", Some(exchange.event_ids().collect())),
        ("lastEventId", exchange.last_event_id().map(Value::from)),
    ]
}
