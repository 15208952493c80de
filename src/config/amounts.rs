//! Times, sizes and depths, as people write them.

use std::{str::FromStr, time::Duration};

use crate::run::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Seconds(pub Duration);

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, per_second) =
            text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 1000.0));
        let seconds = number
            .trim()
            .parse::<f64>()
            .ok()
            .map(|number| number / per_second)
            .filter(|it| *it > 0.0 && *it <= 86_400.0);
        seconds
            .map(|it| Self(Duration::from_secs_f64(it)))
            .ok_or("expected a time up to a day, such as 30, 2.5s or 500ms")
    }
}

/// A number of bytes.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub usize);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let power = ["", "k", "m", "g"].iter().position(|it| *it == unit.trim_end_matches(['i', 'b']));
        let bytes =
            number.trim().parse::<f64>().ok().zip(power).map(|(it, power)| it * 1024f64.powi(power as i32));
        bytes
            .filter(|it| *it >= 1.0)
            .map(|it| Self(it as usize))
            .ok_or("expected a size, such as 500kB or 64MB")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Depth(pub usize);

impl FromStr for Depth {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let depth = text.trim().parse().ok().filter(|depth| (1..=Limits::MOST_DEPTH).contains(depth));
        depth.map(Self).ok_or(format!("expected a number from 1 to {}", Limits::MOST_DEPTH))
    }
}
