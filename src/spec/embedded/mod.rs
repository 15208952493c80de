//! The JSON Schemas that a server publishes: their dialect, whether they are valid, and what they accept.
//! Nothing here fetches a `$ref`.

mod effort;
mod references;

use std::{cell::RefCell, collections::HashMap};

use jsonschema::{Draft, PatternOptions, ValidationError, Validator, error::ValidationErrorKind};
use serde_json::Value;

use super::Revision;
pub use references::{local_target, subschemas};

/// The default comes first.
const COMMON_DIALECTS: [Draft; 4] = [Draft::Draft202012, Draft::Draft7, Draft::Draft201909, Draft::Draft4];
const MOST_BACKTRACKING: usize = 20_000;
const TOO_DEAR: &str = "applying the schema takes too many steps; --max-schema-steps allows more";

/// A place at which a value departs from a schema, or a schema from its dialect.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub pointer: String,
    /// Such as `it is not of type "number"`.
    pub problem: String,
}

#[derive(Debug, PartialEq)]
pub enum Validity {
    Valid,
    Invalid(Flaw),
    /// Why we cannot tell.
    Unknown(&'static str),
}

/// The dialects in which the schema may be meant. None if it names one that we lack.
pub fn dialects(schema: &Value, revision: Revision) -> Vec<Draft> {
    match schema["$schema"].as_str() {
        None if revision.since("2025-11-25") => vec![Draft::Draft202012],
        // This URI stands for whichever draft was current when the schema was written.
        Some(uri) if !uri.trim_end_matches('#').ends_with("//json-schema.org/schema") => {
            Some(Draft::from_schema_uri(uri)).filter(|draft| *draft != Draft::Unknown).into_iter().collect()
        }
        _ => COMMON_DIALECTS.into(),
    }
}

pub fn dialect_name(draft: Draft) -> &'static str {
    match draft {
        Draft::Draft4 => "draft-04",
        Draft::Draft6 => "draft-06",
        Draft::Draft7 => "draft-07",
        Draft::Draft201909 => "2019-09",
        _ => "2020-12",
    }
}

/// Remembers what it has seen, since one tool list comes many times in every revision.
#[derive(Default)]
pub struct Examiner(RefCell<HashMap<(Draft, String), Option<Flaw>>>);

impl Examiner {
    pub fn examine(&self, schema: &Value, revision: Revision) -> Validity {
        let flaws = dialects(schema, revision).into_iter().map(|draft| {
            let mut seen = self.0.borrow_mut();
            seen.entry((draft, schema.to_string())).or_insert_with(|| flaw_in(schema, draft)).clone()
        });
        in_any_dialect(flaws, "a schema names a dialect that we do not know")
    }
}

fn flaw_in(schema: &Value, draft: Draft) -> Option<Flaw> {
    let meta = match draft {
        Draft::Draft4 => jsonschema::draft4::meta::validator(),
        Draft::Draft6 => jsonschema::draft6::meta::validator(),
        Draft::Draft7 => jsonschema::draft7::meta::validator(),
        Draft::Draft201909 => jsonschema::draft201909::meta::validator(),
        _ => jsonschema::draft202012::meta::validator(),
    };
    let flaw = meta.iter_errors(schema).find_map(|error| cause(&error).map(Flaw::from));
    flaw.or_else(|| references::dangling(schema, draft))
}

/// A schema compiled in each dialect in which it may be meant, and in which it works.
pub struct Compiled<'a> {
    schema: &'a Value,
    /// The most that one application may take.
    steps: usize,
    validators: Vec<Validator>,
}

impl<'a> Compiled<'a> {
    pub fn new(schema: &'a Value, revision: Revision, steps: usize) -> Self {
        let compile = |draft| {
            // `format` and the content keywords are annotations, which some older dialects let a validator enforce.
            let options = jsonschema::options()
                .offline()
                .with_draft(draft)
                .with_pattern_options(PatternOptions::fancy_regex().backtrack_limit(MOST_BACKTRACKING))
                .should_validate_formats(false)
                .without_content_media_type_support("application/json");
            let encodings = ["base16", "base32", "base32hex", "base64", "base64url"];
            let options =
                encodings.into_iter().fold(options, |it, name| it.without_content_encoding_support(name));
            options.build(schema).ok()
        };
        // Compiling follows the references too.
        let drafts =
            if effort::fits(schema, &Value::Null, steps) { dialects(schema, revision) } else { Vec::new() };
        Self { schema, steps, validators: drafts.into_iter().filter_map(compile).collect() }
    }

    /// Whether it is broken, too costly, in an unknown dialect, or refers to another document.
    pub fn is_unusable(&self) -> bool {
        self.validators.is_empty()
    }

    /// Whether the value is valid however the schema is meant.
    pub fn surely_accepts(&self, value: &Value) -> bool {
        !self.is_unusable()
            && effort::fits(self.schema, value, self.steps)
            && self.validators.iter().all(|validator| validator.is_valid(value))
    }

    /// The value gets the benefit of any doubt about the dialect.
    pub fn check(&self, value: &Value) -> Validity {
        if !effort::fits(self.schema, value, self.steps) {
            return Validity::Unknown(TOO_DEAR);
        }
        let flaws = self.validators.iter().map(|it| cause(&it.validate(value).err()?).map(Flaw::from));
        in_any_dialect(flaws, "the schema is broken, in an unknown dialect, or refers to another document")
    }
}

fn in_any_dialect(mut flaws: impl Iterator<Item = Option<Flaw>>, if_none: &'static str) -> Validity {
    match flaws.next() {
        None => Validity::Unknown(if_none),
        Some(Some(flaw)) if flaws.all(|other| other.is_some()) => Validity::Invalid(flaw),
        Some(_) => Validity::Valid,
    }
}

/// The most telling error within this one. None if all comes down to a format or to the limits of our regex engine.
fn cause<'e, 'v>(error: &'e ValidationError<'v>) -> Option<&'e ValidationError<'v>> {
    match error.kind() {
        ValidationErrorKind::Format { .. } | ValidationErrorKind::BacktrackLimitExceeded { .. } => None,
        ValidationErrorKind::PropertyNames { error: inner } => cause(inner).and(Some(error)),
        ValidationErrorKind::AnyOf { context } | ValidationErrorKind::OneOfNotValid { context } => {
            let causes: Option<Vec<_>> = context.iter().map(|branch| branch.iter().find_map(cause)).collect();
            // The branch that got furthest is likely the one that was meant.
            let deepest = causes?.into_iter().rev().max_by_key(|it| it.instance_path().as_str().len());
            deepest.or(Some(error))
        }
        _ => Some(error),
    }
}

impl From<&ValidationError<'_>> for Flaw {
    fn from(error: &ValidationError) -> Self {
        Self { pointer: error.instance_path().to_string(), problem: error.masked_with("it").to_string() }
    }
}

#[cfg(test)]
mod tests;
