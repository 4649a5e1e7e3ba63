//! Entries as 42's students wrote them: a Makefile that builds `login.filler`.

use joute_game::EntryFormats;

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    bot_extension: Some("filler"),
    greets_by_command: true,
    ..EntryFormats::NONE
};
