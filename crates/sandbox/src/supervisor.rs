//! The list of live process groups, and the cleaner that ends them if joute cannot.

use std::env;
use std::fs::DirBuilder;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::cores::{CoreClaim, Shares};
use crate::{Launch, Trouble, spawning, trouble};

/// Its argument is the folder of scratch folders, and each line lists the live groups.
/// Its input ends when joute does, even by SIGKILL; a death signal
/// would reach only the bots themselves, not their children, and only on Linux.
const CLEANER: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
if [ -d "$1" ]; then chmod -R u+rwx "$1"; rm -rf "$1"; fi
"#;

/// Owns every process that joute starts. One serves all threads.
#[derive(Default)]
pub struct Supervisor {
    shared: Arc<Shared>,
    cancellations: Vec<Cancellation>,
}

#[derive(Default)]
struct Shared {
    groups: Mutex<Groups>,
    cores: Shares,
    tell: Option<Box<dyn Fn(Trouble) + Send + Sync>>,
    told: Mutex<Vec<Trouble>>,
}

/// Calls off work that is no longer wanted. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
struct Groups {
    live: Vec<Pid>,
    /// Started with the first process, so that matches between built-ins need none.
    cleaner: Option<process::Child>,
    /// Named for the cleaner when it starts, but made only for the first confined process.
    scratch_root: PathBuf,
    has_scratch_root: bool,
}

impl Supervisor {
    /// For that many jobs at once. `tell` hears of each kind of trouble the first time.
    pub fn new(jobs: usize, tell: impl Fn(Trouble) + Send + Sync + 'static) -> Supervisor {
        let shared = Shared {
            cores: Shares::new(jobs),
            tell: Some(Box::new(tell)),
            ..Shared::default()
        };
        Supervisor {
            shared: Arc::new(shared),
            cancellations: Vec::new(),
        }
    }

    /// Waits until one job's share of the cores is free. A thread that runs bots holds one.
    pub fn claim_cores(&self) -> CoreClaim<'_> {
        self.shared.cores.claim()
    }

    /// The same, for a thread that plays match after match, and so lets any other go first.
    pub fn claim_cores_last(&self) -> CoreClaim<'_> {
        self.shared.cores.claim_last()
    }

    pub fn report(&self, trouble: Trouble) {
        let mut told = self
            .shared
            .told
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(tell) = self
            .shared
            .tell
            .as_ref()
            .filter(|_| !told.contains(&trouble))
        {
            told.push(trouble);
            tell(trouble);
        }
    }

    /// For a program that has failed and gone: an error if the cause may have been a full disk.
    pub fn rule_out_full_disk(&self, launch: &Launch) -> io::Result<()> {
        let writable = launch
            .confinement
            .iter()
            .flat_map(|confinement| &confinement.writable);
        let mut folders = writable.cloned().chain([env::temp_dir()]);
        folders.try_for_each(|folder| trouble::require_room(&folder, launch.room_promised()))
    }

    /// The same supervisor, for one piece of work. Once that is cancelled, its processes are ended and
    /// whatever waits for them fails with [`io::ErrorKind::Interrupted`], which is never a result.
    pub fn until(&self, cancellation: &Cancellation) -> Supervisor {
        let mut cancellations = self.cancellations.clone();
        cancellations.push(cancellation.clone());
        Supervisor {
            shared: Arc::clone(&self.shared),
            cancellations,
        }
    }

    pub(crate) fn unless_cancelled(&self) -> io::Result<()> {
        if self.cancellations.iter().any(Cancellation::is_cancelled) {
            return Err(io::Error::new(
                io::ErrorKind::Interrupted,
                "it is no longer wanted",
            ));
        }
        Ok(())
    }

    /// Kills every bot, and exits before a thread can take those deaths for results.
    pub fn abort(&self, status: i32) -> ! {
        let groups = self.groups();
        for &group in &groups.live {
            let _ = kill_process_group(group, Signal::KILL);
        }
        process::exit(status)
    }

    pub(crate) fn start_cleaner(&self) -> io::Result<()> {
        let mut groups = self.groups();
        if groups.cleaner.is_none() {
            let unguessable = RandomState::new().hash_one(process::id());
            groups.scratch_root =
                std::path::absolute(env::temp_dir().join(format!("joute-{unguessable:016x}")))?;
            let mut shell = Command::new("/bin/sh");
            shell
                .args(["-c", CLEANER, "joute-janitor"])
                .arg(&groups.scratch_root)
                .current_dir("/")
                .process_group(0);
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            groups.cleaner = Some(spawning::spawn(&mut shell)?);
        }
        Ok(())
    }

    /// Where scratch folders go. The cleaner, which must have been started, deletes it.
    pub(crate) fn scratch_root(&self) -> io::Result<PathBuf> {
        let mut groups = self.groups();
        if !groups.has_scratch_root {
            let root = &groups.scratch_root;
            DirBuilder::new()
                .mode(0o700)
                .create(root)
                .map_err(|error| {
                    io::Error::new(error.kind(), format!("{}: {error}", root.display()))
                })?;
            groups.has_scratch_root = true;
        }
        Ok(groups.scratch_root.clone())
    }

    pub(crate) fn register(&self, group: Pid) {
        let mut groups = self.groups();
        groups.live.push(group);
        groups.update_cleaner();
    }

    /// Call this before the group's leader is reaped, while its id cannot yet be reused.
    pub(crate) fn unregister(&self, group: Pid) {
        let mut groups = self.groups();
        groups.live.retain(|&live| live != group);
        groups.update_cleaner();
    }

    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.shared
            .groups
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Groups {
    fn update_cleaner(&mut self) {
        let line: String = self
            .live
            .iter()
            .map(|group| format!("{} ", group.as_raw_pid()))
            .collect();
        if let Some(input) = self
            .cleaner
            .as_mut()
            .and_then(|cleaner| cleaner.stdin.as_mut())
        {
            // The cleaner is a second line of defence: if somebody killed it, play goes on.
            let _ = input.write_all((line + "\n").as_bytes());
        }
    }
}

impl Drop for Groups {
    fn drop(&mut self) {
        if let Some(cleaner) = &mut self.cleaner {
            let _ = cleaner.wait();
        }
    }
}
