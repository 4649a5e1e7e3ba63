//! The starter bots.

use joute_game::{Kits, embed};

pub(crate) const KITS: Kits = Kits {
    rules: include_str!("../kits/rules.md"),
    python: embed!("kits/python": "strategy.py", "main.py", "test_strategy.py"),
    php: embed!("kits/php": "strategy.php", "battle.php", "strategy_test.php"),
    rust: embed!("kits/rust": "src/strategy.rs", "src/main.rs", "src/tests.rs"),
    c: embed!("kits/c": "strategy.c", "main.c", "strategy.h", "strategy_test.c"),
    cpp: embed!("kits/cpp": "strategy.cpp", "main.cpp", "strategy.hpp", "strategy_test.cpp"),
    java: embed!("kits/java": "Strategy.java", "Main.java", "StrategyTest.java"),
    javascript: embed!("kits/javascript": "strategy.js", "main.js", "strategy.test.js"),
    go: embed!("kits/go": "strategy.go", "main.go", "strategy_test.go"),
};
