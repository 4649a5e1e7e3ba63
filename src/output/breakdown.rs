//! Where a bot wins and loses, as a table.

use joute_game::message;
use joute_terminal::table;
use joute_tournament::BreakdownRow;

use super::Reader;

/// A column for each bot. They have played the same maps, seats and opponents.
pub(super) fn breakdown(bots: &[(&str, Vec<BreakdownRow>)], reader: Reader) -> String {
    let headings = bots
        .iter()
        .map(|&(name, _)| reader.line(message!("command-share-of", name)));
    let header = Vec::from_iter([String::new()].into_iter().chain(headings));
    let percent = |share: f64| (100.0 * share).round() as u32;
    let cell = |row: &BreakdownRow| {
        let [low, high] = row.interval.map(percent);
        reader.line(message!(
            "command-share",
            share = percent(row.share),
            low,
            high
        ))
    };
    let line = |(index, BreakdownRow { by, value, .. }): (usize, &BreakdownRow)| {
        let label = reader.line(message!("command-facet", by = *by, value = *value));
        let cells = bots
            .iter()
            .filter_map(|(_, rows)| rows.get(index))
            .map(cell);
        [label].into_iter().chain(cells).collect()
    };
    let rows = bots.first().into_iter().flat_map(|(_, rows)| rows);
    table(&header, 0, rows.enumerate().map(line))
}
