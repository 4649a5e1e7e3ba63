//! The ways in which one situation can be like another.

use super::prediction::steps;
use super::recent::Recent;
use crate::Throw;
use Context::*;

/// The numbers are depths in rounds, or the clock's period.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Theirs(usize),
    Mine(usize),
    Both(usize),
    Clock(usize),
    /// What followed the longest repeat of the latest rounds.
    MySequel,
    TheirSequel,
    BothSequels,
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

impl Context {
    /// The number of the present situation, and how many there are.
    pub(super) fn situation(self, recent: &Recent, sequel: [Throw; 2]) -> (usize, usize) {
        let [my_sequel, their_sequel] = sequel.map(|throw| throw as usize);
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
            MySequel => (my_sequel, 3),
            TheirSequel => (their_sequel, 3),
            BothSequels => (3 * my_sequel + their_sequel, 9),
            TheirTurns(depth) => digits(depth, 3, their_turn),
            MyTurns(depth) => digits(depth, 3, my_turn),
            Outcomes(depth) => digits(depth, 3, outcome),
            Turns(depth) => {
                let (turns, count) = digits(depth, 9, |age| 3 * my_turn(age) + their_turn(age));
                (3 * turns + outcome(0), 3 * count)
            }
        }
    }

    /// How many rounds it takes to tell the situation.
    pub(super) fn depth(self) -> usize {
        match self {
            Theirs(depth) | Mine(depth) | Both(depth) => depth,
            Clock(_) => 0,
            TheirTurns(depth) | MyTurns(depth) | Turns(depth) => depth + 1,
            Outcomes(depth) => depth.max(1),
            MySequel | TheirSequel | BothSequels | ClockedTurns(_) | ClockedReplies(_) => 1,
        }
    }

    /// How far my throws, and theirs, are turned from the way that they are counted.
    pub(super) fn origins(self, recent: &Recent) -> (usize, usize) {
        match self {
            Theirs(_) | Mine(_) | Both(_) | Clock(_) => (0, 0),
            MySequel | TheirSequel | BothSequels => (0, 0),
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
