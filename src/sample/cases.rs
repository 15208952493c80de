//! A tool's arguments as proptest strategies: those that its schema accepts, and those that it just fails to.

use std::fmt;

use proptest::{
    strategy::{NewTree, Strategy},
    test_runner::TestRunner,
};
use serde_json::Value;

use super::{
    ATTEMPTS,
    dice::{Dice, runner},
    generate::{Generator, Manner},
    misses::near_misses,
    patterns::Patterns,
    shrink::Shrinking,
};
use crate::spec::{
    Revision,
    embedded::{Compiled, Flaw, Validity},
};

/// Guesses for one case, of which the validator may turn down any.
const GUESSES: usize = 8;

/// An input schema that we can satisfy.
pub struct Source<'a> {
    pub(super) schema: &'a Value,
    patterns: Patterns,
    pub(super) compiled: Compiled<'a>,
    /// The fewest and plainest arguments that fit.
    pub(super) plain: Value,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub arguments: Value,
    /// What the validator holds against them, if they are a near miss.
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Plain,
    Valid,
    NearMiss,
}

#[derive(Clone, Copy)]
pub struct Cases<'s> {
    source: &'s Source<'s>,
    kind: Kind,
}

impl<'a> Source<'a> {
    /// Fails with the reason, which completes "the tool was not called:".
    pub fn new(schema: &'a Value, revision: Revision, steps: usize) -> Result<Self, &'static str> {
        let (compiled, patterns) = (Compiled::new(schema, revision, steps), Patterns::default());
        if compiled.is_unusable() {
            return Err(
                "its inputSchema is broken, too costly to apply, in an unknown dialect, or refers to another document",
            );
        }
        let attempt = |manner: Manner| {
            Generator::new(schema, &patterns, manner).arguments().filter(|it| compiled.surely_accepts(it))
        };
        let varied = || {
            let mut runner = runner(0, "");
            let found = (0..ATTEMPTS).filter_map(|_| attempt(Manner::Varied(Dice(&mut runner))));
            found.min_by_key(|it| it.to_string().len())
        };
        let plain = attempt(Manner::Plain)
            .or_else(varied)
            .ok_or("no harmless arguments were found that fit its inputSchema")?;
        Ok(Self { schema, patterns, compiled, plain })
    }

    /// Only the fewest and plainest arguments.
    pub fn plain(&self) -> Cases<'_> {
        Cases { source: self, kind: Kind::Plain }
    }

    pub fn valid(&self) -> Cases<'_> {
        Cases { source: self, kind: Kind::Valid }
    }

    /// Valid arguments with one change that makes them invalid.
    pub fn near_misses(&self) -> Cases<'_> {
        Cases { source: self, kind: Kind::NearMiss }
    }

    /// None if the validator cannot tell, or the dialects disagree.
    pub(super) fn classify(&self, arguments: Value) -> Option<Case> {
        if self.compiled.surely_accepts(&arguments) {
            return Some(Case { arguments, flaw: None });
        }
        let Validity::Invalid(flaw) = self.compiled.check(&arguments) else { return None };
        Some(Case { arguments, flaw: Some(flaw) })
    }

    fn guess(&self, kind: Kind, runner: &mut TestRunner) -> Option<Case> {
        if kind == Kind::Plain {
            return Some(Case { arguments: self.plain.clone(), flaw: None });
        }
        let mut generator = Generator::new(self.schema, &self.patterns, Manner::Odd(Dice(runner)));
        let arguments = generator.arguments().filter(|it| self.compiled.surely_accepts(it))?;
        if kind == Kind::Valid {
            return Some(Case { arguments, flaw: None });
        }
        let made = generator.made;
        let mut misses = near_misses(&arguments, &made, &mut Dice(runner)).take(ATTEMPTS);
        misses.find_map(|miss| self.classify(miss).filter(|case| case.flaw.is_some()))
    }
}

impl<'s> Strategy for Cases<'s> {
    type Tree = Shrinking<'s>;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let case =
            (0..GUESSES).find_map(|_| self.source.guess(self.kind, runner)).ok_or("no case was found")?;
        Ok(Shrinking::new(self.source, case))
    }
}

impl fmt::Debug for Cases<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} cases of {}", self.kind, self.source.schema)
    }
}
