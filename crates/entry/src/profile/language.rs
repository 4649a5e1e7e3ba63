//! What an entry is written in.

use std::collections::BTreeMap;
use std::path::Path;

use super::sources;
use crate::{Entry, Runner};

/// Each language, with the extensions of its files and the names of its interpreters.
const LANGUAGES: [(&str, &[&str]); 13] = [
    ("c", &["c"]),
    ("cpp", &["cc", "cpp", "cxx", "hpp"]),
    ("csharp", &["cs", "dotnet"]),
    ("go", &["go"]),
    ("haskell", &["hs"]),
    ("java", &["java", "jar", "kt"]),
    ("javascript", &["js", "mjs", "ts", "node", "nodejs"]),
    ("lua", &["lua"]),
    ("php", &["php"]),
    ("python", &["py", "python", "pypy"]),
    ("ruby", &["rb", "ruby"]),
    ("rust", &["rs"]),
    ("shell", &["sh", "bash", "dash"]),
];

impl Entry {
    /// That of its interpreter, or else of most of its code. A shell may only start the real bot.
    pub fn language(&self) -> Option<&'static str> {
        let Runner::Program(launch) = &self.runner else {
            return None;
        };
        if self
            .accommodations
            .iter()
            .any(|it| it.id().starts_with("entry-python-2"))
        {
            return Some("python2");
        }
        let program = launch.program.file_name()?.to_string_lossy();
        let interpreted = self.interpreter.as_ref().and_then(|_| {
            named(program.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.'))
        });
        interpreted
            .filter(|&language| language != "shell")
            .or_else(|| of_most_code(self.snapshot.as_ref()?))
            .or(interpreted)
    }
}

fn of_most_code(folder: &Path) -> Option<&'static str> {
    let mut bytes = BTreeMap::<_, usize>::new();
    for file in sources::in_folder(folder) {
        if let Some(language) = file.path.rsplit_once('.').and_then(|(_, it)| named(it)) {
            *bytes.entry(language).or_default() += file.text.len();
        }
    }
    let most = bytes
        .into_iter()
        .max_by_key(|&(language, bytes)| (language != "shell", bytes));
    most.map(|(language, _)| language)
}

fn named(word: &str) -> Option<&'static str> {
    let found = LANGUAGES.iter().find(|(_, words)| words.contains(&word));
    found.map(|&(language, _)| language)
}
