use std::collections::{BTreeMap, BTreeSet};
use std::io::read_to_string;
use std::path::PathBuf;

use flate2::read::GzDecoder;
use serde_json::{Value, json};
// A crate's catalogue is linked only if the crate is used.
use {joute_entry as _, joute_runner as _};

use crate::collect::commit;
use crate::serve::client::Served;
use crate::support::{TestDir, always, assert_has, column};

#[test]
fn the_page_is_written_again_from_the_database_alone() {
    let dir = TestDir::new();
    let table = dir.json("run rps @rock @paper @random --rounds 5");
    std::fs::create_dir(dir.path("copy")).unwrap();
    std::fs::copy(dir.path("results/results.db"), dir.path("copy/results.db")).unwrap();
    assert_eq!(dir.json("report copy")["tournaments"], json!([table]));
    assert_eq!(dir.read("copy/index.html"), dir.read("results/index.html"));

    dir.text("report copy --language fr --title Coupe");
    assert_has(
        &dir.read("copy/index.html"),
        &[r#"<html lang="fr">"#, "<title>Coupe</title>"],
    );
    dir.refuses("report nowhere", &["nowhere", "no tournament"]);
    dir.refuses("report copy --language de", &["--language", "en, fr"]);
}

#[test]
fn an_export_has_every_match_and_no_formula() {
    let dir = TestDir::new();
    dir.write("=1+1", always("paper"));
    dir.text("run rps ./=1+1 @rock --rounds 2 --games 2 --jobs 1 --sandbox off");
    let sheet = dir.text("report results --export matches.csv");
    assert_eq!(
        Vec::from_iter(sheet.lines().skip(1)),
        [
            "1,'=1+1,rock,win,'=1+1,all rounds played,10,0,,",
            "2,rock,'=1+1,win,'=1+1,all rounds played,0,10,,"
        ]
    );
    assert_has(
        &dir.text("report results --export standings.csv"),
        &["\n1,'=1+1,20,2,0,0,0,0,"],
    );
    let matches: Value =
        serde_json::from_str(&dir.text("report results --export matches.json")).unwrap();
    assert_eq!(column(&matches["matches"], "winner"), json!([0, 1]));
}

#[test]
fn the_ratings_are_those_of_the_matches_that_count() {
    let dir = TestDir::new();
    dir.text("run rps @rock @paper @random --rounds 1 --games 30 --seed 5");
    let table: Value =
        serde_json::from_str(&dir.text("report results --export standings.json")).unwrap();
    let rows = table["standings"].as_array().unwrap();
    let row_of = |name: &Value| rows.iter().position(|row| row["name"] == *name).unwrap();
    let meetings = table["pairs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pair| joute_stats::Meeting {
            players: [row_of(&pair["a"]), row_of(&pair["b"])],
            wins: serde_json::from_value(pair["wins"].clone()).unwrap(),
            draws: serde_json::from_value(pair["draws"].clone()).unwrap(),
        });
    let ratings = joute_stats::bradley_terry(3, &Vec::from_iter(meetings), Some(400.0));
    for (row, rating) in rows.iter().zip(ratings) {
        let is_near = |shown: &Value, elo: f64| (shown.as_f64().unwrap() - elo).abs() < 0.06;
        assert!(is_near(&row["rating"], rating.elo), "{row}");
        assert!(
            is_near(
                &row["rating_interval"][1],
                rating.elo + 1.96 * rating.standard_error
            ),
            "{row}"
        );
    }
}

#[test]
fn a_gauntlet_plays_the_first_entry_against_each_other_and_can_grow_into_a_round_robin() {
    let dir = TestDir::new();
    let run = "run rps @paper @rock @random @crazy --rounds 3 --games 2 --seed 1";
    let table = dir.json(&format!("{run} --gauntlet"));
    assert_eq!(table["matches"], 6);
    assert_eq!(
        column(&table["pairs"], "a"),
        json!(["paper", "paper", "paper"])
    );
    assert_eq!(
        column(&table["pairs"], "b"),
        json!(["rock", "random", "crazy"])
    );
    assert_eq!(dir.json(run), dir.json(&format!("{run} --out whole")));
    assert_eq!(dir.stored_matches(), 12);
}

/// Every document about `results`, as it is served with these options.
pub(crate) fn published(dir: &TestDir, options: &str) -> String {
    let served = Served::start(dir, &format!("results {options}"));
    let summary = served.data("summary.json");
    let sheets = (0..summary["names"].as_array().unwrap().len()).map(|it| format!("entries/{it}"));
    let replays = (1..=summary["matches"].as_u64().unwrap()).map(|it| format!("replays/{it}"));
    let names = ["summary", "standings", "matches"]
        .map(String::from)
        .into_iter();
    let documents = names.chain(sheets).chain(replays);
    documents
        .map(|name| served.data(&format!("{name}.json")).to_string())
        .collect()
}

#[track_caller]
fn assert_published_only_with_stderr(dir: &TestDir, run: &str) {
    for admission in ["", "--no-admission"] {
        dir.text(&format!(
            "run {run} @random --games 2 --sandbox off {admission}"
        ));
        assert_has(&published(dir, "--publish-stderr on"), &["my_secret"]);
        let hidden = published(dir, "--publish-stderr off");
        assert!(!hidden.contains("my_secret"), "{run} {admission}: {hidden}");
    }
}

#[test]
fn a_compilers_output_is_published_only_with_stderr() {
    for game in ["battleship", "filler", "rps"] {
        let dir = TestDir::new();
        dir.write("ada/bot.c", "int main(void) { return my_secret; }");
        dir.write("ada/joute.toml", "build = 'cc -o bot bot.c'");
        assert_published_only_with_stderr(&dir, &format!("{game} ada"));
    }
}

#[test]
#[ignore = "needs PHP"]
fn a_parse_error_of_php_is_published_only_with_stderr() {
    let source = "<?php class AdaPlayer extends Player my_secret {}";
    for (game, file) in [("battleship", "ada/battle.php"), ("rps", "AdaPlayer.php")] {
        let dir = TestDir::new();
        assert_published_only_with_stderr(dir.write(file, source), &format!("{game} {file}"));
    }
}

#[test]
fn stored_checks_mark_only_their_evidence_as_private() {
    let dir = TestDir::new();
    dir.write("ada/joute.toml", "build = 'cat notes; false'\nrun = 'cat'");
    dir.write("ada/notes", "secret");
    dir.write(
        "bob/joute.toml",
        "run = 'sh -c \"echo secret >&2; exit 3\"'",
    );
    dir.text("run rps ada bob @rock @paper --sandbox off");

    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let expected = [
        (
            "ada",
            "`cat notes; false` failed: it exited with status 1, saying:\n[withheld]",
        ),
        ("bob", "with seed [withheld], and had been sent"),
        (
            "bob",
            "it exited with status 3\nIts stderr says:\n[withheld]",
        ),
    ];
    for (name, public) in expected {
        let select = "SELECT checks_json FROM admissions, players
                      WHERE players.id = player AND name = ?";
        let json: String = database
            .query_row(select, [name], |row| row.get(0))
            .unwrap();
        let checks: Vec<joute_game::Check> = serde_json::from_str(&json).unwrap();
        let detail = &checks.last().unwrap().detail;
        assert_has(&detail.to_string(), &["secret"]);
        assert_has(&detail.without_private().to_string(), &[public]);
    }
}

/// The numbers of the replays that a page carries, in its order.
fn carried(page: &str) -> Vec<u64> {
    let after_folder = page.split(r#"id="rps/replays/"#).skip(1);
    let number = |text: &str| text.split_once('.').unwrap().0.parse().unwrap();
    after_folder.map(number).collect()
}

#[test]
fn each_entry_has_a_win_and_a_defeat_among_the_first_replays() {
    let dir = TestDir::new();
    let entries = "@rock @paper @scissors ".repeat(4);
    dir.text(&format!("run rps {entries} --rounds 1 --games 2 --seed 1"));
    let export: Value =
        serde_json::from_str(&dir.text("report results --export matches.json")).unwrap();
    let matches = export["matches"].as_array().unwrap();
    let mut fates = BTreeSet::new();
    for number in &carried(&dir.read("results/index.html"))[..12] {
        let played = matches.iter().find(|it| it["number"] == *number).unwrap();
        assert_eq!(played["end"], "win");
        let seats = played["seats"].as_array().unwrap().iter();
        fates.extend(seats.map(|seat| (seat["name"].to_string(), seat["rank"] == 1)));
    }
    assert_eq!(fates.len(), 24);
}

/// Each file's path in the site, with its text.
pub(crate) fn site_files(dir: &TestDir) -> BTreeMap<String, String> {
    let site = dir.path("site");
    let paths = glob::glob(&format!("{}/**/*.*", site.display())).unwrap();
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&site).unwrap().display().to_string();
        let file = std::fs::File::open(&path).unwrap();
        let text = match path.extension() {
            Some(extension) if extension == "gz" => read_to_string(GzDecoder::new(file)),
            _ => read_to_string(file),
        };
        (name, text.unwrap())
    };
    paths.flatten().map(read).collect()
}

#[test]
#[ignore = "needs git"]
fn a_site_has_every_replay_and_nothing_private() {
    let dir = TestDir::new();
    dir.write("ada/bot.sh", always("paper"))
        .write("bob/bot.sh", always("rock"));
    commit(&dir, "ada");
    commit(&dir, "bob");
    dir.write(
        "class.csv",
        "name,email,repository\nAda,ada@school.example,ada\nBob,,bob\n",
    );
    dir.write(
        "cup.toml",
        "game = 'rps'\nentries = ['class.csv']\npanel = ['@rock']\nformat = 'round-robin'\n\
         final = 2\nmark = [{ points = 17.25 }]",
    );
    dir.text("run cup.toml --rounds 1 --games 12 --sandbox off");
    assert_has(
        &dir.text("report results --export marks.csv"),
        &["school.example", "17,25"],
    );
    assert_eq!(
        dir.json("report results --site site")["page"],
        "site/index.html"
    );

    let files = site_files(&dir);
    assert_eq!(
        files
            .keys()
            .filter(|name| name.contains("/replays/"))
            .count(),
        12 + 12
    );
    for (name, text) in &files {
        assert!(
            !name.contains("marks") && !name.contains("sources"),
            "{name}"
        );
        assert!(
            !text.contains("school.example") && !text.contains("17.25"),
            "{name}"
        );
    }
    assert!(!dir.path("results/feedback").exists());
}

#[test]
fn a_site_withdraws_its_own_files_and_touches_no_other() {
    let dir = TestDir::new();
    dir.write("ada", always("paper"));
    dir.text("run rps ada @rock --rounds 1 --sandbox off");
    let others = [
        "notes.txt",
        "joute-data/notes.txt",
        "joute-data/rps/sources/notes.txt",
    ];
    for name in others {
        dir.write(&format!("site/{name}"), "mine");
    }
    let source = "joute-data/rps/sources/0.json.gz";
    dir.text("report results --site site --publish-source on");
    assert_has(&site_files(&dir)[source], &["echo paper"]);
    dir.text("report results --site site");
    let files = site_files(&dir);
    assert!(!files.contains_key(source));
    assert_eq!(others.map(|name| &*files[name]), ["mine"; 3]);

    dir.write("blog/index.html", "mine");
    for folder in ["blog", "results"] {
        dir.refuses(
            &format!("report results --site {folder}"),
            &[folder, "did not write"],
        );
    }
    assert_eq!(dir.read("blog/index.html"), "mine");
}
