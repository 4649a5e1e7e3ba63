//! What an entry's files say of why it failed.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use joute_game::{Message, message};
use walkdir::WalkDir;

use crate::interpreter;
use crate::layout::{is_lfs_pointer, is_own_file, is_script, read_start};
use crate::profile::is_code;
use crate::unpack::is_archive;

const LONGEST_READ: u64 = 1 << 20;

/// A file or a folder as it was handed in, and what its failure says.
struct Case<'a> {
    path: &'a Path,
    said: &'a str,
}

/// The first that finds something names the cause.
const CAUSES: [fn(&Case) -> Option<Message>; 6] = [
    lfs_pointer,
    empty_submodule,
    file_beside,
    foreign_executable,
    sanitizer,
    missing_tool,
];

/// The failure, after its cause if the files show one.
pub(crate) fn explain(path: &Path, failure: Message) -> Message {
    let said = &failure.to_string();
    match CAUSES.iter().find_map(|find| find(&Case { path, said })) {
        Some(cause) => cause.above(failure),
        None => failure,
    }
}

impl Case<'_> {
    /// Never through a link, nor into what is hidden.
    fn items(&self) -> impl Iterator<Item = walkdir::DirEntry> {
        let walk = WalkDir::new(self.path).sort_by_file_name().into_iter();
        let is_visible = |it: &walkdir::DirEntry| {
            it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
        };
        walk.filter_entry(is_visible).flatten()
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.items().filter(|it| it.file_type().is_file());
        files.map(walkdir::DirEntry::into_path)
    }

    fn label(&self, path: &Path) -> String {
        let inside = path
            .strip_prefix(self.path)
            .ok()
            .filter(|it| *it != Path::new(""));
        format!(
            "{:?}",
            inside.map_or(path.file_name().unwrap_or_default(), Path::as_os_str)
        )
    }

    /// Whether the failure or the entry's code has this name, unlike that of a picture in a README.
    fn needs(&self, path: &Path) -> bool {
        let name = &*path.file_name().unwrap_or_default().to_string_lossy();
        let mut code = self
            .files()
            .filter(|it| it.extension().is_none_or(|it| it != "md"));
        path == self.path
            || self.said.contains(name)
            || code.any(|file| read_start(&file, LONGEST_READ).is_ok_and(|it| it.contains(name)))
    }
}

fn lfs_pointer(case: &Case) -> Option<Message> {
    let is_program = |file: &Path| is_script(file) || is_archive(file);
    let mut pointers = case.files().filter(|file| is_lfs_pointer(file)).take(20);
    let file = pointers.find(|file| is_program(file) || case.needs(file))?;
    Some(message!("entry-lfs-pointer", file = case.label(&file)))
}

/// An archive may leave the folder out, and a repository may lack its `.gitmodules`.
fn empty_submodule(case: &Case) -> Option<Message> {
    let is_empty = |folder: &Path| fs::read_dir(folder).map_or(true, |mut it| it.next().is_none());
    let list = Some(case.path.join(".gitmodules")).filter(|file| is_own_file(file));
    let list = list
        .and_then(|file| read_start(&file, LONGEST_READ).ok())
        .unwrap_or_default();
    let declared = list.lines().filter_map(|line| {
        let (key, path) = line.split_once('=')?;
        let path = path.trim().trim_matches('"');
        let stays_inside = !path.starts_with('/') && !path.contains("..");
        (key.trim() == "path" && stays_inside).then(|| case.path.join(path))
    });
    let mut submodules = declared.filter(|folder| is_empty(folder));
    if let Some(folder) =
        submodules.find(|it| case.needs(it) || !case.files().any(|it| is_code(&it)))
    {
        return Some(message!(
            "entry-empty-submodule",
            folder = case.label(&folder)
        ));
    }
    let folders = case
        .items()
        .filter(|it| it.depth() > 0 && it.file_type().is_dir());
    let is_library = |it: &walkdir::DirEntry| {
        let name = &*it.file_name().to_string_lossy();
        name.to_lowercase().starts_with("lib") && case.said.contains(name)
    };
    let folder = folders.filter(is_library).find(|it| is_empty(it.path()))?;
    Some(message!(
        "entry-empty-folder",
        folder = case.label(folder.path())
    ))
}

/// An entry of one file runs without the files beside it, which may be other entries.
fn file_beside(case: &Case) -> Option<Message> {
    let folder = case.path.parent().filter(|_| !case.path.is_dir())?;
    let absences = [
        "no such file",
        "no module",
        "not found",
        "cannot find",
        "failed opening",
    ];
    let said = case.said.to_lowercase();
    absences.iter().find(|sign| said.contains(*sign))?;
    let source = read_start(case.path, LONGEST_READ).ok()?;
    let is_missed = |path: &PathBuf| {
        let [name, stem] =
            [path.file_name(), path.file_stem()].map(|it| it.unwrap_or_default().to_string_lossy());
        let signs = [
            format!("{name}: No such file"),
            format!("{name}'"),
            format!("{name})"),
            format!("No module named '{stem}'"),
            format!("No module named {stem}"),
            format!("Cannot find module './{stem}'"),
            format!("module `{stem}`"),
        ];
        let is_java = name.ends_with(".java") && case.said.contains("cannot find symbol");
        path != case.path
            && source.contains(&*stem)
            && (is_java || signs.iter().any(|sign| has_word(case.said, sign)))
    };
    let mut beside = Vec::from_iter(fs::read_dir(folder).ok()?.flatten().map(|it| it.path()));
    beside.sort();
    let missed = beside.into_iter().find(is_missed)?;
    Some(message!(
        "entry-file-beside",
        file = format!("{:?}", missed.file_name()?)
    ))
}

/// Not as a part of a longer word.
fn has_word(text: &str, word: &str) -> bool {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    })
}

fn foreign_executable(case: &Case) -> Option<Message> {
    let mut files = case
        .files()
        .filter(|file| file.parent() == Some(case.path) || file == case.path);
    let (file, None) = (files.next()?, files.next()) else {
        return None;
    };
    let mut start = [0; 4];
    File::open(&file).ok()?.read_exact(&mut start).ok()?;
    let system = match start {
        [0xce | 0xcf, 0xfa, 0xed, 0xfe] if !cfg!(target_os = "macos") => "macOS",
        [b'M', b'Z', 0x90, 0] => "Windows",
        _ => return None,
    };
    Some(message!(
        "entry-foreign-executable",
        file = case.label(&file),
        system
    ))
}

fn sanitizer(case: &Case) -> Option<Message> {
    let signs = [
        "Sanitizer failed to allocate",
        "ReserveShadowMemoryRange failed",
    ];
    let has_no_room = signs.iter().any(|sign| case.said.contains(sign));
    has_no_room.then(|| message!("entry-sanitizer-confined"))
}

/// As make, dash and bash say it.
fn missing_tool(case: &Case) -> Option<Message> {
    let tool = case.said.lines().find_map(|line| {
        let by_make = line.strip_suffix(": No such file or directory");
        let by_make = by_make.filter(|it| it.trim_start().starts_with("make"));
        let by_shell = line
            .strip_suffix(": not found")
            .or(line.strip_suffix(": command not found"));
        by_make.or(by_shell)?.rsplit(": ").next()
    })?;
    interpreter::how_to_install(tool)
}
