//! The standings of matches of more than two seats.

use joute_game::{Fault, Points, RankedBy, Record, Seat, Transcript};
use tempfile::TempDir;

use super::{Row, Standings};
use crate::samples::{GroupRules, contest, drain, group_record};
use crate::store::ContestLog;
use crate::{Contest, MatchLog, PackedMatch, Store};

/// Each entry scores the length of its name. `amend` is given each seat, with its entry's name.
fn standings(
    contest: Contest,
    ranking: RankedBy,
    amend: impl Fn(&mut Record, Seat, &str),
) -> Standings {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    store.set_contest(&contest).unwrap();
    let pairings = drain(&mut store.league(&contest).unwrap().scheduler(false));
    let mut log = ContestLog::new(&mut store, &contest).unwrap();
    for pairing in pairings {
        let names = pairing.players.map(|&place| &contest.entrants[place].name);
        let mut record = group_record(&names.map(|name| name.len() as i64), pairing.seed);
        for (seat, name) in names.enumerate() {
            record.seats[seat].name.clone_from(name);
            record.seats[seat]
                .transcript
                .push(b"again\n", Default::default());
            amend(&mut record, seat, name);
        }
        log.add(&pairing, &PackedMatch::new(record)).unwrap();
    }
    log.commit().unwrap();
    let seats = contest.seats;
    Standings::derive(&store, contest, &GroupRules { seats, ranking }).unwrap()
}

fn of_three_seats(names: &[&str], games: u32) -> Contest {
    Contest {
        seats: 3,
        ..contest(names, games)
    }
}

fn column<T>(standings: &Standings, cell: impl Fn(&Row) -> T) -> Vec<T> {
    standings.rows.iter().map(cell).collect()
}

fn fault_of(culprit: &str) -> impl Fn(&mut Record, Seat, &str) {
    move |record, seat, name| {
        record.outcome.seats[seat].fault = (name == culprit).then(|| Fault::malformed(b"no"));
    }
}

#[test]
fn a_match_counts_for_each_pair_in_it_but_a_score_and_a_fault_count_once() {
    let contest = Contest {
        admission: false,
        ..of_three_seats(&["a", "bb", "cc", "ddd"], 2)
    };
    let by_wins = standings(contest.clone(), RankedBy::Wins, fault_of("bb"));
    assert_eq!((by_wins.matches, by_wins.scheduled), (4, 4));
    assert_eq!(
        column(&by_wins, |row| [
            row.wins, row.draws, row.losses, row.faults
        ]),
        [[6, 0, 0, 0], [2, 2, 2, 3], [2, 2, 2, 0], [0, 0, 6, 0]]
    );
    assert_eq!(
        column(&by_wins, |row| row.points),
        [6, 3, 3, 0].map(Points::whole)
    );
    assert_eq!(column(&by_wins, |row| row.rank), [1, 2, 2, 4]);
    assert_eq!(by_wins.faults[0].matches, 3);
    assert!(!by_wins.is_scaled());

    let by_score = standings(contest, RankedBy::Score, fault_of("bb"));
    assert_eq!(
        column(&by_score, |row| row.points),
        [9, 6, 6, 3].map(Points::whole)
    );
}

#[test]
fn having_met_a_disqualified_entry_more_often_costs_nothing() {
    let contest = of_three_seats(&["a", "b", "c", "d", "e", "out"], 2);
    let standings = standings(contest, RankedBy::Wins, fault_of("out"));
    let reason = standings.disqualified[0].reason.to_string();
    assert!(reason.starts_with("faults in 6 of 6 matches"), "{reason}");
    let points = column(&standings, |row| row.points);
    assert_ne!(points.iter().min(), points.iter().max());
    assert_eq!(column(&standings, |row| row.rank), [1; 5]);
}

#[test]
fn an_entry_that_never_moved_comes_last_and_the_others_keep_their_results() {
    let contest = Contest {
        admission: false,
        ..of_three_seats(&["a", "bb", "mute"], 3)
    };
    let standings = standings(contest, RankedBy::Score, |record, seat, name| {
        fault_of("mute")(record, seat, name);
        if name == "mute" {
            record.seats[seat].transcript = Transcript::default();
        }
    });
    assert_eq!(
        column(&standings, |row| row.name.clone()),
        ["bb", "a", "mute"]
    );
    assert_eq!(column(&standings, |row| row.wins), [6, 3, 0]);
    assert_eq!(standings.rows[2].points, 0.into());
}

#[test]
fn a_gauntlet_counts_only_the_pairs_of_its_first_entry() {
    let contest = Contest {
        format: crate::Format::Gauntlet,
        ..of_three_seats(&["me", "a", "bb", "ccc", "dddd"], 3)
    };
    let standings = standings(contest, RankedBy::Wins, |_, _, _| ());
    assert!(standings.pairs().all(|pair| pair.a == "me"));
    let leads = [4, 4, 0, 0, -4].map(|lead| Some(Points::whole(lead)));
    assert_eq!(column(&standings, |row| row.lead), leads);
}
