//! The `joute play` commands that play a comparison's or a tuning's games again.

use joute_config::{Config, OptionSet, Rematch, terms_of, unlike_play};
use joute_entry::Spec;
use joute_game::{Game, PerSeat};
use joute_runner::Result;
use joute_tournament::comparison::Seating;
use joute_tournament::{Plan, Progress};

use crate::commands::require_refereed;

pub(crate) struct Rematches<'a> {
    game: &'static dyn Game,
    specs: &'a [Spec],
    /// As they were typed.
    bots: &'a [&'a str],
    /// By variant.
    flags: Vec<Vec<String>>,
}

impl<'a> Rematches<'a> {
    pub(crate) fn new(
        plan: &Plan,
        config: &Config,
        specs: &'a [Spec],
        bots: &'a [&'a str],
    ) -> Result<Rematches<'a>> {
        let game = plan.rules.game();
        let terms = terms_of(&plan.limits, &plan.policy);
        let has_archive = specs.iter().any(Spec::is_archive);
        let for_play = unlike_play(&terms, &plan.rules.conventions(), has_archive)?
            .overridden_by(config.source.clone())
            .without(&OptionSet::default().named(&["seed", "jobs", "queue", "lease"]));
        Ok(Rematches {
            game,
            specs,
            bots,
            flags: for_play
                .for_each_variant(game)
                .iter()
                .map(|it| it.as_flags())
                .collect(),
        })
    }

    pub(crate) fn of(&self, seating: &Seating) -> String {
        self.with_bots(seating, seating.seats.map(|&entry| self.bots[entry]))
    }

    pub(crate) fn require_refereed(&self, progress: &Progress) -> Result<()> {
        let name = |player: usize| &*self.specs[player].name;
        require_refereed(progress, name, |pairing| {
            let seating = Seating {
                seed: pairing.seed,
                variant: pairing.variant,
                seats: pairing.players.clone(),
            };
            let bots = PerSeat::from_fn(pairing.players.count(), |seat| {
                let arguments = pairing
                    .arguments
                    .iter()
                    .nth(seat.index())
                    .and_then(Option::as_ref);
                let bot = self.bots[pairing.players[seat]];
                arguments.map_or(bot.into(), |arguments| with_arguments(bot, arguments))
            });
            Ok(self.with_bots(&seating, bots.map(String::as_str)))
        })
    }

    fn with_bots<'b>(&'b self, seating: &Seating, bots: PerSeat<&'b str>) -> String {
        let rematch = Rematch {
            game: self.game,
            names: seating.seats.map(|&entry| &*self.specs[entry].name),
            bots,
            seed: seating.seed,
            flags: &self.flags[seating.variant],
        };
        rematch.to_string()
    }
}

/// The BOT, with these in place of as many of its last words.
pub(crate) fn with_arguments(bot: &str, arguments: &[String]) -> String {
    let mut words = shell_words::split(bot).unwrap_or_default();
    words.truncate(words.len().saturating_sub(arguments.len()));
    // It may start with `name=`, which is a name only outside quotes.
    let quote = |word: &String| match word.split_once('=') {
        Some((name, rest)) if !rest.is_empty() => [name, rest].map(shell_words::quote).join("="),
        _ => shell_words::quote(word).into(),
    };
    Vec::from_iter(words.iter().chain(arguments).map(quote)).join(" ")
}
