//! A command that runs to its end, such as a build.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{Exit, Message, message};

use crate::child::Child;
use crate::excerpt::Excerpt;
use crate::{Launch, Supervisor, pipes};

const LOOK_FOR_EXIT_EVERY: Duration = Duration::from_millis(10);
/// A build's folder can be large, and counting it slow.
const INSPECT_EVERY: Duration = Duration::from_millis(250);

pub struct Finished {
    /// Why it did not succeed, as a clause: "it exited with status 2".
    pub failure: Option<Message>,
    pub timed_out: bool,
    /// The start and the end of its stdout and stderr, together.
    pub output: String,
}

impl Supervisor {
    /// Runs a command with no input, then ends all that it started. The time for which the
    /// machine keeps it from running does not count towards the limit.
    pub fn run(&self, launch: &Launch, time_limit: Duration) -> io::Result<Finished> {
        let (mut child, mut pipes) = match Child::spawn(self, launch, INSPECT_EVERY) {
            Ok(spawned) => spawned,
            Err(error) => {
                let failure = Some(launch.blame(error)?.detail);
                return Ok(Finished {
                    failure,
                    timed_out: false,
                    output: String::new(),
                });
            }
        };
        pipes.stdin.close();
        let start = Instant::now();
        let mut next_inspection = INSPECT_EVERY;
        let mut output = Excerpt::default();
        let mut bytes = Vec::new();
        let mut timed_out = false;
        let stopped_because = loop {
            self.unless_cancelled()?;
            // Looked for first, so that the reads below get the last of its output.
            let has_exited = child.has_exited()?;
            let interests = [
                pipes.stdout.awaiting_data(),
                pipes.stderr.awaiting_data(),
                child.awaiting_request(),
            ];
            let patience = match (
                has_exited,
                pipes.stdout.is_closed() && pipes.stderr.is_closed(),
            ) {
                (true, _) => Duration::ZERO,
                // An exit follows hard on the end of the output, but no pipe reports it.
                (false, true) => (start.elapsed() / 50).min(LOOK_FOR_EXIT_EVERY),
                (false, false) => LOOK_FOR_EXIT_EVERY,
            };
            let [.., has_request] = pipes::wait(&[interests], patience)?[0];
            pipes.stdout.read_into(&mut bytes)?;
            pipes.stderr.read_into(&mut bytes)?;
            output.push(&bytes);
            bytes.clear();
            if has_exited {
                break None;
            } else if has_request {
                child.serve_request();
            }
            let is_late = |child: &Child| child.timer.charged(Instant::now()) >= time_limit;
            if start.elapsed() >= next_inspection || is_late(&child) {
                child.group.find_members();
                child.update_timer();
                timed_out = is_late(&child);
                if timed_out {
                    break Some(message!("sandbox-still-running", limit = time_limit));
                } else if let Some(excess) = child.excess() {
                    break Some(excess.detail);
                }
                next_inspection = start.elapsed() + INSPECT_EVERY;
            }
        };
        let (exit, _) = child.end()?;
        let failure = match stopped_because {
            None if exit != Exit::Code(0) => {
                self.rule_out_full_disk(launch)?;
                Some(message!("sandbox-ended", exit))
            }
            stopped_because => stopped_because,
        };
        Ok(Finished {
            failure,
            timed_out,
            output: output.to_string(),
        })
    }
}
