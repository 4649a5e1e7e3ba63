//! What a tournament is, apart from its matches.

use std::fmt;
use std::str::FromStr;

use joute_entry::Profile;
use joute_game::{Check, GameFolder, Message, Settings, choices, message};
use serde::{Deserialize, Serialize};

/// Enough, with the stored matches, to make the standings again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub game: String,
    /// Unless the game is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<GameFolder>,
    /// Of the game's rules. The first release did not store it.
    pub revision: Option<u32>,
    pub title: String,
    pub seed: u64,
    /// The settings that could change a match. They are fixed for as long as the folder lasts.
    pub terms: Settings,
    /// The game's settings that only change the ranking.
    pub ranking: Settings,
    /// In each match.
    #[serde(default = "two")]
    pub seats: usize,
    pub games_per_pair: u32,
    /// Whether the first entrant plays each of the others, and they play nobody else.
    #[serde(default)]
    pub gauntlet: bool,
    /// Without admission, nobody is disqualified but by the organiser.
    pub admission: bool,
    pub max_faults: Share,
    #[serde(default)]
    pub presentation: Presentation,
    /// In the order of the list, which decides who starts in the first seat in a new pair.
    pub entrants: Vec<Entrant>,
}

const fn two() -> usize {
    2
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub hash: String,
    pub ruling: Option<Ruling>,
    #[serde(default)]
    pub profile: Profile,
    /// Its admission tests, if it had any. They are stored apart, as each entry's finish.
    #[serde(skip)]
    pub checks: Vec<Check>,
}

/// How the organiser wants the results shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presentation {
    pub language: Option<Language>,
    pub publish_source: bool,
    /// Unless the organiser says, a page in a file has stderr and a served one does not.
    pub publish_stderr: Option<bool>,
}

choices! {
    #[derive(Serialize, Deserialize)]
    pub enum Language {
        #[serde(rename = "en")]
        English = "en",
        #[serde(rename = "fr")]
        French = "fr",
    }
}

/// The organiser's last word on an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub admit: bool,
    pub reason: String,
}

impl Contest {
    /// Whether its matches have more than two seats.
    pub fn has_groups(&self) -> bool {
        self.seats > 2
    }

    /// The terms, and then the settings that only change the ranking.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.terms.iter().chain(self.ranking.iter())
    }

    /// How matches played for `self` would differ from those played for `stored`, if they could.
    pub(crate) fn clash_with(&self, stored: &Contest) -> Option<String> {
        if self.game != stored.game {
            return Some(format!("the game {}, not {}", stored.game, self.game));
        }
        let hash = |contest: &Contest| contest.folder.as_ref().map(|folder| folder.hash.clone());
        if hash(self) != hash(stored) {
            return Some(format!("another version of the files of {}", stored.game));
        }
        if self.seed != stored.seed {
            return Some(format!("seed {}, not {}", stored.seed, self.seed));
        }
        if self.seats != stored.seats {
            return Some(format!("{} seats, not {}", stored.seats, self.seats));
        }
        stored
            .terms
            .iter()
            .find_map(|(option, was)| match self.terms.get(option)? {
                now if now == was => None,
                now if now.contains('\n') || was.contains('\n') => {
                    Some(format!("another {option}"))
                }
                now => Some(format!("{option} {was}, not {now}")),
            })
    }
}

impl Entrant {
    /// One that is still to be built, and so has no match yet.
    pub(crate) fn unprepared(name: &str, ruling: Option<Ruling>) -> Entrant {
        Entrant {
            name: name.into(),
            hash: String::new(),
            ruling,
            profile: Profile::default(),
            checks: Vec::new(),
        }
    }

    pub fn plays(&self) -> bool {
        match &self.ruling {
            Some(ruling) => ruling.admit,
            None => !self.checks.iter().any(Check::refuses),
        }
    }

    /// Why it plays no match.
    pub(crate) fn exclusion(&self) -> Option<Message> {
        if let Some(ruling) = &self.ruling {
            return (!ruling.admit)
                .then(|| message!("tournament-excluded", reason = &ruling.reason));
        }
        let failures = self.checks.iter().filter(|check| check.refuses());
        let failed = |check: &Check| {
            message!(
                "tournament-failed-check",
                check = &check.name,
                detail = &check.detail
            )
        };
        failures.map(failed).reduce(Message::then)
    }

    /// What a reader of the results should know of an entry that plays.
    pub fn remarks(&self) -> Vec<Message> {
        if !self.plays() {
            return Vec::new();
        }
        let ruling = self
            .ruling
            .iter()
            .map(|ruling| message!("tournament-admitted", reason = &ruling.reason));
        let failures = self.checks.iter().filter(|check| !check.passed);
        let warning = |check: &Check| {
            message!(
                "tournament-warning",
                check = &check.name,
                detail = &check.detail
            )
        };
        let accommodations = self.checks.iter().filter(|check| check.is_accommodation());
        let accommodations = accommodations.map(|check| check.detail.clone());
        ruling
            .chain(accommodations)
            .chain(failures.map(warning))
            .collect()
    }
}

/// A part of an entry's matches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    percent: f64,
}

impl Share {
    pub(crate) fn is_exceeded_by(self, part: u64, whole: u64) -> bool {
        100.0 * part as f64 > self.percent * whole as f64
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
