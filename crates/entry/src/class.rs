//! A PHP class, which plays through a game's adapter.

use std::io;
use std::path::Path;
use std::time::Duration;

use joute_game::text::evidence;
use joute_game::{Check, ClassAdapter, Message, message, private};
use joute_sandbox::{Launch, Supervisor};

use crate::launcher::Launcher;
use crate::{Error, Purpose};

const TIME_TO_LOAD: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Class {
    pub(crate) file: String,
    pub(crate) adapter: &'static ClassAdapter,
    inspection: Launch,
    /// What to add to a failure, under a PHP that the class was probably not written for.
    pub version_hint: Option<Message>,
}

impl Class {
    /// Gives the launch that plays it too. `php` starts the interpreter in the class's folder.
    pub(crate) fn adapt(
        adapter: &'static ClassAdapter,
        folder: &Path,
        file: &str,
        php: Launch,
        launcher: &Launcher,
        supervisor: &Supervisor,
    ) -> Result<(Launch, Class), Error> {
        let files = [adapter.files, adapter.game_files].concat();
        let scripts = launcher.cache.keep_scripts("class", &files)?;
        let php = php.reading([&scripts]);
        let through = |script| {
            php.clone()
                .arguments([scripts.join(script), folder.join(file)])
        };
        // In doubt, the class gets a new process for each match.
        let is_reusable = launcher.policy.purpose != Purpose::Trial
            && (supervisor.run(&through(adapter.reuse_script), TIME_TO_LOAD))
                .is_ok_and(|finished| finished.failure.is_none());
        let is_usual_php = launcher.interpreter("php")?.is_version(adapter.php.prefix);
        let class = Class {
            file: file.into(),
            adapter,
            inspection: through(adapter.inspect_script),
            version_hint: (!is_usual_php).then(adapter.php.hint),
        };
        Ok((
            Launch {
                is_reusable,
                ..through(adapter.play_script)
            },
            class,
        ))
    }

    pub fn checks(&self, supervisor: &Supervisor) -> io::Result<Vec<Check>> {
        let finished = supervisor.run(&self.inspection, TIME_TO_LOAD)?;
        Ok(
            (self.adapter.checks)(&self.file, &finished.output).unwrap_or_else(|| {
                let cause = finished.failure.unwrap_or(message!("entry-exited"));
                let evidence = private(evidence(finished.output.as_bytes()));
                let detail = message!("entry-class-not-loaded", cause, evidence);
                vec![Check::required("class-loads", Err(detail))]
            }),
        )
    }
}
