//! Commands for a POSIX shell, in which a variable stands for each secret.

use super::Report;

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

impl Report {
    /// Gives each finding a command that reruns it alone. `command` is the program, its subcommand and the rest.
    pub(crate) fn rerun_with(&mut self, command: Vec<String>) {
        let (start, rest) = command.split_at(2);
        for result in self.results.iter_mut().filter(|result| result.outcome.is_finding()) {
            let selection =
                ["--only", &result.rule, "--revision", result.revision.as_str()].map(String::from);
            result.rerun = Some(shell_words(&[start, &selection, rest].concat()));
        }
        self.command = command;
    }
}
