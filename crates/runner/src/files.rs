//! Files that joute makes for the user to keep. A full disk leaves none of them half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use joute_entry::draft;

use crate::{Failure, Result};

/// Makes the folders above it too, and never replaces a file.
pub fn create(path: &Path, contents: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| Failure::at_path(&error, folder))?;
    }
    write_new(path, contents).map_err(|error| {
        if error.kind() != ErrorKind::AlreadyExists {
            return Failure::at_path(&error, path);
        }
        let problem = "that file exists; remove it, or choose another name";
        Failure::BadInput(problem.into()).about(path.display())
    })
}

/// An earlier file stays as it was unless all of the new one could be written.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    match write_new(path, contents) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => write_over(path, contents),
        written => written,
    }
    .map_err(|error| Failure::at_path(&error, path))
}

fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    File::create_new(path)?
        .write_all(contents)
        .inspect_err(|_| drop(fs::remove_file(path)))
}

fn write_over(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A pipe or a device is written to, and never replaced.
    if !path.is_file() {
        return fs::write(path, contents);
    }
    let path = path.canonicalize()?;
    // A rename would not ask whether the file may be written.
    let permissions = File::options()
        .append(true)
        .open(&path)?
        .metadata()?
        .permissions();
    let mut draft = match draft::file_in(&path.with_file_name("")) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            return fs::write(path, contents);
        }
        draft => draft?,
    };
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().set_permissions(permissions)?;
    draft.persist(path)?;
    Ok(())
}

/// Hidden files do not count. Any other could be taken for a part of what is written there.
pub fn require_empty(folder: &Path) -> Result<()> {
    let mut files = fs::read_dir(folder).into_iter().flatten().flatten();
    if files.any(|file| !file.file_name().as_encoded_bytes().starts_with(b".")) {
        let problem = "that folder is not empty; choose another name";
        return Err(Failure::BadInput(problem.into()).about(folder.display()));
    }
    Ok(())
}

/// All of these files or none, so that the same command can be tried again. A hidden one that
/// exists is kept.
pub fn create_all<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<()> {
    let mut made = Vec::new();
    for (name, text) in files {
        let path = folder.join(name);
        if name.starts_with('.') && path.exists() {
            continue;
        }
        if let Err(failure) = create(&path, text.as_bytes()) {
            made.iter().for_each(|path| drop(fs::remove_file(path)));
            for path in made.iter().chain([&path]) {
                let inner = path
                    .ancestors()
                    .skip(1)
                    .take_while(|&inner| inner != folder);
                inner.for_each(|inner| drop(fs::remove_dir(inner)));
            }
            return Err(failure);
        }
        made.push(path);
    }
    Ok(())
}
