//! What tells one matrix game from another, apart from its moves.

use joute_game::{Bot, Files, Game, Habits, Message, Side};

use crate::Played;

/// The parts that the games' viewers import.
pub const VIEWER_MODULES: Files = &[("matrix", include_str!("viewer.js"))];

pub struct Variant<M> {
    pub game: &'static dyn Game,
    pub default_rounds: u32,
    /// Whether it has the option `noise`.
    pub has_noise: bool,
    pub built_in: fn(name: &str, seed: u64) -> Option<Box<dyn Bot>>,
    /// The built-ins that an entry plays for its admission, in order.
    pub admission_opponents: &'static [&'static str],
    /// Lists the moves.
    pub expected: fn() -> Message,
    /// For a person who has typed no move.
    pub typing_hint: fn() -> Message,
    /// A move in a terminal. A capital is drawn in its player's colour.
    pub letter: fn(mine: M, theirs: M) -> char,
    /// Explains the letters.
    pub legend: fn() -> Message,
    /// Counts a player's move in the last of these rounds.
    pub count_habits: fn(rounds: &[Played<M>], side: Side, habits: &mut Habits),
}
