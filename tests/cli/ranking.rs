//! Who comes first.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{JOUTE, TestDir, always, assert_has, column};

fn ranks(table: &Value) -> String {
    let rows = table["standings"].as_array().unwrap().iter();
    let rows = rows.map(|row| format!("{} {}", row["rank"], row["name"].as_str().unwrap()));
    Vec::from_iter(rows).join(", ")
}

fn report(dir: &TestDir) -> Value {
    dir.json("report results")["tournaments"][0].clone()
}

fn database(dir: &TestDir) -> Connection {
    Connection::open(dir.path("results/results.db")).unwrap()
}

/// Rewrites the stored results of a pair: each one's wins and unfounded protests, then draws.
fn arrange(dir: &TestDir, names: [&str; 2], wins: [usize; 2], protests: [usize; 2]) {
    let database = database(dir);
    let select = "SELECT matches.id, a.name FROM matches, players a, players b
                  WHERE a.id = players_json ->> 0 AND b.id = players_json ->> 1
                      AND a.name IN (?1, ?2) AND b.name IN (?1, ?2)";
    let mut select = database.prepare(select).unwrap();
    let matches = select
        .query_map(names, |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap();
    let matches: Vec<(u64, String)> = matches.map(Result::unwrap).collect();
    let mut events = [0, 1].into_iter().flat_map(|entry| {
        [
            vec![(entry, "win"); wins[entry]],
            vec![(entry, "protest"); protests[entry]],
        ]
        .concat()
    });
    let updates = matches.iter().map(|(id, first)| {
        let seat = |entry: usize| usize::from(names[entry] != first);
        let level = "json_set(seats_json, '$[0][0]', 1, '$[1][0]', 1)";
        let change = match events.next() {
            Some((entry, "win")) => format!(
                "is_void = FALSE, seats_json = json_set({level}, '$[{}][0]', 2)",
                1 - seat(entry)
            ),
            Some((entry, _)) => format!(
                "is_void = TRUE, ending = 'unfounded protest',
                 seats_json = json_set({level}, '$[{}][2]', 'protest')",
                seat(entry)
            ),
            None => format!("is_void = FALSE, seats_json = {level}"),
        };
        format!("UPDATE matches SET {change} WHERE id = {id};")
    });
    database
        .execute_batch(&format!("BEGIN; {} COMMIT", String::from_iter(updates)))
        .unwrap();
}

/// Plays this in the first round, and rock from then on.
fn opening_with(throw: &str) -> String {
    always("rock").replacen('\n', &format!("\nread line; echo {throw}\n"), 1)
}

#[test]
fn a_gauntlets_first_entry_is_last_if_it_loses_every_match_and_first_if_it_wins_them() {
    let dir = TestDir::new();
    dir.write("loser", opening_with("scissors"))
        .write("winner", opening_with("paper"));
    let field = "a=@rock b=@rock c=@rock d=@rock --gauntlet --rounds 20 --sandbox off";
    let table = dir.json(&format!("run rps loser {field}"));
    assert_eq!(ranks(&table), "1 a, 1 b, 1 c, 1 d, 5 loser");
    assert_eq!(
        column(&table["standings"], "points"),
        json!([24, 24, 24, 24, 76])
    );
    assert_eq!(column(&table["standings"], "lead"), json!([5, 5, 5, 5, 0]));

    let text = dir.text(&format!("run rps winner {field} @paper"));
    assert_has(
        &text,
        &["The lead over winner decides the rank", "+95", "-5"],
    );
    assert_eq!(
        ranks(&report(&dir)),
        "1 paper, 2 winner, 3 a, 3 b, 3 c, 3 d"
    );
    let table = dir.json(&format!("run rps winner {field}"));
    assert_eq!(ranks(&table), "1 winner, 2 a, 2 b, 2 c, 2 d");
}

#[test]
fn an_unfinished_gauntlet_compares_rates_under_every_scoring() {
    for (game, leads) in [
        ("battleship", json!([4, 4, 0, -2, null])),
        ("battleship --scoring series", json!([1, 1, 0, -1, null])),
        ("filler --map map00", json!([4, 4, 0, -2, null])),
    ] {
        let dir = TestDir::new();
        let entries = ["host", "all", "half", "none", "weak"].map(|it| format!("{it}=@random"));
        dir.text(&format!(
            "run {game} {} --gauntlet --games 8",
            entries.join(" ")
        ));
        let forget = "DELETE FROM matches WHERE leg >= ? AND
                      (SELECT id FROM players WHERE name = ?)
                          IN (players_json ->> 0, players_json ->> 1)";
        let database = database(&dir);
        database.execute_batch("PRAGMA foreign_keys = OFF").unwrap();
        database.execute(forget, (4, "half")).unwrap();
        database.execute(forget, (0, "none")).unwrap();
        arrange(&dir, ["host", "half"], [1, 3], [0, 0]);
        arrange(&dir, ["host", "weak"], [5, 3], [0, 0]);
        arrange(&dir, ["host", "all"], [2, 6], [0, 0]);
        let table = report(&dir);
        assert_eq!(
            ranks(&table),
            "1 all, 1 half, 3 host, 4 weak, 5 none",
            "{game}"
        );
        assert_eq!(column(&table["standings"], "lead"), leads, "{game}");
    }
}

#[test]
fn a_disqualified_entry_changes_nothing_in_a_gauntlet() {
    let dir = TestDir::new();
    dir.write("shy", "#!/bin/sh\nwhile read line; do case $line in *=paper*|*=host*) exit;; esac; echo rock; done");
    let options = "--gauntlet --rounds 5 --reveal-names --sandbox off";
    let table = dir.json(&format!(
        "run rps host=@rock shy @paper @scissors {options}"
    ));
    assert_eq!(ranks(&table), "1 paper, 2 host, 3 scissors");

    let text = dir.text(&format!("run rps shy @paper @scissors {options}"));
    assert_has(
        &text,
        &["This gauntlet ranks nobody, since shy is disqualified."],
    );
}

#[test]
fn entries_that_never_move_earn_nothing_from_each_other() {
    let dir = TestDir::new();
    dir.write("a/joute.toml", "build = 'false'")
        .write("b/joute.toml", "build = 'exit 2'");
    dir.write("exits", "#!/bin/sh\n")
        .write("babbles", always("lizard"));
    let games = [
        "battleship",
        "battleship --scoring series",
        "filler --map map00",
        "filler --map map00 --rules 01edu",
        "rps --payoff 3,2,1",
    ];
    for (index, game) in games.into_iter().enumerate() {
        for (entries, games) in [("a b", 1), ("a b exits babbles", 3)] {
            let options = format!("--games {games} --no-admission --sandbox off --out {index}");
            let table = dir.json(&format!("run {game} {entries} {options}"));
            for row in table["standings"].as_array().unwrap() {
                let earned = json!([row["points"], row["wins"], row["draws"]]);
                assert_eq!(earned, json!([0, 0, 0]), "{game}: {table}");
            }
            assert_has(
                table["remarks"][0]["remark"].as_str().unwrap(),
                &["never made a move"],
            );
            let matches = dir.text(&format!("report {index} --export matches.csv"));
            assert!(
                matches.lines().skip(1).all(|line| line.contains(",void,")),
                "{matches}"
            );
        }
    }
}

#[test]
fn an_entry_that_moves_or_was_never_asked_to_keeps_its_wins() {
    let dir = TestDir::new();
    dir.write("broken/joute.toml", "build = 'false'");
    let options = "--games 1 --no-admission --sandbox off";
    let table = dir.json(&format!("run battleship broken @random {options}"));
    assert_eq!(column(&table["standings"], "points"), json!([1, 0]));

    dir.write("paper", "#!/bin/sh\necho paper")
        .write("rock", "#!/bin/sh\necho rock");
    let table = dir.json(&format!("run rps paper rock {options} --out once"));
    assert_eq!(column(&table["standings"], "points"), json!([5, 0]));
}

#[test]
fn a_bot_that_protests_in_place_of_losing_gains_nothing() {
    let dir = TestDir::new();
    let honest = format!("'{JOUTE}' bot battleship hunter");
    let script = format!(
        "#!/bin/sh\n[ $((JOUTE_SEED % 16)) = 0 ] || exec {honest}\n\
         {honest} | while read reply; do [ $reply = won ] && reply=cheater; echo $reply; done"
    );
    let contest =
        "game = 'battleship'\nentries = ['sore', '@hunter']\nsandbox = 'off'\nseed = 31\n";
    dir.write("sore", script).write("cup.toml", contest);
    let table = dir.json("run cup.toml");
    assert_eq!(ranks(&table), "1 hunter");
    let reason = table["disqualified"][0]["reason"].as_str().unwrap();
    assert_has(
        reason,
        &["void by unfounded protests", "lower its rank from 1 to 2"],
    );
    assert_has(
        &dir.text("report results --export standings.json --publish-stderr off"),
        &[reason],
    );

    let table = dir.json("run cup.toml --no-admission");
    assert_eq!(ranks(&table), "1 sore, 2 hunter");
    assert_has(
        table["remarks"][0]["remark"].as_str().unwrap(),
        &[reason, "--no-admission"],
    );

    dir.write("cup.toml", format!("{contest}[entry.sore]\nadmit = true"));
    assert_eq!(ranks(&dir.json("run cup.toml")), "1 sore, 2 hunter");
}

#[test]
fn several_protesters_are_judged_alike_in_any_order() {
    let dir = TestDir::new();
    let orders = [
        "a=@random b=@random c=@random",
        "c=@random b=@random a=@random",
    ];
    dir.text(&format!("run battleship {}", orders[0]));
    let assert_ranks = |expected: &str| {
        for entries in orders {
            assert_eq!(
                ranks(&dir.json(&format!("run battleship {entries}"))),
                expected
            );
        }
        let clear = "UPDATE matches SET ending = 'other',
                         seats_json = json_set(seats_json, '$[0][2]', NULL, '$[1][2]', NULL)";
        database(&dir).execute_batch(clear).unwrap();
    };

    // Each would be second without its own protests.
    arrange(&dir, ["a", "b"], [48, 48], [2, 2]);
    arrange(&dir, ["a", "c"], [60, 40], [0, 0]);
    arrange(&dir, ["b", "c"], [60, 40], [0, 0]);
    assert_ranks("1 c");

    // Those of b pay only once a is out.
    arrange(&dir, ["a", "b"], [48, 49], [3, 0]);
    arrange(&dir, ["a", "c"], [50, 30], [0, 0]);
    arrange(&dir, ["b", "c"], [49, 48], [3, 0]);
    assert_ranks("1 c");

    // These change no rank.
    arrange(&dir, ["a", "b"], [70, 27], [3, 0]);
    arrange(&dir, ["a", "c"], [70, 30], [0, 0]);
    arrange(&dir, ["b", "c"], [70, 27], [3, 0]);
    assert_ranks("1 a, 2 b, 3 c");
}

#[test]
fn a_protest_counts_against_an_entry_that_had_already_lied() {
    let dir = TestDir::new();
    dir.text("run battleship a=@random b=@random");
    arrange(&dir, ["a", "b"], [49, 48], [3, 0]);
    let as_lies = "UPDATE matches SET seats_json = replace(seats_json, 'protest', 'lie')";
    database(&dir).execute_batch(as_lies).unwrap();
    assert_eq!(ranks(&report(&dir)), "1 b");
}
