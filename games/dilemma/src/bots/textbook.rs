//! The classic strategies. Each says whether to be a foe in the next round.

use joute_matrix::Strategy;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::History;
use crate::Stance::{self, Foe, Friend};

pub(super) struct Textbook(pub fn(&History, &mut ChaCha8Rng) -> bool);

impl Strategy<Stance> for Textbook {
    fn choose(&mut self, history: &History, rng: &mut ChaCha8Rng) -> Stance {
        Stance::foe_if(self.0(history, rng))
    }
}

pub(super) fn tit_for_tat(history: &History, _: &mut ChaCha8Rng) -> bool {
    recent_foes(history, 1) == 1
}

pub(super) fn generous_tit_for_tat(history: &History, rng: &mut ChaCha8Rng) -> bool {
    tit_for_tat(history, rng) && rng.random_ratio(2, 3)
}

pub(super) fn tit_for_two_tats(history: &History, _: &mut ChaCha8Rng) -> bool {
    recent_foes(history, 2) == 2
}

pub(super) fn two_tits_for_tat(history: &History, _: &mut ChaCha8Rng) -> bool {
    recent_foes(history, 2) > 0
}

pub(super) fn suspicious_tit_for_tat(history: &History, rng: &mut ChaCha8Rng) -> bool {
    history.rounds().is_empty() || tit_for_tat(history, rng)
}

pub(super) fn grudger(history: &History, _: &mut ChaCha8Rng) -> bool {
    history.opponent.moves[Foe] > 0
}

pub(super) fn pavlov(history: &History, _: &mut ChaCha8Rng) -> bool {
    let last = history.rounds().last();
    last.is_some_and(|last| last.mine != last.theirs)
}

pub(super) fn majority(history: &History, _: &mut ChaCha8Rng) -> bool {
    history.opponent.moves[Foe] > history.opponent.moves[Friend]
}

pub(super) fn prober(history: &History, rng: &mut ChaCha8Rng) -> bool {
    match history.rounds() {
        [] => true,
        [_] | [_, _] => false,
        [_, second, third, ..] if (second.theirs, third.theirs) == (Friend, Friend) => true,
        _ => tit_for_tat(history, rng),
    }
}

pub(super) fn joss(history: &History, rng: &mut ChaCha8Rng) -> bool {
    tit_for_tat(history, rng) || rng.random_ratio(1, 10)
}

pub(super) fn alternator(history: &History, _: &mut ChaCha8Rng) -> bool {
    history.rounds().len() % 2 == 1
}

pub(super) fn random(_: &History, rng: &mut ChaCha8Rng) -> bool {
    rng.random()
}

fn recent_foes(history: &History, rounds: usize) -> usize {
    let recent = history.rounds().iter().rev().take(rounds);
    recent.filter(|round| round.theirs == Foe).count()
}
