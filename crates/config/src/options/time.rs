//! How long bots may take.

use std::time::Duration;

use humantime::format_duration;
use joute_entry::Purpose;
use joute_game::Conventions;
use joute_sandbox::{Limits, Pause};

use crate::games::with_defaults;
use crate::values::{Parsed, parse_duration, parse_switch};

/// A short match, or a raised timeout, should still leave room for a few slow replies.
const TIMEOUTS_IN_LEAST_BUDGET: u32 = 5;

/// `None` is no limit.
type TimeLimit = Option<Duration>;

#[derive(Clone, Copy)]
enum Timeout {
    /// The game's own, or the one that its referee sets for a reply.
    Referee,
    Fixed(TimeLimit),
}

/// How [`Timeout::Referee`] is typed.
pub(crate) const REFEREE: &str = "referee";

#[derive(clap::Args)]
#[command(next_help_heading = "Time limits")]
pub struct TimeOptions {
    #[arg(long, value_name = "TIME|none", value_parser = parse_timeout)]
    #[arg(help = with_defaults(TIMEOUT_HELP, usual_timeout))]
    timeout: Option<Timeout>,
    /// The extra time that a bot has for its first reply
    #[arg(long, value_name = "TIME", value_parser = parse_duration, default_value = "3s")]
    startup: Duration,
    /// The time that a bot has for all its replies in one match. Its admission tests get five times
    /// this [default: set by the game]
    #[arg(long, value_name = "TIME|none", value_parser = parse_limit)]
    time_budget: Option<TimeLimit>,
    #[arg(long, value_name = "on|off|never", value_parser = parse_pause)]
    #[arg(help = with_defaults(PAUSE_HELP, usual_pause))]
    pause: Option<Pause>,
}

const TIMEOUT_HELP: &str = "The time that a bot has for each reply, such as 500ms. In a game \
                            folder, the referee sets the default";

const PAUSE_HELP: &str = "Whether a bot is suspended outside its turn. With off, it is suspended \
                          only if it is seen working then. `play` always defaults to off";

impl TimeOptions {
    pub fn limits(&self, conventions: &Conventions, purpose: Purpose) -> Limits {
        let (timeout, follows_referee) = match self.timeout {
            Some(Timeout::Fixed(limit)) => (limit, false),
            _ => (Some(conventions.timeout), conventions.referee_sets_timeouts),
        };
        let usual_budget = |timeout: Duration| {
            conventions
                .time_budget
                .max(timeout.saturating_mul(TIMEOUTS_IN_LEAST_BUDGET))
        };
        let in_tournament = purpose == Purpose::Tournament;
        let usual_pause = if conventions.pause && in_tournament {
            Pause::Always
        } else {
            Pause::WhenBusy
        };
        Limits {
            timeout,
            follows_referee,
            startup: self.startup,
            time_budget: self.time_budget.unwrap_or(timeout.map(usual_budget)),
            // Many real bots never exit by themselves, and a tournament waits for each.
            grace: Duration::from_millis(if in_tournament { 50 } else { 500 }),
            pause: self.pause.unwrap_or(usual_pause),
            excuses_waiting: true,
            ..Limits::default()
        }
    }
}

fn usual_timeout(conventions: &Conventions) -> String {
    format_duration(conventions.timeout).to_string()
}

fn usual_pause(conventions: &Conventions) -> String {
    if conventions.pause { "on" } else { "off" }.into()
}

fn parse_timeout(text: &str) -> Parsed<Timeout> {
    if text == REFEREE {
        return Ok(Timeout::Referee);
    }
    parse_limit(text).map(Timeout::Fixed)
}

fn parse_limit(text: &str) -> Parsed<TimeLimit> {
    if text == "none" {
        return Ok(None);
    }
    match parse_duration(text)? {
        Duration::ZERO => Err("no bot replies in no time; for no limit, write \"none\"".into()),
        limit => Ok(Some(limit)),
    }
}

fn parse_pause(text: &str) -> Parsed<Pause> {
    match parse_switch(text) {
        Ok(true) => Ok(Pause::Always),
        Ok(false) => Ok(Pause::WhenBusy),
        Err(_) => text.parse(),
    }
}
