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
    /// A class must have its author's name, so that is left out too.
    pub(super) fn of(folder: &Path, class: Option<&Class>) -> Option<Fingerprint> {
        let without_name = |text: String| match class {
            Some(class) => {
                let name = class.file.trim_end_matches(".php");
                let starter = class.adapter.suffix.trim_end_matches(".php");
                text.replace(name, &format!("{}{starter}", Kits::CLASS_NAME))
            }
            None => text,
        };
        let code = sources::in_folder(folder).filter(SourceFile::is_code);
        let hashes = BTreeSet::from_iter(code.map(|file| hash(&without_name(file.text))));
        (!hashes.is_empty()).then_some(Fingerprint(hashes))
    }

    /// Whatever else it has, a kit's own files do not use it.
    pub(super) fn is_of_a_kit(&self, kits: Kits) -> bool {
        let has_all = |kit: Files| {
            !kit.is_empty() && kit.iter().all(|(_, text)| self.0.contains(&hash(text)))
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

fn hash(text: &str) -> String {
    let is_spacing = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    Digest::default().add(text.replace(is_spacing, "")).finish()
}
