//! A match's result, as a ladder, a final and a mark count it.

use std::cmp::Reverse;

use joute_game::{End, Outcome, PerSeat, Record, Seat};

use crate::Played;

/// The seats' ranks, unless the match is void. Whoever made it void by an unfounded protest has
/// lost it instead, since here a void match would be a way out of a defeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placing(pub Option<PerSeat<u8>>);

impl Placing {
    pub(crate) fn of_record(Record { outcome, .. }: &Record) -> Placing {
        let faults = outcome.seats.map(|seat| seat.fault.is_some());
        Placing::new(outcome.end, &outcome.ending, outcome.ranks(), &faults)
    }

    pub(crate) fn of_played(played: &Played) -> Placing {
        let ranks = played.seats.map(|seat| seat.rank);
        let faults = played.seats.map(|seat| seat.fault.is_some());
        Placing::new(played.end, played.ending, ranks, &faults)
    }

    fn new(end: End, ending: &str, ranks: PerSeat<u8>, faults: &PerSeat<bool>) -> Placing {
        Placing(match end {
            End::Void if ending == Outcome::UNFOUNDED_PROTEST => {
                Some(faults.map(|&has_fault| Reverse(has_fault)).ranks())
            }
            End::Void => None,
            End::Win(_) | End::Draw => Some(ranks),
        })
    }

    /// The player who alone has the best rank. It may have several seats.
    pub(crate) fn winner<T: Copy + PartialEq>(&self, players: &PerSeat<T>) -> Option<T> {
        let ranks = self.0.as_ref()?;
        let is_first = |seat: &Seat| ranks[*seat] == 1;
        let mut first = players.seats().filter(is_first).map(|seat| players[seat]);
        let winner = first.next()?;
        first.all(|player| player == winner).then_some(winner)
    }
}

#[cfg(test)]
mod tests {
    use joute_game::{Fault, Side};

    use super::*;
    use crate::samples::{group_record, record};

    #[test]
    fn an_unfounded_protest_loses_and_another_void_match_has_no_winner() {
        let players = PerSeat::from(["ada", "bob"]);
        let mut record = record(Side::First, 0);
        record.outcome.end = End::Void;
        record.outcome.seats[Side::First].fault = Some(Fault::malformed(b"cheater"));
        assert_eq!(Placing::of_record(&record).winner(&players), None);
        record.outcome.ending = Outcome::UNFOUNDED_PROTEST.into();
        assert_eq!(Placing::of_record(&record).winner(&players), Some("bob"));
    }

    #[test]
    fn a_player_with_several_seats_wins_unless_another_shares_the_best_rank() {
        let winner = |scores: [i64; 3]| {
            let record = group_record(&scores.into(), 0);
            Placing::of_record(&record).winner(&["ada", "bob", "ada"].into())
        };
        assert_eq!([winner([5, 1, 5]), winner([5, 5, 1])], [Some("ada"), None]);
    }
}
