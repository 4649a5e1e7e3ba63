//! The options that concern several machines, as typed values.

use std::time::Duration;

use joute_distributed::Address;
use joute_game::Settings;

use super::Options;
use super::catalogue::*;
use super::values::parse_duration;
use crate::failure::Result;

const USUAL_LEASE: Duration = Duration::from_secs(30);
const SHORTEST_LEASE: Duration = Duration::from_secs(1);
const LONGEST_LEASE: Duration = Duration::from_secs(3600);

impl Options {
    pub(crate) fn queue(&self) -> Result<Option<Address>> {
        self.read(&QUEUE, str::parse)
    }

    pub(crate) fn lease(&self) -> Result<Duration> {
        let parse = |text: &str| match parse_duration(text)? {
            lease if (SHORTEST_LEASE..=LONGEST_LEASE).contains(&lease) => Ok(lease),
            _ => Err(format!("{text:?} is not a time from 1s to 1h")),
        };
        Ok(self.read(&LEASE, parse)?.unwrap_or(USUAL_LEASE))
    }

    pub(crate) fn exit_when_idle(&self) -> Result<Option<Duration>> {
        self.read(&EXIT_WHEN_IDLE, parse_duration)
    }

    /// These options, but with the limits that [`Options::terms_of`] wrote on another machine.
    pub(crate) fn under(&self, terms: &Settings) -> Options {
        let mut options = self.clone();
        for option in FOR_MATCHES.iter().chain(&[SANDBOX, MEMORY, SCRATCH]) {
            if let Some(text) = terms.get(option.name) {
                options.set_flag(option.name, text);
            }
        }
        options
    }
}
