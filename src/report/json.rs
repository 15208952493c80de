//! The record as a file. `schemas/report.schema.json` describes it.

use serde::Deserialize;

use super::{FORMAT, Report};

pub fn render(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report is plain data") + "\n"
}

/// What every format of the record has.
#[derive(Deserialize)]
struct Envelope {
    format: Option<serde_json::Value>,
    checker: Option<serde_json::Value>,
}

/// The error completes a sentence that begins with the file's name.
pub fn parse(bytes: &[u8]) -> Result<Report, String> {
    if bytes.starts_with(b"\xFF\xFE") {
        return Err("is UTF-16, as PowerShell's `>` writes it; save it with --json FILE instead".into());
    }
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let foreign = || "is not a report of mcp-assay; `mcp-assay check --json FILE` writes one".to_owned();
    let envelope: Envelope = serde_json::from_slice(bytes)
        .map_err(|error| if error.is_data() { foreign() } else { format!("is not JSON: {error}") })?;
    let format = envelope.format.and_then(|it| it.as_u64()).ok_or_else(foreign)?;
    let checker = envelope.checker.as_ref().and_then(|it| it.as_str()).ok_or_else(foreign)?;
    if format > u64::from(FORMAT) {
        return Err(format!(
            "has format {format}, from mcp-assay {checker}, and this version reads up to format {FORMAT}; upgrade to read it"
        ));
    }
    let mut report: Report = serde_json::from_slice(bytes).map_err(|error| {
        format!("is a report from mcp-assay {checker} that this version cannot read: {error}")
    })?;
    report.results.sort_by_key(|result| result.revision);
    Ok(report)
}
