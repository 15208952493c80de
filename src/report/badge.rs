//! An SVG badge that names the revisions passed.

use askama::Template;

use super::{Report, Verdict, summary::revision_list};

const PADDING: usize = 7;

#[derive(Template)]
#[template(path = "badge.svg")]
struct Badge {
    message: String,
    colour: &'static str,
    /// Of the message with its padding, in pixels.
    width: usize,
}

pub fn render(report: &Report) -> String {
    let passed = revision_list(&report.revisions_with(Verdict::Pass));
    let failed = report.revisions_with(Verdict::Fail).len();
    let caveats = [
        (report.verdict == Verdict::Fail && failed > 0, format!("fails {failed} more")),
        (!report.stale.is_empty(), "stale baseline".into()),
        (report.verdict == Verdict::Incomplete, "incomplete".into()),
        (report.results.iter().any(|result| result.known), "with a baseline".into()),
        (report.selection().is_some(), "some rules only".into()),
    ];
    let caveats: String =
        caveats.iter().filter(|(holds, _)| *holds).map(|(_, it)| format!(" · {it}")).collect();
    let (message, colour) = match report.verdict {
        Verdict::Fail if passed.is_empty() => ("failing".into(), "#c62828"),
        _ if passed.is_empty() => ("no verdict".into(), "#6b7280"),
        _ if caveats.is_empty() => (format!("passes {passed}"), "#1a7f37"),
        _ => (format!("passes {passed}{caveats}"), "#a15c00"),
    };
    // An estimate for 11-pixel Verdana, to which `textLength` then fits the text in any font.
    let text_width: usize = message.chars().map(|c| if " ,-·iljtfr".contains(c) { 4 } else { 7 }).sum();
    Badge { message, colour, width: text_width + 2 * PADDING }.to_string() + "\n"
}
