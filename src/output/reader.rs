//! Messages, in the language of whoever is at the terminal, and safe to print there.

use joute_game::{Language, Message, message};
use joute_terminal::{safe, safe_lines};

#[derive(Clone, Copy, Default)]
pub(crate) struct Reader(pub Language);

impl Reader {
    pub(crate) fn line(self, message: Message) -> String {
        safe(&message.translate(self.0))
    }

    /// Those after the first are indented.
    pub(super) fn lines(self, message: &Message, indent: usize) -> String {
        safe_lines(&message.translate(self.0), indent)
    }

    /// With its colon.
    pub(super) fn label(self, label: &str) -> String {
        self.line(message!("command-label", label))
    }

    pub(super) fn name(self, kind: &str, english: &str) -> String {
        safe(&self.0.name(kind, english))
    }

    /// A match may end on a fault, and then has its name.
    pub(super) fn ending(self, english: &str) -> String {
        self.name("fault", &self.0.name("ending", english))
    }

    pub(super) fn figure(self, english: impl ToString) -> String {
        safe(&self.0.figure(english))
    }
}
