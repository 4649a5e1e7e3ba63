//! `git:REV` as a BOT.

use serde_json::{Value, json};

use crate::arguments::OBEDIENT;
use crate::support::{Call, JOUTE, TestDir, always, column};

#[track_caller]
fn git(dir: &TestDir, line: &str) -> String {
    let settings = "-c user.name=Ada -c user.email=ada@example.org -c protocol.file.allow=always";
    let mut git = dir.command("git", &format!("{settings} {line}"));
    let call = Call::from(git.output().unwrap());
    assert_eq!(call.status, Some(0), "{}", call.stderr);
    call.stdout
}

fn commit(dir: &TestDir, repository: &str) {
    git(dir, &format!("init --quiet {repository}"));
    git(dir, &format!("-C {repository} add --all"));
    git(dir, &format!("-C {repository} commit --message change"));
}

/// `bots/ada` played rock, then paper, and now plays scissors, which is staged.
fn repository() -> TestDir {
    let dir = TestDir::new();
    dir.write("work/.gitattributes", "*.sh export-ignore")
        .write("work/gone/bot.sh", OBEDIENT)
        .write("work/bots/ada/bot.sh", always("rock"));
    commit(&dir, "work");
    git(&dir, "-C work rm -r gone");
    dir.write("work/bots/ada/bot.sh", always("paper"));
    commit(&dir, "work");
    dir.write("work/bots/ada/bot.sh", always("scissors"));
    git(&dir, "-C work add --all");
    dir
}

fn call_in(dir: &TestDir, folder: &str, line: &str) -> Call {
    let mut joute = dir.command(JOUTE, line);
    joute.current_dir(dir.path(folder)).output().unwrap().into()
}

#[track_caller]
fn json_in(dir: &TestDir, folder: &str, line: &str) -> Value {
    let call = call_in(dir, folder, &format!("{line} --json"));
    serde_json::from_str(&call.stdout).expect(&call.stderr)
}

#[track_caller]
fn winner(played: &Value) -> &Value {
    assert_eq!(column(&played["seats"], "fault"), json!([null, null]));
    &played["seats"][played["winner"].as_u64().unwrap() as usize]["name"]
}

#[test]
#[ignore = "needs git"]
fn the_current_folder_is_compared_with_its_last_commit_and_nothing_changes() {
    let dir = repository();
    dir.write("work/.git/hooks/post-checkout", "#!/bin/sh\nexit 1\n");
    let index = || std::fs::read(dir.path("work/.git/index")).unwrap();
    let before = index();
    let compared = json_in(
        &dir,
        "work/bots/ada",
        "compare rps . git:HEAD --rounds 3 --max-games 4",
    );
    assert_eq!(
        column(&compared["results"], "name"),
        json!(["ada", "ada-HEAD"])
    );
    assert_eq!(column(&compared["results"], "wins"), json!([4, 0]));
    assert_eq!(index(), before);
    assert_eq!(git(&dir, "-C work status --short"), "M  bots/ada/bot.sh\n");
}

#[test]
#[ignore = "needs git"]
fn a_path_starts_from_the_current_folder_or_else_from_the_top() {
    let dir = repository();
    for (folder, bots, expected) in [
        ("work", "git:HEAD~1:bots/ada bots/ada", "ada-HEAD-1"),
        ("work/bots", "git:HEAD~1:ada/bot.sh ada", "bot-HEAD-1"),
        ("work/bots", "git:HEAD~1:bots/ada ada", "ada-HEAD-1"),
        (
            "work/bots",
            "'old=git:HEAD~1:../gone paper' git:HEAD~1:ada",
            "old",
        ),
        (
            "",
            "git:HEAD:work/bots/ada git:HEAD~1:work/gone",
            "ada-HEAD",
        ),
    ] {
        let played = json_in(&dir, folder, &format!("play rps {bots} --rounds 3"));
        assert_eq!(winner(&played), expected, "{bots}");
    }
}

#[test]
#[ignore = "needs git"]
fn commits_with_the_same_files_share_a_build() {
    let dir = TestDir::new();
    let build = format!("echo built >> '{}'", dir.path("builds").display());
    dir.write("work/ada/bot.sh", OBEDIENT).write(
        "work/ada/joute.toml",
        format!("run = 'sh bot.sh'\nbuild = {build:?}"),
    );
    commit(&dir, "work");
    dir.write("work/notes.txt", "");
    commit(&dir, "work");
    for bots in ["git:HEAD git:HEAD~1", ". git:HEAD"] {
        json_in(&dir, "work/ada", &format!("play rps {bots} --rounds 3"));
    }
    assert_eq!(dir.read("builds"), "built\n");
}

#[test]
#[ignore = "needs git"]
fn a_stored_match_keeps_its_commit_when_the_branch_moves_on() {
    let dir = repository();
    dir.text(
        "run rps git:HEAD:work/bots/ada 'git:HEAD~1:work/gone scissors' --games 1 --sandbox off",
    );
    commit(&dir, "work");
    let command = dir.text("replay results 1 --command");
    let played = dir.json(command.trim().strip_prefix("joute ").unwrap());
    assert_eq!(winner(&played), "gone-HEAD-1");
}

#[test]
#[ignore = "needs git"]
fn a_submodule_comes_at_the_commit_that_was_recorded() {
    let dir = TestDir::new();
    dir.write("library/play.sh", always("paper"))
        .write("work/joute.toml", "run = 'sh library/play.sh'");
    commit(&dir, "library");
    commit(&dir, "work");
    git(&dir, "-C work submodule add ../library");
    commit(&dir, "work");
    dir.write("work/library/play.sh", always("rock"));
    let played = json_in(&dir, "work", "play rps . git:HEAD --rounds 3");
    assert_eq!(winner(&played), "work-HEAD");

    git(&dir, "clone work clone");
    dir.write("clone/notes.txt", "");
    commit(&dir, "clone");
    call_in(&dir, "clone", "play rps git:HEAD @random").is_failure(2, &["submodule \"library\""]);
}

#[test]
#[ignore = "needs git"]
fn what_is_missing_is_named() {
    let dir = repository();
    for (folder, bot, cause) in [
        ("", "git:HEAD", "git says"),
        ("work", "git:", "name a revision"),
        (
            "work",
            "git:nowhere",
            "no commit, branch or tag \"nowhere\"",
        ),
        ("work", "git:--all", "no commit, branch or tag"),
        ("work", "git:HEAD:gone", "\"gone\" is not in that commit"),
    ] {
        call_in(&dir, folder, &format!("play rps {bot} @random")).is_failure(2, &[bot, cause]);
    }
}
