//! Our definitions of the tasks extension against its published schema.

use mcp_assay::spec::{Revision, schema::validate_part};
use serde_json::json;

use crate::{
    generate::{Sample, sample},
    mutate::mutants,
    official::Official,
};

const SAMPLES: u64 = 60;

/// Each published definition that holds a task, and ours for it.
const PAIRS: [(&str, &str); 2] = [("Task", "ExtensionTask"), ("DetailedTask", "DetailedTask")];

#[test]
#[ignore = "needs MCP_OFFICIAL_SCHEMAS"]
fn generated_and_mutated_tasks_get_the_published_verdict() {
    let revision: Revision = "2026-07-28".parse().unwrap();
    let official = Official::of_definitions("ext-tasks", revision, &PAIRS.map(|(published, _)| published));
    let mut agreed = [0, 0];
    for (case, (_, ours)) in official.cases.iter().zip(PAIRS) {
        for seed in 0..SAMPLES {
            let Sample { message, slots } = sample(&official, case, seed);
            assert!(case.published_accepts(&message), "the generator is wrong: {message}");
            assert_eq!(validate_part(revision, ours, "", &message), [], "{message}");
            // The inside of an input request is the revision's own, and is compared with its schema.
            for slot in slots.iter().filter(|slot| !slot.pointer.contains("/params/")) {
                for mutant in mutants(&message, slot) {
                    let accepted = validate_part(revision, ours, "", &mutant.message).is_empty();
                    let place = json!([slot.pointer, mutant.change]);
                    assert_eq!(
                        accepted,
                        case.published_accepts(&mutant.message),
                        "{place}: {}",
                        mutant.message
                    );
                    agreed[usize::from(accepted)] += 1;
                }
            }
        }
    }
    println!("tasks extension: agreed on {} valid and {} invalid tasks", agreed[1], agreed[0]);
    assert!(agreed.iter().all(|count| *count > 0));
}
