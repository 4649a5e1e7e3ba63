//! From the options and a contest file to a tournament's plan, checked as a whole.

use joute_distributed::Queue;
use joute_entry::{Policy, Purpose, Spec, settle_names};
use joute_game::{Game, Settings};
use joute_runner::{Failure, Result};
use joute_tournament::{Contest, Format, Plan, Presentation};

use crate::{Config, ContestFile, RECOGNISERS, terms_of};

const MOST_ON_PANEL: usize = 50;

impl ContestFile {
    /// `config` has this file's options, and any flags that override them.
    pub fn plan(self, config: &Config) -> Result<Plan> {
        self.plan_under(config.entries.policy(Purpose::Tournament, true), config)
    }

    /// For `compare` and `tune`, which play the author's own bots.
    pub fn plan_trials(game: &'static dyn Game, specs: &[Spec], config: &Config) -> Result<Plan> {
        let policy = config.entries.policy_for(specs, Purpose::Comparison);
        ContestFile::of_game(game).plan_under(policy, config)
    }

    fn plan_under(self, policy: Policy, config: &Config) -> Result<Plan> {
        let ContestFile {
            game,
            listed,
            mut panel,
            marks,
            amendments,
            ..
        } = self;
        if panel.len() > MOST_ON_PANEL {
            let problem = format!(
                "the panel has {} bots, and the limit is {MOST_ON_PANEL}",
                panel.len()
            );
            return Err(Failure::BadInput(problem));
        }
        settle_names(&mut panel, RECOGNISERS.playing(game));
        let variants = config.source.variants(game)?;
        let marks = marks
            .into_iter()
            .map(|mark| mark.checked(&panel, &variants));
        let marks = marks.collect::<Result<_>>()?;
        let options = &config.tournament;
        let rules = config.rules(game)?;
        let limits = config
            .time
            .limits(&rules.conventions(), Purpose::Tournament);

        let settings = rules.settings();
        let mut terms = terms_of(&limits, &policy);
        let mut ranking = Settings::default();
        for option in game.options() {
            let kept_in = if option.affects_play {
                &mut terms
            } else {
                &mut ranking
            };
            kept_in.set(option.name, settings.get(option.name).unwrap_or_default());
        }
        let contest = Contest {
            game: game.name().into(),
            folder: game.folder().cloned(),
            revision: Some(rules.revision()),
            title: config.page.title.as_deref().unwrap_or(game.title()).into(),
            seed: config.seed_or_random(),
            terms,
            ranking,
            seats: rules.seats(),
            games_per_pair: options.games.unwrap_or(rules.conventions().games_per_pair),
            format: format(config, !panel.is_empty())?,
            has_trials: false,
            budget: options.matches.map(u64::from),
            is_open: false,
            variants,
            finalists: options.finalists,
            marks,
            students: Vec::new(),
            admission: !options.no_admission,
            max_faults: options.max_faults,
            presentation: config.page.presentation(Presentation::default()),
            entrants: Vec::new(),
        };
        let queue = |address| Queue {
            address,
            lease: options.lease,
            out: options.out.clone(),
        };
        Ok(Plan {
            rules,
            variants: (contest.variant_rules(game))
                .map_err(|it| Failure::BadInput(it.to_string()))?,
            panel,
            limits,
            policy,
            contest,
            is_seed_chosen: config.seed.is_some(),
            listed,
            amendments,
            out: options.out.clone(),
            remote: options
                .queue
                .clone()
                .map(|address| Box::new(queue(address)) as _),
        })
    }
}

fn format(config: &Config, has_panel: bool) -> Result<Format> {
    let options = &config.tournament;
    let holds = |option| !config.source.yields_to(option, "format");
    let format = match options
        .format
        .filter(|_| !config.source.yields_to("format", "gauntlet"))
    {
        Some(format) => format,
        None if options.gauntlet => Format::Gauntlet,
        None if has_panel => Format::Panel,
        None => Format::RoundRobin,
    };
    let (option, problem) = if options.gauntlet && holds("gauntlet") && format != Format::Gauntlet {
        (
            "gauntlet",
            format!("the format is {format}; keep one of the two"),
        )
    } else if options.matches.is_some() && holds("matches") && format != Format::Ladder {
        let advice = "choose that format, or set `games` for each pair";
        (
            "matches",
            format!("only a ladder has a number of matches; {advice}"),
        )
    } else if format == Format::Panel && !has_panel {
        let advice = "name them with --panel BOT, or `panel` in a contest file";
        ("format", format!("a panel needs opponents; {advice}"))
    } else {
        return Ok(format);
    };
    Err(config.source.refuse(option, problem))
}
