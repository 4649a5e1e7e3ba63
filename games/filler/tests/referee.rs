use joute_filler::Filler;
use joute_game::Side::{First, Second};
use joute_game::{Bot, BySide, End, FaultKind, Game, LocalTable, Outcome, Rules, Settings, Setup};

fn configure(rules: &str, map: &str) -> Box<dyn Rules> {
    Filler
        .configure(&Settings::default().with("rules", rules).with("map", map))
        .unwrap()
}

fn play(rules: &dyn Rules, seed: u64, first: Box<dyn Bot>, second: Box<dyn Bot>) -> Outcome {
    let mut table = LocalTable::new(BySide::new(first, second));
    rules
        .referee(&Setup::new(seed, BySide::new("a", "b")), &mut table)
        .unwrap()
}

fn always(answer: &'static str) -> Box<dyn Bot> {
    Box::new(move |line: &[u8], reply: &mut Vec<u8>| {
        if line.starts_with(b"Piece") {
            reply.extend(format!("{answer}\n").bytes());
        }
    })
}

#[test]
fn a_player_that_fails_is_out_and_the_other_plays_on() {
    let rules = configure("strict", "map00");
    let outcome = play(&*rules, 1, always("8 2"), rules.bot("random", 1).unwrap());
    assert_eq!(
        (outcome.end, outcome.seats[First].score),
        (End::Win(Second.seat()), 1.into())
    );
    assert!(outcome.seats[Second].score > 20.into() && outcome.seats[Second].fault.is_none());
    assert_eq!(
        outcome.seats[First].fault.as_ref().unwrap().to_string(),
        "illegal: sent the board and its piece number 2, expected a move such as \"7 1\", but got \
         \"8 2\": it covers 0 of the player's own cells, and must cover exactly one"
    );
}

#[test]
fn a_wrapping_move_is_named_as_such() {
    let outcome = play(
        &*configure("strict", "map00"),
        1,
        always("-7 2"),
        always("no way"),
    );
    assert!(
        outcome.seats[First]
            .fault
            .as_ref()
            .unwrap()
            .detail
            .to_string()
            .contains("legal under the rules")
    );
    assert_eq!(
        outcome.seats[Second].fault.as_ref().unwrap().kind,
        FaultKind::Malformed
    );
    let outcome = play(
        &*configure("wrap", "map00"),
        1,
        always("-7 2"),
        always("no way"),
    );
    assert_eq!(outcome.seats[First].score, 1.into());
}

#[test]
fn failing_without_a_legal_move_is_no_fault() {
    let outcome = play(
        &*configure("strict", "O#X#\n"),
        1,
        always("0 0"),
        always(""),
    );
    assert_eq!(
        (outcome.end, outcome.ending.as_str()),
        (End::Draw, "no room left")
    );
}

#[test]
fn zero_one_scores_cells_with_the_start_cell() {
    let outcome = play(
        &*configure("01edu", "map00"),
        1,
        always("7 2"),
        always("0 0"),
    );
    assert_eq!(
        (outcome.seats[First].score, outcome.seats[Second].score),
        (5.into(), 1.into())
    );
}

#[test]
fn heatmap_beats_random_under_every_rule_set_without_a_fault() {
    for name in ["strict", "wrap", "01edu"] {
        let rules = configure(name, "map01");
        let mut wins = 0;
        for seed in 0..20 {
            let [first, second] = ["random", "heatmap"].map(|bot| rules.bot(bot, seed).unwrap());
            let outcome = play(&*rules, 1000 * seed, first, second);
            assert_eq!(outcome.ending, "no room left");
            wins += u32::from(outcome.end == End::Win(Second.seat()));
        }
        assert!(wins >= 14, "{name}: {wins} of 20");
    }
}
