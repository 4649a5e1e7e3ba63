//! `play --trace`, `play --watch` and `joute replay`, in a pipe and on a terminal.

use serde_json::Value;

use crate::bot_log::{each_move, thinker};
use crate::support::{JOUTE, TestDir, assert_has, eventually};

/// Shoots at A1 for ever, and says that every shot sinks a ship.
const LIAR: &str = "#!/bin/sh
while read line; do case $line in your*) echo A1;; [A-J]*) echo sunk;; *) echo ok;; esac; done
";

const HOSTILE: &str = r"#!/bin/sh
read line; printf 'log \033]0;title\007\n' >&2; echo rock
read line; printf 'unfinished' >&2; printf '\033[2J\302\233\n'
";

#[test]
fn a_trace_has_every_line_in_order_with_its_time() {
    let dir = TestDir::new();
    let text = dir
        .write("bot", HOSTILE)
        .text("play rps bot @paper --seed 1 --trace");
    let lines = text.lines().take_while(|line| !line.is_empty());
    let (times, lines): (Vec<f64>, Vec<&str>) = lines
        .map(|line| line.trim().split_once(' ').unwrap())
        .map(|(time, line)| (time.parse::<f64>().unwrap(), line))
        .unzip();
    let starts = [
        "bot   > start side=a",
        "paper > start side=b",
        r"bot   # log \u{1b}]0;title\u{7}",
        "bot   < rock  (",
        "paper < paper  (",
        "bot   > round rock paper 0 5",
        "paper > round paper rock 5 0",
        "bot   # unfinished",
        r"bot   < \u{1b}[2J\u{9b}  (",
        "paper < paper  (",
    ];
    assert!(times.is_sorted() && lines.len() == starts.len(), "{text}");
    assert!(
        lines
            .iter()
            .zip(starts)
            .all(|(line, start)| line.starts_with(start)),
        "{text}"
    );
}

#[test]
fn json_keeps_stdout_to_itself() {
    let call = TestDir::new().call("play rps @rock @paper --rounds 2 --trace --watch --json");
    assert_eq!(
        serde_json::from_str::<Value>(&call.stdout).unwrap()["winner"],
        1
    );
    assert_has(
        &call.stderr,
        &["rock  < rock", "rock plays rock, paper plays paper"],
    );
}

#[test]
fn a_replay_in_a_pipe_shows_what_watching_showed() {
    for (game, part) in [
        ("battleship", "random fires at"),
        ("filler --map map00", " 14 "),
        ("rps --rounds 9", "   9. "),
    ] {
        let dir = TestDir::new();
        let watched = dir.text(&format!(
            "play {game} @random @random --seed 1 --watch --record it.json"
        ));
        assert_has(&watched, &["   1. ", part]);
        assert_has(
            &dir.text("replay it.json"),
            &[&watched, "To play it again: joute play"],
        );
    }
}

#[test]
fn a_lie_is_marked_with_its_reason() {
    let dir = TestDir::new();
    dir.write("liar", LIAR)
        .text("play battleship @hunter liar --seed 1 --record it.json");
    let text = dir.text("replay it.json --move 1");
    assert_has(
        &text,
        &["Move 1 of 200: hunter fires at", "sunk. A lie by liar: "],
    );
    let mut grids = text.lines().skip(4).take(10);
    assert!(grids.any(|row| row.contains('!')), "{text}");
    assert!(!dir.text("replay it.json --move 0").contains("A lie"));
    dir.refuses("replay it.json --move 201", &["the last is 200"]);
}

#[test]
fn a_strangers_record_sends_no_escape_to_the_terminal() {
    for game in ["battleship", "filler --map map00", "rps", "dilemma"] {
        let dir = TestDir::new();
        dir.write("bot", HOSTILE).text(&format!(
            "play {game} @random bot --seed 1 --record it.json"
        ));
        let mut record: Value = serde_json::from_str(&dir.read("it.json")).unwrap();
        for field in [
            "/seats/0/name",
            "/seats/1/name",
            "/bots/1",
            "/outcome/ending",
        ] {
            *record.pointer_mut(field).unwrap() = "<\x1b]0;\u{9b}\r\x07>".into();
        }
        dir.write("it.json", record.to_string());
        for flags in [
            "",
            "--trace",
            "--move 0",
            "--command",
            "--with bot --seat 2",
        ] {
            let mut command = dir.command(JOUTE, &format!("replay it.json {flags}"));
            let output = command
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR")
                .output()
                .unwrap();
            assert!(output.status.success(), "{game} {flags}: {output:?}");
            let text = String::from_utf8(output.stdout).unwrap();
            assert!(!text.contains("\x1b[2J"), "{text:?}");
            let text = text.replace("\x1b[", "").replace('\n', "");
            assert!(
                !text.is_empty() && !text.contains(char::is_control),
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_record_that_stops_short_shows_what_it_has() {
    let dir = TestDir::new();
    dir.text("play rps @rock @paper --rounds 3 --record it.json");
    dir.write("it.json", dir.read("it.json").replacen(r"rock\n", "", 1));
    let call = dir.call("replay it.json");
    assert!(
        call.stdout.contains("   2. ") && !call.stdout.contains("   3. "),
        "{}",
        call.stdout
    );
    assert_has(&call.stderr, &["damaged"]);
    dir.refuses("replay it.json --again", &["ends before the match does"]);
}

/// A shell in a terminal of 80 by 24, under a tmux server of its own.
struct Terminal(TestDir);

impl Terminal {
    fn open() -> Terminal {
        let terminal = Terminal(TestDir::new());
        std::os::unix::fs::symlink(JOUTE, terminal.0.path("joute")).unwrap();
        terminal.tmux("new-session -d -x 80 -y 24 env -u NO_COLOR sh");
        terminal
    }

    fn tmux(&self, arguments: &str) -> String {
        let line = format!("-u -f /dev/null -S socket {arguments}");
        String::from_utf8(self.0.command("tmux", &line).output().unwrap().stdout).unwrap()
    }

    #[track_caller]
    fn press(&self, keys: &str, parts: &[&str]) {
        self.tmux(&format!("send-keys {keys}"));
        eventually(|| {
            let screen = self.tmux("capture-pane -p");
            parts.iter().all(|part| screen.contains(part))
        });
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux("kill-server");
    }
}

#[test]
#[ignore = "needs tmux"]
fn keys_move_about_in_a_replay() {
    let terminal = Terminal::open();
    terminal
        .0
        .write("liar", LIAR)
        .text("play battleship @hunter liar --seed 1 --record it.json");
    terminal.press(
        "'./joute replay it.json --move 0' Enter",
        &["paused   move   0 of 200  5/s"],
    );
    terminal.press(
        "Right Right Right Left Up",
        &["move   2 of 200  10/s", "liar fires at A1"],
    );
    terminal.press("l", &["move   1 of", "A lie by liar: "]);
    terminal.press("9 Space", &["the end", "A draw (out of shots)"]);
    terminal.press("q", &["To play it again"]);
    terminal.press("'echo status $?' Enter", &["status 0"]);
}

#[test]
#[ignore = "needs tmux"]
fn the_screen_has_the_log_of_the_move_and_tab_turns_its_pages() {
    let terminal = Terminal::open();
    (terminal.0.write("bot", thinker()))
        .write("chatty", each_move("seq -f line%g. 20 >&2; echo rock"));
    let play = "'./joute play rps bot chatty --rounds 3 --watch --record it.json' Enter";
    terminal.press(play, &["the end", "bot # thought 3."]);
    terminal.press("q", &["median reply"]);
    terminal.press(
        "'./joute replay it.json --move 2' Enter",
        &["bot # thought 2.", "chatty # line1.", "page 1 of"],
    );
    terminal.press("Tab", &["page 2 of"]);
    terminal.press("Left", &["bot # thought 1.", "page 1 of"]);
}

#[test]
#[ignore = "needs tmux"]
fn the_largest_map_is_watched_on_a_small_terminal() {
    let terminal = Terminal::open();
    let play = "'./joute play filler @random @random --map map02 --seed 1 --watch' Enter";
    terminal.press(play, &["▀▀▀▀", "X random-2", "playing"]);
    terminal.press("Up Up Up Up Up Up", &["the end", "(no room left)"]);
    terminal.press("q", &["median reply"]);
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_c_gives_the_terminal_back_while_a_bot_hangs() {
    let terminal = Terminal::open();
    terminal.0.write(
        "bot",
        "#!/bin/sh\nread line; echo rock; read line; read line\n",
    );
    let play = "'./joute play rps bot @rock --timeout none --watch; echo status $?' Enter";
    terminal.press(play, &["waiting  move 1 of 1+"]);
    terminal.press("C-c", &["status 130"]);
    terminal.press("'echo $((6 * 7))nd' Enter", &["42nd"]);
}
