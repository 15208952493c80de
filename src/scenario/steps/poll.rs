//! The `poll` step: asking again until the server's state has changed.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::{Instant, sleep};

use super::{Step, send::Message};
use crate::{
    pattern::Pattern,
    scenario::{
        Binding,
        play::{Halt, Play},
    },
};

const FIRST_PAUSE: Duration = Duration::from_millis(2);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Poll {
    pub call: Message,
    #[serde(rename = "while")]
    unchanged: Pattern,
}

impl Step {
    /// Comes to the last answer. The pauses double, so a whole time-out takes about a dozen requests.
    pub(super) async fn poll(&self, play: &Play<'_>, poll: &Poll) -> Result<Binding, Halt> {
        let deadline = Instant::now() + self.connection(play)?.limits.request;
        let mut pause = FIRST_PAUSE;
        loop {
            let seen = self.call(play, &poll.call).await?;
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || !poll.unchanged.matches_in(&seen.value, play) {
                return Ok(seen);
            }
            sleep(pause.min(left)).await;
            pause *= 2;
        }
    }
}
