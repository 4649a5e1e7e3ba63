//! What an entry must show before it plays: one piece placed. Most real bots are rough in some
//! other way, so the rest are warnings.

use std::io;

use joute_game::{
    AdmissionTest, Check, Exit, Fault, FaultKind, Finding, Rules, Seat, Setup, Side, Table,
    TestMatch, TestRun, message,
};

use crate::wire::{greeting, spell_move, write_board, write_piece};
use crate::{Answer, Board, Piece, Point, RuleSet, STANDARD_MAPS, Size};

const OPPONENT: &str = "heatmap";

/// A first piece can be too large to fit anywhere, so one pair of games proves nothing.
const PAIRS_TO_PLACE_A_PIECE: usize = 2;

pub(crate) fn admit(
    game: &dyn Rules,
    rules: RuleSet,
    test: &mut AdmissionTest,
) -> io::Result<Vec<Check>> {
    let has_placed = |played: &TestMatch| played.outcome.seats[played.seat].tally["pieces"] > 0;
    let mut matches = Vec::new();
    for _ in 0..PAIRS_TO_PLACE_A_PIECE {
        matches.extend(test.play_each_seat(game, OPPONENT)?);
        if matches.iter().any(has_placed)
            || TestMatch::first_fault(&matches, &[FaultKind::Timeout]).is_some()
        {
            break;
        }
    }
    let mut checks = TestMatch::basic_checks(&matches);
    if checks[0].refuses() {
        return Ok(checks);
    }
    checks[1..]
        .iter_mut()
        .for_each(|check| check.required = false);
    if !matches.iter().any(has_placed) {
        let misplaced =
            TestMatch::first_fault(&matches, &[FaultKind::Illegal, FaultKind::Malformed]);
        let fault = misplaced
            .map(|fault| fault.above(message!("filler-places-advice")))
            .or_else(|| TestMatch::first_fault(&matches, &FaultKind::ALL))
            .unwrap_or(message!("filler-nothing-fitted"));
        checks.push(Check::required("places-a-piece", Err(fault)));
        return Ok(checks);
    }

    let finds_moves = match TestMatch::first_fault(&matches, &[FaultKind::Illegal]) {
        Some(fault) if TestMatch::blames_seat(&fault) => Err(fault),
        Some(fault) => Err(message!("filler-gave-up", fault)),
        None => Ok(message!("filler-finds-moves-passed")),
    };
    let TestRun {
        found: (negative, exit),
        ..
    } = test.run_with_retry(Seat::FIRST, OPPONENT, &mut |setup, table| {
        cornered(rules, setup, table)
    })?;
    let exits = match exit {
        Exit::Code(_) => Ok(message!("filler-exits-passed")),
        _ => Err(message!("filler-exits-failed", exit)),
    };
    checks.extend([
        Check::required("places-a-piece", Ok(message!("filler-places-passed"))),
        Check::advisory("finds-moves", finds_moves),
        Check::advisory("negative-coordinates", negative),
        Check::advisory("exits", exits),
    ]);
    Ok(checks)
}

/// One turn whose piece fits only with its box over the edge; then the input closes.
fn cornered(rules: RuleSet, setup: &Setup, table: &mut dyn Table) -> io::Result<(Finding, Exit)> {
    let school = rules.school();
    let side = Side::First;
    let mut board = Board::standard(school, STANDARD_MAPS[0]).expect("it is a standard map");
    for start in Vec::from_iter(board.owned_by(side)) {
        board.draw(start, crate::board::FREE);
    }
    board.draw(Point::new(0, 0), school.symbol(side));
    let piece = Piece::from_fn(Size::new(2, 3), |cell| cell.row == 1 && cell.column > 0);

    let mut request = greeting(side, &setup.players[side].command).into_bytes();
    write_board(&board, &mut request);
    write_piece(school, &piece, &mut request);
    let is_legal = |line: &[u8]| {
        Answer::parse(school, line)
            .is_some_and(|it| rules.judge(&board, side, &piece, it.corner).is_ok())
    };
    let finding = match table.exchange(side.seat(), &request)? {
        Ok(line) if is_legal(line) => Ok(message!("filler-negative-passed")),
        reply => {
            let expected = spell_move(school, Point::new(-1, -1));
            let detail = reply.map_or_else(|fault| fault, Fault::malformed).detail;
            Err(message!("filler-negative-failed", expected, detail))
        }
    };
    Ok((finding, table.close(side.seat())?))
}
