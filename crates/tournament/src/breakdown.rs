//! Where one bot wins and loses: on each map, from each seat and against each opponent.

use std::collections::BTreeMap;

use joute_game::Seat;
use joute_stats::wilson;
use serde::Serialize;

use crate::{Contest, PlayerId};

#[derive(Clone, Debug)]
pub struct Breakdown {
    seats: usize,
    /// Losses, draws and wins, one for each opponent in a match.
    results: BTreeMap<Facet, [u32; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Facet {
    Map(usize),
    Seat(Seat),
    Opponent(PlayerId),
}

#[derive(Clone, Debug, Serialize)]
pub struct BreakdownRow<'a> {
    /// `map`, `seat` or `opponent`.
    pub by: &'static str,
    pub value: &'a str,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Of the wins, with a draw as half of one.
    pub share: f64,
    /// At 95%.
    pub interval: [f64; 2],
}

impl Breakdown {
    pub(crate) fn new(seats: usize) -> Breakdown {
        Breakdown {
            seats,
            results: BTreeMap::new(),
        }
    }

    /// `result` is 0 for a loss, 1 for a draw and 2 for a win.
    pub(crate) fn add(&mut self, variant: usize, seat: Seat, opponent: PlayerId, result: usize) {
        for facet in [
            Facet::Map(variant),
            Facet::Seat(seat),
            Facet::Opponent(opponent),
        ] {
            self.results.entry(facet).or_default()[result] += 1;
        }
    }

    /// It has maps only if the contest has several.
    pub fn rows<'a>(&self, contest: &'a Contest) -> Vec<BreakdownRow<'a>> {
        // The results of one match rise and fall together, and so are worth less than their number.
        let weight = 3.0 / (self.seats + 1) as f64;
        let row = |(&facet, &[losses, draws, wins]): (&Facet, &[u32; 3])| {
            let (by, value) = match facet {
                Facet::Map(variant) => ("map", &*contest.variants.get(variant)?.name),
                Facet::Seat(seat) => ("seat", seat.into()),
                Facet::Opponent(place) => ("opponent", &*contest.entrants[place].name),
            };
            let won = f64::from(wins) + f64::from(draws) / 2.0;
            let played = f64::from(wins + draws + losses);
            Some(BreakdownRow {
                by,
                value,
                wins,
                draws,
                losses,
                share: won / played,
                interval: wilson(weight * won, weight * played),
            })
        };
        self.results.iter().filter_map(row).collect()
    }
}
