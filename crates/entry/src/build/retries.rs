//! Building C or C++ that was written for another compiler, another system, or no confinement.

use std::fs;
use std::path::{Path, PathBuf};

use joute_game::{Message, message};
use joute_sandbox::Launch;

use super::{Builder, MAKEFILES, Step, macos};
use crate::Error;
use crate::error::AtPath;
use crate::interpreter::Interpreter;

/// A flag that is turned off in every build file, by the spelling that negates it.
struct FlagChange {
    from: &'static str,
    to: &'static str,
    remark: fn() -> Message,
}

/// Each new compiler finds new things to warn of in code that once built cleanly.
const WITHOUT_WERROR: FlagChange = FlagChange {
    from: "-Werror",
    to: "-Wno-error",
    remark: || message!("entry-without-werror"),
};

/// A sanitizer's shadow memory is far over any limit, so the bot would die as it starts.
const WITHOUT_SANITIZERS: FlagChange = FlagChange {
    from: "-fsanitize=",
    to: "-fno-sanitize=",
    remark: || message!("entry-without-sanitizers"),
};

#[derive(Clone, Copy, Default)]
struct Leniency {
    without_werror: bool,
    as_on_a_mac: bool,
    without_sanitizers: bool,
}

pub(super) struct Attempt {
    /// The folder of the programs that take the compilers' places.
    compilers: Option<PathBuf>,
}

impl Attempt {
    pub(super) fn is_as_on_a_mac(&self) -> bool {
        self.compilers.is_some()
    }

    /// A script for the shell, which finds this attempt's compilers first.
    pub(super) fn shell(&self, builder: &Builder, script: &str, tools: &[Interpreter]) -> Launch {
        let tools = Vec::from_iter(tools);
        match &self.compilers {
            None => builder.shell(script, &tools).arguments(["sh"]),
            Some(compilers) => {
                let script = format!("export REAL_PATH=\"$PATH\" PATH=\"$0:$PATH\"\n{script}");
                builder.shell(&script, &tools).arguments([compilers])
            }
        }
    }
}

/// Builds as the entry says, and then more leniently until it succeeds. Of several failures, the
/// last is the one that no leniency explains.
pub(super) fn build(
    builder: &mut Builder,
    mut compile: impl FnMut(&mut Builder, &Attempt) -> Step,
) -> Step {
    let mut leniency = Leniency::default();
    let has_werror = build_files(builder).any(|file| has_flag(&file, WITHOUT_WERROR.from));
    let has_c = builder.files().any(|file| macos::is_c(&file));
    let mut made = compile(builder, &Attempt { compilers: None })?;
    while !builder.timed_out {
        let is_confined = builder.launcher.policy.sandbox.is_some();
        if made.is_err() && has_werror && !leniency.without_werror {
            leniency.without_werror = true;
        } else if made.is_err() && has_c && cfg!(target_os = "linux") && !leniency.as_on_a_mac {
            leniency.as_on_a_mac = true;
        } else if is_confined
            && !leniency.without_sanitizers
            && builder.products().have_sanitizer(&builder.root)
        {
            leniency.without_sanitizers = true;
        } else {
            break;
        }
        let attempt = leniency.apply(builder)?;
        made = compile(builder, &attempt)?;
    }
    Ok(made)
}

impl Leniency {
    fn apply(self, builder: &mut Builder) -> Result<Attempt, Error> {
        builder.start_again()?;
        if self.without_werror {
            WITHOUT_WERROR.apply(builder)?;
        }
        if self.without_sanitizers {
            WITHOUT_SANITIZERS.apply(builder)?;
        }
        let compilers = self.as_on_a_mac.then(|| macos::imitate(builder));
        let compilers = compilers.transpose()?;
        builder.note_executables();
        Ok(Attempt { compilers })
    }
}

impl FlagChange {
    fn apply(&self, builder: &mut Builder) -> Result<(), Error> {
        for path in build_files(builder) {
            let mut text = fs::read(&path).at(&path)?;
            let places = Vec::from_iter(memchr::memmem::find_iter(&text, self.from));
            for at in places.into_iter().rev() {
                text.splice(at..at + self.from.len(), self.to.bytes());
            }
            fs::write(&path, text).at(&path)?;
        }
        builder.accommodate((self.remark)())
    }
}

fn build_files(builder: &Builder) -> impl Iterator<Item = PathBuf> + use<> {
    builder.files().filter(|path| is_build_file(path))
}

pub(super) fn is_build_file(path: &Path) -> bool {
    let mut names = MAKEFILES.iter().chain(&["CMakeLists.txt"]);
    names.any(|name| path.ends_with(name))
        || path
            .extension()
            .is_some_and(|it| it == "mk" || it == "cmake")
}

fn has_flag(file: &Path, flag: &str) -> bool {
    fs::read(file).is_ok_and(|text| memchr::memmem::find(&text, flag.as_bytes()).is_some())
}
