use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::support::{Call, JOUTE, TestDir, assert_has, eventually, is_alive};

const BANNER_LINES: usize = 5;

/// Gives these answers in turn. Every piece's header is followed by a line that starts it.
fn answering(answers: &str, then: &str) -> String {
    format!(
        "#!/bin/sh\nfor answer in {answers}; do
           while read line; do case $line in Piece*) break;; esac; done; printf -- \"$answer\"
         done; {then}"
    )
}

fn without_boards(stdout: &str) -> Vec<&str> {
    let is_board = |line: &&str| {
        line.starts_with(['0', ' ']) || line.ends_with(':') && !line.starts_with("Piece")
    };
    stdout
        .lines()
        .filter(|line| !line.starts_with('#') && !is_board(line))
        .collect()
}

#[test]
fn filler_vm_prints_the_game_and_its_trace() {
    let dir = TestDir::new();
    dir.write("a", answering(r"'+8 2x\n' ''", "kill -SEGV $$"))
        .write("b", answering(r"'0 0\n'", "cat > /dev/null"));
    let call = dir.call("filler-vm -v -f maps/map00 -p1 './a -x' --player2 ./b -s 1");
    assert_eq!(call.status, Some(1));
    assert!(
        call.stdout
            .lines()
            .take(BANNER_LINES)
            .all(|line| line.len() == 48 && line.ends_with('#'))
    );
    assert_has(&call.stdout, &["008 ..o..............\n009 ..o.."]);
    assert_eq!(
        without_boards(&call.stdout).join("|"),
        "launched ./a -x|$$$ exec p1 : [./a -x]|launched ./b|$$$ exec p2 : [./b]|Piece 2 1:|*|*|\
         <got (O): [+8, 2x]|Piece 2 3:|..*|..*|<got (X): [0, 0]|Piece 2 2:|.*|.*|\
         Player with O: error on input|./a -x: Segfault at 1|== O fin: 1|./a -x Segfault|== X fin: 0"
    );
    assert_eq!(
        dir.read("filler.trace"),
        "seed = 1\nO: error on input\n./a -x: Segfault at 1\n./a -x won\nScore:\n1AGAINST0\n"
    );
}

#[test]
fn both_stand_ins_give_the_scores_of_play() {
    let dir = TestDir::new();
    for (rules, stand_in) in [
        ("wrap", "filler-vm"),
        ("strict", "filler-vm --rules strict"),
        ("01edu", "game-engine"),
    ] {
        dir.text(&format!("bot filler heatmap --rules {rules} --write one"));
        dir.text(&format!("bot filler @random --rules {rules} --write two"));
        let printed = dir
            .call(&format!("{stand_in} -q -f map00 -s 77 -p1 ./one -p2 ./two"))
            .stdout;
        let scores = printed
            .lines()
            .filter(|line| line.contains("fin:") || line.contains("):"));
        let scores: Vec<u64> = scores
            .map(|line| line.rsplit(' ').next().unwrap().parse().unwrap())
            .collect();
        let played = dir.json(&format!(
            "play filler @heatmap @random --map map00 --seed 77 --rules {rules}"
        ));
        assert_eq!(
            crate::support::column(&played["seats"], "score"),
            serde_json::json!(scores)
        );
    }
    dir.write("mine", "precious")
        .refuses("bot filler random --write mine", &["exists"]);
}

#[test]
fn a_link_makes_joute_that_program() {
    let dir = TestDir::new();
    for (name, status) in [
        ("filler_vm", 42),
        ("game_engine", 1),
        ("linux_game_engine", 1),
    ] {
        symlink(JOUTE, dir.path(name)).unwrap();
        let call: Call = dir
            .command(dir.path(name).to_str().unwrap(), "")
            .output()
            .unwrap()
            .into();
        assert_eq!(call.status, Some(status));
        assert_has(&(call.stdout + &call.stderr), &["Usage", name, "-p1"]);
    }
}

#[test]
fn refusals_have_the_originals_exit_statuses() {
    let dir = TestDir::new();
    dir.write("ragged", "O...\n.X\n")
        .write("tiny", "OX\n")
        .write("a", "#!/bin/sh");
    for (arguments, status) in [
        ("filler-vm -f nowhere", 255),
        ("filler-vm -f ragged", 251),
        ("filler-vm -f tiny", 21),
        ("filler-vm -f map00 -p1 ./nobody", 253),
        ("filler-vm -f map00 -p2 ./a", 42),
        ("filler-vm -f map00 -p1 ./a -i", 42),
        ("game-engine -f nowhere -p1 ./a -p2 ./a", 1),
        ("game-engine -f map00 -p1 ./a -p2 ./nobody", 1),
        ("game-engine -f map00 -p1 ./a -p2 ./a -v", 2),
    ] {
        let call = dir.call(arguments);
        assert!(
            call.status == Some(status) && !call.stderr.is_empty(),
            "{arguments}: {:?}",
            call.status
        );
    }
}

#[test]
fn a_tie_is_a_draw_and_a_player_that_stays_is_ended() {
    let dir = TestDir::new();
    dir.write(
        "a",
        "#!/bin/sh\necho $$ >> pids; echo hello >&2; echo 0 0; exec sleep 1000",
    );
    let call = dir.call("filler-vm -q -f map00 -s 5 -p1 ./a -p2 ./a");
    assert_eq!((call.status, &*call.stderr), (Some(0), "hello\nhello\n"));
    assert_eq!(
        dir.read("filler.trace"),
        "seed = 5\ndraw\nScore:\n0AGAINST0\n"
    );
    assert!(!dir.read("pids").lines().any(is_alive));
}

#[test]
fn a_person_sees_each_piece_before_answering() {
    let dir = TestDir::new();
    let mut joute = dir
        .command(JOUTE, "filler-vm -f map00 -s 1")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(joute.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    for answer in ["8 2\n", "0 0\n"] {
        assert!(lines.any(|line| line.starts_with("Piece")));
        joute
            .stdin
            .as_ref()
            .unwrap()
            .write_all(answer.as_bytes())
            .unwrap();
    }
    assert_eq!(lines.last().unwrap(), "== O fin: 1");
    assert!(joute.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let dir = TestDir::new();
    dir.write(
        "a",
        format!("#!/bin/sh\necho $$ >> pids; exec '{JOUTE}' bot filler random"),
    );
    for stand_in in ["filler-vm", "game-engine"] {
        let mut joute = dir.spawn(&format!("{stand_in} -f map02 -s 1 -p1 ./a -p2 ./a"));
        let mut lines = BufReader::new(joute.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        assert!(lines.any(|line| line.contains("(X)") || line.contains("($)")));
        drop(lines);
        let call: Call = joute.wait_with_output().unwrap().into();
        assert_eq!((call.status, &*call.stderr), (Some(0), ""));
    }
    eventually(|| !dir.read("pids").lines().any(is_alive));
}

#[test]
fn game_engine_takes_only_an_exact_answer() {
    let dir = TestDir::new();
    dir.write("b", answering(r"'0 0\n'", "cat > /dev/null"));
    let play = |answers: &str| {
        dir.write("a", answering(answers, "while read line; do :; done"));
        dir.call("game-engine -f=map00 --seed 1 -p1 ./a -p2 ./b")
    };
    for answer in [r"'7 2\r\n'", r"'7  2\n'", r"'+7 2\n'", "'7 2'"] {
        let call = play(answer);
        assert_eq!(
            (call.status, &*call.stderr),
            (Some(0), "Error: Unexpected error for player1\n")
        );
        assert!(call.stdout.ends_with("\nseed: 1\n"));
    }
    assert_eq!(
        without_boards(&play(r"'7 2\nextra' '0 0\n'").stdout)[6..].join("|"),
        format!(
            "-> Answer (@): 7 2|extra||Piece 2 1:|OO|-> Answer ($): 0 0|||||Piece 2 1:|OO|\
             -> Answer (@): 0 0|||||seed: 1|Player1 ({:>40}): 5|Player2 ({:>40}): 1|Player1 won!",
            "./a", "./b"
        )
    );
}
