//! A message as one line of JSON, short enough to read, around the place that is at fault.

use serde_json::Value;

use super::text::cut;

const WHOLE_CHARS: usize = 1200;
const PART_CHARS: usize = 200;
const WORD_CHARS: usize = 40;
const MEMBERS_SHOWN: usize = 12;

/// The text before the place, the place, and the text after. For a member that is missing, the place is the closing
/// brace of the object that lacks it.
pub(super) fn excerpt(value: &Value, pointer: Option<&str>) -> [String; 3] {
    let Some(pointer) = pointer else {
        return [abridged(value, WHOLE_CHARS), String::new(), String::new()];
    };
    let keys: Vec<_> =
        pointer.split('/').skip(1).map(|key| key.replace("~1", "/").replace("~0", "~")).collect();
    around(value, &keys)
}

/// The items of an array have no name.
type Members<'a> = Box<dyn Iterator<Item = (Option<&'a String>, &'a Value)> + 'a>;

/// About `room` characters of the value. What is left out becomes `…`, and every quote and bracket is closed.
fn abridged(value: &Value, room: usize) -> String {
    let (brackets, items): (_, Members) = match value {
        Value::Object(members) => (['{', '}'], Box::new(members.iter().map(|(key, it)| (Some(key), it)))),
        Value::Array(items) => (['[', ']'], Box::new(items.iter().map(|it| (None, it)))),
        Value::String(text) => return Value::from(cut(text, room.clamp(WORD_CHARS, PART_CHARS))).to_string(),
        other => return other.to_string(),
    };
    let (mut shown, mut used) = (Vec::new(), 0);
    for (key, item) in items {
        if used >= room {
            shown.push("…".to_owned());
            break;
        }
        let key = key.map(|key| abridged(&cut(key, PART_CHARS).into(), PART_CHARS) + ":").unwrap_or_default();
        let text = format!("{key}{}", abridged(item, room.saturating_sub(used + key.len() + 1)));
        used += text.len() + 1;
        shown.push(text);
    }
    format!("{}{}{}", brackets[0], shown.join(","), brackets[1])
}

fn around(value: &Value, keys: &[String]) -> [String; 3] {
    let short = |value: &Value| abridged(value, PART_CHARS);
    let member =
        |(key, value): (&String, &Value)| format!("{}:{}", short(&key.as_str().into()), short(value));
    let index = keys.first().and_then(|key| key.parse::<usize>().ok());
    match (value, keys.split_first()) {
        (Value::Object(object), Some((key, rest))) => {
            let place = object.keys().position(|name| name == key).unwrap_or(object.len());
            let skipped = place.saturating_sub(MEMBERS_SHOWN);
            let earlier = object.iter().take(place).skip(skipped).map(member);
            let mut earlier: Vec<_> =
                (skipped > 0).then(|| "…".to_owned()).into_iter().chain(earlier).collect();
            let Some(inner) = object.get(key) else {
                return [format!("{{{}", earlier.join(",")), "}".into(), String::new()];
            };
            let [before, focus, after] = around(inner, rest);
            earlier.push(format!("{}:{before}", short(&key.as_str().into())));
            let later: String = object
                .iter()
                .skip(place + 1)
                .take(MEMBERS_SHOWN)
                .map(|it| format!(",{}", member(it)))
                .collect();
            let more = if object.len() > place + 1 + MEMBERS_SHOWN { ",…" } else { "" };
            [format!("{{{}", earlier.join(",")), focus, format!("{after}{later}{more}}}")]
        }
        (Value::Array(items), Some((_, rest))) if index.is_some_and(|index| index < items.len()) => {
            let index = index.unwrap_or_default();
            let [before, focus, after] = around(&items[index], rest);
            let (head, tail) =
                (if index > 0 { "…," } else { "" }, if index + 1 < items.len() { ",…" } else { "" });
            [format!("[{head}{before}"), focus, format!("{after}{tail}]")]
        }
        _ => [String::new(), short(value), String::new()],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::excerpt;

    #[test]
    fn a_long_message_is_cut_with_its_brackets_closed() {
        let [text, ..] = excerpt(&json!({"list": vec!["x".repeat(5000); 5000], "last": 1}), None);
        assert!(text.len() < 1500 && text.ends_with(r#"x…",…],…}"#), "{text}");
    }

    #[test]
    fn marks_a_value_or_the_place_of_a_missing_one() {
        let value = json!({"a": 1, "b/c": [0, {"d": true}, 2], "e": 3});
        assert_eq!(
            excerpt(&value, Some("/b~1c/1/d")),
            [r#"{"a":1,"b/c":[…,{"d":"#, "true", r#"},…],"e":3}"#]
        );
        assert_eq!(
            excerpt(&value, Some("/b~1c/1/x")),
            [r#"{"a":1,"b/c":[…,{"d":true"#, "}", r#",…],"e":3}"#]
        );
    }
}
