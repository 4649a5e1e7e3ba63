//! Confinement where there is none.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use joute_game::{Fault, Message};

use super::{Confinement, Protection};
use crate::group::Group;
use crate::pipes::Interest;

pub fn protections() -> Vec<Protection> {
    let missing = |name| Protection {
        name,
        holds: false,
        detail: "only Linux has it".into(),
    };
    vec![missing("Landlock"), missing("seccomp")]
}

pub fn limitations() -> Vec<Message> {
    Vec::new()
}

pub(super) fn system_paths() -> &'static [PathBuf] {
    &[]
}

pub(crate) enum Sandbox {}

impl Sandbox {
    pub(crate) fn prepare(_: &Confinement, _: &Path, _: &mut Command) -> io::Result<Sandbox> {
        Err(io::Error::new(
            io::ErrorKind::Unsupported,
            "confinement needs Linux",
        ))
    }

    pub(crate) fn started(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub(crate) fn awaiting_request(&self) -> Option<Interest<'_>> {
        match *self {}
    }

    pub(crate) fn serve_request(&self) {
        match *self {}
    }

    pub(crate) fn excess(&self, _: &Group) -> Option<Fault> {
        match *self {}
    }
}
