//! Files that joute makes for the user to keep.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use crate::failure::{Failure, Result};

/// Makes the folders above it too, and never replaces a file.
pub(crate) fn create(path: &Path, contents: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|error| Failure::at_path(&error, folder))?;
    }
    File::create_new(path).and_then(|mut file| file.write_all(contents)).map_err(|error| {
        if error.kind() != ErrorKind::AlreadyExists {
            return Failure::at_path(&error, path);
        }
        let problem = "that file exists; remove it, or choose another name";
        Failure::BadInput(problem.into()).about(path.display())
    })
}
