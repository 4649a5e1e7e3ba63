//! A connection that outlives a restart of the server.
//!
//! A pooler may give each transaction another session, so nothing is left in one. Every query
//! names its types, since the driver would otherwise prepare a named statement for it.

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
/// These are asked for on connecting: through a pooler, a `SET` would reach other clients.
const SESSION: &str = "-c synchronous_commit=off -c enable_seqscan=off \
                       -c enable_bitmapscan=off -c enable_sort=off -c jit=off";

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
    // PgBouncer says "unsupported startup parameter: options". They are only there for speed.
    let refuses_options = |error: &postgres::Error| {
        let said = error.as_db_error();
        said.is_some_and(|said| said.message().contains("options"))
    };
    match address.connect(Some(SESSION)) {
        Err(error) if refuses_options(&error) => address.connect(None),
        connected => connected,
    }
}

fn unreachable(address: &Address, error: &postgres::Error) -> Error {
    let mut cause = describe(error);
    if let Some(warning) = &address.password_warning {
        cause = format!("{cause} ({warning})");
    }
    Error::Unreachable {
        address: address.to_string(),
        cause,
    }
}
