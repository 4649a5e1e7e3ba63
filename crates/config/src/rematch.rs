//! The `joute play` command that plays a match again.

use std::fmt;

use joute_game::text::escape;
use joute_game::{Game, PerSeat};

use crate::games::parse_bot;
use crate::parse_bots;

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
        let words = ["joute", "play", self.game.name()]
            .into_iter()
            .chain(bots.iter().map(String::as_str));
        let words = words.chain(self.flags.iter().chain(&seed).map(String::as_str));
        f.write_str(&escape(shell_words::join(words).as_bytes()))
    }
}
