use std::collections::{BTreeSet, HashSet};

use joute_battleship::bots::Placement;
use joute_battleship::bots::champion::{FleetCounts, PRIOR};
use joute_battleship::{Answer, Battleship, Cell, Cells, Chart, Fleet, Ship};
use joute_game::{Bot, Game, Settings};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

const STRONGEST: [&str; 2] = ["champion", "minimax"];

fn built_in(name: &str, seed: u64) -> Box<dyn Bot> {
    Battleship
        .configure(&Settings::default())
        .unwrap()
        .bot(name, seed)
        .unwrap()
}

fn ask(bot: &mut dyn Bot, line: impl AsRef<[u8]>) -> String {
    let mut reply = Vec::new();
    bot.hear(line.as_ref(), &mut reply);
    String::from_utf8(reply)
        .unwrap()
        .strip_suffix('\n')
        .unwrap()
        .to_owned()
}

/// Its shots until it hears `won`, none of them twice. The defender is told the earlier shots.
fn attack(mut bot: Box<dyn Bot>, defend: impl Fn(Cell, Cells) -> Answer) -> Vec<Cell> {
    let mut shots = Vec::new();
    loop {
        let shot = Cell::parse(ask(&mut *bot, "your turn").as_bytes()).unwrap();
        assert!(!shots.contains(&shot), "{shot} again after {shots:?}");
        let answer = defend(shot, shots.iter().copied().collect());
        shots.push(shot);
        assert_eq!(ask(&mut *bot, answer.word()), "ok");
        if answer == Answer::Won {
            return shots;
        }
    }
}

fn mean_shots(name: &str, games: u64, draw: impl Fn(&mut ChaCha8Rng) -> Fleet) -> f64 {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let game = |seed| {
        let fleet = draw(&mut rng);
        attack(built_in(name, seed), |shot, earlier| {
            fleet.answer(shot, earlier)
        })
        .len()
    };
    (0..games).map(game).sum::<usize>() as f64 / games as f64
}

fn cells(names: &str) -> Cells {
    names
        .split(' ')
        .map(|name| Cell::parse(name.as_bytes()).unwrap())
        .collect()
}

#[test]
fn there_are_1_925_751_392_legal_fleets_and_each_component_knows_its_part() {
    let count = |region| FleetCounts::default().add(&Chart::default(), region, 1.0, u64::MAX);
    let counts = PRIOR.map(|component| count(component.region));
    assert_eq!(counts[0], 1_925_751_392.0);
    assert_eq!(counts, PRIOR.map(|component| f64::from(component.fleets)));
}

/// The slow way: tries every position for every ship afloat.
fn list_fleets(chart: &Chart, afloat: &[usize], taken: Cells, fleets: &mut HashSet<Cells>) {
    if let [length, others @ ..] = afloat {
        for ship in chart
            .positions(*length)
            .filter(|ship| !ship.halo.meets(taken))
        {
            list_fleets(chart, others, taken | ship.cells, fleets);
        }
    } else if (chart.damaged() - taken).is_empty() {
        fleets.insert(taken);
    }
}

#[test]
fn the_counts_agree_with_a_list_of_the_fleets() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for _ in 0..30 {
        let fleet = Fleet::random(&mut rng);
        let mut chart = Chart::default();
        for shot in Cells::ALL.iter().sample(&mut rng, 45) {
            chart.mark(shot, fleet.answer(shot, chart.shots())).unwrap();
        }
        let mut fleets = HashSet::new();
        let mut counts = FleetCounts::default();
        list_fleets(&chart, chart.afloat(), Cells::NONE, &mut fleets);
        assert_eq!(
            counts.add(&chart, Cells::ALL, 1.0, u64::MAX),
            fleets.len() as f64
        );
        for (ship, count) in (2..=5).flat_map(|length| counts.ships(length)) {
            let having_it = fleets
                .iter()
                .filter(|&&fleet| fleet & ship.halo == ship.cells);
            assert_eq!(count, having_it.count() as f64, "{ship:?}");
        }
    }
}

#[test]
fn champion_sinks_uniform_fleets_in_under_39_and_a_half_shots() {
    let shots = mean_shots("champion", 2000, Fleet::random);
    assert!(shots < 39.5, "{shots}");
}

#[test]
fn champion_sees_through_fleets_on_the_border() {
    let on_border = |rng: &mut ChaCha8Rng| {
        Fleet::draw(|length| {
            let ships = Ship::positions(length).iter();
            *ships
                .filter(|ship| !ship.cells.meets(Cells::INTERIOR))
                .choose(rng)
                .unwrap()
        })
    };
    let shots = mean_shots("champion", 300, on_border);
    assert!(shots < 27.0, "{shots}");
}

#[test]
fn champion_fleets_are_hard_to_find() {
    for shooter in ["champion", "density"] {
        let shots = mean_shots(shooter, 300, |rng| Placement::champion().draw(rng));
        assert!(shots > 43.0, "{shooter} took {shots}");
    }
}

#[test]
fn minimax_fleets_last_39_shots_against_its_own_shooter() {
    let minimax = mean_shots("minimax", 3000, |rng| Placement::minimax().draw(rng));
    assert!((39.0..39.8).contains(&minimax), "{minimax}");
}

#[test]
fn their_fleets_are_legal_and_follow_from_the_seed() {
    for name in STRONGEST {
        let fleet_of = |seed| {
            let mut bot = built_in(name, seed);
            Cells::ALL
                .iter()
                .filter(|cell| ask(&mut *bot, cell.to_string()) != "miss")
                .collect()
        };
        let fleets: HashSet<Cells> = (0..200).chain(0..200).map(fleet_of).collect();
        assert_eq!(fleets.len(), 200);
        assert!(fleets.into_iter().all(|cells| Fleet::new(cells).is_some()));
    }
}

#[test]
fn their_shots_follow_from_the_seed() {
    for name in STRONGEST {
        let fleet = Fleet::random(&mut ChaCha8Rng::seed_from_u64(0));
        let game = |seed| {
            attack(built_in(name, seed), |shot, earlier| {
                fleet.answer(shot, earlier)
            })
        };
        assert_eq!(game(1), game(1));
        assert!((0..100).map(game).collect::<BTreeSet<_>>().len() >= 8);
    }
}

#[test]
fn they_beat_a_liar_without_a_protest() {
    for name in STRONGEST {
        let legal = cells("A1 B1 C1 D1 E1 C4 C5 C6 C7 G3 H3 I3 F8 F9 F10 I6 J6");
        let touching = cells("A1 B1 C1 D1 E1 C2 C3 C4 C5 G3 H3 I3 F8 F9 F10 G7 H7");
        for ships in [legal, touching] {
            let never_says_sunk = |shot: Cell, earlier: Cells| match ships.contains(shot) {
                true if ships - earlier == shot.into() => Answer::Won,
                true => Answer::Hit,
                false => Answer::Miss,
            };
            let game = |seed| attack(built_in(name, seed), never_says_sunk).len();
            let mean = (0..100).map(game).sum::<usize>() / 100;
            assert!(mean < 70, "{mean} shots, where shooting blindly takes 95");
        }
    }
}

#[test]
fn a_built_in_calls_a_bad_coordinate_cheating() {
    for line in ["K3", "B11", "", "hit"] {
        assert!(
            ask(&mut *built_in("champion", 0), line).starts_with("cheater"),
            "{line}"
        );
    }
}

#[test]
fn they_have_a_shot_whatever_they_are_told() {
    for name in STRONGEST {
        let lines: [&[u8]; 9] = [
            b"miss", b"miss", b"miss", b"hit", b"hit", b"sunk", b"won", b"J10", b"\xff",
        ];
        let mut rng = ChaCha8Rng::seed_from_u64(4);
        for seed in 0..300 {
            let mut bot = built_in(name, seed);
            for _ in 0..150 {
                assert!(Cell::parse(ask(&mut *bot, "your turn").as_bytes()).is_some());
                assert!(!ask(&mut *bot, lines.iter().choose(&mut rng).unwrap()).is_empty());
            }
        }
    }
}
