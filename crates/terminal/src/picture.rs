//! A game's picture, in a terminal's colours.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use joute_game::{Glyph, Ink, Picture, Seat};

use super::RED;

/// Each with a lighter one. The first two are blue and orange, which colour-blind people tell apart,
/// and which show on light and on dark.
const SEAT_COLOURS: [(u8, u8); Seat::MOST] = [
    (32, 159),
    (166, 229),
    (35, 157),
    (133, 219),
    (136, 230),
    (37, 195),
    (168, 224),
    (99, 189),
];

pub(crate) struct PictureText<'a>(pub &'a Picture);

impl fmt::Display for PictureText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.rows() {
            let mut current = Style::new();
            for (symbol, style) in row.iter().copied().map(styled) {
                if style != current {
                    write!(f, "{current:#}{style}")?;
                    current = style;
                }
                f.write_char(symbol)?;
            }
            writeln!(f, "{current:#}")?;
        }
        Ok(())
    }
}

fn styled(glyph: Glyph) -> (char, Style) {
    match glyph {
        Glyph::Letter(letter, ink) => (letter, style(ink)),
        Glyph::Pixels(upper, lower) => (
            '▀',
            Style::new().fg_color(paint(upper)).bg_color(paint(lower)),
        ),
    }
}

pub(super) fn style(ink: Ink) -> Style {
    match ink {
        Ink::Plain | Ink::Obstacle => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Of(_) => Style::new().fg_color(paint(ink)).bold(),
        Ink::Latest(seat) => style(Ink::Of(seat)).invert(),
        Ink::Alarm => RED,
    }
}

fn paint(ink: Ink) -> Option<Color> {
    let index = match ink {
        Ink::Plain => return None,
        Ink::Faint => 236,
        Ink::Obstacle => 246,
        Ink::Of(seat) => SEAT_COLOURS[seat.index()].0,
        Ink::Latest(seat) => SEAT_COLOURS[seat.index()].1,
        Ink::Alarm => 196,
    };
    Some(Ansi256Color(index).into())
}
