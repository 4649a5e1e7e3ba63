//! `docs/game-authors/own-game.md`, from an empty folder to a server.

use super::Reader;
use crate::serve::client::Served;
use crate::support::assert_has;

#[test]
#[ignore = "needs Python and confinement"]
fn from_nothing_to_a_served_contest() {
    let reader = Reader::of("docs/game-authors/own-game.md");
    let dir = &reader.dir;
    reader.follow_with(|kind, block| {
        if kind == "python" {
            reader.save_script(block);
        } else if kind == "markdown" {
            dir.write("sticks/RULES.md", block);
        }
    });

    let served = Served::start(dir, "cup.toml");
    assert_eq!(served.data("summary.json")["title"], "The Sticks cup");
    drop(served);

    let referee = dir.read("sticks/referee.py");
    let careless = referee.lines().filter(|line| {
        !["\"fault\"", "answer[\"kind\"]"]
            .iter()
            .any(|it| line.contains(it))
    });
    dir.write("sticks/referee.py", Vec::from_iter(careless).join("\n"));
    let printed = reader.run("joute check-game sticks; echo status $?");
    assert_has(&printed, &["KeyError", "status 1"]);
}
