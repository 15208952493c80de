//! Finding a secret in a server's text: as it was given, escaped for JSON, a URL or HTML, or cut short.

/// A shorter value is masked where it was given, but would match too much elsewhere.
pub(super) const ECHO_CHARS: usize = 6;
/// The longest part of an escape that a cut can leave behind.
const STUMP_CHARS: usize = 11;
const ENTITIES: [(char, &str); 6] =
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;"), ('\'', "&#x27;")];

/// How many bytes at the start of `text` spell the secret, or its beginning up to a cut.
pub(super) fn echo_length(text: &str, secret: &str) -> Option<usize> {
    if text.starts_with(secret) {
        return Some(secret.len());
    }
    // Each layer of JSON doubles the backslashes, so they are passed over on both sides.
    let (mut rest, mut matched) = (text, 0);
    for wanted in secret.chars().filter(|c| *c != '\\') {
        let from = if matched == 0 { rest } else { past_backslashes(rest) };
        match past_character(from, wanted) {
            Some(after) => (rest, matched) = (after, matched + 1),
            None if matched < ECHO_CHARS => return None,
            None => {
                let stump = from
                    .bytes()
                    .take(STUMP_CHARS)
                    .take_while(|it| it.is_ascii_hexdigit() || b"%\\u".contains(it));
                let after = &from[stump.count()..];
                return after.starts_with('…').then(|| text.len() - after.len());
            }
        }
    }
    (matched > 0).then(|| text.len() - rest.len())
}

/// `echo_length` finds the secret only in a text that begins with one of these.
pub(super) fn openers(secret: &str) -> impl Iterator<Item = char> {
    let first = secret.chars().find(|c| *c != '\\');
    let for_space = first.filter(char::is_ascii_whitespace).map_or("", |_| "+nrt");
    secret.chars().take(1).chain(first).chain("%u&".chars()).chain(for_space.chars())
}

fn past_backslashes(mut text: &str) -> &str {
    while let Some(rest) = ["\\", "%5C", "%5c"].iter().find_map(|backslash| text.strip_prefix(backslash)) {
        text = rest;
    }
    text
}

fn past_character(text: &str, wanted: char) -> Option<&str> {
    fn past_code(text: &str, lead: char, digits: usize, code: u32) -> Option<&str> {
        let (hex, rest) = text.strip_prefix(lead)?.split_at_checked(digits)?;
        (u32::from_str_radix(hex, 16) == Ok(code)).then_some(rest)
    }
    let escaped = match text.as_bytes().first()? {
        b'%' => wanted
            .encode_utf8(&mut [0; 4])
            .bytes()
            .try_fold(text, |rest, byte| past_code(rest, '%', 2, byte.into())),
        b'u' => wanted
            .encode_utf16(&mut [0; 2])
            .iter()
            .try_fold(text, |rest, unit| past_code(past_backslashes(rest), 'u', 4, (*unit).into())),
        b'&' => {
            ENTITIES.iter().filter(|(c, _)| *c == wanted).find_map(|(_, entity)| text.strip_prefix(entity))
        }
        byte => matches!((byte, wanted), (b'+', ' ') | (b'n', '\n') | (b'r', '\r') | (b't', '\t'))
            .then(|| &text[1..]),
    };
    escaped.or_else(|| text.strip_prefix(wanted))
}

#[cfg(test)]
mod tests {
    use super::echo_length;

    #[test]
    fn a_secret_is_found_in_each_spelling() {
        let secret = r#"pa/s "w\d&é😀%1"#;
        for echo in [
            secret,
            r#"pa\/s \"w\\d\u0026\u00e9\ud83d\ude00%1"#,
            r#"pa/s \\\"w\\\\d&é😀%1"#,
            "pa%2fs+%22w%5Cd%26%C3%A9%F0%9F%98%80%251",
            r"pa/s &quot;w\d&amp;é😀%1",
        ] {
            assert_eq!(echo_length(&format!("{echo} and more"), secret), Some(echo.len()), "{echo}");
        }
        assert_eq!(echo_length("pa%2Fs%20%22w%5Cd%2…", secret), Some(19));
        assert_eq!(echo_length("pa/s…", secret), None);
        assert_eq!(echo_length("pa/s \"wrong", secret), None);
    }
}
