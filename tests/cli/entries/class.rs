use serde_json::json;

use super::{UNCONFINED, first_line};
use crate::support::{TestDir, always, assert_has, column};
use crate::zip::{add, zip};

#[test]
fn moodles_download_gives_one_entry_for_each_student() {
    let dir = TestDir::new();
    let class = zip(|class| {
        let own = zip(|zip| add(zip, "project/bot", always("paper")));
        add(
            class,
            "Zoé Martin_11_assignsubmission_file/final (2).zip",
            own,
        );
        add(
            class,
            "Zoé Martin_11_assignsubmission_onlinetext/onlinetext.html",
            "",
        );
        add(
            class,
            "Bob Durand_12_assignsubmission_file_bot.sh",
            always("rock"),
        );
        add(
            class,
            "Bob Durand_13_assignsubmission_file_/bot",
            always("rock") + "# mine",
        );
        add(
            class,
            "Cyd Petit_14_assignsubmission_onlinetext/onlinetext.html",
            "",
        );
        add(class, "Eve Roux_15_assignsubmission_file/../../escaped", "");
    });
    dir.write("class.zip", class);
    let table = dir.json(&format!("run rps class.zip --rounds 3 {UNCONFINED}"));
    let ranked = json!(["Zoé Martin", "Bob Durand 12", "Bob Durand 13"]);
    assert_eq!(column(&table["standings"], "name"), ranked);
    assert_eq!(
        column(&table["disqualified"], "name"),
        json!(["Cyd Petit", "Eve Roux"])
    );
    assert_has(
        &table["disqualified"].to_string(),
        &["it has no files", "path that leaves it"],
    );
    assert_has(
        &dir.refusal(&format!("class.zip {UNCONFINED}")),
        &["whole class", "joute run"],
    );
}

#[test]
fn the_download_may_have_been_unpacked() {
    let dir = TestDir::new();
    let folders = [
        "class/Ada_1_assignsubmission_file",
        "class/Bob_2_assignsubmission_file_bot.sh",
    ];
    dir.write(&format!("{}/bot", folders[0]), always("paper"))
        .write(folders[1], always("rock"));
    for (out, listed) in [("whole", "class".into()), ("each", folders.join(" "))] {
        let table = dir.json(&format!(
            "run rps {listed} --out {out} --rounds 3 {UNCONFINED}"
        ));
        assert_eq!(column(&table["standings"], "name"), json!(["Ada", "Bob"]));
    }
}

#[test]
fn a_tournament_with_nobody_to_play_says_why_first() {
    let dir = TestDir::new();
    dir.files(&[("ada/a.rar", ""), ("bob/notes.txt", ""), ("cyd/c.rar", "")]);
    let report = dir.text(&format!("run rps bob ada cyd @rock {UNCONFINED}"));
    let parts = [
        "Nobody is left to play",
        "3 of the 4 entries",
        "ada and 1 more",
        "cannot read a .rar",
    ];
    assert_has(first_line(&report), &parts);
    dir.refuses("run rps ada", &["a folder is one", "inbox/*"]);
}

#[test]
fn identical_code_and_the_unchanged_kit_are_remarked_on() {
    let dir = TestDir::new();
    dir.write("ada/bot.sh", always("rock"))
        .write("bob/mine.sh", always("rock").replace("; do", " ;\n  do"))
        .write("cyd/bot.sh", always("paper"));
    dir.text("new rps idle --lang c");
    dir.text("new rps keen --lang c");
    dir.write("keen/strategy.c", dir.read("keen/strategy.c") + "int mine;");
    let entry = "build = 'cc -o bot main.c strategy.c'";
    let contest = format!(
        "game = 'rps'\nentries = ['ada', 'bob', 'cyd', 'cyd', 'idle', 'keen']\n[entry.idle]\n{entry}\n[entry.keen]\n{entry}"
    );
    let table = dir
        .write("cup.toml", contest)
        .json(&format!("run cup.toml --rounds 3 {UNCONFINED}"));
    let remarks = json!([
        {"name": "ada", "remark": "its code is identical to that of bob"},
        {"name": "bob", "remark": "its code is identical to that of ada"},
        {"name": "idle", "remark": "its code is that of the starter kit, unchanged"},
    ]);
    assert_eq!(table["remarks"], remarks);
}

#[test]
fn the_organiser_can_say_how_an_entry_is_built() {
    let dir = TestDir::new();
    dir.write("ada/source.txt", always("paper"))
        .write("ada/Makefile", "all:\n\tfalse");
    let contest = "game = 'rps'\nentries = ['ada', '@rock']\nrounds = 3\nsandbox = 'off'\n";
    let build = "build = 'cp source.txt bot'";
    let table = dir
        .write("cup.toml", format!("{contest}[entry.ada]\n{build}"))
        .json("run cup.toml");
    assert_eq!(column(&table["standings"], "name"), json!(["ada", "rock"]));
    dir.text("replay results 1 --again");

    dir.write("cup.toml", format!("{contest}[entry.rock]\n{build}"));
    dir.refuses(
        "run cup.toml",
        &["line 5", "only a file or a folder can be built"],
    );
}
