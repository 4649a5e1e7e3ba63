//! One way to make a bot of an entry's files.

use std::path::{Path, PathBuf};

use joute_game::text::escape;
use joute_game::{ClassAdapter, Message, message};

use crate::Commands;
use crate::build::Build;
use crate::recognise::Likelihood;

pub(crate) struct Recipe {
    /// The file or the folder that it is known by, inside the entry. Empty for the entry itself.
    pub label: String,
    /// Where it is built and run, inside the entry.
    pub folder: PathBuf,
    pub build: Option<Build>,
    /// Without one, the bot is among the executables that the build creates.
    pub start: Option<Start>,
    /// For that executable.
    pub arguments: Vec<String>,
    /// The user's, then those of each `joute.toml` from its folder up.
    pub commands: Commands,
    pub accommodation: Option<Message>,
    pub rank: Rank,
}

/// How to start a bot from inside its folder.
#[derive(Clone, Debug)]
pub(crate) enum Start {
    Command(Vec<String>),
    /// A PHP class.
    Class {
        file: String,
        adapter: &'static ClassAdapter,
    },
    /// A command whose last word is a Python script, which may have been written for another
    /// contest or for Python 2.
    Python(Vec<String>),
}

/// The lower, the likelier to be the bot. The fields count in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub is_nested: bool,
    /// By the names of the folders that it is in.
    pub folder: Likelihood,
    pub own: Likelihood,
    /// Its recogniser's.
    pub row: usize,
}

impl Recipe {
    /// Makes a build of `cargo run` or `go run`, which would compile again in every match.
    pub(crate) fn compile_ahead(&mut self) {
        let (None, Some(Start::Command(words))) = (&self.build, &self.start) else {
            return;
        };
        let (build, arguments) = match &words[..] {
            [tool, verb, rest @ ..] if tool == "cargo" && verb == "run" => {
                let (options, arguments) =
                    rest.split_at(rest.iter().take_while(|it| *it != "--").count());
                let options = Vec::from_iter(
                    options
                        .iter()
                        .filter(|it| !["--release", "-r"].contains(&it.as_str())),
                );
                let build = if options.is_empty() {
                    Build::Cargo { member: None }
                } else {
                    Build::Command(format!(
                        "cargo build --release {}",
                        shell_words::join(options)
                    ))
                };
                (build, arguments.get(1..).unwrap_or_default())
            }
            [tool, verb, rest @ ..] if tool == "go" && verb == "run" && !rest.is_empty() => {
                let files = rest.iter().take_while(|it| it.ends_with(".go")).count();
                let (sources, arguments) = rest.split_at(files.max(1));
                (
                    Build::Go {
                        sources: sources.into(),
                    },
                    arguments,
                )
            }
            _ => return,
        };
        self.accommodation = Some(message!("entry-compiled-ahead", tool = &words[0]));
        self.arguments = arguments.into();
        self.build = Some(build);
        self.start = None;
    }

    /// A Makefile beside scripts often only runs or tests them.
    pub(crate) fn may_make_nothing(&self) -> bool {
        matches!(self.build, Some(Build::Make)) && !self.rank.is_nested
    }
}

impl Rank {
    pub(crate) const FIRST: Rank = Rank {
        is_nested: false,
        folder: Likelihood::Main,
        own: Likelihood::Main,
        row: 0,
    };

    pub(crate) fn is_unlikely(self) -> bool {
        self.folder.max(self.own) == Likelihood::Unlikely
    }
}

impl Start {
    fn words(&self) -> &[String] {
        match self {
            Start::Command(words) | Start::Python(words) => words,
            Start::Class { file, .. } => std::slice::from_ref(file),
        }
    }

    pub(crate) fn runs_on(&self, interpreter: &str) -> bool {
        Path::new(&self.words()[0]).ends_with(interpreter)
    }

    /// Real bots look for their own name in the greeting, some with `players/` before it.
    pub(crate) fn greeting(&self, folder: &Path) -> String {
        let words = self.words();
        let is_own = |word: &&String| Path::new(word).is_relative() && folder.join(word).is_file();
        let file = Path::new(words.iter().find(is_own).unwrap_or(&words[0])).file_name();
        format!(
            "players/{}",
            escape(file.unwrap_or_default().as_encoded_bytes())
        )
    }
}
