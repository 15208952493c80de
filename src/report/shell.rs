//! Commands for a POSIX shell, in which a variable stands for each secret.

use crate::spec::Revision;

/// Brackets the name of a variable within a word. No argument, URL or header can hold it.
const BRACKET: char = '\0';

pub(super) fn variable(name: &str) -> String {
    format!("{BRACKET}{name}{BRACKET}")
}

/// The word with `text` applied to each stretch of text, and `variable` to each variable's name.
pub(super) fn map_word(
    word: &str,
    text: impl Fn(&str) -> String,
    variable: impl Fn(&str) -> String,
) -> String {
    let parts = word.split(BRACKET).enumerate().filter(|(_, part)| !part.is_empty());
    parts.map(|(place, part)| if place % 2 == 0 { text(part) } else { variable(part) }).collect()
}

/// With `:?`, the shell names a variable that is unset instead of running the command without it.
pub(super) fn quote(word: &str) -> String {
    let quote_text =
        |text: &str| shlex::try_quote(text).expect("the word was split at each NUL").into_owned();
    if word.is_empty() {
        "''".into()
    } else {
        map_word(word, quote_text, |name| format!("\"${{{name}:?}}\""))
    }
}

pub fn shell_words(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// `command` is the program, its subcommand and the rest.
pub fn rerun_command(command: &[String], rule: &str, revision: Revision) -> String {
    let (start, rest) = command.split_at(2);
    shell_words(&[start, &["--only", rule, "--revision", revision.as_str()].map(String::from), rest].concat())
}
