//! A student's own class, out of a fork of a contest's framework.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use joute_game::{ClassAdapter, message};

use crate::contents::Digest;
use crate::layout::read_start;
use crate::{Error, Recognisers, normal_name};

pub(crate) fn is_fork(folder: &Path, adapter: &ClassAdapter) -> bool {
    folder.join(adapter.fork_folder).is_dir()
}

/// The classes of all the forks in a contest.
#[derive(Default)]
pub(crate) struct Forks {
    by_folder: HashMap<PathBuf, Fork>,
    /// How many forks have a class of this name, or with this name and text.
    forks_with: HashMap<String, usize>,
}

struct Fork {
    adapter: &'static ClassAdapter,
    /// Of each framework that it may be a fork of, since games can share a layout.
    framework_classes: Vec<&'static str>,
    classes: Vec<ClassFile>,
}

struct ClassFile {
    name: String,
    fingerprint: String,
    path: PathBuf,
}

impl Forks {
    /// Ignores the folders that are no forks.
    pub(crate) fn among<'a>(
        folders: impl IntoIterator<Item = &'a Path>,
        recognisers: Recognisers,
    ) -> Forks {
        let mut forks = Forks::default();
        for folder in folders {
            if let Some(adapter) = recognisers.forked_framework(folder) {
                let fork = || Fork {
                    adapter,
                    framework_classes: recognisers
                        .class_adapters()
                        .filter(|adapter| is_fork(folder, adapter))
                        .flat_map(|adapter| adapter.framework_classes)
                        .copied()
                        .collect(),
                    classes: list_classes(folder, adapter),
                };
                forks.by_folder.entry(folder.into()).or_insert_with(fork);
            }
        }
        for class in forks.by_folder.values().flat_map(|fork| &fork.classes) {
            for key in [&class.name, &class.fingerprint] {
                *forks.forks_with.entry(key.clone()).or_default() += 1;
            }
        }
        forks
    }

    /// The class with the student's name, else the one that the other forks do not have.
    pub(crate) fn own_class(&self, fork: &Path, student: &str) -> Option<Result<PathBuf, Error>> {
        let Fork {
            adapter,
            framework_classes,
            classes,
        } = self.by_folder.get(fork)?;
        let student = &*normal_name(student);
        let simplified = |name: &str| {
            name.to_lowercase()
                .replace(|letter: char| !letter.is_alphanumeric(), "")
        };
        let is_unique = |key: &String| self.forks_with[key] == 1;
        let preferences: [&dyn Fn(&ClassFile) -> bool; 5] = [
            &|class| class.name == student,
            &|class| simplified(&class.name) == simplified(student),
            &|class| !framework_classes.contains(&class.name.as_str()),
            &|class| is_unique(&class.fingerprint),
            &|class| is_unique(&class.name),
        ];
        let mut candidates: Vec<&ClassFile> = classes.iter().collect();
        for preferred in preferences {
            if candidates.iter().any(|class| preferred(class)) {
                candidates.retain(|class| preferred(class));
                if let [class] = candidates[..] {
                    return Some(Ok(class.path.clone()));
                }
            }
        }
        Some(Err(Error::BadEntry(message!(
            "entry-no-own-class",
            folder = adapter.fork_folder,
            student,
            suffix = adapter.suffix
        ))))
    }
}

fn list_classes(fork: &Path, adapter: &ClassAdapter) -> Vec<ClassFile> {
    let paths = fs::read_dir(fork.join(adapter.fork_folder))
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path());
    let read = |path: PathBuf| {
        let name = normal_name(path.file_name()?.to_str()?.strip_suffix(adapter.suffix)?);
        // A link could lead to a rival's class.
        path.canonicalize()
            .ok()
            .filter(|real| real.is_file() && real.starts_with(fork))?;
        let source = read_start(&path, 1 << 20)
            .ok()?
            .replace(char::is_whitespace, "");
        let fingerprint = Digest::default().add(&name).add(source).finish();
        Some(ClassFile {
            name,
            fingerprint,
            path,
        })
    };
    paths.filter_map(read).collect()
}
