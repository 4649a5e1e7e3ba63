//! The small game that `joute new-game` writes.

use joute_game::{Files, choices, embed};

choices! {
    pub enum StarterLanguage {
        Python = "python",
        JavaScript = "javascript",
    }
}

const COMMON: Files = embed!("starter": "RULES.md", "viewer.js");
const PYTHON: Files = embed!("starter/python":
    "game.toml", "referee.py", "bots/wander.py", "bots/room.py", "kits/python/main.py");
const JAVASCRIPT: Files = embed!("starter/javascript":
    "game.toml", "referee.mjs", "bots/wander.mjs", "bots/room.mjs", "kits/javascript/main.mjs",
    "kits/javascript/joute.toml");

/// Each file's path and text.
pub fn starter(language: StarterLanguage) -> impl Iterator<Item = (&'static str, &'static str)> {
    let own = match language {
        StarterLanguage::Python => PYTHON,
        StarterLanguage::JavaScript => JAVASCRIPT,
    };
    own.iter().chain(COMMON).copied()
}
