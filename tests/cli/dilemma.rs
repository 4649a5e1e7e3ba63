//! The prisoner's dilemma, where it differs from Rock-Paper-Scissors.

use serde_json::{Value, json};

use crate::php::{namespaced, php7};
use crate::support::{TestDir, always, assert_has, column, failures};

#[test]
fn a_noisy_match_is_replayed_with_its_noise() {
    let dir = TestDir::new();
    dir.text("play dilemma @cooperator @defector --rounds 3 --noise 1 --record it.json");
    assert_has(
        &dir.text("replay it.json"),
        &["cooperator  0 friend, 3 foe", "X X X", "o o o"],
    );
}

#[test]
fn only_the_dilemma_has_noise() {
    TestDir::new().refuses("play rps @rock @rock --noise 0.1", &["noise", "dilemma"]);
}

#[test]
fn a_throw_of_the_other_game_is_refused_at_admission() {
    let dir = TestDir::new();
    dir.write("bot", always("rock"));
    let checked = dir.check("dilemma bot --sandbox off");
    assert_has(failures(&checked)["protocol"], &["expected friend or foe"]);
}

#[test]
#[ignore = "needs PHP 7.4"]
fn a_forks_class_gets_the_dilemmas_api() {
    let dir = TestDir::new();
    let tell = r#"
        echo json_encode([parent::getChoice(), $this->friendChoice(), method_exists($this, 'rockChoice'),
            $this->result->getStatsFor($this->opponentSide)]), $this->result->getPrettyStats();
        return parent::foeChoice();"#;
    for (name, body) in [("Ada", tell), ("Friend", ""), ("Foe", "")] {
        let path = format!("fork/src/Game/PlayerIA/{name}Player.php");
        dir.write(&path, namespaced(name, body));
    }
    let played = dir.json(&format!(
        "play dilemma fork @tit-for-tat --rounds 2 --record it.json --php {}",
        php7()
    ));
    assert_eq!(column(&played["seats"], "score"), json!([6, 1]));
    let record: Value = serde_json::from_str(&dir.read("it.json")).unwrap();
    assert_eq!(
        record["seats"][0]["stderr"]
            .as_str()
            .unwrap()
            .lines()
            .last(),
        Some(concat!(
            r#"["friend","friend",false,{"name":"anonymous","friend":1,"foe":0,"score":0}]"#,
            "Ada: 0 friend, 1 foe, 5 points\tanonymous: 1 friend, 0 foe, 0 points"
        ))
    );
}
