//! How far we go with a server. `docs/limits.md` explains each limit.

use std::time::Duration;

pub const MEGABYTE: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Limits {
    /// For the first answer of a process, which may have to download itself.
    pub startup: Duration,
    pub request: Duration,
    pub run: Duration,
    /// The longest `Retry-After` that we sit out.
    pub retry_after: Duration,
    /// How many time-outs, one after another, are waited in full.
    pub timeouts: usize,
    pub message_bytes: usize,
    /// Of nested arrays and objects. At most `MOST_DEPTH`.
    pub depth: usize,
    /// On one stream, between two requests of ours.
    pub messages: usize,
    pub pages: usize,
    pub items: usize,
    /// The memory that the transcripts of a run may take, as we estimate it.
    pub transcript_bytes: usize,
    pub log_bytes: usize,
    /// For applying one of the server's schemas to one value.
    pub schema_steps: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            startup: Duration::from_secs(60),
            request: Duration::from_secs(10),
            run: Duration::from_secs(600),
            retry_after: Duration::from_secs(60),
            timeouts: 2,
            message_bytes: 48 * MEGABYTE,
            depth: 128,
            messages: 5000,
            pages: 2000,
            items: 100_000,
            transcript_bytes: 80 * MEGABYTE,
            log_bytes: 4096,
            schema_steps: 1_000_000,
        }
    }
}

fn size(bytes: usize) -> String {
    if bytes.is_multiple_of(MEGABYTE) { format!("{}MB", bytes / MEGABYTE) } else { format!("{bytes}B") }
}

impl Limits {
    /// What is done with a value recurses, and this much fits on a thread's stack.
    pub const MOST_DEPTH: usize = 400;

    fn flags(&self) -> [(&'static str, String); 13] {
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        [
            ("--timeout", seconds(self.request)),
            ("--startup-timeout", seconds(self.startup)),
            ("--run-timeout", seconds(self.run)),
            ("--max-retry-after", seconds(self.retry_after)),
            ("--max-timeouts", self.timeouts.to_string()),
            ("--max-message-size", size(self.message_bytes)),
            ("--max-depth", self.depth.to_string()),
            ("--max-messages", self.messages.to_string()),
            ("--max-pages", self.pages.to_string()),
            ("--max-items", self.items.to_string()),
            ("--max-transcript-size", size(self.transcript_bytes)),
            ("--max-log-size", self.log_bytes.to_string()),
            ("--max-schema-steps", self.schema_steps.to_string()),
        ]
    }

    /// The flags for those that are not at their default.
    pub(crate) fn words(&self) -> impl Iterator<Item = String> {
        let changed =
            self.flags().into_iter().zip(Self::default().flags()).filter(|(set, usual)| set != usual);
        changed.flat_map(|((flag, value), _)| [flag.into(), value])
    }
}

/// What to say when one is passed.
impl Limits {
    pub(crate) fn past_depth(&self) -> String {
        format!("a message nests deeper than {}; --max-depth allows more", self.depth)
    }

    pub(crate) fn past_message_bytes(&self) -> String {
        format!("a message is longer than {}; --max-message-size allows more", size(self.message_bytes))
    }

    pub(crate) fn past_messages(&self) -> String {
        format!("more than {} messages came for one request; --max-messages allows more", self.messages)
    }

    pub(crate) fn past_transcript_bytes(&self) -> String {
        let size = size(self.transcript_bytes);
        format!("what the server sent takes more than {size} to keep; --max-transcript-size allows more")
    }

    pub(crate) fn past_pages(&self, method: &str) -> String {
        format!("{method} goes on past {} pages; --max-pages allows more", self.pages)
    }

    pub(crate) fn past_items(&self, method: &str) -> String {
        format!("{method} goes on past {} items; --max-items allows more", self.items)
    }

    pub(crate) fn past_request(&self) -> String {
        format!("a reply was still arriving after {:?}; --timeout allows longer", self.request)
    }

    pub(crate) fn past_timeouts(&self) -> String {
        format!("the server stayed silent through {} time-outs; --max-timeouts allows more", self.timeouts)
    }

    pub(crate) fn past_run(&self) -> String {
        format!("the run took more than {:?}; --run-timeout allows longer", self.run)
    }

    pub(crate) fn past_retry_after(&self, asked: Duration) -> String {
        let (asked, most) = (asked.as_secs(), self.retry_after);
        format!("the server asks us to wait {asked}s, more than {most:?}; --max-retry-after allows longer")
    }
}
