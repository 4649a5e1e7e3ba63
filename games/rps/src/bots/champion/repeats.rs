//! Experts that find where the latest rounds happened before, and expect what followed then.

use std::ops::Range;

use super::prediction::Prediction;
use super::recent::Recent;
use crate::{ByThrow, Throw};
use Choice::*;

/// How far back a repeat is looked for. It bounds the time that a move takes.
const REACH: usize = 1024;
const BLOCK: usize = 32;

/// A round is a byte with my throw in one pair of bits and theirs in another.
const MINE: u8 = 0b1100;
const THEIRS: u8 = 0b0011;
const COMPARED: [u8; 3] = [MINE | THEIRS, MINE, THEIRS];

/// Which of the longest repeats to go by. Beyond the number given, a longer one is no better.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Newest(u8),
    Oldest,
    /// The throw that followed most of them.
    Majority(u8),
    /// The newest as it stood a round ago, which the last round may have broken.
    Lagging,
}

#[rustfmt::skip]
const CHOICES: [Choice; 10] = [
    Newest(u8::MAX), Newest(5), Oldest, Majority(4),
    Newest(1), Newest(2), Newest(3), Newest(4), Majority(u8::MAX), Lagging,
];

pub(super) struct Repeats {
    /// Newest first.
    rounds: [u8; REACH],
    known: usize,
    /// For each comparison, the age of the newest longest repeat a round ago.
    lagging: [Option<usize>; COMPARED.len()],
    /// For each comparison and age: how many rounds just before that one match the latest rounds.
    lengths: [[u8; REACH]; COMPARED.len()],
}

impl Repeats {
    /// One for each player's throw. Those that compare both players' throws speak first.
    const EXPERTS_A_CHOICE: usize = 2 * COMPARED.len();
    pub(super) const EXPERTS: usize = Repeats::EXPERTS_A_CHOICE * CHOICES.len();

    pub(super) fn new() -> Repeats {
        Repeats {
            rounds: [0; REACH],
            known: 0,
            lagging: [None; COMPARED.len()],
            lengths: [[0; REACH]; COMPARED.len()],
        }
    }

    /// The numbers of the experts that make this choice.
    pub(super) fn on_any_player(choice: Choice) -> Range<usize> {
        let before = CHOICES.iter().take_while(|&&other| other != choice).count();
        let first = Recent::EXPERTS + before * Repeats::EXPERTS_A_CHOICE;
        first..first + Repeats::EXPERTS_A_CHOICE
    }

    /// Those of them that compare both players' throws.
    pub(super) fn on_both_players(choice: Choice) -> Range<usize> {
        let first = Repeats::on_any_player(choice).start;
        first..first + 2
    }

    pub(super) fn learn(&mut self, mine: Throw, theirs: Throw) {
        self.lagging = self.lengths.each_ref().map(newest);
        let latest = (mine as u8) << 2 | theirs as u8;
        for (bits, lengths) in COMPARED.iter().zip(&mut self.lengths) {
            for (length, round) in lengths.iter_mut().zip(&self.rounds[..self.known]) {
                *length = if (round ^ latest) & bits == 0 {
                    length.saturating_add(1)
                } else {
                    0
                };
            }
        }
        self.rounds.copy_within(..REACH - 1, 1);
        self.rounds[0] = latest;
        self.known = REACH.min(self.known + 1);
    }

    pub(super) fn advise(&self, say: &mut impl FnMut(Prediction)) {
        let longest_repeats = self.lengths.each_ref().map(|lengths| greatest(lengths));
        for choice in CHOICES {
            for (compared, lengths) in self.lengths.iter().enumerate() {
                let least = |enough: u8| longest_repeats[compared].clamp(1, enough);
                let predictions = match choice {
                    Newest(enough) => self.sequel(ages(lengths, least(enough)).next()),
                    Oldest => self.sequel(ages(lengths, least(u8::MAX)).next_back()),
                    Majority(enough) => self.majority(lengths, least(enough)),
                    Lagging => self.sequel(self.lagging[compared]),
                };
                predictions.into_iter().for_each(&mut *say);
            }
        }
    }

    /// My throw and theirs after the newest longest repeat of both, or rocks if there is none.
    pub(super) fn likeliest_sequel(&self) -> [Throw; 2] {
        throws(newest(&self.lengths[0]).map_or(0, |age| self.rounds[age]))
    }

    /// Towards my throw in the round of that age, and towards theirs.
    fn sequel(&self, age: Option<usize>) -> [Prediction; 2] {
        age.map(|age| throws(self.rounds[age]).map(Prediction::towards))
            .unwrap_or_default()
    }

    fn majority(&self, lengths: &[u8; REACH], least: u8) -> [Prediction; 2] {
        let votes = |bits: u8, value: u8| {
            let is_vote =
                |(&length, round): (&u8, &u8)| (length >= least) & (round & bits == value);
            let rounds = lengths.iter().zip(&self.rounds);
            f32::from(rounds.map(is_vote).map(u16::from).sum::<u16>())
        };
        let mine = ByThrow::from_fn(|throw| votes(MINE, (throw as u8) << 2));
        let theirs = ByThrow::from_fn(|throw| votes(THEIRS, throw as u8));
        [mine, theirs].map(Prediction::to_first_greatest)
    }
}

fn throws(round: u8) -> [Throw; 2] {
    [round >> 2, round & THEIRS].map(|throw| Throw::ALL[usize::from(throw)])
}

/// The age of the newest of the longest repeats.
fn newest(lengths: &[u8; REACH]) -> Option<usize> {
    ages(lengths, greatest(lengths).max(1)).next()
}

fn greatest(lengths: &[u8]) -> u8 {
    lengths.iter().copied().fold(0, u8::max)
}

/// The ages of the repeats that are at least this long, newest first.
fn ages(lengths: &[u8], least: u8) -> impl DoubleEndedIterator<Item = usize> {
    // Whole blocks are searched first, which vector code does at once.
    let blocks = lengths.as_chunks::<BLOCK>().0.iter().enumerate();
    blocks
        .filter(move |(_, block)| greatest(*block) >= least)
        .flat_map(|(number, _)| number * BLOCK..(number + 1) * BLOCK)
        .filter(move |&age| lengths[age] >= least)
}
