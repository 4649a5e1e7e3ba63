//! A command that runs to its end, such as a build.

use std::io;
use std::time::{Duration, Instant};

use joute_game::Exit;

use crate::child::Child;
use crate::excerpt::Excerpt;
use crate::{Host, Launch, pipes};

const LOOK_FOR_EXIT_EVERY: Duration = Duration::from_millis(10);
/// A build's folder can be large, and counting it slow.
const PATROL: Duration = Duration::from_millis(250);

pub struct Finished {
    /// Why it did not succeed, as a clause: "it exited with status 2".
    pub failure: Option<String>,
    pub timed_out: bool,
    /// The start and the end of its stdout and stderr, together.
    pub output: String,
}

impl Host {
    /// Runs a command with no input, then ends all that it started.
    pub fn run(&self, launch: &Launch, time_limit: Duration) -> io::Result<Finished> {
        let (child, mut pipes) = match Child::spawn(self, launch) {
            Ok(spawned) => spawned,
            Err(error) => {
                let failure = Some(launch.blame(error)?.detail);
                return Ok(Finished { failure, timed_out: false, output: String::new() });
            }
        };
        pipes.stdin.close();
        let (start, mut next_patrol) = (Instant::now(), PATROL);
        let (mut output, mut bytes) = (Excerpt::default(), Vec::new());
        let stopped_because = loop {
            self.unless_cancelled()?;
            // Looked for first, so that the reads below get the last of its output.
            let has_exited = child.has_exited()?;
            let wishes = [
                pipes.stdout.awaiting_data(),
                pipes.stderr.awaiting_data(),
                child.awaiting_request(),
            ];
            let patience = match (has_exited, pipes.stdout.is_closed() && pipes.stderr.is_closed())
            {
                (true, _) => Duration::ZERO,
                // An exit follows hard on the end of the output, but no pipe reports it.
                (false, true) => (start.elapsed() / 50).min(LOOK_FOR_EXIT_EVERY),
                (false, false) => LOOK_FOR_EXIT_EVERY,
            };
            let [.., has_request] = pipes::wait(wishes, patience)?;
            pipes.stdout.read_into(&mut bytes)?;
            pipes.stderr.read_into(&mut bytes)?;
            output.push(&bytes);
            bytes.clear();
            if has_exited {
                break None;
            } else if has_request {
                child.serve_request();
            }
            if start.elapsed() >= time_limit {
                break Some(format!("it was still running after {time_limit:?}"));
            } else if start.elapsed() >= next_patrol {
                next_patrol = start.elapsed() + PATROL;
                if let Some(excess) = child.excess() {
                    break Some(excess.detail);
                }
            }
        };
        let timed_out = stopped_because.is_some() && start.elapsed() >= time_limit;
        let (exit, _) = child.end()?;
        let failure =
            stopped_because.or_else(|| (exit != Exit::Code(0)).then(|| format!("it {exit}")));
        Ok(Finished { failure, timed_out, output: output.to_string() })
    }
}
