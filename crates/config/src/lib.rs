//! What the user asks for, from flags and from contest files alike.
//!
//! An option is declared once, as a typed field under [`Config`] or by a game, and is then both a
//! flag and a key. [`Flags`] and a [`ContestFile`] each give a [`Source`], which is the options as
//! they were written, and where. Sources are laid over each other, and the result is parsed and
//! checked once.
//!
//! The way back is here too: a [`StoredMatch`] gives the options and the command that play it again.

mod config;
mod contest_file;
mod flags;
mod games;
mod options;
mod plan;
mod record_file;
mod rematch;
mod source;
mod stored_match;
mod terms;
mod values;
mod variants;

pub use config::Config;
pub use contest_file::{ContestFile, PanelFlag};
pub use flags::{Accepts, Flags, OptionSet};
pub use games::{
    GAMES, RECOGNISERS, find_game, find_stored_game, game_argument, game_names, parse_bots,
};
pub use options::{EntryOptions, PageOptions, ServerOptions, TimeOptions, TournamentOptions};
pub use record_file::RecordFile;
pub use rematch::{Rematch, command_to_play};
pub use source::Source;
pub use stored_match::StoredMatch;
pub use terms::{terms_of, unlike_play};
pub use values::parse_seed;
