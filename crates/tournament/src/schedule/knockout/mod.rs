//! The final: a knockout among the best of the ranking.

mod bracket;

use std::collections::{HashMap, VecDeque};

use joute_game::{BySide, PerSeat, Record, Seat, Side, seed};

use super::{Next, Pairing, PlayerId, Scheduler, Stage};
use crate::placing::Placing;
use crate::{Contest, Played};
pub use bracket::{Bracket, Tie};

pub const MOST_FINALISTS: usize = 256;
/// A level tie plays on, two matches at a time, for at most this many.
const MOST_EXTRA_MATCHES: u32 = 20;

/// The higher seed comes first.
type Rivals = [PlayerId; 2];

pub(crate) struct Knockout<'a> {
    contest: &'a Contest,
    paired_seeds: bool,
    /// The best first.
    finalists: Vec<PlayerId>,
    results: HashMap<(Rivals, u32), Game>,
    /// How many of each tie's matches have been queued.
    queued: HashMap<Rivals, u32>,
    queue: VecDeque<Pairing>,
}

#[derive(Clone, Copy)]
struct Game {
    winner: Option<PlayerId>,
    /// If it was read from the store.
    number: Option<u64>,
}

impl<'a> Knockout<'a> {
    /// `None` unless the contest has a final, and two or more are ranked.
    pub(crate) fn new(
        contest: &'a Contest,
        ranking: impl Iterator<Item = PlayerId>,
        paired_seeds: bool,
    ) -> Option<Knockout<'a>> {
        let finalists = Vec::from_iter(ranking.take(contest.finalists?));
        (finalists.len() >= 2).then(|| Knockout {
            contest,
            paired_seeds,
            finalists,
            results: HashMap::new(),
            queued: HashMap::new(),
            queue: VecDeque::new(),
        })
    }

    /// One that a final with other seeds or other terms has left is passed over.
    pub(crate) fn add_stored(&mut self, played: &Played) {
        if let Some(rivals) = self.rivals(&played.places)
            && self.seats(rivals, played.leg) == played.places
            && self.variant(played.leg) == played.variant
        {
            let game = Game {
                winner: Placing::of_played(played).winner(&played.places),
                number: Some(played.number),
            };
            self.results.insert((rivals, played.leg), game);
        }
    }

    pub(crate) fn bracket(&self) -> Bracket {
        Bracket::new(&self.finalists, |tie, rivals| self.settle(tie, rivals))
    }

    /// As things stand. A level tie adds to it.
    pub(crate) fn unplayed(&self) -> u64 {
        let bracket = self.bracket();
        let unplayed = |tie: &Tie| match tie.winner {
            Some(_) => 0,
            None => u64::from(tie.length.max(self.usual_length())) - tie.matches.len() as u64,
        };
        bracket.ties().map(unplayed).sum()
    }

    fn settle(&self, tie: &mut Tie, rivals: Rivals) {
        let longest = self.usual_length() + MOST_EXTRA_MATCHES;
        let mut counted = 0;
        let mut is_whole = true;
        tie.length = self.usual_length();
        loop {
            for leg in counted..tie.length {
                let Some(game) = self.results.get(&(rivals, leg)) else {
                    is_whole = false;
                    continue;
                };
                tie.matches.extend(game.number);
                for side in Side::BOTH {
                    tie.wins[side] += u32::from(game.winner == Some(rivals[side.index()]));
                }
            }
            if !is_whole {
                return;
            }
            let leader = tie.wins.leader();
            if leader.is_some() || tie.length == longest {
                tie.winner = Some(leader.unwrap_or(Side::First));
                return;
            }
            counted = tie.length;
            tie.length += 2;
        }
    }

    fn usual_length(&self) -> u32 {
        let variants = self.contest.variant_count() as u32;
        self.contest.games_per_pair.saturating_mul(variants)
    }

    fn rivals(&self, players: &PerSeat<PlayerId>) -> Option<Rivals> {
        let is_seated = |finalist: &PlayerId| players.iter().any(|player| player == finalist);
        let mut rivals = self.finalists.iter().copied().filter(is_seated);
        Some([rivals.next()?, rivals.next()?])
    }

    /// They change places at each match, and take every other seat if there are more than two.
    fn seats(&self, rivals: Rivals, leg: u32) -> PerSeat<PlayerId> {
        let player = |seat: Seat| rivals[(seat.index() + leg as usize) % 2];
        PerSeat::from_fn(self.contest.seats, player)
    }

    fn variant(&self, leg: u32) -> usize {
        match leg.checked_sub(self.usual_length()) {
            None => (leg / self.contest.games_per_pair) as usize,
            Some(extra) => extra as usize / 2 % self.contest.variant_count(),
        }
    }

    fn pairing(&self, index: usize, rivals: Rivals, leg: u32) -> Pairing {
        let variant = self.variant(leg);
        let number = if self.paired_seeds { leg / 2 } else { leg };
        let [a, b] = rivals.map(|player| self.contest.entrants[player].name.as_bytes());
        let seed = seed::derive(self.contest.seed, &[b"final", a, b, &number.to_le_bytes()]);
        Pairing {
            position: u64::from(leg) * self.finalists.len() as u64 + index as u64,
            stage: Stage::Final,
            arguments: PerSeat::default(),
            variant,
            players: self.seats(rivals, leg),
            leg,
            seed: self.contest.variant_seed(variant, seed),
        }
    }

    /// Says whether the final has a winner.
    fn queue_what_is_due(&mut self) -> bool {
        let bracket = self.bracket();
        for (index, tie) in bracket.ties().enumerate() {
            if let Some(rivals) = tie.rivals().map(BySide::into) {
                let queued = self.queued.insert(rivals, tie.length).unwrap_or_default();
                let due = (queued..tie.length).map(|leg| self.pairing(index, rivals, leg));
                self.queue.extend(Vec::from_iter(due));
            }
        }
        bracket.winner().is_some()
    }
}

impl Scheduler for Knockout<'_> {
    fn next(&mut self) -> Next {
        if self.queue.is_empty() && self.queue_what_is_due() {
            return Next::Done;
        }
        self.queue.pop_front().map_or(Next::Wait, Next::Play)
    }

    fn planned(&self) -> u64 {
        (self.finalists.len() as u64 - 1) * u64::from(self.usual_length())
    }

    fn on_result(&mut self, pairing: &Pairing, record: &Record) {
        if let Some(rivals) = self.rivals(&pairing.players) {
            let game = Game {
                winner: Placing::of_record(record).winner(&pairing.players),
                number: None,
            };
            self.results.insert((rivals, pairing.leg), game);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{drain, field, group_record};

    /// Gives the results latest first. `score` is of a player, in a match of that leg.
    fn play(contest: &Contest, score: impl Fn(PlayerId, u32) -> i64) -> (Bracket, usize) {
        let mut knockout = Knockout::new(contest, 0..contest.entrants.len(), true).unwrap();
        let mut played = 0;
        while let due @ [_, ..] = &drain(&mut knockout)[..] {
            for pairing in due.iter().rev() {
                let scores = pairing.players.map(|&player| score(player, pairing.leg));
                knockout.on_result(pairing, &group_record(&scores, pairing.seed));
                played += 1;
            }
        }
        assert_eq!(knockout.next(), Next::Done);
        (knockout.bracket(), played)
    }

    fn with_final(entries: usize, finalists: usize, games: u32) -> Contest {
        Contest {
            finalists: Some(finalists),
            ..field(entries, 2, games)
        }
    }

    fn rivals(bracket: &Bracket) -> Vec<Vec<Rivals>> {
        let rivals = |tie: &Tie| tie.rivals().unwrap().into();
        (bracket
            .rounds
            .iter()
            .map(|ties| ties.iter().map(rivals).collect()))
        .collect()
    }

    #[test]
    fn the_best_seeds_meet_last() {
        let (bracket, played) = play(&with_final(12, 8, 2), |player, _| -(player as i64));
        let first = vec![[0, 7], [3, 4], [1, 6], [2, 5]];
        assert_eq!(
            rivals(&bracket),
            [first, vec![[0, 3], [1, 2]], vec![[0, 1]]]
        );
        assert_eq!((bracket.winner(), played), (Some(0), 14));
    }

    #[test]
    fn the_best_seeds_have_the_byes_and_the_last_seed_can_win() {
        let (bracket, _) = play(&with_final(5, 16, 1), |player, _| player as i64);
        assert_eq!(
            rivals(&bracket),
            [vec![[3, 4]], vec![[0, 4], [1, 2]], vec![[2, 4]]]
        );
        assert_eq!(bracket.winner(), Some(4));
    }

    #[test]
    fn a_level_tie_plays_on_and_then_goes_to_the_higher_seed() {
        let contest = with_final(2, 2, 4);
        let (bracket, played) = play(&contest, |player, leg| i64::from(player == 1 && leg == 7));
        assert_eq!((bracket.winner(), played), (Some(1), 8));
        let (bracket, played) = play(&contest, |player, leg| i64::from(player as u32 == leg % 2));
        assert_eq!((bracket.winner(), played), (Some(0), 24));
        assert_eq!(bracket.rounds[0][0].wins, BySide::new(12, 12));
    }

    #[test]
    fn two_rivals_share_the_seats_of_a_larger_game() {
        let contest = Contest {
            seats: 3,
            ..with_final(4, 2, 2)
        };
        let mut knockout = Knockout::new(&contest, 0..4, true).unwrap();
        let seats = drain(&mut knockout).into_iter().map(|it| it.players);
        assert!(seats.eq([[0, 1, 0], [1, 0, 1]].map(PerSeat::from)));
        assert_eq!(
            play(&contest, |player, _| player as i64).0.winner(),
            Some(1)
        );
    }

    #[test]
    fn what_is_not_revealed_gives_away_nothing() {
        let (mut bracket, _) = play(&with_final(4, 4, 1), |player, _| player as i64);
        bracket.reveal_only(1);
        assert_eq!(bracket.rounds[0][0].winner, Some(Side::Second));
        assert_eq!(bracket.rounds[0][1].wins, BySide::new(0, 0));
        assert_eq!(bracket.rounds[1][0].seeds, BySide::new(Some(3), None));
        assert_eq!(bracket.winner(), None);
    }
}
