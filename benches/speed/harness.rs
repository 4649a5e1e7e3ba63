//! A scratch folder to run things in, and a stopwatch.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use joute_game::Record;
use joute_tournament::Store;
use rustix::process::{Pid, Signal, kill_process_group};
use tempfile::TempDir;

use crate::Result;

pub(crate) struct Harness {
    folder: TempDir,
    joute: PathBuf,
}

/// Killed when dropped.
pub(crate) struct Running(pub Child);

impl Harness {
    pub(crate) fn new(joute: &Path) -> Result<Harness> {
        Ok(Harness {
            folder: tempfile::tempdir()?,
            joute: joute.canonicalize()?,
        })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn command(&self, program: impl AsRef<OsStr>, line: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(line.split_whitespace())
            .current_dir(self.folder.path());
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command.stdin(Stdio::null()).stdout(Stdio::null());
        command
    }

    pub(crate) fn joute(&self, line: &str) -> Command {
        self.command(&self.joute, line)
    }

    /// `joute run`, from nothing to its page.
    pub(crate) fn tournament(&self, line: &str) -> Result<Command> {
        if self.path("results").exists() {
            fs::remove_dir_all(self.path("results"))?;
        }
        Ok(self.joute(&format!("run {line} --seed 1")))
    }

    /// Of the latest tournament.
    pub(crate) fn records(&self) -> Result<Vec<Record>> {
        let (store, contest) = Store::read(&self.path("results"))?;
        let mut numbers = Vec::new();
        store.for_each_played(&contest, |played| numbers.push(played.number))?;
        numbers
            .into_iter()
            .map(|number| Ok(store.record(number)?))
            .collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) fn time(command: &mut Command) -> Result<Duration> {
    Ok(run(command)?.0)
}

/// An original referee leaves a bot that hangs running, which would slow whatever is measured next.
pub(crate) fn time_and_clear_up(command: &mut Command) -> Result<Duration> {
    let (took, leader) = run(command.process_group(0))?;
    let _ = kill_process_group(leader, Signal::KILL);
    Ok(took)
}

fn run(command: &mut Command) -> Result<(Duration, Pid)> {
    let started = Instant::now();
    let mut child = command.spawn()?;
    match child.wait()? {
        status if status.success() => Ok((started.elapsed(), Pid::from_child(&child))),
        status => Err(format!("{command:?} ended with {status}").into()),
    }
}

/// Also gives the most memory that the process held, in MiB.
pub(crate) fn time_and_memory(command: &mut Command) -> Result<(Duration, f64)> {
    let started = Instant::now();
    let mut child = command.spawn()?;
    let is_over = AtomicBool::new(false);
    let status_file = format!("/proc/{}/status", child.id());
    let watch = || {
        let mut peak = 0.0;
        while !is_over.load(Relaxed) {
            peak = peak_kibibytes(status_file.as_ref()).unwrap_or(peak);
            thread::sleep(Duration::from_millis(10));
        }
        peak / 1024.0
    };
    thread::scope(|scope| {
        let watcher = scope.spawn(watch);
        let status = child.wait();
        let took = started.elapsed();
        is_over.store(true, Relaxed);
        match (status?, watcher.join()) {
            (status, Ok(peak)) if status.success() => Ok((took, peak)),
            (status, _) => Err(format!("{command:?} ended with {status}").into()),
        }
    })
}

fn peak_kibibytes(status_file: &Path) -> Option<f64> {
    fs::read_to_string(status_file)
        .ok()?
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

pub(crate) fn percentile(samples: &mut [Duration], percent: usize) -> Duration {
    samples.sort();
    samples[(samples.len() - 1) * percent / 100]
}

/// Measures some things in turns, so that whatever else the machine does falls on all alike.
pub(crate) fn medians<const N: usize>(
    turns: usize,
    mut measure: impl FnMut() -> Result<[Duration; N]>,
) -> Result<[Duration; N]> {
    let samples = (0..turns).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|kind| {
        percentile(
            &mut Vec::from_iter(samples.iter().map(|sample| sample[kind])),
            50,
        )
    }))
}

/// The ratio is of the first time to the second.
pub(crate) fn compare(
    work: &str,
    (name, time): (&str, Duration),
    (other, other_time): (&str, Duration),
) {
    let ratio = time.div_duration_f64(other_time);
    println!("| {work} | {name} {time:.2?} | {other} {other_time:.2?} | {ratio:.2} |");
}
