//! What the first release stored and printed, which every later one must give too.

use std::fs;
use std::path::Path;

use joute_game::Game;
use serde_json::{Value, json};

use crate::format_1::{assert_extends, fixture};
use crate::results_folder::files_under;
use crate::serve::client::Served;
use crate::support::{TestDir, assert_has};

/// `served/results/.submissions/submissions.db` holds its hash.
const ADAS_TOKEN: &str = "nJehUc3lfRHfKQJ7gVexPDZojQrWe138";

const GAMES: [&dyn Game; 4] = [
    &joute_battleship::Battleship,
    &joute_filler::Filler,
    &joute_rps::RockPaperScissors,
    &joute_dilemma::Dilemma,
];

/// A copy of that folder of fixtures, without the run bits of its uploads.
pub(crate) fn copy_of(name: &str) -> TestDir {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/format-1")
        .join(name);
    let dir = TestDir::new();
    for file in files_under(&folder) {
        let copy = dir.path(file.strip_prefix(&folder).unwrap().to_str().unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(file).unwrap()).unwrap();
    }
    dir
}

fn document(name: &str) -> Value {
    serde_json::from_slice(&fixture(name)).unwrap()
}

/// The command's document, with paths relative to the folder as they are in the fixtures.
fn printed(dir: &TestDir, line: &str) -> Value {
    let call = dir.call(&format!("{line} --json"));
    let here = format!("{}/", dir.path("").canonicalize().unwrap().display());
    // The space in the folder's path makes a printed command quote it.
    let text = call
        .stdout
        .replace(&format!("'{here}cycle'"), "cycle")
        .replace(&here, "");
    serde_json::from_str(&text).unwrap_or_else(|_| panic!("joute {line}\n{}", call.stderr))
}

/// Every version of every entry, its admission and its matches. An entry whose hash has changed
/// would have a new row here, even one that is refused and so plays nothing. Why an entry cannot
/// be built is found anew by each run, in today's words.
fn stored(dir: &TestDir) -> Vec<String> {
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let format: u32 = database
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap();
    let (versions, admissions) = match format {
        1 => ("entries", "admissions"),
        _ => ("players", "admissions JOIN players ON players.id = player"),
    };
    let select = format!(
        "SELECT name || ' ' || hash FROM {versions}
         UNION ALL SELECT name || ' ' || hash || iif(checks_json ->> '$[0].passed', checks_json, ' broken')
                   FROM {admissions}
         UNION ALL SELECT match || ' ' || hex(json_zlib) FROM records ORDER BY 1"
    );
    let mut select = database.prepare(&select).unwrap();
    select
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// For documents whose values depend on the machine, or on how the champions play.
#[track_caller]
fn assert_has_shape(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                assert_has_shape(
                    now.get(key)
                        .unwrap_or_else(|| panic!("no {key} in {now:?}")),
                    then,
                );
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            if let Some(then) = then.first() {
                assert_has_shape(&now[0], then);
            }
        }
        _ => assert_eq!(
            std::mem::discriminant(now),
            std::mem::discriminant(then),
            "{now} was {then}"
        ),
    }
}

#[test]
fn built_refused_and_built_in_entries_resume_with_nothing_to_do() {
    let dir = copy_of("built");
    let before = stored(&dir);
    assert_has(&dir.text("run cup.toml"), &["6 matches (0 played now)"]);
    assert_eq!(stored(&dir), before);
    assert_has(
        &dir.text("run cup.toml --games 3"),
        &["9 matches (3 played now)"],
    );
}

#[test]
fn each_command_gives_its_released_document() {
    let dir = copy_of("built");
    for released in document("built/commands.json").as_array().unwrap() {
        let line = released["command"].as_str().unwrap();
        println!("joute {line}");
        assert_extends(&printed(&dir, line), &released["document"]);
    }
    let bots = printed(&dir, "bots");
    // The Filler champion's description follows what it now does.
    let released = String::from_utf8(fixture("bots.json")).unwrap().replace(
        " and looks ahead; levels from champion:1 to champion:5",
        ", then packs it; champion:1 is an easier level",
    );
    let released: Value = serde_json::from_str(&released).unwrap();
    for bot in released["bots"].as_array().unwrap() {
        let is_it = |it: &&Value| it["game"] == bot["game"] && it["name"] == bot["name"];
        assert_extends(
            bots["bots"].as_array().unwrap().iter().find(is_it).unwrap(),
            bot,
        );
    }
}

#[test]
fn a_new_tournament_is_played_as_the_released_one_was() {
    let dir = copy_of("built");
    fs::remove_dir_all(dir.path("results")).unwrap();
    assert_extends(
        &printed(&dir, "run cup.toml"),
        &document("built/commands.json")[0]["document"],
    );
}

#[test]
fn the_exports_keep_their_columns_and_values() {
    let dir = copy_of("built");
    let export = |name: &str| dir.text(&format!("report results --export {name}"));
    let matches = serde_json::from_str(&export("matches.json")).unwrap();
    assert_extends(&matches, &document("built/exports/matches.json"));
    for name in ["standings.csv", "matches.csv"] {
        let now = export(name);
        let then = dir.read(&format!("exports/{name}"));
        assert_eq!(now.lines().count(), then.lines().count());
        for (now, then) in now.lines().zip(then.lines()) {
            assert!(
                format!("{now},").starts_with(&format!("{then},")),
                "{now}\nwas\n{then}"
            );
        }
    }
}

#[test]
fn the_demo_keeps_its_fields() {
    assert_has_shape(
        &TestDir::new().json("demo --seed 1"),
        &document("demo.json"),
    );
}

#[test]
#[ignore = "needs git, PHP and Landlock"]
fn collect_and_doctor_keep_their_fields() {
    let dir = TestDir::new();
    dir.write("roster.csv", "name,repository\nada,ada\n")
        .write("ada/bot.sh", "");
    for arguments in [
        "init -q",
        "add -A",
        "-c user.name=t -c user.email=t@example.invalid commit -qm work",
    ] {
        assert!(
            dir.command("git", &format!("-C ada {arguments}"))
                .status()
                .unwrap()
                .success()
        );
    }
    assert_has_shape(&dir.json("collect roster.csv"), &document("collect.json"));
    assert_has_shape(&dir.json("doctor"), &document("doctor.json"));
}

#[test]
#[ignore = "needs Landlock"]
fn a_served_contest_resumes_with_nothing_to_do_and_the_same_answers() {
    let dir = copy_of("served");
    let before = stored(&dir);
    let served = Served::start(&dir, "cup.toml");
    served.reach("finished");
    // The public is now told the cause too.
    let explained = "Failed builds: joute found no program in it, only [withheld]. Hand in the bot's \
                     source code, or add a joute.toml with a line such as run = \"ruby bot.rb\"";
    let answers = document("served/answers.json").to_string();
    let answers = answers.replace("\"Failed builds\"", &json!(explained).to_string());
    let answers: Value = serde_json::from_str(&answers).unwrap();
    for (route, answer) in answers.as_object().unwrap() {
        assert_extends(&served.order(&format!("GET {route}")), answer);
    }
    assert_eq!(
        served.ask("GET api/entrants/1", ADAS_TOKEN, "").json()["name"],
        json!("ada")
    );
    let replaced = served.ask("GET api/entrants/1/uploads/1", ADAS_TOKEN, "");
    assert_eq!(replaced.text.into_bytes(), fixture("lizard"));
    assert_eq!(stored(&dir), before);
}

/// Of both seats' replies, for each of three seeds.
fn checksums(dir: &TestDir, game: &str, bot: &str) -> String {
    let opponent = match game {
        "rps" => "cycle.sh --rounds 200".into(),
        "dilemma" => "@joss --noise 0.05".into(),
        "filler" if bot.contains(':') => format!("@{bot} --map small.map"),
        "filler" => format!("@{bot} --map map00"),
        _ => format!("@{bot}"),
    };
    let checksum = |seed| {
        dir.text(&format!(
            "play {game} @{bot} {opponent} --seed {seed} --record match.json"
        ));
        let record: Value = serde_json::from_str(&dir.read("match.json")).unwrap();
        let replies = [0, 1].map(|seat| record["seats"][seat]["replies"].as_str().unwrap());
        format!(
            "{:08x}",
            miniz_oxide::mz_adler32_oxide(1, replies.concat().as_bytes())
        )
    };
    [1, 2, 3].map(checksum).join(" ")
}

#[test]
fn a_built_in_makes_the_same_moves_until_its_revision_is_raised() {
    let dir = TestDir::new();
    dir.write("cycle.sh", include_str!("../fixtures/cycle.sh"));
    dir.write("small.map", include_str!("../fixtures/small.map"));
    let pinned = include_str!("../fixtures/built-ins.tsv");
    for game in GAMES {
        for bot in game.built_ins() {
            let has_levels = game.name() == "filler" && bot.name == "champion";
            let levels = (1..=5)
                .filter(|_| has_levels)
                .map(|level| format!("champion:{level}"));
            for name in levels.chain([bot.name.into()]) {
                let key = format!("{}\t{name}\t{}\t", game.name(), bot.revision);
                let now = checksums(&dir, game.name(), &name);
                let then = pinned.lines().find_map(|line| line.strip_prefix(&key));
                let then = then.unwrap_or_else(|| panic!("add this to built-ins.tsv:\n{key}{now}"));
                assert_eq!(
                    now,
                    then,
                    "{}'s @{name} has changed; raise its revision",
                    game.name()
                );
            }
        }
    }
}
