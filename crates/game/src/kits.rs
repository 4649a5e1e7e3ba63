//! The starter bots that `joute new` writes.

use crate::Files;

/// The sources in each language, or none. The strategy comes first, then the protocol unless an
/// adapter speaks it, and a unit test last. [`Kits::CLASS_NAME`], in a path or a text, becomes the
/// new bot's name as a class.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kits {
    /// The rules and the protocol, as the last sections of every kit's README.
    pub rules: &'static str,
    pub python: Files,
    pub php: Files,
    pub rust: Files,
    pub c: Files,
    pub cpp: Files,
    pub java: Files,
    pub javascript: Files,
    pub go: Files,
}

impl Kits {
    pub const CLASS_NAME: &str = "Starter";

    pub fn all(self) -> [Files; 8] {
        [
            self.python,
            self.php,
            self.rust,
            self.c,
            self.cpp,
            self.java,
            self.javascript,
            self.go,
        ]
    }
}
