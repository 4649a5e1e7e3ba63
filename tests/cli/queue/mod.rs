//! Leaders and workers, around a real PostgreSQL.

mod access;
mod as_libpq;
mod failures;
mod play;
mod served;
mod server;

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{Call, JOUTE, TestDir, eventually};
use server::{PASSWORD, Server};

const QUICK: &str = "run rps @rock @random @crazy --rounds 5 --seed 7";

/// A joute at work, whose output can be read meanwhile. It is killed when dropped.
struct Running {
    child: Child,
    logs: [PathBuf; 2],
}

impl Running {
    fn start(dir: &TestDir, line: &str) -> Running {
        Running::with(dir, line, &[])
    }

    fn with(dir: &TestDir, line: &str, variables: &[(&str, &str)]) -> Running {
        let id: u64 = rand::random();
        let logs = ["out", "err"].map(|stream| dir.path(&format!("{id}.{stream}")));
        let [stdout, stderr] = logs.each_ref().map(|log| File::create(log).unwrap());
        let mut command = dir.command(JOUTE, line);
        command
            .envs(variables.iter().copied())
            .stdout(stdout)
            .stderr(stderr);
        Running {
            child: command.spawn().unwrap(),
            logs,
        }
    }

    fn leader(dir: &TestDir, server: &Server, run: &str) -> Running {
        Running::start(
            dir,
            &format!("{run} --queue {} --json", server.url("joute")),
        )
    }

    fn worker(dir: &TestDir, server: &Server, options: &str) -> Running {
        Running::start(
            dir,
            &format!("worker {} {options}", server.url("joute_worker")),
        )
    }

    fn stderr(&self) -> String {
        fs::read_to_string(&self.logs[1]).unwrap()
    }

    #[track_caller]
    fn says(&self, part: &str) {
        eventually(|| self.stderr().contains(part));
    }

    fn interrupt(&self) {
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    fn ends_with(mut self, status: i32) -> Call {
        eventually(|| self.has_ended());
        let [stdout, stderr] = self
            .logs
            .each_ref()
            .map(|log| fs::read_to_string(log).unwrap());
        let call = Call {
            status: self.child.wait().unwrap().code(),
            stdout,
            stderr,
        };
        assert_eq!(call.status, Some(status), "{}", call.stderr);
        assert!(!call.stdout.contains(PASSWORD) && !call.stderr.contains(PASSWORD));
        call
    }

    #[track_caller]
    fn table(self) -> Value {
        serde_json::from_str(&self.ends_with(0).stdout).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("joute {} said:\n{}", self.child.id(), self.stderr());
        }
    }
}

/// What one machine gives.
fn local_table(dir: &TestDir, run: &str) -> Value {
    dir.json(&format!("{run} --out local"))
}
