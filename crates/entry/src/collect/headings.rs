//! What a roster's headings mean, in English and French, and as Moodle exports them.

/// The headings of each column, in the order that a roster without headings has them.
pub(super) const COLUMNS: [&[&str]; 5] = [
    &["name", "entry", "student", "login", "team"],
    &[
        "repository",
        "repo",
        "url",
        "git",
        "repositoryurl",
        "repourl",
        "giturl",
        "dépôt",
        "depot",
    ],
    &["commit", "branch", "tag", "revision", "ref"],
    &["file", "path", "fichier"],
    &["run", "command", "runcommand", "commande"],
];

const FIRST_NAME: &[&str] = &["firstname", "givenname", "prénom", "prenom"];
const LAST_NAME: &[&str] = &["nom", "lastname", "surname", "familyname", "nomdefamille"];
const FULL_NAME: &[&str] = &["fullname", "nomcomplet"];
/// All that Moodle's grading worksheet has when marking is anonymous.
const IDENTIFIER: &[&str] = &["identifier", "identifiant"];
const STATUS: &[&str] = &["status", "statut"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    /// Where each of [`COLUMNS`] is.
    pub columns: [Option<usize>; COLUMNS.len()],
    /// If there is one, the first of the columns holds only the last name.
    pub first_name: Option<usize>,
}

impl Layout {
    /// Of a roster without headings, which has that many of the columns.
    pub(super) fn in_order(count: usize) -> Layout {
        Layout {
            columns: std::array::from_fn(|index| (index < count).then_some(index)),
            first_name: None,
        }
    }

    /// A column's first heading wins over its others.
    pub(super) fn of(cells: &[String]) -> Layout {
        let cells = Vec::from_iter(cells.iter().map(|cell| simplified(cell)));
        let find = |headings: &[&str]| {
            let mut headings = headings.iter();
            headings.find_map(|heading| cells.iter().position(|cell| cell == heading))
        };
        let mut columns = COLUMNS.map(find);
        let first_name = find(FIRST_NAME).filter(|_| columns[0].is_none());
        let last_name = find(LAST_NAME);
        // Alone, `nom` is a whole name, and the other headings for a last name are not.
        columns[0] = columns[0]
            .or(first_name.and(last_name))
            .or(find(&["nom"]))
            .or(find(FULL_NAME))
            .or(find(STATUS).and(find(IDENTIFIER)));
        Layout {
            columns,
            first_name: last_name.and(first_name),
        }
    }

    pub(super) fn has_names(&self) -> bool {
        self.columns[0].is_some()
    }

    pub(super) fn has_repositories(&self) -> bool {
        self.columns[1].is_some()
    }
}

/// Whether the row heads a list that needs only names, rather than being an entrant such as
/// `Team 42`. Alone on a line below others, only a plain word for a name does.
pub(super) fn heads_names(cells: &[String], is_first: bool) -> bool {
    let layout = Layout::of(cells);
    let Some(heading) = layout.columns[0].map(|at| &cells[at]) else {
        return false;
    };
    let is_plain = [&["name", "nom"], FULL_NAME]
        .concat()
        .contains(&&*simplified(heading));
    let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
    layout.has_repositories()
        || !heading.contains(char::is_numeric) && (is_first || is_plain || !is_alone)
}

pub(super) fn simplified(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphabetic(), "")
}
