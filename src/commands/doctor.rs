//! `joute doctor`.

use std::fmt::Write;
use std::time::Duration;

use joute_entry::installed_tools;
use joute_game::OptionSpec;
use joute_sandbox::{Confinement, Launch, Protection, Quota, Role, Supervisor, protections};
use serde_json::json;

use crate::failure::Result;
use crate::options::{Flags, Group, catalogue};
use crate::output::{self, BOLD, GREEN, RED};

/// Succeeds if it can write in its scratch folder, and cannot read what its parent was started with.
const SELF_TEST: &str = r#"echo > "$TMPDIR/file" && ! cat "/proc/$PPID/cmdline""#;

#[derive(clap::Args)]
pub(crate) struct Doctor {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Doctor>,
}

impl Group for Doctor {
    const OPTIONS: &[&[OptionSpec]] = &[&[catalogue::PHP]];
    const WITH_GAMES_OWN: bool = false;
}

impl Doctor {
    pub(crate) fn run(self) -> Result<()> {
        let mut protections = protections();
        if protections.iter().all(|protection| protection.holds) {
            protections.extend([
                try_out("confined bot", Role::Bot),
                try_out("confined build", Role::Build),
            ]);
        }
        let sandbox = protections.iter().all(|protection| protection.holds);
        let tools = installed_tools(&self.flags.options.php());
        if self.json {
            let protections = protections
                .iter()
                .map(|it| json!({"name": it.name, "holds": it.holds, "detail": it.detail}));
            let tools = tools.iter().map(|(name, found)| {
                let (path, version) = found.clone().unzip();
                json!({"name": name, "path": path, "version": version.filter(|version| !version.is_empty())})
            });
            return output::json(
                &json!({"sandbox": sandbox, "protections": Vec::from_iter(protections), "tools": Vec::from_iter(tools)}),
            );
        }

        let mut text = format!("{BOLD}Protections{BOLD:#}\n");
        let line = |text: &mut String, holds, name, detail: &str| {
            let (style, word) = if holds { (GREEN, "ok") } else { (RED, "missing") };
            let _ = writeln!(text, "{style}{word:>9}{style:#}  {name:<15} {detail}");
        };
        for Protection { name, holds, detail } in &protections {
            line(&mut text, *holds, name, detail);
        }
        text += &format!("\n{BOLD}Interpreters and tools{BOLD:#}\n");
        for (name, found) in &tools {
            let detail =
                found.as_ref().map(|(path, version)| format!("{} {version}", path.display()));
            line(&mut text, found.is_some(), name, detail.unwrap_or_default().trim_end());
        }
        let verdict = if sandbox {
            "Bots can be confined here."
        } else {
            "Here only built-ins run without --sandbox off."
        };
        output::print(format_args!("{text}\n{verdict}\n"))
    }
}

fn try_out(name: &'static str, role: Role) -> Protection {
    let shell = Launch::new("/bin/sh").arguments(["-c", SELF_TEST]);
    let launch = Launch { confinement: Some(Confinement::new(role, Quota::BOT)), ..shell };
    let failure = Supervisor::default()
        .run(&launch, Duration::from_secs(10))
        .map_or_else(|error| Some(error.to_string()), |run| run.failure.map(|it| it.to_string()));
    Protection {
        name,
        holds: failure.is_none(),
        detail: failure.unwrap_or("one was started, and kept in".into()),
    }
}
