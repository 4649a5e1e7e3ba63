//! Python scripts that were written for Kaggle or for rpscontest.com.

use joute_game::{ScriptAdapter, ScriptStyle, embed};

pub(super) const ADAPTER: ScriptAdapter = ScriptAdapter {
    styles: &[
        ScriptStyle {
            name: "kaggle",
            is_python_2: false,
        },
        ScriptStyle {
            name: "rpscontest",
            is_python_2: true,
        },
    ],
    files: embed!("adapters/python":
        "joute_adapter.py", "joute_kaggle.py", "joute_kaggle_package.py", "joute_rpscontest.py",
        "joute_style.py"),
    style_script: "joute_style.py",
    play_script: "joute_adapter.py",
};
