//! One private page for each student.

use std::collections::HashSet;
use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use super::{Page, Shell};
use crate::results::{DocumentName, Feedback, gzip};
use crate::{Error, Results, to_json};

const MOST_REPLAYS: usize = 15;
/// So that the page can go by email.
const MOST_BYTES: usize = 5_000_000;
const LONGEST_NAME: usize = 50;

/// Writes them in `feedback`, which only its owner can read, and returns that folder's path. A
/// contest without students has none.
pub fn write_feedback(folder: &Path, results: &Results) -> Result<Option<PathBuf>, Error> {
    let sheets = results.standings.marksheets();
    if sheets.is_empty() {
        return Ok(None);
    }
    let folder = folder.join("feedback");
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(&folder)?;
    let files = file_names(sheets.iter().map(|sheet| &*sheet.student.name));
    (sheets.into_par_iter().zip(files)).try_for_each(|(sheet, file)| {
        write(&folder.join(file), results, &results.feedback(sheet)?)
    })?;
    Ok(Some(folder))
}

fn write(path: &Path, results: &Results, feedback: &Feedback) -> Result<(), Error> {
    let contest = results.contest();
    let title = format!("{} – {}", feedback.name(), contest.title);
    let shell = Shell {
        title: &title,
        language: contest.presentation.language,
        games: vec![results.rules.game()],
        start: "main",
        setup: json!({"kind": "feedback", "title": contest.title, "game": contest.game}),
        standings: Vec::new(),
    };
    let mut page = Page::start(path, &shell)?;
    page.add(&contest.game, "feedback.json", &gzip(&to_json(feedback))?)?;
    let mut seen = HashSet::new();
    for (entrant, number) in feedback
        .matches()
        .filter(|&(_, number)| seen.insert(number))
        .take(MOST_REPLAYS)
    {
        let replay = gzip(&results.replay_for(entrant, number)?)?;
        if page.bytes + replay.len() * 4 / 3 > MOST_BYTES {
            break;
        }
        page.add(&contest.game, DocumentName::Replay(number), &replay)?;
    }
    Ok(page.finish(path)?)
}

/// No two are the same, even on a disk that ignores letter case.
fn file_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let file_name = |name: &str| {
        let safe = |(index, letter): (usize, char)| {
            let is_safe = letter.is_alphanumeric() || index > 0 && letter == '-';
            if is_safe { letter } else { '_' }
        };
        let stem = String::from_iter(name.chars().take(LONGEST_NAME).enumerate().map(safe));
        let mut file = format!("{stem}.html");
        let mut number = 1;
        while !taken.insert(file.to_lowercase()) {
            number += 1;
            file = format!("{stem}-{number}.html");
        }
        file
    };
    names.map(file_name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_student_gets_anothers_file_or_one_outside_the_folder() {
        assert_eq!(
            file_names(["Zoé L", "zoé_l", "../index", "Zoé L-2"].into_iter()),
            [
                "Zoé_L.html",
                "zoé_l-2.html",
                "___index.html",
                "Zoé_L-2-2.html"
            ]
        );
    }
}
