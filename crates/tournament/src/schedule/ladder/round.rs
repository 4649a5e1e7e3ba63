//! Chooses one round's groups of players: those whose matches would say most about the order.

use std::collections::HashMap;

use joute_game::PerSeat;
use joute_stats::Rating;

use super::tally::{Rated, Tally};
use crate::PlayerId;

/// A round has this part of the matches so far, so that the ratings are not fitted too often.
const GROWTH: u64 = 10;
const LONGEST_ROUND: u64 = 20_000;
/// A player adds at most this part to its matches in one round, since its rating may still be far off.
const OWN_GROWTH: u64 = 3;
/// Opponents are sought this many ranks up and down.
const REACH: usize = 12;

/// Who is among the first few matters most, so those who may be are served first.
const LEADERS: usize = 10;
const LEADERS_WEIGHT: f64 = 100.0;
/// In Elo. With a standard error of less, a leader is like any other player.
const LEADERS_ERROR: f64 = 20.0;

pub(super) struct Round<'a> {
    tally: &'a Tally,
    seats: usize,
    /// The best first.
    candidates: Vec<Candidate>,
    /// Games that this round adds between two players, the lower one first.
    added: HashMap<[PlayerId; 2], u32>,
}

struct Candidate {
    player: PlayerId,
    /// Its error is as it will be after the matches chosen so far.
    rated: Rated,
    /// Players for each Elo around it. An error reorders more of them where they are close.
    crowding: f64,
    may_lead: bool,
    /// How many more matches it may ask for in this round.
    allowance: u64,
}

impl<'a> Round<'a> {
    /// Players of the same rating stay in the order given.
    pub(super) fn new(
        tally: &'a Tally,
        seats: usize,
        players: &[PlayerId],
        ratings: &[Rated],
    ) -> Round<'a> {
        let mut ranking = Vec::from(players);
        ranking.sort_by(|&a, &b| ratings[b].rating.elo.total_cmp(&ratings[a].rating.elo));
        let elo = |rank: usize| ratings[ranking[rank.min(ranking.len() - 1)]].rating.elo;
        let candidate = |(rank, &player): (usize, &PlayerId)| {
            let rated = ratings[player];
            let above = rank.saturating_sub(REACH);
            let below = (rank + REACH).min(ranking.len() - 1);
            let span = elo(above) - elo(below) + rated.rating.standard_error;
            Candidate {
                player,
                rated,
                crowding: (below - above) as f64 / span,
                may_lead: rated.rating.interval()[1] >= elo(LEADERS - 1),
                allowance: (rated.matches / OWN_GROWTH).max(1),
            }
        };
        Round {
            tally,
            seats,
            candidates: ranking.iter().enumerate().map(candidate).collect(),
            added: HashMap::new(),
        }
    }

    /// The most telling first. Each group is to play one match for each seat. If `until_settled`,
    /// only a player whose rating is not yet settled asks for matches, and a newcomer goes first.
    pub(super) fn groups(mut self, until_settled: bool) -> Vec<PerSeat<PlayerId>> {
        let players = self.candidates.len();
        if players < self.seats {
            return Vec::new();
        }
        let matches = (self.tally.total() / GROWTH)
            .min(LONGEST_ROUND)
            .max(players as u64);
        let groups = (matches as usize).div_ceil(self.seats);
        let doubt = |rated: &Rated| (!rated.is_settled()).then_some(rated.rating.standard_error);
        let doubts = self.candidates.iter().filter_map(|it| doubt(&it.rated));
        let pressing = Some(doubts.fold(0.0, f64::max) / 2.0);
        let next = || {
            let asking = self.candidates.iter().enumerate().filter(|(_, candidate)| {
                candidate.allowance > 0 && (!until_settled || doubt(&candidate.rated) >= pressing)
            });
            let (rank, _) = greatest(asking, |(_, candidate)| candidate.need())?;
            let group = self.group_around(rank);
            self.seat(&group);
            Some(group.map(|&rank| self.candidates[rank].player))
        };
        std::iter::from_fn(next).take(groups).collect()
    }

    fn group_around(&self, rank: usize) -> PerSeat<usize> {
        let near = rank.saturating_sub(REACH)..(rank + REACH + 1).min(self.candidates.len());
        let others = near.filter(|&other| other != rank);
        let mut others = Vec::from_iter(others.map(|other| (self.worth(rank, other), other)));
        others.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best = others.into_iter().map(|(_, other)| other);
        std::iter::once(rank).chain(best).take(self.seats).collect()
    }

    /// A pair that has often met is worth less: two bots without chance would repeat one game, and a
    /// bot may do well against one opponent alone. For that last reason, no pair is worth nothing.
    fn worth(&self, rank: usize, other: usize) -> f64 {
        let [a, b] = [rank, other].map(|rank| &self.candidates[rank]);
        let added = self.added.get(&pair(a.player, b.player));
        let games = self.tally.games_between(a.player, b.player) + added.unwrap_or(&0);
        let usual = 2.0 + a.rated.matches as f64 / 4.0;
        let information = (a.rated.rating).information_against(&b.rated.rating, self.seats);
        let other_need = if b.allowance > 0 { b.need() } else { 0.0 };
        information.max(EVEN_MATCH / 8.0) * (a.need() + other_need) / (usual + f64::from(games))
    }

    fn seat(&mut self, group: &PerSeat<usize>) {
        let matches = self.seats as u64;
        let ratings: PerSeat<(PlayerId, Rating)> = group.map(|&rank| {
            let candidate = &self.candidates[rank];
            (candidate.player, candidate.rated.rating)
        });
        for &rank in group.iter() {
            let Candidate {
                player,
                rated,
                allowance,
                ..
            } = &mut self.candidates[rank];
            let mut precision = rated.rating.standard_error.powi(-2);
            for (other, rating) in ratings.iter().filter(|(other, _)| other != player) {
                precision += matches as f64 * rated.rating.information_against(rating, self.seats);
                if *other > *player {
                    *self.added.entry(pair(*player, *other)).or_default() += matches as u32;
                }
            }
            rated.rating.standard_error = precision.sqrt().recip();
            rated.matches += matches;
            *allowance = allowance.saturating_sub(matches);
        }
    }
}

impl Candidate {
    /// How much one more match would lessen the disorder that its error causes.
    fn need(&self) -> f64 {
        let error = self.rated.rating.standard_error;
        let is_favoured = self.may_lead && error > LEADERS_ERROR;
        let weight = if is_favoured { LEADERS_WEIGHT } else { 1.0 };
        // A player whose matches are all one-sided learns little from each.
        let gain = error.powi(-2) / (self.rated.matches + 1) as f64;
        weight * self.crowding * error.powi(3) * gain.min(EVEN_MATCH)
    }
}

/// What a match between equals adds to a rating's precision, in 1/Elo².
const EVEN_MATCH: f64 = 8.3e-6;

fn pair(a: PlayerId, b: PlayerId) -> [PlayerId; 2] {
    [a.min(b), a.max(b)]
}

/// The first of those with the greatest value.
fn greatest<T>(items: impl Iterator<Item = T>, value: impl Fn(&T) -> f64) -> Option<T> {
    let valued = items.map(|item| (value(&item), item));
    valued
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, item)| item)
}
