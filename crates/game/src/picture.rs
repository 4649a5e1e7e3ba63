//! A position drawn in characters, for a terminal.

use std::fmt::Display;

use crate::Seat;
use crate::text::escape;

/// What a character stands for. Whoever prints it chooses the colour, if there is to be any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Of(Seat),
    /// What that player has just done.
    Latest(Seat),
    Obstacle,
    Alarm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Letter(char, Ink),
    /// Two squares of colour, one above the other, for a [`Room`] that has colour. The lower may be
    /// `Plain`, which is the terminal's background.
    Pixels(Ink, Ink),
}

/// The space that a picture should fit in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
    pub has_colour: bool,
}

impl Room {
    /// For a picture that scrolls by, or goes to a file.
    pub const PAPER: Room = Room {
        columns: usize::MAX,
        rows: usize::MAX,
        has_colour: false,
    };
}

/// Rows of glyphs, of which none is a control character.
///
/// ```
/// use joute_game::{Ink, Picture};
///
/// let mut picture = Picture::default();
/// picture.line("ada", Ink::Plain).write("\n", Ink::Alarm);
/// assert_eq!((picture.rows().len(), picture.width()), (1, r"ada\n".len()));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture(Vec<Vec<Glyph>>);

impl Picture {
    pub fn rows(&self) -> &[Vec<Glyph>] {
        &self.0
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or_default()
    }

    /// Starts a row with this text.
    pub fn line(&mut self, text: impl Display, ink: Ink) -> &mut Picture {
        self.blank_line().write(text, ink)
    }

    pub fn blank_line(&mut self) -> &mut Picture {
        self.0.push(Vec::new());
        self
    }

    /// Adds to the last row.
    pub fn write(&mut self, text: impl Display, ink: Ink) -> &mut Picture {
        let text = escape(text.to_string().as_bytes());
        self.draw(text.chars().map(|letter| Glyph::Letter(letter, ink)))
    }

    /// Adds pairs of [pixels](Glyph::Pixels) to the last row.
    pub fn paint(&mut self, pixels: impl Iterator<Item = (Ink, Ink)>) -> &mut Picture {
        self.draw(pixels.map(|(upper, lower)| Glyph::Pixels(upper, lower)))
    }

    #[must_use]
    pub fn above(mut self, lower: Picture) -> Picture {
        self.0.extend(lower.0);
        self
    }

    #[must_use]
    pub fn beside(mut self, gap: usize, right: Picture) -> Picture {
        let margin = self.width() + gap;
        self.0.resize(self.0.len().max(right.0.len()), Vec::new());
        for (row, more) in self
            .0
            .iter_mut()
            .zip(right.0)
            .filter(|(_, more)| !more.is_empty())
        {
            row.resize(margin, Glyph::Letter(' ', Ink::Plain));
            row.extend(more);
        }
        self
    }

    #[must_use]
    pub fn cropped(mut self, columns: usize, rows: usize) -> Picture {
        self.0.truncate(rows);
        self.0.iter_mut().for_each(|row| row.truncate(columns));
        self
    }

    #[must_use]
    pub fn without_first(mut self, rows: usize) -> Picture {
        self.0.drain(..rows.min(self.0.len()));
        self
    }

    /// Breaks each row that is too long, after a space if it has one.
    #[must_use]
    pub fn wrapped(self, columns: usize) -> Picture {
        let mut rows = Vec::new();
        for mut row in self.0 {
            while row.len() > columns.max(1) {
                let is_space = |glyph: &Glyph| matches!(glyph, Glyph::Letter(' ', _));
                let space = row[..columns].iter().rposition(is_space);
                let rest = row.split_off(space.map_or(columns.max(1), |space| space + 1));
                rows.push(std::mem::replace(&mut row, rest));
            }
            rows.push(row);
        }
        Picture(rows)
    }

    fn draw(&mut self, glyphs: impl Iterator<Item = Glyph>) -> &mut Picture {
        match self.0.last_mut() {
            Some(row) => row.extend(glyphs),
            None => self.0.push(glyphs.collect()),
        }
        self
    }
}
