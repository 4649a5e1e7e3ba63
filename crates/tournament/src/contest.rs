//! What a tournament is, apart from its matches.

use joute_entry::Profile;
use joute_entry::collect::Student;
use joute_game::{Check, GameFolder, Language, Message, Settings, message};
use serde::{Deserialize, Serialize};

use crate::{Format, Mark, Share, Variant};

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
    #[serde(default, alias = "gauntlet", deserialize_with = "Format::read_stored")]
    pub format: Format,
    /// Whether `compare` or `tune` chose its matches. The format then says only who is ranked.
    #[serde(default)]
    pub has_trials: bool,
    /// How many matches a ladder plays. Without it, a ladder plays until every rating is settled.
    pub budget: Option<u64>,
    /// Whether a ladder still takes new versions. Its panel and its final wait until it does not.
    #[serde(default)]
    pub is_open: bool,
    /// If there are none, every match is played under the terms.
    #[serde(default)]
    pub variants: Vec<Variant>,
    /// How many of the best play a final.
    pub finalists: Option<usize>,
    #[serde(default)]
    pub marks: Vec<Mark>,
    /// Those of the rosters, or those who were invited.
    #[serde(default)]
    pub students: Vec<Student>,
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
    /// A member of the panel is an opponent for the others, and is not ranked.
    #[serde(default)]
    pub is_on_panel: bool,
    /// The server's number for this version, if it was uploaded.
    pub upload: Option<i64>,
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

/// The organiser's last word on an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub admit: bool,
    pub reason: String,
}

impl Ruling {
    /// What is stored in place of a reason.
    pub const NO_REASON: &str = "no reason was given";

    pub fn told_reason(&self) -> Message {
        if self.reason == Ruling::NO_REASON {
            message!("tournament-no-reason")
        } else {
            Message::plain(&self.reason)
        }
    }
}

impl Contest {
    /// Whether its matches have more than two seats.
    pub fn has_groups(&self) -> bool {
        self.seats > 2
    }

    pub fn is_gauntlet(&self) -> bool {
        self.format == Format::Gauntlet
    }

    pub fn is_ladder(&self) -> bool {
        self.format == Format::Ladder
    }

    /// The places of those who play for a rank.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = usize> {
        let contends = |entrant: &Entrant| entrant.plays() && !entrant.is_on_panel;
        (0..self.entrants.len()).filter(move |&place| contends(&self.entrants[place]))
    }

    /// The places of the panel's members.
    pub fn panel(&self) -> impl Iterator<Item = usize> {
        let serves = |entrant: &Entrant| entrant.plays() && entrant.is_on_panel;
        (0..self.entrants.len()).filter(move |&place| serves(&self.entrants[place]))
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
            is_on_panel: false,
            upload: None,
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
                .then(|| message!("tournament-excluded", reason = ruling.told_reason()));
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
            .map(|ruling| message!("tournament-admitted", reason = ruling.told_reason()));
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
