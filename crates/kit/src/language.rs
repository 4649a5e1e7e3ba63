//! The languages that starter bots are written in.

use joute_game::{Files, Kits};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Language {
    #[value(alias = "py")]
    Python,
    Php,
    #[value(alias = "rs")]
    Rust,
    C,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Language::Python => "Python",
            Language::Php => "PHP",
            Language::Rust => "Rust",
            Language::C => "C",
        }
    }

    pub(crate) fn sources(self, kits: Kits) -> Files {
        match self {
            Language::Python => kits.python,
            Language::Php => kits.php,
            Language::Rust => kits.rust,
            Language::C => kits.c,
        }
    }

    pub(crate) fn build_files(self) -> Files {
        match self {
            // Under its own name, a manifest would take its folder out of this package.
            Language::Rust => &[("Cargo.toml", include_str!("../templates/Cargo.toml.in"))],
            Language::C => &[("Makefile", include_str!("../templates/Makefile"))],
            Language::Python | Language::Php => &[],
        }
    }
}
