//! The PHP classes of the EPITA contests, and what their rules require of one apart from its play.

use joute_game::{
    Check, ClassAdapter, Files, Finding, Message, PhpVersion, embed, message, private,
};
use serde::Deserialize;

const SUFFIX: &str = "Player.php";

/// `moves` has the game's `Moves.php` and `Choices.php`, and `notice` is for a PHP other than 7.
pub const fn class_adapter(
    moves: Files,
    framework_classes: &'static [&'static str],
    notice: &'static str,
) -> ClassAdapter {
    ClassAdapter {
        suffix: SUFFIX,
        is_class,
        fork_folder: "src/Game/PlayerIA",
        framework_classes,
        files: embed!("adapters/php":
            "adapter.php", "inspect.php", "stateless.php", "shadows.php", "Player.php", "Result.php"),
        game_files: moves,
        play_script: "adapter.php",
        reuse_script: "stateless.php",
        inspect_script: "inspect.php",
        checks,
        php: PhpVersion {
            prefix: "7",
            notice,
            hint: || message!("rps-try-php-7"),
        },
    }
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

fn is_class(source: &str) -> bool {
    let source = source.to_ascii_lowercase();
    source.contains("extends") || source.contains("hackathon")
}

fn checks(file: &str, inspection: &str) -> Option<Vec<Check>> {
    let read = |line: &str| serde_json::from_str(line.strip_prefix("joute: ")?).ok();
    let Facts { forbidden, name } = inspection.lines().rev().find_map(read)?;
    let mut checks = vec![Check::required(
        "forbidden-code",
        check_code(file, &forbidden),
    )];
    if forbidden.is_empty() {
        checks.push(Check::required("class-name", check_name(file, name)));
    }
    Some(checks)
}

fn check_code(file: &str, forbidden: &[Word]) -> Finding {
    let place = |Word { word, line }: &Word| message!("rps-word-on-line", word, line);
    match forbidden.iter().take(10).map(place).reduce(Message::and) {
        Some(places) => Err(message!(
            "rps-forbidden-code-failed",
            file,
            places = private(places)
        )),
        None => Ok(message!("rps-forbidden-code-passed")),
    }
}

/// Letter case does not count, as it does not for PHP.
fn check_name(file: &str, reported: Option<String>) -> Finding {
    let expected = file.strip_suffix(SUFFIX).unwrap_or(file);
    let Some(reported) = reported else {
        return Err(message!("rps-class-missing", file, name = expected));
    };
    let name = private(format!("{reported:?}"));
    if reported.eq_ignore_ascii_case(&expected.replace("Player", "")) {
        Ok(message!("rps-class-name-passed", name))
    } else {
        Err(message!(
            "rps-class-name-failed",
            name,
            expected = format!("{expected:?}")
        ))
    }
}
