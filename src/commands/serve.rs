//! `joute serve`.

use std::path::{Path, PathBuf};

use joute_config::{
    Accepts, Config, ContestFile, Flags, GAMES, OptionSet, PageOptions, PanelFlag, Source,
    find_stored_game,
};
use joute_report::Results;
use joute_runner::{Failure, InPath, Result};
use joute_sandbox::SpareDescriptors;
use joute_server::{ContestRunner, LiveContest, Server, Site, Token, require_unserved};
use joute_terminal::{BOLD, print, print_json};
use joute_tournament::Store;
use serde::Serialize;

use crate::open_runtime;
use crate::output::StandingsText;

const ONLY_SHOWN: &str = "a folder is only shown; that option needs a contest file";
const MOST_CONNECTIONS: usize = 4000;
const FEWEST_CONNECTIONS: usize = 16;
/// Descriptors for its databases, and for uploads on their way.
const FOR_THE_SERVER: usize = 100;

#[derive(clap::Args)]
pub(crate) struct Serve {
    /// A contest file from `joute init`; or the results folder of a tournament, only to show it
    #[arg(value_name = "CONTEST.toml|DIR")]
    subject: PathBuf,
    /// Print the addresses and the organiser's token as one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    panel: PanelFlag,
    #[command(flatten)]
    flags: Flags<Serve>,
}

#[derive(Serialize)]
struct Addresses<'a> {
    url: &'a str,
    organiser_url: Option<String>,
    token: Option<&'a Token>,
}

impl Accepts for Serve {
    fn options() -> OptionSet {
        OptionSet::for_servers().games()
    }
}

impl Serve {
    pub(crate) fn run(self) -> Result<()> {
        let is_file = ContestFile::is_named(&self.subject);
        if !self.subject.exists()
            && GAMES
                .iter()
                .any(|game| self.subject == Path::new(game.name()))
        {
            return Err(Failure::BadInput(format!(
                "`serve` takes a contest file, not a game; `joute init {}` writes one",
                self.subject.display()
            )));
        }
        let file = is_file
            .then(|| ContestFile::read(&self.subject))
            .transpose()?;
        let config = self.config(file.as_ref())?;
        let address = config.server.listen;
        let listener = joute_server::listen(address).map_err(|error| {
            Failure::BadInput(format!(
                "cannot listen on {address}: {error}; choose another --listen"
            ))
        })?;
        let token = is_file.then(Token::random);
        let server = match file.zip(token.as_ref()) {
            Some((file, token)) => self.contest_server(file, &config, token)?,
            None if !self.panel.panel.is_empty() => {
                return Err(Failure::BadInput(format!("--panel: {ONLY_SHOWN}")));
            }
            None => read_only_server(&self.subject, &config)?,
        };
        self.greet(
            &format!("http://{}/", listener.local_addr()?),
            token.as_ref(),
        )?;
        let spare = SpareDescriptors::borrow(FOR_THE_SERVER + MOST_CONNECTIONS);
        let connections = spare
            .count()
            .saturating_sub(FOR_THE_SERVER)
            .max(FEWEST_CONNECTIONS);
        match server.run(listener, connections)? {}
    }

    fn config(&self, file: Option<&ContestFile>) -> Result<Config> {
        let Some(file) = file else {
            return self.flags.config();
        };
        // The page that is written at the end keeps the same secrets as the one that was served.
        let defaults = Source::default().with("publish-stderr", "off");
        Config::parse(
            defaults
                .overridden_by(file.source.clone())
                .overridden_by(self.flags.source.clone()),
        )
    }

    fn contest_server(
        &self,
        mut file: ContestFile,
        config: &Config,
        organiser: &Token,
    ) -> Result<Server> {
        let terms = config.upload_terms()?;
        let out = &config.tournament.out;
        require_unserved(out).in_path(out)?;
        file.override_panel(&self.panel)?;
        let plan = file.plan(config)?;
        let (runtime, _) = open_runtime(config.jobs())?;
        let runner = ContestRunner::open(
            plan,
            runtime,
            find_stored_game,
            if self.json {
                |_, _, _| ()
            } else {
                print_results
            },
        )?;
        let site = Site {
            folder: out.clone(),
            find_game: find_stored_game,
            title: runner.contest().title.clone(),
            presentation: runner.contest().presentation,
        };
        let contest = LiveContest::open(out, terms, organiser, runner).in_path(out)?;
        Server::open(site, Some(contest)).in_path(out)
    }

    fn greet(&self, url: &str, token: Option<&Token>) -> Result<()> {
        let organiser = token.map(|token| format!("{url}organiser#token={token}"));
        if self.json {
            return print_json(&Addresses {
                url,
                organiser_url: organiser,
                token,
            });
        }
        print(format_args!("Spectators: {BOLD}{url}{BOLD:#}\n"))?;
        organiser.map_or(Ok(()), |link| {
            print(format_args!(
                "Organiser:  {BOLD}{link}{BOLD:#}\nKeep that link to yourself. It works until you replace it on that page.\n"
            ))
        })
    }
}

fn read_only_server(folder: &Path, config: &Config) -> Result<Server> {
    let allowed = OptionSet::default()
        .named(&["listen"])
        .group::<PageOptions>();
    config.source.allow_only(&allowed, ONLY_SHOWN)?;
    super::report::require_one_tournament(folder)?;
    let (_, contest) = Store::read(folder).in_path(folder)?;
    let site = Site {
        folder: folder.into(),
        find_game: find_stored_game,
        title: config.page.title.clone().unwrap_or(contest.title),
        presentation: config.page.presentation(contest.presentation),
    };
    Server::open(site, None).in_path(folder)
}

fn print_results(results: &Results, played_now: u64, page: &Path) {
    let standings = StandingsText::new(results, played_now).with_page(page);
    // The spectators have the results even if stdout is gone.
    let _ = print(format_args!("\n{standings}"));
}
