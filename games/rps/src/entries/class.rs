//! The PHP classes of the EPITA contest, and what its rules require of one apart from its play.

use joute_game::{Check, ClassAdapter, Finding, PhpVersion, embed};
use serde::Deserialize;

const SUFFIX: &str = "Player.php";

pub(super) const ADAPTER: ClassAdapter = ClassAdapter {
    suffix: SUFFIX,
    is_class,
    fork_folder: "src/Game/PlayerIA",
    framework_classes: &["", "Rock", "Paper", "Scissors", "Crazy", "Random", "RockPaper"],
    files: embed!("adapters/php":
        "adapter.php", "inspect.php", "stateless.php", "shadows.php", "Player.php", "Result.php"),
    play_script: "adapter.php",
    reuse_script: "stateless.php",
    inspect_script: "inspect.php",
    checks,
    php: PhpVersion {
        prefix: "7",
        notice: "Classes written for PHP 7 may play differently or fail, because \
                 0 == \"rock\" is no longer true.",
        hint: "A class written for PHP 7 may need PHP 7.4: try --php PATH",
    },
};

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

fn is_class(source: &str) -> bool {
    let source = source.to_ascii_lowercase();
    source.contains("extends") || source.contains("hackathon")
}

fn checks(file: &str, inspection: &str) -> Option<Vec<Check>> {
    let read = |line: &str| serde_json::from_str(line.strip_prefix("joute: ")?).ok();
    let Facts { forbidden, name } = inspection.lines().rev().find_map(read)?;
    let mut checks = vec![Check::required("forbidden-code", check_code(file, &forbidden))];
    if forbidden.is_empty() {
        checks.push(Check::required("class-name", check_name(file, name)));
    }
    Some(checks)
}

fn check_code(file: &str, forbidden: &[Word]) -> Finding {
    if forbidden.is_empty() {
        return Ok("no die, exit, throw or signal function".into());
    }
    let place = |Word { word, line }: &Word| format!("`{word}` on line {line}");
    let places: Vec<String> = forbidden.iter().take(10).map(place).collect();
    Err(format!(
        "{file} has {}. The rules forbid ending the process, throwing and signals: return a move instead",
        places.join(", ")
    ))
}

/// Letter case does not count, as it does not for PHP.
fn check_name(file: &str, reported: Option<String>) -> Finding {
    let expected = file.strip_suffix(SUFFIX).unwrap_or(file);
    match reported {
        Some(name) if name.eq_ignore_ascii_case(&expected.replace("Player", "")) => {
            Ok(format!("getName() gives {name:?}"))
        }
        Some(name) => {
            Err(format!("getName() gives {name:?}, not {expected:?}; do not override it"))
        }
        None => Err(format!(
            "{file} must declare the class {expected}Player, extending Player, in the namespace Hackathon\\PlayerIA"
        )),
    }
}
