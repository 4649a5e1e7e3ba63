//! The store as a whole, without a process.

use std::fs;

use joute_game::{End, Fault, FaultKind, PerSeat, Record, Seat, SeatOutcome, Side};
use tempfile::TempDir;

use super::{ContestLog, PackedMatch, Store, StoreError};
use crate::samples::{contest, record};
use crate::{Contest, MatchLog, Pairing};

/// It has results that were set aside, and an entry with two versions.
const FORMAT_1: &[u8] =
    include_bytes!("../../../../tests/fixtures/format-1/replaced/results/results.db");

fn new_store(names: &[&str]) -> (TempDir, Store, Contest) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let contest = contest(names, 1);
    store.set_contest(&contest).unwrap();
    (folder, store, contest)
}

fn format_1_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(Store::path(folder.path()), FORMAT_1).unwrap();
    folder
}

fn upgrade(folder: &TempDir) -> Store {
    let mut store = Store::open(folder.path()).unwrap();
    store
        .set_contest(&store.contest().unwrap().unwrap())
        .unwrap();
    store
}

fn pairing(players: &[usize]) -> Pairing {
    Pairing {
        players: players.iter().copied().collect(),
        seed: u64::MAX,
        ..Pairing::default()
    }
}

/// The highest score wins, and a seat that scores nothing has a fault.
fn played(scores: &[i64]) -> Record {
    let mut record = record(Side::First, u64::MAX);
    let scores: PerSeat<i64> = scores.iter().copied().collect();
    record.seats = scores.map(|_| record.seats[Seat::FIRST].clone());
    record.outcome.end = End::by_score(&scores);
    record.outcome.seats = scores
        .map(|&score| SeatOutcome::new(score, (score == 0).then(|| Fault::malformed(b"no")), []));
    record
}

fn add(store: &mut Store, contest: &Contest, players: &[usize], scores: &[i64]) {
    let mut log = ContestLog::new(store, contest).unwrap();
    log.add(&pairing(players), &PackedMatch::new(played(scores)))
        .unwrap();
    log.commit().unwrap();
}

fn find(store: &mut Store, contest: &Contest, players: &[usize]) -> Option<u64> {
    ContestLog::new(store, contest)
        .unwrap()
        .find(&pairing(players))
        .unwrap()
}

fn numbers(store: &Store) -> Vec<u64> {
    let mut numbers = Vec::new();
    store
        .for_each_match("league", |stored| numbers.push(stored.number))
        .unwrap();
    numbers
}

fn texts(store: &Store, select: &str) -> Vec<String> {
    let mut select = store.database.prepare(select).unwrap();
    select
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn a_match_of_three_comes_out_as_it_went_in() {
    let (folder, mut store, contest) = new_store(&["a", "b", "c"]);
    add(&mut store, &contest, &[2, 0, 1], &[4, 0, 9]);
    assert_eq!(find(&mut store, &contest, &[2, 0, 1]), Some(1));
    assert_eq!(find(&mut store, &contest, &[2, 1, 0]), None);
    assert_eq!(find(&mut store, &contest, &[2, 0]), None);
    drop(store);

    let (store, contest) = Store::read(folder.path()).unwrap();
    let places = store.places(&contest).unwrap();
    let mut found = Vec::new();
    let visited = store.for_each_match("league", |stored| {
        let players = stored.key.players.map(|player| places[player]);
        let seats = stored.seats.map(|seat| (seat.rank, seat.score, seat.fault));
        found.push((players, stored.end, seats));
    });
    visited.unwrap();
    let record = played(&[4, 0, 9]);
    let seats = [
        (2, 4.into(), None),
        (3, 0.into(), Some(FaultKind::Malformed)),
        (1, 9.into(), None),
    ];
    assert_eq!(
        found,
        [([2, 0, 1].into(), record.outcome.end, seats.into())]
    );
    assert_eq!(store.record(1).unwrap(), record);
    assert_eq!(
        texts(&store, "SELECT format('%x', seed) FROM matches"),
        ["ffffffffffffffff"]
    );
}

#[test]
fn a_match_of_eight_is_set_aside_only_for_the_seat_at_fault() {
    let (_folder, mut store, contest) = new_store(&["a", "b", "c", "d", "e", "f", "g", "h"]);
    let players = [7, 6, 5, 4, 3, 2, 1, 0];
    add(&mut store, &contest, &players, &[7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(
        store
            .set_aside_faulty_matches(&contest.entrants[7])
            .unwrap(),
        [0; 0]
    );
    assert_eq!(
        store
            .set_aside_faulty_matches(&contest.entrants[0])
            .unwrap(),
        [1]
    );
    assert_eq!(
        store
            .set_aside_faulty_matches(&contest.entrants[0])
            .unwrap(),
        [0; 0]
    );
    assert_eq!(find(&mut store, &contest, &players), None);

    add(&mut store, &contest, &players, &[1; 8]);
    assert_eq!(numbers(&store), [2]);
    assert_eq!(
        store.set_aside_of(&contest.entrants[0]).unwrap().matches,
        [1]
    );
}

#[test]
fn the_same_pair_and_leg_in_another_stage_or_under_other_rules_is_another_match() {
    let (_folder, mut store, contest) = new_store(&["a", "b"]);
    let another_map = r#"INSERT INTO rules VALUES (2, 'sample', NULL, 1, '{"map":"small"}')"#;
    store.database.execute_batch(another_map).unwrap();
    for change in ["stage = 'final' WHERE id = 1", "rules = 2 WHERE id = 2"] {
        add(&mut store, &contest, &[0, 1], &[2, 1]);
        store
            .database
            .execute_batch(&format!("UPDATE matches SET {change}"))
            .unwrap();
        assert_eq!(find(&mut store, &contest, &[0, 1]), None);
    }
    add(&mut store, &contest, &[0, 1], &[2, 1]);
    let mut counted = Vec::new();
    (store.for_each_played(&contest, |played| counted.push(played.number))).unwrap();
    assert_eq!(counted, [3]);

    let mut log = ContestLog::new(&mut store, &contest).unwrap();
    assert!(
        log.add(&pairing(&[0, 1]), &PackedMatch::new(played(&[2, 1])))
            .is_err()
    );
}

#[test]
fn seats_that_make_no_sense_are_damage() {
    let (_folder, mut store, contest) = new_store(&["a", "b", "c"]);
    add(&mut store, &contest, &[0, 1, 2], &[3, 2, 1]);
    for seats in ["", "[]", "[[1],[2],[3]]", "[[1,0,null,0,0],[2,0,null,0,0]]"] {
        store
            .database
            .execute("UPDATE matches SET seats_json = ?", [seats])
            .unwrap();
        assert!(
            matches!(
                store.for_each_match("league", |_| {}),
                Err(StoreError::Damaged(_))
            ),
            "{seats}"
        );
    }
}

#[test]
fn an_upgraded_database_has_the_schema_of_a_new_one() {
    let folder = format_1_folder();
    let upgraded = upgrade(&folder);
    let (_new_folder, new, _) = new_store(&[]);
    let schema = "SELECT name || coalesce(sql, '') FROM sqlite_schema ORDER BY name";
    assert_eq!(texts(&upgraded, schema), texts(&new, schema));
    assert_eq!(
        texts(&upgraded, "SELECT \"table\" FROM pragma_foreign_key_check"),
        [""; 0]
    );
}

#[test]
fn a_reader_of_format_1_goes_on_once_it_is_upgraded() {
    let folder = format_1_folder();
    let (mut reader, contest) = Store::read(folder.path()).unwrap();
    reader.end_snapshot().unwrap();
    let read = || {
        let set_aside = reader.set_aside_of(&contest.entrants[0]).unwrap();
        (
            set_aside.matches,
            set_aside.admissions,
            reader.record(1).unwrap(),
        )
    };
    let before = read();
    let revision = reader.revision().unwrap();
    assert_eq!((before.0.len(), before.1), (0, 0));

    drop(upgrade(&folder));
    assert_eq!(read(), before);
    assert_ne!(reader.revision().unwrap(), revision);
}

#[test]
fn a_renamed_entry_keeps_its_matches_even_under_the_name_of_one_that_was_removed() {
    let (_folder, mut store, contest) = new_store(&["ada", "bob", "cyd"]);
    add(&mut store, &contest, &[0, 1], &[2, 1]);
    add(&mut store, &contest, &[1, 2], &[2, 1]);
    store.remove_entrant("cyd").unwrap();
    store.rename("ada", "cyd").unwrap();

    let renamed = store.contest().unwrap().unwrap();
    let names = Vec::from_iter(renamed.entrants.iter().map(|entrant| &*entrant.name));
    assert_eq!(names, ["cyd", "bob"]);
    assert_eq!(find(&mut store, &renamed, &[0, 1]), Some(1));
    assert_eq!(find(&mut store, &renamed, &[1, 0]), None);
    assert_eq!(store.record(1).unwrap().seats[Seat::FIRST].name, "cyd");
}

#[test]
fn nothing_counts_of_a_start_that_was_taken_back() {
    let (_folder, mut store, mut contest) = new_store(&["ada", "bob"]);
    add(&mut store, &contest, &[0, 1], &[2, 1]);
    contest.seed = 9;
    store.take_back_start(contest.seed).unwrap();
    assert!(!store.has_entrants().unwrap());

    store.set_contest(&contest).unwrap();
    assert_eq!(find(&mut store, &contest, &[0, 1]), None);
    assert!(store.record(1).is_ok());
}
