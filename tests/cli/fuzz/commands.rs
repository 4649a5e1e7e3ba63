//! Files and streams, as the commands read them.

use std::collections::HashSet;

use joute_entry::collect::{Roster, roster_students};
use rand::RngExt;

use super::games::samples;
use super::{cycled, fuzz, mutation};
use crate::format_1::{RECORDS, fixture};
use crate::limits::CAPS;
use crate::support::TestDir;

const ROSTERS: [&[u8]; 4] = [
    b"name,repository,commit,file,run\nAda L,git/a,v1,src/bot,\nbob,\"git/b,c\",,,sh play\n",
    b"Class of 2019\r\n\r\nNom;D\xe9p\xf4t;Note\r\nZo\xe9;git/z;\"late\r\nagain\"\r\nbob;git/b\r\n",
    b"\xef\xbb\xbf# mine\nada\tgit/a\nbob\tgit/b\tv1",
    b"\xff\xfea\0,\0g\0/\0a\0\n\0b\0,\0g\0/\0b\0\n\0",
];

/// Anything but success or a one-line refusal is a failure, as is running out of memory or time.
fn is_accepted(dir: &TestDir, line: &str) -> bool {
    let call = dir.limited(&CAPS, line);
    if call.status != Some(0) {
        call.is_failure(2, &["error: "]);
    }
    assert!(
        !call.stdout.contains('\x1b') && !call.stderr.contains('\x1b'),
        "{line}"
    );
    call.status == Some(0)
}

#[test]
fn a_roster_is_refused_or_has_distinct_names() {
    let dir = TestDir::new();
    let damaged = |case, rng: &mut _| mutation::bytes(cycled::<&[u8]>(&ROSTERS, case), rng);
    fuzz(600, damaged, |_, bytes| {
        if let Ok(students) = roster_students(bytes, &[]) {
            let names = Vec::from_iter(students.into_iter().map(|student| student.name));
            assert_eq!(HashSet::<&String>::from_iter(&names).len(), names.len());
            assert!(
                names
                    .iter()
                    .all(|name| !name.is_empty() && !name.contains('\n'))
            );
        }
        let roster = Roster::read(&dir.write("roster.csv", bytes).path("roster.csv"));
        roster
            .inspect(|roster| assert!((1..=1000).contains(&roster.entries())))
            .is_ok()
    });
}

#[test]
fn replay_shows_a_record_or_refuses_it() {
    let dir = TestDir::new();
    let records = RECORDS.map(fixture);
    let jobs = [
        "",
        "--html page",
        "--trace",
        "--json",
        "--move 1",
        "--html page",
        "--seat 1 --input input",
    ];
    let damaged = |case, rng: &mut _| mutation::json(cycled::<Vec<u8>>(&records, case), rng);
    fuzz(42, damaged, |case, json| {
        is_accepted(
            dir.write("record", json),
            &format!("replay record {}", cycled(&jobs, case)),
        )
    });
}

#[test]
fn report_shows_a_database_or_refuses_it() {
    let sound = fixture("results.db");
    let used = Vec::from_iter((0..sound.len()).filter(|&at| sound[at] != 0));
    let damaged = |_, rng: &mut super::Rng| {
        let mut bytes = sound.clone();
        bytes[used[rng.random_range(0..used.len())]] ^= 1 << rng.random_range(0..8);
        bytes
    };
    fuzz(12, damaged, |_, bytes| {
        let dir = TestDir::new();
        // The stacks of a thread for each of many cores would not fit under the cap.
        let call = dir
            .write("results/results.db", bytes)
            .call("report results");
        if call.status != Some(0) {
            call.is_failure(2, &["results: "]);
        }
        call.status == Some(0)
    });
}

#[test]
fn joute_bot_reads_anything_to_its_end() {
    let dir = TestDir::new();
    let samples = samples();
    let damaged = |case, rng: &mut _| mutation::bytes(&cycled(&samples, case).heard, rng);
    fuzz(12, damaged, |case, heard| {
        let game = cycled(&samples, case).rules.game();
        let name = cycled(game.built_ins(), case / samples.len() as u64).name;
        let line = format!("bot {} {name} --seed {case} < input", game.name());
        let call = dir.write("input", heard).limited(&CAPS, &line);
        assert_eq!((call.status, &*call.stderr), (Some(0), ""), "{line}");
        call.stdout.ends_with('\n')
    });
}
