//! Python scripts that were written for Kaggle or for rpscontest.com.

use joute_game::{ScriptAdapter, embed};
use regex_lite::Regex;

pub(super) const ADAPTER: ScriptAdapter = ScriptAdapter {
    style_of,
    files: embed!("adapters/python":
        "joute_adapter.py", "joute_kaggle.py", "joute_python2.py", "joute_rpscontest.py"),
    play_script: "joute_adapter.py",
};

const KAGGLE: Option<&str> = Some("kaggle");
const RPS_CONTEST: Option<&str> = Some("rpscontest");

/// The first sign that a script shows decides. A Kaggle agent may hold an rpscontest script, and
/// a bot that speaks the protocol may hold either.
const SIGNS: [(&str, Option<&str>); 4] = [
    (
        r"\bstdin\b|\bfileinput\b|\b(raw_)?input *\(|\b(open|read) *\( *0\b",
        None,
    ),
    (
        r"\blastOpponentAction\b|(def +\w+ *\(|lambda) *_?obs\w*[^,()]*,\s*_?(conf|cfg)",
        KAGGLE,
    ),
    (
        r#"(?s)\boutput *=[^=].*["'][RPS]+["']|["'][RPS]+["'].*\boutput *=[^=]|\boutput *= *input\b"#,
        RPS_CONTEST,
    ),
    (
        r"(?m)^def +(\w*agent *\(|\w+ *\( *_?obs(ervation)?\b)",
        KAGGLE,
    ),
];

fn style_of(source: &str) -> Option<&'static str> {
    let code: Vec<&str> = source
        .lines()
        .filter_map(|line| line.split('#').next())
        .collect();
    let code = code.join("\n");
    let shows = |sign| {
        Regex::new(sign)
            .expect("the sign is a pattern")
            .is_match(&code)
    };
    SIGNS.into_iter().find(|(sign, _)| shows(sign))?.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_is_known_by_its_source() {
        for (source, style) in [
            (
                "def rock(observation, configuration):\n    return 0",
                KAGGLE,
            ),
            (
                "def f(o):\n    return o.get('lastOpponentAction', 0)  # not from stdin",
                KAGGLE,
            ),
            ("def my_agent():\n    return 1", KAGGLE),
            ("play = lambda obs, conf: 2", KAGGLE),
            (
                "code = \"output = 'R'\"\ndef run(obs: dict,\n config: dict): exec(code)",
                KAGGLE,
            ),
            ("output = \"R\"", RPS_CONTEST),
            (
                "def guess(obs): return 'S'\nif input: output=guess(input)",
                RPS_CONTEST,
            ),
            ("import sys\nfor line in sys.stdin:\n    output = 'R'", None),
            (
                "def agent(obs, conf): return 0\nwhile input(): print('rock')",
                None,
            ),
            (
                "from protocol import serve\noutput = 'rock'\nserve(lambda: output)",
                None,
            ),
        ] {
            assert_eq!(style_of(source), style, "{source}");
        }
    }
}
