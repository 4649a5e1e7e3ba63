//! The list of live process groups, and the janitor that ends them if joute cannot.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

/// Each line lists the live groups. Its input ends when joute does, even by SIGKILL; a death signal
/// would reach only the bots themselves, not their children, and only on Linux.
const JANITOR: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
"#;

/// Owns every process that joute starts. One serves all threads.
#[derive(Default)]
pub struct Host(Mutex<Groups>);

#[derive(Default)]
struct Groups {
    live: Vec<Pid>,
    /// Started with the first process, so that matches between built-ins need none.
    janitor: Option<process::Child>,
}

impl Host {
    /// Kills every bot, and exits before a thread can take those deaths for results.
    pub fn abort(&self, status: i32) -> ! {
        let groups = self.groups();
        for &group in &groups.live {
            let _ = kill_process_group(group, Signal::KILL);
        }
        process::exit(status)
    }

    pub(crate) fn hire_janitor(&self) -> io::Result<()> {
        let janitor = &mut self.groups().janitor;
        if janitor.is_none() {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", JANITOR]).env_clear().current_dir("/").process_group(0);
            *janitor = Some(
                shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?,
            );
        }
        Ok(())
    }

    pub(crate) fn enlist(&self, group: Pid) {
        let mut groups = self.groups();
        groups.live.push(group);
        groups.brief_janitor();
    }

    /// Call this before the group's leader is reaped, while its id cannot yet be reused.
    pub(crate) fn discharge(&self, group: Pid) {
        let mut groups = self.groups();
        groups.live.retain(|&live| live != group);
        groups.brief_janitor();
    }

    fn groups(&self) -> MutexGuard<'_, Groups> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Groups {
    fn brief_janitor(&mut self) {
        let line: String =
            self.live.iter().map(|group| format!("{} ", group.as_raw_pid())).collect();
        if let Some(input) = self.janitor.as_mut().and_then(|janitor| janitor.stdin.as_mut()) {
            // The janitor is a second line of defence: if somebody killed it, play goes on.
            let _ = input.write_all((line + "\n").as_bytes());
        }
    }
}

impl Drop for Groups {
    fn drop(&mut self) {
        if let Some(janitor) = &mut self.janitor {
            let _ = janitor.wait();
        }
    }
}
