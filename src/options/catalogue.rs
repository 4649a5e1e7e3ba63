//! The options that belong to no one game.

use joute_game::OptionKind::{Flag, Path, Value};
use joute_game::{OptionKind, OptionSpec};

const fn option(name: &'static str, kind: OptionKind, help: &'static str) -> OptionSpec {
    OptionSpec { name, kind, help, affects_play: false }
}

pub(crate) const SEED: OptionSpec =
    option("seed", Value("N"), "Fixes everything that joute decides [default: random]");
pub(crate) const TIMEOUT: OptionSpec = option(
    "timeout",
    Value("TIME|none"),
    "For each reply, such as 500ms [default: battleship 5s, filler 10s, rps 1s]",
);
pub(crate) const STARTUP: OptionSpec =
    option("startup", Value("TIME"), "Added to the timeout of a bot's first reply [default: 3s]");
pub(crate) const TIME_BUDGET: OptionSpec = option(
    "time-budget",
    Value("TIME|none"),
    "For all of a bot's replies in a match; its admission tests get five times this [default: \
     battleship 1min, filler 1min and 100ms a cell, rps 60ms a round]",
);
pub(crate) const PAUSE: OptionSpec = option(
    "pause",
    Value("on|off|never"),
    "Stop every bot outside its turn; off stops only one that is seen to work there [default: on in \
     a filler tournament]",
);
pub(crate) const PHP: OptionSpec =
    option("php", Path("PATH"), "The interpreter for PHP entries [default: php]");
pub(crate) const PHP_VERSION: OptionSpec =
    option("php-version", Value("X.Y"), "Refuse to start with another version of PHP");

pub(crate) const SANDBOX: OptionSpec = option(
    "sandbox",
    Value("on|off"),
    "Confine bots and their builds [default: on, but off for `play` and `compare` without a zip]",
);
pub(crate) const MEMORY: OptionSpec =
    option("memory", Value("SIZE"), "For each confined bot [default: 512MiB]");
pub(crate) const SCRATCH: OptionSpec =
    option("scratch", Value("SIZE"), "For the files of each confined bot [default: 64MiB]");
pub(crate) const BUILD_TIMEOUT: OptionSpec =
    option("build-timeout", Value("TIME"), "For each entry's build [default: 5min]");
pub(crate) const COMPOSER_REPOSITORY: OptionSpec = option(
    "composer-repository",
    Path("URL|DIR"),
    "Where composer gets libraries, in place of Packagist",
);
pub(crate) const FORM: OptionSpec = option(
    "form",
    Value("any|afup"),
    "afup requires battle.php, no vendor folder, and no build tool but composer [default: any]",
);

pub(crate) const QUEUE: OptionSpec = option(
    "queue",
    Value("URL"),
    "Have `joute worker`s play the matches, through this postgres:// database",
);
pub(crate) const LEASE: OptionSpec =
    option("lease", Value("TIME"), "Before a silent worker's matches go to others [default: 30s]");
pub(crate) const EXIT_WHEN_IDLE: OptionSpec =
    option("exit-when-idle", Value("TIME"), "Exit after this long without a tournament");
pub(crate) const FOR_WORKERS: &[OptionSpec] =
    &[JOBS, EXIT_WHEN_IDLE, SANDBOX, PHP, BUILD_TIMEOUT, COMPOSER_REPOSITORY];

pub(crate) const GAMES_PER_PAIR: OptionSpec = option(
    "games",
    Value("N"),
    "Matches for each pair, seats alternating [default: battleship 100, filler 10, rps 1]",
);
pub(crate) const JOBS: OptionSpec =
    option("jobs", Value("N"), "Matches, builds or clones at once [default: the cores]");
pub(crate) const OUT: OptionSpec =
    option("out", Path("DIR"), "The folder for results.db and index.html [default: results]");
pub(crate) const TITLE: OptionSpec = option("title", Value("TEXT"), "The title of the results");
pub(crate) const NO_ADMISSION: OptionSpec =
    option("no-admission", Flag, "No admission tests, and nobody is disqualified");
pub(crate) const MAX_FAULTS: OptionSpec = option(
    "max-faults",
    Value("SHARE"),
    "Disqualify an entry with a grave fault in more of its matches [default: 5%]",
);
pub(crate) const GAUNTLET: OptionSpec =
    option("gauntlet", Flag, "Play the first entry against each of the others, and nobody else");
pub(crate) const LANGUAGE: OptionSpec =
    option("language", Value("en|fr"), "The language that the page opens in [default: en]");
pub(crate) const PUBLISH_SOURCE: OptionSpec = option(
    "publish-source",
    Value("on|off"),
    "Show each entry's source on the page [default: off]",
);
pub(crate) const PUBLISH_STDERR: OptionSpec = option(
    "publish-stderr",
    Value("on|off"),
    "Show stderr with each fault and admission test [default: on, but off for `serve`]",
);

pub(crate) const LISTEN: OptionSpec = option(
    "listen",
    Value("ADDRESS"),
    "Where `serve` listens: a port, or HOST:PORT [default: 127.0.0.1:8080]",
);
pub(crate) const DEADLINE: OptionSpec = option(
    "deadline",
    Value("DATE TIME ZONE"),
    "When `serve` stops taking uploads, such as \"2027-03-01 18:00 Europe/Paris\" [default: at the start]",
);
pub(crate) const MAX_UPLOAD: OptionSpec =
    option("max-upload", Value("SIZE"), "For each file that `serve` takes [default: 20MiB]");
pub(crate) const UPLOADS_PER_HOUR: OptionSpec =
    option("uploads-per-hour", Value("N"), "For each entrant of `serve` [default: 20]");

/// For every command that plays.
pub(crate) const FOR_MATCHES: &[OptionSpec] = &[SEED, TIMEOUT, STARTUP, TIME_BUDGET, PAUSE];
pub(crate) const FOR_TIME: &[OptionSpec] = &[TIMEOUT, STARTUP, TIME_BUDGET, PAUSE];
pub(crate) const FOR_ENTRIES: &[OptionSpec] =
    &[SANDBOX, MEMORY, SCRATCH, PHP, PHP_VERSION, BUILD_TIMEOUT, COMPOSER_REPOSITORY, FORM];
pub(crate) const FOR_TOURNAMENTS: &[OptionSpec] =
    &[GAMES_PER_PAIR, JOBS, OUT, TITLE, GAUNTLET, NO_ADMISSION, MAX_FAULTS, QUEUE, LEASE];
pub(crate) const FOR_PAGES: &[OptionSpec] = &[LANGUAGE, PUBLISH_SOURCE, PUBLISH_STDERR];
pub(crate) const FOR_SERVERS: &[OptionSpec] = &[LISTEN, DEADLINE, MAX_UPLOAD, UPLOADS_PER_HOUR];
