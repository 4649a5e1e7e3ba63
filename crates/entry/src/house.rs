//! The programs that a game brings itself: its referee, and its house players.

use std::path::{Path, PathBuf};

use joute_game::{Programs, seed};
use joute_sandbox::{Launch, Quota, Supervisor};

use crate::build::{Build, Builder};
use crate::contents::{Contents, Digest};
use crate::launcher::{Author, Launcher};
use crate::spec::split_command;
use crate::{Error, game_folder};

/// A game that is built in has none.
#[derive(Clone, Debug, Default)]
pub struct House {
    referee: Option<Launch>,
    pub(crate) players: Vec<(String, Launch)>,
    /// The copy of the game's folder, as it was before any build.
    pub(crate) source: Option<PathBuf>,
}

impl House {
    /// For a match with that seed.
    pub fn referee(&self, seed: u64) -> Option<Launch> {
        let referee = self.referee.clone()?;
        Some(referee.variable(seed::VARIABLE, seed.to_string()))
    }

    pub fn player(&self, name: &str) -> Option<&Launch> {
        let player = self.players.iter().find(|(own, _)| own == name);
        player.map(|(_, launch)| launch)
    }

    /// Builds the game, and gives a house without players, and the folder that they are in.
    pub(crate) fn build(
        programs: &Programs,
        launcher: &Launcher,
        supervisor: &Supervisor,
    ) -> Result<(House, PathBuf), Error> {
        let source = game_folder::keep(&programs.folder, &launcher.cache)?;
        let build = (&Build::Game(programs.build.clone()), Path::new(""));
        let contents = Contents::list(&source)?;
        let built = Builder::build(
            supervisor,
            launcher,
            build,
            contents,
            &mut Digest::default(),
        )?;
        let mut referee = command(&programs.referee, &built.root, launcher)?
            // A referee that does not flush would hang, and one that walks a set would not repeat.
            .variable("PYTHONUNBUFFERED", "1")
            .variable("PYTHONHASHSEED", "0");
        if let Some(confinement) = &mut referee.confinement {
            confinement.quota = Quota::REFEREE;
        }
        let house = House {
            referee: Some(referee),
            players: Vec::new(),
            source: Some(source),
        };
        Ok((house, built.root))
    }
}

/// A game may come from a stranger, so its commands are trusted as an entry's are.
pub(crate) fn command(typed: &str, folder: &Path, launcher: &Launcher) -> Result<Launch, Error> {
    let words = split_command(typed).map_err(Error::BadEntry)?;
    let launch = launcher.bot(&words, folder, Author::Entrant, &mut Digest::default())?;
    Ok(launch.reading([folder]))
}
