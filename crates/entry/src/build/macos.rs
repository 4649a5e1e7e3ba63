//! What C that was written on a school's Macs takes for granted.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use joute_game::message;
use walkdir::WalkDir;

use super::Builder;
use super::retries::is_build_file;
use crate::Error;
use crate::contents::set_mode;
use crate::error::AtPath;
use crate::layout::{LONGEST_SOURCE, read_start};

const COMPILERS: [&str; 6] = ["cc", "gcc", "clang", "c++", "g++", "clang++"];
const COMPILER: &str = include_str!("../../macos/compiler");

/// Each of these includes the others on macOS, where glibc's does not.
const EXTENDED: [(&str, &[&str]); 6] = [
    ("fcntl.h", &["stdint.h", "sys/types.h", "sys/stat.h"]),
    ("limits.h", &["sys/syslimits.h"]),
    (
        "stdio.h",
        &["stdarg.h", "stddef.h", "stdint.h", "sys/types.h"],
    ),
    (
        "stdlib.h",
        &[
            "stdarg.h",
            "stddef.h",
            "stdint.h",
            "signal.h",
            "sys/resource.h",
            "sys/wait.h",
        ],
    ),
    ("string.h", &["stddef.h", "stdint.h", "sys/types.h"]),
    (
        "unistd.h",
        &["stddef.h", "stdint.h", "sys/select.h", "sys/types.h"],
    ),
];

/// Only macOS has these. Each stands for the headers that give the same here.
const REPLACED: [(&str, &[&str]); 7] = [
    (
        "libc.h",
        &[
            "stdio.h", "stdlib.h", "string.h", "unistd.h", "fcntl.h", "limits.h", "errno.h",
        ],
    ),
    ("machine/endian.h", &["endian.h"]),
    ("machine/limits.h", &["limits.h"]),
    ("malloc/malloc.h", &["stdlib.h", "malloc.h"]),
    ("sys/filio.h", &["sys/ioctl.h"]),
    ("sys/malloc.h", &["stdlib.h"]),
    ("xlocale.h", &["locale.h"]),
];

const SYSLIMITS: &str =
    "#include <linux/limits.h>\n#ifndef OPEN_MAX\n#define OPEN_MAX 10240\n#endif\n";

/// Editors on a Mac add such lines by themselves: `#include <sys/_types/_size_t.h>`.
const INTERNAL_FOLDERS: [&str; 5] = ["_types/", "sys/_types/", "i386/", "arm/", "malloc/_"];
const INTERNAL: [&str; 4] = ["stdarg.h", "stddef.h", "stdint.h", "stdlib.h"];

/// Gives the folder of the compilers, which is to come first in `PATH`.
pub(super) fn imitate(builder: &mut Builder) -> Result<PathBuf, Error> {
    let paths = named_paths(builder)?;
    link_other_cases(builder, &paths)?;
    let folder = builder.output("macos")?;
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, text))
            .at(&path)
    };
    let header = |name: &str, text: &str| write(&format!("include/{name}"), text);
    for (name, others) in EXTENDED {
        header(
            name,
            &format!("#include_next <{name}>\n{}", includes(others)),
        )?;
    }
    for (name, others) in REPLACED {
        header(name, &includes(others))?;
    }
    header("sys/syslimits.h", SYSLIMITS)?;
    for name in paths.iter().filter(|path| is_internal(path)) {
        header(name, &includes(&INTERNAL))?;
    }
    for name in COMPILERS {
        write(name, COMPILER)?;
        set_mode(&folder.join(name), true).at(&folder)?;
    }
    builder.accommodate(message!("entry-as-on-a-mac"))?;
    Ok(folder)
}

pub(super) fn is_c(path: &Path) -> bool {
    let extension = path.extension().and_then(|it| it.to_str());
    matches!(extension, Some("c" | "h" | "cc" | "cpp" | "cxx" | "hpp"))
}

fn includes(headers: &[&str]) -> String {
    headers
        .iter()
        .map(|name| format!("#include <{name}>\n"))
        .collect()
}

fn is_internal(path: &str) -> bool {
    let is_inside = INTERNAL_FOLDERS
        .iter()
        .any(|folder| path.starts_with(folder));
    is_inside && path.ends_with(".h") && !path.contains("..")
}

/// The words of the build files and of the `#include` lines, any of which may be a path.
fn named_paths(builder: &Builder) -> Result<BTreeSet<String>, Error> {
    let mut paths = BTreeSet::new();
    for file in builder.files().filter(|it| is_build_file(it) || is_c(it)) {
        let text = read_start(&file, LONGEST_SOURCE)?;
        let lines = text
            .lines()
            .filter(|it| !is_c(&file) || it.contains("include"));
        let is_separator = |it: char| !it.is_alphanumeric() && !"_-./".contains(it);
        let words = lines.flat_map(|line| line.split(is_separator));
        let after_flag = |word| str::strip_prefix(word, "-I").or(word.strip_prefix("-L"));
        paths.extend(words.map(|word| after_flag(word).unwrap_or(word).to_owned()));
    }
    Ok(paths)
}

/// A Mac finds `Libft/libft.h` under `libft/Libft.h`.
fn link_other_cases(builder: &Builder, paths: &BTreeSet<String>) -> Result<(), Error> {
    let mut spellings = HashMap::<String, BTreeSet<&str>>::new();
    for name in paths.iter().flat_map(|path| path.split('/')) {
        spellings
            .entry(name.to_lowercase())
            .or_default()
            .insert(name);
    }
    let found = Vec::from_iter(
        WalkDir::new(&builder.root)
            .min_depth(1)
            .into_iter()
            .flatten(),
    );
    for item in found
        .iter()
        .filter(|it| it.file_type().is_dir() || is_c(it.path()))
    {
        let name = item.file_name().to_string_lossy().to_lowercase();
        for spelling in spellings.get(&name).into_iter().flatten() {
            let link = item.path().with_file_name(spelling);
            if link.symlink_metadata().is_err() {
                symlink(item.file_name(), &link).at(&link)?;
            }
        }
    }
    Ok(())
}
