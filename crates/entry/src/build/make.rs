//! Building with `make`.

use std::fs;

use joute_game::message;

use super::retries::{self, Attempt};
use super::{Builder, Step};
use crate::Error;
use crate::error::AtPath;
use crate::layout::{LONGEST_SOURCE, Magic, is_own_file, magic, read_start};

pub(crate) const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];

const PLAIN: &str = "exec make --keep-going";

/// Many a Makefile counts on its author having built the library once, by hand.
const LIBRARIES_FIRST: &str = r#"for library in lib*/; do
    [ -f "$library/Makefile" ] && make -C "$library"
done
exec make --keep-going"#;

pub(super) fn build(builder: &mut Builder) -> Step {
    let mut tools = vec![builder.launcher.interpreter("make")?];
    for makefile in MAKEFILES.map(|name| builder.folder.join(name)) {
        if is_own_file(&makefile) {
            tools.extend(builder.tools_named_in(&read_start(&makefile, LONGEST_SOURCE)?));
        }
    }
    retries::build(builder, |builder, attempt: &Attempt| {
        remove_prebuilt(builder)?;
        let script = if attempt.is_as_on_a_mac() {
            LIBRARIES_FIRST
        } else {
            PLAIN
        };
        let made = builder.run("make", attempt.shell(builder, script, &tools))?;
        // Many students' default target also builds a visualiser, with libraries that are not here.
        let recognisers = builder.launcher.policy.recognisers;
        if made.is_err() && !builder.timed_out && builder.products().has_named_bot(recognisers) {
            builder.accommodate(message!("entry-built-before-failure"))?;
            return Ok(Ok(()));
        }
        Ok(made)
    })
}

/// What was committed by mistake, often on a Mac, would look up to date to make.
fn remove_prebuilt(builder: &mut Builder) -> Result<(), Error> {
    let recognisers = builder.launcher.policy.recognisers;
    let is_product = |extension: &str| {
        extension == "a" || recognisers.bot_extensions().any(|it| it == extension)
    };
    for path in builder.files() {
        let has_makefile = || {
            MAKEFILES
                .iter()
                .any(|name| path.with_file_name(name).exists())
        };
        let is_prebuilt = match path.extension().and_then(|extension| extension.to_str()) {
            Some("so" | "dylib") => false,
            Some(extension) if is_product(extension) && has_makefile() => true,
            _ => magic(&path).at(&path)? == Magic::Compiled,
        };
        if is_prebuilt {
            fs::remove_file(&path).at(&path)?;
        }
    }
    builder.note_executables();
    Ok(())
}
