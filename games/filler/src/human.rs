//! `@human`: a person places the pieces, and is told when a move is not legal.

use std::collections::HashSet;

use joute_game::{Bot, Console, Ink, Picture, Room};

use crate::drawing::{Drawing, piece_picture};
use crate::wire::{Turn, TurnReader, spell_move};
use crate::{Answer, Board, Point, RuleSet, School};

const MOVES_SUGGESTED: usize = 5;

pub(crate) struct Human {
    console: Box<dyn Console>,
    rules: RuleSet,
    reader: TurnReader,
    previous: Option<Board>,
}

impl Human {
    pub(crate) fn new(rules: RuleSet, console: Box<dyn Console>) -> Human {
        Human {
            console,
            rules,
            reader: TurnReader::default(),
            previous: None,
        }
    }

    fn show(&mut self, Turn { side, board, piece }: &Turn) {
        let earlier = self.previous.replace(board.clone());
        let is_new = |point: &Point| {
            earlier
                .as_ref()
                .is_some_and(|earlier| earlier.cell(*point) != board.cell(*point))
        };
        let latest: HashSet<Point> = board.owned_by(!*side).filter(is_new).collect();
        let symbol = char::from(board.school().symbol(*side));
        let mut heading = Picture::default();
        heading.line(
            format_args!("You are {symbol}. Your piece:"),
            Ink::Of(side.seat()),
        );
        self.console.say("");
        self.console
            .show(&Drawing { board, latest }.picture(Room::PAPER));
        self.console
            .show(&heading.above(piece_picture(piece, *side)));
    }

    fn choose(&mut self, Turn { side, board, piece }: &Turn) -> Option<Point> {
        let rules = self.rules;
        let school = self.rules.school();
        let legal = rules.legal_moves(board, *side, piece).take(MOVES_SUGGESTED);
        let legal: Vec<String> = legal.map(|corner| spell_move(school, corner)).collect();
        if legal.is_empty() {
            self.console
                .say("It fits nowhere, so your part of the game is over.");
            return Some(Point::default());
        }
        let order = if school == School::FortyTwo {
            "row and column"
        } else {
            "column and row"
        };
        let legal = legal.join(", ");
        self.console
            .ask(&format!("The {order} of its top left corner"), |typed| {
                let numbers = typed.replace(',', " ");
                let answer =
                    Answer::parse(school, numbers.as_bytes()).filter(Answer::is_two_integers);
                let Answer { corner, .. } =
                    answer.ok_or_else(|| format!("Type two numbers. You could play {legal}."))?;
                let judged = rules.judge(board, *side, piece, corner);
                judged
                    .map(|()| corner)
                    .map_err(|why| format!("No: {}. You could play {legal}.", why.message()))
            })
    }
}

impl Bot for Human {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        let Some(turn) = self.reader.read(line) else {
            return;
        };
        self.show(&turn);
        if let Some(corner) = self.choose(&turn) {
            reply.extend(
                spell_move(self.rules.school(), corner)
                    .bytes()
                    .chain(*b"\n"),
            );
        }
    }
}
