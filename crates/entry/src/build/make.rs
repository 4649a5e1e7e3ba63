//! Building with `make`.

use std::fs;
use std::path::{Path, PathBuf};

use joute_game::{MakeRetry, Message};
use joute_sandbox::{Launch, Role};
use walkdir::WalkDir;

use super::{Builder, Products};
use crate::cache::Cache;
use crate::contents::restore_run_bit;
use crate::error::AtPath;
use crate::layout::{Magic, magic};
use crate::{Error, Recognisers};

pub(super) const MAKEFILES: [&str; 3] = ["GNUmakefile", "makefile", "Makefile"];

const COMPILERS: [&str; 3] = ["cc", "gcc", "clang"];

type Attempt = Result<Result<Products, Message>, Error>;

pub(super) fn build(builder: &mut Builder) -> Attempt {
    let make = builder.launcher.interpreter("make")?;
    let plain = builder.step(
        Launch::new(&make.path).arguments(["--keep-going"]),
        Role::Build,
        &[&make],
    );
    let is_settled = |builder: &Builder, made: &Result<_, _>| made.is_ok() || builder.timed_out;
    let mut made = attempt(builder, plain.clone())?;

    // Each new compiler finds new things to warn of in code that once built cleanly.
    if !is_settled(builder, &made) && start_again_without_werror(builder)? {
        builder.note("joute: make failed, so it is retried without -Werror")?;
        made = attempt(builder, plain)?;
    }
    let formats = builder.launcher.policy.recognisers.make_formats();
    for retry in formats.filter_map(|format| format.retry.as_ref()) {
        if is_settled(builder, &made) || !cfg!(target_os = "linux") {
            break;
        }
        start_again_without_werror(builder)?;
        builder.note(&format!(
            "joute: make failed, so it is retried {}",
            retry.description
        ))?;
        let compilers = wrapped_compilers(retry, &builder.launcher.cache)?;
        let launch = builder
            .shell(retry.command, &[&make])
            .arguments([&compilers])
            .reading([&compilers]);
        made = attempt(builder, launch)?;
    }
    Ok(made)
}

fn attempt(builder: &mut Builder, make: Launch) -> Attempt {
    let recognisers = builder.launcher.policy.recognisers;
    remove_prebuilt(&builder.folder, recognisers)?;
    let before = Products::before(&builder.folder);
    let made = builder.run("make", make)?;
    let products = before.after(&builder.folder);
    // Many students' default target also builds a visualiser, with libraries that are not here.
    if made.is_err() && !builder.timed_out && products.has_named_bot(recognisers) {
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

fn wrapped_compilers(retry: &MakeRetry, cache: &Cache) -> Result<PathBuf, Error> {
    let folder = cache.keep(&format!("{}-compilers", retry.name), |folder| {
        COMPILERS
            .iter()
            .try_for_each(|name| fs::write(folder.join(name), retry.compiler_wrapper).at(folder))
    })?;
    COMPILERS
        .iter()
        .try_for_each(|name| restore_run_bit(&folder.join(name), true))?;
    Ok(folder)
}

/// What was committed by mistake, often on a Mac, would look up to date to make.
fn remove_prebuilt(folder: &Path, recognisers: Recognisers) -> Result<(), Error> {
    let is_product = |extension: &str| {
        extension == "a" || recognisers.bot_extensions().any(|it| it == extension)
    };
    for path in files(folder) {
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
    Ok(())
}

fn remove_werror(folder: &Path) -> Result<bool, Error> {
    let mut found = false;
    let is_makefile = |path: &PathBuf| {
        MAKEFILES.iter().any(|name| path.ends_with(name))
            || path.extension().is_some_and(|extension| extension == "mk")
    };
    for path in files(folder).filter(is_makefile) {
        let mut text = fs::read(&path).at(&path)?;
        let flag = b"-Werror";
        let mut from = 0;
        while let Some(offset) = text[from..]
            .windows(flag.len())
            .position(|window| window == flag)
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
