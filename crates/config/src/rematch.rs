//! The `joute play` command that plays a match again.

use std::path::Path;
use std::{fmt, fs};

use joute_entry::Spec;
use joute_game::text::escape;
use joute_game::{Game, OptionKind, PerSeat, Rules, seed};
use joute_runner::{Failure, Result, cache_folder};
use joute_tournament::{Contest, Pairing};

use crate::games::parse_bot;
use crate::{Source, game_argument, parse_bots, unlike_play};

pub struct Rematch<'a> {
    pub game: &'static dyn Game,
    pub names: PerSeat<&'a str>,
    /// Each BOT, as it can be typed.
    pub bots: PerSeat<&'a str>,
    pub seed: u64,
    pub flags: &'a [String],
}

impl Rematch<'_> {
    /// A bot is told its name, and may be told its opponent's, so both must come out the same.
    fn named_bots(&self) -> PerSeat<String> {
        let specs = parse_bots(self.game, self.bots.iter()).unwrap_or_default();
        PerSeat::from_fn(self.bots.count(), |seat| {
            let name = self.names[seat];
            let bot = self.bots[seat];
            let is_named = specs.get(seat.index()).is_none_or(|spec| spec.name == name);
            let renamed = format!("{name}={bot}");
            // A comparison seats one entry several times, and `play` tells those apart itself.
            let is_repeated = self.names.iter().take(seat.index()).any(|&it| it == name);
            if is_named || is_repeated || parse_bot(self.game, &renamed).is_err() {
                bot.into()
            } else {
                renamed
            }
        })
    }
}

impl fmt::Display for Rematch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bots = self.named_bots();
        let seed = ["--seed".into(), self.seed.to_string()];
        let game = game_argument(self.game, Path::new(""));
        let words = ["joute", "play", &game]
            .into_iter()
            .chain(bots.iter().map(String::as_str));
        let words = words.chain(self.flags.iter().chain(&seed).map(String::as_str));
        f.write_str(&escape(shell_words::join(words).as_bytes()))
    }
}

/// For a tournament's match that has no record.
pub fn command_to_play(pairing: &Pairing, contest: &Contest, rules: &dyn Rules) -> Result<String> {
    let variants =
        (contest.variant_rules(rules.game())).map_err(|it| Failure::BadInput(it.to_string()))?;
    let rules = variants.get(pairing.variant).map_or(rules, AsRef::as_ref);
    let entrants = pairing.players.map(|&player| &contest.entrants[player]);
    let bots = entrants.map(|entrant| entrant.profile.commands.added_to(&entrant.profile.bot));
    let options = contest_options(contest, rules, bots.iter())?;
    let rematch = Rematch {
        game: rules.game(),
        names: entrants.map(|entrant| entrant.name.as_str()),
        bots: bots.map(String::as_str),
        seed: pairing.seed,
        flags: &[rule_options(rules)?.as_flags(), options.as_flags()].concat(),
    };
    Ok(rematch.to_string())
}

/// How a tournament runs these BOTs, where that is not how `play` does.
pub(crate) fn contest_options(
    contest: &Contest,
    rules: &dyn Rules,
    bots: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Source> {
    let specs = parse_bots(rules.game(), bots).unwrap_or_default();
    unlike_play(
        &contest.terms,
        &rules.conventions(),
        specs.iter().any(Spec::is_archive),
    )
}

/// The settings that are not the game's defaults.
pub(crate) fn rule_options(rules: &dyn Rules) -> Result<Source> {
    let game = rules.game();
    let settings = rules.settings();
    let usual = Source::default().rules(game)?.settings();
    let mut options = Source::default();
    for option in game.options().iter().filter(|option| option.affects_play) {
        match (settings.get(option.name), option.kind) {
            (value, _) if value == usual.get(option.name) => {}
            (Some(text), OptionKind::NameOrFile(names)) if !names.contains(&text) => {
                options = options.with(option.name, keep_in_cache(option.name, text)?);
            }
            (value, _) => options = options.with(option.name, value.unwrap_or_default()),
        }
    }
    Ok(options)
}

/// A record holds a map by its text, and a command line needs it in a file.
fn keep_in_cache(option: &str, text: &str) -> Result<String> {
    let folder = cache_folder();
    let path = folder.join(format!(
        "{option}-{:x}.txt",
        seed::derive(0, &[text.as_bytes()])
    ));
    (fs::create_dir_all(folder).and_then(|()| fs::write(&path, text)))
        .map_err(|error| Failure::at_path(&error, &path))?;
    Ok(path.display().to_string())
}
