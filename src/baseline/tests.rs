use super::*;

fn parse(text: &str) -> Result<Baseline, String> {
    file::parse(Path::new("known.yaml"), text)
}

#[test]
fn rewriting_sorts_the_entries_and_keeps_what_the_user_wrote() {
    let text = "# Ours\r\nrevisions: ['2025-03-26']  # so far\r\nknown:\r\n# upstream\r\n- rule: ping.answered # soon\r\n  \
                revision: \"2025-03-26\"\r\n  reason: |\r\n    a\r\n    b\r\n\r\n- {rule: HTTP.origin-403, revision: 2025-11-25}\r\n";
    let expected = "# Ours\n# so far\nformat: 1\nrevisions: [2025-03-26]\nknown:\n  - {rule: HTTP.origin-403, revision: 2025-11-25}\n  \
                    # upstream\n  - rule: ping.answered # soon\n    revision: \"2025-03-26\"\n    reason: |\n      a\n      b\n";
    assert_eq!(parse(text).unwrap().render(), expected);
    assert_eq!(parse(expected).unwrap().render(), expected);
}

#[test]
fn any_subject_survives_the_file() {
    let subject = "a: \"b\" # c\n\u{7f}\u{85}\u{1b}é😀".to_owned();
    let key = Key { rule: "ping.answered".into(), revision: Revision::LATEST, subject: Some(subject) };
    let baseline = Baseline { entries: [(key.clone(), Remarks::default())].into(), ..Baseline::default() };
    assert_eq!(parse(&baseline.render()).unwrap().entries.into_keys().collect::<Vec<_>>(), [key]);
}

#[test]
fn an_empty_file_is_an_empty_baseline() {
    for text in ["", "# nothing yet\n", "known:\n", "known: []\n"] {
        assert!(parse(text).unwrap().entries.is_empty(), "{text:?}");
    }
}

#[test]
fn mistakes_name_the_line_and_the_cure() {
    let mistakes = [
        "known:\n  - {rule: ping.answerd, revision: 2025-03-26}",
        "known:\n  - rule: ping.answered\n    revison: 2025-03-26",
        "known:\n  - {rule: ping.answered, revision: 2025-03-27}",
        "format: 2\nnovel: true",
    ];
    let messages: Vec<_> = mistakes.iter().map(|text| parse(text).unwrap_err()).collect();
    assert_eq!(
        messages[0],
        "known.yaml: line 2: there is no rule `ping.answerd`; did you mean `ping.answered`?"
    );
    assert!(
        messages[1].contains("line 3") && messages[1].ends_with("did you mean `revision`?"),
        "{}",
        messages[1]
    );
    assert!(
        messages[2].contains("line 2") && messages[2].contains("unknown revision `2025-03-27`"),
        "{}",
        messages[2]
    );
    assert!(messages[3].contains("needs a newer mcp-assay"));
}
