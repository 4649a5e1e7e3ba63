//! Clones or updates the repositories that a roster lists.

mod git;
mod roster;

use std::fs;
use std::path::Path;

use joute_host::Host;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::error::AtPath;
use crate::fork::Forks;
use crate::interpreter::Interpreter;
use crate::{Error, Spec};
use git::Checkout;
use roster::Row;
pub use roster::names as roster_names;

/// Hidden, so that a pattern for all the clones does not take it for an entry.
pub const RECORD: &str = ".collected.json";

/// What became of one row of a roster.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Collected {
    pub name: String,
    pub repository: String,
    /// The clone's name inside the collection's folder.
    pub folder: String,
    /// What is checked out there, if anything is.
    pub commit: Option<String>,
    /// The part of the clone that is the entry, if not all of it.
    pub file: Option<String>,
    pub run: Option<String>,
    pub error: Option<String>,
}

pub struct Roster {
    rows: Vec<Row>,
    base: std::path::PathBuf,
}

impl Roster {
    pub fn is_roster(path: &Path) -> bool {
        path.is_file()
            && path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("csv") || it.eq_ignore_ascii_case("tsv"))
    }

    pub fn read(path: &Path) -> Result<Roster, Error> {
        let base = std::path::absolute(path).at(path)?.with_file_name("");
        Ok(Roster { rows: roster::read(path)?, base })
    }

    pub fn entries(&self) -> usize {
        self.rows.len()
    }

    /// Works on rayon's current pool, and calls `done` after each row. A repository that fails is
    /// no error here: its row says what went wrong.
    pub fn collect(
        &self,
        host: &Host,
        folder: &Path,
        done: impl Fn() + Sync,
    ) -> Result<Vec<Collected>, Error> {
        let git = Interpreter::find("git".as_ref())?.path;
        let folder = fs::create_dir_all(folder).and_then(|()| folder.canonicalize()).at(folder)?;
        let mut record = read_record(&folder);
        let collect = |row: &Row| {
            let checkout =
                Checkout { host, git: &git, folder: folder.join(row.folder()), url: self.url(row) };
            let earlier = record
                .iter()
                .find(|earlier| earlier.folder == row.folder() && checkout.folder.exists());
            collect_row(row, &checkout, earlier).inspect(|_| done())
        };
        let mut collected =
            self.rows.par_iter().with_max_len(1).map(collect).collect::<Result<Vec<_>, _>>()?;
        choose_classes(&mut collected, &folder);

        record.retain(|earlier| collected.iter().all(|now| now.folder != earlier.folder));
        record.extend(collected.iter().cloned());
        let (draft, path) = (folder.join(".collected.draft"), folder.join(RECORD));
        fs::write(&draft, serde_json::to_vec_pretty(&record).at(&path)?)
            .and_then(|()| fs::rename(draft, &path))
            .at(&path)?;
        Ok(collected)
    }

    /// As git does, takes what has a colon before any slash for remote. A path is from the roster.
    fn url(&self, row: &Row) -> String {
        let is_remote = row.repository.split('/').next().is_some_and(|start| start.contains(':'));
        if is_remote {
            row.repository.clone()
        } else {
            self.base.join(&row.repository).to_string_lossy().into()
        }
    }
}

fn collect_row(
    row: &Row,
    checkout: &Checkout,
    earlier: Option<&Collected>,
) -> Result<Collected, Error> {
    let Row { name, repository, file, run, .. } = row.clone();
    let commit = earlier.and_then(|earlier| earlier.commit.clone());
    let mut collected =
        Collected { name, repository, folder: row.folder(), commit, file, run, error: None };
    let mut update = || {
        if row.repository.is_empty() || !row.has_file_inside() {
            return Err(Error::BadEntry(
                "its row needs a repository, and any file must be inside that".into(),
            ));
        }
        collected.commit = Some(checkout.update(row.commit.as_deref())?);
        checkout.update_submodules()?;
        collected.entry_path(&checkout.folder).map(drop).map_err(Error::BadEntry)
    };
    match update() {
        Err(Error::BadEntry(cause)) => collected.error = Some(cause),
        other => other?,
    }
    Ok(collected)
}

fn choose_classes(collected: &mut [Collected], folder: &Path) {
    let clones: Vec<_> = collected.iter().map(|entry| folder.join(&entry.folder)).collect();
    let forks = Forks::among(clones.iter().map(AsRef::as_ref));
    for (entry, clone) in collected
        .iter_mut()
        .zip(&clones)
        .filter(|(entry, _)| entry.file.is_none() && entry.run.is_none())
    {
        match forks.own_class(clone, &entry.name) {
            Some(Ok(class)) => {
                entry.file =
                    class.strip_prefix(clone).ok().map(|file| file.to_string_lossy().into())
            }
            Some(Err(error)) => entry.error = entry.error.take().or(Some(error.to_string())),
            None => {}
        }
    }
}

fn read_record(folder: &Path) -> Vec<Collected> {
    fs::read(folder.join(RECORD))
        .ok()
        .and_then(|json| serde_json::from_slice(&json).ok())
        .unwrap_or_default()
}

impl Collected {
    /// What the roster said of this folder, if it is a clone in a collection.
    pub(crate) fn about(clone: &Path) -> Option<Collected> {
        let name = clone.file_name().filter(|_| clone.join(".git").is_dir())?;
        read_record(clone.parent()?).into_iter().find(|entry| name == &*entry.folder)
    }

    /// The entry, which cannot play if nothing was ever checked out.
    pub fn spec(&self, collection: &Path) -> Spec {
        let path = match (&self.commit, &self.error) {
            (None, Some(error)) => Err(error.clone()),
            _ => self.entry_path(&collection.join(&self.folder)),
        };
        Spec::of_roster(self.name.clone(), path, self.run.clone())
    }

    fn entry_path(&self, clone: &Path) -> Result<std::path::PathBuf, String> {
        let clone = clone.canonicalize().map_err(|error| error.to_string())?;
        let Some(file) = &self.file else { return Ok(clone) };
        match clone.join(file).canonicalize() {
            Ok(path) if !path.starts_with(&clone) => {
                Err(format!("{file:?} leads out of the repository"))
            }
            // A command needs the files around its script.
            Ok(path) if path.is_file() && self.run.is_some() => Ok(clone),
            Ok(path) => Ok(crate::layout::entry_root(path)),
            Err(_) => Err(format!("the repository has no {file:?}")),
        }
    }
}
