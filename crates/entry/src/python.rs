//! Python scripts that were written for other Rock-Paper-Scissors contests.

use std::path::PathBuf;

use joute_sandbox::Launch;
use regex_lite::Regex;

use crate::cache::Scripts;

const ADAPTER: &str = "joute_adapter.py";

pub(crate) const SUPPORT: Scripts = &[
    (ADAPTER, include_str!("../python/joute_adapter.py")),
    ("joute_kaggle.py", include_str!("../python/joute_kaggle.py")),
    ("joute_python2.py", include_str!("../python/joute_python2.py")),
    ("joute_rpscontest.py", include_str!("../python/joute_rpscontest.py")),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Kaggle,
    RpsContest,
}

/// The first sign that a script shows decides. A Kaggle agent may hold an rpscontest script, and
/// a bot that speaks the protocol may hold either.
const SIGNS: [(&str, Option<Style>); 4] = [
    (r"\bstdin\b|\bfileinput\b|\b(raw_)?input *\(|\b(open|read) *\( *0\b", None),
    (
        r"\blastOpponentAction\b|(def +\w+ *\(|lambda) *_?obs\w*[^,()]*,\s*_?(conf|cfg)",
        Some(Style::Kaggle),
    ),
    (
        r#"(?s)\boutput *=[^=].*["'][RPS]+["']|["'][RPS]+["'].*\boutput *=[^=]|\boutput *= *input\b"#,
        Some(Style::RpsContest),
    ),
    (r"(?m)^def +(\w*agent *\(|\w+ *\( *_?obs(ervation)?\b)", Some(Style::Kaggle)),
];

impl Style {
    /// `None` for a script that needs no adapter.
    pub(crate) fn of(source: &str) -> Option<Style> {
        let code: Vec<&str> = source.lines().filter_map(|line| line.split('#').next()).collect();
        let code = code.join("\n");
        let shows = |sign| Regex::new(sign).expect("the sign is a pattern").is_match(&code);
        SIGNS.into_iter().find(|(sign, _)| shows(sign))?.1
    }

    /// Has a Python run the command's script through the adapter in that folder.
    pub(crate) fn adapt(self, python: Launch, command: &[String], support: PathBuf) -> Launch {
        let style = match self {
            Style::Kaggle => "kaggle",
            Style::RpsContest => "rpscontest",
        };
        // The order of a set of strings would otherwise change from one match to the next.
        let python = python.variable("PYTHONHASHSEED", "0").arguments(["-B"]);
        python
            .arguments([support.join(ADAPTER)])
            .arguments([style])
            .arguments(command.last())
            .reading([support])
    }
}

/// The adapter needs Python 3, whichever Python a script's first line asks for.
pub(crate) fn interpreter(command: &[String]) -> [String; 1] {
    [command
        .first()
        .filter(|python| python.contains("python3"))
        .map_or("python3", String::as_str)
        .into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_is_known_by_its_source() {
        let (kaggle, contest) = (Some(Style::Kaggle), Some(Style::RpsContest));
        for (source, style) in [
            ("def rock(observation, configuration):\n    return 0", kaggle),
            ("def f(o):\n    return o.get('lastOpponentAction', 0)  # not from stdin", kaggle),
            ("def my_agent():\n    return 1", kaggle),
            ("play = lambda obs, conf: 2", kaggle),
            ("code = \"output = 'R'\"\ndef run(obs: dict,\n config: dict): exec(code)", kaggle),
            ("output = \"R\"", contest),
            ("def guess(obs): return 'S'\nif input: output=guess(input)", contest),
            ("import sys\nfor line in sys.stdin:\n    output = 'R'", None),
            ("def agent(obs, conf): return 0\nwhile input(): print('rock')", None),
            ("from protocol import serve\noutput = 'rock'\nserve(lambda: output)", None),
        ] {
            assert_eq!(Style::of(source), style, "{source}");
        }
    }
}
