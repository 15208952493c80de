use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;

use super::{
    content::Content,
    framer::{Framer, Piece},
    lines::Lines,
    sse::Events,
    *,
};
use crate::pattern::Format;

fn frames<F: Framer + Default>(bytes: &[u8], cuts: &[Index]) -> Vec<Piece> {
    let mut offsets: Vec<_> =
        cuts.iter().map(|cut| cut.index(bytes.len() + 1)).chain([0, bytes.len()]).collect();
    offsets.sort();
    let mut framer = F::default();
    let mut pieces: Vec<_> =
        offsets.windows(2).flat_map(|ends| framer.push(&bytes[ends[0]..ends[1]])).collect();
    pieces.extend(framer.flush());
    pieces
}

fn events(bytes: &[u8], cuts: &[Index]) -> Vec<SseEvent> {
    let event = |(kind, _)| if let FrameKind::Event(event) = kind { event } else { panic!("{kind:?}") };
    frames::<Events>(bytes, cuts).into_iter().map(event).collect()
}

#[test]
fn events_follow_the_html_standard() {
    let stream = b"\xEF\xBB\xBFid: 1\ndata\n\n: comment\r\n\r\nevent:x\rretry: 5\rretry: soon\rdata:  a\rdata:b\r\rdata: cut";
    let whole = SseEvent { terminated: true, ..SseEvent::default() };
    let expected = [
        SseEvent { id: Some("1".into()), data: Some("".into()), ..whole.clone() },
        whole.clone(),
        SseEvent { name: Some("x".into()), retry: Some(5), data: Some(" a\nb".into()), ..whole },
        SseEvent { data: Some("cut".into()), ..SseEvent::default() },
    ];
    assert_eq!(events(stream, &[]), expected);
}

#[test]
fn indented_json_is_one_frame_and_a_lone_brace_swallows_nothing() {
    let pieces = frames::<Lines>(b"{\n  \"a\": 1\n}\n{\n{\"b\":2}\nrest", &[]);
    let raw: Vec<_> = pieces.iter().map(|(_, raw)| str::from_utf8(raw).unwrap()).collect();
    assert_eq!(raw, ["{\n  \"a\": 1\n}", "{", "{\"b\":2}", "rest"]);
    assert_eq!(pieces[3].0, FrameKind::Line { terminated: false });
}

fn read(text: impl Into<String>, allowance: &Allowance) -> Content {
    Content::read(Direction::Received, FrameKind::Line { terminated: true }, text.into().into(), allowance)
}

fn parse(text: impl Into<String>) -> Content {
    read(text, &Allowance::new(Limits::default()))
}

#[test]
fn json_beyond_our_means_is_not_called_junk() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert_eq!(parse(nested(128)).syntax, Syntax::Json);
    assert!(matches!(parse(nested(129)).syntax, Syntax::Unreadable(_)));
    assert_eq!(parse("[".repeat(500)).syntax, Syntax::NotJson);
    assert_eq!(parse("{\"a\":").syntax, Syntax::NotJson);
    assert_eq!(parse("{}{}").syntax, Syntax::Several);
}

#[test]
fn lone_surrogates_and_huge_numbers_cost_only_themselves() {
    let read = parse(r#"["\ud83d\ude00 \ud83d \\ud83d \uDC00", "1e999", -1e999, 7]"#);
    assert_eq!(read.values, [json!(["😀 \u{fffd} \\ud83d \u{fffd}", "1e999", -1e308, 7])]);
}

#[test]
fn a_long_list_is_kept_once_and_can_be_put_together_again() {
    let tools: Vec<_> =
        (0..3000).map(|n| json!({"name": n.to_string(), "about": "],\"[".repeat(30)})).collect();
    let page = |id: u8| json!({"id": id, "result": {"a": {"tools": [1]}, "tools": tools, "nextCursor": "x"}});
    let allowance = Allowance::new(Limits::default());
    let [first, second] = [1, 2].map(|id| read(page(id).to_string(), &allowance));
    assert_eq!(
        second.values,
        [json!({"id": 2, "result": {"a": {"tools": [1]}, "tools": [], "nextCursor": "x"}})]
    );
    let [first, second] = [first, second].map(|it| it.long_list.unwrap().items);
    assert!(first.iter().zip(&second).all(|(a, b)| std::sync::Arc::ptr_eq(a, b)));
    assert_eq!(first.iter().map(|item| item.parse()).collect::<Vec<_>>(), tools);
}

#[test]
fn an_abridged_blob_is_base64_exactly_if_the_whole_was() {
    let half = "QUJD".repeat(MEGABYTE / 4);
    for middle in ["", "A", "AA", "\r\n", "A\n", "é", "="] {
        let blob = [&half, middle, &half].concat();
        let kept = parse(json!({"result": {"contents": [{"blob": blob}]}}).to_string());
        let abridged = kept.values[0]["result"]["contents"][0]["blob"].as_str().unwrap();
        assert!(kept.raw.len() < MEGABYTE / 8);
        assert_eq!(Format::Base64.accepts(abridged), Format::Base64.accepts(&blob), "{middle:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn lines_come_back_however_they_are_chunked(lines in prop::collection::vec("[a-zé \r]{0,8}", 0..6), cuts: Vec<Index>) {
        let bytes: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let read: Vec<_> = frames::<Lines>(bytes.as_bytes(), &cuts).into_iter().map(|(_, raw)| raw).collect();
        prop_assert_eq!(read, lines);
    }

    #[test]
    fn chunking_never_changes_the_frames(text in "(data|id|[:{} \r\n\"é\u{feff}]){0,40}", cuts: Vec<Index>) {
        let bytes = text.as_bytes();
        prop_assert_eq!(frames::<Events>(bytes, &cuts), frames::<Events>(bytes, &[]));
        prop_assert_eq!(frames::<Lines>(bytes, &cuts), frames::<Lines>(bytes, &[]));
    }

    #[test]
    fn event_data_survives_any_line_ending(
        payloads in prop::collection::vec("[a-z:é \n]{0,10}", 0..4),
        end in "\n|\r|\r\n",
        cuts: Vec<Index>,
    ) {
        let block = |data: &String| data.split('\n').map(|line| format!("data: {line}{end}")).collect::<String>() + &end;
        let stream: String = payloads.iter().map(block).collect();
        let read: Vec<_> = events(stream.as_bytes(), &cuts).into_iter().map(|event| event.data.unwrap()).collect();
        prop_assert_eq!(read, payloads.into_iter().map(String::into_bytes).collect::<Vec<_>>());
    }
}
