//! A tournament's progress, on stderr when that is a terminal.

use std::sync::LazyLock;

use indicatif::{MultiProgress, ProgressFinish, ProgressStyle};
use joute_arena::{Contest, Progress};

static TERMINAL: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

const LAYOUT: &str = "{msg} {wide_bar} {human_pos}/{human_len} matches, {eta} left";

/// Clears itself when dropped.
pub(crate) struct ProgressBar(indicatif::ProgressBar);

impl ProgressBar {
    pub(crate) fn new(contest: &Contest) -> ProgressBar {
        let bar = indicatif::ProgressBar::no_length()
            .with_style(ProgressStyle::with_template(LAYOUT).expect("the layout is valid"))
            .with_message(format!("{}, seed {}", contest.game, contest.seed))
            .with_finish(ProgressFinish::AndClear);
        ProgressBar(TERMINAL.add(bar))
    }

    pub(crate) fn show(&self, progress: Progress) {
        self.0.set_length(progress.scheduled);
        self.0.set_position(progress.found + progress.played);
        if progress.played == 0 {
            // Matches that were already stored say nothing about the pace.
            self.0.reset_eta();
        }
    }
}

/// Lets `print` write a line without the bar in its way.
pub(super) fn suspend(print: impl FnOnce()) {
    TERMINAL.suspend(print);
}
