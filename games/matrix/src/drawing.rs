//! The latest rounds as a strip, for a terminal.

use joute_game::{BySide, Ink, Picture, Room, Side};

use crate::{Move, Played, Tally, Variant};

const LONGEST_STRIP: usize = 50;

pub(crate) fn picture<M: Move>(
    variant: &Variant<M>,
    rounds: &[Played<M>],
    names: BySide<&str>,
    room: Room,
) -> Picture {
    let shown = &rounds[rounds
        .len()
        .saturating_sub(LONGEST_STRIP.min(room.columns / 2))..];
    let mut picture = heading(rounds, names, Side::First);
    for side in Side::BOTH {
        picture.blank_line();
        for round in shown {
            let letter = (variant.letter)(round.moves[side], round.moves[!side]);
            let ink = if round.flips()[side] {
                Ink::Alarm
            } else if letter.is_uppercase() {
                Ink::Of(side.seat())
            } else {
                Ink::Faint
            };
            picture.write(letter, ink);
            picture.write(' ', Ink::Plain);
        }
    }
    picture = picture.above(heading(rounds, names, Side::Second));
    picture.blank_line().line(
        format_args!("The latest round is on the right. {}", (variant.legend)()),
        Ink::Faint,
    );
    picture
}

/// A player's name, and how often it has made each move.
fn heading<M: Move>(rounds: &[Played<M>], names: BySide<&str>, side: Side) -> Picture {
    let mut tally = Tally::default();
    rounds.iter().for_each(|round| tally.add(round.moves[side]));
    let counts = tally
        .by_word()
        .map(|(word, count)| format!("{count} {word}"));
    let counts = Vec::from_iter(counts).join(", ");
    let mut picture = Picture::default();
    picture
        .line(names[side], Ink::Of(side.seat()))
        .write(format_args!("  {counts}"), Ink::Plain);
    picture
}
