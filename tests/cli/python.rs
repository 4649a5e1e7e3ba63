//! Scripts of Kaggle's competition and of rpscontest.com.

use serde_json::Value;

use crate::support::{TestDir, assert_has, failures};

/// The script's seat in the record of a match against that built-in, and its fault.
fn play(source: &str, opponent: &str, options: &str) -> (Value, Value) {
    let dir = TestDir::new();
    dir.write("my script.py", source);
    let played = dir.json(&format!(
        "play rps 'my script.py' {opponent} --timeout 30s --record m.json {options}"
    ));
    let mut record: Value = serde_json::from_str(&dir.read("m.json")).unwrap();
    (
        record["seats"][0].take(),
        played["seats"][0]["fault"].clone(),
    )
}

#[test]
#[ignore = "needs Python and confinement"]
fn a_kaggle_agent_is_the_last_callable_and_sees_what_kaggle_shows() {
    let source = r#"
from kaggle_environments.envs.rps.utils import get_score
def agent(observation, configuration):
    raise NotImplementedError
def last(observation, configuration):
    seen = getattr(observation, "lastOpponentAction", "absent")
    print(observation.step, observation["reward"], seen, configuration.signs, get_score(0, 2))
    return [None, 2, 2.0][observation.step]
"#;
    let (seat, fault) = play(source, "@paper", "--rounds 3 --payoff 7,3,2 --sandbox on");
    assert_eq!(fault, Value::Null);
    assert_eq!(seat["replies"], "rock\nscissors\nscissors\n");
    assert_eq!(seat["stderr"], "0 0 absent 3 1\n1 -1 1 3 1\n2 0 1 3 1\n");
}

#[test]
#[ignore = "needs Python"]
fn a_kaggle_agent_is_told_the_true_steps_and_times() {
    let source = "
from kaggle_environments import make
from kaggle_environments.envs.rps.agents import *
def f(o, c):
    moves = [0] * (c.episodeSteps - 1)
    if o.step == 0:
        print(c.episodeSteps, c.actTimeout, c.runTimeout, o.remainingOverageTime, sorted(c))
        return moves[0]
    return moves[o.step] + agents['reactionary'](o, c)
";
    let (seat, fault) = play(source, "@rock", "--rounds 3 --time-budget 100s");
    assert_eq!(fault, Value::Null);
    assert_eq!(seat["replies"], "rock\npaper\npaper\n");
    let keys = "['actTimeout', 'agentTimeout', 'episodeSteps', 'runTimeout', 'signs', 'tieRewardThreshold']";
    assert_eq!(seat["stderr"], format!("4 1 100.0 29.0 {keys}\n"));
}

#[test]
#[ignore = "needs Python and confinement"]
fn a_script_is_known_by_what_it_does() {
    let agent = "def f(o, c):\n    return 1\n";
    let speaks =
        "import sys\ndef serve(choose):\n    for _ in sys.stdin: print(choose(0, 0), flush=True)\n";
    for source in [
        agent.into(),
        "g = lambda o: 1 + o.step * 0".into(),
        "class A:\n    def act(self, o, c): return 1\nrun = A().act".into(),
        format!("'Reads no stdin, and calls no input().'\noutput = 7\n{agent}"),
        format!("{agent}if __name__ == '__main__':\n    print(f(input(), None))"),
        "def try_it(): return raw_input()\nif input == '': output = 'P'".into(),
        "def guess(obs, conf): return 'P'\noutput = guess(input, None)".into(),
        "from wire import serve\ndef agent(obs, conf): return 'paper'\nserve(agent)".into(),
        format!("{agent}while input(): print(['rock', 'paper'][f(0, 0)], flush=True)"),
        "def main():\n    while True: print('paper', flush=True)\nmain()".into(),
    ] {
        let dir = TestDir::new();
        dir.write("ada/main.py", &source)
            .write("ada/wire.py", speaks);
        let played = dir.json("play rps ada @rock --rounds 2 --timeout 30s --sandbox on");
        assert_eq!(played["seats"][0]["score"], 10, "{source}\n{played}");
    }
}

#[test]
#[ignore = "needs Python and confinement"]
fn a_script_is_confined_while_it_is_recognised() {
    let dir = TestDir::new();
    let mark = dir.path("escaped");
    let source = format!(
        "try: open('{}', 'w')\nexcept OSError: pass\nf = lambda o: 1",
        mark.display()
    );
    assert_eq!(
        dir.write("bot.py", source).check("rps bot.py --rounds 2")["admitted"],
        true
    );
    assert!(!mark.exists());
}

#[test]
#[ignore = "needs Python"]
fn adapted_scripts_follow_the_seed() {
    for source in [
        "import random\noutput = random.choice(list({'R', 'P', 'S'}))",
        "import random\ndef agent(obs):\n    return random.randrange(3)",
    ] {
        let replies =
            |seed| play(source, "@rock", &format!("--rounds 40 --seed {seed}")).0["replies"].take();
        assert_eq!(replies(1), replies(1));
        assert_ne!(replies(1), replies(2));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_answer_or_an_exception_is_explained() {
    for (source, parts) in [
        (
            "def agent(obs, conf): return 'rock'",
            ["malformed", "the agent returned 'rock'"],
        ),
        ("def f(o): return o.stpe", ["crash", "AttributeError: stpe"]),
        ("output = 'RP'", ["malformed", "output is 'RP'"]),
        (
            "def agent(obs, conf): return obs.lastOpponentAction",
            ["crash", "AttributeError: lastOpponentAction"],
        ),
    ] {
        assert_has(&play(source, "@rock", "").1.to_string(), &parts);
    }
}

#[test]
#[ignore = "needs Python and confinement"]
fn an_agent_in_a_folder_is_admitted_with_its_modules() {
    let dir = TestDir::new();
    dir.write(
        "ada/main.py",
        "from moves import PAPER\ndef agent(obs, conf): return PAPER",
    );
    dir.write("ada/moves.py", "PAPER = 1");
    assert_eq!(failures(&dir.check("rps ada --timeout 30s")), [].into());
}
