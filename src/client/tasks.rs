//! Asking for tasks, and leaving none running.

use std::{collections::BTreeSet, time::Duration};

use futures::future::join_all;
use serde_json::{Value, json};

use super::{Connection, Outgoing};
use crate::{
    spec::{
        Era,
        message::{Kind, META_CLIENT_CAPABILITIES, declares, id_key},
        task,
    },
    transport::{Direction, Intent},
};

/// The retention that we ask for in 2025-11-25.
const TTL_MS: u64 = 120_000;
/// The least that we wait for a cancellation to be confirmed.
const CANCEL_WAIT: Duration = Duration::from_secs(2);

impl Connection {
    /// Makes a request one that may be answered with a task or, under the extension, be about one.
    pub fn ask_for_task(&self, request: &mut Value) {
        match self.revision().era() {
            Era::Handshake => request["params"]["task"] = json!({"ttl": TTL_MS}),
            Era::Modern => {
                request["params"]["_meta"][META_CLIENT_CAPABILITIES]["extensions"][task::EXTENSION] =
                    json!({})
            }
        }
    }

    /// Cancels those of the wanted tasks that were begun here and have not been seen to end.
    pub async fn cancel_tasks(&self, wanted: impl Fn(&String) -> bool) {
        let cancel = |id: String| {
            let mut request = self.request(task::CANCEL, Some(json!({"taskId": id})));
            if self.revision().era() == Era::Modern {
                self.ask_for_task(&mut request);
            }
            self.send(Outgoing::message(&request, "closing", Intent::Marker)).ok()
        };
        let mut sent: Vec<_> = self.running_tasks().into_iter().filter(wanted).filter_map(cancel).collect();
        let patience = self.pace.short_wait().max(CANCEL_WAIT).min(self.limits.request);
        join_all(sent.iter_mut().map(|exchange| self.wait_for(exchange, patience))).await;
    }

    /// None if the server has no way to cancel them.
    fn running_tasks(&self) -> BTreeSet<String> {
        let (mut calls, mut running) = (BTreeSet::new(), BTreeSet::new());
        let mut can_cancel = self.revision().era() == Era::Modern;
        for frame in self.transcript.frames() {
            for (kind, message) in frame.messages() {
                let (params, result) = (&message["params"], &message["result"]);
                match (frame.direction, kind) {
                    (Direction::Sent, Kind::Request) if message["method"] == "tools/call" => {
                        calls.insert(id_key(message));
                    }
                    // A scenario's own attempt may have been one that the server has to refuse.
                    (Direction::Sent, _)
                        if message["method"] == task::CANCEL && frame.intent() == Some(Intent::Marker) =>
                    {
                        running.remove(task::id(params).unwrap_or_default());
                    }
                    (Direction::Received, Kind::Response) => {
                        can_cancel |= declares(&result["capabilities"], "tasks.cancel");
                        let Some(seen) = task::in_result(result) else { continue };
                        let id = task::id(seen).unwrap_or_default();
                        if task::is_over(seen) {
                            running.remove(id);
                        } else if calls.remove(&id_key(message)) {
                            running.insert(id.to_owned());
                        }
                    }
                    _ => {}
                }
            }
        }
        if can_cancel { running } else { BTreeSet::new() }
    }
}
