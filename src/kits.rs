//! The starter bots of `kits/`, which are built into joute.

use clap::ValueEnum;

pub(crate) const README: &str = include_str!("../kits/common/README.md");

/// In the PHP class and its file's name, until the bot has its own.
pub(crate) const CLASS_PLACEHOLDER: &str = "Starter";

/// A file's path in the bot's folder, and its text.
pub(crate) type KitFile = (&'static str, &'static str);

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Language {
    #[value(alias = "py")]
    Python,
    Php,
    #[value(alias = "rs")]
    Rust,
    C,
}

macro_rules! files {
    ($game:literal / $language:literal: $($path:literal),+) => {
        vec![$(($path, include_str!(concat!("../kits/", $game, "/", $language, "/", $path)))),+]
    };
}

/// The kits of one game, of which only PHP's has file names of the game's own.
macro_rules! kit {
    ($game:literal, $language:ident, php: $($php:literal),+) => {
        match $language {
            Language::Python => files!($game / "python": "strategy.py", "main.py"),
            Language::Php => files!($game / "php": $($php),+),
            Language::Rust => files!($game / "rust": "src/strategy.rs", "src/main.rs"),
            Language::C => files!($game / "c": "strategy.c", "main.c", "strategy.h"),
        }
    };
}

/// The strategy comes first, and then the protocol unless joute speaks it for the bot.
pub(crate) fn sources(game: &str, language: Language) -> Option<Vec<KitFile>> {
    Some(match game {
        "battleship" => kit!("battleship", language, php: "strategy.php", "battle.php"),
        "filler" => kit!("filler", language, php: "strategy.php", "main.php"),
        "rps" => kit!("rps", language, php: "StarterPlayer.php"),
        _ => return None,
    })
}

/// What those sources need beside them.
pub(crate) fn companions(sources: &[KitFile], language: Language) -> Vec<KitFile> {
    let mut files = vec![(".gitignore", include_str!("../kits/common/gitignore"))];
    match language {
        // Under its own name, a manifest would take its folder out of joute's package.
        Language::Rust => files.push(("Cargo.toml", include_str!("../kits/common/Cargo.toml.in"))),
        Language::C => files.push(("Makefile", include_str!("../kits/common/Makefile"))),
        Language::Python | Language::Php => {}
    }
    if sources.iter().any(|(_, text)| text.contains("mod random;")) {
        files.push(("src/random.rs", include_str!("../kits/common/random.rs")));
    }
    files
}

impl Language {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Language::Python => "Python",
            Language::Php => "PHP",
            Language::Rust => "Rust",
            Language::C => "C",
        }
    }
}
