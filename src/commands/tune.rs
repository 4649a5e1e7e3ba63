//! `joute tune`.

use std::path::PathBuf;

use joute_config::{
    Accepts, Config, ContestFile, Flags, OptionSet, find_game, game_names, parse_bots,
};
use joute_entry::Entry;
use joute_game::{message, seed};
use joute_runner::{Failure, Result, cache_folder};
use joute_terminal::progress::Gauge;
use joute_terminal::{note, print, print_json};
use joute_tournament::Contest;
use joute_tournament::comparison::{NEW, OLD, Trials};
use joute_tournament::tuning::{MOST_PARAMETERS, Parameter, Template, Tuning};

use crate::open_runtime_in;
use crate::output::{Reader, TuningReport, show_tuning};
use crate::rematches::Rematches;

const MOST_GAMES: u32 = 10_000_000;

#[derive(clap::Args)]
pub(crate) struct Tune {
    #[arg(help = game_names())]
    game: String,
    /// The BOT with its arguments, in which {NAME} stands for each parameter: "ada --depth {depth}"
    bot: String,
    /// A parameter and its range, such as depth=1..9 or risk=0.0..1.0; repeat it for more
    #[arg(long, value_name = "NAME=LOW..HIGH", required = true)]
    param: Vec<Parameter>,
    /// Seek the values that take most points from this opponent; repeat it for a whole field
    /// [default: the bot plays itself]
    #[arg(long, value_name = "BOT")]
    against: Vec<String>,
    /// How many games to play. The last fifth of them check the values that were found
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_GAMES)))]
    max_games: u32,
    /// Keep the games in this folder; the same command goes on from there [default: in the cache]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Tune>,
}

impl Accepts for Tune {
    fn options() -> OptionSet {
        OptionSet::for_matches()
            .named(&["jobs", "language", "maps", "queue", "lease"])
            .games()
    }
}

impl Tune {
    pub(crate) fn run(self) -> Result<()> {
        self.flags.advice().inspect(|advice| note(advice));
        let mut config = self.flags.config()?;
        let game = find_game(&self.game)?;
        let bots = [&self.bot, &self.bot].into_iter().chain(&self.against);
        let bots = Vec::from_iter(bots.map(String::as_str));
        let specs = parse_bots(game, &bots)?;
        config.tournament.out = match &self.out {
            Some(out) => out.clone(),
            None => folder_in_cache(
                &ContestFile::plan_trials(game, &specs, &config)?.contest,
                &config,
            ),
        };
        let plan = ContestFile::plan_trials(game, &specs, &config)?;

        let reader = Reader(config.language());
        let (runtime, interrupt) = open_runtime_in(config.language(), config.jobs())?;
        let mut prepared = runtime.prepare_or_refuse(&specs, &*plan.rules, plan.policy.clone())?;
        let template = self.template(&prepared.entries[NEW])?;
        let middle = template.arguments_at(&template.middle());
        for version in [NEW, OLD] {
            prepared.entries[version] = prepared.entries[version].with_args(&middle)?;
        }
        let mut run = plan.open_trials(&specs, &prepared, true)?;
        let most_trials = self.most_trials(&template, run.trials())?;
        let mut tuning = Tuning::new(&*plan.rules, &template, run.trials(), most_trials);
        interrupt.set_gentle(true);
        let gauge = Gauge::new(reader.line(message!("command-first-games")));
        let progress = run.play(
            &mut tuning,
            &runtime,
            &interrupt.stop,
            |tuning, progress| {
                show_tuning(&gauge, tuning, &template, progress, reader);
            },
        )?;
        drop(gauge);

        Rematches::new(&plan, &config, &specs, &bots)?.require_refereed(&progress)?;
        let report = TuningReport {
            tuning: &tuning,
            template: &template,
            contest: &run.contest,
            bot: &self.bot,
            reader,
        };
        if self.json {
            print_json(&report.json())?;
        } else {
            print(report)?;
        }
        match tuning.measurement {
            Some(_) => Ok(()),
            None if progress.given_up > 0 => Err(Failure::Internal(
                "some games kept failing on the workers; run the same command to go on".into(),
            )),
            None => Err(Failure::Interrupted),
        }
    }

    fn template(&self, entry: &Entry) -> Result<Template> {
        let refuse = |problem| Err(Failure::BadInput(format!("--param: {problem}")));
        if self.param.len() > MOST_PARAMETERS {
            return refuse(format!(
                "the limit is {MOST_PARAMETERS} parameters at a time"
            ));
        }
        for (index, Parameter { name, .. }) in self.param.iter().enumerate() {
            if self.param[..index]
                .iter()
                .any(|earlier| earlier.name == *name)
            {
                return refuse(format!("{name} has two ranges; keep one"));
            } else if !entry
                .args()
                .iter()
                .any(|word| word.contains(&format!("{{{name}}}")))
            {
                return refuse(format!(
                    "the bot's arguments have no {{{name}}}; put them with it in quotes, as in \"ada {{{name}}}\""
                ));
            }
        }
        let template = Template {
            words: entry.args().into(),
            parameters: self.param.clone(),
        };
        match template
            .arguments_at(&template.middle())
            .iter()
            .find_map(|word| placeholder(word))
        {
            Some(name) => refuse(format!(
                "{{{name}}} has no range; add one, as in {name}=1..9"
            )),
            None => Ok(template),
        }
    }

    fn most_trials(&self, template: &Template, trials: Trials) -> Result<usize> {
        let least = Tuning::fewest_trials(template) * trials.games_per_trial();
        if (self.max_games as usize) < least {
            return Err(Failure::BadInput(format!(
                "--max-games: this search needs at least {least}"
            )));
        }
        Ok(self.max_games as usize / trials.games_per_trial())
    }
}

fn placeholder(word: &str) -> Option<&str> {
    let (name, _) = word.split_once('{')?.1.split_once('}')?;
    Parameter::is_name(name).then_some(name)
}

/// One for each game, seed and set of terms, since a folder holds only games that can be compared.
fn folder_in_cache(contest: &Contest, config: &Config) -> PathBuf {
    let folder = contest.folder.as_ref().map(|folder| &*folder.hash);
    let terms = contest
        .terms
        .iter()
        .flat_map(<[&str; 2]>::from)
        .chain(folder);
    let numbers = [
        config.seed,
        contest.revision.map(u64::from),
        Some(contest.seats as u64),
    ];
    let numbers = numbers.map(|number| number.map(|it| it.to_string()).unwrap_or_default());
    let labels = terms
        .chain(numbers.iter().map(String::as_str))
        .map(str::as_bytes);
    let key = seed::derive(0, &Vec::from_iter(labels));
    cache_folder().join(format!("tuning-{}-{key:x}", contest.game))
}
