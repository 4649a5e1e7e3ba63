//! What a collection's folder remembers of its clones.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use joute_game::{Message, message, private};

use crate::error::AtPath;
use crate::layout::entry_root;
use crate::{Error, Recognisers, Spec, normal_name};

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
    /// The same error, if it is this collection's own and it stopped the checkout.
    #[serde(skip)]
    pub(super) cause: Option<Message>,
}

impl Collected {
    /// What the roster said of this folder, if it is a clone in a collection.
    pub(crate) fn about(clone: &Path) -> Option<Collected> {
        let folder = clone
            .file_name()
            .filter(|_| clone.join(".git").is_dir())?
            .to_str()?;
        let name = normal_name(folder);
        let collected = read(clone.parent()?)
            .iter()
            .find(|entry| entry.folder == name)
            .cloned()?;
        Some(Collected {
            folder: folder.into(),
            ..collected
        })
    }

    /// The entry, which cannot play if nothing was ever checked out.
    pub fn spec(&self, collection: &Path, recognisers: Recognisers) -> Spec {
        let path = match (&self.commit, &self.error) {
            (None, Some(error)) => {
                Err((self.cause.clone()).unwrap_or_else(|| Message::plain(private(error))))
            }
            _ => self.entry_path(&collection.join(&self.folder), recognisers),
        };
        Spec::of_roster(self.name.clone(), path, self.run.clone())
    }

    pub(super) fn entry_path(
        &self,
        clone: &Path,
        recognisers: Recognisers,
    ) -> Result<PathBuf, Message> {
        let clone = clone
            .canonicalize()
            .map_err(|error| Message::plain(error.to_string()))?;
        let Some(file) = &self.file else {
            return Ok(clone);
        };
        match clone.join(file).canonicalize() {
            Ok(path) if !path.starts_with(&clone) => {
                Err(message!("entry-file-leaves", file = format!("{file:?}")))
            }
            // A command needs the files around its script.
            Ok(path) if path.is_file() && self.run.is_some() => Ok(clone),
            Ok(path) => Ok(entry_root(path, recognisers)),
            Err(_) => Err(message!("entry-no-such-file", file = format!("{file:?}"))),
        }
    }
}

/// Each of a collection's clones asks for the whole record, so the last one parsed is kept with
/// its text.
pub(super) fn read(folder: &Path) -> Rc<[Collected]> {
    thread_local!(static LAST: RefCell<(Vec<u8>, Rc<[Collected]>)> = RefCell::default());

    let json = fs::read(folder.join(RECORD)).unwrap_or_default();
    LAST.with_borrow_mut(|(known, record)| {
        if json != *known {
            *record = serde_json::from_slice::<Vec<_>>(&json)
                .unwrap_or_default()
                .into();
            *known = json;
        }
        Rc::clone(record)
    })
}

pub(super) fn write(folder: &Path, record: &[Collected]) -> Result<(), Error> {
    let draft = folder.join(".collected.draft");
    let path = folder.join(RECORD);
    fs::write(&draft, serde_json::to_vec_pretty(record).at(&path)?)
        .and_then(|()| fs::rename(draft, &path))
        .at(&path)
}
