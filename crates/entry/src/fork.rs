//! A student's own class, out of a fork of the Rock-Paper-Scissors framework.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::contents::Digest;
use crate::layout::{CLASS_SUFFIX, read_start};
use crate::{Error, normal_name};

const CLASSES: &str = "src/Game/PlayerIA";
const HOUSE_PLAYERS: [&str; 7] = ["", "Rock", "Paper", "Scissors", "Crazy", "Random", "RockPaper"];

pub(crate) fn is_fork(folder: &Path) -> bool {
    folder.join(CLASSES).is_dir()
}

/// The classes of all the forks in a contest.
#[derive(Default)]
pub(crate) struct Forks {
    classes: HashMap<PathBuf, Vec<ClassFile>>,
    /// How many forks have a class of this name, or with this name and text.
    forks_with: HashMap<String, usize>,
}

struct ClassFile {
    name: String,
    fingerprint: String,
    path: PathBuf,
}

impl Forks {
    /// Ignores the folders that are no forks.
    pub(crate) fn among<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Forks {
        let mut forks = Forks::default();
        for folder in folders.into_iter().filter(|folder| is_fork(folder)) {
            forks.classes.entry(folder.into()).or_insert_with(|| list_classes(folder));
        }
        for class in forks.classes.values().flatten() {
            for key in [&class.name, &class.fingerprint] {
                *forks.forks_with.entry(key.clone()).or_default() += 1;
            }
        }
        forks
    }

    /// The class with the student's name, else the one that the other forks do not have.
    pub(crate) fn own_class(&self, fork: &Path, student: &str) -> Option<Result<PathBuf, Error>> {
        let student = &*normal_name(student);
        let simplified =
            |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let is_unique = |key: &String| self.forks_with[key] == 1;
        let preferences: [&dyn Fn(&ClassFile) -> bool; 5] = [
            &|class| class.name == student,
            &|class| simplified(&class.name) == simplified(student),
            &|class| !HOUSE_PLAYERS.contains(&class.name.as_str()),
            &|class| is_unique(&class.fingerprint),
            &|class| is_unique(&class.name),
        ];
        let mut candidates: Vec<&ClassFile> = self.classes.get(fork)?.iter().collect();
        for preferred in preferences {
            if candidates.iter().any(|class| preferred(class)) {
                candidates.retain(|class| preferred(class));
                if let [class] = candidates[..] {
                    return Some(Ok(class.path.clone()));
                }
            }
        }
        Some(Err(Error::BadEntry(format!(
            "{CLASSES} has no {student}{CLASS_SUFFIX}, nor just one class that no other fork has; \
             name the file itself, or give it in the roster's `file` column"
        ))))
    }
}

fn list_classes(fork: &Path) -> Vec<ClassFile> {
    let paths =
        fs::read_dir(fork.join(CLASSES)).into_iter().flatten().flatten().map(|file| file.path());
    let read = |path: PathBuf| {
        let name = normal_name(path.file_name()?.to_str()?.strip_suffix(CLASS_SUFFIX)?);
        // A link could lead to a rival's class.
        path.canonicalize().ok().filter(|real| real.is_file() && real.starts_with(fork))?;
        let source = read_start(&path, 1 << 20).ok()?.replace(char::is_whitespace, "");
        let fingerprint = Digest::default().add(&name).add(source).finish();
        Some(ClassFile { name, fingerprint, path })
    };
    paths.filter_map(read).collect()
}
