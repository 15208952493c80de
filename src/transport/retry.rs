//! Sending an HTTP request again when the server asks for a pause, or something between us has failed.

use std::{
    sync::Mutex,
    time::{Duration, SystemTime},
};

use chrono::DateTime;
use http::StatusCode;
use reqwest::{RequestBuilder, Response};
use tokio::time::{Instant, sleep, sleep_until};

use super::{Allowance, header_text};

/// For a 429 that names no time.
const USUAL_PAUSE: Duration = Duration::from_secs(1);
const LEAST_PAUSE: Duration = Duration::from_millis(100);
/// After this many, a request keeps the refusal as its answer.
const PAUSES_PER_REQUEST: usize = 8;
/// After this many with nothing served in between, the run ends.
const FRUITLESS_PAUSES: usize = 12;
const AFTER_MISHAP: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(100)];

/// The pause that the server has asked for. It holds for every request of the run.
#[derive(Default)]
pub struct Throttle(Mutex<(Option<Instant>, usize)>);

impl Throttle {
    /// When the latest pause ends, or ended.
    pub fn end(&self) -> Option<Instant> {
        self.0.lock().unwrap().0
    }

    /// Returns how many pauses there have been since a request was served.
    fn pause(&self, length: Duration) -> usize {
        let (now, (end, count)) = (Instant::now(), &mut *self.0.lock().unwrap());
        *count += usize::from(end.is_none_or(|end| end <= now));
        *end = (*end).max(Some(now + length));
        *count
    }
}

/// A request that was turned away is always sent again. One that may have arrived is only if it is `repeatable`.
pub(super) async fn send(
    request: RequestBuilder,
    repeatable: bool,
    allowance: &Allowance,
) -> reqwest::Result<Response> {
    let (throttle, limits) = (&allowance.throttle, &allowance.limits);
    let (mut pauses, mut mishaps) = (0, AFTER_MISHAP.iter().filter(|_| repeatable));
    loop {
        while let Some(end) = throttle.end().filter(|end| *end > Instant::now()) {
            sleep_until(end).await;
        }
        let answer = request.try_clone().expect("the body is in memory").send().await;
        if let Some(pause) = answer.as_ref().ok().and_then(pause_asked) {
            pauses += 1;
            let fruitless = throttle.pause(pause);
            if pause > limits.retry_after {
                allowance.halt(limits.past_retry_after(pause));
            } else if fruitless > FRUITLESS_PAUSES {
                allowance.halt(format!("the server still turns us away after {FRUITLESS_PAUSES} pauses"));
            } else if pauses <= PAUSES_PER_REQUEST {
                continue;
            }
            return answer;
        }
        if answer.as_ref().is_ok_and(|response| !matches!(response.status().as_u16(), 502..=504)) {
            throttle.0.lock().unwrap().1 = 0;
            return answer;
        }
        let Some(pause) = mishaps.next() else { return answer };
        sleep(*pause).await;
    }
}

fn pause_asked(response: &Response) -> Option<Duration> {
    let stated = header_text(response.headers(), "retry-after").and_then(|text| {
        let until_date = || {
            let date = SystemTime::from(DateTime::parse_from_rfc2822(text.trim()).ok()?);
            Some(date.duration_since(SystemTime::now()).unwrap_or_default())
        };
        let seconds = text.trim().parse::<u64>().ok().map(|seconds| seconds.min(u32::MAX.into()));
        seconds.map(Duration::from_secs).or_else(until_date)
    });
    let pause = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => stated.unwrap_or(USUAL_PAUSE),
        StatusCode::SERVICE_UNAVAILABLE => stated?,
        _ => return None,
    };
    Some(pause.max(LEAST_PAUSE))
}
