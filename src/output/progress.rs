//! Progress, on stderr when that is a terminal.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressFinish, ProgressStyle};
use joute_tournament::{Contest, Progress};

use super::comparison::elo_text;
use crate::comparison::Evidence;

static TERMINAL: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

const LAYOUT: &str = "{msg} {bar:20} {human_pos}/{human_len} {prefix}, {eta} left";
const COMPARISON_LAYOUT: &str = "{spinner} {bar:20} {prefix}\n  {wide_msg}";

/// Clears itself when dropped.
pub(crate) struct ProgressBar(indicatif::ProgressBar);

impl ProgressBar {
    pub(crate) fn counting(activity: &str, entries: usize) -> ProgressBar {
        let bar = ProgressBar::new(activity.into(), "entries");
        bar.0.set_length(entries as u64);
        bar.ticking()
    }

    pub(crate) fn of_comparison() -> ProgressBar {
        let bar = ProgressBar::new(String::new(), "playing the first games");
        bar.0.set_style(
            ProgressStyle::with_template(COMPARISON_LAYOUT).expect("the layout is valid"),
        );
        bar.0.set_length(100);
        bar.ticking()
    }

    pub(crate) fn show_evidence(&self, evidence: &Evidence) {
        let progress = evidence.test.progress(&evidence.counts);
        let (percent, leaning) =
            ((100.0 * progress.abs()) as u64, if progress > 0.0 { "better" } else { "not better" });
        self.0.set_position(percent);
        self.0.set_prefix(format!(
            "{percent}% of the way to \"{leaning}\", after {} games",
            evidence.games
        ));
        self.0.set_message(elo_text(evidence.estimate()));
    }

    pub(crate) fn of_matches(contest: &Contest) -> ProgressBar {
        ProgressBar::new(format!("{}, seed {}", contest.game, contest.seed), "matches")
    }

    pub(crate) fn advance(&self) {
        self.0.inc(1);
    }

    pub(crate) fn show(&self, progress: Progress) {
        self.0.set_length(progress.scheduled);
        self.0.set_position(progress.found + progress.played);
        if progress.played == 0 {
            // Matches that were already stored say nothing about the pace.
            self.0.reset_eta();
        }
    }

    fn ticking(self) -> ProgressBar {
        if !TERMINAL.is_hidden() {
            self.0.enable_steady_tick(Duration::from_millis(200));
        }
        self
    }

    fn new(message: String, unit: &'static str) -> ProgressBar {
        let bar = indicatif::ProgressBar::no_length()
            .with_style(ProgressStyle::with_template(LAYOUT).expect("the layout is valid"))
            .with_message(message)
            .with_prefix(unit)
            .with_finish(ProgressFinish::AndClear);
        ProgressBar(TERMINAL.add(bar))
    }
}

/// Lets `print` write a line without the bar in its way.
pub(super) fn suspend(print: impl FnOnce()) {
    TERMINAL.suspend(print);
}
