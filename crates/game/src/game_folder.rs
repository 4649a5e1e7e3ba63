//! A game that is a folder, and whose referee is a program.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Game;

/// Enough to rank and to replay its matches once the folder is gone. It is stored with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFolder {
    /// The folder's, in letters that are safe anywhere.
    pub name: String,
    /// Absolute, on the machine that read it.
    pub path: PathBuf,
    /// Of all its files.
    pub hash: String,
    /// The text of `game.toml` and of the files that the page needs, by their names there.
    pub texts: BTreeMap<String, String>,
}

/// What must be built and run for such a game. Each is relative to its folder.
#[derive(Debug)]
pub struct Programs {
    pub folder: GameFolder,
    pub build: Option<String>,
    pub referee: String,
    /// Each house player's name and BOT.
    pub players: Vec<(String, String)>,
}

/// Gives the game of that name, or the one that is described. The error says why there is none.
pub type FindGame = fn(&str, Option<&GameFolder>) -> Result<&'static dyn Game, String>;
