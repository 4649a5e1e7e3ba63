//! The starter bots. The games share the files that speak the protocol.

pub const PYTHON: (&str, &str) = ("main.py", include_str!("../kits/main.py"));
pub const RUST: (&str, &str) = ("src/main.rs", include_str!("../kits/main.rs"));
pub const C: (&str, &str) = ("main.c", include_str!("../kits/main.c"));

/// The [`Kits`](joute_game::Kits) around the strategies in the calling crate's `kits` folder.
#[macro_export]
macro_rules! kits {
    () => {
        const {
            use joute_game::{Kits, embed};
            Kits {
                python: &[
            embed!("kits/python": "strategy.py")[0],
                    $crate::kits::PYTHON,
                ],
        php: embed!("kits/php": "StarterPlayer.php"),
                rust: &[
            embed!("kits/rust": "src/strategy.rs")[0],
                    $crate::kits::RUST,
                ],
                c: &[
            embed!("kits/c": "strategy.c")[0],
                    $crate::kits::C,
            embed!("kits/c": "strategy.h")[0],
                ],
            }
        }
    };
}
