//! A bot that is ready to play.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use joute_sandbox::{Launch, Quota};

use joute_game::Message;

use crate::arguments::Arguments;
use crate::bundle::Origin;
use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::{Class, Error, diagnosis, draft};

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// Changes whenever its play might: with its files, its command, its arguments, its
    /// environment, or its interpreter's version.
    pub hash: String,
    /// What a protocol that greets a bot by its command calls it.
    pub command: String,
    pub runner: Runner,
    /// Set if it is a student's class behind the PHP adapter.
    pub class: Option<Class>,
    pub build_log: Option<PathBuf>,
    /// What joute did to make it run, beyond what its files say.
    pub accommodations: Vec<Message>,
    /// The folder of its own that it runs in, unless it runs where the user keeps it.
    pub(crate) snapshot: Option<PathBuf>,
    /// Such as `php 7.4`.
    pub interpreter: Option<String>,
    /// The files that it was made from, if it has any of its own.
    pub(crate) origin: Option<Origin>,
    pub(crate) arguments: Arguments,
}

#[derive(Clone, Debug)]
pub enum Runner {
    BuiltIn(String),
    Program(Launch),
    /// It could not be made ready, for this reason.
    Broken(Message),
}

impl Entry {
    pub(crate) fn new(name: &str, digest: &Digest, command: String, runner: Runner) -> Entry {
        Entry {
            name: name.into(),
            hash: digest.finish(),
            command,
            runner,
            class: None,
            build_log: None,
            accommodations: Vec::new(),
            snapshot: None,
            interpreter: digest.interpreter.clone(),
            origin: None,
            arguments: Arguments::default(),
        }
    }

    pub fn built_in(bot: &str, revision: u32) -> Entry {
        let mut digest = Digest::default();
        digest.add(bot).add(revision.to_le_bytes());
        Entry::new(bot, &digest, format!("@{bot}"), Runner::BuiltIn(bot.into()))
    }

    pub(crate) fn broken(name: &str, reason: Message) -> Entry {
        Entry::new(
            name,
            Digest::default().add(reason.to_string()),
            String::new(),
            Runner::Broken(reason),
        )
    }

    pub fn is_confined(&self) -> bool {
        matches!(&self.runner, Runner::Program(launch) if launch.confinement.is_some())
    }

    /// A failure of its tests, after the cause if its files show one.
    pub fn explain(&self, failure: Message) -> Message {
        match &self.origin {
            Some(origin) => diagnosis::explain(&origin.path, failure),
            None => failure,
        }
    }

    /// The same bot, still confined, but in a throwaway copy of its folder that it may write to.
    pub fn in_writable_copy(&self) -> Result<Option<(Entry, draft::Folder)>, Error> {
        let (Some(snapshot), Runner::Program(launch)) = (&self.snapshot, &self.runner) else {
            return Ok(None);
        };
        let copy = draft::Folder::new_in(&snapshot.with_file_name("")).at(snapshot)?;
        match Contents::list_built(snapshot).and_then(|contents| contents.copy_to(copy.path())) {
            Err(error) if error.concerns_one_entry() => return Ok(None),
            copied => copied?,
        }
        let moved = |path: &Path| {
            path.strip_prefix(snapshot)
                .map_or_else(|_| path.into(), |rest| copy.path().join(rest))
        };

        let mut launch = launch.clone();
        launch.folder = launch.folder.as_deref().map(moved);
        launch.program = moved(&launch.program);
        launch.arguments = launch
            .arguments
            .iter()
            .map(|word| OsString::from(moved(word.as_ref())))
            .collect();
        if let Some(confinement) = &mut launch.confinement {
            confinement.writable.push(copy.path().into());
            // What is already in the folder counts towards the limits on files.
            confinement.quota.files = Quota::BUILD.files;
            confinement.quota.disk_bytes = Quota::BUILD.disk_bytes;
        }
        Ok(Some((
            Entry {
                runner: Runner::Program(launch),
                ..self.clone()
            },
            copy,
        )))
    }
}
