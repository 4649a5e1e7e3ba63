use joute_battleship::{Answer, Audit, Cell, Cells, Fleet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    shots: Vec<(String, String)>,
    first_impossible_index: Option<usize>,
}

#[test]
fn each_case_is_judged_at_the_right_answer() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("audit.json")).unwrap();
    assert_eq!(cases.len(), 29);
    for case in cases {
        let mut audit = Audit::default();
        let first_impossible = case.shots.iter().position(|(shot, answer)| {
            let shot = Cell::parse(shot.as_bytes()).unwrap();
            audit
                .hear(shot, Answer::parse(answer.as_bytes()).unwrap())
                .is_err()
        });
        assert_eq!(
            first_impossible, case.first_impossible_index,
            "{}",
            case.name
        );
    }
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..10_u8, 0..10_u8).prop_map(|(row, column)| Cell::new(row, column).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_honest_defender_is_never_convicted(
        seed: u64,
        shots in prop::collection::vec(cells(), 0..600),
        denies_on_repeat in prop::sample::select(vec![
            &[][..],
            &[Answer::Sunk],
            &[Answer::Hit, Answer::Sunk],
        ]),
    ) {
        let fleet = Fleet::random(&mut ChaCha8Rng::seed_from_u64(seed));
        let mut audit = Audit::default();
        let mut fired = Cells::NONE;
        for shot in shots {
            let mut answer = fleet.answer(shot, fired);
            if fired.contains(shot) && denies_on_repeat.contains(&answer) {
                answer = Answer::Miss;
            }
            fired |= shot.into();
            prop_assert_eq!(audit.hear(shot, answer), Ok(()));
        }
    }

    #[test]
    fn whatever_is_accepted_has_a_legal_fleet_behind_it(
        claims in prop::collection::vec((cells(), prop::sample::select(&Answer::ALL[..])), 1..400),
    ) {
        let mut audit = Audit::default();
        let mut accepted = Vec::new();
        for (shot, answer) in claims {
            if !audit.chart().shots().contains(shot) && audit.hear(shot, answer).is_ok() {
                accepted.push((shot, answer));
            }
        }
        let mut fired = Cells::NONE;
        for (shot, answer) in accepted {
            prop_assert_eq!(audit.witness().unwrap().answer(shot, fired), answer);
            fired |= shot.into();
        }
    }
}

#[test]
fn a_fleet_must_be_legal() {
    let fleet = |cells: &str| {
        Fleet::new(
            cells
                .split(' ')
                .map(|cell| Cell::parse(cell.as_bytes()).unwrap())
                .collect(),
        )
    };
    let four_ships = "A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7";
    assert!(fleet(&format!("{four_ships} A9 B9")).is_some());
    assert!(
        fleet(&format!("{four_ships} D8 E8")).is_none(),
        "corners touch"
    );
    assert!(
        fleet(&format!("{four_ships} A9 B9 C9")).is_none(),
        "three 3-ships"
    );
    assert!(fleet(four_ships).is_none());
}
