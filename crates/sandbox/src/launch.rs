//! What to run.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use joute_game::{Fault, FaultKind, message};
use rustix::io::Errno;

use crate::confinement::Sandbox;
use crate::{Confinement, Role, sys};

const LEAST_ROOM: u64 = 16 << 20;

/// A command, kept as a list so that no shell ever reads it.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    /// Its `argv[0]`, in place of its path.
    pub name: Option<Box<str>>,
    pub arguments: Vec<OsString>,
    /// The working directory; joute's own if there is none.
    pub folder: Option<PathBuf>,
    /// Added to the environment.
    pub variables: Vec<(OsString, OsString)>,
    /// Lets stderr through to joute's own, in place of keeping an excerpt.
    pub shows_stderr: bool,
    pub confinement: Option<Confinement>,
    /// Whether one process can play match after match, each as a new process would. Its variables
    /// stay those of its first.
    pub is_reusable: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Launch {
        Launch {
            program: program.into(),
            ..Launch::default()
        }
    }

    #[must_use]
    pub fn arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Launch {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    #[must_use]
    pub fn in_folder(mut self, folder: impl Into<PathBuf>) -> Launch {
        self.folder = Some(folder.into());
        self
    }

    #[must_use]
    pub fn variable(mut self, name: &str, value: impl Into<OsString>) -> Launch {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Lets it read these too, if it is confined.
    #[must_use]
    pub fn reading(mut self, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Launch {
        if let Some(confinement) = &mut self.confinement {
            confinement
                .readable
                .extend(paths.into_iter().map(Into::into));
        }
        self
    }

    /// Lets it write in these too, if it is confined.
    #[must_use]
    pub fn writing(mut self, folders: impl IntoIterator<Item: Into<PathBuf>>) -> Launch {
        if let Some(confinement) = &mut self.confinement {
            confinement
                .writable
                .extend(folders.into_iter().map(Into::into));
        }
        self
    }

    /// The command, with pipes and confined, but with nobody to watch over it. The benchmark's floor
    /// starts bots so. Keep the second value for as long as the process runs.
    pub fn bare_command(&self, scratch_root: &Path) -> io::Result<(Command, impl Sized + use<>)> {
        self.command(|| Ok(scratch_root.into()))
    }

    pub(crate) fn command(
        &self,
        scratch_root: impl FnOnce() -> io::Result<PathBuf>,
    ) -> io::Result<(Command, Option<Sandbox>)> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).process_group(0);
        if let Some(name) = &self.name {
            command.arg0(&**name);
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let stderr = if self.shows_stderr {
            Stdio::inherit()
        } else {
            Stdio::piped()
        };
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(stderr);
        sys::isolate(&mut command);
        let confine = |confinement| Sandbox::prepare(confinement, &scratch_root()?, &mut command);
        // As a bare error number, a missing folder would be blamed on the bot.
        let sandbox = (self.confinement.as_ref().map(confine).transpose()).map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("its confinement cannot be set up: {error}"),
            )
        })?;
        command.envs(self.variables.iter().cloned());
        Ok((command, sandbox))
    }

    /// On each disk where it writes. A build's quota is far above what any needs.
    pub(crate) fn room_promised(&self) -> u64 {
        match &self.confinement {
            Some(Confinement {
                role: Role::Bot,
                quota,
                ..
            }) => quota.disk_bytes,
            _ => LEAST_ROOM,
        }
    }

    /// A stack trace repeats the snapshot's long path, which crowds out the error itself.
    pub(crate) fn without_own_folder(&self, stderr: String) -> String {
        match self
            .folder
            .as_ref()
            .filter(|folder| folder.parent().is_some())
        {
            Some(folder) => stderr.replace(&format!("{}/", folder.display()), ""),
            None => stderr,
        }
    }

    pub(crate) fn runs_the_same_as(&self, other: &Launch) -> bool {
        (&self.program, &self.arguments, &self.folder)
            == (&other.program, &other.arguments, &other.folder)
    }

    /// Sorts a failure to start into the bot's fault or joute's own error.
    pub(crate) fn blame(&self, error: io::Error) -> io::Result<Fault> {
        let is_there = self.program.is_file() && self.folder.as_ref().is_none_or(|it| it.is_dir());
        let cause = match Errno::from_io_error(&error) {
            Some(Errno::NOEXEC) => message!("sandbox-not-a-program"),
            Some(Errno::NOENT) if is_there => {
                message!("sandbox-no-interpreter")
            }
            Some(Errno::ACCESS) if is_there && self.confinement.is_some() => {
                message!("sandbox-start-denied")
            }
            _ => {
                let message = format!("cannot start {}: {error}", self.program.display());
                return Err(io::Error::new(error.kind(), message));
            }
        };
        Ok(Fault::new(FaultKind::Crash, cause))
    }
}
