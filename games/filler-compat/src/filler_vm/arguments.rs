//! The command line of `filler_vm`.

use std::time::Duration;

use joute_filler::RubyInteger;
use joute_game::{BySide, Side};
use joute_sandbox::Launch;

const DEFAULT_SECONDS: i32 = 10;
const DEFAULT_SEEDS: u32 = 10_000;

/// With one of these in it, Ruby hands a command to the shell.
const SHELL_SYNTAX: &str = "*?{}[]<>()~&|\\$;'`\"\n#";

#[derive(Default)]
pub(super) struct Arguments<'a> {
    pub map: Option<&'a str>,
    pub players: BySide<Option<&'a str>>,
    pub rules: Option<&'a str>,
    pub quiet: bool,
    pub interactive: bool,
    seed: Option<RubyInteger>,
    seconds: Option<RubyInteger>,
}

impl<'a> Arguments<'a> {
    /// As in the original, any word can be a flag, even another's value, and the rest are ignored.
    pub(super) fn read(words: &'a [String]) -> Arguments<'a> {
        let mut arguments = Arguments::default();
        for (index, word) in words.iter().enumerate() {
            let value = words.get(index + 1).map(String::as_str);
            let number = || Some(RubyInteger::read(value.unwrap_or_default()));
            match word.as_str() {
                "-f" | "--file" => arguments.map = value,
                "-p1" | "--player1" => arguments.players[Side::First] = value,
                "-p2" | "--player2" => arguments.players[Side::Second] = value,
                "-s" | "--seed" => arguments.seed = number(),
                "-t" | "--time" => arguments.seconds = number(),
                "-q" | "--quiet" => arguments.quiet = true,
                "-i" | "--interactive" => arguments.interactive = true,
                "--rules" => arguments.rules = value.or(Some("")),
                _ => {}
            }
        }
        arguments
    }

    pub(super) fn pick_seed(&self) -> RubyInteger {
        let random = || RubyInteger::read(&rand::random_range(0..DEFAULT_SEEDS).to_string());
        self.seed
            .clone()
            .filter(|seed| !seed.is_negative())
            .unwrap_or_else(random)
    }

    pub(super) fn timeout(&self) -> Option<Duration> {
        let default = if self.players[Side::First].is_some() {
            DEFAULT_SECONDS
        } else {
            0
        };
        let seconds = self
            .seconds
            .as_ref()
            .map_or(default, |seconds| seconds.clamped(i32::MAX));
        (seconds > 0).then(|| Duration::from_secs(seconds as u64))
    }
}

pub(super) fn launch(command: &str) -> Launch {
    let mut words = command.split_ascii_whitespace();
    let program = words.next().unwrap_or_default();
    let needs_shell = command.contains(|letter| SHELL_SYNTAX.contains(letter))
        || program == "exec"
        || program
            .split('/')
            .next()
            .is_some_and(|start| start.contains('='));
    if needs_shell {
        Launch::new("/bin/sh").arguments(["-c", command])
    } else {
        Launch::new(program).arguments(words)
    }
}

pub(super) fn usage(program: &str) -> String {
    format!(
        "Usage: {program} -f MAP [-p1 PLAYER [-p2 PLAYER]] [-s SEED] [-t SECONDS] [-q]

Referees one game of Filler, with the flags and the output of 42's filler_vm.

  -f,  --file MAP         a map file; map00, map01 and map02 are built in
  -p1, --player1 PLAYER   the command that plays O
  -p2, --player2 PLAYER   the command that plays X
  -s,  --seed SEED        fixes the pieces [default: random]
  -t,  --time SECONDS     for each answer; 0 for no limit [default: {DEFAULT_SECONDS}]
  -q,  --quiet            no boards, pieces or moves
  -i,  --interactive      you play O from the keyboard, as you do without -p1
       --rules strict     no piece wraps around an edge [default: wrap]
"
    )
}
