//! What an entry must show before it plays: one piece placed. Most real bots are rough in some
//! other way, so the rest are warnings.

use std::io;

use joute_game::text::quote;
use joute_game::{
    Check, Exam, Exit, FaultKind, Finding, Rules, Seat, Setup, Side, Sitting, Table, Trial,
};

use crate::wire::{greeting, spell_move, write_board, write_piece};
use crate::{Answer, Board, Piece, Point, RuleSet, STANDARD_MAPS, Size};

const OPPONENT: &str = "heatmap";

/// A first piece can be too large to fit anywhere, so one pair of games proves nothing.
const PAIRS_TO_PLACE_A_PIECE: usize = 2;

pub(crate) fn admit(game: &dyn Rules, rules: RuleSet, exam: &mut Exam) -> io::Result<Vec<Check>> {
    let has_placed = |trial: &Trial| trial.outcome.seats[trial.seat].tally["pieces"] > 0;
    let mut trials = Vec::new();
    for _ in 0..PAIRS_TO_PLACE_A_PIECE {
        trials.extend(exam.play_each_seat(game, OPPONENT)?);
        if trials.iter().any(has_placed)
            || Trial::first_fault(&trials, &[FaultKind::Timeout]).is_some()
        {
            break;
        }
    }
    let mut checks = Trial::basic_checks(&trials);
    if checks[0].refuses() {
        return Ok(checks);
    }
    checks[1..].iter_mut().for_each(|check| check.required = false);
    if !trials.iter().any(has_placed) {
        let fault = Trial::first_fault(&trials, &FaultKind::ALL)
            .unwrap_or("no piece fitted on this map".into());
        let advice = "Check the order of the two numbers, and that it reads this school's format";
        checks.push(Check::required("places-a-piece", Err(format!("{fault}. {advice}"))));
        return Ok(checks);
    }

    let gave_up = Trial::first_fault(&trials, &[FaultKind::Illegal]);
    let Sitting { found: (negative, exit), .. } =
        exam.sit_fairly(Seat::FIRST, OPPONENT, &mut |setup, table| cornered(rules, setup, table))?;
    checks.extend([
        Check::required("places-a-piece", Ok("it places pieces".into())),
        Check::advisory("finds-moves", gave_up.map_or(Ok("it played on while it had a legal move".into()), |fault| {
            Err(format!("it gave up while a move existed, {fault}. Try every cell of the piece on every own cell"))
        })),
        Check::advisory("negative-coordinates", negative),
        Check::advisory("exits", match exit {
            Exit::Code(_) => Ok("it exits when its input closes".into()),
            _ => Err(format!("when its input closed it {exit}. Stop when a read from stdin gives nothing")),
        }),
    ]);
    Ok(checks)
}

/// One turn whose piece fits only with its box over the edge; then the input closes.
fn cornered(rules: RuleSet, setup: &Setup, table: &mut dyn Table) -> io::Result<(Finding, Exit)> {
    let (school, side) = (rules.school(), Side::First);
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
        Ok(line) if is_legal(line) => Ok("it places a piece whose box is over the edge".into()),
        reply => Err(format!(
            "sent a board with its only cell in the top left corner and the piece ... over .**, expected \"{}\", but {}. \
             A box's empty cells may lie off the map",
            spell_move(school, Point::new(-1, -1)),
            reply.map_or_else(
                |fault| fault.detail,
                |line| format!("got {}", quote(line.trim_ascii()))
            ),
        )),
    };
    Ok((finding, table.close(side.seat())?))
}
