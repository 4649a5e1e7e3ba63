//! Git LFS pointers, which a checkout holds in place of large files where LFS is not set up.

use std::fs;
use std::path::Path;

use joute_game::{Message, message};
use walkdir::{DirEntry, WalkDir};

/// Both are from Git LFS's `docs/spec.md`.
const FIRST_LINE: &[u8] = b"version https://git-lfs.github.com/spec/v1";
const SIZE_LIMIT: u64 = 1024;

/// If the entry, a file or a folder of that clone, has any pointer.
pub(super) fn warning(entry: &Path) -> Option<Message> {
    let files = WalkDir::new(entry).sort_by_file_name().into_iter();
    let files = files.filter_entry(|found| found.file_name() != ".git");
    let pointer = files.flatten().find(is_pointer)?;
    let file = format!("{:?}", pointer.file_name());
    Some(message!("entry-checkout-has-pointers", file))
}

fn is_pointer(found: &DirEntry) -> bool {
    let about = found.metadata();
    about.is_ok_and(|about| about.is_file() && about.len() < SIZE_LIMIT)
        && fs::read(found.path()).is_ok_and(|bytes| bytes.starts_with(FIRST_LINE))
}
