//! A tournament from its description to its page: collect, build, admit, play, rank.

mod list;
mod place;

use std::path::Path;

use joute_arena::{Contest, Entrant, Presentation, Progress, Stage, Standings, Store, Tournament};
use joute_entry::{Entry, Policy, Profile, Purpose, Spec, Workshop, settle_names};
use joute_game::{Game, Rules, Settings};
use joute_host::Limits;
use joute_queue::hide_password;
use joute_web::Results;

use crate::failure::{Failure, Result};
use crate::games::GAMES;
use crate::options::Options;
use crate::output::{self, ProgressBar, StandingsText};
use crate::venue::Venue;
pub(crate) use list::{Amendment, Listed};
use place::Place;

pub(crate) struct Plan {
    pub game: &'static dyn Game,
    pub listed: Vec<Listed>,
    pub amendments: Vec<Amendment>,
    pub options: Options,
}

/// A tournament that has been played, to its end or to an interruption.
pub(crate) struct Held {
    pub results: Results,
    progress: Progress,
}

impl Plan {
    pub(crate) fn new(game: &'static dyn Game, listed: Vec<Listed>, options: Options) -> Plan {
        Plan { game, listed, amendments: Vec::new(), options }
    }

    pub(crate) fn hold(&self, venue: &Venue) -> Result<Held> {
        let rules = self.options.rules(self.game)?;
        let limits = self.options.limits(&rules.conventions(), Purpose::Tournament)?;
        let policy = self.options.policy(Purpose::Tournament, true)?;
        let mut contest = self.contest(&*rules, &limits, &policy)?;
        list::check(&self.listed, &*rules)?;
        let (out, jobs) = (self.options.out(), self.options.jobs()?);
        let place = Place::from_options(&self.options)?;
        let workshop = out.join(Workshop::FOLDER);
        let specs = self.specs(venue, &workshop)?;

        let in_out = |error| Failure::from(error).about(out.display());
        let mut store = Store::open(&out).map_err(in_out)?;
        if let (None, Some(stored)) = (self.options.seed()?, store.contest().map_err(in_out)?) {
            contest.seed = stored.seed;
        }
        store.check_terms(&contest).map_err(in_out)?;
        let entries = venue.prepare(&specs, &*rules, policy, &workshop)?;
        contest.entrants =
            specs.iter().zip(&entries).map(|(spec, entry)| self.entrant(spec, entry)).collect();

        let stage = Stage { rules: &*rules, host: &venue.host, limits };
        if contest.admission {
            let bar = ProgressBar::counting("Admitting", entries.len());
            venue
                .pool
                .install(|| stage.admit(&mut contest, &entries, &mut store, || bar.advance()))?;
        }
        let progress = venue.interrupt.gently(|stop| {
            let bar = ProgressBar::of_matches(&contest);
            let tournament = Tournament { stage, contest: &contest, entries: &entries, jobs, stop };
            place.play(venue, &tournament, &mut store, |progress| bar.show(progress))
        })?;

        drop(store);

        let results = Results::read(&out, GAMES)
            .map_err(|error| Failure::from(error).about(out.display()))?;
        Ok(Held { results, progress })
    }

    /// The contest, as yet without entrants.
    fn contest(&self, rules: &dyn Rules, limits: &Limits, policy: &Policy) -> Result<Contest> {
        let (mut terms, mut ranking) = (Options::terms_of(limits, policy), Settings::default());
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
            gauntlet: self.options.gauntlet()?,
            admission: self.options.admission()?,
            max_faults: self.options.max_faults()?,
            presentation: self.options.presentation(Presentation::default())?,
            entrants: Vec::new(),
        })
    }

    fn specs(&self, venue: &Venue, workshop: &Path) -> Result<Vec<Spec>> {
        let mut specs = Vec::new();
        let mut folders = (1..).map(|number| workshop.join(format!("roster-{number}")));
        for item in &self.listed {
            match item {
                Listed::Bot(spec) => specs.push(spec.clone()),
                Listed::Roster(roster) => {
                    let folder = folders.next().unwrap_or_default();
                    for entry in venue.collect(roster, &folder)? {
                        if let (Some(commit), Some(error)) = (&entry.commit, &entry.error) {
                            output::note(&format!(
                                "{} is at commit {commit}, but {error}",
                                entry.name
                            ));
                        }
                        specs.push(entry.spec(&folder));
                    }
                }
            }
        }
        settle_names(&mut specs);
        self.amendments.iter().try_for_each(|amendment| amendment.apply(&mut specs))?;
        Ok(specs)
    }

    fn entrant(&self, spec: &Spec, entry: &Entry) -> Entrant {
        let amendment = self.amendments.iter().find(|amendment| amendment.name == entry.name);
        let ruling = amendment.and_then(|amendment| amendment.ruling.clone());
        Entrant {
            name: entry.name.clone(),
            hash: entry.hash.clone(),
            ruling,
            profile: Profile::of(spec, entry),
            checks: Vec::new(),
        }
    }
}

impl Held {
    pub(crate) fn text(&self) -> StandingsText<'_> {
        StandingsText {
            standings: &self.results.standings,
            played_now: self.progress.played,
            times_beside_ties: self.results.rules.conventions().times_beside_ties,
        }
    }

    pub(crate) fn unless_interrupted(&self) -> Result<()> {
        let Standings { matches, scheduled, .. } = self.results.standings;
        if matches == scheduled {
            return Ok(());
        }
        let words = std::env::args_os().map(|word| hide_password(&word.to_string_lossy()));
        let command = shell_words::join(words);
        if matches + self.progress.given_up == scheduled {
            return Err(Failure::Internal(format!(
                "{} of {scheduled} matches kept failing, and are not counted. To try them again, \
                 run: {command}",
                self.progress.given_up
            )));
        }
        output::note(&format!(
            "stopped after {matches} of {scheduled} matches. To resume, run: {command}"
        ));
        Err(Failure::Interrupted)
    }
}
