//! `marks.csv`, for a gradebook.

use std::io::Write;

use joute_game::Language;
use joute_tournament::{Marksheet, Opponent};

use super::Results;
use super::spreadsheet::{BYTE_ORDER_MARK, without_formula};
use crate::Error;

/// A heading, and how many columns before it in its roster have that heading too.
type Column<'a> = (&'a str, usize);

impl Results {
    /// With semicolons and decimal commas, as a French spreadsheet expects, unless the organiser
    /// chose English.
    pub(super) fn marks_csv(&self, mut out: impl Write) -> Result<(), Error> {
        if !self.standings.are_marks_final() {
            return Err(Error::MarksNotFinal);
        }
        let is_english = self.contest().presentation.language == Some(Language::English);
        let (separator, decimal_sign) = if is_english { (b',', ".") } else { (b';', ",") };
        let sheets = self.standings.marksheets();
        let mut columns = Vec::new();
        for (column, _) in sheets.iter().flat_map(cells) {
            if !columns.contains(&column) {
                columns.push(column);
            }
        }
        if columns.is_empty() {
            columns.push(("name", 0));
        }

        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut csv = csv::WriterBuilder::new()
            .delimiter(separator)
            .from_writer(out);
        let mut write = |row: Vec<String>| {
            let row = row.iter().map(|cell| without_formula(cell));
            csv.write_record(row).map_err(std::io::Error::from)
        };
        let mut headings = Vec::from_iter(columns.iter().map(|&(heading, _)| heading.to_owned()));
        headings.push("status".into());
        headings.extend(self.contest().opponents().flat_map(opponent_headings));
        headings.push("mark".into());
        write(headings)?;
        for sheet in &sheets {
            let cell = |column: &Column| cells(sheet).find(|(own, _)| own == column).map(|it| it.1);
            let mut row =
                Vec::from_iter(columns.iter().map(|it| cell(it).unwrap_or_default().into()));
            row.push(sheet.status.name().into());
            let counts = sheet
                .scores
                .iter()
                .flat_map(|score| [score.wins, score.matches]);
            row.extend(counts.map(|count| count.to_string()));
            row.push(sheet.total().to_string().replace('.', decimal_sign));
            write(row)?;
        }
        Ok(csv.flush()?)
    }
}

fn cells<'a>(sheet: &'a Marksheet) -> impl Iterator<Item = (Column<'a>, &'a str)> {
    let columns = &sheet.student.columns;
    columns.iter().enumerate().map(|(index, (heading, cell))| {
        let twins = columns[..index]
            .iter()
            .filter(|(other, _)| other == heading);
        ((&**heading, twins.count()), &**cell)
    })
}

/// Two numbers, since a spreadsheet would take `3/5` for a date.
fn opponent_headings(Opponent { name, map, .. }: Opponent) -> [String; 2] {
    let map = map.map(|map| format!(" on {map}")).unwrap_or_default();
    ["wins", "matches"].map(|count| format!("{count} against {name}{map}"))
}
