//! Entries that were written for other contests, and do not speak joute's protocol.

mod class;
mod python;

use joute_game::EntryFormats;

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    php_class: Some(class::ADAPTER),
    python_script: Some(python::ADAPTER),
    ..EntryFormats::NONE
};
