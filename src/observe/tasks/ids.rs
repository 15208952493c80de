//! Task ids differ, and cannot be guessed. Randomness cannot be proved, so only counters and clocks are reported.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::history::{CALL, Sighting, Tasks};
use crate::{
    finding::{Gap, Ledger},
    pattern::brief,
    spec::task,
};

const IDS_NEEDED: usize = 3;
/// What stays the same from id to id may be a secret, if it is this long.
const SECRET_CHARS: usize = 22;
/// Ids that differ in no more characters than this are a counter in some base.
const COUNTER_CHARS: usize = 3;
const COUNTER_SPAN: u128 = 10_000;
/// Seconds since 1970 that a clock may show, and how far apart those of one run may be.
const CLOCK: std::ops::Range<u128> = 1_000_000_000..4_000_000_000;
const CLOCK_SPAN: u128 = 3600;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").expect("it is a regex"));

pub(super) fn observe(tasks: &Tasks, ledger: &mut Ledger) {
    let unguessable = tasks.rule("id-unguessable");
    let unique = if tasks.modern { &unguessable } else { "tasks.id-unique" };
    let handles = tasks.sightings.iter().filter(|it| it.method == CALL);
    let (mut first_with, mut ids, mut last) = (HashMap::<_, &Sighting>::new(), Vec::new(), None);
    for (id, handle) in handles.filter_map(|handle| Some((task::id(handle.task)?, handle))) {
        match first_with.get(id) {
            // The same call may be given the same task, and an id is free again once its task has expired.
            Some(first)
                if work_of(first) == work_of(handle)
                    || !super::life::is_young(tasks, first, handle.message) => {}
            Some(_) => {
                let found = format!("{}, which an earlier task has", brief(&id.into()));
                ledger.judge(unique, Some(tasks.breach(handle, "/taskId", "a new id for each task", found)));
            }
            None => {
                first_with.insert(id, handle);
                ids.push(id);
                last = Some(handle);
            }
        }
    }
    let Some(last) = last.filter(|_| ids.len() >= IDS_NEEDED) else { return };
    ledger.judge(unique, None);
    if !are_guessable(&ids) {
        ledger.judge(&unguessable, None);
    } else if !tasks.modern && tasks.conversation.known.server["credentials"] == true {
        ledger.untested(
            &unguessable,
            Gap::new("the ids can be guessed, which is legal if tasks are bound to the caller"),
        );
    } else {
        let found = format!("a counter or a clock: {}", brief(&ids[ids.len() - IDS_NEEDED..].into()));
        ledger.judge(
            &unguessable,
            Some(tasks.breach(last, "/taskId", "ids from a secure random source", found)),
        );
    }
}

fn work_of<'a>(handle: &Sighting<'_, 'a>) -> Option<[&'a serde_json::Value; 2]> {
    handle.request.map(|call| ["name", "arguments"].map(|member| &call.value["params"][member]))
}

fn are_guessable(ids: &[&str]) -> bool {
    let first = ids[0];
    let same_start = |id: &&str| id.bytes().zip(first.bytes()).take_while(|(a, b)| a == b).count();
    let shared = ids.iter().map(same_start).min().unwrap_or_default();
    if shared < SECRET_CHARS && ids.iter().all(|id| id.len() - shared <= COUNTER_CHARS) {
        return true;
    }
    let frame = NUMBER.replace_all(first, "#");
    if ids.iter().any(|id| NUMBER.replace_all(id, "#") != frame) {
        return false;
    }
    let numbers: Vec<Vec<_>> =
        ids.iter().map(|id| NUMBER.find_iter(id).map(|it| it.as_str()).collect()).collect();
    let mut fixed = frame.len();
    let columns_are_plain = (0..numbers[0].len()).all(|place| {
        let column: Option<Vec<u128>> = numbers.iter().map(|row| row.get(place)?.parse().ok()).collect();
        let Some((least, most)) = column.and_then(|it| Some((*it.iter().min()?, *it.iter().max()?))) else {
            return false;
        };
        if least == most {
            fixed += numbers[0][place].len();
        }
        let is_clock = |unit: u128| CLOCK.contains(&(least / unit)) && (most - least) / unit <= CLOCK_SPAN;
        most - least <= COUNTER_SPAN || [1, 1_000, 1_000_000, 1_000_000_000].into_iter().any(is_clock)
    });
    columns_are_plain && fixed < SECRET_CHARS
}

#[cfg(test)]
mod tests {
    use super::are_guessable;

    #[test]
    fn only_counters_and_clocks_are_guessable() {
        assert!(are_guessable(&["task-9", "task-10", "task-14"]));
        assert!(are_guessable(&["0ff", "100", "10a"]));
        assert!(are_guessable(&["job_1767225600123_1", "job_1767225600456_2", "job_1767225611000_3"]));
        assert!(are_guessable(&["1767225600123456789", "1767225601987654321", "1767225604555555555"]));
        assert!(!are_guessable(&["1-kq7Zr0pWx2LmA9sB", "2-Yt5uHn3cVd8EfG1j", "3-Pz4oRb6iKw0NxS7q"]));
        assert!(!are_guessable(&["8123749812734981273", "1767225601987654321", "5500129384756102938"]));
        let secret = "kqZrpWxLmAsBYtuHncVdEfGj";
        assert!(!are_guessable(&[&format!("{secret}-1"), &format!("{secret}-2"), &format!("{secret}-3")]));
    }
}
