//! Python 2, on a real Python 2.7 and translated.

use std::env;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::entries::accommodations;
use crate::support::{Call, JOUTE, TestDir, assert_has, failures};

/// A machine whose `python2.7` works, or is a version manager's shim that fails.
struct Machine {
    dir: TestDir,
    has_python_2: bool,
}

impl Machine {
    fn both() -> [Machine; 2] {
        [true, false].map(|has_python_2| {
            let dir = TestDir::new();
            for name in ["shims/python2.7", "shims/python2"] {
                dir.write(name, "#!/bin/sh\necho 'not in this version' >&2; exit 127");
            }
            Machine { dir, has_python_2 }
        })
    }

    fn json(&self, line: &str) -> Value {
        let first = if self.has_python_2 {
            let python = env::var("JOUTE_TEST_PYTHON2").expect("JOUTE_TEST_PYTHON2 names a 2.7");
            PathBuf::from(Path::new(&python).parent().unwrap())
        } else {
            self.dir.path("shims")
        };
        let path = format!("{}:{}", first.display(), env::var("PATH").unwrap());
        let line = format!("{line} --timeout 30s --sandbox on --json");
        let mut command = self.dir.command(JOUTE, &line);
        let call = Call::from(command.env("PATH", path).output().unwrap());
        serde_json::from_str(&call.stdout).expect(&call.stderr)
    }

    /// The first seat's stderr after two rounds without a fault.
    fn log_of(&self, source: &str) -> String {
        self.dir.write("bot.py", source);
        let played = self.json("play rps bot.py @scissors --rounds 2 --record m.json");
        assert_eq!(played["seats"][0]["fault"], Value::Null, "{source}");
        let record: Value = serde_json::from_str(&self.dir.read("m.json")).unwrap();
        record["seats"][0]["stderr"].as_str().unwrap().into()
    }
}

const OLD_WAYS: &str = r#"
import random, string, sys
random.seed((1, 2))
if input == '':
	seen = {}
        half = 7
half /= 2
seen[input] = (range(2) + [5 / 2, 5 / 2.])[2:]
print half, seen.has_key('S'), seen[input]  # log
def swap((a, b), (c, (d, e))=(1, (2, 3))): return b, a, e
if input <> '':
    try: raise KeyError, "a, b"
    except (KeyError, ValueError), problem: print >> sys.stderr, problem.args[0],
    moves = [x for x in 1, 3, 2 if x]
    moves.sort(lambda a, b: b - a)
    exec "pairs = enumerate(moves)" in globals()
    best = max(pairs, key=lambda (i, n): -n)
    print moves, sorted(moves, cmp=cmp), best, swap((010, int(1L))), `half`, iter('a<>b').next()
    print string.join(['print x', filter(str.isupper, 'aB')]); print
output = {'': 'P', 'S': 'R'}[input]
"#;

#[test]
#[ignore = "needs Python 3, JOUTE_TEST_PYTHON2 and confinement"]
fn the_translation_does_what_python_2_does() {
    let expected = "3 False [2, 2.5]\n1 True [2, 2.5]\n\
                    a, b [3, 2, 1] [1, 2, 3] (2, 1) (1, 8, 3) 1 a\nprint x B\n\n";
    for machine in Machine::both() {
        assert_eq!(machine.log_of(OLD_WAYS), expected);
    }
}

#[test]
#[ignore = "needs Python 3, JOUTE_TEST_PYTHON2 and confinement"]
fn an_rpscontest_script_is_python_2_unless_it_shows_python_3() {
    for machine in Machine::both() {
        for (start, log) in [
            ("", "2\n2\n"),
            ("#!/usr/bin/env python3", "2.5\n2.5\n"),
            ("import statistics", "2.5\n2.5\n"),
            ("f'{input}'", "2.5\n2.5\n"),
        ] {
            let source = format!("{start}\nprint(5 / 2)\noutput = 'R'");
            assert_eq!(machine.log_of(&source), log, "{start}");
        }
    }
}

#[test]
#[ignore = "needs Python 3, JOUTE_TEST_PYTHON2 and confinement"]
fn each_kind_of_python_2_entry_is_admitted_with_a_remark() {
    let speaks = "import sys\nfrom moves import ROCK\nwhile sys.stdin.readline():\n    \
                  print(ROCK)\n    sys.stdout.flush()\n";
    let rock = "ROCK = ['rock'][1 / 2]";
    for Machine { dir, has_python_2 } in Machine::both() {
        dir.write("module/main.py", speaks);
        dir.write(
            "module/moves.py",
            format!("{rock}\nif 1 <> 1: print 'never'"),
        );
        dir.write(
            "shebang/main.py",
            format!("#!/usr/bin/env python2\n{speaks}"),
        );
        dir.write("shebang/moves.py", rock);
        dir.write("command/joute.toml", "run = 'python2.7 bot.py'");
        dir.write("command/bot.py", "output = 'RPS'[3 / 2]");
        dir.write("modern/main.py", speaks);
        dir.write("modern/moves.py", "ROCK = 'rock'");
        let machine = Machine { dir, has_python_2 };
        let remark = if has_python_2 {
            "on Python 2.7"
        } else {
            "Put a python2.7 in PATH"
        };
        for entry in ["module", "shebang", "command"] {
            let checked = machine.json(&format!("check rps {entry} --rounds 2"));
            assert_eq!(checked["admitted"], true, "{checked}");
            assert_has(&accommodations(&checked), &[remark]);
        }
        let checked = machine.json("check rps modern --rounds 2");
        assert_eq!(accommodations(&checked), "");
    }
}

#[test]
#[ignore = "needs Python 3, JOUTE_TEST_PYTHON2 and confinement"]
fn a_traceback_has_the_scripts_own_lines_in_any_game() {
    for machine in Machine::both() {
        machine
            .dir
            .write("bot.py", "line = raw_input()\n\nprint {}[7]\n");
        let checked = machine.json("check battleship bot.py");
        let detail = failures(&checked)["starts"];
        assert_has(detail, &["line 3", "print {}[7]", "KeyError: 7"]);
        assert!(!detail.contains("joute_"), "{detail}");
    }
}
