//! The page as a folder for a static host, from which it loads each document when it needs it.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Page, documents_of, tournament_shell};
use crate::{DocumentName, Error, Results};

/// It has a folder for each game. `app/documents.js` has the same name and suffix.
const DATA: &str = "joute-data";
const SUFFIX: &str = ".gz";
/// Only a page that was written here has this in its setup.
const SIGNATURE: &[u8] = br#""kind":"site""#;

/// Writes `index.html` and every document of these tournaments, and returns the page's path.
pub fn write_site(folder: &Path, title: &str, tournaments: &[Results]) -> Result<PathBuf, Error> {
    let path = folder.join("index.html");
    refuse_other_page(&path)?;
    let data = folder.join(DATA);
    let mut written = HashSet::new();
    for results in tournaments {
        written.extend(write_documents(
            &data.join(&results.contest().game),
            results,
        )?);
    }
    Page::start(&path, &tournament_shell("site", title, tournaments))?.finish(&path)?;
    // They may hold what the organiser has since stopped publishing.
    for game in fs::read_dir(&data)? {
        let game = game?.path();
        remove_stale(&game, &game, &written)?;
    }
    Ok(path)
}

fn refuse_other_page(path: &Path) -> Result<(), Error> {
    match fs::read(path) {
        Ok(page) if memchr::memmem::find(&page, SIGNATURE).is_none() => Err(Error::OtherPage),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

fn write_documents(folder: &Path, results: &Results) -> Result<Vec<PathBuf>, Error> {
    let replays = results.public_matches()?.into_iter();
    let names = Vec::from_iter(documents_of(results).chain(replays.map(DocumentName::Replay)));
    let write = |name: DocumentName| {
        let Some(document) = results.document(name)? else {
            return Ok(None);
        };
        let path = folder.join(format!("{name}{SUFFIX}"));
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, document)?;
        Ok(Some(path))
    };
    let paths = names.into_par_iter().map(write);
    paths.filter_map(Result::transpose).collect()
}

/// Removes the documents of an earlier site, and no file that has another name.
fn remove_stale(game: &Path, path: &Path, written: &HashSet<PathBuf>) -> io::Result<()> {
    if path.symlink_metadata()?.is_dir() {
        return fs::read_dir(path)?.try_for_each(|it| remove_stale(game, &it?.path(), written));
    }
    let name = path.strip_prefix(game).ok().and_then(Path::to_str);
    let is_document = name
        .and_then(|name| name.strip_suffix(SUFFIX))
        .is_some_and(|name| name.parse::<DocumentName>().is_ok());
    if is_document && !written.contains(path) {
        fs::remove_file(path)?;
    }
    Ok(())
}
