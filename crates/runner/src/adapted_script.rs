//! What a game's adapter for Python scripts is told of a match, beyond the protocol.

use std::collections::BTreeMap;
use std::path::Path;

use joute_entry::{Entry, Runner};
use joute_sandbox::Launch;
use serde_json::json;

use crate::MatchRunner;

const TERMS: &str = "JOUTE_TERMS";

impl MatchRunner<'_> {
    pub(crate) fn is_adapted_script(&self, entry: &Entry) -> bool {
        let adapter = self.rules.game().entry_formats().python_script.as_ref();
        let (Some(adapter), Runner::Program(launch)) = (adapter, &entry.runner) else {
            return false;
        };
        let mut words = launch.arguments.iter().map(Path::new);
        words.any(|word| word.ends_with(adapter.play_script))
    }

    /// Another contest may have told its scripts how long a match is, and how much time they have.
    pub(crate) fn with_terms(&self, entry: &Entry, launch: Launch) -> Launch {
        if !self.is_adapted_script(entry) {
            return launch;
        }
        let settings = self.rules.settings();
        let terms = json!({
            "settings": BTreeMap::from_iter(settings.iter()),
            "timeout": self.limits.timeout.map(|time| time.as_secs_f64()),
            "time-budget": self.limits.time_budget.map(|time| time.as_secs_f64()),
        });
        launch.variable(TERMS, terms.to_string())
    }
}
