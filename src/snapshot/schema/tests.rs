use fastrand::Rng;
use serde_json::{Value, json};

use super::{Side, compare};
use crate::{report::Class, spec::data::from_yaml};

/// The old schema, the new one, and the classes of the change for an input and for an output, by their initials.
const CASES: &str = r##"
- [{type: string}, {type: [string, "null"]}, c, b]
- [{type: number}, {type: integer}, b, c]
- [{type: string}, {type: integer}, b, b]
- [{type: string, title: A}, {anyOf: [type: string, type: "null"], title: A}, c, b]
- [{type: [string, "null"]}, {anyOf: [type: "null", type: string]}, c, c]
- [{anyOf: [type: string, type: "null"]}, {anyOf: [type: "null", type: string]}, "", ""]
- [{anyOf: [{type: string}, type: "null"]}, {anyOf: [type: "null", {type: string, maxLength: 3}]}, b, c]
- [{anyOf: [type: number, type: integer]}, {anyOf: [type: number]}, u, c]
- [{oneOf: [type: number]}, {oneOf: [type: number, type: integer]}, u, u]
- [{enum: [a, b]}, {enum: [a, b, c]}, c, b]
- [{enum: [a, b]}, {enum: [a, c]}, b, b]
- [{enum: [a]}, {enum: [a], type: string}, c, c]
- [{minimum: 1}, {minimum: 1.0}, "", ""]
- [{minimum: 0}, {exclusiveMinimum: 0}, b, c]
- [{maximum: 5}, {maximum: 9}, c, b]
- [{type: string}, {type: string, minLength: 0}, c, c]
- [{type: string}, {type: [string, integer], minimum: 1}, c, bc]
- [{pattern: a}, {pattern: b}, u, u]
- [{}, {format: uri}, u, u]
- [{default: 1}, {default: 2}, u, u]
- [{not: {maximum: 5}}, {not: {maximum: 9}}, u, u]
- [{x-mcp-header: A}, {x-mcp-header: B}, u, u]
- [{prefixItems: [type: string, type: integer]}, {prefixItems: [type: integer, type: string]}, b, b]
- [{type: array}, {type: array, items: {type: string}}, b, c]
- [{properties: {}}, {properties: {a: {}}}, c, c]
- [{properties: {}}, {properties: {a: {}}, required: [a]}, b, c]
- [{additionalProperties: false}, {properties: {a: {}}, additionalProperties: false}, c, b]
- [{properties: {a: {}}, required: [a]}, {properties: {a: {}}}, c, b]
- [{properties: {a: {}}, required: [a]}, {}, b, b]
- [{properties: {a: {}}}, {properties: {a: {}}, additionalProperties: false}, b, c]
- [{properties: {description: {description: A}}}, {properties: {description: {description: B}}}, t, t]
- [{$schema: "http://json-schema.org/draft-07/schema#"}, {}, c, c]
- [{$schema: "http://json-schema.org/draft-07/schema#", prefixItems: [false]}, {prefixItems: [false]}, u, u]
- [{items: {type: string}}, {items: {$ref: "#/$defs/a"}, $defs: {a: {type: string}}}, c, c]
- [{items: &a {$ref: "#/$defs/a"}, $defs: {a: {items: *a}}}, {items: *a, $defs: {a: {items: *a, maxItems: 1}}}, b, c]
- [{items: *a, not: *a, $defs: {a: {maximum: 1}}}, {items: *a, not: *a, $defs: {a: {maximum: 2}}}, uc, bu]
- [{$defs: {unused: {description: A}}}, {$defs: {unused: {description: B}}}, t, t]
- [{}, {$defs: {unused: {description: B}}}, t, t]
- [{$ref: "#"}, {$ref: "#", title: A}, t, t]
- - oneOf: [&cat {type: object, required: [kind], properties: {kind: {const: cat}}}]
  - oneOf: [{type: object, required: [kind], properties: {kind: {const: dog}}}, *cat]
  - c
  - b
"##;

fn classes(side: Side, old: &Value, new: &Value) -> Vec<Class> {
    let mut classes: Vec<_> = compare(side, "", [old, new]).iter().map(|change| change.class).collect();
    classes.sort();
    classes.dedup();
    classes
}

#[test]
fn each_change_has_its_class() {
    let cases: Vec<(Value, Value, String, String)> = from_yaml(CASES.as_bytes()).unwrap();
    for (old, new, input, output) in cases {
        let initials = |side| -> String {
            classes(side, &old, &new).iter().map(|class| format!("{class:?}")[..1].to_lowercase()).collect()
        };
        assert_eq!((initials(Side::Input), initials(Side::Output)), (input, output), "{old} to {new}");
    }
}

#[test]
fn a_long_chain_of_references_is_given_up() {
    let chain = |end: &str| {
        let link = |at: usize| (at.to_string(), json!({"items": {"$ref": format!("#/$defs/{}", at + 1)}}));
        let links = (0..5000).map(link).chain([("5000".into(), json!({"type": end}))]);
        json!({"$ref": "#/$defs/0", "$defs": links.collect::<Value>()})
    };
    assert_eq!(classes(Side::Input, &chain("string"), &chain("null")), [Class::Undecided]);
}

/// Each choice takes one number, so a few numbers changed give a schema that is nearly the same.
fn schema(numbers: &mut impl Iterator<Item = usize>, depth: usize) -> Value {
    let [kind, a, b] = [(); 3].map(|()| numbers.next().unwrap());
    let [x, y] = [(); 2].map(|()| if depth == 0 { json!({}) } else { schema(numbers, depth - 1) });
    let types = ["string", "integer", "number", "null", "array", "object"];
    match kind % 12 {
        0 => json!({"type": types[a % 6]}),
        1 => json!({"type": [types[a % 3], types[3 + b % 3]], "minimum": b % 2}),
        2 => json!({"enum": [a % 3, (["", "a", "ab"][b % 3])]}),
        3 => {
            json!({"type": types[a % 3], (["minimum", "exclusiveMinimum", "maximum", "maxLength"][b % 4]): a % 2})
        }
        4 => json!({"anyOf": [x, y]}),
        5 => json!({"oneOf": [x, y]}),
        6 => json!({"allOf": [x, y]}),
        7 => json!({"not": x}),
        8 => json!({"type": "array", "items": x, "minItems": a % 2}),
        9 => {
            json!({"properties": {(["a", "b"][a % 2]): x}, "required": (["a"][..b % 2]), "additionalProperties": false})
        }
        10 => json!({"type": "object", "properties": {"a": x, "b": y}, "required": (["a", "b"][..a % 3])}),
        _ => json!(a % 3 > 0),
    }
}

#[test]
fn what_is_called_compatible_is_so_for_a_validator() {
    let scalars = json!([null, true, -1, 0, 0.5, 1, 2, "", "a", "ab", [], {}]);
    let wrapped =
        |it: &Value| [it.clone(), json!([it]), json!({"a": it}), json!({"b": it}), json!({"a": it, "b": it})];
    let values: Vec<_> = scalars.as_array().unwrap().iter().flat_map(wrapped).collect();
    let (mut random, mut held) = (Rng::with_seed(1), 0);
    for _ in 0..4000 {
        let mut numbers: Vec<_> = (0..21).map(|_| random.usize(..720)).collect();
        let old = schema(&mut numbers.iter().copied(), 2);
        (0..3).for_each(|_| numbers[random.usize(..21)] = random.usize(..720));
        let new = schema(&mut numbers.into_iter(), 2);
        for (side, fewer, more) in [(Side::Input, &old, &new), (Side::Output, &new, &old)] {
            let changes = compare(side, "", [&old, &new]);
            // By convention, nobody uses a member of an open object before it is described.
            let by_convention = changes.iter().any(|it| it.what == "was added");
            if old == new || by_convention || changes.iter().any(|it| it.class != Class::Compatible) {
                continue;
            }
            let [fewer, more] = [fewer, more].map(|it| jsonschema::validator_for(it).unwrap());
            let odd = values.iter().find(|value| fewer.is_valid(value) && !more.is_valid(value));
            assert_eq!(odd, None, "{old} to {new}: {changes:?}");
            held += 1;
        }
    }
    assert!(held > 300, "only {held} changes were called compatible");
}
