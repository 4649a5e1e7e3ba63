//! A percentage of an entry's matches.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    percent: f64,
}

impl Share {
    pub(crate) fn is_exceeded_by(self, part: u64, whole: u64) -> bool {
        100.0 * part as f64 > self.percent * whole as f64
    }

    pub(crate) fn is_reached_by(self, part: u64, whole: u64) -> bool {
        100.0 * part as f64 >= self.percent * whole as f64
    }
}

impl Default for Share {
    fn default() -> Share {
        Share { percent: 5.0 }
    }
}

impl FromStr for Share {
    type Err = String;

    /// `5%`, `5` and `0.05` are the same. `1` could be either, and is refused.
    fn from_str(text: &str) -> Result<Share, String> {
        let percent = match (
            text.trim_end_matches('%').trim().parse::<f64>(),
            text.ends_with('%'),
        ) {
            (Ok(fraction @ 0.0..1.0), false) => (fraction * 1e8).round() / 1e6,
            (Ok(1.0), false) => {
                return Err(format!("{text} is ambiguous; write \"1%\" or \"100%\""));
            }
            (Ok(percent @ 0.0..=100.0), _) => percent,
            _ => return Err(format!("{text:?} is not a share from \"0%\" to \"100%\"")),
        };
        Ok(Share { percent })
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_exceeded_only_past_it() {
        for text in ["7%", "7", "0.07"] {
            let share: Share = text.parse().unwrap();
            assert!(
                !share.is_exceeded_by(7, 100) && share.is_exceeded_by(8, 100),
                "{text}"
            );
        }
        assert!(
            ["1", "101%", "-1", "NaN", "few"]
                .iter()
                .all(|text| text.parse::<Share>().is_err())
        );
    }
}
