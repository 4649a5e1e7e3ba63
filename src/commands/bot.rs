//! `joute bot`.

use std::env;
use std::io::{self, BufRead, Read, Write};

use joute_game::OptionSpec;

use crate::failure::{Failure, Result};
use crate::options::{Flags, Group, Options, catalogue, parse_seed};
use crate::{games, output};

/// Longer than any line of any protocol; the rest of a longer one is skipped.
const LONGEST_LINE: u64 = 64 * 1024;

#[derive(clap::Args)]
pub(crate) struct Bot {
    /// battleship, filler or rps
    game: String,
    /// As `joute bots` lists it; the @ is optional. Its seed is --seed, or else JOUTE_SEED
    name: String,
    #[command(flatten)]
    flags: Flags<Bot>,
}

impl Group for Bot {
    const OPTIONS: &[&[OptionSpec]] = &[&[catalogue::SEED]];
}

impl Bot {
    pub(crate) fn run(self) -> Result<()> {
        let rules = self.flags.options.rules(games::find(&self.game)?)?;
        let seed = match (self.flags.options.seed()?, env::var("JOUTE_SEED")) {
            (Some(seed), _) => seed,
            (None, Ok(text)) => parse_seed(&text)
                .map_err(|problem| Failure::BadInput(problem).about("JOUTE_SEED"))?,
            (None, Err(_)) => Options::random_seed(),
        };
        let name = self.name.strip_prefix('@').unwrap_or(&self.name);
        let mut bot =
            rules.bot(name, seed).ok_or_else(|| joute_entry::no_such_built_in(&*rules, name))?;
        output::unless_unread(converse(&mut *bot))
    }
}

fn converse(bot: &mut dyn joute_game::Bot) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut line, mut reply) = (Vec::new(), Vec::new());
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        if line.pop_if(|last| *last == b'\n').is_none() {
            input.skip_until(b'\n')?;
        }
        bot.hear(&line, &mut reply);
        output.write_all(&reply)?;
        output.flush()?;
        line.clear();
        reply.clear();
    }
    Ok(())
}
