//! Laying out an excerpt of JSON over several lines. It goes by tokens, since `…` stands for what was left out.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

/// An object or array this short stays on one line.
const INLINE_BYTES: usize = 44;
const DEEPEST_INDENT: usize = 16;

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s)"(?:[^"\\]|\\.)*":?|[{}\[\],]|[^"{}\[\],]+|""#).unwrap());

#[derive(Debug, PartialEq)]
pub(super) struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    Plain,
    Key,
    Fault,
}

/// `focus` is the bytes at fault. If that is a closing brace, the member `missing` is shown as lacking there.
pub(super) fn indent(json: &str, focus: Range<usize>, missing: &str) -> Vec<Span> {
    let tokens: Vec<_> = TOKEN.find_iter(json).collect();
    let lacks_member = json.get(focus.clone()) == Some("}");
    let mut spans: Vec<Span> = Vec::new();
    let mut write = |text: &str, style| match spans.last_mut() {
        Some(last) if last.style == style => last.text.push_str(text),
        _ => spans.push(Span { text: text.into(), style }),
    };
    // For each open bracket, whether it is being written on one line.
    let mut open: Vec<bool> = Vec::new();
    let new_line = |depth: usize| format!("\n{}", "  ".repeat(depth.min(DEEPEST_INDENT)));
    for (place, token) in tokens.iter().enumerate() {
        let text = token.as_str();
        // A member's name is marked with its value.
        let is_key = text.ends_with("\":") && text.len() > 2;
        let at_fault = !lacks_member
            && !focus.is_empty()
            && (focus.contains(&token.start()) || is_key && token.end() == focus.start);
        let style = if at_fault { Style::Fault } else { Style::Plain };
        match text {
            "{" | "[" => {
                let end = end_if_short(&tokens[place..]);
                let inline =
                    end.is_some_and(|end| !(lacks_member && (token.start()..end).contains(&focus.start)));
                open.push(inline);
                write(text, style);
                if !inline {
                    write(&new_line(open.len()), style);
                }
            }
            "}" | "]" => {
                if lacks_member && token.start() == focus.start {
                    if place > 0 && tokens[place - 1].as_str() != "{" {
                        write(&new_line(open.len()), Style::Plain);
                    }
                    write(&format!("\"{missing}\" is missing"), Style::Fault);
                }
                if open.pop() == Some(false) {
                    write(&new_line(open.len()), style);
                }
                write(text, style);
            }
            "," if open.last() == Some(&false) => write(&format!(",{}", new_line(open.len())), style),
            "," => write(", ", style),
            _ if is_key => write(&format!("{text} "), if at_fault { style } else { Style::Key }),
            _ => write(text, style),
        }
    }
    spans
}

/// Where the bracket that the tokens begin with closes, if that is near.
fn end_if_short(tokens: &[regex::Match]) -> Option<usize> {
    let mut depth = 0;
    let mut near = tokens.iter().take_while(|token| token.end() - tokens[0].start() <= INLINE_BYTES);
    let closing = near.find(|token| {
        depth += nesting(token);
        depth == 0
    });
    closing.map(|token| token.end())
}

/// How many brackets are open at the end of the text.
pub(super) fn depth(json: &str) -> usize {
    TOKEN.find_iter(json).map(|token| nesting(&token)).sum::<isize>().unsigned_abs()
}

fn nesting(token: &regex::Match) -> isize {
    match token.as_str() {
        "{" | "[" => 1,
        "}" | "]" => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::{Style, indent};

    fn laid_out(json: &str, focus: &str) -> String {
        let start = json.find(focus).unwrap();
        let spans = indent(json, start..start + focus.len(), "id");
        spans
            .iter()
            .map(|it| if it.style == Style::Fault { format!("«{}»", it.text) } else { it.text.clone() })
            .collect()
    }

    #[test]
    fn marks_a_member_and_keeps_short_parts_on_one_line() {
        assert_eq!(
            laid_out(r#"{"text":"a, {b} \": c and some more words","list":[…,{"n":null}]}"#, "null"),
            "{\n  \"text\": \"a, {b} \\\": c and some more words\",\n  \"list\": […, {«\"n\": null»}]\n}"
        );
    }

    #[test]
    fn names_a_missing_member() {
        assert_eq!(laid_out(r#"{"a":1}"#, "}"), "{\n  \"a\": 1\n  «\"id\" is missing»\n}");
        assert_eq!(laid_out("{}", "}"), "{\n  «\"id\" is missing»\n}");
    }
}
