//! Strings and numbers within their bounds: the plainest, and those at which programs tend to go wrong.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{
    WORD,
    dice::Dice,
    harmless::{CHARACTERS, FORMATTED, could_name_something},
    parts::Parts,
    patterns::{Pattern, Patterns},
};

pub(super) const MOST_CHARACTERS: usize = 4096;
/// Every JSON parser reads the integers up to this one exactly.
const LARGEST: f64 = 9_007_199_254_740_991.0;

const ODD_TEXTS: [&str; 12] =
    ["", "", " ", "a", "12", " Two Words ", "two\nlines", "Example-1a", "İß", "e\u{301}", "日本語", "😀"];
const ODD_NUMBERS: [f64; 14] = [
    0.0,
    0.0,
    -1.0,
    2.0,
    0.5,
    -0.5,
    0.1,
    1e-9,
    256.0,
    65_536.0,
    2_147_483_648.0,
    -2_147_483_649.0,
    LARGEST,
    -LARGEST,
];

pub(super) struct Strings {
    least: usize,
    most: usize,
    patterns: Vec<Rc<Pattern>>,
    has_format: bool,
    /// Examples of its format, if we know that.
    formatted: Vec<&'static [&'static str]>,
}

impl Strings {
    pub fn new(parts: &Parts, patterns: &Patterns) -> Self {
        let formats: Vec<_> =
            parts.all("format").chain(parts.all("contentEncoding")).filter_map(Value::as_str).collect();
        let declared = FORMATTED.iter().filter(|(names, _)| names.iter().any(|name| formats.contains(name)));
        Self {
            least: parts.least("minLength"),
            most: parts.most("maxLength").map_or(MOST_CHARACTERS, |most| most.min(MOST_CHARACTERS)),
            patterns: parts.all("pattern").filter_map(Value::as_str).map(|it| patterns.get(it)).collect(),
            has_format: !formats.is_empty(),
            formatted: declared.map(|(_, texts)| *texts).collect(),
        }
    }

    fn fits(&self, text: &str) -> bool {
        (self.least..=self.most).contains(&text.chars().count())
            && self.patterns.iter().all(|it| it.fits(text))
    }

    pub fn plain(&self, variant: usize) -> Vec<Value> {
        if self.least > self.most {
            return Vec::new();
        }
        let prefix = if variant == 0 { String::new() } else { variant.to_string() };
        let length = (prefix.len() + WORD.len()).clamp(self.least, self.most);
        let word = prefix.chars().chain(WORD.chars().cycle()).take(length).collect();
        let declared = self.formatted.iter().map(|texts| texts[variant % texts.len()].to_owned());
        // A format that is not declared may still be what a pattern describes.
        let others =
            FORMATTED.iter().filter(|_| !self.patterns.is_empty()).map(|(_, texts)| texts[0].to_owned());
        let derived = self.patterns.iter().filter_map(|it| it.shortest.as_ref()).map(|text| {
            let padding = std::iter::repeat_n(text.chars().last().unwrap_or('a'), self.least);
            text.chars().chain(padding.skip(text.chars().count())).collect()
        });
        let all = declared.chain([word]).chain(others).chain(derived);
        all.filter(|text| self.fits(text))
            .take(if self.has_format { 1 } else { 2 })
            .map(Value::from)
            .collect()
    }

    /// A long one only if there is `room`.
    pub fn odd(&self, dice: &mut Dice, room: bool) -> Option<Value> {
        if let Some(texts) = self.formatted.first() {
            return Some(dice.one_of(texts)).filter(|text| self.fits(text)).map(Value::from);
        }
        let text = match (self.patterns.first(), dice.draw(0..8)) {
            _ if self.least > self.most => return None,
            (Some(pattern), 2..) => pattern.invent(dice)?,
            (_, ..4) => dice.one_of(&ODD_TEXTS).into(),
            (_, kind) => {
                let length = match kind {
                    4 if room => dice.one_of(&[self.least, self.most, 256]),
                    _ => self.least + dice.draw(1..16usize),
                };
                let characters: Vec<_> = CHARACTERS.chars().filter(|c| c.is_ascii() || kind == 5).collect();
                let stem: Vec<_> = (0..16).map(|_| dice.one_of(&characters)).collect();
                stem.iter().cycle().take(length.clamp(self.least, self.most)).collect()
            }
        };
        (self.fits(&text) && !could_name_something(&text)).then(|| text.into())
    }
}

pub(super) struct Numbers {
    pub low: Option<f64>,
    pub high: Option<f64>,
    excluded: Vec<f64>,
    /// What every value is a multiple of.
    pub unit: Option<f64>,
}

pub(super) fn number(number: f64) -> Value {
    if number as i64 as f64 == number { json!(number as i64) } else { json!(number) }
}

impl Numbers {
    pub fn new(parts: &Parts, whole: bool) -> Self {
        let bounds = |keyword| parts.all(keyword).filter_map(Value::as_f64);
        let unit = bounds("multipleOf").reduce(f64::max).filter(|it| !whole || it.fract() == 0.0);
        Self {
            low: bounds("minimum").chain(bounds("exclusiveMinimum")).reduce(f64::max),
            high: bounds("maximum").chain(bounds("exclusiveMaximum")).reduce(f64::min),
            excluded: bounds("exclusiveMinimum").chain(bounds("exclusiveMaximum")).collect(),
            unit: unit.or(whole.then_some(1.0)),
        }
    }

    fn fitted(&self, near: f64) -> Option<Value> {
        let it = self.unit.map_or(near, |unit| (near / unit).ceil() * unit);
        let within = self.low.is_none_or(|low| low <= it) && self.high.is_none_or(|high| it <= high);
        (within && !self.excluded.contains(&it)).then(|| number(it))
    }

    fn near_bounds(&self, offset: f64) -> impl Iterator<Item = f64> {
        let (low, high, step) = (self.low, self.high, self.unit.unwrap_or(1.0));
        let above = low.into_iter().flat_map(move |low| [low + offset, low + step + offset]);
        let below = high.into_iter().flat_map(move |high| [high - offset, high - step - offset]);
        above.chain(below).chain(low.zip(high).map(|(low, high)| low.midpoint(high)))
    }

    /// One is tried before zero, which often means "no limit".
    pub fn plain(&self, variant: usize) -> Vec<Value> {
        let offset = self.unit.unwrap_or(1.0) * variant as f64;
        let near = [1.0 + offset].into_iter().chain(self.near_bounds(offset)).chain([0.0]);
        near.filter_map(|it| self.fitted(it)).collect()
    }

    pub fn odd(&self, dice: &mut Dice) -> Option<Value> {
        let bounds: Vec<_> = self.near_bounds(0.0).collect();
        let near = match dice.draw(0..3) {
            0 if !bounds.is_empty() => dice.one_of(&bounds),
            0 | 1 => dice.one_of(&ODD_NUMBERS),
            _ => {
                let low = self.low.unwrap_or(self.high.unwrap_or(100.0) - 200.0);
                let span = self.high.map_or(200.0, |high| high - low).min(LARGEST);
                low + span * f64::from(dice.draw(0..=1024)) / 1024.0
            }
        };
        self.fitted(near)
    }
}
