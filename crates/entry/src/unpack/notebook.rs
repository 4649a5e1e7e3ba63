//! A Jupyter notebook, as the scripts that it holds. None of its cells is run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use joute_game::message;
use serde::Deserialize;

use crate::Error;
use crate::cache::Cache;
use crate::contents::Digest;
use crate::error::AtPath;
use crate::layout::read_start;

const LARGEST: u64 = 20 << 20;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

pub(super) fn is_notebook(file: &Path) -> bool {
    file.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("ipynb"))
}

pub(super) fn unpack(file: &Path, cache: &Cache) -> Result<PathBuf, Error> {
    let refuse = |cause: String| Error::BadEntry(message!("entry-notebook-unreadable", cause));
    if file.metadata().at(file)?.len() > LARGEST {
        return Err(Error::BadEntry(message!("entry-notebook-too-large")));
    }
    let json = read_start(file, LARGEST)?;
    let notebook = serde_json::from_str(json.trim_start_matches('\u{feff}'));
    let scripts = scripts(notebook.map_err(|error| refuse(error.to_string()))?);
    let name = format!("zip-{}", Digest::default().add(json).finish());
    cache.keep(&name, |folder| {
        scripts.iter().try_for_each(|(name, text)| {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(&path, text))
                .at(&path)
        })
    })
}

/// The files that its cells write. If they write no script, its code is the script.
fn scripts(notebook: Notebook) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::<PathBuf, String>::new();
    let mut code = String::new();
    for cell in notebook
        .cells
        .into_iter()
        .filter(|it| it.cell_type == "code")
    {
        let source = match cell.source {
            Text::Whole(text) => text,
            Text::Lines(lines) => lines.concat(),
        };
        let (first, rest) = source.trim_start().split_once('\n').unwrap_or_default();
        let words = shell_words::split(first).unwrap_or_default();
        match &Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["%%writefile" | "%%file", options @ .., name] => {
                let file = files.entry(inside(name.as_ref())).or_default();
                if !options.iter().any(|it| ["-a", "--append"].contains(it)) {
                    file.clear();
                }
                file.extend([rest.trim_end(), "\n"]);
            }
            ["%%time" | "%%capture", ..] => code += &without_magics(rest),
            [magic, ..] if magic.starts_with("%%") => {}
            _ => code += &without_magics(&source),
        }
    }
    if !files
        .keys()
        .any(|name| name.extension() == Some("py".as_ref()))
    {
        files.insert("main.py".into(), code);
    }
    files
}

/// A path that leads elsewhere, such as `/kaggle/working/main.py`, keeps only its last part.
fn inside(path: &Path) -> PathBuf {
    let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if path.components().all(stays) {
        path.components()
            .filter(|part| *part != Component::CurDir)
            .collect()
    } else {
        path.file_name().unwrap_or_default().into()
    }
}

/// Lines such as `!pip install` and `%matplotlib inline` are IPython's, not Python's.
fn without_magics(cell: &str) -> String {
    let is_magic = |line: &&str| {
        let command = line.strip_prefix(['!', '%']);
        command.is_some_and(|it| it.trim_start().starts_with(char::is_alphabetic))
    };
    cell.lines()
        .filter(|line| !is_magic(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn scripts_of(cells: &[&str]) -> Vec<(String, String)> {
        let cells = cells
            .iter()
            .map(|it| json!({"cell_type": "code", "source": it}));
        let notebook = serde_json::from_value(json!({"cells": Vec::from_iter(cells)})).unwrap();
        let named = |(path, text): (PathBuf, _)| (path.display().to_string(), text);
        scripts(notebook).into_iter().map(named).collect()
    }

    #[test]
    fn the_files_that_cells_write_are_the_entry() {
        let cells = [
            "%%writefile a.py\nold",
            "\n%%writefile ./a.py\none",
            "%%writefile -a a.py\ntwo",
            "%%writefile ../../b.py\nthree",
            "evaluate('a.py')",
        ];
        let files = [("a.py", "one\ntwo\n"), ("b.py", "three\n")];
        assert_eq!(scripts_of(&cells), files.map(|(a, b)| (a.into(), b.into())));
    }

    #[test]
    fn otherwise_its_code_is() {
        let cells = [
            "!pip install x\nimport x",
            "%%bash\nls",
            "%%time\ny = (7\n  % 2)",
        ];
        let script = ("main.py".into(), "import x\ny = (7\n  % 2)\n".into());
        assert_eq!(scripts_of(&cells), [script]);
    }
}
