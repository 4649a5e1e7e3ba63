//! A list of repositories, read as people save spreadsheets.

use std::collections::{HashMap, HashSet};
use std::path::{Component, Path};

use joute_game::{Message, message};

use super::Student;
use super::headings::{COLUMNS, Layout, heads_names, simplified};
use crate::{Error, normal_name, text_file};

const MOST_ROWS: usize = 1000;
/// Leaves room for titles, comments and cells of several lines.
const MOST_LINES: usize = 20 * MOST_ROWS;
const LONGEST_FOLDER_NAME: usize = 60;
const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub name: String,
    /// If the name was made of two columns.
    last_name: Option<String>,
    /// Empty if the student gave none.
    pub repository: String,
    pub commit: Option<String>,
    pub file: Option<String>,
    pub run: Option<String>,
    columns: Vec<(String, String)>,
}

impl Row {
    pub(super) fn student(&self) -> Student {
        Student {
            name: self.name.clone(),
            columns: self.columns.clone(),
            is_missing: self.repository.is_empty(),
        }
    }

    /// The name, as far as it is safe in a path and on a command line.
    pub(super) fn folder(&self) -> String {
        let safe = |(index, letter): (usize, char)| {
            if letter.is_alphanumeric() || index > 0 && ".-".contains(letter) {
                letter
            } else {
                '_'
            }
        };
        self.name
            .chars()
            .take(LONGEST_FOLDER_NAME)
            .enumerate()
            .map(safe)
            .collect()
    }

    pub(super) fn has_file_inside(&self) -> bool {
        let mut parts = Path::new(self.file.as_deref().unwrap_or_default()).components();
        parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<Row>, Error> {
    parse(&text_file::read(path)?).map_err(|(line, problem)| {
        Error::BadInput(format!("{}, line {line}: {problem}", path.display()))
    })
}

/// The students of a roster that needs no repositories: under the heading `name`, or one on each line.
/// Those that are `known` already may [keep a shorter one](keep_last_names).
pub fn students(bytes: &[u8], known: &[String]) -> Result<Vec<Student>, Message> {
    let text = text_file::decode(bytes).map_err(|_| message!("entry-roster-not-text"))?;
    let mut rows = parse_names(&text)
        .map_err(|(line, problem)| message!("entry-roster-line", line, problem))?;
    keep_last_names(
        &mut rows,
        &Vec::from_iter(known.iter().map(|name| (&**name, None))),
    );
    Ok(rows.iter().map(Row::student).collect())
}

/// Earlier releases named an entry by the column `Nom` alone, and its results are stored under that
/// name. So one that is known by its last name keeps it. Repositories tell namesakes apart.
pub(super) fn keep_last_names(rows: &mut [Row], known: &[(&str, Option<&str>)]) {
    let known_names = HashSet::<String>::from_iter(known.iter().map(|it| it.0.to_lowercase()));
    for &(name, repository) in known {
        let name = name.to_lowercase();
        if rows.iter().any(|row| row.name.to_lowercase() == name) {
            continue;
        }
        let mut namesakes = Vec::from_iter(rows.iter_mut().filter(|row| {
            row.last_name
                .as_ref()
                .is_some_and(|it| it.to_lowercase() == name)
                && !known_names.contains(&row.name.to_lowercase())
        }));
        if namesakes.len() > 1 {
            namesakes.retain(|row| Some(&*row.repository) == repository);
        }
        if let [row] = &mut namesakes[..]
            && let Some(last_name) = row.last_name.take()
        {
            row.name = last_name;
        }
    }
}

/// With the number of its line.
type Problem = (u64, Message);
type Line = (u64, Vec<String>);

fn parse(text: &str) -> Result<Vec<Row>, Problem> {
    let tables = tables(text)?;
    let (headings, layout, lines) = (tables.iter().find_map(|lines| with_headings(lines)))
        .or_else(|| tables.iter().find_map(|lines| without_headings(lines)))
        .ok_or_else(|| missing_headings(&tables))?;
    read_rows(headings, layout, lines)
}

fn missing_headings(tables: &[Vec<Line>]) -> Problem {
    let mut lines = tables.iter().flatten();
    match lines.find(|(_, cells)| Layout::of(cells).has_names()) {
        Some(&(line, _)) => (line, message!("entry-roster-no-repositories")),
        None => (1, message!("entry-roster-no-headings")),
    }
}

fn parse_names(text: &str) -> Result<Vec<Row>, Problem> {
    let tables = tables(text)?;
    let headed = tables.iter().filter_map(|lines| {
        let index = (0..lines.len()).find(|&index| heads_names(&lines[index].1, index == 0))?;
        Some((&lines[index], &lines[index + 1..]))
    });
    let is_wide = |(_, cells): &&Line| cells.iter().skip(1).any(|cell| !cell.is_empty());
    let rows = match headed.min_by_key(|((line, cells), _)| (*line, std::cmp::Reverse(cells.len())))
    {
        Some((headings, lines)) => read_rows(Some(headings), Layout::of(&headings.1), lines)?,
        None => match tables.iter().flatten().find(is_wide) {
            None => read_rows(None, Layout::in_order(1), &tables[0])?,
            Some(&(line, _)) => {
                parse(text).map_err(|_| (line, message!("entry-roster-several-cells")))?
            }
        },
    };
    Ok(rows)
}

fn read_rows(headings: Option<&Line>, layout: Layout, lines: &[Line]) -> Result<Vec<Row>, Problem> {
    if let Some((line, cells)) = headings
        && let Some(names) = COLUMNS.iter().find(|names| {
            cells
                .iter()
                .filter(|cell| simplified(cell) == names[0])
                .count()
                > 1
        })
    {
        return Err((
            *line,
            message!("entry-roster-same-heading", heading = names[0]),
        ));
    }

    let titles = match headings {
        Some((_, cells)) => Vec::from_iter(cells.iter().map(String::as_str)),
        None => {
            let widest = lines.iter().map(|(_, cells)| cells.len()).max();
            let usual = COLUMNS.iter().map(|names| names[0]);
            usual.take(widest.unwrap_or_default()).collect()
        }
    };
    let mut rows = Vec::new();
    let mut lines_by_folder = HashMap::new();
    // Lists that were pasted together repeat their headings.
    let repeats_headings = |cells: &[String]| {
        let name = |cells: &[String]| layout.columns[0].map(|at| cells[at].to_lowercase());
        headings.is_some_and(|(_, headings)| {
            Layout::of(cells) == layout
                && (layout.has_repositories() || name(cells) == name(headings))
        })
    };
    for (line, cells) in lines.iter().filter(|(_, cells)| !repeats_headings(cells)) {
        let row = read_row(cells, layout, &titles).map_err(|problem| (*line, problem))?;
        if let Some(first) = lines_by_folder.insert(row.folder().to_lowercase(), line) {
            return Err((
                *line,
                message!(
                    "entry-roster-same-name",
                    name = format!("{:?}", row.name),
                    first
                ),
            ));
        } else if rows.len() == MOST_ROWS {
            return Err((*line, message!("entry-roster-too-long")));
        }
        rows.push(row);
    }
    if rows.is_empty() {
        Err((
            headings.map_or(1, |&(line, _)| line),
            message!("entry-roster-empty"),
        ))
    } else {
        Ok(rows)
    }
}

fn read_row(cells: &[String], layout: Layout, titles: &[&str]) -> Result<Row, Message> {
    let width = titles.len();
    if layout
        .columns
        .iter()
        .chain([&layout.first_name])
        .flatten()
        .any(|&at| cells.get(at).is_some_and(|cell| cell.contains('\n')))
    {
        return Err(message!("entry-roster-open-quote"));
    } else if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return Err(message!("entry-roster-too-wide", width));
    }
    let cell = |at: Option<usize>| cells.get(at?).filter(|cell| !cell.is_empty()).cloned();
    let [name, repository, commit, file, run] = layout.columns.map(cell);
    let first_name = cell(layout.first_name);
    let last_name = first_name.as_ref().and(name.as_deref()).map(normal_name);
    let parts = first_name.into_iter().chain(name);
    let name = parts.reduce(|first, last| format!("{first} {last}"));
    let name = normal_name(&name.ok_or(message!("entry-roster-no-name"))?);
    let file = file.map(|file| file.replace('\\', "/"));
    let filled = cells
        .iter()
        .cloned()
        .chain(std::iter::repeat(String::new()));
    Ok(Row {
        columns: titles.iter().map(|&it| it.into()).zip(filled).collect(),
        name,
        last_name,
        repository: repository.unwrap_or_default(),
        commit,
        file,
        run,
    })
}

/// The text as each delimiter would split it.
fn tables(text: &str) -> Result<[Vec<Line>; DELIMITERS.len()], Problem> {
    let mut filled = (1..)
        .zip(text.lines())
        .filter(|(_, line)| line.contains(char::is_alphanumeric));
    match filled.nth(MOST_LINES) {
        Some((line, _)) => Err((line, message!("entry-roster-too-long"))),
        None => Ok(DELIMITERS.map(|delimiter| split(text, delimiter))),
    }
}

/// The lines that are not blank, mere punctuation or comments, as trimmed cells.
fn split(text: &str, delimiter: u8) -> Vec<Line> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let line = |record: csv::StringRecord| {
        // A record's position is that of the blank lines before it.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        let trim = |cell: &str| {
            let cell = cell.trim_matches(|letter: char| {
                letter.is_whitespace() || "\u{200b}\u{feff}".contains(letter)
            });
            // The parser leaves the quotes of a cell that starts with a space.
            cell.strip_prefix('"')
                .and_then(|cell| cell.strip_suffix('"'))
                .filter(|inner| !inner.contains('"'))
                .unwrap_or(cell)
                .to_owned()
        };
        (start, record.iter().map(trim).collect::<Vec<_>>())
    };
    let mut number = 1;
    let mut counted = 0;
    let lines = reader.records().flatten().map(line).map(|(start, cells)| {
        number += text[counted..start].matches('\n').count() as u64;
        counted = start;
        (number, cells)
    });
    let is_comment = |cells: &[String]| cells[0].starts_with("# ");
    lines
        .filter(|(_, cells)| {
            cells
                .iter()
                .any(|cell| cell.contains(char::is_alphanumeric))
                && !is_comment(cells)
        })
        .collect()
}

fn with_headings(lines: &[Line]) -> Option<(Option<&Line>, Layout, &[Line])> {
    let index = lines
        .iter()
        .map(|(_, cells)| Layout::of(cells))
        .position(|layout| layout.has_names() && layout.has_repositories())?;
    Some((
        Some(&lines[index]),
        Layout::of(&lines[index].1),
        &lines[index + 1..],
    ))
}

fn without_headings(lines: &[Line]) -> Option<(Option<&Line>, Layout, &[Line])> {
    let is_entry = |(_, cells): &Line| {
        cells.get(1).is_some_and(|cell| cell.contains('/')) && !cells[0].contains('/')
    };
    (!lines.is_empty() && lines.iter().all(is_entry))
        .then(|| (None, Layout::in_order(COLUMNS.len()), lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(bytes: &[u8], known: &[String]) -> Result<Vec<String>, String> {
        Ok(Vec::from_iter(
            students(bytes, known)
                .map_err(|problem| problem.to_string())?
                .into_iter()
                .map(|it| it.name),
        ))
    }

    fn without_columns(mut rows: Vec<Row>) -> Vec<Row> {
        rows.iter_mut().for_each(|row| row.columns.clear());
        rows
    }

    #[test]
    fn a_student_keeps_every_column_even_of_a_short_row() {
        let rows = parse("N°;Nom;Dépôt;Courriel\n007;Ada;git/a;a@x\n008;Bob").unwrap();
        let bob = rows[1].student();
        let columns = [
            ("N°", "008"),
            ("Nom", "Bob"),
            ("Dépôt", ""),
            ("Courriel", ""),
        ];
        assert_eq!(bob.columns, columns.map(|(a, b)| (a.into(), b.into())));
        assert!(bob.is_missing && !rows[0].student().is_missing);
    }

    #[test]
    fn every_usual_form_gives_the_same_rows() {
        let clean = parse("name,repository,commit\nAda L,git/a,\nbob,\"git/b,c\",v1\n").unwrap();
        let clean = without_columns(clean);
        assert_eq!(
            (&*clean[1].repository, clean[1].commit.as_deref()),
            ("git/b,c", Some("v1"))
        );
        for text in [
            "Class of 2019, group A\n\nNAME;Repository URL;Commit\n Ada L ;git/a\n;;\nbob;git/b,c;v1\n---",
            "sep=;\nnote;commit;repo;entry\n\"late\nagain\";;git/a;Ada L\nnote;commit;repo;entry\n;v1;git/b,c;bob\n",
            "# mine\nAda L\tgit/a\nbob\tgit/b,c\tv1\n",
        ] {
            assert_eq!(without_columns(parse(text).unwrap()), clean, "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, line, cause) in [
            ("who,where\nada,git/a", 1, "headings"),
            ("name,repository,Name\nada,a,b", 1, "two columns"),
            ("name,repository\n\nada,a\n\n\nADA,b", 6, "on line 3 too"),
            ("name,repository\n,git/a", 2, "no name"),
            (
                "name,repository\nLovelace, Ada,git/a",
                2,
                "more than 2 cells",
            ),
            ("name,repository\nada,\"a\nbob,b\ncy,c", 2, "quote"),
            ("name,repository\n", 1, "nobody"),
        ] {
            let problem = parse(text).unwrap_err();
            assert!(
                problem.0 == line && problem.1.to_string().contains(cause),
                "{text}: {problem:?}"
            );
        }
    }

    #[test]
    fn names_need_no_repositories() {
        for text in [
            "Ada L\nbob\n",
            "Class of 2019\nName\n\nAda L\r\nbob",
            "email;Nom\na@example.org;Ada L\nb@example.org;bob\n",
            "Ada L,git/a\nbob,git/b\n",
        ] {
            assert_eq!(
                names(text.as_bytes(), &[]).unwrap(),
                ["Ada L", "bob"],
                "{text}"
            );
        }
        for (text, cause) in [
            ("ada\nADA", "line 2: the name"),
            ("ada\nL;bob", "line 2: there are several"),
            ("zo\u{e9}\nzoe\u{301}", "line 2: the name"),
            ("", "nobody"),
        ] {
            assert!(
                names(text.as_bytes(), &[]).unwrap_err().contains(cause),
                "{text}"
            );
        }
    }

    #[test]
    fn a_name_that_looks_like_a_heading_is_still_a_name() {
        for (text, expected) in [
            (
                "ada\nbob\nTeam 42\ncyd",
                &["ada", "bob", "Team 42", "cyd"][..],
            ),
            ("Team 1\nTeam 2", &["Team 1", "Team 2"]),
            ("ada\nStudent\ncyd", &["ada", "Student", "cyd"]),
            (
                "team;email\nTeam 1;a@x\nTeam;email\nb;b@x",
                &["Team 1", "b"],
            ),
            ("Team 1,git/a\nTeam 2,git/b", &["Team 1", "Team 2"]),
        ] {
            assert_eq!(names(text.as_bytes(), &[]).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn moodles_exports_give_whole_names() {
        for text in [
            "\"First name\",\"Last name\",\"Email address\",Groups\nAda,Martin,a@x,\nBob,Martin,b@x,",
            "firstname,lastname,email\nAda,Martin,a@x\nBob,Martin,b@x",
            "Surname;First name\nMartin;Ada\nMartin;Bob",
            "Prénom;Nom;Adresse de courriel\nAda;Martin;a@x\nBob;Martin;b@x",
            "Pre\u{301}nom,Nom de famille\nAda,Martin\nBob,Martin",
            "Identifier,Full name,Status\nParticipant 1,Ada Martin,\nParticipant 2,Bob Martin,",
            "Identifiant,Nom complet,Statut\nParticipant1,Ada Martin,\nParticipant2,Bob Martin,",
            "Prénom;Nom;Team\nA;B;Ada Martin\nC;D;Bob Martin",
        ] {
            let found = names(text.as_bytes(), &[]).unwrap();
            assert_eq!(found, ["Ada Martin", "Bob Martin"], "{text}");
        }
    }

    #[test]
    fn an_entrant_who_was_invited_by_last_name_keeps_it() {
        let text = "Prénom;Nom\nAda;Martin\nBob;Petit\nCy;Roux\nDi;Roux";
        let known = ["martin", "roux", "di roux"].map(String::from);
        let found = names(text.as_bytes(), &known).unwrap();
        assert_eq!(found, ["Martin", "Bob Petit", "Roux", "Di Roux"]);
    }

    #[test]
    fn a_folders_name_cannot_do_harm() {
        let rows = parse("name,repository\n../../etc,a\n-rf *,b\nZoe\u{301}.B-2,c").unwrap();
        assert_eq!(
            Vec::from_iter(rows.iter().map(Row::folder)),
            ["_._.._etc", "_rf__", "Zoé.B-2"]
        );
    }
}
