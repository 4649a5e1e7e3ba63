use serde_json::{Value, json};

use crate::php::namespaced;
use crate::support::{TestDir, always, assert_has, column};

/// Commits all that is in the folder, and gives the commit.
pub(crate) fn commit(dir: &TestDir, folder: &str) -> String {
    git(dir, folder, "init --quiet");
    git(dir, folder, "add --all");
    git(dir, folder, "commit --quiet --message work");
    git(dir, folder, "rev-parse HEAD")
}

fn git(dir: &TestDir, folder: &str, arguments: &str) -> String {
    let settings =
        "-c user.name=test -c user.email=test@example.invalid -c protocol.file.allow=always";
    let output = dir
        .command("git", &format!("-C {folder} {settings} {arguments}"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[test]
#[ignore = "needs git"]
fn a_roster_is_cloned_then_updated_past_those_that_fail() {
    let dir = TestDir::new();
    commit(dir.write("git/library/move", "paper"), "git/library");
    let first = commit(
        dir.write("git/ada/src/bot", always("rock"))
            .write("git/ada/other.sh", ""),
        "git/ada",
    );
    commit(
        dir.write(
            "git/bob/play",
            "while read line; do cat lib/move; echo; done",
        ),
        "git/bob",
    );
    git(&dir, "git/bob", "submodule --quiet add ../library lib");
    commit(&dir, "git/bob");
    dir.write("clones/mine/work", "precious").write(
        "roster.csv",
        format!(
            "Class list\r\nName;Repository;Commit;File;Run\r\nAda L.;git/ada;;src\\bot\r\nold;git/ada;{first};src/bot\r\n\
             bob;git/bob;;;sh play\r\nlost;git/nowhere\r\nlate;git/ada;no-such-tag\r\nmine;git/ada\r\nspy;git/ada;;../../roster.csv\r\n"
        ),
    );
    let collect = || dir.json("collect roster.csv --out clones")["entries"].clone();
    let collected = collect();
    assert_eq!(
        (&collected[0]["commit"], &collected[2]["error"]),
        (&json!(first), &json!(null))
    );
    for (row, cause) in [
        (3, "git fetch"),
        (4, "no-such-tag"),
        (5, "not a clone that joute made"),
        (6, "inside"),
    ] {
        assert_has(collected[row]["error"].as_str().unwrap(), &[cause]);
    }
    assert!(!dir.path("clones/lost").exists() && dir.read("clones/mine/work") == "precious");

    let second = commit(dir.write("git/ada/src/bot", always("scissors")), "git/ada");
    assert_eq!(
        column(&collect(), "commit").as_array().unwrap()[..2],
        [second.clone(), first]
    );
    assert_has(&dir.read("clones/.collected.json"), &[&second]);

    let from_clones =
        dir.json("run rps clones/Ada_L. clones/old clones/bob --rounds 1 --sandbox off");
    assert_eq!(
        column(&from_clones["pairs"], "points"),
        json!([[0, 5], [5, 0], [0, 5]])
    );
    let from_roster = dir.json("run rps roster.csv --rounds 1 --sandbox off --out direct");
    assert_eq!(from_roster["pairs"][0], from_clones["pairs"][0]);
    assert_eq!(
        column(&from_roster["disqualified"], "name"),
        json!(["lost", "late", "spy"])
    );
}

#[test]
#[ignore = "needs git and PHP"]
fn only_a_students_own_class_is_taken_from_a_fork() {
    let dir = TestDir::new();
    let class = |fork: &str, name: &str, reply: &str| {
        dir.write(
            &format!("git/{fork}/src/Game/PlayerIA/{name}Player.php"),
            namespaced(name, &format!("return '{reply}';")),
        );
    };
    for fork in ["a", "b", "c", "d"] {
        ["Ada", "Rock", "Student7", "Student8"]
            .into_iter()
            .for_each(|name| class(fork, name, "rock"));
        dir.write(&format!("git/{fork}/Makefile"), "all:\n\tfalse");
    }
    class("a", "ADA", "scissors");
    class("b", "Bobsmith", "paper");
    class("c", "Student8", "scissors");
    ["a", "b", "c", "d"]
        .into_iter()
        .for_each(|fork| drop(commit(&dir, &format!("git/{fork}"))));

    dir.write(
        "roster.csv",
        "name,repository\nAda,git/a\nbob-smith,git/b\ncy,git/c\ndan,git/d",
    );
    let collected = dir.json("collect roster.csv")["entries"].clone();
    let files =
        ["Ada", "Bobsmith", "Student8"].map(|name| format!("src/Game/PlayerIA/{name}Player.php"));
    assert_eq!(column(&collected, "file").as_array().unwrap()[..3], files);
    assert_has(
        collected[3]["error"].as_str().unwrap(),
        &["no danPlayer.php"],
    );

    let table = dir.json("run rps git/b git/c git/d --rounds 1 --sandbox off");
    assert_eq!(
        column(&table["standings"], "name"),
        json!(["Student8", "Bobsmith"])
    );
}

#[test]
#[ignore = "needs git"]
fn the_house_classes_of_either_framework_are_not_taken_for_the_students() {
    for house in [["Rock", "Paper"], ["Friend", "Foe"]] {
        let dir = TestDir::new();
        for name in [house[0], house[1], "Lovelace"] {
            let path = format!("git/a/src/Game/PlayerIA/{name}Player.php");
            dir.write(&path, namespaced(name, ""));
        }
        commit(&dir, "git/a");
        dir.write("roster.csv", "name,repository\nada,git/a");
        assert_eq!(
            dir.json("collect roster.csv")["entries"][0]["file"],
            "src/Game/PlayerIA/LovelacePlayer.php"
        );
    }
}

#[test]
fn an_ambiguous_roster_is_refused_before_any_clone() {
    let dir = TestDir::new();
    dir.write("roster.csv", "name,repository\nada,git/a\n\nAda,git/b\n");
    dir.refuses(
        "collect roster.csv",
        &["roster.csv, line 4", "on line 2 too"],
    );
    assert!(!dir.path("entries").exists());
}

/// Collects `git/ada` once for each of these cells of the `commit` column.
fn collect_at(dir: &TestDir, cells: &[&str]) -> Value {
    let rows = cells
        .iter()
        .enumerate()
        .map(|(row, cell)| format!("ada{row},git/ada,{cell}\n"));
    dir.write(
        "roster.csv",
        format!("name,repository,commit\n{}", String::from_iter(rows)),
    );
    dir.json("collect roster.csv")["entries"].clone()
}

#[test]
#[ignore = "needs git"]
fn no_branch_or_tag_takes_the_place_of_what_is_pinned() {
    let dir = TestDir::new();
    let pinned = commit(dir.write("git/ada/bot", always("rock")), "git/ada");
    git(&dir, "git/ada", "tag --annotate --message final v1");
    git(&dir, "git/ada", "branch x");
    let late = commit(dir.write("git/ada/bot", always("paper")), "git/ada");
    let hashes = [
        &pinned[..],
        &pinned[..7],
        &pinned[..4],
        &pinned[..12].to_uppercase(),
    ];
    let cells = [&hashes[..], &["v1", "refs/tags/v1", "tags/v1", "origin/x"]].concat();
    for name in &cells {
        git(
            &dir,
            "git/ada",
            &format!("update-ref refs/heads/{name} {late}"),
        );
    }
    for name in hashes.into_iter().chain(["origin/x"]) {
        git(
            &dir,
            "git/ada",
            &format!("update-ref refs/tags/{name} {late}"),
        );
    }
    let collected = collect_at(&dir, &cells);
    assert_eq!(
        column(&collected, "error"),
        json!(vec![Value::Null; cells.len()])
    );
    assert_eq!(
        column(&collected, "commit"),
        json!(vec![&pinned; cells.len()])
    );

    // An entrant can work out the name under which a clone remembers its pin.
    let pin = git(
        &dir,
        "entries/ada0",
        "for-each-ref --format=%(refname) refs/pinned",
    );
    git(
        &dir,
        "git/ada",
        &format!("update-ref refs/tags/{pin} {late}"),
    );
    std::fs::remove_dir_all(dir.path("entries")).unwrap();
    assert_eq!(collect_at(&dir, &[&pinned])[0]["commit"], pinned);
}

#[test]
#[ignore = "needs git"]
fn a_pinned_tag_stays_where_it_was_first_collected_and_a_branch_moves() {
    let dir = TestDir::new();
    let first = commit(dir.write("git/ada/bot", always("rock")), "git/ada");
    for command in ["tag moved", "tag replaced", "checkout --quiet -b work"] {
        git(&dir, "git/ada", command);
    }
    let cells = ["moved", "replaced", "work", "HEAD"];
    assert_eq!(
        column(&collect_at(&dir, &cells), "commit"),
        json!(vec![&first; 4])
    );

    let late = commit(dir.write("git/ada/bot", always("paper")), "git/ada");
    for command in [
        "tag --force moved",
        "tag --delete replaced",
        "branch replaced",
    ] {
        git(&dir, "git/ada", command);
    }
    let collected = collect_at(&dir, &cells);
    assert_eq!(
        column(&collected, "commit"),
        json!([first, first, late, late])
    );
    assert_has(
        collected[0]["error"].as_str().unwrap(),
        &["first collected", &late],
    );

    let collected = collect_at(&dir, &[&late, "work~1"]);
    assert_eq!(column(&collected, "commit"), json!([late, first]));
    assert_eq!(column(&collected, "error"), json!([null, null]));
}

#[test]
#[ignore = "needs git"]
fn a_missing_commit_is_not_replaced_by_a_name_that_looks_like_it() {
    let dir = TestDir::new();
    let late = commit(dir.write("git/ada/bot", always("rock")), "git/ada");
    let gone = "0123456789abcdef0123456789abcdef01234567";
    for name in [gone, "deadbeef", "20270301"] {
        git(
            &dir,
            "git/ada",
            &format!("update-ref refs/tags/{name} {late}"),
        );
    }
    let collected = collect_at(&dir, &[gone, "deadbeef", "refs/tags/deadbeef", "20270301"]);
    assert_eq!(
        column(&collected, "commit"),
        json!([null, null, late, late])
    );
    assert_has(
        collected[1]["error"].as_str().unwrap(),
        &["no commit \"deadbeef\"", "refs/tags/"],
    );
}

#[test]
#[ignore = "needs git"]
fn a_head_that_names_no_branch_gives_the_only_one_or_a_choice() {
    let dir = TestDir::new();
    let pushed = commit(dir.write("work/bot", always("rock")), "work");
    for (name, branches) in [("one", "main"), ("two", "main draft"), ("none", "")] {
        git(&dir, ".", &format!("init --quiet --bare -b master {name}"));
        for branch in branches.split_whitespace() {
            let push = format!("push --quiet ../{name} HEAD:refs/heads/{branch}");
            git(&dir, "work", &push);
        }
    }
    dir.write("roster.csv", "name,repository\na,one\nb,two\nc,none");
    let entries = &dir.json("collect roster.csv")["entries"];
    assert_eq!(column(entries, "commit"), json!([pushed, null, null]));
    assert_eq!(entries[0]["error"], Value::Null);
    let error = |row: usize| entries[row]["error"].as_str().unwrap();
    assert_has(error(1), &["draft, main", "`commit` column"]);
    assert_has(error(2), &["nothing has been pushed"]);
}

#[test]
#[ignore = "needs git"]
fn a_checkout_with_lfs_pointers_is_reported() {
    let dir = TestDir::new();
    let pointer = format!(
        "version https://git-lfs.github.com/spec/v1\noid sha256:{:064}\nsize 9\n",
        0
    );
    dir.write("ada/data/weights.bin", pointer);
    commit(dir.write("ada/src/bot", always("rock")), "ada");
    dir.write("roster.csv", "name,repository,file\nall,ada\npart,ada,src");
    let errors = column(&dir.json("collect roster.csv")["entries"], "error");
    assert_has(
        errors[0].as_str().unwrap(),
        &["Git LFS pointers", "weights.bin", "git lfs install"],
    );
    assert_eq!(errors[1], Value::Null);
}

#[test]
#[ignore = "needs git"]
fn an_entry_that_played_under_its_last_name_keeps_it() {
    let dir = TestDir::new();
    commit(dir.write("ada/bot", always("rock")), "ada");
    commit(dir.write("bob/bot", always("paper")), "bob");
    let names = |roster: &str| {
        dir.write("roster.csv", roster);
        let table = dir.json("run rps roster.csv @scissors --rounds 1 --sandbox off");
        let mut names = column(&table["standings"], "name")
            .as_array()
            .unwrap()
            .clone();
        names.sort_by_key(Value::to_string);
        names
    };
    // This is all that earlier releases read of the roster below.
    assert_eq!(names("Nom;Dépôt\nMartin;ada"), ["Martin", "scissors"]);
    assert_eq!(
        names("Prénom;Nom;Dépôt\nBob;Martin;bob\nAda;Martin;ada"),
        ["Bob Martin", "Martin", "scissors"]
    );
    assert_eq!(dir.stored_matches(), 3);
}
