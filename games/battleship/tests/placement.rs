use std::collections::BTreeMap;

use joute_battleship::bots::{Feature, Placement, PlacementModel};
use joute_battleship::{Cells, Chart, Fleet, Ship};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

fn weight(placement: &Placement, fleet: Fleet) -> f64 {
    let features = Feature::all_in(fleet).into_iter();
    features.map(|it| f64::from(placement.weight(it))).product()
}

/// How many times a fleet has each feature, on average over these weighted fleets.
fn frequencies(fleets: impl Iterator<Item = (Fleet, f64)>) -> BTreeMap<Feature, f64> {
    let mut frequencies = BTreeMap::new();
    let mut total = 0.0;
    for (fleet, weight) in fleets {
        total += weight;
        for feature in Feature::all_in(fleet) {
            *frequencies.entry(feature).or_default() += weight;
        }
    }
    frequencies.values_mut().for_each(|sum| *sum /= total);
    frequencies
}

#[test]
fn fleets_are_drawn_by_their_weights() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let placement = Placement::minimax();
    let drawn = frequencies((0..10_000).map(|_| (placement.draw(&mut rng), 1.0)));
    let uniform = (0..50_000).map(|_| Fleet::random(&mut rng));
    let expected = frequencies(uniform.map(|fleet| (fleet, weight(placement, fleet))));
    for (feature, expected) in expected {
        let drawn = drawn[&feature];
        let tolerance = 0.06 * expected.sqrt();
        assert!(
            (drawn - expected).abs() < tolerance,
            "{feature}: {drawn}, not {expected}"
        );
    }
}

/// Every fleet that fits the chart. With two 3-ships afloat, each comes twice.
fn list_fleets(chart: &Chart, afloat: &[usize], taken: Cells) -> Vec<Fleet> {
    let [length, others @ ..] = afloat else {
        return Vec::from_iter(Fleet::new(taken));
    };
    let ships = chart.positions(*length);
    ships
        .filter(|ship| !ship.halo.meets(taken))
        .flat_map(|ship| list_fleets(chart, others, taken | ship.cells))
        .collect()
}

/// The chart after some misses, and the sinking of three ships.
fn endgame(fleet: Fleet, rng: &mut ChaCha8Rng) -> Chart {
    let misses = (!fleet.cells()).iter().sample(rng, 15);
    let sunk = Ship::all_in(fleet.cells()).sample(rng, 3);
    let hits = sunk.into_iter().flat_map(|ship| ship.cells.iter());
    let mut chart = Chart::default();
    for shot in hits.chain(misses) {
        chart.mark(shot, fleet.answer(shot, chart.shots())).unwrap();
    }
    chart
}

#[test]
fn the_odds_are_exact_for_two_ships() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let placement = Placement::champion();
    let model = PlacementModel::of(placement);
    for _ in 0..20 {
        let chart = endgame(placement.draw(&mut rng), &mut rng);
        let fleets = list_fleets(&chart, chart.afloat(), chart.sunk());
        let weigh = |&fleet: &Fleet| weight(placement, fleet);
        let total: f64 = fleets.iter().map(weigh).sum();
        let odds = model.odds(&chart, 1);
        for (ship, chance) in (2..=5).flat_map(|length| odds.ships(&chart, length)) {
            let has_it = |fleet: &&Fleet| fleet.cells() & ship.halo == ship.cells;
            let exact = fleets.iter().filter(has_it).map(weigh).sum::<f64>() / total;
            assert!(
                (chance - exact).abs() < 1e-4,
                "{ship:?}: {chance}, not {exact}"
            );
        }
    }
}

#[test]
fn the_odds_are_close_for_five_ships() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for placement in [Placement::minimax(), Placement::champion()] {
        let fleets: Vec<Fleet> = (0..10_000).map(|_| placement.draw(&mut rng)).collect();
        let chart = Chart::default();
        let odds = PlacementModel::of(placement).odds(&chart, 3);
        for (ship, chance) in (2..=5).flat_map(|length| odds.ships(&chart, length)) {
            let has_it = |fleet: &&Fleet| fleet.cells() & ship.halo == ship.cells;
            let seen = fleets.iter().filter(has_it).count() as f64 / fleets.len() as f64;
            let tolerance = 0.05 * chance.sqrt();
            assert!(
                (chance - seen).abs() < tolerance,
                "{ship:?}: {chance}, not {seen}"
            );
        }
    }
}

#[test]
fn a_malformed_line_or_a_weight_of_zero_is_refused() {
    assert!(Placement::parse("pair 2 1 0.5").is_some());
    for text in ["pair 2 1 0", "pair 2 0.5", "ship 2 0 0 1.5", "pair"] {
        assert!(Placement::parse(text).is_none(), "{text}");
    }
}
