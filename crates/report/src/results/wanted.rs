//! Which replays a single file carries, when it has no room for all.

use std::collections::HashSet;

use joute_game::End;

use super::Results;
use super::listing::Listed;
use super::summary::FEATURED;

/// In replies. A few enormous matches would fill a page by themselves.
const LONGEST: u64 = 100_000;
const REPLAYED_IN_TIE: usize = 10;

#[derive(Default)]
pub(crate) struct Wanted {
    /// Of matches, the most wanted first.
    pub numbers: Vec<u64>,
    /// So many of the first are carried however long they take to make.
    pub owed: usize,
}

/// What a match was to one of its players.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fate {
    Win,
    Defeat,
    Other,
}

impl Results {
    pub(crate) fn has_long_matches(&self) -> bool {
        self.listing.mean_length > LONGEST
    }

    pub(crate) fn worth_replaying(&self, featured_legs: u32) -> Wanted {
        if self.has_long_matches() {
            return Wanted::default();
        }
        let listed = self.listing.by_interest(&self.standings);
        let ties = || self.standings.bracket.iter().flat_map(|it| it.ties());
        let of_ties = |most| ties().flat_map(move |tie| tie.matches.iter().take(most).copied());

        let mut numbers = self.own_matches(&Vec::from_iter(listed.iter().map(|it| it.0)));
        numbers.extend(of_ties(1));
        numbers.extend(
            self.listing
                .featured(&self.standings, FEATURED, featured_legs),
        );
        let owed = HashSet::<&u64>::from_iter(&numbers).len();

        numbers.extend(of_ties(REPLAYED_IN_TIE));
        let others = listed.iter().filter(|(_, is_wanted)| *is_wanted);
        numbers.extend(others.map(|(listed, _)| listed.number));
        let mut seen = HashSet::new();
        numbers.retain(|&number| seen.insert(number));
        Wanted { numbers, owed }
    }

    /// A win and a defeat for each entry that has them, and any match for one that has neither. The
    /// matches that give nobody a second come first.
    fn own_matches(&self, matches: &[&Listed]) -> Vec<u64> {
        let entrants = &self.contest().entrants;
        let is_entry = |&(place, _): &(u16, Fate)| !entrants[usize::from(place)].is_on_panel;
        let mut given = HashSet::new();
        let mut numbers = Vec::new();
        for pass in [Pass::NewToAll, Pass::NewToOne, Pass::FirstOfOne] {
            for listed in matches {
                let own = || fates(listed).filter(is_entry);
                let is_new = |it: (u16, Fate)| it.1 != Fate::Other && !given.contains(&it);
                let is_first =
                    |(place, _)| !Fate::ALL.iter().any(|&it| given.contains(&(place, it)));
                let is_taken = match pass {
                    Pass::NewToAll => own().all(is_new),
                    Pass::NewToOne => own().any(is_new),
                    Pass::FirstOfOne => own().any(is_first),
                };
                if is_taken {
                    given.extend(own());
                    numbers.push(listed.number);
                }
            }
        }
        numbers
    }
}

enum Pass {
    NewToAll,
    NewToOne,
    FirstOfOne,
}

impl Fate {
    const ALL: [Fate; 3] = [Fate::Win, Fate::Defeat, Fate::Other];
}

/// Each player's, with its place.
fn fates(listed: &Listed) -> impl Iterator<Item = (u16, Fate)> {
    listed.seats.enumerate().map(|(seat, player)| {
        let fate = match listed.end {
            End::Win(winner) if winner == seat => Fate::Win,
            end if end != End::Void && player.rank > 1 => Fate::Defeat,
            _ => Fate::Other,
        };
        (player.place, fate)
    })
}
