//! What hosts make of the tool list: which of their limits fail the run, and what the list costs.

use std::{cmp::Reverse, sync::Arc};

use super::{Lane, Options};
use crate::{
    client::Listed,
    report::{Outcome, Redactor, RuleResult, ToolList},
    spec::Rule,
};

const LARGEST: usize = 3;

/// A limit is a note, unless the user has named a host that has it.
pub(super) fn gate(options: &Options, rule: &Rule, result: RuleResult) -> RuleResult {
    let gates = result.outcome == Outcome::Note && options.hosts.iter().any(|host| host.has_limit(rule));
    if gates { RuleResult { outcome: Outcome::Fail, ..result } } else { result }
}

/// It is reported with the limits, so a selection of `rules` that has none of those leaves it out.
pub(super) fn tool_list(rules: &[&Rule], lanes: &[Arc<Lane>], redactor: &Redactor) -> Option<ToolList> {
    let lane = lanes.last().filter(|_| rules.iter().any(|rule| rule.is_host_limit()))?;
    let size = |tool: Listed<'_>| tool.glance().to_string().len();
    let tools = lane.inventory.tools.as_ref()?.items();
    let mut sizes: Vec<_> =
        tools.map(|tool| (Reverse(size(tool)), tool.key.as_str().unwrap_or_default())).collect();
    sizes.sort_unstable();
    (!sizes.is_empty()).then(|| ToolList {
        tools: sizes.len(),
        bytes: sizes.iter().map(|(bytes, _)| bytes.0).sum(),
        largest: sizes.iter().take(LARGEST).map(|(bytes, name)| (redactor.scrub(name), bytes.0)).collect(),
    })
}
