use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use super::{template::expand, *};

fn pattern(source: Value) -> Pattern {
    source.try_into().unwrap()
}

#[test]
fn each_operator_accepts_and_refuses() {
    let cases = [
        (json!({"a": 1}), json!({"a": 1.0, "b": 2}), json!({"a": "1"})),
        (json!({}), json!({"a": 1}), json!(null)),
        (json!([1, {}]), json!([1, {"a": 1}]), json!([1])),
        (json!({"$eq": {"a": 1}}), json!({"a": 1}), json!({"a": 1, "b": 2})),
        (json!({"$type": ["integer", null]}), json!(2.0), json!(2.5)),
        (json!({"a": {"$absent": true}}), json!({}), json!({"a": null})),
        (json!({"a": {"$not": 1}}), json!({}), json!({"a": 1})),
        (json!({"$any": [1, 2]}), json!(2), json!(3)),
        (json!({"$in": [1, 2]}), json!(2), json!(3)),
        (json!({"$sameItems": [1, 2]}), json!([2, 1]), json!([1])),
        (json!({"$regex": "^a"}), json!("ab"), json!("ba")),
        (json!({"$format": "uri"}), json!("a:b"), json!("a b")),
        (json!({"$format": "uri-template"}), json!("a:{+b}"), json!("a:{b")),
        (json!({"$format": "base64"}), json!("-_8\r\n+/w"), json!("data:;base64,AAAA")),
        (json!({"$format": "base64"}), json!(""), json!("AAAAA")),
        (json!({"$bytes": 4}), json!("AAAA\nAA==\n"), json!("AAAA")),
        (json!({"$contains": "b"}), json!("abc"), json!("ac")),
        (json!({"$contains": {"a": 1}}), json!([0, {"a": 1}]), json!([])),
        (json!({"$mentions": "b"}), json!({"a": ["abc"]}), json!({"b": 1})),
        (json!({"$min": "2025-06-18"}), json!("2025-11-25"), json!("2025-03-26")),
        (json!({"$each": {"$min": 1, "$max": 2}}), json!([1, 2]), json!([1, 3])),
        (json!({"$keys": {"$len": 1}}), json!({"é": 0}), json!({"ab": 0})),
        (json!({"$count": {"of": 1, "is": 2}}), json!([1, 0, 1]), json!([1])),
        (json!({"$unique": "/n"}), json!([{"n": 1}, {}, {}]), json!([{"n": 1}, {"n": 1}])),
        (json!({"$$ref": "x"}), json!({"$ref": "x"}), json!({"ref": "x"})),
    ];
    for (source, good, bad) in cases {
        let pattern = pattern(source.clone());
        assert!(pattern.matches(&good), "{source} refuses {good}");
        assert!(!pattern.matches(&bad), "{source} accepts {bad}");
    }
}

#[test]
fn a_mismatch_names_its_place() {
    let pattern = pattern(json!({"a/b": {"$each": {"code": {"$any": [1, {"$type": "string"}]}}}}));
    let found = pattern.mismatch(Some(&json!({"a/b": [{"code": 1}, {}]})), &Value::Null).unwrap();
    let expected = Mismatch {
        pointer: "/a~1b/1/code".into(),
        expected: "1 or a string".into(),
        found: "missing".into(),
    };
    assert_eq!(found, expected);
}

#[test]
fn a_misspelt_operator_is_refused() {
    assert!(Pattern::try_from(json!({"$tpye": "string"})).unwrap_err().contains("$tpye"));
}

#[test]
fn templates_keep_types_and_splice_text() {
    let scope = json!({"a": {"n": 1, "x.y": "z", "list": [{"k": 1}, {"k": 2}]}});
    let template = json!({"k${a.n}": ["${a.n}", "${a/x.y}!", "${a.list.*.k}", "$${a}"]});
    assert_eq!(expand(&template, &scope).unwrap(), json!({"k1": [1, "z!", [1, 2], "${a}"]}));
    assert_eq!(expand(&json!("${a.gone}"), &scope).unwrap_err(), "${a.gone}");
}

fn any_json(text: &'static str) -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![Just(Value::Null), any::<i8>().prop_map(Value::from), text.prop_map(Value::from)];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text, inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_value_matches_itself_and_never_its_negation(value in any_json("[a-c/~]{0,2}")) {
        prop_assert!(pattern(value.clone()).matches(&value));
        let negation = pattern(json!({"$not": value}));
        prop_assert!(!negation.matches(&value));
    }

    #[test]
    fn a_mismatch_points_at_what_it_reports(source in any_json("[ab/~]"), value in any_json("[ab/~]")) {
        if let Some(mismatch) = pattern(source).mismatch(Some(&value), &Value::Null) {
            prop_assert_eq!(value.pointer(&mismatch.pointer).map_or("missing".into(), brief), mismatch.found);
        }
    }

    #[test]
    fn substituted_values_stay_data(value in any_json(r"\$not|\$\{v\}|a"), other in any_json(r"\$not|a")) {
        let scope = [("v", &value)];
        let reference = pattern(json!("${v}"));
        prop_assert!(reference.matches_in(&value, &scope));
        prop_assert_eq!(reference.matches_in(&other, &scope), value == other);
    }
}
