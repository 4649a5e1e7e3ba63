//! The starter bots.

use joute_game::{Kits, embed};

pub(crate) const KITS: Kits = Kits {
    python: embed!("kits/python": "strategy.py", "main.py"),
    php: embed!("kits/php": "StarterPlayer.php"),
    rust: embed!("kits/rust": "src/strategy.rs", "src/main.rs"),
    c: embed!("kits/c": "strategy.c", "main.c", "strategy.h"),
};
