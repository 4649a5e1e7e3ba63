//! What a worker is told of a tournament, and how it knows that it would play as the leader would.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};

use joute_entry::{BundleCache, Entry, Portable, Runner};
use joute_game::{Check, GameFolder, Rules, Settings};
use joute_sandbox::{Limits, Quota};
use joute_tournament::{Contest, Lineup};
use serde::{Deserialize, Serialize};

use crate::{Error, VERSION};

/// It leaves the tournament's seed out: a match comes with its own.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub title: String,
    pub game: String,
    /// Unless the game is built in.
    pub folder: Option<GameFolder>,
    pub settings: Settings,
    /// All the settings of each variant.
    pub variants: Vec<Settings>,
    /// Whether its matches may come with arguments.
    pub has_trials: bool,
    pub limits: Limits,
    /// A bot's limits, if bots are confined.
    pub sandbox: Option<Quota>,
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

impl Manifest {
    pub(crate) fn of(
        contest: &Contest,
        lineup: &Lineup,
        bundles: &BundleCache,
    ) -> Result<Manifest, Error> {
        let rules = lineup.runner.rules;
        bundles.deposit_game(lineup.runner.house)?;
        let players = lineup.entries.iter().map(|(&place, &entry)| {
            let player = Player {
                name: entry.name.clone(),
                portable: bundles.deposit(entry)?,
                starts: start_among(&contest.entrants[place].checks).is_some_and(|it| it.passed),
                hash: entry.hash.clone(),
                interpreter: entry.interpreter.clone(),
            };
            Ok((place, player))
        });
        Ok(Manifest {
            title: contest.title.clone(),
            game: contest.game.clone(),
            folder: contest.folder.clone(),
            settings: rules.settings(),
            variants: lineup
                .variants
                .iter()
                .map(|rules| rules.settings())
                .collect(),
            has_trials: contest.has_trials,
            limits: lineup.runner.limits,
            sandbox: lineup.policy.sandbox,
            revision: rules.revision(),
            platform: platform(),
            players: players.collect::<Result<_, Error>>()?,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a manifest has only strings and numbers for keys")
    }

    /// The error is why this machine must not take part.
    pub(crate) fn read(version: &str, json: &str) -> Result<Manifest, String> {
        same("joute", version, VERSION)?;
        let manifest: Manifest = serde_json::from_str(json)
            .map_err(|error| format!("the leader is another build of joute ({error})"))?;
        if manifest.has_programs() {
            same("the platform", &manifest.platform, &platform())?;
        }
        Ok(manifest)
    }

    /// Whether the game, or any entry, is more than a built-in.
    pub(crate) fn has_programs(&self) -> bool {
        self.bundles().next().is_some()
    }

    pub(crate) fn bundles(&self) -> impl Iterator<Item = &str> {
        let entries = self
            .players
            .values()
            .filter_map(|player| player.portable.bundle());
        entries.chain(self.folder.as_ref().map(|folder| folder.hash.as_str()))
    }

    /// The entries are those that this machine made of the players, in order.
    pub(crate) fn compare(&self, rules: &dyn Rules, entries: &[Entry]) -> Result<(), String> {
        same("the rules' revision", &self.revision, &rules.revision())?;
        self.players
            .values()
            .zip(entries)
            .try_for_each(|(player, entry)| player.compare(entry))
    }
}

impl Player {
    fn compare(&self, entry: &Entry) -> Result<(), String> {
        let name = &self.name;
        if entry.hash == self.hash {
            return Ok(());
        }
        if let Runner::Broken(reason) = &entry.runner {
            return Err(format!(
                "{name} is ready on the leader, but not on the worker: {reason}"
            ));
        }
        if let (Some(leaders), Some(own)) = (&self.interpreter, &entry.interpreter) {
            same(&format!("the interpreter of {name}"), leaders, own)?;
        }
        let subject = if self.portable.bundle().is_some() {
            "hash"
        } else {
            "revision"
        };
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
    Err(format!(
        "{subject} is {leaders} on the leader, but {own} on the worker"
    ))
}
