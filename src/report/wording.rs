//! Phrases that several views share. What they return may hold a server's text.

use std::sync::LazyLock;

use super::{
    Finding, Outcome, Report, RuleResult, RuleText, Verdict,
    mark::Mark,
    summary::{Group, revision_list},
    text::{cut, plural, printable},
};
use crate::spec::{Revision, Transport};

const NAME_CHARS: usize = 60;
const SUBJECTS_SHOWN: usize = 8;
/// They say nothing of the protocol.
const DULL_HEADERS: [&str; 12] = [
    "accept-encoding",
    "cache-control",
    "connection",
    "content-length",
    "date",
    "etag",
    "keep-alive",
    "server",
    "transfer-encoding",
    "vary",
    "x-accel-buffering",
    "x-powered-by",
];

impl Report {
    /// The server's name and version, or else where it is.
    pub fn title(&self) -> String {
        let name = self.server.iter().flat_map(|server| [&server.name, &server.version]).flatten();
        let name = name.map(|part| cut(part, NAME_CHARS)).collect::<Vec<_>>().join(" ");
        printable(&if name.trim().is_empty() { cut(&self.target, NAME_CHARS) } else { name })
    }

    pub fn transports(&self) -> Vec<Transport> {
        self.server
            .iter()
            .flat_map(|it| std::iter::once(&it.transport).chain(&it.also_over))
            .copied()
            .collect()
    }

    pub fn transport_list(&self) -> String {
        transport_list(&self.transports())
    }

    /// Empty if the record lacks the rule.
    pub fn rule(&self, id: &str) -> &RuleText {
        static MISSING: LazyLock<RuleText> = LazyLock::new(RuleText::default);
        self.rules.get(id).unwrap_or(&MISSING)
    }

    pub(super) fn revisions_with(&self, verdict: Verdict) -> Vec<Revision> {
        self.revisions.iter().filter(|it| it.verdict == Some(verdict)).map(|it| it.revision).collect()
    }

    /// The verdict's grounds, in a sentence or two that hold no text of the server's.
    pub(super) fn grounds(&self) -> String {
        if let Some(drift) = self.drift() {
            return drift + ".";
        }
        let rules = |mark| self.marked(mark).len();
        let limits = self.host_limits_failed();
        let first = match (self.verdict, rules(Mark::Fail) - limits) {
            (Verdict::Incomplete, _) => "The run is not enough for a verdict".into(),
            (_, 0) if rules(Mark::Known) > 0 => "No MUST rule is broken outside the baseline".into(),
            (_, 0) => "No MUST rule that was tested is broken".into(),
            (_, count) => {
                let mut failing: Vec<_> = self
                    .results
                    .iter()
                    .filter(|it| it.gates(false) && !it.is_host_limit())
                    .map(|it| it.revision)
                    .collect();
                failing.sort();
                failing.dedup();
                format!("{} broken in {}", plural(count, "MUST rule"), revision_list(&failing))
            }
        };
        let mut sentences = vec![first];
        sentences.extend((limits > 0).then(|| format!("{} exceeded", plural(limits, "host limit"))));
        if rules(Mark::Warn) > 0 {
            let strict = if self.strict { ", which --strict counts as failure" } else { "" };
            sentences.push(format!("{} broken{strict}", plural(rules(Mark::Warn), "SHOULD rule")));
        }
        if rules(Mark::Known) > 0 {
            sentences.push(format!("The baseline accepts {}", plural(rules(Mark::Known), "broken rule")));
        }
        if rules(Mark::Draft) > 0 {
            sentences.push(format!(
                "{} broken, which only --gate-drafts counts",
                plural(rules(Mark::Draft), "draft rule")
            ));
        }
        sentences.extend((!self.stale.is_empty()).then(|| "The baseline is out of date".into()));
        sentences.join(". ") + "."
    }

    pub(super) fn host_limits_failed(&self) -> usize {
        self.marked(Mark::Fail).iter().filter(|group| group.newest().is_host_limit()).count()
    }

    pub(super) fn tool_list_size(&self) -> Option<String> {
        let list = self.tool_list.as_ref()?;
        let size = |bytes: usize| format!("{:.1} kB", bytes as f64 / 1024.0);
        let largest =
            list.largest.iter().map(|(name, bytes)| format!("{} ({})", cut(name, NAME_CHARS), size(*bytes)));
        let largest = largest.collect::<Vec<_>>().join(", ");
        Some(format!("Tool list: {} in {}. Largest: {largest}", plural(list.tools, "tool"), size(list.bytes)))
    }

    /// The options that narrowed the run.
    pub(super) fn selection(&self) -> Option<String> {
        let options =
            [("--only", &self.only), ("--skip", &self.skip)].into_iter().filter(|(_, it)| !it.is_empty());
        let options: Vec<_> =
            options.map(|(flag, patterns)| format!("{flag} {}", patterns.join(","))).collect();
        (!options.is_empty()).then(|| options.join(" "))
    }
}

fn transport_list(transports: &[Transport]) -> String {
    transports.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

impl Group<'_> {
    /// The revisions, and the transports if the record has several.
    pub(super) fn place(&self) -> String {
        let draft = if self.newest().draft { " with a draft extension" } else { "" };
        match &self.newest().over[..] {
            [] => format!("{}{draft}", self.revisions()),
            over => format!("{}{draft} over {}", self.revisions(), transport_list(over)),
        }
    }
}

impl RuleResult {
    pub(super) fn said(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    /// What its link leads to.
    pub(super) fn link_label(&self) -> &'static str {
        if self.is_host_limit() { "report" } else { "spec" }
    }

    /// Why it is untested, without what would unlock it.
    pub(super) fn obstacle(&self) -> &str {
        self.said().split("; to test it, ").next().unwrap_or_default()
    }

    /// How often and for what it was broken, unless that was once and for nothing in particular.
    pub(super) fn extent(&self) -> Option<String> {
        let times = if self.count == 1 { "once".into() } else { format!("{} times", self.count) };
        let shown: Vec<_> = self.subjects.iter().take(SUBJECTS_SHOWN).map(|it| cut(it, NAME_CHARS)).collect();
        let subjects = match self.subjects.len() {
            0 if self.count <= 1 => return None,
            0 => String::new(),
            1..=SUBJECTS_SHOWN => format!(", for {}", shown.join(", ")),
            count => format!(", for {} and {} more", shown.join(", "), count - SUBJECTS_SHOWN),
        };
        Some(format!("{times} in {}{subjects}", self.revision))
    }

    /// Completes "also seen".
    pub(super) fn elsewhere(&self) -> Option<String> {
        (!self.also_seen.is_empty()).then(|| format!("in {}", self.also_seen.join(", ")))
    }

    pub(super) fn acceptance(&self) -> Option<String> {
        let kind = if self.outcome == Outcome::Warn { "warning" } else { "failure" };
        let reason = self.known_reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        let waiver = || format!("The rule is from a draft, so this {kind} counts only under --gate-drafts");
        self.known.then(|| format!("The baseline accepts this {kind}{reason}")).or(self.waived.then(waiver))
    }
}

impl Finding {
    /// A finding points only into a body. Its words tell when the status or a header is what is wrong.
    pub(super) fn names(&self, header: &str) -> bool {
        let words = [&self.expected, &self.found]
            .into_iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '-'));
        (header.contains('-') || header == "origin" || header == "allow")
            && words.into_iter().any(|word| word.eq_ignore_ascii_case(header))
    }

    pub(super) fn folds(&self, header: &str) -> bool {
        (DULL_HEADERS.contains(&header) || header.starts_with("access-control-")) && !self.names(header)
    }

    /// The finding as plain lines: `>` is what we sent, and `<` what came.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("expected  {}", self.expected), format!("got       {}", self.found)];
        if let Some(source) = &self.source {
            lines.push(format!("at        {}:{}", source.file, source.line));
            lines.extend(source.diff.iter().cloned());
        }
        for turn in &self.exchange {
            let headers = turn.headers.iter().filter(|(name, _)| !self.folds(name));
            let headers = headers.map(|(name, value)| format!("{name}: {value}"));
            let parts = turn.head.iter().cloned().chain(headers).chain(turn.body.lines().map(Into::into));
            lines.extend(parts.map(|part| format!("{} {part}", if turn.sent { '>' } else { '<' })));
        }
        lines.iter().map(|line| printable(line)).collect()
    }
}

/// A link from a saved record is followed only if it is to a web page.
pub(super) fn web_link(link: &str) -> Option<&str> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-._~/:#%?=".contains(c);
    (link.starts_with("https://") && link.chars().all(plain)).then_some(link)
}
