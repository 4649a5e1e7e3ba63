//! The whole terminal, for as long as a match is watched.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use joute_game::{Picture, Room};

use crate::PictureText;

/// What a terminal that does not know its size is taken for.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// Gives the terminal back as it was when it is dropped.
pub struct Screen {
    has_colour: bool,
    lines: Vec<String>,
}

impl Screen {
    pub fn is_available() -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    pub(super) fn open() -> io::Result<Screen> {
        terminal::enable_raw_mode()?;
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let screen = Screen {
            has_colour,
            lines: Vec::new(),
        };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(screen)
    }

    pub(super) fn room(&self) -> io::Result<Room> {
        let size = Some(terminal::size()?).filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or(USUAL_SIZE);
        Ok(Room {
            columns: columns.into(),
            rows: rows.into(),
            has_colour: self.has_colour,
        })
    }

    /// After a change of size, what the terminal shows is unknown.
    pub(super) fn forget(&mut self) {
        self.lines.clear();
    }

    /// Sends only the lines that have changed, and all at once, so that nothing flickers.
    pub(super) fn draw(&mut self, picture: &Picture) -> io::Result<()> {
        let mut text = PictureText(picture).to_string();
        if !self.has_colour {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        let lines = Vec::from_iter(text.lines().map(String::from));
        let mut update = Vec::new();
        for (row, line) in (0..).zip(&lines) {
            if self.lines.get(usize::from(row)) != Some(line) {
                queue!(update, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
                update.extend(line.bytes());
            }
        }
        self.lines = lines;
        io::stdout()
            .write_all(&update)
            .and_then(|()| io::stdout().flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(
            io::stdout(),
            Clear(ClearType::All),
            Show,
            EnableLineWrap,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
