use joute_filler::wire::{greeting, write_board, write_piece};
use joute_filler::{Answer, Board, Filler, Piece, Point, RuleSet, School, Size};
use joute_game::Side::{First, Second};
use joute_game::{BySide, End, Game, LocalSeat, LocalTable, Outcome, Rules, Settings, Setup, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RULE_SETS: [RuleSet; 3] = [RuleSet::Strict, RuleSet::Wrap, RuleSet::ZeroOne];

fn rules_for(rules: RuleSet, map: &str) -> Box<dyn Rules> {
    Filler
        .configure(&Settings::default().with("rules", rules).with("map", map))
        .unwrap()
}

fn duel(rules: RuleSet, map: &str, seed: u64, names: BySide<&str>) -> Outcome {
    let rules = rules_for(rules, map);
    let setup = Setup::new(seed, names);
    let bots = BySide::from_fn(|side| rules.bot(names[side], setup.bot_seed(side)).unwrap());
    rules.referee(&setup, &mut LocalTable::new(bots)).unwrap()
}

/// Games won out of twice `seeds`. None may have a fault.
fn wins(rules: RuleSet, name: &str, opponent: &str, seeds: u64) -> usize {
    let games = (0..seeds).flat_map(|seed| Side::BOTH.map(|seat| (1_000_000 * seed, seat)));
    let won = games.filter(|&(seed, seat)| {
        let names = BySide::from_fn(|side| if side == seat { name } else { opponent });
        let outcome = duel(rules, "map00", seed, names);
        assert_eq!(outcome.ending, "no room left");
        outcome.end == End::Win(seat.seat())
    });
    won.count()
}

fn seat(name: &str, rules: RuleSet, side: Side) -> LocalSeat {
    let mut seat = LocalSeat::new(rules_for(rules, "map00").bot(name, 1).unwrap());
    seat.hear(greeting(side, name).as_bytes());
    seat
}

fn ask(seat: &mut LocalSeat, board: &Board, piece: &Piece) -> Point {
    let mut turn = Vec::new();
    write_board(board, &mut turn);
    write_piece(board.school(), piece, &mut turn);
    seat.hear(&turn);
    Answer::parse(board.school(), seat.next_reply().unwrap())
        .unwrap()
        .corner
}

fn bar(rows: i32, columns: i32) -> Piece {
    Piece::from_fn(Size::new(rows, columns), |_| true)
}

#[test]
fn it_beats_heatmap_under_every_rule_set() {
    for rules in RULE_SETS {
        let won = wins(rules, "champion", "heatmap", 15);
        assert!(won >= 25, "{rules}: {won} of 30");
    }
}

#[test]
fn each_rung_of_the_ladder_beats_the_one_below() {
    for (stronger, weaker) in [
        ("champion:2", "champion:1"),
        ("champion:2", "voronoi"),
        ("voronoi", "heatmap"),
    ] {
        let won = wins(RuleSet::Wrap, stronger, weaker, 15);
        assert!(won >= 21, "{stronger} against {weaker}: {won} of 30");
    }
}

#[test]
fn the_levels_run_from_one_to_five() {
    let rules = rules_for(RuleSet::Strict, "map00");
    let exists = |level| rules.bot(&format!("champion:{level}"), 1).is_some();
    assert!(["1", "2", "3", "4", "5"].into_iter().all(exists));
    assert!(
        !["", "0", "6", "-1", "+3", "3:3", "best"]
            .into_iter()
            .any(exists)
    );
}

#[test]
fn a_seed_gives_the_same_game_at_every_level_above_the_first() {
    let play = |name| duel(RuleSet::Strict, "map00", 7, BySide::new(name, "voronoi"));
    let outcome = play("champion");
    for level in ["champion:2", "champion:3", "champion:4", "champion:5"] {
        assert_eq!(outcome, play(level), "{level}");
    }
    assert_ne!(outcome, play("champion:1"));
}

#[test]
fn left_alone_it_fills_nearly_all_of_the_map() {
    for rules in RULE_SETS {
        let [me, other] = Side::BOTH.map(|side| char::from(rules.school().symbol(side)));
        let rest = format!("{}\n", ".".repeat(17)).repeat(14);
        let map = format!("{me}...............{other}\n{rest}");
        let filled = (0..5).map(|seed| {
            let rules = rules_for(rules, &map);
            let silent = Box::new(|_: &[u8], _: &mut Vec<u8>| {});
            let mut table = LocalTable::new(BySide::new(rules.bot("champion", 1).unwrap(), silent));
            let setup = Setup::new(1_000_000 * seed, BySide::new("a", "b"));
            rules.referee(&setup, &mut table).unwrap().seats[First].tally["cells"]
        });
        let mean = filled.sum::<u32>() / 5;
        assert!(mean >= 240, "{rules}: {mean} cells of 254");
    }
}

#[test]
fn it_closes_the_door_on_its_opponent_before_it_fills_a_hole() {
    let map = "
........
........
O......O
O......O
OOO..OOO
###.X###
########
O..#####";
    let board = Board::from_map(School::FortyTwo, map).unwrap();
    let corner = ask(
        &mut seat("champion", RuleSet::Strict, First),
        &board,
        &bar(1, 3),
    );
    assert!(
        [Point::new(4, 2), Point::new(4, 3)].contains(&corner),
        "{corner}"
    );
}

#[test]
fn it_plays_on_boards_too_small_for_any_dealer() {
    let mut seat = seat("champion", RuleSet::Strict, First);
    seat.hear(b"Plateau 1 1:\n    0\n000 O\nPiece 1 1:\n*\n");
    assert_eq!(seat.next_reply().unwrap(), b"0 0\n");
    seat.hear(b"Plateau 3 1:\n    0\n000 x\n001 .\n002 o\nPiece 2 1:\n*\n*\n");
    assert_eq!(seat.next_reply().unwrap(), b"1 0\n");
}

#[test]
fn it_wraps_only_when_told_that_it_may() {
    let board = Board::from_map(School::FortyTwo, "OX..\n####").unwrap();
    let answer = |rules| ask(&mut seat("champion", rules, First), &board, &bar(1, 2));
    assert_eq!(answer(RuleSet::Wrap), Point::new(0, -1));
    assert_eq!(answer(RuleSet::Strict), Point::new(0, 0));
}

#[test]
fn it_heads_for_its_opponent_on_the_largest_map() {
    let mut rows = vec![".".repeat(500); 500];
    rows[20].replace_range(250..251, "O");
    rows[480].replace_range(250..251, "X");
    rows[250].replace_range(200..300, &"#".repeat(100));
    let board = Board::from_map(School::FortyTwo, &rows.join("\n")).unwrap();
    let corner = ask(
        &mut seat("champion", RuleSet::Strict, Second),
        &board,
        &bar(9, 1),
    );
    assert_eq!(corner, Point::new(472, 250));
}

/// A board with walls, and a piece that may be empty, in parts, or larger than the board.
fn turns(school: School) -> impl Strategy<Value = (Board, Piece)> {
    let [first, second] = Side::BOTH.map(|side| char::from(school.symbol(side)));
    let wall = if school == School::FortyTwo { '#' } else { '.' };
    let cell = prop_oneof![6 => Just('.'), 1 => Just(first), 1 => Just(second), 1 => Just(wall)];
    let rows = (4..10_usize).prop_flat_map(move |columns| {
        let row = prop::collection::vec(cell.clone(), columns).prop_map(String::from_iter);
        prop::collection::vec(row, 1..9)
    });
    let filled = prop::array::uniform25(prop::bool::weighted(0.3));
    (rows, 1..6, 1..6, filled).prop_map(move |(rows, height, width, filled)| {
        let size = Size::new(height, width);
        let piece = Piece::from_fn(size, |at| filled[size.index(at)]);
        (Board::from_map(school, &rows.join("\n")).unwrap(), piece)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_legal_move_is_found_whenever_brute_force_finds_one(
        (rules, (board, piece)) in prop::sample::select(&RULE_SETS[..])
            .prop_flat_map(|rules| (Just(rules), turns(rules.school()))),
        side in prop::sample::select(&Side::BOTH[..]),
    ) {
        let is_legal = |corner| rules.judge(&board, side, &piece, corner).is_ok();
        let exists = Size::new(30, 30).points().any(|point| is_legal(point - Point::new(15, 15)));
        for name in ["champion", "voronoi"] {
            let mut seat = seat(name, rules, side);
            // Shown the same board again, a bot takes its opponent to be out, and only packs.
            for _ in 0..2 {
                prop_assert_eq!(is_legal(ask(&mut seat, &board, &piece)), exists, "{}", name);
            }
        }
    }
}
