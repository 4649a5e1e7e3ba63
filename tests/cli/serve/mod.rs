pub(crate) mod client;
mod connections;
mod contest;
mod controls;
mod deadline;
mod ladder;
mod practice;
mod proxy;
mod replaced;
mod restart;
mod term;

use crate::support::{TestDir, assert_has, column, eventually};
use client::Served;

const SEED: &str = "7310582649013";

/// Everything that a spectator can get.
fn all_documents(served: &Served) -> String {
    let numbered = ["entries", "sources", "replays"]
        .map(|folder| (0..4).map(move |n| format!("{folder}/{n}.json")));
    let named = [
        "summary.json",
        "pairs.json",
        "standings.csv",
        "standings.json",
        "matches.csv",
        "matches.json",
    ];
    let names = named
        .into_iter()
        .map(String::from)
        .chain(numbered.into_iter().flatten());
    names
        .map(|name| served.ask(&format!("GET data/{name}"), "", "").text)
        .collect()
}

#[test]
fn a_folder_is_shown_without_source_or_stderr_unless_they_are_published() {
    let dir = TestDir::new();
    dir.write(
        "refused",
        "#!/bin/sh\necho private log >&2 # private source\n",
    )
    .write(
        "faulty",
        "#!/bin/sh\necho private log >&2 # private source\n",
    )
    .write(
        "cup.toml",
        "game = 'rps'\nentries = ['refused', 'faulty', '@rock']\nentry.faulty.admit = true",
    );
    dir.text("run cup.toml --sandbox off");

    let served = Served::start(&dir, "results");
    let documents = all_documents(&served);
    assert_has(&documents, &["crash", "finished"]);
    assert!(
        !documents.contains("private") && !documents.contains("joute test"),
        "{documents}"
    );
    for path in [
        "results.db",
        "data/results.db",
        "data/replays/99.json",
        "api/contest",
        "organiser",
    ] {
        served
            .ask(&format!("GET {path}"), "", "")
            .is_refusal(404, "not-found");
    }

    let served = Served::start(&dir, "results --publish-source on --publish-stderr on");
    assert_has(
        &served.data("sources/1.json").to_string(),
        &["private source"],
    );
    assert_has(&served.data("replays/1.json").to_string(), &["private log"]);
}

#[test]
fn a_running_tournament_is_followed_and_keeps_its_seed_until_the_end() {
    let dir = TestDir::new();
    let gate = format!(
        "until [ -e '{}' ]; do sleep 0.05; done",
        dir.path("gate").display()
    );
    dir.write(
        "slow",
        format!("#!/bin/sh\n{gate}\nwhile read line; do echo rock; done\n"),
    );
    let options =
        format!("--seed {SEED} --rounds 3 --timeout none --jobs 1 --sandbox off --no-admission");
    let mut run = dir.spawn(&format!("run rps @paper @random slow {options}"));
    eventually(|| dir.call("replay results 1 --html first.html").status == Some(0));

    let served = Served::start(&dir, "results");
    let summary = served.data("summary.json");
    assert_eq!(
        (&summary["phase"], &summary["matches"]),
        (&"playing".into(), &1.into())
    );
    let hidden = all_documents(&served);

    dir.write("gate", "");
    assert!(run.wait().unwrap().success());
    served.reach("finished");
    assert_eq!(served.data("summary.json")["seed"], SEED);
    assert_eq!(
        column(&served.data("entries/0.json")["opponents"], "place"),
        serde_json::json!([1, 2])
    );
    let first_seed = served.data("replays/1.json")["seed"].take();
    assert!(!hidden.contains(SEED) && !hidden.contains(first_seed.as_str().unwrap()));
}

#[test]
fn a_wrong_call_is_refused_before_anything_is_served() {
    let dir = TestDir::new();
    dir.write("cup.toml", "game = 'rps'")
        .write("late.toml", "game = 'rps'\ndeadline = 2027-03-01T18:00:00");
    dir.refuses(
        "serve cup.toml --listen 0 --sandbox off",
        &["--sandbox", "only ever run confined"],
    );
    dir.refuses(
        "serve late.toml --listen 0",
        &["late.toml, line 2", "no time zone"],
    );
    dir.refuses(
        "serve cup.toml --listen 0 --max-upload 1GiB",
        &["limit of 20 MiB"],
    );
    dir.refuses("serve cup.toml --listen 80x", &["--listen", "not a port"]);
    dir.refuses("serve nowhere --listen 0", &["nowhere", "no tournament"]);
    dir.refuses(
        "serve . --listen 0 --games 3",
        &["--games", "needs a contest file"],
    );
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    dir.refuses(
        &format!("serve cup.toml --listen {}", taken.local_addr().unwrap()),
        &["another --listen"],
    );
    assert!(!dir.path("results").exists());
}
