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
#[ignore = "needs Python and confinement"]
fn an_rpscontest_script_keeps_its_variables_and_its_python_2() {
    let source = "#!/usr/bin/env python2\nif input == '':\n\tseen = {}\n        half = 7\nhalf /= 2\n\
                  seen[input] = (range(2) + [5 / 2, 5 / 2.])[2:]\n\
                  print half, seen.has_key('S'), seen.keys()[-1], seen[input]  # log\n\
                  output = {'': 'P', 'S': 'R'}[input]\n";
    let (seat, fault) = play(source, "@scissors", "--rounds 2 --sandbox on");
    assert_eq!(fault, Value::Null);
    assert_eq!(seat["replies"], "paper\nrock\n");
    assert_eq!(seat["stderr"], "3 False  [2, 2.5]\n1 True S [2, 2.5]\n");
    assert_eq!(
        play("print(5 / 2)\noutput = 'R'", "@rock", "--rounds 1").0["stderr"],
        "2.5\n"
    );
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
