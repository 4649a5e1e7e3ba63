//! Clones or updates the repositories that a roster lists.

mod git;
mod headings;
mod lfs;
mod record;
mod revision;
mod roster;
mod student;

use std::fs;
use std::path::Path;

use joute_sandbox::Supervisor;
use rayon::prelude::*;

use joute_game::message;

use crate::error::AtPath;
use crate::fork::Forks;
use crate::interpreter::Interpreter;
use crate::{Error, Recognisers};
use git::Checkout;
pub use record::{Collected, RECORD};
use roster::Row;
pub use roster::students as roster_students;
pub use student::Student;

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
        Ok(Roster {
            rows: roster::read(path)?,
            base,
        })
    }

    pub fn entries(&self) -> usize {
        self.rows.len()
    }

    /// One for each entry, in the same order.
    pub fn students(&self) -> impl Iterator<Item = Student> {
        self.rows.iter().map(Row::student)
    }

    /// Works on rayon's current pool, and calls `done` after each row. A repository that fails is
    /// no error here: its row says what went wrong.
    pub fn collect(
        &self,
        supervisor: &Supervisor,
        folder: &Path,
        recognisers: Recognisers,
        done: impl Fn() + Sync,
    ) -> Result<Vec<Collected>, Error> {
        let git = Interpreter::find("git".as_ref())
            .map_err(Error::bad_input)?
            .path;
        let folder = fs::create_dir_all(folder)
            .and_then(|()| folder.canonicalize())
            .at(folder)?;
        let mut record = record::read(&folder).to_vec();
        let mut rows = self.rows.clone();
        let earlier = record.iter().map(|it| (&*it.name, Some(&*it.repository)));
        roster::keep_last_names(&mut rows, &Vec::from_iter(earlier));
        let collect = |row: &Row| {
            let checkout = Checkout {
                supervisor,
                git: &git,
                folder: folder.join(row.folder()),
                url: self.url(row),
            };
            let earlier = record
                .iter()
                .find(|earlier| earlier.folder == row.folder() && checkout.folder.exists());
            collect_row(row, &checkout, earlier, recognisers).inspect(|_| done())
        };
        let mut collected = rows
            .par_iter()
            .with_max_len(1)
            .map(collect)
            .collect::<Result<Vec<_>, _>>()?;
        choose_classes(&mut collected, &folder, recognisers);

        record.retain(|earlier| collected.iter().all(|now| now.folder != earlier.folder));
        record.extend(collected.iter().cloned());
        record::write(&folder, &record)?;
        Ok(collected)
    }

    /// As git does, takes what has a colon before any slash for remote. A path is from the roster.
    fn url(&self, row: &Row) -> String {
        let is_remote = row
            .repository
            .split('/')
            .next()
            .is_some_and(|start| start.contains(':'));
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
    recognisers: Recognisers,
) -> Result<Collected, Error> {
    let Row {
        name,
        repository,
        file,
        run,
        ..
    } = row.clone();
    let commit = earlier.and_then(|earlier| earlier.commit.clone());
    let mut collected = Collected {
        name,
        repository,
        folder: row.folder(),
        commit,
        file,
        run,
        error: None,
        cause: None,
    };
    let mut update = || {
        if row.repository.is_empty() || !row.has_file_inside() {
            return Err(Error::BadEntry(message!("entry-bad-row")));
        }
        let resolved = checkout.update(row.commit.as_deref())?;
        collected.commit = Some(resolved.commit);
        collected.error = resolved.warning;
        checkout.update_submodules()?;
        let entry = collected.entry_path(&checkout.folder, recognisers);
        let pointers = lfs::warning(&entry.map_err(Error::BadEntry)?);
        let warnings = collected.error.take().into_iter();
        let warnings = warnings.chain(pointers.map(|warning| warning.to_string()));
        collected.error = warnings.reduce(|first, next| format!("{first}; {next}"));
        Ok(())
    };
    match update() {
        Err(Error::BadEntry(cause)) => {
            collected.error = Some(cause.to_string());
            collected.cause = Some(cause);
        }
        other => other?,
    }
    Ok(collected)
}

fn choose_classes(collected: &mut [Collected], folder: &Path, recognisers: Recognisers) {
    let clones: Vec<_> = collected
        .iter()
        .map(|entry| folder.join(&entry.folder))
        .collect();
    let forks = Forks::among(clones.iter().map(AsRef::as_ref), recognisers);
    for (entry, clone) in collected
        .iter_mut()
        .zip(&clones)
        .filter(|(entry, _)| entry.file.is_none() && entry.run.is_none())
    {
        match forks.own_class(clone, &entry.name) {
            Some(Ok(class)) => {
                entry.file = class
                    .strip_prefix(clone)
                    .ok()
                    .map(|file| file.to_string_lossy().into())
            }
            Some(Err(error)) => entry.error = entry.error.take().or(Some(error.to_string())),
            None => {}
        }
    }
}
