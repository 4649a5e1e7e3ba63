//! What a game's crate provides.

use std::io;
use std::time::Duration;

use crate::{
    AdmissionTest, Bot, BuiltIn, BySide, Check, Console, EntryFormats, FaultKind, Files,
    GameFolder, Kits, Observer, OptionSpec, Outcome, PairTotals, PerSeat, Points, Programs, Seat,
    SettingError, Settings, Table, seed,
};

pub trait Game: Sync {
    /// As typed on the command line.
    fn name(&self) -> &'static str;

    fn title(&self) -> &'static str;

    fn options(&self) -> &'static [OptionSpec];

    /// A game that is built in has at least `champion` and `random`.
    fn built_ins(&self) -> &'static [BuiltIn];

    /// The script that draws this game's [frames](crate::Frame) and habits on the results page.
    fn viewer(&self) -> &'static str;

    /// Scripts that the viewer imports as `joute/games/NAME`, which several games may share.
    fn viewer_modules(&self) -> Files {
        &[]
    }

    fn entry_formats(&self) -> &'static EntryFormats {
        &EntryFormats::NONE
    }

    fn kits(&self) -> Kits {
        Kits::default()
    }

    /// For a game that is a folder. Its built-ins are programs too.
    fn programs(&self) -> Option<&'static Programs> {
        None
    }

    fn folder(&self) -> Option<&'static GameFolder> {
        self.programs().map(|programs| &programs.folder)
    }

    /// Checks the settings; those that are absent take their defaults.
    fn configure(&self, settings: &Settings) -> Result<Box<dyn Rules>, SettingError>;
}

/// A game with all its settings decided.
pub trait Rules: Send + Sync {
    fn game(&self) -> &'static dyn Game;

    /// Raised whenever the same replies could give another outcome.
    fn revision(&self) -> u32;

    /// Every setting, in one canonical spelling. [`Game::configure`] makes the same rules of them.
    fn settings(&self) -> Settings;

    /// How many play each match.
    fn seats(&self) -> usize {
        2
    }

    fn conventions(&self) -> Conventions;

    /// A built-in bot, by its name without the `@`. The same seed gives the same moves.
    fn bot(&self, name: &str, seed: u64) -> Option<Box<dyn Bot>>;

    fn has_built_in(&self, name: &str) -> bool {
        self.bot(name, 0).is_some()
    }

    /// A bot that asks a person for its moves, and makes only legal ones.
    fn human(&self, seat: Seat, seed: u64, console: Box<dyn Console>) -> Box<dyn Bot>;

    /// Plays one match, and gives the observer a frame at the opening and after each move. The
    /// outcome depends on the setup and the replies alone.
    fn play(
        &self,
        setup: &Setup,
        table: &mut dyn Table,
        observer: &mut Observer,
    ) -> io::Result<Outcome>;

    /// Plays one match that nobody watches.
    fn referee(&self, setup: &Setup, table: &mut dyn Table) -> io::Result<Outcome> {
        self.play(setup, table, &mut |_| {})
    }

    /// Tries an entry out before a tournament.
    fn admit(&self, test: &mut AdmissionTest) -> io::Result<Vec<Check>>;

    /// What each of two entries earns from all their matches together.
    fn points(&self, pair: &PairTotals) -> BySide<Points>;
}

/// How a game's contests are run, unless the organiser says otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    /// For each reply.
    pub timeout: Duration,
    /// Whether the referee may [set another](crate::Expected) for any reply.
    pub referee_sets_timeouts: bool,
    /// For all of a bot's replies in one match.
    pub time_budget: Duration,
    pub games_per_pair: u32,
    /// Whether each seed is played from both seats.
    pub paired_seeds: bool,
    /// Whether a bot is kept off the processor outside its turn, in a tournament.
    pub pause: bool,
    /// The faults that count towards disqualification.
    pub disqualifying: &'static [FaultKind],
    /// Whether the standings show reply times beside entries that are level on points.
    pub times_beside_ties: bool,
    /// Whether its frames [count](crate::Frame::count) any habits.
    pub has_habits: bool,
    /// What a seat's score counts, in the plural.
    pub score_unit: &'static str,
    pub ranking: RankedBy,
}

/// What [`Rules::points`] adds up. A win is earned against each opponent in a match, but a score
/// only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankedBy {
    Wins,
    Score,
}

/// What makes one match differ from another under the same rules.
#[derive(Clone, Debug)]
pub struct Setup {
    pub seed: u64,
    pub players: PerSeat<Player>,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    /// How the bot was started, as a protocol that greets bots would tell it.
    pub command: String,
}

impl Setup {
    /// A setup for players whose names are also their commands.
    pub fn new<'a>(seed: u64, names: impl Into<PerSeat<&'a str>>) -> Setup {
        let players = names.into().map(|&name| Player {
            name: name.into(),
            command: name.into(),
        });
        Setup { seed, players }
    }

    pub fn names(&self) -> PerSeat<&str> {
        self.players.map(|player| player.name.as_str())
    }

    pub fn bot_seed(&self, seat: impl Into<Seat>) -> u64 {
        seed::for_bot(self.seed, seat.into())
    }
}
