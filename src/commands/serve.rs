//! `joute serve`.

use std::path::{Path, PathBuf};

use joute_game::OptionSpec;
use joute_report::{LiveContest, Server, Site, Token};
use joute_sandbox::SpareDescriptors;
use joute_tournament::Store;
use serde_json::json;

use super::run::require_unserved;
use crate::backstage::Backstage;
use crate::contest_file;
use crate::failure::{Failure, Result};
use crate::games::GAMES;
use crate::options::catalogue::{self, FOR_PAGES, LISTEN, PUBLISH_STDERR, TITLE};
use crate::options::{Flags, Group, Options};
use crate::output::{self, BOLD};
use crate::plan::Plan;

const MOST_CONNECTIONS: usize = 4000;
const FEWEST_CONNECTIONS: usize = 16;
/// Descriptors for its databases, and for uploads on their way.
const FOR_THE_SERVER: usize = 100;

#[derive(clap::Args)]
pub(crate) struct Serve {
    /// A contest file, to take uploads and play; or a tournament's folder, only to show it
    #[arg(value_name = "CONTEST.toml|DIR")]
    subject: PathBuf,
    /// Print the addresses and the organiser's token as one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Serve>,
}

impl Group for Serve {
    const OPTIONS: &[&[OptionSpec]] = &[
        catalogue::FOR_SERVERS,
        catalogue::FOR_TOURNAMENTS,
        catalogue::FOR_PAGES,
        catalogue::FOR_MATCHES,
        catalogue::FOR_ENTRIES,
    ];
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        let plan = contest_file::is_named(&self.subject).then(|| self.plan()).transpose()?;
        let options = plan.as_ref().map_or(&self.flags.options, |plan| &plan.options);
        let address = options.listen()?;
        let listener = joute_report::listen(address).map_err(|error| {
            Failure::BadInput(format!(
                "cannot listen on {address}: {error}; choose another --listen"
            ))
        })?;
        let (server, token) = match plan {
            Some(plan) => {
                let token = Token::random();
                (contest_server(plan, &token, self.json)?, Some(token))
            }
            None => (read_only_server(&self.subject, &self.flags.options)?, None),
        };
        self.greet(&format!("http://{}/", listener.local_addr()?), token.as_ref())?;
        let spare = SpareDescriptors::borrow(FOR_THE_SERVER + MOST_CONNECTIONS);
        let connections = spare.count().saturating_sub(FOR_THE_SERVER).max(FEWEST_CONNECTIONS);
        match server.run(listener, connections)? {}
    }

    fn plan(&self) -> Result<Plan> {
        let mut plan = contest_file::read(&self.subject)?;
        // The page that is written at the end keeps the same secrets as the one that was served.
        let mut options = Options::default();
        options.set_flag(PUBLISH_STDERR.name, "off");
        options.override_with(plan.options);
        options.override_with(self.flags.options.clone());
        plan.options = options;
        Ok(plan)
    }

    fn greet(&self, url: &str, token: Option<&Token>) -> Result<()> {
        let organiser = token.map(|token| format!("{url}organiser#token={token}"));
        if self.json {
            return output::json(&json!({"url": url, "organiser_url": organiser, "token": token}));
        }
        output::print(format_args!("Spectators: {BOLD}{url}{BOLD:#}\n"))?;
        organiser.map_or(Ok(()), |link| {
            output::print(format_args!(
                "Organiser:  {BOLD}{link}{BOLD:#}\nKeep that link to yourself. It is new at each start.\n"
            ))
        })
    }
}

fn contest_server(plan: Plan, organiser: &Token, is_quiet: bool) -> Result<Server> {
    let (call, folder) = (plan.options.call()?, plan.options.out());
    let in_out = |error| Failure::from(error).about(folder.display());
    require_unserved(&folder)?;
    let backstage = Backstage::open(plan, is_quiet)?;
    let (title, presentation) =
        (backstage.contest().title.clone(), backstage.contest().presentation);
    let contest =
        LiveContest::open(&folder, call, organiser, Box::new(backstage)).map_err(in_out)?;
    Server::open(Site { folder: folder.clone(), games: GAMES, title, presentation }, Some(contest))
        .map_err(in_out)
}

fn read_only_server(folder: &Path, options: &Options) -> Result<Server> {
    let allowed = [&[LISTEN, TITLE], FOR_PAGES].concat();
    options.allow_only(&allowed, "a folder is only shown; that option needs a contest file")?;
    let (_, contest) =
        Store::read(folder).map_err(|error| Failure::from(error).about(folder.display()))?;
    let title = options.title().map_or(contest.title, String::from);
    let presentation = options.presentation(contest.presentation)?;
    Server::open(Site { folder: folder.into(), games: GAMES, title, presentation }, None)
        .map_err(|error| Failure::from(error).about(folder.display()))
}
