//! The proof, from a defender's answers alone, that it lied.

use crate::{Answer, Cell, Cells, Chart, Fleet, Impossible};

/// Follows one defender's answers, for as long as some legal fleet would have given them.
///
/// ```
/// use joute_battleship::{Answer, Audit, Cell};
///
/// let mut audit = Audit::default();
/// assert!(audit.hear(Cell::parse(b"A1").unwrap(), Answer::Hit).is_ok());
/// assert!(audit.hear(Cell::parse(b"B2").unwrap(), Answer::Hit).is_err());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Audit {
    chart: Chart,
    witness: Option<Fleet>,
}

impl Audit {
    /// An error is a proof, not a suspicion. The audit then stays as it was before this answer.
    pub fn hear(&mut self, shot: Cell, answer: Answer) -> Result<(), Impossible> {
        let earlier_shots = self.chart.shots();
        let foreseen = self
            .witness
            .is_some_and(|fleet| fleet.answer(shot, earlier_shots) == answer);
        if foreseen || earlier_shots.contains(shot) {
            return self.chart.mark(shot, answer);
        }
        let mut chart = self.chart.clone();
        chart.mark(shot, answer)?;
        self.witness = Some(find_fleet(&chart).ok_or_else(|| explain(&chart))?);
        self.chart = chart;
        Ok(())
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// A fleet that would have given every answer so far, once there is an answer.
    pub fn witness(&self) -> Option<Fleet> {
        self.witness
    }
}

fn find_fleet(chart: &Chart) -> Option<Fleet> {
    Fleet::new(place(chart, chart.afloat(), chart.sunk())?)
}

/// Adds ships of these lengths to the cells taken, so that every hit is covered.
fn place(chart: &Chart, lengths: &[usize], taken: Cells) -> Option<Cells> {
    let uncovered = (chart.damaged() - taken).first();
    if lengths.is_empty() {
        return uncovered.is_none().then_some(taken);
    }
    // Any ship may be the one through a hit; with no hit left, the order does not matter.
    let candidates = if uncovered.is_some() {
        lengths.len()
    } else {
        1
    };
    (0..candidates)
        .filter(|&i| i == 0 || lengths[i] != lengths[i - 1])
        .find_map(|i| {
            let others = [&lengths[..i], &lengths[i + 1..]].concat();
            chart
                .positions(lengths[i])
                .filter(|ship| uncovered.is_none_or(|hit| ship.cells.contains(hit)))
                .filter(|ship| !ship.halo.meets(taken))
                .find_map(|ship| place(chart, &others, taken | ship.cells))
        })
}

fn explain(chart: &Chart) -> Impossible {
    let afloat = chart.afloat().to_vec();
    let coverable = afloat
        .iter()
        .flat_map(|&length| chart.positions(length))
        .fold(Cells::NONE, |cells, ship| cells | ship.cells);
    match (chart.damaged() - coverable).first() {
        Some(hit) => Impossible::NeverSunk(chart.damaged().run_through(hit), afloat),
        None if chart.damaged().is_empty() => Impossible::NoRoom(afloat),
        None => Impossible::HitsUncovered(chart.damaged(), afloat),
    }
}
