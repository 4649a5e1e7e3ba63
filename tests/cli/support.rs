use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const JOUTE: &str = env!("CARGO_BIN_EXE_joute");

/// A Rock-Paper-Scissors bot that always gives this reply.
pub(crate) fn always(reply: &str) -> String {
    format!("#!/bin/sh\nwhile read line; do echo {reply}; done\n")
}

/// A folder to run joute in, with a space in its path.
pub(crate) struct TestDir(TempDir);

impl TestDir {
    pub(crate) fn new() -> TestDir {
        TestDir(
            tempfile::Builder::new()
                .prefix("joute test ")
                .tempdir()
                .unwrap(),
        )
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &TestDir {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, &contents).unwrap();
        if contents.as_ref().starts_with(b"#!") {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shell_words::split(line).unwrap())
            .current_dir(self.0.path());
        command
            .env("XDG_CACHE_HOME", self.path(".cache"))
            .env_remove("JOUTE_SEED");
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn spawn(&self, line: &str) -> Child {
        self.command(JOUTE, line).spawn().unwrap()
    }

    pub(crate) fn call(&self, line: &str) -> Call {
        self.spawn(line).wait_with_output().unwrap().into()
    }

    /// Under these options of `ulimit`, such as `-v 262144`.
    pub(crate) fn limited(&self, limits: &[&str], line: &str) -> Call {
        let limits = String::from_iter(limits.iter().map(|limit| format!("ulimit {limit} && ")));
        let script = format!("{limits}exec \"$0\" {line}");
        self.command("sh", "-c")
            .args([&script, JOUTE])
            .output()
            .unwrap()
            .into()
    }

    #[track_caller]
    pub(crate) fn text(&self, line: &str) -> String {
        let call = self.call(line);
        assert_eq!(call.status, Some(0), "joute {line}\n{}", call.stderr);
        call.stdout
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    /// `joute check`, whose exit status must agree with its verdict.
    #[track_caller]
    pub(crate) fn check(&self, arguments: &str) -> Value {
        let call = self.call(&format!("check {arguments} --json"));
        let checked: Value = serde_json::from_str(&call.stdout).expect(&call.stderr);
        assert_eq!(call.status, Some((checked["admitted"] == false).into()));
        checked
    }

    /// Expects exit status 2 and one line on stderr, with each of these parts.
    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, parts: &[&str]) {
        let call = self.call(line);
        assert_eq!(call.stdout, "", "joute {line}");
        call.is_failure(2, parts);
    }

    pub(crate) fn stored_matches(&self) -> u64 {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE;
        rusqlite::Connection::open_with_flags(self.path("results/results.db"), flags)
            .and_then(|database| {
                database.query_row("SELECT count(*) FROM matches", [], |row| row.get(0))
            })
            .unwrap()
    }
}

pub(crate) struct Call {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Call {
    /// With one line on stderr, which has each of these parts.
    #[track_caller]
    pub(crate) fn is_failure(&self, status: i32, parts: &[&str]) {
        let Call {
            status: found,
            stderr,
            ..
        } = self;
        assert_eq!(
            (*found, stderr.lines().count()),
            (Some(status), 1),
            "{parts:?}: {stderr}"
        );
        assert_has(stderr, parts);
    }
}

impl From<Output> for Call {
    fn from(output: Output) -> Call {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Call {
            status: output.status.code(),
            stdout,
            stderr,
        }
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// One field of each object in a JSON array.
pub(crate) fn column(rows: &Value, field: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

#[track_caller]
pub(crate) fn eventually(mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

pub(crate) fn is_alive(pid: &str) -> bool {
    let is_zombie =
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
    let pid = rustix::process::Pid::from_raw(pid.parse().unwrap()).unwrap();
    !is_zombie && rustix::process::test_kill_process(pid).is_ok()
}

/// The detail of each check that failed, by its name.
pub(crate) fn failures(checked: &Value) -> BTreeMap<&str, &str> {
    let failed = checked["checks"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|check| check["passed"] == false);
    failed
        .map(|check| {
            (
                check["name"].as_str().unwrap(),
                check["detail"].as_str().unwrap(),
            )
        })
        .collect()
}
