//! The catalogue's options, as typed values.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use humantime::format_duration;
use joute_entry::{PhpChoice, Policy, Purpose};
use joute_game::{Conventions, Settings, seed};
use joute_sandbox::{Limits, Pause, Quota};
use joute_tournament::{Presentation, Share};

use super::catalogue::*;
use super::{Given, Options};
use crate::failure::Result;
use crate::games::RECOGNISERS;

const STARTUP_ALLOWANCE: Duration = Duration::from_secs(3);
const TIME_TO_BUILD: Duration = Duration::from_secs(300);
const MIB: u64 = 1 << 20;
const MOST_GAMES: u32 = 100_000_000;
const MOST_JOBS: u32 = 1024;

/// A short match, or a raised timeout, should still leave room for a few slow replies.
const TIMEOUTS_IN_LEAST_BUDGET: u32 = 5;

impl Options {
    pub(crate) fn seed(&self) -> Result<Option<u64>> {
        self.read(&SEED, parse_seed)
    }

    pub(crate) fn limits(&self, conventions: &Conventions, purpose: Purpose) -> Result<Limits> {
        let timeout = self.read(&TIMEOUT, parse_timeout)?.unwrap_or(Some(conventions.timeout));
        let usual_budget = |timeout: Duration| {
            conventions.time_budget.max(timeout.saturating_mul(TIMEOUTS_IN_LEAST_BUDGET))
        };
        let time_budget = self.read(&TIME_BUDGET, parse_timeout)?;
        let in_tournament = purpose == Purpose::Tournament;
        let usual_pause =
            if conventions.pause && in_tournament { Pause::Always } else { Pause::WhenBusy };
        Ok(Limits {
            timeout,
            startup: self.read(&STARTUP, parse_duration)?.unwrap_or(STARTUP_ALLOWANCE),
            time_budget: time_budget.unwrap_or(timeout.map(usual_budget)),
            // Many real bots never exit by themselves, and a tournament waits for each.
            grace: Duration::from_millis(if in_tournament { 50 } else { 500 }),
            pause: self.read(&PAUSE, parse_pause)?.unwrap_or(usual_pause),
            excuses_waiting: true,
            ..Limits::default()
        })
    }

    pub(crate) fn policy(&self, purpose: Purpose, confined_by_default: bool) -> Result<Policy> {
        let quota = Quota {
            memory_bytes: self.read(&MEMORY, parse_size)?.unwrap_or(Quota::BOT.memory_bytes),
            disk_bytes: self.read(&SCRATCH, parse_size)?.unwrap_or(Quota::BOT.disk_bytes),
            ..Quota::BOT
        };
        let repository = |given: &Given| match given.path().canonicalize() {
            Ok(folder) => Ok(folder.to_string_lossy().into()),
            Err(_) if given.text.contains("://") => Ok(given.text.clone()),
            Err(_) => Err(given.refuse(format!("{:?} is not a folder, nor a URL", given.text))),
        };
        Ok(Policy {
            purpose,
            sandbox: self.read(&SANDBOX, switch)?.unwrap_or(confined_by_default).then_some(quota),
            php: self.php(),
            build_timeout: self.read(&BUILD_TIMEOUT, parse_duration)?.unwrap_or(TIME_TO_BUILD),
            composer_repository: self
                .0
                .get(COMPOSER_REPOSITORY.name)
                .map(repository)
                .transpose()?,
            recognisers: RECOGNISERS,
            form: self.read(&FORM, |name| RECOGNISERS.form(name))?.flatten(),
        })
    }

    pub(crate) fn php(&self) -> PhpChoice {
        let program = |given: &Given| {
            if given.text.contains('/') { given.path() } else { (&given.text).into() }
        };
        PhpChoice {
            program: self.0.get(PHP.name).map(program),
            version: self.0.get(PHP_VERSION.name).map(|given| given.text.clone()),
        }
    }

    pub(crate) fn games_per_pair(&self) -> Result<Option<u32>> {
        self.read(&GAMES_PER_PAIR, |text| parse_count(text, MOST_GAMES))
    }

    pub(crate) fn jobs(&self) -> Result<usize> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(self
            .read(&JOBS, |text| parse_count(text, MOST_JOBS))?
            .map_or_else(cores, |jobs| jobs as usize))
    }

    pub(crate) fn out(&self) -> PathBuf {
        self.0.get(OUT.name).map_or_else(|| "results".into(), Given::path)
    }

    pub(crate) fn title(&self) -> Option<&str> {
        self.0.get(TITLE.name).map(|given| given.text.as_str())
    }

    pub(crate) fn admission(&self) -> Result<bool> {
        Ok(self.read(&NO_ADMISSION, switch)? != Some(true))
    }

    pub(crate) fn gauntlet(&self) -> Result<bool> {
        Ok(self.read(&GAUNTLET, switch)? == Some(true))
    }

    /// What these options leave unsaid stays as in `earlier`.
    pub(crate) fn presentation(&self, earlier: Presentation) -> Result<Presentation> {
        Ok(Presentation {
            language: self.read(&LANGUAGE, str::parse)?.unwrap_or(earlier.language),
            publish_source: self.read(&PUBLISH_SOURCE, switch)?.unwrap_or(earlier.publish_source),
            publish_stderr: self.read(&PUBLISH_STDERR, switch)?.or(earlier.publish_stderr),
        })
    }

    pub(crate) fn max_faults(&self) -> Result<Share> {
        Ok(self.read(&MAX_FAULTS, str::parse)?.unwrap_or_default())
    }

    /// The limits that could change a match, spelled as the options that set them.
    pub(crate) fn terms_of(limits: &Limits, policy: &Policy) -> Settings {
        let on_off = |is_on| if is_on { "on" } else { "off" };
        let time = |limit: Option<Duration>| {
            limit.map_or("none".into(), |limit| format_duration(limit).to_string())
        };
        let terms = Settings::default()
            .with(TIMEOUT.name, time(limits.timeout))
            .with(TIME_BUDGET.name, time(limits.time_budget))
            .with(STARTUP.name, format_duration(limits.startup))
            .with(PAUSE.name, limits.pause)
            .with(SANDBOX.name, on_off(policy.sandbox.is_some()));
        let Some(quota) = policy.sandbox else { return terms };
        let size = |bytes| format!("{}MiB", bytes / MIB);
        terms.with(MEMORY.name, size(quota.memory_bytes)).with(SCRATCH.name, size(quota.disk_bytes))
    }

    /// The terms of `play` when no option is given, and the limits that `--sandbox on` would add.
    pub(crate) fn terms_of_play(conventions: &Conventions) -> Result<Settings> {
        let none = Options::default();
        let limits = none.limits(conventions, Purpose::Trial)?;
        Ok(Options::terms_of(&limits, &none.policy(Purpose::Trial, true)?)
            .with(SANDBOX.name, "off"))
    }

    pub(crate) fn random_seed() -> u64 {
        rand::random_range(0..seed::LIMIT)
    }
}

type Parsed<T> = std::result::Result<T, String>;

pub(crate) fn parse_seed(text: &str) -> Parsed<u64> {
    text.parse().map_err(|_| format!("{text:?} is not a whole number from 0 to 2^64 - 1"))
}

pub(super) fn switch(text: &str) -> Parsed<bool> {
    match text {
        "on" | "true" => Ok(true),
        "off" | "false" => Ok(false),
        _ => Err(format!("{text:?} is not one of on, off, true, false")),
    }
}

fn parse_pause(text: &str) -> Parsed<Pause> {
    match switch(text) {
        Ok(true) => Ok(Pause::Always),
        Ok(false) => Ok(Pause::WhenBusy),
        Err(_) => text.parse(),
    }
}

pub(super) fn parse_count(text: &str, most: u32) -> Parsed<u32> {
    let count = text.parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to {most}"))
}

/// In bytes. A bare number is mebibytes, and no unit is decimal: people mean 512MB as 512MiB.
pub(super) fn parse_size(text: &str) -> Parsed<u64> {
    let (number, unit) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(MIB),
        "g" | "gb" | "gib" => Some(1024 * MIB),
        _ => None,
    };
    let number = number.parse::<u32>().ok().filter(|&number| number > 0);
    (number.zip(unit).map(|(number, unit)| u64::from(number) * unit))
        .ok_or_else(|| format!("{text:?} is not a size such as 256MiB or 2GiB"))
}

fn parse_timeout(text: &str) -> Parsed<Option<Duration>> {
    if text == "none" {
        return Ok(None);
    }
    match parse_duration(text)? {
        Duration::ZERO => Err("no bot replies in no time; for no limit, write \"none\"".into()),
        timeout => Ok(Some(timeout)),
    }
}

/// A bare number is seconds.
pub(super) fn parse_duration(text: &str) -> Parsed<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    (seconds.or_else(|| humantime::parse_duration(text).ok()))
        .ok_or_else(|| format!("{text:?} is not a time such as 5s or 250ms"))
}
