//! Filler, as the 42 and 01-edu schools play it.
//!
//! Two players take turns to lay pieces on a [`Board`], each touching the player's own ground in
//! exactly one cell. A [`School`] has its own symbols, maps, [`Dealer`] and score; a [`RuleSet`]
//! adds what happens at the edges. One [`Referee`] plays them all, and reports each [`Event`] to
//! whoever wants to show the game.

mod admission;
mod answer;
mod board;
mod bots;
mod dealer;
mod drawing;
mod entries;
mod frame;
mod human;
mod kits;
mod map;
mod piece;
mod placement;
mod point;
mod referee;
mod ruby_integer;
mod rules;
mod school;
pub mod wire;

pub use answer::Answer;
pub use board::{Board, Cell};
pub use dealer::Dealer;
pub use map::MapError;
use map::STANDARD_MAPS;
pub use piece::Piece;
pub use placement::{Illegal, RuleSet};
pub use point::{Point, Size};
pub use referee::{Event, Referee};
pub use ruby_integer::RubyInteger;
pub use rules::Filler;
pub use school::School;

joute_game::catalogue!("filler");
