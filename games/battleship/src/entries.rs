//! Entries as the AFUP contest took them.

use joute_game::{EntryFormats, Form, HasFile, Message, message};

const MAIN_SCRIPT: &str = "battle.php";
const OTHER_TOOLS: [&str; 6] = [
    "Makefile",
    "makefile",
    "GNUmakefile",
    "Dockerfile",
    "Cargo.toml",
    "joute.toml",
];

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    main_script: Some(MAIN_SCRIPT),
    forms: &[Form {
        name: "afup",
        check: check_afup_form,
    }],
    ..EntryFormats::NONE
};

fn check_afup_form(has: HasFile) -> Result<(), Message> {
    if !has(MAIN_SCRIPT) {
        Err(message!("battleship-afup-no-script", script = MAIN_SCRIPT))
    } else if has("vendor") {
        Err(message!("battleship-afup-vendor"))
    } else if let Some(file) = OTHER_TOOLS.into_iter().find(|name| has(name)) {
        Err(message!("battleship-afup-other-tool", file))
    } else {
        Ok(())
    }
}
