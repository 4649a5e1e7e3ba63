//! How a game's entries are recognised, built and adapted, where its contests have ways of their
//! own.

use crate::{Check, Files, Message};

#[derive(Debug)]
pub struct EntryFormats {
    /// The script that starts an entry, at its root. Naming this file names its folder.
    pub main_script: Option<&'static str>,
    pub forms: &'static [Form],
    /// Tells the bot from a build's other executables. Without its dot.
    pub bot_extension: Option<&'static str>,
    /// Whether the protocol tells a bot its own command, which it may compare with its `argv[0]`.
    pub greets_by_command: bool,
    pub php_class: Option<ClassAdapter>,
    pub python_script: Option<ScriptAdapter>,
}

impl EntryFormats {
    /// Only what every game accepts: a program, a script, a Makefile, a crate or a `joute.toml`.
    pub const NONE: EntryFormats = EntryFormats {
        main_script: None,
        forms: &[],
        bot_extension: None,
        greets_by_command: false,
        php_class: None,
        python_script: None,
    };
}

/// What a contest's rules require an entry to look like.
#[derive(Debug)]
pub struct Form {
    /// As typed after `--form`.
    pub name: &'static str,
    /// Why an entry is refused, if it is.
    pub check: fn(has: HasFile) -> Result<(), Message>,
}

/// Whether an entry has a file or a folder of this name at its root.
pub type HasFile<'a> = &'a dyn Fn(&str) -> bool;

/// Plays a PHP class, which is handed in alone or inside a fork of a contest's framework.
#[derive(Debug)]
pub struct ClassAdapter {
    /// Ends the name of a class's file. What comes before it names the entry.
    pub suffix: &'static str,
    /// From the source of a file with that suffix.
    pub is_class: fn(source: &str) -> bool,
    /// Where a fork keeps its classes.
    pub fork_folder: &'static str,
    /// The names of the classes that come with the framework.
    pub framework_classes: &'static [&'static str],
    /// The three scripts below, each of which is given the class's path, and what they need.
    pub files: Files,
    /// They are put beside those, which several games may share.
    pub game_files: Files,
    /// Speaks the game's protocol.
    pub play_script: &'static str,
    /// Succeeds if one process may play several matches.
    pub reuse_script: &'static str,
    /// Prints what `checks` reads.
    pub inspect_script: &'static str,
    /// The class's admission checks, or `None` if the inspection did not finish.
    pub checks: fn(file: &str, inspection: &str) -> Option<Vec<Check>>,
    pub php: PhpVersion,
}

/// The PHP that classes are written for, and what to say under another.
#[derive(Debug)]
pub struct PhpVersion {
    /// How its version number starts.
    pub prefix: &'static str,
    /// Said once, when entries are prepared.
    pub notice: &'static str,
    /// Added to a class's failure.
    pub hint: fn() -> Message,
}

/// Plays Python scripts that were written for other contests.
#[derive(Debug)]
pub struct ScriptAdapter {
    pub styles: &'static [ScriptStyle],
    /// They are put beside joute's own Python modules, which they may import.
    pub files: Files,
    /// Is given the script's path. Its last line names a style, if the script needs the adapter.
    pub style_script: &'static str,
    /// Is given the style, the script's Python as 2 or 3, and its path, and speaks the game's
    /// protocol. `JOUTE_TERMS` has the game's `settings`, the `timeout` and the `time-budget`.
    pub play_script: &'static str,
}

/// The scripts of one other contest.
#[derive(Debug)]
pub struct ScriptStyle {
    pub name: &'static str,
    /// Whether that contest ran them on Python 2.7, as the adapter must then be able to.
    pub is_python_2: bool,
}
