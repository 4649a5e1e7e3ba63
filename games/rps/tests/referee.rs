use std::cell::RefCell;
use std::rc::Rc;

use joute_game::Side::{First, Second};
use joute_game::{Bot, BySide, End, FaultKind, Game, LocalTable, Outcome, Settings, Setup};
use joute_rps::RockPaperScissors;

fn setup() -> Setup {
    Setup::new(7, BySide::new("ada", "b b"))
}

fn play(settings: &Settings, first: Box<dyn Bot>, second: Box<dyn Bot>) -> Outcome {
    let mut table = LocalTable::new(BySide::new(first, second));
    RockPaperScissors
        .configure(settings)
        .unwrap()
        .referee(&setup(), &mut table)
        .unwrap()
}

fn built_in(name: &str) -> Box<dyn Bot> {
    RockPaperScissors
        .configure(&Settings::default())
        .unwrap()
        .bot(name, 0)
        .unwrap()
}

fn rounds(count: u32) -> Settings {
    Settings::default().with("rounds", count)
}

fn scores(outcome: &Outcome) -> (i64, i64) {
    let score = |side| outcome.seats[side].score.as_f64() as i64;
    (score(First), score(Second))
}

fn heard_in_second_seat(settings: &Settings) -> Vec<String> {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&heard);
    let listener = move |line: &[u8], reply: &mut Vec<u8>| {
        log.borrow_mut()
            .push(String::from_utf8(line.to_vec()).unwrap());
        reply.extend(b" rock\r\n");
    };
    play(settings, built_in("paper"), Box::new(listener));
    heard.take()
}

#[test]
fn a_bot_hears_the_start_each_round_and_the_end() {
    let seed = setup().bot_seed(Second);
    let start = format!("start side=b seed={seed} payoff=1,0,5,5,1,0,0,5,1 name=b%20b opponent=");
    assert_eq!(
        heard_in_second_seat(&rounds(2)),
        [
            &format!("{start}anonymous"),
            "round rock paper 0 5",
            "end rock paper 0 5"
        ]
    );
    assert_eq!(
        heard_in_second_seat(&rounds(1).with("reveal-names", true))[0],
        start + "ada"
    );
}

#[test]
fn a_matrix_is_read_row_by_row() {
    let settings = rounds(10).with("payoff", "1,2,3,4,5,6,7,8,-9");
    assert_eq!(
        scores(&play(&settings, built_in("rock"), built_in("scissors"))),
        (30, 70)
    );
    assert_eq!(
        scores(&play(&settings, built_in("scissors"), built_in("scissors"))),
        (-90, -90)
    );
}

#[test]
fn from_a_fault_on_each_round_pays_the_least_and_the_most() {
    let tires = || {
        let mut said = ["lizard\n", "paper\n", "paper\n"].to_vec();
        Box::new(move |_: &[u8], reply: &mut Vec<u8>| reply.extend(said.pop().unwrap().bytes()))
    };
    let settings = rounds(10).with("payoff", "3,1,-1");
    let outcome = play(&settings, tires(), built_in("rock"));
    assert_eq!(
        (scores(&outcome), outcome.end),
        ((6 - 8, -2 + 24), End::Win(Second.seat()))
    );
    let fault = outcome.seats[First].fault.as_ref().unwrap();
    assert_eq!(fault.kind, FaultKind::Malformed);
    assert_eq!(
        fault.detail.to_string(),
        "sent \"round paper rock 3 -1\" for round 3, expected rock, paper or scissors, \
         but got \"lizard\""
    );
    assert_eq!(scores(&play(&settings, tires(), tires())), (2 - 8, 2 - 8));
}

#[test]
fn bad_settings_name_the_cause() {
    for (option, value, cause) in [
        ("rounds", "0", "from 1"),
        ("rounds", "1000001", "1,000,000"),
        ("payoff", "5,1", "three values"),
        ("payoff", "1,0.5,0", "\"0.5\" is not a whole number"),
    ] {
        let error = RockPaperScissors
            .configure(&Settings::default().with(option, value))
            .err();
        assert!(error.unwrap().problem.contains(cause), "{option} {value}");
    }
}

#[test]
fn the_counting_bots_exploit_what_they_should() {
    let gain = |bot, other| scores(&play(&rounds(1000), built_in(bot), built_in(other))).0;
    assert!(gain("frequency", "rock") >= 4995);
    assert!(gain("markov", "frequency") > 2500);
    let crazy = play(&rounds(1000), built_in("crazy"), built_in("rock"));
    assert_eq!(crazy.seats[First].tally["scissors"], 0);
    assert!((450..550).contains(&crazy.seats[First].tally["rock"]));
}
