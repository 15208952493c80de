//! Our schemas against the published ones.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
};

use mcp_assay::spec::schema::{self, Sender};
use serde_json::Value;

use crate::{
    errata::{Disagreement, Disagreements, Errata, Verdict},
    generate::{Sample, Slot, sample},
    mutate::{Mutant, mutants, replaced, with_nulls},
    official::{Case, OFFICIAL, Official, directory, read_json},
};

const SAMPLES_PER_CASE: u64 = 40;

/// How many samples each place in a case is mutated in, since its neighbours can matter.
const VISITS_PER_TRAIL: usize = 3;

#[test]
#[ignore = "needs MCP_OFFICIAL_SCHEMAS"]
fn the_method_table_matches_the_published_unions() {
    for official in OFFICIAL.iter() {
        let revision = official.revision;
        for (sender, method, kind) in &official.methods {
            assert_eq!(schema::method_kind(revision, *sender, method), Some(*kind), "{revision} {method}");
        }
        let ours = [Sender::Client, Sender::Server].map(|sender| schema::methods(revision, sender).count());
        assert_eq!(ours[0] + ours[1], official.methods.len(), "{revision} has methods that only we know");
    }
}

/// Most examples are fragments. Each is put in every kind of message that has a place for it.
#[test]
#[ignore = "needs MCP_OFFICIAL_SCHEMAS"]
fn the_published_examples_are_valid_or_known_to_be_faulty() {
    let official = OFFICIAL.iter().find(|official| official.revision.as_str() == "2026-07-28").unwrap();
    let hosts: Vec<(&Case, Vec<Sample>)> = (official.cases.iter())
        .map(|case| (case, (0..SAMPLES_PER_CASE).map(|seed| sample(official, case, seed)).collect()))
        .collect();
    let mut faulty = Errata::load().examples;
    let mut count = 0;
    for folder in fs::read_dir(directory().join("examples-2026-07-28")).unwrap().map(Result::unwrap) {
        let name = folder.file_name().into_string().unwrap();
        let response_to = name.strip_suffix("Response").filter(|result| result.ends_with("Result"));
        let definition = response_to.unwrap_or(&name);
        for path in fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()) {
            let example = read_json(&path);
            let key = format!("{name}/{}", path.file_name().unwrap().display());
            let expected = faulty.remove(&key).map(|erratum| erratum.defects).unwrap_or_default();
            let mut placed = 0;
            for (case, samples) in &hosts {
                let mut slots =
                    samples.iter().flat_map(|it| it.slots.iter().map(move |slot| (&it.message, slot)));
                let Some((host, slot)) =
                    slots.find(|(_, slot)| slot.definitions.iter().any(|it| it == definition))
                else {
                    continue;
                };
                let message =
                    replaced(host, if response_to.is_some() { "" } else { &slot.pointer }, example.clone());
                let pointers: Vec<_> = case.our_defects(&message).into_iter().map(|it| it.pointer).collect();
                assert_eq!(pointers, expected, "{} in {}", path.display(), case.label);
                placed += 1;
            }
            assert!(placed > 0, "no message has a place for {}", path.display());
            count += 1;
        }
    }
    assert_eq!(count, 129);
    if let Some((name, erratum)) = faulty.first_key_value() {
        panic!("there is no example {name} for the erratum {:?}", erratum.reason);
    }
}

#[test]
#[ignore = "needs MCP_OFFICIAL_SCHEMAS"]
fn generated_and_mutated_messages_get_the_published_verdict() {
    let member_names = OFFICIAL.iter().flat_map(Official::member_names).collect();
    let mut comparison = Comparison { member_names, ..Comparison::default() };
    for official in OFFICIAL.iter() {
        official.cases.iter().for_each(|case| comparison.run(official, case));
    }
    let Comparison { disagreements, mut complaints, agreed_valid, agreed_invalid, .. } = comparison;
    let cases: usize = OFFICIAL.iter().map(|official| official.cases.len()).sum();
    println!("{cases} kinds of message: agreed on {agreed_valid} valid and {agreed_invalid} invalid ones");
    complaints.extend(Errata::load().complaints(&disagreements));
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[derive(Default)]
struct Comparison {
    member_names: BTreeSet<&'static str>,
    disagreements: Disagreements,
    complaints: Vec<String>,
    agreed_valid: usize,
    agreed_invalid: usize,
}

impl Comparison {
    fn run(&mut self, official: &Official, case: &Case) {
        let before = (self.agreed_valid, self.agreed_invalid);
        let mut visits = HashMap::new();
        for seed in 0..SAMPLES_PER_CASE {
            let Sample { message, slots } = sample(official, case, seed);
            assert!(case.published_accepts(&message), "the generator is wrong: {message}");
            assert_eq!(case.our_defects(&message), [], "{} {}: {message}", case.revision, case.label);
            self.try_other_revisions(case, &message);
            for slot in slots {
                let visit = visits.entry(slot.trail.clone()).or_insert(0);
                *visit += 1;
                if *visit <= VISITS_PER_TRAIL {
                    mutants(&message, &slot).iter().for_each(|mutant| self.try_mutant(case, &slot, mutant));
                    self.try_foreign_members(case, &message, &slot);
                }
            }
        }
        let saw_both = self.agreed_valid > before.0 && self.agreed_invalid > before.1;
        assert!(saw_both, "{} {} needs both valid and invalid messages", case.revision, case.label);
    }

    fn compare(&mut self, case: &Case, site: &str, change: &'static str, message: &Value) {
        let we = match (case.our_defects(message).is_empty(), case.published_accepts(message)) {
            (true, true) => return self.agreed_valid += 1,
            (false, false) => return self.agreed_invalid += 1,
            (true, false) => Verdict::Accept,
            (false, true) => Verdict::Reject,
        };
        let disagreement = Disagreement { site: site.into(), we, change, revision: case.revision };
        self.disagreements.entry(disagreement).or_insert_with(|| format!("{}: {message}", case.label));
    }

    fn try_mutant(&mut self, case: &Case, slot: &Slot, Mutant { change, message }: &Mutant) {
        self.compare(case, &slot.site, change, message);
        // Without its type an interim result is read as a complete one, which has other members.
        if *change == "null" && slot.pointer != "/result/resultType" {
            let defects = case.our_defects(message);
            if defects.iter().any(|defect| defect.pointer != slot.pointer) {
                self.complaints.push(format!("a null at {} is blamed as {defects:?}", slot.pointer));
            }
        }
    }

    /// Objects are open: a member that belongs elsewhere, or to another revision, may hold anything.
    fn try_foreign_members(&mut self, case: &Case, message: &Value, slot: &Slot) {
        let Some((site, declared)) = &slot.record else { return };
        let names: Vec<_> =
            self.member_names.iter().copied().filter(|name| !declared.iter().any(|it| it == name)).collect();
        let all_at_once = with_nulls(message, &slot.pointer, &names);
        if case.our_defects(&all_at_once).is_empty() && case.published_accepts(&all_at_once) {
            return self.agreed_valid += 1;
        }
        for name in names {
            self.compare(
                case,
                &format!("{site}/{name}"),
                "add",
                &with_nulls(message, &slot.pointer, &[name]),
            );
        }
    }

    /// Shows that what a revision lacks, such as a type of content, is refused there.
    fn try_other_revisions(&mut self, case: &Case, message: &Value) {
        for other in OFFICIAL.iter().flat_map(|official| &official.cases).filter(|it| it.label == case.label)
        {
            self.compare(other, &case.label, "revision", message);
        }
    }
}
