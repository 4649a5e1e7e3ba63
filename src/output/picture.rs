//! A game's picture, in a terminal's colours.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use joute_game::{Glyph, Ink, Picture, Side};

use super::RED;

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
        Glyph::Pixels(upper, lower) => {
            ('▀', Style::new().fg_color(paint(upper)).bg_color(paint(lower)))
        }
    }
}

pub(super) fn style(ink: Ink) -> Style {
    match ink {
        Ink::Plain | Ink::Obstacle => Style::new(),
        Ink::Faint => Style::new().dimmed(),
        Ink::Of(_) => Style::new().fg_color(paint(ink)).bold(),
        Ink::Latest(side) => style(Ink::Of(side)).invert(),
        Ink::Alarm => RED,
    }
}

/// Blue and orange, which colour-blind people tell apart, and which show on light and on dark.
fn paint(ink: Ink) -> Option<Color> {
    let index = match ink {
        Ink::Plain => return None,
        Ink::Faint => 236,
        Ink::Obstacle => 246,
        Ink::Of(Side::First) => 32,
        Ink::Of(Side::Second) => 166,
        Ink::Latest(Side::First) => 159,
        Ink::Latest(Side::Second) => 229,
        Ink::Alarm => 196,
    };
    Some(Ansi256Color(index).into())
}
