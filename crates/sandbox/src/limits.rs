//! What a seated process is allowed.

use std::time::Duration;

use joute_game::choices;
use serde::{Deserialize, Serialize};

/// Built-in bots have no limits, so that a seed gives the same match on any machine.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// For taking a request in and replying to it.
    pub timeout: Option<Duration>,
    /// Whether a timeout that the referee names for a reply takes the place of that one.
    pub follows_referee: bool,
    /// Added to the timeout of the first reply.
    pub startup: Duration,
    /// For all replies but the first, together.
    pub time_budget: Option<Duration>,
    /// How long a bot has to exit once its input is closed.
    pub grace: Duration,
    pub pause: Pause,
    /// Whether the time for which the machine keeps a bot from running is left off its clock.
    pub excuses_waiting: bool,
    pub framing: Framing,
    /// How many bytes of a bot's stderr a match keeps reply by reply, if it keeps any so.
    #[serde(default)]
    pub log_bytes: Option<usize>,
}

impl Limits {
    /// For a match that is played alone.
    pub const LONG_LOG: usize = 4 * 1024 * 1024;
    /// For each of many matches that are stored.
    pub const SHORT_LOG: usize = 64 * 1024;

    #[must_use]
    pub fn keeping_log(self, bytes: usize) -> Limits {
        Limits {
            log_bytes: Some(bytes),
            ..self
        }
    }
}

choices! {
    /// When a bot is stopped between its reply and the next request.
    #[derive(Serialize, Deserialize)]
    pub enum Pause {
        Never = "never",
        /// Only once it has been seen to work there.
        WhenBusy = "off",
        Always = "on",
    }
}

/// Where a reply ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Framing {
    Line,
    /// Whatever a single read of at most this many bytes gives.
    OneRead(usize),
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            timeout: None,
            follows_referee: false,
            startup: Duration::ZERO,
            time_budget: None,
            grace: Duration::from_millis(500),
            pause: Pause::Never,
            excuses_waiting: false,
            framing: Framing::Line,
            log_bytes: None,
        }
    }
}
