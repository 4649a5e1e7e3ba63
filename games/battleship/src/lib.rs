//! Battleship, as the AFUP Rennes contest of January 2022 played it.
//!
//! The bots keep their fleets to themselves, so the referee cannot compare an answer with the
//! truth. It keeps a [`Chart`] of what each bot has claimed, and an [`Audit`] proves when no legal
//! fleet could have given those answers.

mod admission;
mod audit;
pub mod bots;
mod cell;
mod chart;
mod entries;
mod fleet;
mod frame;
mod grid;
mod human;
mod kits;
mod referee;
mod rules;
mod ship;
mod wire;

pub use audit::Audit;
pub use cell::{Cell, Cells};
pub use chart::{Chart, Impossible};
pub use fleet::Fleet;
pub use rules::Battleship;
pub use ship::Ship;
pub use wire::Answer;

joute_game::catalogue!("battleship");
