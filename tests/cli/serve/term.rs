//! A whole term in fast time.

use std::collections::HashSet;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::client::{Link, Served};
use crate::support::{TestDir, column, eventually};

const STUDENTS: usize = 60;
const TERM: &str = r#"
game = "rps"
format = "ladder"
rounds = 3
games = 2
final = 8
seed = 20240917
timeout = "20s"
time-budget = "1min"
entries = ["@random"]
panel = ["@rock", "@scissors"]
mark = [{ points = 10 }, { points = 7.5, against = "rock", wins = "100%" }]
"#;

/// It has a secret in its source and another on its stderr. `$any` is a move drawn from its seed.
fn bot(student: usize, version: usize, reply: &str) -> String {
    format!(
        "#!/bin/sh\n# SOURCE-{student}-END version {version}\necho STDERR-{student}-END >&2\n\
         set -- rock paper scissors; shift $((JOUTE_SEED % 3)); any=$1\n\
         while read line; do echo {reply}; done\n"
    )
}

/// The last students hand in nothing, only what is refused, and a bot that crashes.
const ABSENT: usize = STUDENTS - 1;
const REFUSED: usize = STUDENTS - 2;
const CRASHING: usize = STUDENTS - 3;

fn last_reply(student: usize) -> &'static str {
    ["paper", "rock", "scissors"][student % 3]
}

fn patiently(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(600);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(250));
    }
}

fn count(dir: &TestDir, select: &str) -> u64 {
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    database.query_row(select, [], |row| row.get(0)).unwrap()
}

/// Kills the server once it has played on a little, and starts it again.
fn kill(dir: &TestDir, served: Served) -> Served {
    let before = dir.stored_matches();
    patiently(|| dir.stored_matches() > before + 100);
    let stored = dir.stored_matches();
    drop(served);
    let served = Served::start(dir, "term.toml");
    assert!(dir.stored_matches() >= stored);
    served
}

fn hand_in(served: &Served, links: &[Link], version: usize, reply: impl Fn(usize) -> &'static str) {
    for (student, link) in links.iter().enumerate().take(ABSENT) {
        let reply = match student {
            REFUSED => "banana",
            CRASHING => "rock; exit 1",
            _ => reply(student),
        };
        served.upload(link, bot(student, version, reply)).json();
    }
}

fn wait_for_tests(served: &Served) {
    let is_tested = |entrant: &Value| entrant["upload"]["status"] != "pending";
    patiently(|| {
        served.order("GET api/contest")["entrants"]
            .as_array()
            .unwrap()
            .iter()
            .all(is_tested)
    });
}

#[test]
#[ignore = "needs confinement"]
fn sixty_students_from_their_first_upload_to_the_final() {
    let dir = TestDir::new();
    let served = Served::start(dir.write("term.toml", TERM), "term.toml");
    let rows = (0..STUDENTS).map(|it| format!("{it:03},student {it},EMAIL-{it}-END@example.org\n"));
    let links = served.invite_all(&format!("number,name,email\n{}", String::from_iter(rows)));
    served.rule(
        &links[CRASHING],
        true,
        "it crashes only after its first move",
    );

    hand_in(&served, &links, 1, |_| "$any");
    wait_for_tests(&served);
    let served = kill(&dir, served);
    // Killed while these are still being tested.
    hand_in(&served, &links, 2, |_| "rock");
    drop(served);
    let served = Served::start(&dir, "term.toml");
    wait_for_tests(&served);
    let served = kill(&dir, served);
    hand_in(&served, &links, 3, last_reply);
    served.upload(&links[0], bot(0, 4, "banana")).json();

    let deadline = json!({"deadline": "2001-01-01 00:00 UTC"}).to_string();
    served
        .ask("POST api/contest/deadline", &served.organiser, deadline)
        .json();
    served
        .upload(&links[1], bot(1, 4, "paper"))
        .is_refusal(409, "deadline-passed");
    served.order("POST api/contest/freeze");
    patiently(|| served.order("GET api/contest")["phase"] == "finished");
    served.finish();

    assert_nothing_lost_or_doubled(&dir, &served, &links);
    assert_marks(&served, &links);
    assert_final_is_revealed_tie_by_tie(&dir, &served, &links);
    assert_private(&dir, &served, &links);
}

fn assert_nothing_lost_or_doubled(dir: &TestDir, served: &Served, links: &[Link]) {
    for (student, link) in links.iter().enumerate().take(CRASHING) {
        let view = served.view(link);
        let uploads = view["uploads"].as_array().unwrap();
        assert_eq!(uploads.len(), 3 + usize::from(student == 0));
        let playing = format!("GET {}/uploads/{}", link.path, view["playing_upload"]);
        assert_eq!(
            served.ask(&playing, &link.token, "").text,
            bot(student, 3, last_reply(student))
        );
    }
    let summary = served.data("summary.json");
    let ranked = summary["standings"].as_array().unwrap();
    assert_eq!(ranked.len(), STUDENTS - 2 + 1);
    assert!(ranked.iter().all(|row| row["settled"] == true));
    assert_eq!(
        column(&summary["disqualified"], "name"),
        json!([format!("student {REFUSED}")])
    );

    let on_ladder = count(
        dir,
        "SELECT count(*) FROM matches WHERE stage LIKE 'ladder %'",
    );
    assert_eq!(summary["matches"], on_ladder);
    assert!(summary["retired"].as_u64() > Some(200));
    let on_panel = count(dir, "SELECT count(*) FROM matches WHERE stage = 'panel'");
    assert_eq!(on_panel, ranked.len() as u64 * 2 * 2);
    let current = "FROM matches WHERE NOT is_set_aside";
    let distinct =
        format!("SELECT count(DISTINCT substr(stage, 1, 5) || players_json || leg) {current}");
    assert_eq!(
        count(dir, &distinct),
        count(dir, &format!("SELECT count(*) {current}"))
    );
    assert_eq!(
        count(dir, &distinct),
        count(dir, "SELECT count(*) FROM records")
    );
}

fn assert_marks(served: &Served, links: &[Link]) {
    let marks = served
        .ask("GET api/contest/marks.csv", &served.organiser, "")
        .text;
    let rows = Vec::from_iter(marks.lines().skip(1));
    assert_eq!(rows.len(), STUDENTS);
    for (student, row) in rows
        .into_iter()
        .enumerate()
        .filter(|&(it, _)| it != CRASHING)
    {
        let results = match (student, last_reply(student)) {
            (ABSENT, _) => "missing;0;0;0;0;0",
            (REFUSED, _) => "disqualified;0;0;0;0;0",
            (_, "paper") => "ranked;2;2;0;2;17,5",
            (_, "rock") => "ranked;0;2;2;2;10",
            _ => "ranked;0;2;0;2;10",
        };
        let own = format!("{student:03};student {student};EMAIL-{student}-END@example.org");
        assert_eq!(row, format!("{own};{results}"));
    }
    let feedback = served.ask(
        &format!("GET {}/feedback", links[0].path),
        &links[0].token,
        "",
    );
    assert_eq!(feedback.json()["marks"]["total"], 17.5);
}

fn assert_final_is_revealed_tie_by_tie(dir: &TestDir, served: &Served, links: &[Link]) {
    let last = count(dir, "SELECT max(id) FROM matches WHERE stage = 'final'");
    let status_of_last = |path: &str| {
        served
            .ask(&format!("GET {path}"), &links[0].token, "")
            .status
    };
    let paths = [
        format!("data/replays/{last}.json"),
        format!("{}/matches/{last}", links[0].path),
    ];
    let winners = || {
        let rounds = served.data("standings.json")["final"]["rounds"].take();
        let ties = rounds
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it.as_array().unwrap());
        ties.filter(|tie| tie["winner"].is_string()).count()
    };
    assert!(
        !served
            .ask("GET data/matches.csv", "", "")
            .text
            .contains("final")
    );
    for ties in 1..=7 {
        assert_eq!(winners(), ties - 1);
        assert_eq!(paths.each_ref().map(|path| status_of_last(path)), [404; 2]);
        let order = json!({"ties": ties}).to_string();
        served
            .ask("POST api/contest/reveal", &served.organiser, order)
            .json();
        eventually(|| winners() == ties);
    }
    assert_eq!(paths.each_ref().map(|path| status_of_last(path)), [200; 2]);
    assert!(served.data("standings.json")["final"]["winner"].is_string());
}

/// One student tries every route, with every student's id, and every match that kept some stderr.
fn assert_private(dir: &TestDir, served: &Served, links: &[Link]) {
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let mut faulty = database
        .prepare("SELECT id FROM matches WHERE seats_json LIKE '%crash%'")
        .unwrap();
    let faulty = Vec::from_iter(
        faulty
            .query_map([], |row| row.get::<_, u64>(0))
            .unwrap()
            .map(Result::unwrap),
    );
    let named =
        "summary.json pairs.json standings.csv standings.json matches.csv matches.json marks.csv";
    let mut public = Vec::from_iter(named.split(' ').map(|name| format!("data/{name}")));
    public.extend(
        (0..STUDENTS + 3)
            .flat_map(|it| ["entries", "sources"].map(|kind| format!("data/{kind}/{it}.json"))),
    );
    public.extend(
        faulty
            .iter()
            .map(|number| format!("data/replays/{number}.json")),
    );
    public.extend(["api/contest", "api/contest/marks.csv"].map(String::from));

    for student in [0, CRASHING, REFUSED] {
        let own = &links[student];
        let mut paths = public.clone();
        for link in links {
            paths
                .extend(["", "/feedback", "/practices/1"].map(|end| format!("{}{end}", link.path)));
            paths.push(format!(
                "{}/matches/{}",
                link.path,
                faulty[faulty.len() - 1]
            ));
        }
        paths.extend((1..=3 * STUDENTS).map(|number| format!("{}/uploads/{number}", own.path)));
        paths.extend(
            faulty
                .iter()
                .map(|number| format!("{}/matches/{number}", own.path)),
        );
        let seen = String::from_iter(
            paths
                .iter()
                .map(|path| served.ask(&format!("GET {path}"), &own.token, "").text),
        );
        let owners = |kind: &str| -> HashSet<usize> {
            HashSet::from_iter(
                (0..STUDENTS).filter(|it| seen.contains(&format!("{kind}-{it}-END"))),
            )
        };
        assert_eq!(owners("SOURCE"), HashSet::from([student]));
        assert_eq!(owners("STDERR"), HashSet::from([student]));
        assert_eq!(owners("EMAIL"), HashSet::new());
    }
}
