//! Making untrusted text safe and short.

use crate::spec::Revision;

/// Spells out whatever could move the cursor, change colours or reorder the line.
pub fn printable(text: &str) -> String {
    let invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    text.chars().flat_map(|c| if invisible(c) { c.escape_default().collect() } else { vec![c] }).collect()
}

/// Every cut ends in `…`, which is how the redactor finds a secret that was cut in two.
pub(super) fn cut(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn shell_words(words: &[String]) -> String {
    shlex::Quoter::new().allow_nul(true).join(words.iter().map(String::as_str)).unwrap_or_default()
}

/// `command` is the program, its subcommand and the rest.
pub fn rerun_command(command: &[String], rule: &str, revision: Revision) -> String {
    let (start, rest) = command.split_at(2);
    shell_words(&[start, &["--only", rule, "--revision", revision.as_str()].map(String::from), rest].concat())
}
