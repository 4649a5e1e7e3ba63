//! Building with `make`.

use std::fs;
use std::path::{Path, PathBuf};

use joute_host::{Launch, Role};
use walkdir::WalkDir;

use super::{Builder, Products};
use crate::Error;
use crate::error::AtPath;
use crate::layout::{Magic, magic};

pub(super) const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];

pub(super) fn build(builder: &mut Builder) -> Result<Result<Products, String>, Error> {
    let first = make(builder)?;
    if first.is_ok() || builder.timed_out {
        return Ok(first);
    }
    // Each new compiler finds new things to warn of in code that once built cleanly.
    builder.fresh_copy()?;
    if !remove_werror(&builder.folder)? {
        return Ok(first);
    }
    builder.note("joute: make failed, so it is retried without -Werror")?;
    make(builder)
}

fn make(builder: &mut Builder) -> Result<Result<Products, String>, Error> {
    remove_prebuilt(&builder.folder)?;
    let before = Products::before(&builder.folder);
    let make = builder.launcher.interpreter("make")?;
    let launch =
        builder.step(Launch::new(&make.path).arguments(["--keep-going"]), Role::Build, &[&make]);
    let made = builder.run("make", launch)?;
    let products = before.after(&builder.folder);
    // Many students' default target also builds a visualiser, with libraries that are not here.
    if made.is_err() && !builder.timed_out && products.has_filler() {
        builder.note("joute: make failed, but only after it had built the bot")?;
        return Ok(Ok(products));
    }
    Ok(made.map(|()| products))
}

/// What was committed by mistake, often on a Mac, would look up to date to make.
fn remove_prebuilt(folder: &Path) -> Result<(), Error> {
    for path in files(folder) {
        let has_makefile = || MAKEFILES.iter().any(|name| path.with_file_name(name).exists());
        let is_prebuilt = match path.extension().and_then(|extension| extension.to_str()) {
            Some("so" | "dylib") => false,
            Some("a" | "filler") if has_makefile() => true,
            _ => magic(&path).at(&path)? == Magic::Compiled,
        };
        if is_prebuilt {
            fs::remove_file(&path).at(&path)?;
        }
    }
    Ok(())
}

/// Says whether there was any.
fn remove_werror(folder: &Path) -> Result<bool, Error> {
    let mut found = false;
    let is_makefile = |path: &PathBuf| {
        MAKEFILES.iter().any(|name| path.ends_with(name))
            || path.extension().is_some_and(|extension| extension == "mk")
    };
    for path in files(folder).filter(is_makefile) {
        let (mut text, flag) = (fs::read(&path).at(&path)?, b"-Werror");
        let mut from = 0;
        while let Some(offset) = text[from..].windows(flag.len()).position(|window| window == flag)
        {
            from += offset;
            // That turns -Werror=unused into -Wno-error=unused too.
            text.splice(from..from + flag.len(), *b"-Wno-error");
            found = true;
        }
        fs::write(&path, text).at(&path)?;
    }
    Ok(found)
}

/// Never a link, which could lead out of the folder.
fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|found| found.file_type().is_file())
        .map(|file| file.into_path())
}
