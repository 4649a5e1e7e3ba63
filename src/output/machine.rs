//! What this machine has.

use std::fmt;
use std::path::PathBuf;

use joute_entry::ToolStatus;
use joute_game::Message;
use joute_sandbox::Protection;
use joute_terminal::{BOLD, GREEN, RED};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct MachineReport {
    sandbox: bool,
    protections: Vec<Protection>,
    limitations: Vec<Message>,
    tools: Vec<Tool>,
}

#[derive(Serialize)]
struct Tool {
    name: &'static str,
    path: Option<PathBuf>,
    version: Option<String>,
    /// Why it cannot be used, and what to do about it.
    problem: Option<String>,
}

impl MachineReport {
    pub(crate) fn new(
        protections: Vec<Protection>,
        limitations: Vec<Message>,
        tools: impl IntoIterator<Item = (&'static str, ToolStatus)>,
    ) -> MachineReport {
        let tools = tools.into_iter().map(|(name, found)| {
            let problem = found.as_ref().err().map(ToString::to_string);
            let (path, version) = found.ok().unzip();
            Tool {
                name,
                path,
                version: version.filter(|version| !version.is_empty()),
                problem,
            }
        });
        MachineReport {
            sandbox: protections.iter().all(|protection| protection.holds),
            protections,
            limitations,
            tools: tools.collect(),
        }
    }
}

impl fmt::Display for MachineReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{BOLD}Protections{BOLD:#}")?;
        for Protection {
            name,
            holds,
            detail,
        } in &self.protections
        {
            write_line(f, *holds, name, detail)?;
        }
        if !self.limitations.is_empty() {
            writeln!(f, "\n{BOLD}Limits of this machine{BOLD:#}")?;
        }
        for limitation in &self.limitations {
            writeln!(f, "  {limitation}")?;
        }
        writeln!(f, "\n{BOLD}Interpreters and tools{BOLD:#}")?;
        for Tool {
            name,
            path,
            version,
            problem,
        } in &self.tools
        {
            let version = version.as_deref().unwrap_or_default();
            let detail = path
                .as_ref()
                .map(|path| format!("{} {version}", path.display()))
                .or_else(|| problem.clone());
            write_line(
                f,
                path.is_some(),
                name,
                detail.unwrap_or_default().trim_end(),
            )?;
        }
        if self.sandbox {
            writeln!(f, "\nBots can be confined here.")
        } else {
            writeln!(f, "\nHere only built-ins run without --sandbox off.")
        }
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, is_there: bool, name: &str, detail: &str) -> fmt::Result {
    let (style, word) = if is_there {
        (GREEN, "ok")
    } else {
        (RED, "missing")
    };
    writeln!(f, "{style}{word:>9}{style:#}  {name:<15} {detail}")
}
