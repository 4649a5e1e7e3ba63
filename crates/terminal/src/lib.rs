//! Text, progress and matches in a terminal.
//!
//! A game draws a `Picture`, which knows no colours or escape codes. This crate paints it: as a
//! running [`Commentary`], or on the whole [`Screen`], with keys to move about in the match.

mod bot_log;
mod commentary;
mod picture;
pub mod progress;
mod single_match;
mod text;
mod trace;
mod watch;

pub use commentary::Commentary;
use picture::PictureText;
pub use single_match::SingleMatch;
pub use text::{
    BOLD, GREEN, RED, YELLOW, as_argument, note, print, print_error, print_error_lines, print_json,
    safe, safe_lines, table, unless_unread, verdict,
};
pub use trace::Trace;
pub use watch::{Replay, Screen, watch};

joute_game::catalogue!("terminal");
