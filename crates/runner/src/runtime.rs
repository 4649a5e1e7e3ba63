//! What every command that runs other programs needs around it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs};

use joute_entry::collect::{Collected, Roster};
use joute_entry::{Entry, EntryBuilder, House, Policy, Recognisers, Runner, Spec};
use joute_game::{Language, Message, Rules, message};
use joute_sandbox::{Supervisor, Trouble, reserve_descriptors};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Failure, Result};

/// What the user may want to know while work goes on.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Note(&'a str),
    /// A failure that does not end the command, as in a server.
    Error(&'a str),
    Progress {
        task: &'a str,
        done: u64,
        total: u64,
    },
    Finished {
        task: &'a str,
    },
}

pub struct Runtime {
    pub supervisor: Arc<Supervisor>,
    /// For clones, builds and other work that no bot's clock depends on.
    pub pool: ThreadPool,
    pub jobs: usize,
    pub notify: fn(Event),
    /// That of the user at the terminal.
    pub language: Language,
}

/// Entries that are ready to play, and their game's own programs.
pub struct Prepared {
    pub entries: Vec<Entry>,
    pub house: House,
}

/// Work whose progress is shown, until this is dropped.
pub struct Task {
    name: String,
    done: AtomicU64,
    notify: fn(Event),
}

impl Runtime {
    pub fn open(jobs: usize, notify: fn(Event)) -> Result<Runtime> {
        reserve_descriptors(jobs)?;
        let tell = move |trouble: Trouble| notify(Event::Note(&trouble.to_string()));
        let supervisor = Arc::new(Supervisor::new(jobs, tell));
        let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool = pool.map_err(|error| Failure::Internal(error.to_string()))?;
        Ok(Runtime {
            supervisor,
            pool,
            jobs,
            notify,
            language: Language::default(),
        })
    }

    pub fn note(&self, text: &str) {
        (self.notify)(Event::Note(text));
    }

    pub fn task(&self, name: Message) -> Task {
        Task {
            name: name.translate(self.language),
            done: AtomicU64::new(0),
            notify: self.notify,
        }
    }

    pub fn collect(
        &self,
        supervisor: &Supervisor,
        roster: &Roster,
        folder: &Path,
        recognisers: Recognisers,
    ) -> Result<Vec<Collected>> {
        let task = self.task(message!("runner-collecting"));
        let total = roster.entries() as u64;
        task.show(0, total);
        Ok(self
            .pool
            .install(|| roster.collect(supervisor, folder, recognisers, || task.advance(total)))?)
    }

    /// Builds in the user's cache. An entry that its author must correct comes back broken.
    pub fn prepare(&self, specs: &[Spec], rules: &dyn Rules, policy: Policy) -> Result<Prepared> {
        let builder = EntryBuilder::new(rules, &self.supervisor, &cache_folder(), policy)?;
        let task = self.task(message!("runner-building"));
        let total = specs.len() as u64;
        task.show(0, total);
        let entries = self
            .pool
            .install(|| builder.prepare(specs, || task.advance(total)))?;
        builder.notice(&entries).inspect(|notice| self.note(notice));
        Ok(Prepared {
            entries,
            house: builder.house().clone(),
        })
    }

    /// For BOTs that the user has typed, and will want to correct if one cannot run.
    pub fn prepare_or_refuse(
        &self,
        specs: &[Spec],
        rules: &dyn Rules,
        policy: Policy,
    ) -> Result<Prepared> {
        let prepared = self.prepare(specs, rules, policy)?;
        for entry in &prepared.entries {
            if let Runner::Broken(reason) = &entry.runner {
                return Err(
                    Failure::BrokenProgram(reason.translate(self.language)).about(&entry.name)
                );
            }
        }
        Ok(prepared)
    }
}

impl Task {
    pub fn show(&self, done: u64, total: u64) {
        (self.notify)(Event::Progress {
            task: &self.name,
            done,
            total,
        });
    }

    pub fn advance(&self, total: u64) {
        self.show(self.done.fetch_add(1, Relaxed) + 1, total);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        (self.notify)(Event::Finished { task: &self.name });
    }
}

/// Where commands that have no folder of their own keep builds and joute's scripts.
pub fn cache_folder() -> PathBuf {
    let named = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    let homes = [named, env::home_dir().map(|home| home.join(".cache"))];
    let is_usable = |folder: &PathBuf| {
        fs::create_dir_all(folder).is_ok() && tempfile::tempfile_in(folder).is_ok()
    };
    let mut folders = homes.into_iter().flatten().map(|home| home.join("joute"));
    folders
        .find(is_usable)
        .unwrap_or_else(|| EntryBuilder::FOLDER.into())
}
