//! The starter bots that `joute new` writes.

use crate::Files;

/// The sources in each language, or none. The strategy comes first, and then the protocol unless
/// an adapter speaks it. [`Kits::CLASS_NAME`], in a path or a text, becomes the new bot's name as a class.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kits {
    pub python: Files,
    pub php: Files,
    pub rust: Files,
    pub c: Files,
}

impl Kits {
    pub const CLASS_NAME: &str = "Starter";

    pub fn all(self) -> [Files; 4] {
        [self.python, self.php, self.rust, self.c]
    }
}
