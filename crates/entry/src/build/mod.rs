//! Builds an entry, once for each content hash, with a time limit and a kept log.
//!
//! A build is a few steps. One that downloads has the network and runs none of the entry's code;
//! any other has no network.

mod builder;
mod cargo;
mod cmake;
mod composer;
mod download;
mod go;
mod java;
mod macos;
mod make;
mod maven;
mod native;
mod npm;
mod pip;
mod products;
mod retries;
mod verdict;

use builder::Step;
pub(crate) use builder::{Builder, Built};
pub(crate) use java::JavaSource;
pub(crate) use make::MAKEFILES;
pub(crate) use native::{NATIVE_SOURCES, defines_main};
pub(crate) use pip::{PYTHON_PACKAGES, REQUIREMENTS, requirements};
pub use verdict::forget_timed_out_build;
pub(crate) use verdict::{failure, forget};

/// Holds what joute adds to the folder that is built. Being hidden, it is not the entry's source.
const OUTPUT: &str = ".joute";

/// Paths are from the folder that is built.
#[derive(Clone, Debug)]
pub(crate) enum Build {
    Make,
    Cargo {
        /// The one package of a workspace to build, by its folder.
        member: Option<String>,
    },
    CMake,
    Go {
        /// A package's folder, or files.
        sources: Vec<String>,
    },
    Java {
        main: String,
    },
    /// C, C++ or Rust, without a build file.
    Native {
        main: String,
    },
    Composer,
    Npm {
        runs_build: bool,
    },
    Pip,
    /// From the manifest or the organiser, for the shell.
    Command(String),
    /// A game's own folder, with the command from its `game.toml` if it has one.
    Game(Option<String>),
}

impl Build {
    /// Part of a built entry's hash, and so of every stored match: it must never change.
    fn identity(&self) -> Option<String> {
        Some(match self {
            Build::Make => "Make".into(),
            Build::Cargo { .. } => "Cargo".into(),
            Build::CMake => "CMake".into(),
            Build::Go { sources } => format!("Go({sources:?})"),
            Build::Java { main } => format!("Java({main:?})"),
            Build::Native { main } => format!("Native({main:?})"),
            Build::Composer => "Composer".into(),
            Build::Npm { runs_build: true } => "Npm".into(),
            Build::Npm { runs_build: false } | Build::Pip => return None,
            Build::Game(_) => "Game".into(),
            Build::Command(command) => format!("Command({command:?})"),
        })
    }

    /// Whether it only installs libraries, which the bot may not use, or this machine may have.
    pub(crate) fn is_optional(&self) -> bool {
        self.identity().is_none()
    }

    /// Whether its tool builds what it can, past a program that fails.
    fn keeps_going(&self) -> bool {
        matches!(self, Build::Make | Build::CMake | Build::Cargo { .. })
    }

    fn run(&self, builder: &mut Builder) -> Step {
        match self {
            Build::Make => make::build(builder),
            Build::Cargo { member } => cargo::build(builder, member.as_deref(), None),
            Build::CMake => cmake::build(builder),
            Build::Go { sources } => go::build(builder, sources),
            Build::Java { main } => java::build(builder, main),
            Build::Native { main } => native::build(builder, main),
            Build::Composer => composer::install(builder),
            Build::Npm { runs_build } => npm::install(builder, *runs_build),
            Build::Pip => pip::install(builder),
            Build::Game(None) => Ok(Ok(())),
            Build::Game(Some(command)) => Build::Command(command.clone()).run(builder),
            Build::Command(command) if cargo::is_called_by(command, builder) => {
                cargo::build(builder, None, Some(command))
            }
            Build::Command(command) => {
                let tools = builder.tools_named_in(command);
                builder.run(command, builder.shell(command, &Vec::from_iter(&tools)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_build_is_hashed_as_it_was_released() {
        let builds = [
            Build::Make,
            Build::Cargo { member: None },
            Build::Composer,
            Build::Command("a \"é\"\n".into()),
        ];
        assert_eq!(
            builds.map(|build| build.identity().unwrap()),
            ["Make", "Cargo", "Composer", r#"Command("a \"é\"\n")"#]
        );
    }
}
