//! Text files that a game builds into joute.

/// Each file's path and text.
pub type Files = &'static [(&'static str, &'static str)];

/// The [`Files`] of these names, in a folder of the calling crate.
#[macro_export]
macro_rules! embed {
    ($folder:literal: $($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $path)))),+]
    };
}
