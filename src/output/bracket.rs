//! A final, round by round.

use std::fmt;

use joute_game::Side;
use joute_terminal::{BOLD, safe};
use joute_tournament::{Bracket, Contest, PlayerId};

pub(super) struct FinalText<'a> {
    pub bracket: &'a Bracket,
    pub contest: &'a Contest,
}

impl fmt::Display for FinalText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |player: Option<PlayerId>| {
            player.map_or("?".into(), |player| {
                safe(&self.contest.entrants[player].name)
            })
        };
        let rounds = &self.bracket.rounds;
        for (round, ties) in rounds.iter().enumerate() {
            let title = match rounds.len() - round {
                1 => "Final".into(),
                2 => "Semi-finals".into(),
                3 => "Quarter-finals".into(),
                left => format!("Round of {}", 1 << left),
            };
            writeln!(f, "{BOLD}{title}{BOLD:#}")?;
            for tie in ties {
                let side = tie.winner.unwrap_or(Side::First);
                let [first, second] = [side, !side].map(|side| name(tie.players[side]));
                let score = format!("{} to {}", tie.wins[side], tie.wins[!side]);
                match (tie.winner, tie.wins.leader()) {
                    (None, _) => writeln!(f, "  {first} and {second} have not finished"),
                    (_, None) => {
                        writeln!(f, "  {first} beats {second} as the higher seed, at {score}")
                    }
                    _ => writeln!(f, "  {first} beats {second} by {score}"),
                }?;
            }
        }
        let winner = self.bracket.winner();
        winner.map_or(Ok(()), |_| {
            writeln!(f, "{BOLD}The winner is {}.{BOLD:#}", name(winner))
        })
    }
}
