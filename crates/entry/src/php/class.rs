//! What the Rock-Paper-Scissors contest requires of a class, apart from its play.

use std::io;
use std::time::Duration;

use joute_game::text::quote_end;
use joute_game::{Check, Message, private};
use joute_sandbox::{Launch, Supervisor};
use serde::Deserialize;

use crate::layout::CLASS_SUFFIX;

const TIME_TO_LOAD: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Class {
    pub(crate) file: String,
    /// Runs `inspect.php` on it.
    pub(crate) inspection: Launch,
    /// What to add to a failure, under a PHP that the class was probably not written for.
    pub version_hint: Option<&'static str>,
}

#[derive(Deserialize)]
struct Facts {
    forbidden: Vec<Word>,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Word {
    word: String,
    line: u32,
}

impl Class {
    pub fn checks(&self, supervisor: &Supervisor) -> io::Result<Vec<Check>> {
        let finished = supervisor.run(&self.inspection, TIME_TO_LOAD)?;
        let facts = finished
            .output
            .lines()
            .rev()
            .find_map(|line| serde_json::from_str(line.strip_prefix("joute: ")?).ok());
        let Some(Facts { forbidden, name }) = facts else {
            let (cause, said) = (
                finished.failure.map_or("it exited".into(), |it| it.to_string()),
                quote_end(finished.output.as_bytes(), 400),
            );
            return Ok(vec![required(
                "class-loads",
                Err(format!("PHP could not load the class: {cause}, saying {said}")),
            )]);
        };
        if !forbidden.is_empty() {
            let places: Vec<_> = forbidden
                .iter()
                .take(10)
                .map(|Word { word, line }| format!("`{word}` on line {line}"))
                .collect();
            let detail = format!(
                "{} has {}. The rules forbid ending the process, throwing and signals: return a move instead",
                self.file,
                places.join(", ")
            );
            return Ok(vec![required("forbidden-code", Err(detail))]);
        }
        Ok(vec![
            required("forbidden-code", Ok("no die, exit, throw or signal function".into())),
            required("class-name", self.judge_name(name)),
        ])
    }

    /// Letter case does not count, as it does not for PHP.
    fn judge_name(&self, reported: Option<String>) -> Result<String, String> {
        let expected = self.file.strip_suffix(CLASS_SUFFIX).unwrap_or(&self.file);
        match reported {
            Some(name) if name.eq_ignore_ascii_case(&expected.replace("Player", "")) => {
                Ok(format!("getName() gives {name:?}"))
            }
            Some(name) => {
                Err(format!("getName() gives {name:?}, not {expected:?}; do not override it"))
            }
            None => Err(format!(
                "{} must declare the class {expected}Player, extending Player, in the namespace Hackathon\\PlayerIA",
                self.file
            )),
        }
    }
}

/// Runs `stateless.php` on a class. In doubt, the class gets a new process for each match.
pub(crate) fn is_stateless(supervisor: &Supervisor, reading: &Launch) -> bool {
    supervisor.run(reading, TIME_TO_LOAD).is_ok_and(|finished| finished.failure.is_none())
}

fn required(name: &str, finding: Result<String, String>) -> Check {
    let plain = |text| Message::plain(private(text));
    Check::required(name, finding.map(plain).map_err(plain))
}
