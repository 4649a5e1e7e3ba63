//! What decides a tournament's ranking.

use joute_game::choices;
use serde::{Deserialize, Deserializer, Serialize};

choices! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Format {
        RoundRobin = "round-robin",
        /// The first entry plays each of the others, and they play nobody else.
        Gauntlet = "gauntlet",
        /// Every entry plays the same few opponents.
        Panel = "panel",
        /// Entries of like ratings meet.
        Ladder = "ladder",
    }
}

impl Format {
    /// The first release stored only whether it was a gauntlet.
    pub(crate) fn read_stored<'de, D: Deserializer<'de>>(from: D) -> Result<Format, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Stored {
            Named(Format),
            IsGauntlet(bool),
        }

        Ok(match Stored::deserialize(from)? {
            Stored::Named(format) => format,
            Stored::IsGauntlet(true) => Format::Gauntlet,
            Stored::IsGauntlet(false) => Format::RoundRobin,
        })
    }
}
