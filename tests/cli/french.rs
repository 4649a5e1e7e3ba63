//! `--language fr` in a terminal.

use crate::support::{TestDir, always, assert_has};

/// Each is in many of joute's English texts, and is no French word.
const ENGLISH: &str = "the it its is are was were not no and with from of to in at by for than \
    seed seat match matches wins draw void failed first second reply replies rank entry \
    timeout crash malformed illegal protocol starts builds time fleet legal exits rounds";

/// Outside quotation marks, code and the indented lines of a program's own output.
#[track_caller]
fn assert_french(text: &str) {
    let is_output = |line: &&str| line.contains("OUTPUT");
    for line in text.lines().filter(|line| !is_output(line)) {
        let prose = String::from_iter(line.split(['"', '`']).step_by(2)).to_lowercase();
        let mut words =
            prose.split(|letter: char| letter.is_whitespace() || ",:;.()".contains(letter));
        let english = words.find(|word| ENGLISH.split(' ').any(|it| it == *word));
        assert_eq!(english, None, "{line}\n\n{text}");
        assert!(!line.contains("\\u{"), "{line}");
    }
}

fn with_faulty_bots() -> TestDir {
    let dir = TestDir::new();
    dir.write("bavard", always("banane"))
        .write("fragile", "#!/bin/sh\necho OUTPUT: it is over >&2; exit 3\n")
        .write("muet", "#!/bin/sh\nexec sleep 60\n")
        .write("menteur", "#!/bin/sh\nwhile read l; do case $l in [A-J][0-9]*) echo miss;; 'your turn') echo A1;; *) echo ok;; esac; done\n")
        .write("rien/notes.txt", "");
    dir
}

const OPTIONS: &str = "--language fr --sandbox off --timeout 200ms --startup 200ms --seed 1";

#[test]
fn the_admission_tests_of_every_game() {
    let dir = with_faulty_bots();
    for game in [
        "rps --rounds 5",
        "dilemma --rounds 5",
        "battleship",
        "filler --map map00",
    ] {
        for bot in ["@random", "bavard", "fragile", "muet", "menteur", "rien"] {
            let call = dir.call(&format!("check {game} {bot} {OPTIONS}"));
            assert_has(
                &call.stdout,
                &[if bot == "@random" {
                    "est admis"
                } else {
                    "est refusé"
                }],
            );
            assert_french(&call.stdout);
        }
    }
}

#[test]
fn a_match_and_an_entry_that_cannot_play_one() {
    let dir = with_faulty_bots();
    let played = dir.text(&format!("play rps bavard @rock {OPTIONS}"));
    assert_has(
        &played,
        &[
            "rock l’emporte (réponse mal formée)",
            "mais il a répondu \"banane\"",
        ],
    );
    for seats in [
        "battleship menteur @champion",
        "filler muet @random",
        "dilemma @random fragile",
    ] {
        assert_french(&dir.text(&format!("play {seats} {OPTIONS}")));
    }
    let refusal = dir.call(&format!("play rps rien @rock {OPTIONS}")).stderr;
    assert_has(&refusal, &["joute n’y a trouvé aucun programme"]);
}

#[test]
fn a_tournament_but_not_its_json() {
    let dir = with_faulty_bots();
    let file = "game = 'rps'\nrounds = 5\nentries = ['@rock', '@paper', '@random', 'bavard', 'fragile', 'muet', 'rien']\n\
                [entry.rock]\nadmit = false\n[entry.fragile]\nadmit = true";
    dir.write("coupe.toml", file);
    for format in [
        "--final 3",
        "--gauntlet",
        "--format ladder --matches 20 --panel @crazy",
        "--no-admission",
    ] {
        assert_french(&dir.text(&format!("run coupe.toml {format} {OPTIONS}")));
    }
    let run = format!("run coupe.toml {OPTIONS}");
    assert_has(
        &dir.text(&run),
        &[
            "Pierre-feuille-ciseaux : 3 parties",
            "aucun motif n’a été donné",
        ],
    );
    assert_eq!(
        dir.json(&run)["disqualified"][0]["reason"],
        "by the organiser: no reason was given"
    );
}

#[test]
fn a_comparison_but_not_its_json() {
    let dir = with_faulty_bots();
    for (bots, verdict) in [
        ("@frequency @rock", "frequency est meilleur que rock."),
        ("fragile @random", "fragile est moins bon que random."),
        (
            "@rock @frequency --against @crazy",
            "face à ces adversaires",
        ),
        (
            "a=@random b=@random --require not-worse",
            "a n’est pas moins bon que b",
        ),
        ("@random @crazy --max-games 4", "Pas de verdict"),
    ] {
        let compared = dir.call(&format!("compare rps {bots} --rounds 20 {OPTIONS}"));
        assert_has(&compared.stdout, &[verdict]);
        assert_french(&compared.stdout);
    }
    let compared = dir.json(&format!(
        "compare rps @frequency @rock --rounds 20 {OPTIONS}"
    ));
    assert_eq!(compared["summary"], "frequency is better than rock.");
}

#[test]
fn a_tuning() {
    let dir = TestDir::new();
    let bot = "#!/bin/sh\nset -- $1 banane rock paper\nshift $1\nwhile read l; do echo $1; done\n";
    let tuned = dir.write("ada", bot).text(&format!(
        "tune rps 'ada {{n}}' --param n=1..3 --against @rock --rounds 2 --max-games 250 {OPTIONS}"
    ));
    assert_has(
        &tuned,
        &["n=3", "Il a commis une faute", "Pour le faire jouer"],
    );
    assert_french(&tuned);
}
