//! Git LFS pointers, which a checkout holds in place of large files where LFS is not set up.

use std::path::Path;

use joute_game::{Message, message};
use walkdir::WalkDir;

use crate::layout::is_lfs_pointer;

/// If the entry, a file or a folder of that clone, has any pointer.
pub(super) fn warning(entry: &Path) -> Option<Message> {
    let files = WalkDir::new(entry).sort_by_file_name().into_iter();
    let files = files.filter_entry(|found| found.file_name() != ".git");
    let pointer = files.flatten().find(|file| is_lfs_pointer(file.path()))?;
    let file = format!("{:?}", pointer.file_name());
    Some(message!("entry-checkout-has-pointers", file))
}
