//! Building with `make`.

use std::fs;
use std::path::{Path, PathBuf};

use joute_sandbox::{Launch, Role};
use walkdir::WalkDir;

use super::{Builder, Products};
use crate::Error;
use crate::cache::Cache;
use crate::contents::restore_run_bit;
use crate::error::AtPath;
use crate::layout::{Magic, magic};

pub(super) const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];

const COMPILERS: [&str; 3] = ["cc", "gcc", "clang"];

/// Takes a compiler's place. Apple's linker looks through libraries in any order, and the
/// compilers of the time let two files define one global.
const LENIENT_COMPILER: &str = r#"#!/bin/sh
PATH=$REAL_PATH
compiler=${0##*/}
command -v "$compiler" > /dev/null || compiler=cc
exec "$compiler" -fcommon -Wl,--start-group "$@" -Wl,--end-group
"#;

const AS_AT_SCHOOL: &str = r#"export REAL_PATH="$PATH" PATH="$0:$PATH"
[ -d libft ] && make -C libft
exec make --keep-going"#;

type Attempt = Result<Result<Products, String>, Error>;

pub(super) fn build(builder: &mut Builder) -> Attempt {
    let make = builder.launcher.interpreter("make")?;
    let plain =
        builder.step(Launch::new(&make.path).arguments(["--keep-going"]), Role::Build, &[&make]);
    let is_settled = |builder: &Builder, made: &Result<_, _>| made.is_ok() || builder.timed_out;
    let mut made = attempt(builder, plain.clone())?;

    // Each new compiler finds new things to warn of in code that once built cleanly.
    if !is_settled(builder, &made) && start_again_without_werror(builder)? {
        builder.note("joute: make failed, so it is retried without -Werror")?;
        made = attempt(builder, plain)?;
    }
    if !is_settled(builder, &made) && cfg!(target_os = "linux") {
        start_again_without_werror(builder)?;
        builder.note("joute: make failed, so it is retried as on 42's Macs: libft first, and libraries in any order")?;
        let compilers = lenient_compilers(&builder.launcher.cache)?;
        let launch =
            builder.shell(AS_AT_SCHOOL, &[&make]).arguments([&compilers]).reading([&compilers]);
        made = attempt(builder, launch)?;
    }
    Ok(made)
}

fn attempt(builder: &mut Builder, make: Launch) -> Attempt {
    remove_prebuilt(&builder.folder)?;
    let before = Products::before(&builder.folder);
    let made = builder.run("make", make)?;
    let products = before.after(&builder.folder);
    // Many students' default target also builds a visualiser, with libraries that are not here.
    if made.is_err() && !builder.timed_out && products.has_filler() {
        builder.note("joute: make failed, but only after it had built the bot")?;
        return Ok(Ok(products));
    }
    Ok(made.map(|()| products))
}

/// Says whether there was any `-Werror`.
fn start_again_without_werror(builder: &Builder) -> Result<bool, Error> {
    builder.fresh_copy()?;
    remove_werror(&builder.folder)
}

fn lenient_compilers(cache: &Cache) -> Result<PathBuf, Error> {
    let folder = cache.keep("lenient-compilers", |folder| {
        COMPILERS
            .iter()
            .try_for_each(|name| fs::write(folder.join(name), LENIENT_COMPILER).at(folder))
    })?;
    COMPILERS.iter().try_for_each(|name| restore_run_bit(&folder.join(name), true))?;
    Ok(folder)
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
