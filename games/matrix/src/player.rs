//! The bot's side of the protocol, around a strategy.

use joute_game::Bot;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::wire::{Message, Start};
use crate::{History, Move};

/// A way to play one match.
pub trait Strategy<M> {
    /// Called once a round, each time with one more round in the history.
    fn choose(&mut self, history: &History<M>, rng: &mut ChaCha8Rng) -> M;
}

pub struct Player<M, S> {
    new_strategy: Box<dyn Fn() -> S>,
    strategy: S,
    history: History<M>,
    rng: ChaCha8Rng,
}

impl<M: Move, S: Strategy<M> + 'static> Player<M, S> {
    pub fn boxed(new_strategy: impl Fn() -> S + 'static, seed: u64) -> Box<dyn Bot> {
        let history = history(&Start::default());
        let rng = ChaCha8Rng::seed_from_u64(seed);
        let strategy = new_strategy();
        Box::new(Player {
            new_strategy: Box::new(new_strategy),
            strategy,
            history,
            rng,
        })
    }
}

impl<M: Move, S: Strategy<M>> Bot for Player<M, S> {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        match Message::parse(line) {
            Some(Message::Start(start)) => {
                self.strategy = (self.new_strategy)();
                self.history = history(&start);
                if let Some(seed) = start.seed {
                    self.rng = ChaCha8Rng::seed_from_u64(seed);
                }
            }
            Some(Message::Round(round)) => self.history.push(round),
            Some(Message::End(_)) | None => return,
        }
        reply.extend(
            self.strategy
                .choose(&self.history, &mut self.rng)
                .word()
                .as_bytes(),
        );
        reply.push(b'\n');
    }
}

fn history<M: Move>(start: &Start<M>) -> History<M> {
    History::new(start.side, start.payoff, &start.name, &start.opponent)
}
