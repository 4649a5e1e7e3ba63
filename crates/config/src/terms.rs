//! The limits that could change a match, spelled as the options that set them.

use std::time::Duration;

use humantime::format_duration;
use joute_entry::{Policy, Purpose};
use joute_game::{Conventions, Settings};
use joute_runner::Result;
use joute_sandbox::Limits;

use crate::options::REFEREE;
use crate::values::MIB;
use crate::{Config, Source};

pub fn terms_of(limits: &Limits, policy: &Policy) -> Settings {
    let time = |limit: Option<Duration>| {
        limit.map_or("none".into(), |limit| format_duration(limit).to_string())
    };
    let timeout = if limits.follows_referee {
        REFEREE.into()
    } else {
        time(limits.timeout)
    };
    let terms = Settings::default()
        .with("timeout", timeout)
        .with("time-budget", time(limits.time_budget))
        .with("startup", format_duration(limits.startup))
        .with("pause", limits.pause);
    let Some(quota) = policy.sandbox else {
        return terms.with("sandbox", "off");
    };
    let size = |bytes| format!("{}MiB", bytes / MIB);
    terms
        .with("sandbox", "on")
        .with("memory", size(quota.memory_bytes))
        .with("scratch", size(quota.disk_bytes))
}

/// The options that `play` needs, to run bots under these terms.
pub fn unlike_play(
    terms: &Settings,
    conventions: &Conventions,
    has_archive: bool,
) -> Result<Source> {
    let defaults = Config::parse(Source::default())?;
    let limits = defaults.time.limits(conventions, Purpose::Trial);
    let usual = terms_of(&limits, &defaults.entries.policy(Purpose::Trial, true));
    let is_unusual = |&(option, value): &(&str, &str)| match option {
        "sandbox" => value == "on" || has_archive,
        _ => usual.get(option) != Some(value),
    };
    Ok(Source::of_bots(&terms.iter().filter(is_unusual).collect()))
}
