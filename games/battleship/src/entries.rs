//! Entries as the AFUP contest took them.

use joute_game::{EntryFormats, Form, HasFile};

const MAIN_SCRIPT: &str = "battle.php";
const OTHER_TOOLS: [&str; 6] =
    ["Makefile", "makefile", "GNUmakefile", "Dockerfile", "Cargo.toml", "joute.toml"];

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    main_script: Some(MAIN_SCRIPT),
    forms: &[Form { name: "afup", check: check_afup_form }],
    ..EntryFormats::NONE
};

fn check_afup_form(has: HasFile) -> Result<(), String> {
    let requirement = if !has(MAIN_SCRIPT) {
        format!("{MAIN_SCRIPT} at the root of the entry")
    } else if has("vendor") {
        "no vendor folder: libraries come from composer.json".into()
    } else if let Some(name) = OTHER_TOOLS.into_iter().find(|name| has(name)) {
        format!("no build tool but composer: remove {name}")
    } else {
        return Ok(());
    };
    Err(format!("the AFUP form requires {requirement}"))
}
