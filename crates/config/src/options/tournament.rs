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
const GAMES_HELP: &str = "How many matches each pair plays, changing seats each time";

#[derive(clap::Args)]
#[command(next_help_heading = "The tournament")]
pub struct TournamentOptions {
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_GAMES>)]
    #[arg(help = with_defaults(GAMES_HELP, |usual| usual.games_per_pair.to_string()))]
    pub(crate) games: Option<u32>,
    /// The folder where the matches are stored and the results page is written
    #[arg(long, value_name = "DIR", value_parser = str::parse::<PathBuf>, default_value = "results")]
    pub out: PathBuf,
    /// Who plays whom: every pair, the first entry and each other one, each entry and the panel, or
    /// entries of similar strength [default: round-robin, or panel if there is one]
    #[arg(long, value_name = "round-robin|gauntlet|panel|ladder")]
    pub(crate) format: Option<Format>,
    /// How many matches a ladder plays under `run` [default: until every rating is settled]
    #[arg(long, value_name = "N", value_parser = parse_count::<MOST_GAMES>)]
    pub(crate) matches: Option<u32>,
    /// Play on each of these maps, and show the results for each
    #[arg(long, value_name = "A,B,...")]
    pub(crate) maps: Option<String>,
    /// End with a knockout among the N best entries
    #[arg(long = "final", value_name = "N", value_parser = parse_finalists)]
    pub(crate) finalists: Option<usize>,
    /// Play only the matches between the first entry and each of the others
    #[arg(long, value_name = SWITCH, value_parser = parse_switch)]
    #[arg(action = ArgAction::Set, default_value = "false")]
    pub(crate) gauntlet: bool,
    /// Skip the admission tests, and disqualify nobody
    #[arg(long, value_name = SWITCH, value_parser = parse_switch)]
    #[arg(action = ArgAction::Set, default_value = "false")]
    pub(crate) no_admission: bool,
    /// Disqualify an entry that has a serious fault, such as a lie, in more than this share of its
    /// matches
    #[arg(long, value_name = "SHARE", default_value_t)]
    pub(crate) max_faults: Share,
    /// Send the matches through this postgres:// database to machines that run `joute worker`
    #[arg(long, value_name = "URL")]
    pub(crate) queue: Option<Address>,
    /// How long a worker may stay silent before its matches go to other workers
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
