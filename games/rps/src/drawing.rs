//! The latest rounds as a strip, for a terminal.

use joute_game::{BySide, Ink, Picture, Room, Side};

use crate::{ByThrow, Throw};

const LONGEST_STRIP: usize = 50;

pub(crate) fn picture(rounds: &[BySide<Throw>], names: BySide<&str>, room: Room) -> Picture {
    let shown = &rounds[rounds
        .len()
        .saturating_sub(LONGEST_STRIP.min(room.columns / 2))..];
    let mut picture = heading(rounds, names, Side::First);
    for side in Side::BOTH {
        picture.blank_line();
        for throws in shown {
            let word = throws[side].word();
            let is_winner = throws[side] == throws[!side].counter();
            if is_winner {
                picture.write(word[..1].to_uppercase(), Ink::Of(side.seat()));
            } else {
                picture.write(&word[..1], Ink::Faint);
            }
            picture.write(' ', Ink::Plain);
        }
    }
    picture = picture.above(heading(rounds, names, Side::Second));
    picture.blank_line().line(
        "The latest round is on the right. A capital wins.",
        Ink::Faint,
    );
    picture
}

/// A player's name, and how often it has made each throw.
fn heading(rounds: &[BySide<Throw>], names: BySide<&str>, side: Side) -> Picture {
    let mut counts = ByThrow::<u32>::default();
    rounds.iter().for_each(|throws| counts[throws[side]] += 1);
    let counts = Throw::ALL
        .map(|throw| format!("{} {throw}", counts[throw]))
        .join(", ");
    let mut picture = Picture::default();
    picture
        .line(names[side], Ink::Of(side.seat()))
        .write(format_args!("  {counts}"), Ink::Plain);
    picture
}
