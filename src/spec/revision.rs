//! The protocol's revisions and transports.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How a client and a server agree on what they speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Era {
    /// Once per connection, with `initialize`.
    Handshake,
    /// On every request, in `_meta`.
    Modern,
}

/// Oldest first. Everything else about a revision is data in `schemas/` and `scenarios/`.
const KNOWN: [(&str, Era); 5] = [
    ("2024-11-05", Era::Handshake),
    ("2025-03-26", Era::Handshake),
    ("2025-06-18", Era::Handshake),
    ("2025-11-25", Era::Handshake),
    ("2026-07-28", Era::Modern),
];

/// A published revision of the specification. Later ones compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&'static str")]
pub struct Revision(usize);

impl Revision {
    pub const LATEST: Self = Self(KNOWN.len() - 1);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..KNOWN.len()).map(Self)
    }

    pub fn as_str(self) -> &'static str {
        KNOWN[self.0].0
    }

    pub fn era(self) -> Era {
        KNOWN[self.0].1
    }

    /// Whether this revision is the one of that date or a later one.
    pub fn since(self, date: &str) -> bool {
        self.as_str() >= date
    }
}

impl FromStr for Revision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::all().find(|revision| revision.as_str() == text).ok_or_else(|| {
            format!("unknown revision `{text}`; the revisions are {}", KNOWN.map(|known| known.0).join(", "))
        })
    }
}

impl TryFrom<String> for Revision {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Revision> for &'static str {
    fn from(revision: Revision) -> Self {
        revision.as_str()
    }
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An inclusive range of revisions, written `A`, `A..`, `..B` or `A..B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Revisions {
    first: Revision,
    last: Revision,
}

impl Revisions {
    pub fn contains(self, revision: Revision) -> bool {
        (self.first..=self.last).contains(&revision)
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Revision> + Clone {
        Revision::all().filter(move |revision| self.contains(*revision))
    }

    pub fn last(self) -> Revision {
        self.last
    }
}

impl Default for Revisions {
    fn default() -> Self {
        Self { first: Revision(0), last: Revision::LATEST }
    }
}

impl fmt::Display for Revisions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last { self.first.fmt(f) } else { write!(f, "{}..{}", self.first, self.last) }
    }
}

impl TryFrom<String> for Revisions {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (first, last) = text.split_once("..").unwrap_or((&text, &text));
        let end = |date: &str, open| if date.is_empty() { Ok(open) } else { date.parse() };
        let all = Self::default();
        let range = Self { first: end(first, all.first)?, last: end(last, all.last)? };
        if range.first > range.last {
            return Err(format!("the range `{text}` runs backwards"));
        }
        Ok(range)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Transport {
    Stdio,
    /// The two-endpoint transport of 2024-11-05.
    Sse,
    /// Streamable HTTP, with sessions or without.
    Http,
}

impl Transport {
    pub const ALL: [Self; 3] = [Self::Stdio, Self::Sse, Self::Http];
}

impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stdio => "stdio",
            Self::Sse => "HTTP+SSE",
            Self::Http => "Streamable HTTP",
        })
    }
}
