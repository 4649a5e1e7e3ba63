//! What a worker is told of a tournament, and how it knows that it would play as the leader would.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};

use joute_arena::Tournament;
use joute_entry::{Depot, Entry, Portable, Runner};
use joute_game::{Check, Rules, Settings};
use serde::{Deserialize, Serialize};

use crate::{Error, VERSION};

/// It leaves the tournament's seed out: a match comes with its own.
#[derive(Debug, Serialize, Deserialize)]
pub struct Brief {
    pub title: String,
    pub game: String,
    pub settings: Settings,
    /// The limits, spelled as the options that set them.
    pub terms: Settings,
    revision: u32,
    platform: String,
    /// By their places in the list of entrants.
    pub(crate) players: BTreeMap<usize, Player>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    pub portable: Portable,
    /// Whether the leader's admission tests saw it start.
    pub starts: bool,
    hash: String,
    interpreter: Option<String>,
}

impl Brief {
    pub(crate) fn of(tournament: &Tournament, depot: &Depot) -> Result<Brief, Error> {
        let (contest, rules) = (tournament.contest, tournament.stage.rules);
        let players = tournament.players().map(|(place, entry)| {
            let player = Player {
                name: entry.name.clone(),
                portable: depot.deposit(entry)?,
                starts: start_among(&contest.entrants[place].checks).is_some_and(|it| it.passed),
                hash: entry.hash.clone(),
                interpreter: entry.interpreter.clone(),
            };
            Ok((place, player))
        });
        Ok(Brief {
            title: contest.title.clone(),
            game: contest.game.clone(),
            settings: rules.settings(),
            terms: contest.terms.clone(),
            revision: rules.revision(),
            platform: platform(),
            players: players.collect::<Result<_, Error>>()?,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a brief has only strings and numbers for keys")
    }

    /// The error is why this machine must not take part.
    pub(crate) fn read(version: &str, json: &str) -> Result<Brief, String> {
        same("joute", version, VERSION)?;
        let brief: Brief = serde_json::from_str(json)
            .map_err(|error| format!("the leader is another build of joute ({error})"))?;
        if brief.has_programs() {
            same("the platform", &brief.platform, &platform())?;
        }
        Ok(brief)
    }

    /// Whether any entry is more than a built-in.
    pub fn has_programs(&self) -> bool {
        self.parcels().next().is_some()
    }

    pub(crate) fn parcels(&self) -> impl Iterator<Item = &str> {
        self.players.values().filter_map(|player| player.portable.parcel())
    }

    /// The entries are those that this machine made of the players, in order.
    pub(crate) fn compare(&self, rules: &dyn Rules, entries: &[Entry]) -> Result<(), String> {
        same("the rules' revision", &self.revision, &rules.revision())?;
        self.players.values().zip(entries).try_for_each(|(player, entry)| player.compare(entry))
    }
}

impl Player {
    fn compare(&self, entry: &Entry) -> Result<(), String> {
        let name = &self.name;
        if entry.hash == self.hash {
            return Ok(());
        }
        if let Runner::Broken(reason) = &entry.runner {
            return Err(format!("{name} is ready on the leader, but not on the worker: {reason}"));
        }
        if let (Some(leaders), Some(own)) = (&self.interpreter, &entry.interpreter) {
            same(&format!("the interpreter of {name}"), leaders, own)?;
        }
        let subject = if self.portable.parcel().is_some() { "hash" } else { "revision" };
        same(&format!("the {subject} of {name}"), &self.hash, &entry.hash)
    }
}

/// The admission test that fails when a machine lacks a library.
pub(crate) fn start_among(checks: &[Check]) -> Option<&Check> {
    checks.iter().find(|check| check.name == "starts")
}

fn platform() -> String {
    format!("{OS} on {ARCH}")
}

fn same<T>(subject: &str, leaders: &T, own: &T) -> Result<(), String>
where
    T: PartialEq + std::fmt::Display + ?Sized,
{
    if leaders == own {
        return Ok(());
    }
    Err(format!("{subject} is {leaders} on the leader, but {own} on the worker"))
}
