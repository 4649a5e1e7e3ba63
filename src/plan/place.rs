//! Where a tournament's matches are played.

use std::path::PathBuf;
use std::time::Duration;

use joute_distributed::{Address, Leader};
use joute_tournament::{Progress, Store, Tournament};

use crate::failure::Result;
use crate::options::Options;
use crate::output;
use crate::runtime::Runtime;

pub(super) enum Place {
    Here,
    Workers { address: Box<Address>, lease: Duration, out: PathBuf },
}

impl Place {
    pub(super) fn from_options(options: &Options) -> Result<Place> {
        let (lease, out) = (options.lease()?, options.out());
        let workers = |address| Place::Workers { address: Box::new(address), lease, out };
        Ok(options.queue()?.map_or(Place::Here, workers))
    }

    /// Plays what is not stored yet. Setting the tournament's `stop` pauses it, here or on the
    /// workers, and another call resumes it.
    pub(super) fn play(
        &self,
        runtime: &Runtime,
        tournament: &Tournament,
        store: &mut Store,
        report: impl FnMut(Progress),
    ) -> Result<Progress> {
        Ok(match self {
            Place::Here => tournament.play(store, report)?,
            Place::Workers { address, lease, out } => {
                Leader { address, lease: *lease, out, pool: &runtime.pool, note: &output::note }
                    .play(tournament, store, report)?
            }
        })
    }
}
