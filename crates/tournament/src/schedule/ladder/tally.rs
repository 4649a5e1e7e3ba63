//! All that a ladder's matches say of its players.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};

use joute_game::PerSeat;
use joute_stats::{Evidence, Meeting, PRIOR_DEVIATION, Rating};

use crate::PlayerId;
use crate::placing::Placing;

/// A rating is settled once its standard error is down to this, in Elo.
const SETTLED_ERROR: f64 = 30.0;
/// Or after this many matches, since a player far from all the others never gets there.
const SETTLED_MATCHES: u64 = 300;
/// How far a new version is expected to be from the last, in Elo.
const CHANGE_BETWEEN_VERSIONS: f64 = 200.0;

/// A rating, and the number of matches that it rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub rating: Rating,
    pub matches: u64,
}

#[derive(Clone)]
pub(crate) struct Tally {
    seats: usize,
    /// By player: what its predecessor, and its matches against versions since replaced, have left.
    priors: Vec<Rated>,
    matches: Vec<u64>,
    meetings: BTreeMap<[PlayerId; 2], Meeting>,
    /// By players in ascending order, one more than their last leg.
    legs: HashMap<PerSeat<PlayerId>, u32>,
    total: u64,
}

impl Rated {
    pub(crate) const UNKNOWN: Rated = Rated {
        rating: Rating {
            elo: 0.0,
            standard_error: PRIOR_DEVIATION,
        },
        matches: 0,
    };

    pub fn is_settled(&self) -> bool {
        self.rating.standard_error <= SETTLED_ERROR || self.matches >= SETTLED_MATCHES
    }

    /// Where the next version starts.
    pub(crate) fn successor(&self) -> Rated {
        let rating = Rating {
            elo: self.rating.elo,
            standard_error: self.rating.standard_error.hypot(CHANGE_BETWEEN_VERSIONS),
        };
        Rated { rating, matches: 0 }
    }

    /// About how many more matches against its like would settle it.
    pub(crate) fn matches_to_settle(&self, seats: usize) -> u64 {
        if self.is_settled() {
            return 0;
        }
        let lacking = SETTLED_ERROR.powi(-2) - self.rating.standard_error.powi(-2);
        let each = self.rating.information_against(&self.rating, seats) * (seats - 1) as f64;
        ((lacking / each).ceil() as u64).min(SETTLED_MATCHES - self.matches)
    }
}

impl Tally {
    pub(crate) fn new(seats: usize, priors: Vec<Rated>) -> Tally {
        Tally {
            seats,
            matches: vec![0; priors.len()],
            priors,
            meetings: BTreeMap::new(),
            legs: HashMap::new(),
            total: 0,
        }
    }

    pub(crate) fn add(&mut self, players: &PerSeat<PlayerId>, leg: u32, Placing(ranks): &Placing) {
        self.total += 1;
        let next_leg = self.legs.entry(ascending(players)).or_default();
        *next_leg = leg.saturating_add(1).max(*next_leg);
        for (seat, &player) in players.enumerate() {
            self.matches[player] += 1;
            for (other_seat, &other) in players.enumerate().filter(|&(_, &other)| other > player) {
                let meeting = self.meetings.entry([player, other]).or_insert(Meeting {
                    players: [player, other],
                    wins: [0; 2],
                    draws: 0,
                });
                match ranks
                    .as_ref()
                    .map(|ranks| ranks[seat].cmp(&ranks[other_seat]))
                {
                    Some(Ordering::Less) => meeting.wins[0] += 1,
                    Some(Ordering::Greater) => meeting.wins[1] += 1,
                    Some(Ordering::Equal) => meeting.draws += 1,
                    None => {}
                }
            }
        }
    }

    pub(crate) fn total(&self) -> u64 {
        self.total
    }

    pub(super) fn next_leg(&self, players: &PerSeat<PlayerId>) -> u32 {
        self.legs
            .get(&ascending(players))
            .copied()
            .unwrap_or_default()
    }

    pub(super) fn games_between(&self, a: PlayerId, b: PlayerId) -> u32 {
        self.meetings.get(&[a.min(b), a.max(b)]).map_or(0, games)
    }

    /// By player.
    pub(crate) fn ratings(&self) -> Vec<Rated> {
        self.ratings_among(|_| true)
    }

    /// As if the others had not played.
    pub(crate) fn ratings_among(&self, counts: impl Fn(PlayerId) -> bool) -> Vec<Rated> {
        let meetings = self.meetings.values().copied();
        let counted = meetings.filter(|meeting| meeting.players.into_iter().all(&counts));
        let ratings = self.weigh(&Vec::from_iter(counted), |evidence| evidence.ratings());
        let rated = |(player, rating): (PlayerId, _)| Rated {
            rating,
            matches: self.matches[player] + self.priors[player].matches,
        };
        ratings.into_iter().enumerate().map(rated).collect()
    }

    /// The priors that keep the others' ratings, once every match of those that leave is taken away.
    /// `lost` says how many matches that takes from each player.
    pub(crate) fn priors_without(
        &self,
        ratings: &[Rated],
        leaves: impl Fn(PlayerId) -> bool,
        lost: &[u64],
    ) -> Vec<Rated> {
        let ratings = Vec::from_iter(ratings.iter().map(|rated| rated.rating));
        let meetings = Vec::from_iter(self.meetings.values().copied());
        let priors = self.weigh(&meetings, |evidence| {
            evidence.priors_without(&ratings, leaves)
        });
        let rated = |(player, rating): (PlayerId, _)| Rated {
            rating,
            matches: lost[player] + self.priors[player].matches,
        };
        priors.into_iter().enumerate().map(rated).collect()
    }

    fn weigh<T>(&self, meetings: &[Meeting], conclude: impl FnOnce(Evidence) -> T) -> T {
        conclude(Evidence {
            priors: &Vec::from_iter(self.priors.iter().map(|prior| prior.rating)),
            meetings,
            seats: self.seats,
        })
    }
}

fn games(meeting: &Meeting) -> u32 {
    meeting.wins[0] + meeting.wins[1] + meeting.draws
}

pub(super) fn ascending(players: &PerSeat<PlayerId>) -> PerSeat<PlayerId> {
    let mut players = players.clone();
    players.iter_mut().into_slice().sort_unstable();
    players
}
