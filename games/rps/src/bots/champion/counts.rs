//! Experts that count what each player threw in situations like the present one.

use super::context::Context::{self, *};
use super::math::fade;
use super::prediction::{Prediction, margins, turned};
use super::recent::Recent;
use crate::{ByThrow, Throw};

/// The contexts in which an opponent may have a habit, or may be counting my throws.
#[rustfmt::skip]
const WATCHED: [Context; 18] = [
    Both(0), Both(1), Both(2), Both(3), Theirs(1), Theirs(2),
    Mine(1), Mine(2), Mine(3), Mine(4), Mine(5),
    MySequel, TheirSequel, BothSequels, Outcomes(0), Outcomes(1), MyTurns(1), Turns(1),
];

/// The contexts in which only its habits are sought.
#[rustfmt::skip]
const UNWATCHED: [Context; 16] = [
    Theirs(3), Theirs(4), Outcomes(2), TheirTurns(1), TheirTurns(2), MyTurns(2),
    Clock(2), Clock(3), Clock(4), Clock(5), Clock(6), ClockedTurns(2), ClockedTurns(6),
    ClockedReplies(3), ClockedReplies(4), ClockedReplies(10),
];

/// Watched contexts whose counts of my throws an opponent may add up or multiply.
const BLENDS: [&[Context]; 5] = [
    &[Both(0), Mine(1), Mine(2)],
    &[Mine(1), Mine(2), Mine(3), Mine(4), Mine(5)],
    &[Both(0), Both(1), Both(2), Both(3)],
    &[Both(0), Mine(1), Theirs(1), Both(1)],
    &[Both(0), MySequel, TheirSequel, BothSequels],
];

/// What is left of a recent count each time that its situation comes back.
const THEIR_MEMORY: f32 = 0.6;
const MY_MEMORY: f32 = 0.85;

pub(super) struct Counts {
    watched: [Table; WATCHED.len()],
    unwatched: [Table; UNWATCHED.len()],
}

impl Counts {
    pub(super) const EXPERTS: usize = 7 * WATCHED.len() + 2 * UNWATCHED.len() + 2 * BLENDS.len();

    pub(super) fn new() -> Counts {
        Counts {
            watched: WATCHED.map(Table::new),
            unwatched: UNWATCHED.map(Table::new),
        }
    }

    /// Counts the round that `recent` ends with, and finds the situations of the next.
    pub(super) fn learn(&mut self, recent: &Recent, sequel: [Throw; 2]) {
        for table in self.watched.iter_mut().chain(&mut self.unwatched) {
            table.learn(recent, sequel);
        }
    }

    /// Their habits give odds. Mine give what an opponent that counts them would settle on.
    pub(super) fn advise(&self, say: &mut impl FnMut(Prediction)) {
        for table in self.watched.iter().chain(&self.unwatched) {
            let theirs = table.theirs();
            say(Prediction::by_share(theirs.ever));
            say(Prediction::by_share(theirs.lately));
        }
        let my_tallies = self.watched.each_ref().map(Table::mine);
        for mine in my_tallies {
            say(Prediction::by_share(mine.ever));
            say(Prediction::to_first_greatest(mine.ever));
            say(Prediction::to_last_greatest(mine.ever));
            say(Prediction::to_greatest(margins(mine.ever)));
            say(Prediction::to_greatest(mine.lately));
        }
        for blend in BLENDS {
            let mut sums = ByThrow([0.0; 3]);
            let mut products = ByThrow([1.0; 3]);
            let tallies = WATCHED.iter().zip(&my_tallies);
            for (_, mine) in tallies.filter(|(context, _)| blend.contains(context)) {
                for throw in Throw::ALL {
                    sums[throw] += mine.ever[throw];
                    products[throw] *= mine.ever[throw] + 1.0;
                }
            }
            say(Prediction::to_greatest(sums));
            say(Prediction::to_greatest(margins(products)));
        }
    }
}

/// Both players' throws in each situation of one context.
struct Table {
    context: Context,
    mine: Vec<Tally>,
    theirs: Vec<Tally>,
    situation: usize,
    my_origin: usize,
    their_origin: usize,
}

impl Table {
    fn new(context: Context) -> Table {
        let (situation, count) = context.situation(&Recent::default(), [Throw::Rock; 2]);
        Table {
            context,
            mine: vec![Tally::default(); count],
            theirs: vec![Tally::default(); count],
            situation,
            my_origin: 0,
            their_origin: 0,
        }
    }

    fn learn(&mut self, recent: &Recent, sequel: [Throw; 2]) {
        let mine = turned(recent.mine(0), 3 - self.my_origin);
        let theirs = turned(recent.theirs(0), 3 - self.their_origin);
        // A throw that came before its situation's rounds were all played is not counted.
        if recent.rounds() > self.context.depth() {
            self.mine[self.situation].add(mine, MY_MEMORY);
            self.theirs[self.situation].add(theirs, THEIR_MEMORY);
        }
        (self.situation, _) = self.context.situation(recent, sequel);
        (self.my_origin, self.their_origin) = self.context.origins(recent);
    }

    fn mine(&self) -> Tally {
        self.mine[self.situation].seen_from(self.my_origin)
    }

    fn theirs(&self) -> Tally {
        self.theirs[self.situation].seen_from(self.their_origin)
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    ever: ByThrow<f32>,
    lately: ByThrow<f32>,
}

impl Tally {
    fn add(&mut self, throw: Throw, memory: f32) {
        self.ever[throw] += 1.0;
        for count in &mut self.lately.0 {
            fade(count, memory, 0.0);
        }
        self.lately[throw] += 1.0;
    }

    fn seen_from(&self, origin: usize) -> Tally {
        let turn = |counts: &ByThrow<f32>| ByThrow::from_fn(|to| counts[turned(to, 3 - origin)]);
        Tally {
            ever: turn(&self.ever),
            lately: turn(&self.lately),
        }
    }
}
