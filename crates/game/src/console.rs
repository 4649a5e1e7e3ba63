//! How a game talks to a person who plays it.

use crate::{Ink, Picture};

/// The name that seats a person, as `@human`.
pub const HUMAN: &str = "human";

pub trait Console {
    fn show(&mut self, picture: &Picture);

    /// The next line that is typed, trimmed; `None` once the person has left.
    fn read(&mut self, prompt: &str) -> Option<String>;
}

impl dyn Console {
    pub fn say(&mut self, text: &str) {
        self.show(Picture::default().line(text, Ink::Plain));
    }

    /// Asks until an answer is understood, so that a slip of the finger loses no match.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        understand: impl Fn(&str) -> Result<T, String>,
    ) -> Option<T> {
        loop {
            match understand(&self.read(prompt)?) {
                Ok(answer) => return Some(answer),
                Err(objection) => self.show(Picture::default().line(objection, Ink::Alarm)),
            }
        }
    }
}
