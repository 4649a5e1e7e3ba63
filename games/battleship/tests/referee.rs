use joute_battleship::Battleship;
use joute_game::Side::{First, Second};
use joute_game::{
    Bot, BySide, End, FaultKind, Game, LocalTable, Outcome, PairTotals, Points, Settings, Setup,
    Side,
};

/// Says these lines in turn, then nothing.
fn scripted(lines: &[&str]) -> Box<dyn Bot> {
    let mut lines: Vec<String> = lines.iter().rev().map(|line| format!("{line}\n")).collect();
    Box::new(move |_: &[u8], reply: &mut Vec<u8>| {
        reply.extend(lines.pop().unwrap_or_default().bytes());
    })
}

fn play(audit: &str, first: Box<dyn Bot>, second: Box<dyn Bot>) -> Outcome {
    let rules = Battleship
        .configure(&Settings::default().with("audit", audit))
        .unwrap();
    let mut table = LocalTable::new(BySide::new(first, second));
    rules
        .referee(&Setup::new(0, BySide::new("a", "b")), &mut table)
        .unwrap()
}

fn ruling(audit: &str, first: &[&str], second: &[&str]) -> (End, [Option<FaultKind>; 2]) {
    let outcome = play(audit, scripted(first), scripted(second));
    (
        outcome.end,
        Side::BOTH.map(|side| outcome.seats[side].fault.as_ref().map(|f| f.kind)),
    )
}

#[test]
fn a_malformed_or_missing_reply_loses() {
    let malformed = Some(FaultKind::Malformed);
    assert_eq!(
        ruling("report", &["K11"], &[]),
        (End::Win(Second.seat()), [malformed, None])
    );
    assert_eq!(
        ruling("report", &["A1"], &["WON"]),
        (End::Win(First.seat()), [None, malformed])
    );
    assert_eq!(
        ruling("report", &["A1", "OK"], &["miss"]),
        (End::Win(Second.seat()), [malformed, None])
    );
    assert_eq!(
        ruling("report", &["A1"], &[]),
        (End::Win(First.seat()), [None, Some(FaultKind::Timeout)])
    );
}

#[test]
fn a_shot_is_relayed_trimmed_and_in_upper_case() {
    let defender = |line: &[u8], reply: &mut Vec<u8>| {
        assert_eq!(line, b"J10");
        reply.extend(b"won\r\n");
    };
    assert_eq!(
        play("report", scripted(&[" j10\r"]), Box::new(defender)).end,
        End::Win(First.seat())
    );
}

#[test]
fn an_early_won_stands_and_is_a_lie() {
    let expected = (End::Win(First.seat()), [None, Some(FaultKind::Lie)]);
    assert_eq!(ruling("report", &["A1", "cheater"], &["won"]), expected);
    assert_eq!(ruling("forfeit", &["A1"], &["won"]), expected);
}

#[test]
fn a_protest_is_judged() {
    let lie = Some(FaultKind::Lie);
    let protest = Some(FaultKind::Protest);
    assert_eq!(
        ruling("report", &["A1", "cheater!"], &["sunk"]),
        (End::Void, [None, lie])
    );
    assert_eq!(
        ruling("report", &["A1", "Error: no"], &["hit"]),
        (End::Void, [protest, None])
    );
    assert_eq!(
        ruling("report", &["error"], &[]),
        (End::Void, [protest, None])
    );
    assert_eq!(
        ruling("forfeit", &["A1"], &["cheater"]),
        (End::Win(First.seat()), [None, protest])
    );
}

#[test]
fn a_lie_loses_only_under_forfeit() {
    let lie = Some(FaultKind::Lie);
    let first = ["A1", "ok", "won"];
    let second = ["sunk", "A1"];
    assert_eq!(
        ruling("report", &first, &second),
        (End::Win(Second.seat()), [lie, lie])
    );
    assert_eq!(
        ruling("forfeit", &first, &second),
        (End::Win(First.seat()), [None, lie])
    );
}

#[test]
fn a_lie_is_not_hidden_by_a_later_fault() {
    let outcome = play("report", scripted(&["A1", "ok"]), scripted(&["sunk", "?"]));
    let fault = outcome.seats[Second].fault.as_ref().unwrap();
    assert_eq!(
        (fault.kind, outcome.ending.as_str()),
        (FaultKind::Lie, "malformed")
    );
    assert_eq!(
        fault.detail.to_string(),
        "sent \"A1\" as shot 1 and got \"sunk\", which no legal fleet could answer: the ship would \
         be A1, and those afloat have lengths [5, 4, 3, 3, 2]; later, malformed: sent \"your \
         turn\", expected a cell from A1 to J10, but got \"?\""
    );
}

#[test]
fn a_hundred_shots_each_are_a_draw_and_repeats_score_once() {
    let stubborn = |line: &[u8], reply: &mut Vec<u8>| {
        reply.extend(match line {
            b"your turn" => "A1\n".bytes(),
            b"A1" => "hit\n".bytes(),
            _ => "ok\n".bytes(),
        });
    };
    let outcome = play("report", Box::new(stubborn), Box::new(stubborn));
    assert_eq!(outcome.end, End::Draw);
    for seat in outcome.seats.iter() {
        assert_eq!(
            (seat.score, seat.tally["shots"], &seat.fault),
            (1.into(), 100, &None)
        );
    }
}

#[test]
fn a_series_takes_55_percent_of_all_games() {
    let rules = Battleship
        .configure(&Settings::default().with("scoring", "series"))
        .unwrap();
    let points = |wins, voids| {
        rules.points(&PairTotals {
            wins,
            voids,
            ..PairTotals::default()
        })
    };
    assert_eq!(
        points(BySide::new(55, 45), 0),
        BySide::new(1, 0).map(Points::whole)
    );
    assert_eq!(points(BySide::new(54, 0), 46), BySide::default());
    assert_eq!(points(BySide::new(0, 0), 0), BySide::default());
}

#[test]
fn each_built_in_beats_the_next_without_a_fault() {
    let rules = Battleship.configure(&Settings::default()).unwrap();
    for (weaker, stronger) in [("random", "hunter"), ("hunter", "density")] {
        let mut wins = 0;
        for seed in 0..200 {
            let bots = (
                rules.bot(weaker, seed).unwrap(),
                rules.bot(stronger, !seed).unwrap(),
            );
            let outcome = play("report", bots.0, bots.1);
            assert!(outcome.seats.iter().all(|seat| seat.fault.is_none()));
            assert_eq!(
                outcome.seats[outcome.end.winner().unwrap()].score,
                17.into()
            );
            wins += u32::from(outcome.end == End::Win(Second.seat()));
        }
        assert!(wins > 120, "{stronger} won {wins} of 200 against {weaker}");
    }
}
