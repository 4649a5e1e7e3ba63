//! Results on a network file system, such as a school's NFS home folders.
//!
//! SQLite keeps the index of its log in memory that processes share through a file, which two
//! machines cannot do. There, one process holds the whole database and keeps the index to itself.

use std::path::Path;

use joute_game::{Message, message};
use nix::sys::statfs::{Statfs, statfs};

/// SQLite's name for that way of using a file.
pub(super) const ONE_PROCESS: &str = "unix-excl";

/// What the user should know before keeping results in that folder.
pub fn storage_limitation(folder: &Path) -> Option<Message> {
    is_on_network(folder).then(|| message!("tournament-on-network"))
}

pub(super) fn is_on_network(folder: &Path) -> bool {
    statfs(folder).is_ok_and(|system| is_remote(&system))
}

#[cfg(target_os = "linux")]
fn is_remote(system: &Statfs) -> bool {
    const REMOTE: [u32; 9] = [
        0x6969,      // NFS
        0x517b,      // SMB
        0xfe53_4d42, // SMB2
        0xff53_4d42, // CIFS
        0x5346_414f, // OpenAFS
        0x6b41_4653, // the kernel's AFS
        0x00c3_6400, // Ceph
        0x0bd0_0bd0, // Lustre
        0x4750_4653, // GPFS
    ];
    REMOTE.contains(&(system.filesystem_type().0 as u32))
}

#[cfg(not(target_os = "linux"))]
fn is_remote(system: &Statfs) -> bool {
    ["nfs", "smbfs", "afpfs", "webdav"].contains(&system.filesystem_type_name())
}
