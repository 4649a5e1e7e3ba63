//! Entries that were written for other contests, and do not speak joute's protocol.

mod python;

use joute_game::{ClassAdapter, EntryFormats, embed};

const CLASS_ADAPTER: ClassAdapter = joute_matrix::class_adapter(
    embed!("adapters/php": "Moves.php", "Choices.php"),
    &[
        "",
        "Rock",
        "Paper",
        "Scissors",
        "Crazy",
        "Random",
        "RockPaper",
    ],
    "Classes written for PHP 7 may play differently or fail, because \
     0 == \"rock\" is no longer true.",
);

pub(crate) const FORMATS: EntryFormats = EntryFormats {
    php_class: Some(CLASS_ADAPTER),
    python_script: Some(python::ADAPTER),
    ..EntryFormats::NONE
};
