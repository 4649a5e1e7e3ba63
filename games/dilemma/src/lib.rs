//! The prisoner's dilemma, as the EPITA contest played it, with any payoffs, any length and noise.
//! Its protocol and its referee are those of `joute-matrix`.

mod bots;
mod game;
mod stance;

pub use bots::champion;
pub use game::Dilemma;
pub use stance::Stance;

type History = joute_matrix::History<Stance>;
type Payoff = joute_matrix::Payoff<Stance>;

joute_game::catalogue!("dilemma");
