use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{
    frame::parse,
    lines::Lines,
    reader::{Framer, Piece},
    sse::Events,
    *,
};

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
        SseEvent { id: Some("1".into()), data: Some(vec![]), ..whole.clone() },
        whole.clone(),
        SseEvent { name: Some("x".into()), retry: Some(5), data: Some(b" a\nb".into()), ..whole },
        SseEvent { data: Some(b"cut".into()), ..SseEvent::default() },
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

#[test]
fn json_beyond_our_means_is_not_called_junk() {
    let deep = "[".repeat(500) + &"]".repeat(500);
    assert!(matches!(parse(deep.as_bytes()).0, Syntax::Unreadable(_)));
    assert_eq!(parse(b"{\"a\":").0, Syntax::NotJson);
    assert_eq!(parse(b"{}{}").0, Syntax::Several);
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
