//! The bot's side of the protocol, around a strategy.

use joute_game::Bot;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use crate::wire::{TurnReader, spell_move};
use crate::{RuleSet, School};

pub(super) struct Player<S> {
    strategy: S,
    /// The wire format tells the school, but not whether pieces wrap.
    may_wrap: bool,
    reader: TurnReader,
    rng: ChaCha8Rng,
}

impl<S: Strategy + 'static> Player<S> {
    pub(super) fn boxed(strategy: S, rules: RuleSet, seed: u64) -> Box<dyn Bot> {
        let reader = TurnReader::default();
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Box::new(Player {
            strategy,
            may_wrap: rules == RuleSet::Wrap,
            reader,
            rng,
        })
    }
}

impl<S: Strategy> Bot for Player<S> {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        let Some(turn) = self.reader.read(line) else {
            return;
        };
        let rules = match turn.board.school() {
            School::FortyTwo if self.may_wrap => RuleSet::Wrap,
            School::FortyTwo => RuleSet::Strict,
            School::ZeroOne => RuleSet::ZeroOne,
        };
        // With no legal move, "0 0" is the customary way to resign.
        let corner = self
            .strategy
            .choose(&turn, rules, &mut self.rng)
            .unwrap_or_default();
        reply.extend(spell_move(rules.school(), corner).bytes());
        reply.push(b'\n');
    }
}
