//! The contract between a game and the rest of joute.
//!
//! A [`Game`] turns [`Settings`] into [`Rules`]. The rules referee one match as straight-line code
//! over a [`Table`] of seats, and do not know what sits there: a child process, a built-in
//! [`Bot`] or the [`Playback`] of a [`Record`].
//!
//! A bot's misbehaviour is a value, a [`Fault`]. An `io::Error` is always joute's own failure, and
//! never becomes a result. What is said of it is a [`Message`], which becomes text only when shown.
//!
//! Nothing here, and nothing in a game's crate, touches a process, a file, a clock or a database.
//! Like every `joute-*` crate, this one is internal: its API may change in any release.

mod admission;
mod bot;
mod bot_log;
mod console;
mod diagnosis;
mod duel;
mod entry_formats;
mod evidence;
mod fault;
mod files;
mod frame;
mod game_folder;
mod kits;
mod local;
pub mod message;
mod observed_table;
mod outcome;
mod picture;
mod playback;
mod points;
mod record;
mod referee_link;
mod rules;
mod seat;
pub mod seed;
mod settings;
mod table;
pub mod text;
mod transcript;

pub use admission::{
    AdmissionTest, Check, Finding, ITSELF, Script, TestMatch, TestRun, TestRunner,
};
pub use bot::{Bot, BuiltIn};
pub use bot_log::{LogEntry, LogReader, MoveLog};
pub use console::{Console, HUMAN};
pub use diagnosis::Diagnosis;
pub use duel::{BySide, Side};
pub use entry_formats::{
    ClassAdapter, EntryFormats, Form, HasFile, PhpVersion, ScriptAdapter, ScriptStyle,
};
pub use fault::{Fault, FaultKind};
pub use files::Files;
pub use frame::{Frame, Habits, Observer};
pub use game_folder::{FindGame, GameFolder, Programs};
pub use kits::Kits;
pub use local::{LocalSeat, LocalTable};
pub use message::{Argument, Language, Message, Translations, private};
pub use observed_table::{ObservedTable, Traffic};
pub use outcome::{End, Outcome, SeatOutcome};
pub use picture::{Glyph, Ink, Picture, Room};
pub use playback::Playback;
pub use points::{PairTotals, Points};
pub use record::{Record, SeatRecord, Usage};
pub use referee_link::{RefereeFailure, RefereeLink, RefereeLog};
pub use rules::{Conventions, Game, Player, RankedBy, Rules, Setup};
pub use seat::{PerSeat, Seat};
pub use settings::{OWN_SETTING, OptionKind, OptionSpec, SEATS, SettingError, Settings};
pub use table::{Delivery, Exit, Expected, Reply, Table};
pub use transcript::Transcript;

catalogue!("game");
