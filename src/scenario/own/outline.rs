//! Where each value stands in a user's file, so that a mistake or a mismatch can point at it.

use std::{
    collections::HashMap,
    fmt,
    ops::Range,
    path::{Path, PathBuf},
};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use serde_json::Value;
use serde_saphyr::Spanned;

use crate::{pattern::join, report::Excerpt, user_file};

/// Lines shown above the one at fault.
const CONTEXT: usize = 4;

#[derive(Debug)]
pub(super) struct Outline {
    path: PathBuf,
    pub text: String,
    pub value: Value,
    /// By pointer.
    spots: HashMap<String, Spot>,
}

#[derive(Debug)]
struct Spot {
    /// Of its key, if it has one. The first is 1.
    line: usize,
    /// The characters of a scalar that stands on that line.
    columns: Option<Range<usize>>,
}

#[derive(Default)]
enum Node {
    #[default]
    Scalar,
    List(Vec<Spanned<Node>>),
    Map(Vec<(Spanned<String>, Spanned<Node>)>),
}

impl Outline {
    pub fn read(path: &Path) -> Result<Self, String> {
        let text = user_file::read(path)?;
        let (value, node) = (user_file::parse_yaml(path, &text)?, user_file::parse_yaml(path, &text)?);
        let mut outline = Self { path: path.into(), text, value, spots: HashMap::new() };
        outline.note("", &node);
        Ok(outline)
    }

    fn note(&mut self, place: &str, node: &Node) {
        let children: Vec<_> = match node {
            Node::Scalar => return,
            Node::List(items) => items
                .iter()
                .enumerate()
                .map(|(at, it)| (format!("{place}/{at}"), it.referenced, it))
                .collect(),
            Node::Map(members) => {
                members.iter().map(|(key, it)| (join(place, &key.value), key.referenced, it)).collect()
            }
        };
        for (place, start, child) in children {
            let (at, column) = (child.referenced, child.referenced.column().saturating_sub(1) as usize);
            let is_beside =
                matches!(child.value, Node::Scalar) && at.line() == start.line() && at == child.defined;
            let columns = is_beside.then(|| column..column + at.span().len() as usize);
            self.note(&place, &child.value);
            self.spots.insert(place, Spot { line: start.line() as usize, columns });
        }
    }

    /// The pointer itself, or else the nearest around it that the file has.
    fn nearest<'p>(&self, mut place: &'p str) -> (&'p str, usize) {
        loop {
            match (self.spots.get(place), place.rsplit_once('/')) {
                (Some(spot), _) => return (place, spot.line.max(1)),
                (None, Some((outer, _))) => place = outer,
                (None, None) => return (place, 1),
            }
        }
    }

    pub fn mistake(&self, place: &str, cause: &str) -> String {
        format!("{}: line {}: {cause}", self.path.display(), self.nearest(place).1)
    }

    /// The lines of the step at `step`, down to the one that a `change` is about. That is a pointer within the step,
    /// and what was found there.
    pub fn excerpt(&self, step: &str, change: Option<(&str, &str)>) -> Excerpt {
        let wanted = format!("{step}{}", change.map_or("", |(within, _)| within));
        let ((place, line), first) = (self.nearest(&wanted), self.nearest(step).1);
        let first = first.clamp(line.saturating_sub(CONTEXT).max(1), line);
        let lines: Vec<_> = self.text.lines().skip(first - 1).take(line + 1 - first).collect();
        let mut diff: Vec<_> = lines.iter().map(|text| format!("  {text}")).collect();
        if let (Some((_, found)), Some(text), Some(last)) = (change, lines.last(), diff.last_mut()) {
            let characters: Vec<_> = text.chars().collect();
            let columns = self.spots.get(&wanted).and_then(|spot| spot.columns.clone());
            let new = match columns.filter(|it| !it.is_empty() && it.end <= characters.len()) {
                Some(Range { start, end }) => {
                    let part = |part: &[char]| String::from_iter(part);
                    format!("{}{found}{}", part(&characters[..start]), part(&characters[end..]))
                }
                None => {
                    let own = place.rsplit('/').next().filter(|_| place != step).unwrap_or_default();
                    let keys = format!("{own}{}", &wanted[place.len()..]);
                    let indent = &text[..text.len() - text.trim_start_matches([' ', '-']).len()];
                    format!(
                        "{}{}: {found}",
                        " ".repeat(indent.len()),
                        keys.trim_matches('/').trim_start_matches("expect/").replace('/', ".")
                    )
                }
            };
            // An outcome that goes without saying has no line to take away.
            if place != step && !(place.ends_with("/expect") && place != wanted) {
                last.replace_range(..1, "-");
            }
            diff.push(format!("+ {new}"));
        }
        Excerpt { file: self.path.display().to_string(), line, diff }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Node::Scalar)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => { $(fn $visit<E>(self, _: $type) -> Result<Self, E> { Ok(self) })* };
}

impl<'de> Visitor<'de> for Node {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Self::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect::<Result<_, _>>().map(Self::Map)
    }
}
