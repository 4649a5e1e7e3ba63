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
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(name = "javascript", alias = "js")]
    JavaScript,
    Go,
}

impl Language {
    pub fn title(self) -> &'static str {
        match self {
            Language::Python => "Python",
            Language::Php => "PHP",
            Language::Rust => "Rust",
            Language::C => "C",
            Language::Cpp => "C++",
            Language::Java => "Java",
            Language::JavaScript => "JavaScript",
            Language::Go => "Go",
        }
    }

    pub(crate) fn sources(self, kits: Kits) -> Files {
        match self {
            Language::Python => kits.python,
            Language::Php => kits.php,
            Language::Rust => kits.rust,
            Language::C => kits.c,
            Language::Cpp => kits.cpp,
            Language::Java => kits.java,
            Language::JavaScript => kits.javascript,
            Language::Go => kits.go,
        }
    }

    pub(crate) fn build_files(self) -> Files {
        match self {
            // Under its own name, a manifest would take its folder out of this package.
            Language::Rust => &[("Cargo.toml", include_str!("../templates/Cargo.toml.in"))],
            Language::C => &[("Makefile", include_str!("../templates/Makefile"))],
            Language::Cpp => &[("Makefile", include_str!("../templates/Makefile.cpp.in"))],
            Language::JavaScript => {
                &[("package.json", include_str!("../templates/package.json.in"))]
            }
            Language::Go => &[("go.mod", include_str!("../templates/go.mod.in"))],
            Language::Python | Language::Php | Language::Java => &[],
        }
    }

    pub(crate) fn test_command(self) -> &'static str {
        match self {
            Language::Python => "python3 -m unittest",
            Language::Php => "php strategy_test.php",
            Language::Rust => "cargo test",
            Language::C | Language::Cpp => "make test",
            Language::Java => "javac -d out *.java && java -cp out StrategyTest",
            Language::JavaScript => "node --test",
            Language::Go => "go test",
        }
    }
}
