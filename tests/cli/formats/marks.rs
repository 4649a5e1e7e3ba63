use serde_json::json;

use super::{pairings, standings};
use crate::collect::commit;
use crate::support::{TestDir, always, assert_has};

const EXAM: &str = r#"
game = "rps"
rounds = 3
games = 4
seed = 9
sandbox = "off"
panel = ["@rock", "@scissors"]

[[mark]]
points = 2

[[mark]]
points = 4.5
against = "rock"
wins = "100%"

[[mark]]
points = 1
wins = "50%"
"#;

pub(super) fn with_exam(entries: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("exam.toml", format!("entries = {entries}{EXAM}"));
    dir
}

fn marks(dir: &TestDir, options: &str) -> Vec<String> {
    let export = dir.text(&format!("report results --export marks.csv {options}"));
    let export = export.strip_prefix('\u{feff}').unwrap();
    export.lines().map(String::from).collect()
}

#[test]
fn a_panel_is_not_ranked_and_an_entrys_matches_depend_on_no_classmate() {
    let dir = TestDir::new();
    let run = "run rps --panel @random --panel @crazy --games 3 --rounds 20 --seed 1";
    let class = dir.json(&format!("{run} @rock @champion @random"));
    assert_eq!(class["matches"], 18);
    assert_eq!(class["panel"], json!(["random", "crazy"]));
    assert_eq!(standings(&class, "name").as_array().unwrap().len(), 3);
    let alone = dir.json(&format!("{run} @rock --out alone"));
    let mut rows = class["standings"].as_array().unwrap().iter();
    let in_class = rows.find(|row| row["name"] == "rock").unwrap();
    assert_eq!(in_class["points"], alone["standings"][0]["points"]);
    let matches_of = |name: &str| {
        let own = pairings(&dir, "results")
            .into_iter()
            .filter(|it| it.contains(name));
        let mut own = Vec::from_iter(own.map(|it| it.replace(name, "_")));
        own.sort();
        own
    };
    assert_eq!(matches_of("rock"), matches_of("random-2"));
}

#[test]
#[ignore = "needs git"]
fn every_student_of_the_roster_has_a_row_with_their_own_columns() {
    let dir = with_exam("['class.csv', '@random']");
    for (student, reply) in [("ada", "paper"), ("bob", "rock"), ("cyd", "banana")] {
        let folder = format!("git/{student}");
        commit(dir.write(&format!("{folder}/bot"), always(reply)), &folder);
    }
    dir.write(
        "class.csv",
        "N°,Name,Email,Repository\n007,Zoé,zoe@example.org,git/ada\n8,\"Bob; Jr\",=1+1,git/bob\n\
         9,Cyd,,git/cyd\n10,Dan,dan@example.org,\n11,Eve,,git/lost\n",
    );
    dir.text("run exam.toml");
    assert_eq!(
        marks(&dir, ""),
        [
            "N°;Name;Email;Repository;status;wins against rock;matches against rock;\
             wins against scissors;matches against scissors;mark",
            "007;Zoé;zoe@example.org;git/ada;ranked;4;4;0;4;7,5",
            "8;\"Bob; Jr\";'=1+1;git/bob;ranked;0;4;4;4;3",
            "9;Cyd;;git/cyd;disqualified;0;0;0;0;0",
            "10;Dan;dan@example.org;;missing;0;0;0;0;0",
            "11;Eve;;git/lost;disqualified;0;0;0;0;0",
        ]
    );
    assert_eq!(
        marks(&dir, "--language en")[1],
        "007,Zoé,zoe@example.org,git/ada,ranked,4,4,0,4,7.5"
    );
    let public = super::feedback::documents(&dir.read("results/index.html"));
    assert!(!public.contains("example.org") && !public.contains("\"mark"));
}

#[test]
fn another_format_can_have_a_panel_for_its_marks_alone() {
    let dir = with_exam("['ada', 'bob']");
    dir.write("ada", always("paper"))
        .write("bob", always("scissors"));
    let table = dir.json("run exam.toml --format round-robin");
    assert_eq!(standings(&table, "name"), json!(["bob", "ada"]));
    assert_eq!(table["matches"], 4);
    assert_eq!(
        marks(&dir, "")[1..],
        ["ada;ranked;4;4;0;4;7,5", "bob;ranked;0;4;0;4;2"]
    );

    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let unfinish = "UPDATE matches SET is_set_aside = TRUE WHERE id = 20";
    database.execute_batch(unfinish).unwrap();
    dir.refuses("report results --export marks.csv", &["no marks yet"]);
}

#[test]
fn a_member_that_cannot_play_gives_nobody_a_mark() {
    let dir = TestDir::new();
    let call = dir
        .write("judge", always("banana"))
        .call("run rps @rock --panel judge --sandbox off");
    assert_eq!(call.status, Some(2));
    assert_has(
        &call.stderr,
        &["judge is on the panel, but cannot play", "banana"],
    );
    assert_eq!(dir.stored_matches(), 0);
}

#[test]
fn a_bad_mark_is_refused_with_its_line() {
    let dir = TestDir::new();
    for (mark, cause) in [
        (
            "[mark]\npoints = 1",
            "line 4: start each mark with [[mark]]",
        ),
        ("[[mark]]\nwins = '50%'", "line 4: a mark needs its points"),
        (
            "[[mark]]\npoints = '2,5'",
            "line 5: \"2,5\" is not a number of points",
        ),
        (
            "[[mark]]\npoints = 1\nagainst = 'heatmap'",
            "line 4: say how many",
        ),
        (
            "[[mark]]\npoints = 1\nwins = '3/5'",
            "line 6: \"3/5\" is not a share",
        ),
        (
            "[[mark]]\npoints = 1\nwin = '5%'",
            "line 6: unknown key \"win\"",
        ),
        (
            "[[mark]]\npoints = 1\nwins = 50\nagainst = 'heatmp'",
            "\"heatmp\" is not in `panel`",
        ),
        (
            "[[mark]]\npoints = 1\nwins = 50\nmap = 'map00'",
            "\"map00\" is not in `maps`",
        ),
    ] {
        let file = format!("game = 'filler'\nentries = ['@random']\npanel = ['@heatmap']\n{mark}");
        dir.write("exam.toml", file)
            .refuses("run exam.toml", &[cause]);
    }
}
