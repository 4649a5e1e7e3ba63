//! What a tournament plays, and where.

use std::path::PathBuf;
use std::time::Duration;

use clap::ArgAction;
use joute_distributed::Address;
use joute_tournament::{Format, MOST_FINALISTS, Share};

use crate::flags::SWITCH;
use crate::games::with_defaults;
use crate::values::{Parsed, parse_count, parse_duration, parse_switch};

const MOST_GAMES: u32 = 100_000_000;
const SHORTEST_LEASE: Duration = Duration::from_secs(1);
const LONGEST_LEASE: Duration = Duration::from_secs(3600);
const GAMES_HELP: &str = "Matches for each pair, seats alternating";

#[derive(clap::Args)]
pub struct TournamentOptions {
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_GAMES>)]
    #[arg(help = with_defaults(GAMES_HELP, |usual| usual.games_per_pair.to_string()))]
    pub(crate) games: Option<u32>,
    /// The folder for results.db and index.html
    #[arg(long, value_name = "DIR", value_parser = str::parse::<PathBuf>, default_value = "results")]
    pub out: PathBuf,
    /// What decides the ranking [default: round-robin, or panel if there is one]
    #[arg(long, value_name = "round-robin|gauntlet|panel|ladder")]
    pub(crate) format: Option<Format>,
    /// How many matches a ladder plays under `run` [default: until every rating is settled]
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_GAMES>)]
    pub(crate) matches: Option<u32>,
    /// Play on each of these maps, with a table for each
    #[arg(long, value_name = "A,B,...")]
    pub(crate) maps: Option<String>,
    /// End with a knockout among the first N
    #[arg(long = "final", value_name = "N", value_parser = parse_finalists)]
    pub(crate) finalists: Option<usize>,
    /// Play the first entry against each of the others, and nobody else
    #[arg(long, value_name = SWITCH, value_parser = parse_switch)]
    #[arg(action = ArgAction::Set, default_value = "false")]
    pub(crate) gauntlet: bool,
    /// No admission tests, and nobody is disqualified
    #[arg(long, value_name = SWITCH, value_parser = parse_switch)]
    #[arg(action = ArgAction::Set, default_value = "false")]
    pub(crate) no_admission: bool,
    /// Disqualify an entry with a grave fault in more of its matches
    #[arg(long, value_name = "SHARE", default_value_t)]
    pub(crate) max_faults: Share,
    /// Have `joute worker`s play the matches, through this postgres:// database
    #[arg(long, value_name = "URL")]
    pub(crate) queue: Option<Address>,
    /// Before a silent worker's matches go to others
    #[arg(long, value_name = "TIME", value_parser = parse_lease, default_value = "30s")]
    pub(crate) lease: Duration,
}

fn parse_finalists(text: &str) -> Parsed<usize> {
    let size = text
        .parse()
        .ok()
        .filter(|size| (2..=MOST_FINALISTS).contains(size));
    size.ok_or_else(|| format!("{text:?} is not a whole number from 2 to {MOST_FINALISTS}"))
}

fn parse_lease(text: &str) -> Parsed<Duration> {
    match parse_duration(text)? {
        lease if (SHORTEST_LEASE..=LONGEST_LEASE).contains(&lease) => Ok(lease),
        _ => Err(format!("{text:?} is not a time from 1s to 1h")),
    }
}
