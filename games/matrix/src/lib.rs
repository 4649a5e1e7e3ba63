//! What Rock-Paper-Scissors and the prisoner's dilemma share. Two players move at once, round after
//! round, and a matrix says what each gains.
//!
//! A game names its [`Move`]s, describes itself in a [`Variant`], and gets its rules from that. The
//! original contests call PHP classes in their own process, so the line protocol in `wire` is
//! joute's. A built-in [`Strategy`] sees a [`History`], which holds what a class can ask for.

mod admission;
mod class;
mod drawing;
mod frame;
mod history;
mod human;
pub mod kits;
mod moves;
mod noise;
mod payoff;
mod player;
mod referee;
mod rules;
mod variant;
mod wire;

pub use class::class_adapter;
pub use history::{History, PastRound, Round, Statistics};
pub use moves::{Move, Tally};
pub use noise::Played;
pub use payoff::Payoff;
pub use player::{Player, Strategy};
pub use rules::REVEAL_NAMES;
pub use variant::{VIEWER_MODULES, Variant};

joute_game::catalogue!("rps");
