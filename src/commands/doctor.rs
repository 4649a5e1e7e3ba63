//! `joute doctor`.

use std::time::Duration;

use joute_config::{Accepts, Flags, OptionSet};
use joute_entry::installed_tools;
use joute_runner::Result;
use joute_sandbox::{
    Confinement, Launch, Protection, Quota, Role, Supervisor, limitations, protections,
};
use joute_tournament::storage_limitation;

use crate::output::{MachineReport, print_report};

/// Succeeds if it can write in its scratch folder, and cannot read what its parent was started with.
const SELF_TEST: &str = r#"echo > "$TMPDIR/file" && ! cat "/proc/$PPID/cmdline""#;

#[derive(clap::Args)]
pub(crate) struct Doctor {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Doctor>,
}

impl Accepts for Doctor {
    fn options() -> OptionSet {
        OptionSet::default().named(&["php"])
    }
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
        let tools = installed_tools(&self.flags.config()?.entries.php());
        let mut limitations = limitations();
        limitations.extend(storage_limitation(".".as_ref()));
        print_report(
            &MachineReport::new(protections, limitations, tools),
            self.json,
        )
    }
}

fn try_out(name: &'static str, role: Role) -> Protection {
    let shell = Launch::new("/bin/sh").arguments(["-c", SELF_TEST]);
    let launch = Launch {
        confinement: Some(Confinement::new(role, Quota::BOT)),
        ..shell
    };
    let failure = Supervisor::default()
        .run(&launch, Duration::from_secs(10))
        .map_or_else(
            |error| Some(error.to_string()),
            |run| run.failure.map(|it| it.to_string()),
        );
    Protection {
        name,
        holds: failure.is_none(),
        detail: failure.unwrap_or("one was started, and kept in".into()),
    }
}
