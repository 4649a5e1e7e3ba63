//! A ranking, as a table.

use joute_game::text::micros;
use joute_game::{Message, Points, message};
use joute_report::Results;
use joute_terminal::{safe, table};
use joute_tournament::{Rated, Row};

use super::Reader;

pub(super) fn ranking(rows: &[Row], results: &Results, reader: Reader) -> String {
    let times_beside_ties = results.rules.conventions().times_beside_ties;
    let is_timed = |row: &Row| times_beside_ties && row.is_tied_among(rows);
    let is_gauntlet = results.contest().is_gauntlet();
    let is_scaled = rows.iter().any(|row| row.scaled.is_some());

    let mut header = vec![message!("command-rank"), message!("command-entry")];
    header.extend(is_gauntlet.then(|| message!("command-lead")));
    if results.contest().is_ladder() {
        header.extend([message!("command-rating"), Message::plain("±")]);
    }
    header.extend(is_scaled.then(|| message!("command-scaled")));
    header.extend([
        message!("command-points"),
        message!("command-wins"),
        message!("command-draws"),
        message!("command-losses"),
        message!("command-voids"),
        message!("command-faults"),
    ]);
    header.extend((rows.iter().any(is_timed)).then(|| message!("command-mean-reply")));
    let header = Vec::from_iter(header.into_iter().map(|heading| reader.line(heading)));

    let cells = |row: &Row| {
        let mut figures = Vec::from_iter(is_gauntlet.then(|| row.lead.map_or("-".into(), signed)));
        if let Some(Rated { rating, .. }) = row.rated {
            let margin = rating.interval()[1] - rating.elo;
            figures.extend([rating.elo, margin].map(|elo| (elo.round() as i64).to_string()));
        }
        figures.extend(is_scaled.then(|| row.scaled.map_or("-".into(), |it| it.to_string())));
        figures.push(row.points.to_string());
        figures.extend(
            [row.wins, row.draws, row.losses, row.voids, row.faults].map(|n| n.to_string()),
        );
        figures.extend(row.mean_reply_micros.filter(|_| is_timed(row)).map(micros));
        let mut cells = vec![row.rank.to_string(), safe(&row.name)];
        cells.extend(figures.iter().map(|figure| reader.figure(figure)));
        cells
    };
    table(&header, 1, rows.iter().map(cells))
}

fn signed(points: Points) -> String {
    if points > Points::default() {
        format!("+{points}")
    } else {
        points.to_string()
    }
}
