//! What joute's parsers must do with any input.
//!
//! Each function says whether its input was accepted, and panics if joute did wrong with it. The
//! folder of the same name in `samples` has sound inputs to start from.

mod archive;
mod game_folder;
mod marks;

pub use archive::archive;
pub use game_folder::{brutaltester, codingame, game_toml, joute_protocol};
pub use marks::marks;
