//! `joute run`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use joute_arena::{Contest, Entrant, Progress, Ruling, Stage, Standings, Store, Tournament};
use joute_entry::{Purpose, Spec, Workshop, make_names_unique};
use joute_game::{Game, OptionSpec, Rules, Settings};
use joute_host::{Limits, reserve_descriptors};

use crate::failure::{Failure, Result};
use crate::options::{Flags, Group, Options, catalogue};
use crate::output::{self, ProgressBar, StandingsJson, StandingsText};
use crate::venue::Venue;
use crate::{contest_file, games};

const MOST_ENTRIES: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct Run {
    /// battleship, filler or rps; or a contest file, whose keys the options override
    #[arg(value_name = "GAME|CONTEST.toml")]
    subject: String,
    /// The entries
    #[arg(value_name = "BOT")]
    bots: Vec<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<RunOptions>,
}

pub(crate) struct RunOptions;

impl Group for RunOptions {
    const OPTIONS: &[&[OptionSpec]] = &[catalogue::FOR_TOURNAMENTS, catalogue::FOR_MATCHES];
}

impl Run {
    pub(crate) fn run(self) -> Result<()> {
        let mut plan = if self.subject.ends_with(".toml") {
            contest_file::read(self.subject.as_ref())?
        } else {
            Plan::new(games::find(&self.subject)?, Vec::new(), Options::default())
        };
        for bot in &self.bots {
            plan.specs.push(Spec::parse(bot, Path::new(""))?);
        }
        make_names_unique(&mut plan.specs);
        plan.options.override_with(self.flags.options);

        let held = plan.hold(&Venue::open()?)?;
        if self.json {
            output::json(&StandingsJson::new(&held.standings))?;
        } else {
            output::print(format_args!("{}\nResults: {}\n", held.text(), held.page.display()))?;
        }
        held.unless_interrupted()
    }
}

/// A tournament as its organiser described it.
pub(crate) struct Plan {
    pub game: &'static dyn Game,
    pub specs: Vec<Spec>,
    pub options: Options,
    /// By entry name.
    pub rulings: BTreeMap<String, Ruling>,
}

/// A tournament that has been played, to its end or to an interruption.
pub(crate) struct Held {
    pub standings: Standings,
    pub page: PathBuf,
    progress: Progress,
    times_beside_ties: bool,
}

impl Plan {
    pub(crate) fn new(game: &'static dyn Game, specs: Vec<Spec>, options: Options) -> Plan {
        Plan { game, specs, options, rulings: BTreeMap::new() }
    }

    pub(crate) fn hold(&self, venue: &Venue) -> Result<Held> {
        let rules = self.options.rules(self.game)?;
        let limits = self.options.limits(&rules.conventions(), Purpose::Tournament)?;
        let mut contest = self.contest(&*rules, &limits)?;
        let (out, jobs) = (self.options.out(), self.options.jobs()?);
        self.check_entries(&*rules)?;
        reserve_descriptors(jobs)?;

        let in_out = |error| Failure::from(error).about(out.display());
        let mut store = Store::open(&out).map_err(in_out)?;
        if let (None, Some(stored)) = (self.options.seed()?, store.contest().map_err(in_out)?) {
            contest.seed = stored.seed;
        }
        store.check_terms(&contest).map_err(in_out)?;

        let workshop = (Purpose::Tournament, &*out.join(Workshop::FOLDER));
        let entries = venue.prepare(&self.specs, &*rules, &self.options, workshop)?;
        contest.entrants.extend(entries.iter().map(|entry| Entrant {
            name: entry.name.clone(),
            hash: entry.hash.clone(),
            ruling: self.rulings.get(&entry.name).cloned(),
        }));

        let stage = Stage { rules: &*rules, host: &venue.host, limits };
        let progress = venue.interrupt.gently(|stop| {
            let bar = ProgressBar::new(&contest);
            let tournament = Tournament { stage, contest: &contest, entries: &entries, jobs, stop };
            tournament.play(&mut store, |progress| bar.show(progress))
        })?;

        let standings = Standings::derive(&store, contest, &*rules).map_err(in_out)?;
        let page =
            joute_web::write_page(&out, &standings.contest.title, std::slice::from_ref(&standings))
                .map_err(|error| Failure::at_path(&error, &out))?;
        Ok(Held {
            standings,
            page,
            progress,
            times_beside_ties: rules.conventions().times_beside_ties,
        })
    }

    /// The contest, as yet without entrants.
    fn contest(&self, rules: &dyn Rules, limits: &Limits) -> Result<Contest> {
        let (mut terms, mut ranking) = (Options::terms_of(limits), Settings::default());
        let settings = rules.settings();
        for option in self.game.options() {
            let kept_in = if option.affects_play { &mut terms } else { &mut ranking };
            kept_in.set(option.name, settings.get(option.name).unwrap_or_default());
        }
        let games_per_pair = self.options.games_per_pair()?;
        Ok(Contest {
            game: self.game.name().into(),
            title: self.options.title().unwrap_or(self.game.title()).into(),
            seed: self.options.seed()?.unwrap_or_else(Options::random_seed),
            terms,
            ranking,
            games_per_pair: games_per_pair.unwrap_or(rules.conventions().games_per_pair),
            admission: self.options.admission()?,
            max_faults: self.options.max_faults()?,
            entrants: Vec::new(),
        })
    }

    /// What can be refused before anything is written.
    fn check_entries(&self, rules: &dyn Rules) -> Result<()> {
        let mut built_ins = self.specs.iter().filter_map(Spec::built_in);
        if let Some(unknown) = built_ins.find(|name| rules.bot(name, 0).is_none()) {
            return Err(joute_entry::no_such_built_in(rules, unknown).into());
        }
        let problem = match self.specs.len() {
            2..=MOST_ENTRIES => return Ok(()),
            0 | 1 => "a tournament needs two entries or more; add one, such as @random".into(),
            count => format!("there are {count} entries, and the limit is 1,000"),
        };
        Err(Failure::BadInput(problem))
    }
}

impl Held {
    pub(crate) fn text(&self) -> StandingsText<'_> {
        let Held { standings, progress, times_beside_ties, .. } = self;
        StandingsText {
            standings,
            played_now: progress.played,
            times_beside_ties: *times_beside_ties,
        }
    }

    pub(crate) fn unless_interrupted(&self) -> Result<()> {
        let Standings { matches, scheduled, .. } = self.standings;
        if matches == scheduled {
            return Ok(());
        }
        let command =
            shell_words::join(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
        output::note(&format!(
            "stopped after {matches} of {scheduled} matches. To resume, run: {command}"
        ));
        Err(Failure::Interrupted)
    }
}
