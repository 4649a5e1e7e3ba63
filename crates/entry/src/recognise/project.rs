//! One folder of an entry, as the recognisers see it.

use std::fs;
use std::path::{Path, PathBuf};

use joute_game::message;
use joute_game::text::escape;

use super::Likelihood;
use crate::build::Build;
use crate::error::AtPath;
use crate::layout::{LONGEST_SOURCE, is_own_file, read_start};
use crate::manifest::{self, Manifest};
use crate::recipe::{Rank, Recipe, Start};
use crate::{Commands, Error, Recognisers};

/// Room for `project/src/main/java/org/school/team/bot`.
const DEEPEST: usize = 10;

/// What these hold was written by others: libraries, and the bots that come with a subject.
const OTHERS_FOLDERS: [&str; 16] = [
    "__pycache__",
    "doc",
    "docs",
    "lib",
    "libft",
    "linux_robots",
    "m1_robots",
    "minilibx",
    "minilibx_macos",
    "node_modules",
    "resources",
    "ressources",
    "site-packages",
    "target",
    "vendor",
    "venv",
];

pub(super) struct Project<'a> {
    root: &'a Path,
    /// From the entry's root.
    folder: PathBuf,
    /// The names of its files, in order. For an entry of one file, that one alone.
    pub files: Vec<String>,
    pub is_lone_file: bool,
    /// The organiser's.
    pub commands: &'a Commands,
    pub recognisers: Recognisers,
}

impl<'a> Project<'a> {
    pub(super) fn of_entry(
        path: &'a Path,
        commands: &'a Commands,
        recognisers: Recognisers,
    ) -> Result<Project<'a>, Error> {
        let (root, files) = match (path.is_dir(), path.parent(), path.file_name()) {
            (false, Some(root), Some(name)) => match name.to_str() {
                Some(name) => (root, vec![name.into()]),
                None if commands.run.is_some() => (root, Vec::new()),
                None => return Err(Error::BadEntry(message!("entry-name-not-utf8"))),
            },
            _ => (path, names_in(path, |item| item.path().is_file())?),
        };
        Ok(Project {
            root,
            folder: PathBuf::new(),
            files,
            is_lone_file: !path.is_dir(),
            commands,
            recognisers,
        })
    }

    /// Never through a link.
    pub(super) fn subprojects(&self) -> Result<Vec<Project<'a>>, Error> {
        if self.is_lone_file || self.folder.components().count() == DEEPEST {
            return Ok(Vec::new());
        }
        let is_own = |item: &fs::DirEntry| {
            let name = item.file_name().to_string_lossy().to_lowercase();
            item.file_type().is_ok_and(|kind| kind.is_dir())
                && !name.starts_with('.')
                && !OTHERS_FOLDERS.contains(&name.as_str())
                && !item.path().join("pyvenv.cfg").exists()
        };
        let inner = |name: String| {
            Ok(Project {
                files: names_in(&self.path(&name), |item| is_own_file(&item.path()))?,
                folder: self.folder.join(name),
                ..*self
            })
        };
        names_in(&self.path(""), is_own)?
            .into_iter()
            .map(inner)
            .collect()
    }

    /// Of all that it holds but for what is hidden.
    pub(super) fn item_names(&self) -> Vec<String> {
        let is_visible = |item: &fs::DirEntry| !item.file_name().to_string_lossy().starts_with('.');
        names_in(&self.path(""), is_visible).unwrap_or_default()
    }

    /// An empty one, if it has none.
    pub(super) fn manifest(&self) -> Result<Manifest, Error> {
        if self.has(manifest::FILE) {
            Manifest::read(&self.path(""))
        } else {
            Ok(Manifest::default())
        }
    }

    pub(super) fn is_root(&self) -> bool {
        self.folder.as_os_str().is_empty()
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join(&self.folder).join(name)
    }

    /// Whether it is a folder with such a file.
    pub(super) fn has(&self, name: &str) -> bool {
        !self.is_lone_file && self.files.iter().any(|file| file == name)
    }

    /// Its files with one of these extensions.
    pub(super) fn sources(&self, extensions: &[&str]) -> Vec<&str> {
        let is_source = |file: &&String| {
            let extension = file.rsplit_once('.').map(|(_, extension)| extension);
            !file.starts_with('.') && extension.is_some_and(|it| extensions.contains(&it))
        };
        self.files
            .iter()
            .filter(is_source)
            .map(String::as_str)
            .collect()
    }

    /// Empty for a stranger's link, which could lead to anything that the organiser can read.
    pub(super) fn read(&self, name: &str) -> String {
        let path = self.path(name);
        let is_safe = self.is_lone_file || is_own_file(&path);
        let text = is_safe.then(|| read_start(&path, LONGEST_SOURCE).ok());
        text.flatten().unwrap_or_default()
    }

    /// This folder or the nearest above it, within the entry, that has such a file.
    pub(super) fn nearest_with(&self, name: &str) -> Option<&Path> {
        let mut folders = self.folder.ancestors().filter(|_| !self.is_lone_file);
        folders.find(|folder| is_own_file(&self.root.join(folder).join(name)))
    }

    pub(super) fn in_entry(&self, path: &Path) -> PathBuf {
        self.root.join(path)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where its author would start it from: above `src`, if it is in there.
    pub(super) fn working_folder(&self) -> &Path {
        let sources = self
            .folder
            .ancestors()
            .filter(|it| it.ends_with("src"))
            .last();
        sources.and_then(Path::parent).unwrap_or(&self.folder)
    }

    /// One of its files, from a folder above it.
    pub(super) fn path_from(&self, folder: &Path, name: &str) -> String {
        let inner = self.folder.strip_prefix(folder).unwrap_or(&self.folder);
        inner
            .join(name)
            .to_string_lossy()
            .trim_end_matches('/')
            .into()
    }

    /// How likely a program of this name is to be the bot.
    pub(super) fn likelihood(&self, name: &str) -> Likelihood {
        Likelihood::of(name, self.recognisers.game_name())
    }

    /// A recipe for the folder as a whole.
    pub(super) fn recipe(&self, build: Option<Build>, start: Option<Start>) -> Recipe {
        let names = self
            .folder
            .iter()
            .map(|name| self.likelihood(&name.to_string_lossy()));
        let folder = if names.clone().any(|it| it == Likelihood::Unlikely) {
            Likelihood::Unlikely
        } else {
            names.min().unwrap_or(Likelihood::Main)
        };
        Recipe {
            label: escape(self.folder.as_os_str().as_encoded_bytes()),
            folder: self.folder.clone(),
            build,
            start,
            arguments: Vec::new(),
            commands: self.commands.clone(),
            accommodation: None,
            rank: Rank {
                is_nested: !self.is_root(),
                folder,
                ..Rank::FIRST
            },
        }
    }

    /// A recipe for one of its files, run from that folder.
    pub(super) fn recipe_for(
        &self,
        file: &str,
        folder: &Path,
        build: Option<Build>,
        start: Option<Start>,
    ) -> Recipe {
        let whole = self.recipe(build, start);
        Recipe {
            label: escape(self.path_from("".as_ref(), file).as_bytes()),
            folder: folder.into(),
            rank: Rank {
                own: self.likelihood(file),
                ..whole.rank
            },
            ..whole
        }
    }
}

/// A name that is not UTF-8 cannot be part of a command.
fn names_in(
    folder: &Path,
    is_wanted: impl Fn(&fs::DirEntry) -> bool,
) -> Result<Vec<String>, Error> {
    let items = fs::read_dir(folder).at(folder)?.flatten().filter(is_wanted);
    let mut names = Vec::from_iter(items.filter_map(|item| item.file_name().into_string().ok()));
    names.sort();
    Ok(names)
}
