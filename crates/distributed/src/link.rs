//! A connection that outlives a restart of the server.

use std::thread;
use std::time::{Duration, Instant};

use joute_runner::Runtime;
use postgres::Client;

use crate::error::{describe, is_passing};
use crate::{Address, Error};

const PAUSE: Duration = Duration::from_millis(200);

/// Long enough for a server to restart, and short enough to learn of a mistyped port.
const FIRST_WAIT: Duration = Duration::from_secs(5);

/// What a crash of the server loses is posted again, so no commit need wait for the disk. The
/// tables fill and empty faster than their statistics follow, so the planner is kept to the indexes.
const SESSION: &str = "SET synchronous_commit = off; SET enable_seqscan = off; \
                       SET enable_bitmapscan = off; SET enable_sort = off; SET jit = off";

pub(crate) struct Link<'a> {
    address: &'a Address,
    runtime: &'a Runtime,
    client: Option<Client>,
}

impl<'a> Link<'a> {
    pub(crate) fn open(address: &'a Address, runtime: &'a Runtime) -> Result<Link<'a>, Error> {
        let started = Instant::now();
        loop {
            match connect(address) {
                Ok(client) => {
                    return Ok(Link {
                        address,
                        runtime,
                        client: Some(client),
                    });
                }
                Err(error) if is_passing(&error) && started.elapsed() < FIRST_WAIT => {
                    thread::sleep(PAUSE);
                }
                Err(error) => return Err(unreachable(address, &error)),
            }
        }
    }

    /// Gives nothing while the server is away. `work` may then have been done in part.
    pub(crate) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Client) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let Some(client) = &mut self.client else {
            return self.reconnect().map(|()| None);
        };
        match work(client) {
            Err(Error::Database(error)) if is_passing(&error) => {
                self.runtime.note(&format!(
                    "lost {} ({}); trying again",
                    self.address,
                    describe(&error)
                ));
                self.client = None;
                Ok(None)
            }
            done => done.map(Some),
        }
    }

    fn reconnect(&mut self) -> Result<(), Error> {
        thread::sleep(PAUSE);
        match connect(self.address) {
            Ok(client) => {
                self.runtime.note("connected again");
                self.client = Some(client);
                Ok(())
            }
            Err(error) if is_passing(&error) => Ok(()),
            Err(error) => Err(unreachable(self.address, &error)),
        }
    }
}

fn connect(address: &Address) -> Result<Client, postgres::Error> {
    let mut client = address.connect()?;
    client.batch_execute(SESSION)?;
    Ok(client)
}

fn unreachable(address: &Address, error: &postgres::Error) -> Error {
    Error::Unreachable {
        address: address.to_string(),
        cause: describe(error),
    }
}
