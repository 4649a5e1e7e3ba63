//! Progress, on stderr when that is a terminal.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static TERMINAL: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
static TASKS: Mutex<BTreeMap<String, ProgressBar>> = Mutex::new(BTreeMap::new());

const TASK_LAYOUT: &str = "{msg} {bar:20} {human_pos}/{human_len}, ~{eta}";
const GAUGE_LAYOUT: &str = "{spinner} {bar:20} {prefix}\n  {wide_msg}";

pub fn show_task(task: &str, done: u64, total: u64) {
    let mut tasks = TASKS.lock().unwrap_or_else(PoisonError::into_inner);
    let start = || bar(TASK_LAYOUT).with_message(task.to_owned());
    let bar = tasks.entry(task.into()).or_insert_with(start);
    bar.set_length(total);
    bar.set_position(done);
}

pub fn finish_task(task: &str) {
    TASKS
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .remove(task);
}

/// A bar that can go down as well as up. It clears itself when dropped.
pub struct Gauge(ProgressBar);

impl Gauge {
    pub fn new(label: String) -> Gauge {
        let bar = bar(GAUGE_LAYOUT).with_prefix(label);
        bar.set_length(100);
        Gauge(bar)
    }

    pub fn show(&self, percent: u64, label: String, detail: String) {
        self.0.set_position(percent);
        self.0.set_prefix(label);
        self.0.set_message(detail);
    }
}

fn bar(layout: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(layout).expect("the layout is valid");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let bar = TERMINAL.add(bar);
    if !TERMINAL.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// Lets `print` write a line without a bar in its way.
pub(crate) fn suspend(print: impl FnOnce()) {
    TERMINAL.suspend(print);
}
