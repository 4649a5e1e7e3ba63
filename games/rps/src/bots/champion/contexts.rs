//! Experts that count what each player threw in situations like the present one.

use super::math::fade;
use super::prediction::{Prediction, steps, turned};
use super::recent::Recent;
use crate::{ByThrow, Throw};
use Context::*;

/// What makes two situations alike. The numbers are depths in rounds, or the clock's period.
#[derive(Clone, Copy)]
enum Context {
    Theirs(usize),
    Mine(usize),
    Both(usize),
    Clock(usize),
    /// From here on, throws are counted as turns from the same player's last one.
    TheirTurns(usize),
    MyTurns(usize),
    Outcomes(usize),
    /// The last outcome, and the turns of both players.
    Turns(usize),
    ClockedTurns(usize),
    /// Here they are counted as turns from the other player's last one.
    ClockedReplies(usize),
}

#[rustfmt::skip]
const CONTEXTS: [Context; 29] = [
    Both(0), Both(1), Both(2), Both(3),
    Theirs(1), Theirs(2), Theirs(3), Theirs(4),
    Mine(1), Mine(2), Mine(3), Mine(4), Mine(5),
    Clock(2), Clock(5), Clock(6), ClockedTurns(2), ClockedTurns(6),
    ClockedReplies(3), ClockedReplies(4), ClockedReplies(10),
    Outcomes(0), Outcomes(1), Outcomes(2),
    TheirTurns(1), TheirTurns(2), MyTurns(1), MyTurns(2), Turns(1),
];

/// What is left of a recent count each time that its situation comes back.
const THEIR_MEMORY: f32 = 0.6;
const MY_MEMORY: f32 = 0.85;

impl Context {
    /// The number of the present situation, and how many there are.
    fn situation(self, recent: &Recent) -> (usize, usize) {
        let theirs = |age| recent.theirs(age) as usize;
        let mine = |age| recent.mine(age) as usize;
        let outcome = |age| recent.outcome(age);
        let their_turn = |age| steps(recent.theirs(age + 1), recent.theirs(age));
        let my_turn = |age| steps(recent.mine(age + 1), recent.mine(age));
        match self {
            Theirs(depth) => digits(depth, 3, theirs),
            Mine(depth) => digits(depth, 3, mine),
            Both(depth) => digits(depth, 9, |age| 3 * mine(age) + theirs(age)),
            Clock(period) | ClockedTurns(period) | ClockedReplies(period) => {
                (recent.rounds() % period, period)
            }
            TheirTurns(depth) => digits(depth, 3, their_turn),
            MyTurns(depth) => digits(depth, 3, my_turn),
            Outcomes(depth) => digits(depth, 3, outcome),
            Turns(depth) => {
                let (turns, count) = digits(depth, 9, |age| 3 * my_turn(age) + their_turn(age));
                (3 * turns + outcome(0), 3 * count)
            }
        }
    }

    /// How far my throws, and theirs, are turned from the way that they are counted.
    fn origins(self, recent: &Recent) -> (usize, usize) {
        match self {
            Theirs(_) | Mine(_) | Both(_) | Clock(_) => (0, 0),
            ClockedReplies(_) => (recent.theirs(0) as usize, recent.mine(0) as usize),
            _ => (recent.mine(0) as usize, recent.theirs(0) as usize),
        }
    }
}

fn digits(depth: usize, base: usize, digit: impl Fn(usize) -> usize) -> (usize, usize) {
    (0..depth).fold((0, 1), |(number, count), age| {
        (number * base + digit(age), count * base)
    })
}

#[derive(Clone, Copy, Default)]
struct Counts {
    ever: ByThrow<f32>,
    lately: ByThrow<f32>,
}

impl Counts {
    fn add(&mut self, throw: Throw, origin: usize, memory: f32) {
        let throw = turned(throw, 3 - origin);
        self.ever[throw] += 1.0;
        self.lately
            .0
            .iter_mut()
            .for_each(|count| fade(count, memory, 0.0));
        self.lately[throw] += 1.0;
    }

    fn seen_from(&self, origin: usize) -> Counts {
        let turn = |counts: &ByThrow<f32>| ByThrow::from_fn(|to| counts[turned(to, 3 - origin)]);
        Counts {
            ever: turn(&self.ever),
            lately: turn(&self.lately),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Situation {
    mine: Counts,
    theirs: Counts,
}

pub(super) struct Contexts([Vec<Situation>; CONTEXTS.len()]);

impl Contexts {
    pub(super) const EXPERTS: usize = 5 * CONTEXTS.len();

    pub(super) fn new() -> Contexts {
        let table = |context: Context| {
            let (_, situations) = context.situation(&Recent::default());
            vec![Situation::default(); situations]
        };
        Contexts(CONTEXTS.map(table))
    }

    /// `before` does not hold these throws yet.
    pub(super) fn learn(&mut self, before: &Recent, mine: Throw, theirs: Throw) {
        for (context, table) in CONTEXTS.iter().zip(&mut self.0) {
            let situation = &mut table[context.situation(before).0];
            let (my_origin, their_origin) = context.origins(before);
            situation.mine.add(mine, my_origin, MY_MEMORY);
            situation.theirs.add(theirs, their_origin, THEIR_MEMORY);
        }
    }

    /// Their habits give odds. Mine give what an opponent that counts them would settle on.
    pub(super) fn advise(&self, recent: &Recent, say: &mut impl FnMut(Prediction)) {
        for (context, table) in CONTEXTS.iter().zip(&self.0) {
            let situation = &table[context.situation(recent).0];
            let (my_origin, their_origin) = context.origins(recent);
            let mine = situation.mine.seen_from(my_origin);
            let theirs = situation.theirs.seen_from(their_origin);
            say(Prediction::by_share(theirs.ever));
            say(Prediction::by_share(theirs.lately));
            say(Prediction::to_greatest(mine.ever));
            say(Prediction::to_best_reply(mine.ever));
            say(Prediction::to_greatest(mine.lately));
        }
    }
}
