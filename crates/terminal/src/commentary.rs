//! What is said while a match goes on.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

use joute_game::{Console, Frame, Ink, PerSeat, Picture, Record, Rules};

use super::bot_log::move_rows;
use super::{BOLD, PictureText, safe};

/// The width of a move's number.
const LOG_INDENT: usize = 6;

#[derive(Clone, Copy)]
pub enum Commentary {
    Stdout,
    Stderr,
}

impl Commentary {
    /// A JSON document has stdout to itself.
    pub fn beside_json(is_json: bool) -> Commentary {
        if is_json {
            Commentary::Stderr
        } else {
            Commentary::Stdout
        }
    }

    /// A failure to write must not spoil the match. Printing its result will report it.
    pub fn print(self, text: impl Display) {
        let text = text.to_string();
        let _ = match self {
            Commentary::Stdout => anstream::stdout()
                .write_all(text.as_bytes())
                .and_then(|()| io::stdout().flush()),
            Commentary::Stderr => anstream::stderr().write_all(text.as_bytes()),
        };
    }

    pub fn say(self, text: &str) {
        self.print(format_args!("{}\n", safe(text)));
    }

    pub fn draw(self, picture: &Picture) {
        self.print(format_args!("\n{}\n", PictureText(picture)));
    }

    /// Prints what the bots logged, under the line of its move.
    pub fn draw_log(self, rows: &Picture) {
        if !rows.rows().is_empty() {
            let indented = Picture::default().beside(LOG_INDENT, rows.clone());
            self.print(PictureText(&indented));
        }
    }

    /// Prints a line for each move that the replies lead to, with the bots' logs.
    pub fn narrate(self, record: &Record, rules: &dyn Rules) {
        let setup = record.setup();
        let logs = record.move_logs(rules);
        let mut narrator = self.narrator(setup.names());
        let mut number = 0;
        let _ = record.observe(rules, &mut |frame| {
            narrator(frame);
            self.draw_log(&move_rows(&setup.names(), &logs, number));
            number += 1;
        });
    }

    /// An observer that prints a line for each move.
    pub fn narrator(self, names: PerSeat<&str>) -> impl FnMut(&dyn Frame) {
        let mut number = 0;
        move |frame| {
            let Some(caption) = frame.caption(&names) else {
                return;
            };
            number += 1;
            let scores = match frame.scores().iter().as_slice() {
                [first, second] => format!("{first:4} to {second:<4}"),
                scores => scores.iter().map(|score| format!("{score:4} ")).collect(),
            };
            let ink = if frame.proven_at_fault().is_some() {
                Ink::Alarm
            } else {
                Ink::Plain
            };
            let mut line = Picture::default();
            line.line(format_args!("{number:4}. {scores} "), Ink::Faint);
            self.print(PictureText(line.write(caption, ink)));
        }
    }
}

impl Console for Commentary {
    fn show(&mut self, picture: &Picture) {
        self.print(PictureText(picture));
    }

    fn read(&mut self, prompt: &str) -> Option<String> {
        self.print(format_args!("{BOLD}{prompt}?{BOLD:#} "));
        let Some(Ok(line)) = io::stdin().lock().split(b'\n').next() else {
            self.print("\nThe input has ended, so you give up.\n");
            return None;
        };
        let typed = String::from_utf8_lossy(line.trim_ascii()).into_owned();
        if !io::stdin().is_terminal() {
            self.say(&typed);
        }
        Some(typed)
    }
}
