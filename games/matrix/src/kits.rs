//! The starter bots. The games share the files that speak the protocol.

pub const PYTHON: (&str, &str) = ("main.py", include_str!("../kits/main.py"));
pub const RUST: (&str, &str) = ("src/main.rs", include_str!("../kits/main.rs"));
pub const C: (&str, &str) = ("main.c", include_str!("../kits/main.c"));
pub const CPP: (&str, &str) = ("main.cpp", include_str!("../kits/main.cpp"));
pub const JAVA: (&str, &str) = ("Main.java", include_str!("../kits/Main.java"));
pub const JAVASCRIPT: (&str, &str) = ("main.js", include_str!("../kits/main.js"));
pub const GO: (&str, &str) = ("main.go", include_str!("../kits/main.go"));

/// The [`Kits`](joute_game::Kits) around the strategies in the calling crate's `kits` folder.
#[macro_export]
macro_rules! kits {
    () => {
        const {
            joute_game::Kits {
                rules: joute_game::embed!("kits": "rules.md")[0].1,
                php: joute_game::embed!("kits/php": "StarterPlayer.php", "strategy_test.php"),
                python: $crate::kits!(PYTHON, "kits/python": "strategy.py", "test_strategy.py"),
                rust: $crate::kits!(RUST, "kits/rust": "src/strategy.rs", "src/tests.rs"),
                c: $crate::kits!(C, "kits/c": "strategy.c", "strategy.h", "strategy_test.c"),
                cpp: $crate::kits!(CPP, "kits/cpp": "strategy.cpp", "strategy.hpp", "strategy_test.cpp"),
                java: $crate::kits!(JAVA, "kits/java": "Strategy.java", "StrategyTest.java"),
                javascript: $crate::kits!(JAVASCRIPT, "kits/javascript": "strategy.js", "strategy.test.js"),
                go: $crate::kits!(GO, "kits/go": "strategy.go", "strategy_test.go"),
            }
        }
    };
    ($protocol:ident, $folder:literal: $strategy:literal, $($other:literal),+) => {
        &[
            joute_game::embed!($folder: $strategy)[0],
            $crate::kits::$protocol,
            $(joute_game::embed!($folder: $other)[0]),+
        ]
    };
}
