//! Telling when two entries have the same code.

use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;

use joute_game::{Files, Kits};

use super::sources::{self, SourceFile};
use crate::Class;
use crate::contents::Digest;

/// The hash of each file of code, without its spacing.
pub(super) struct Fingerprint(BTreeSet<String>);

impl Fingerprint {
    pub(super) fn of(folder: &Path, class: Option<&Class>) -> Option<Fingerprint> {
        let code = sources::in_folder(folder).filter(SourceFile::is_code);
        let hashes = BTreeSet::from_iter(code.map(|file| hash_without_name(&file, class)));
        (!hashes.is_empty()).then_some(Fingerprint(hashes))
    }

    /// Whatever else it has, a kit's own files do not use it.
    pub(super) fn is_of_a_kit(&self, kits: Kits) -> bool {
        let has_all = |kit: Files| {
            let is_here = |(_, text): &(&str, &str)| self.0.contains(&hash(text));
            kit.split_last()
                .is_some_and(|(_test, bot)| bot.iter().all(is_here))
        };
        kits.all().into_iter().any(has_all)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digest = Digest::default();
        f.write_str(&self.0.iter().fold(&mut digest, Digest::add).finish())
    }
}

/// Whether it is the unit test of a kit, unchanged.
pub(super) fn is_test_of_a_kit(file: &SourceFile, class: Option<&Class>, kits: Kits) -> bool {
    let mut tests = kits.all().into_iter().filter_map(<[_]>::last);
    tests.any(|(path, text)| file.path == *path && hash_without_name(file, class) == hash(text))
}

/// A class must have its author's name, so that is left out too.
fn hash_without_name(file: &SourceFile, class: Option<&Class>) -> String {
    let Some(class) = class else {
        return hash(&file.text);
    };
    let name = class.file.trim_end_matches(".php");
    let starter = class.adapter.suffix.trim_end_matches(".php");
    hash(
        &file
            .text
            .replace(name, &format!("{}{starter}", Kits::CLASS_NAME)),
    )
}

fn hash(text: &str) -> String {
    let is_spacing = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    Digest::default().add(text.replace(is_spacing, "")).finish()
}
