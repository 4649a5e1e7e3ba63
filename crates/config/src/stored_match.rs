//! A match that was kept, in a file or in a tournament, and what it takes to play it again.

use std::path::Path;

use joute_entry::{Commands, EntryBuilder, Spec, game_folder, normal_name};
use joute_game::{ObservedTable, PerSeat, Record, Rules, Seat, Settings, Traffic};
use joute_tournament::{Presentation, Store};

use joute_runner::{Failure, Result, cache_folder};

use crate::games::parse_bot;
use crate::rematch::{contest_options, rule_options};
use crate::{RecordFile, Rematch, Source, find_stored_game};

pub struct StoredMatch {
    pub record: Record,
    pub rules: Box<dyn Rules>,
    /// Each BOT, as it can be typed.
    pub bots: PerSeat<String>,
    /// For each, what the organiser put in place of the entry's own.
    commands: PerSeat<Commands>,
    /// How the bots were run, where that is not how `play` runs them.
    pub options: Source,
    pub presentation: Presentation,
}

impl StoredMatch {
    pub fn load(source: &Path, number: Option<u64>) -> Result<StoredMatch> {
        let refuse = |problem: &str| Err(Failure::BadInput(problem.into()));
        match (source.is_dir(), number) {
            (true, Some(number)) => StoredMatch::in_tournament(source, number),
            (true, None) => refuse("add the number of a match, as its page shows it"),
            (false, Some(_)) => refuse("a number needs a tournament's folder"),
            (false, None) => RecordFile::read(source).and_then(StoredMatch::new),
        }
        .map_err(|failure| failure.about(source.display()))
    }

    fn new(
        RecordFile {
            record,
            bots,
            options,
            folder,
        }: RecordFile,
    ) -> Result<StoredMatch> {
        let folder = folder.map(|folder| game_folder::locate(&folder, &[cache_folder()]));
        let game = find_stored_game(&record.game, folder.as_ref()).map_err(Failure::BadInput)?;
        let rules = (game.configure(&record.settings))
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        record
            .check_seats(&*rules)
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        // Where a record does not say, a file or a folder is best known by its name.
        let bots = bots
            .filter(|bots| bots.count() == rules.seats())
            .unwrap_or_else(|| {
                record.seats.map(|seat| {
                    if seat.command.starts_with("players/") {
                        &seat.name
                    } else {
                        &seat.command
                    }
                    .clone()
                })
            });
        Ok(StoredMatch {
            record,
            rules,
            commands: bots.map(|_| Commands::default()),
            bots,
            options: Source::of_bots(&options),
            presentation: Presentation::default(),
        })
    }

    fn in_tournament(folder: &Path, number: u64) -> Result<StoredMatch> {
        let (store, contest) = Store::read(folder)?;
        let record = store.record(number)?;
        let cache = [folder.join(EntryBuilder::FOLDER)];
        let mut stored = StoredMatch::new(RecordFile {
            record,
            folder: contest
                .folder
                .as_ref()
                .map(|game| game_folder::locate(game, &cache)),
            bots: None,
            options: Settings::default(),
        })?;
        for seat in stored.record.seats.seats() {
            let name = &stored.record.seats[seat].name;
            let entrant = contest
                .entrants
                .iter()
                .find(|entrant| &entrant.name == name);
            if let Some(entrant) = entrant.filter(|entrant| !entrant.profile.bot.is_empty()) {
                stored.bots[seat].clone_from(&entrant.profile.bot);
                stored.commands[seat].clone_from(&entrant.profile.commands);
            }
        }
        let options = contest_options(&contest, &*stored.rules, stored.bots.iter())?;
        Ok(StoredMatch {
            options,
            presentation: contest.presentation,
            ..stored
        })
    }

    /// A seat by its bot's name, or as 1 or 2.
    pub fn seat(&self, typed: Option<&str>) -> Result<Seat> {
        let seats = &self.record.seats;
        let found = match typed.map(normal_name) {
            Some(typed) => (seats
                .seats()
                .find(|&seat| normal_name(&seats[seat].name) == typed))
            .or_else(|| {
                seats
                    .seats()
                    .find(|seat| (seat.index() + 1).to_string() == typed)
            }),
            None => seats.map(|seat| !seat.command.starts_with('@')).leader(),
        };
        found.ok_or_else(|| {
            let names = Vec::from_iter(seats.iter().map(|seat| &*seat.name)).join(" or ");
            let numbers = Vec::from_iter((1..=seats.count()).map(|number| number.to_string()));
            let numbers = numbers.join(" or ");
            Failure::BadInput(format!("--seat: choose {names}, by name or as {numbers}"))
        })
    }

    pub fn spec(&self, seat: Seat) -> Result<Spec> {
        let mut spec = parse_bot(self.rules.game(), &self.bots[seat])?;
        spec.name.clone_from(&self.record.seats[seat].name);
        spec.commands = self.commands[seat].or(&spec.commands);
        Ok(spec)
    }

    /// Every byte that the referee sent to that seat.
    pub fn input(&self, seat: Seat) -> Result<Vec<u8>> {
        let mut input = Vec::new();
        let mut playback = self.record.playback();
        let mut table = ObservedTable::new(&mut playback, |to, traffic| match traffic {
            Traffic::Sent(lines) if to == seat => input.extend(lines),
            _ => {}
        });
        (self.rules.referee(&self.record.setup(), &mut table))
            .map_err(|error| Failure::BadInput(error.to_string()))?;
        Ok(input)
    }

    /// The `joute play` command for the same match.
    pub fn command(&self) -> Result<String> {
        let bots = PerSeat::from_fn(self.bots.count(), |seat| self.typed(seat));
        let flags = [
            rule_options(&*self.rules)?.as_flags(),
            self.options.as_flags(),
        ]
        .concat();
        let rematch = Rematch {
            game: self.rules.game(),
            names: self.record.seats.map(|seat| seat.name.as_str()),
            bots: bots.map(String::as_str),
            seed: self.record.seed,
            flags: &flags,
        };
        Ok(rematch.to_string())
    }

    fn typed(&self, seat: Seat) -> String {
        let bot = &self.bots[seat];
        let own_run = parse_bot(self.rules.game(), bot)
            .ok()
            .and_then(|spec| spec.commands.run);
        let commands = &self.commands[seat];
        match &commands.run {
            Some(run) if own_run.as_ref() != Some(run) && Path::new(bot).is_dir() => {
                commands.added_to(&format!("env -C {} {run}", shell_words::quote(bot)))
            }
            _ => commands.added_to(bot),
        }
    }
}
