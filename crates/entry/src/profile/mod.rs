//! What a jury wants to know of an entry's files.

mod dependencies;
mod fingerprint;
mod language;
mod sources;

use std::path::Path;

use joute_game::Kits;
use serde::{Deserialize, Serialize};

use crate::spec::Source;
use crate::{Commands, Entry, Spec, fork};
use fingerprint::{Fingerprint, is_test_of_a_kit};
pub use sources::SourceFile;
pub(crate) use sources::is_code;

/// What is written in a file that holds tests of the code beside them.
const INLINE_TESTS: [&str; 3] = ["#[test]", "\ndef test_", "import unittest"];
/// How the usual test libraries check a result, in lower case.
const ASSERTIONS: [&str; 6] = [
    "assert",
    "expect(",
    "expect_",
    "should",
    "check(",
    "testing.t",
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// The BOT that names this entry again, on the machine that listed it.
    pub bot: String,
    #[serde(flatten)]
    pub commands: Commands,
    /// The name of its snapshot in the entry builder. A built-in or a command has none.
    pub snapshot: Option<String>,
    pub code: Option<Code>,
    /// The same for two entries whose code differs only in spacing and in the names of its files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    /// Whether its code is that of one of the game's kits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_kit: bool,
}

/// An entry's own source code, without its libraries or the test that its kit came with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub files: usize,
    pub lines: usize,
    pub bytes: usize,
    /// As its manifests declare them.
    pub dependencies: Vec<String>,
    pub has_tests: bool,
}

impl Profile {
    pub fn of(spec: &Spec, entry: &Entry, kits: Kits) -> Profile {
        let snapshot = entry.snapshot.as_deref();
        let bot = match (&spec.source, snapshot.zip(entry.class.as_ref())) {
            // Which class of a fork is its student's depends on the other forks.
            (Source::Path(path), Some((folder, class))) if fork::is_fork(path, class.adapter) => {
                folder.join(&class.file).display().to_string()
            }
            _ => spec.bot(),
        };
        let fingerprint = snapshot.and_then(|folder| Fingerprint::of(folder, entry.class.as_ref()));
        let is_own = |file: &SourceFile| !is_test_of_a_kit(file, entry.class.as_ref(), kits);
        let code = snapshot.map(|folder| Code::of(sources::in_folder(folder).filter(is_own)));
        Profile {
            bot,
            commands: spec.commands.clone(),
            is_kit: fingerprint
                .as_ref()
                .is_some_and(|code| code.is_of_a_kit(kits)),
            fingerprint: fingerprint.map(|code| code.to_string()),
            snapshot: snapshot
                .and_then(Path::file_name)
                .map(|name| name.to_string_lossy().into()),
            code: code.filter(|code| code.files > 0),
        }
    }

    /// Its code, manifests and README, if that entry builder still has them.
    pub fn sources(&self, entry_builder: &Path) -> impl Iterator<Item = SourceFile> + use<> {
        // The name comes from a database, which may have come from anywhere.
        let name = self
            .snapshot
            .as_deref()
            .map(Path::new)
            .and_then(Path::file_name);
        name.map(|name| sources::in_folder(&entry_builder.join(name)))
            .into_iter()
            .flatten()
    }
}

impl Code {
    fn of(files: impl Iterator<Item = SourceFile>) -> Code {
        let mut code = Code::default();
        let mut test_files = 0;
        for file in files {
            code.dependencies.extend(dependencies::declared_in(&file));
            if file.is_code() {
                code.files += 1;
                code.lines += file.text.lines().count();
                code.bytes += file.text.len();
                code.has_tests |= INLINE_TESTS.iter().any(|sign| file.text.contains(sign));
                test_files += usize::from(is_test_file(&file));
            }
        }
        // One of the files must be the bot, whatever it is called.
        code.has_tests |= (1..code.files).contains(&test_files);
        code
    }
}

/// A name is not enough, since many a first bot is called `test.py`.
fn is_test_file(file: &SourceFile) -> bool {
    let (stem, _extension) = file.path.rsplit_once('.').unwrap_or_default();
    let is_telling = |word: &str| {
        word.ends_with("Test") || ["test", "tests", "spec"].contains(&word.to_lowercase().as_str())
    };
    let text = file.text.to_lowercase();
    stem.split(['/', '_', '-', '.']).any(is_telling)
        && ASSERTIONS.iter().any(|sign| text.contains(sign))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn code_of(files: &[(&str, &str)]) -> Code {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        std::os::unix::fs::symlink(file!(), folder.path().join("link.rs")).unwrap();
        Code::of(sources::in_folder(folder.path()))
    }

    #[test]
    fn libraries_and_hidden_files_are_not_an_entrys_code() {
        let code = code_of(&[
            ("battle.php", "<?php\nrun();\n"),
            ("src/Contest.php", "<?php"),
            ("vendor/lib/tests/LibTest.php", "<?php"),
            (".secret/key.py", "key = 1"),
            ("README.md", "# Hello"),
            (
                "composer.json",
                r#"{"require": {"php": ">=8", "psr/log": "^1.1"}}"#,
            ),
        ]);
        let dependencies = vec!["psr/log ^1.1".into()];
        assert_eq!(
            code,
            Code {
                files: 2,
                lines: 3,
                bytes: 18,
                dependencies,
                has_tests: false
            }
        );
    }

    #[test]
    fn tests_are_known_by_their_place_name_or_text() {
        for file in [
            ("tests/grid.php", "assert($grid->isEmpty());"),
            ("GridTest.php", "$this->assertTrue($grid->isEmpty());"),
            ("test_a.py", "assert play() == 'rock'"),
            ("grid_test.go", "func TestGrid(t *testing.T) {}"),
            ("grid.spec.js", "expect(grid).toBe(empty)"),
            ("a.rs", "#[test]"),
        ] {
            assert!(code_of(&[("main.c", ""), file]).has_tests, "{file:?}");
        }
    }

    #[test]
    fn a_bot_that_is_called_test_has_no_tests() {
        for files in [
            &[("test.py", "print('rock')")][..],
            &[("test.py", "assert line\nprint('rock')")],
            &[("test.py", "import strategy"), ("strategy.py", "")],
            &[("test/main.c", ""), ("test/strategy.c", "")],
        ] {
            assert!(!code_of(files).has_tests, "{files:?}");
        }
    }

    #[test]
    fn each_languages_manifest_is_read() {
        let code = code_of(&[
            (
                "Cargo.toml",
                "[dependencies]\nrand = '0.8'\nlib = { path = 'lib' }",
            ),
            ("package.json", r#"{"dependencies": {"left": "1"}}"#),
            ("pyproject.toml", "[project]\ndependencies = ['scipy']"),
            ("requirements.txt", "# why\nnumpy==2 # pinned\n\n"),
        ]);
        assert_eq!(
            code.dependencies,
            ["lib", "rand 0.8", "left 1", "scipy", "numpy==2"]
        );
    }
}
