//! A final, round by round.

use std::fmt;

use joute_game::{Message, Side, message};
use joute_terminal::BOLD;
use joute_tournament::{Bracket, Contest, PlayerId, Tie};

use super::Reader;

pub(super) struct FinalText<'a> {
    pub bracket: &'a Bracket,
    pub contest: &'a Contest,
    pub reader: Reader,
}

impl FinalText<'_> {
    fn name(&self, player: Option<PlayerId>) -> &str {
        player.map_or("?", |player| &self.contest.entrants[player].name)
    }

    fn account(&self, tie: &Tie) -> Message {
        let side = tie.winner.unwrap_or(Side::First);
        let [first, second] = [side, !side].map(|side| self.name(tie.players[side]));
        let [wins, losses] = [side, !side].map(|side| tie.wins[side]);
        match tie.winner {
            None => message!("command-tie-unfinished", first, second),
            Some(_) if wins == losses => message!("command-tie-level", first, second, wins),
            Some(_) => message!("command-tie-won", first, second, wins, losses),
        }
    }
}

impl fmt::Display for FinalText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            bracket, reader, ..
        } = *self;
        for (round, ties) in bracket.rounds.iter().enumerate() {
            let finalists = 1_usize << (bracket.rounds.len() - round);
            writeln!(
                f,
                "{BOLD}{}{BOLD:#}",
                reader.line(message!("command-round", finalists))
            )?;
            for tie in ties {
                writeln!(f, "  {}", reader.line(self.account(tie)))?;
            }
        }
        if let winner @ Some(_) = bracket.winner() {
            let winner = message!("command-winner", name = self.name(winner));
            writeln!(f, "{BOLD}{}{BOLD:#}", reader.line(winner))?;
        }
        Ok(())
    }
}
