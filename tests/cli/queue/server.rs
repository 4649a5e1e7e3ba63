//! A throwaway PostgreSQL on loopback, set up as the docs say.

use std::fs::{self, File, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use postgres::{Client, NoTls};
use tempfile::TempDir;

pub(crate) const PASSWORD: &str = "0pen-sesame";

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub(crate) struct Server {
    folder: TempDir,
    pub port: u16,
}

impl Server {
    pub(crate) fn start() -> Server {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let server = Server {
            folder: tempfile::tempdir().unwrap(),
            port,
        };
        chown(
            server.folder.path(),
            stand_in_for_root(),
            stand_in_for_root(),
        )
        .unwrap();
        fs::write(server.path("password"), PASSWORD).unwrap();
        fs::set_permissions(server.path("password"), Permissions::from_mode(0o644)).unwrap();
        server.run(
            tool("initdb"),
            "-D data -U postgres --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync",
        );
        server.control("start");
        let mut admin = server.client("postgres", "postgres");
        for statement in [
            format!("CREATE ROLE joute LOGIN PASSWORD '{PASSWORD}'"),
            format!("CREATE ROLE joute_worker LOGIN PASSWORD '{PASSWORD}'"),
            "CREATE DATABASE joute OWNER joute".into(),
        ] {
            admin.batch_execute(&statement).unwrap();
        }
        server
    }

    pub(crate) fn url(&self, role: &str) -> String {
        format!("postgres://{role}:{PASSWORD}@127.0.0.1:{}/joute", self.port)
    }

    pub(crate) fn client(&self, role: &str, database: &str) -> Client {
        let url = format!("{}?dbname={database}", self.url(role));
        Client::connect(&url, NoTls).unwrap()
    }

    /// The rows of a table, which may be followed by a condition; none before there are tables.
    pub(crate) fn count(&self, table: &str) -> i64 {
        let select = format!("SELECT count(*) FROM joute.{table}");
        match self.client("joute", "joute").query_one(&select, &[]) {
            Err(error) if error.code() == Some(&postgres::error::SqlState::UNDEFINED_TABLE) => 0,
            counted => counted.unwrap().get(0),
        }
    }

    pub(crate) fn execute(&self, statements: &str) {
        self.client("joute", "joute")
            .batch_execute(statements)
            .unwrap();
    }

    /// As after a power cut: the latest commits may be lost.
    pub(crate) fn crash_and_restart(&self) {
        self.control("restart -m immediate");
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// In the server's folder, and as its user.
    pub(crate) fn run(&self, program: impl AsRef<Path>, line: &str) {
        let status = self.command(program.as_ref(), line).status().unwrap();
        let read = |log| fs::read_to_string(self.path(log)).unwrap_or_default();
        assert!(
            status.success(),
            "{line}\n{}{}",
            read("tool.log"),
            read("server.log")
        );
    }

    fn control(&self, action: &str) {
        let options = format!("-h 127.0.0.1 -p {} -c unix_socket_directories=", self.port);
        self.run(
            tool("pg_ctl"),
            &format!("{action} -D data -l server.log -o '{options}'"),
        );
    }

    pub(crate) fn command(&self, program: &Path, line: &str) -> Command {
        let log = File::create(self.path("tool.log")).unwrap();
        let mut command = Command::new(program);
        command
            .args(shell_words::split(line).unwrap())
            .current_dir(self.folder.path());
        command.stdout(log.try_clone().unwrap()).stderr(log);
        if let Some(user) = stand_in_for_root() {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self
            .command(&tool("pg_ctl"), "stop -D data -m immediate")
            .status();
    }
}

fn stand_in_for_root() -> Option<u32> {
    rustix::process::geteuid().is_root().then_some(NOBODY)
}

/// Debian keeps the server's programs out of `PATH`.
fn tool(name: &str) -> PathBuf {
    let debians = glob::glob(&format!("/usr/lib/postgresql/*/bin/{name}")).unwrap();
    debians.flatten().last().unwrap_or_else(|| name.into())
}
