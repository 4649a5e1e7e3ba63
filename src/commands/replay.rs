//! `joute replay`.

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use joute_config::{Accepts, Config, Flags, OptionSet, StoredMatch, parse_bots};
use joute_entry::{Purpose, Spec};
use joute_game::{HUMAN, Room, Seat, seed};
use joute_runner::replay_diff::ReplayDiff;
use joute_runner::{Failure, MatchRunner, Prepared, Result, files};
use joute_terminal::{
    Commentary, Replay, Screen, Trace, as_argument, note, print, print_json, watch,
};

use crate::open_runtime;
use crate::output::{MatchJson, MatchText, Reader, ReplayDiffReport, ReplayDiffs, print_report};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("job").args(["move", "html", "trace", "command", "again", "with", "input"]))]
#[command(group = ArgGroup::new("for_a_seat").args(["again", "with", "input"]))]
pub(crate) struct ReplayCommand {
    /// A file from `play --record`, or the results folder of a tournament
    #[arg(value_name = "FILE|DIR")]
    source: PathBuf,
    /// Which of the tournament's matches, by the number that its page shows
    number: Option<u64>,
    /// Show the position after this move
    #[arg(long = "move", id = "move", value_name = "N")]
    move_number: Option<usize>,
    /// Write the match as a web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print every line that the bots read and wrote, with the time of each reply
    #[arg(long)]
    trace: bool,
    /// Print the command that plays this match again
    #[arg(long)]
    command: bool,
    /// Run the match's own bots on the same input, and say if one differs and why
    #[arg(long)]
    again: bool,
    /// Run this bot on one seat's input, and show the first move where it differs
    #[arg(long, value_name = "BOT")]
    with: Option<String>,
    /// Write all that one seat was sent, to feed a bot under a debugger
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// The seat that --with, --input or --again applies to [default: the bot that is not a built-in; all for --again]
    #[arg(long, value_name = "NAME|NUMBER", requires = "for_a_seat")]
    seat: Option<String>,
    /// Print the result as JSON
    #[arg(long, conflicts_with_all = ["move", "html", "trace", "input"])]
    json: bool,
    #[command(flatten)]
    flags: Flags<ReplayCommand>,
}

impl Accepts for ReplayCommand {
    fn options() -> OptionSet {
        OptionSet::for_bots().named(&["language"])
    }
}

impl ReplayCommand {
    pub(crate) fn run(self) -> Result<()> {
        let stored = &StoredMatch::load(&self.source, self.number)?;
        if let Some(path) = &self.html {
            self.write_page(stored, path)
        } else if let Some(path) = &self.input {
            self.write_input(stored, path)
        } else if self.again || self.with.is_some() {
            self.diff(stored)
        } else if self.json {
            let mut document = MatchJson::new(&stored.record);
            document.command = Some(stored.command()?);
            print_json(&document)
        } else if self.command {
            print(stored.command()? + "\n")
        } else {
            self.show(stored)
        }
    }

    fn show(&self, stored: &StoredMatch) -> Result<()> {
        let record = &stored.record;
        let rules = &*stored.rules;
        let commentary = Commentary::Stdout;
        let replay = Replay::of(record, rules);
        let setup = record.setup();
        let position = replay.position(self.move_number.unwrap_or(usize::MAX), Room::PAPER);
        if self
            .move_number
            .is_some_and(|number| number > position.moves)
        {
            return Err(Failure::BadInput(format!(
                "--move: the last is {}",
                position.moves
            )));
        }
        // If the replies stop too soon, what there is can still be shown; a note below says so.
        if self.trace {
            Trace::new(commentary, rules, setup.names(), None).replay(record, rules);
        } else if Screen::is_available() {
            watch(replay, self.move_number)?;
        } else if self.move_number.is_some() {
            let caption = position.caption.as_deref().unwrap_or("the opening");
            commentary.say(&format!(
                "Move {} of {}: {caption}",
                position.number, position.moves
            ));
            commentary.draw_log(&position.log);
            commentary.draw(&position.picture);
        } else {
            commentary.narrate(record, rules);
            commentary.draw(&position.picture);
        }
        if position
            .outcome
            .is_none_or(|outcome| outcome.end != record.outcome.end)
        {
            note(
                "these replies do not lead to the stored result: the record is damaged, or was \
                 made under other rules",
            );
        }
        let result = MatchText {
            reader: Reader::default(),
            record,
            score_unit: rules.conventions().score_unit,
        };
        print(format_args!(
            "{result}\nTo play it again: {}\n",
            stored.command()?
        ))
    }

    fn write_page(&self, stored: &StoredMatch, path: &Path) -> Result<()> {
        let language = self
            .flags
            .config()?
            .page
            .presentation(stored.presentation)
            .language;
        joute_report::write_replay(path, &stored.record, self.number, &*stored.rules, language)
            .map_err(|error| Failure::at_path(&error, path))?;
        print(format_args!("Replay: {}\n", path.display()))
    }

    fn write_input(&self, stored: &StoredMatch, path: &Path) -> Result<()> {
        let seat = stored.seat(self.seat.as_deref())?;
        files::replace(path, &stored.input(seat)?)?;
        note(&format!(
            "to feed it to the bot: {}={} YOUR-BOT < {}",
            seed::VARIABLE,
            stored.record.setup().bot_seed(seat),
            as_argument(path)
        ));
        Ok(())
    }

    fn diff(&self, stored: &StoredMatch) -> Result<()> {
        let rules = &*stored.rules;
        let config = Config::parse(
            stored
                .options
                .clone()
                .overridden_by(self.flags.source.clone()),
        )?;
        let limits = config.time.limits(&rules.conventions(), Purpose::Trial);
        let (seats, specs): (Vec<Seat>, Vec<Spec>) = self.bots_to_run(stored)?.into_iter().unzip();
        (stored.record.replay(rules))
            .map_err(|error| Failure::BadInput(error.to_string()).about(self.source.display()))?;

        let (runtime, _) = open_runtime(1)?;
        let policy = config.entries.policy_for(&specs, Purpose::Trial);
        let Prepared { entries, house } = runtime.prepare_or_refuse(&specs, rules, policy)?;
        let runner = MatchRunner {
            rules,
            house: &house,
            supervisor: &runtime.supervisor,
            limits,
        };
        let mut reports = Vec::new();
        for (seat, entry) in seats.into_iter().zip(entries) {
            let diff = ReplayDiff::find(runner, &stored.record, seat, &entry)?;
            reports.push(ReplayDiffReport::new(entry.name, diff));
        }
        print_report(&ReplayDiffs { seats: reports }, self.json)
    }

    /// Who is to be run, and in which seat.
    fn bots_to_run(&self, stored: &StoredMatch) -> Result<Vec<(Seat, Spec)>> {
        if let Some(bot) = &self.with {
            let spec = parse_bots(stored.rules.game(), [bot])?.remove(0);
            let is_namesake = stored.record.seats.iter().any(|it| it.name == spec.name);
            let seat = self.seat.as_deref().or(is_namesake.then_some(&spec.name));
            return Ok(vec![(stored.seat(seat)?, spec)]);
        }
        let chosen = self
            .seat
            .as_deref()
            .map(|seat| stored.seat(Some(seat)))
            .transpose()?;
        let is_bot = |seat: &Seat| stored.record.seats[*seat].command != format!("@{HUMAN}");
        let seats = chosen.map_or_else(
            || stored.record.seats.seats().filter(is_bot).collect(),
            |seat| vec![seat],
        );
        seats
            .into_iter()
            .map(|seat| Ok((seat, stored.spec(seat)?)))
            .collect()
    }
}
