//! The files of a new bot: a game's [kit](joute_game::Kits) under the bot's name, and what the
//! kits of all games share. Nothing is written here.

mod language;

use joute_game::{Files, Game, Kits};

pub use language::Language;

pub struct File {
    /// Inside the bot's folder.
    pub path: String,
    pub text: String,
}

/// Starts with the strategy's file. `None` if the game has no kit in that language. `as_argument`
/// spells a folder's name as it must be typed in a command.
pub fn files(
    game: &dyn Game,
    language: Language,
    name: &str,
    as_argument: impl Fn(&str) -> String,
) -> Option<Vec<File>> {
    let sources = language.sources(game.kits());
    let class = class_name(name);
    let named = |text: &str| text.replace(Kits::CLASS_NAME, &class);
    let ((test, _), bot) = sources.split_last()?;
    let guide = match bot {
        [] => return None,
        [(file, _)] => format!("It is the class in `{}`.", named(file)),
        [(strategy, _), (protocol, _), ..] => {
            format!("Its strategy is in `{strategy}`; `{protocol}` speaks the protocol.")
        }
    };
    let blanks = [
        ("{{game}}", game.name()),
        ("{{title}}", game.title()),
        ("{{language}}", language.title()),
        ("{{guide}}", &guide),
        ("{{test}}", test),
        ("{{run_test}}", language.test_command()),
        ("{{rules}}", game.kits().rules.trim_end()),
        ("{{folder}}", &as_argument(name)),
        ("{{old}}", &as_argument(&format!("{name}-old"))),
        ("{{name}}", name),
    ];
    let template = include_str!("../templates/README.md").to_owned();
    let readme = blanks
        .iter()
        .fold(template, |text, (blank, value)| text.replace(blank, value));
    let files = sources
        .iter()
        .copied()
        .chain(shared_files(sources, language));
    let files = files.map(|(path, text)| File {
        path: named(path),
        text: named(text),
    });
    Some(
        files
            .chain([File {
                path: "README.md".into(),
                text: readme,
            }])
            .collect(),
    )
}

/// What these sources need beside them.
fn shared_files(sources: Files, language: Language) -> Vec<(&'static str, &'static str)> {
    let mut files = vec![(".gitignore", include_str!("../templates/gitignore"))];
    files.extend(language.build_files());
    let mentions = |words| sources.iter().any(|(_, text)| text.contains(words));
    if mentions("mod random;") {
        files.push(("src/random.rs", include_str!("../templates/random.rs")));
    }
    if mentions("./random.js") {
        files.push(("random.js", include_str!("../templates/random.js")));
    }
    files
}

/// `my-bot` makes `MyBot`, to which `Player` is added.
fn class_name(name: &str) -> String {
    let words = name
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let class: String = words
        .map(|word| word[..1].to_ascii_uppercase() + &word[1..])
        .collect();
    let class = class.replace("Player", "");
    if class.starts_with(char::is_alphabetic) {
        class
    } else {
        format!("Bot{class}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_gives_a_valid_class_name() {
        let names = ["my-bot", "42", "player", "été 2"].map(class_name);
        assert_eq!(names, ["MyBot", "Bot42", "Bot", "T2"]);
    }
}
