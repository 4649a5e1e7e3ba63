//! `JOUTE_TEST_PHP7` names a PHP 7.4; `php` is a PHP 8.

use serde_json::{Value, json};

use crate::support::{JOUTE, TestDir, assert_has};

pub(crate) fn php7() -> String {
    std::env::var("JOUTE_TEST_PHP7").expect("JOUTE_TEST_PHP7 names a PHP 7.4")
}

fn outside_the_namespace(name: &str, get_choice: &str) -> String {
    format!(
        "<?php class {name}Player extends Hackathon\\PlayerIA\\Player {{
             public function getChoice() {{ {get_choice} }}
         }}"
    )
}

pub(crate) fn namespaced(name: &str, get_choice: &str) -> String {
    format!(
        "<?php namespace Hackathon\\PlayerIA;
         class {name}Player extends Player {{
             protected $mySide, $opponentSide, $result;
             public function getChoice() {{ {get_choice} }}
         }}"
    )
}

fn record(dir: &TestDir, arguments: &str) -> Value {
    dir.text(&format!("play {arguments} --record match.json"));
    serde_json::from_str(&dir.read("match.json")).unwrap()
}

#[test]
#[ignore = "needs PHP 7.4 and 8"]
fn a_class_gets_the_whole_api() {
    let dir = TestDir::new();
    let tell_all = r#"
        [$r, $me, $them] = [$this->result, $this->mySide, $this->opponentSide];
        echo json_encode([$this->getName(), $me, $r->getNbRound(), $r->getLastChoiceFor($them),
            $r->getLastScoreFor(strtoupper($me)), $r->getChoicesFor($them), $r->getScoresFor($me),
            $r->getStatsFor($me), array_keys($r->getStats()), $r->getStats()['a']['name']]), "\n";
        return parent::paperChoice();"#;
    dir.write("AdaPlayer.php", namespaced("Ada", tell_all));
    for php in [php7(), "php".into()] {
        let arguments =
            format!("rps @rock AdaPlayer.php --rounds 3 --payoff 3,1,0 --reveal-names --php {php}");
        let record = record(&dir, &arguments);
        let told: Vec<&str> = record["seats"][1]["stderr"]
            .as_str()
            .unwrap()
            .lines()
            .collect();
        assert_eq!(told.len(), 3);
        assert_eq!(
            [told[0], told[2]],
            [
                r#"["Ada","b",0,0,0,[],[],{"name":"Ada","scissors":0,"paper":0,"rock":0,"score":0},["a","b"],"rock"]"#,
                r#"["Ada","b",2,"rock",3,["rock","rock"],[3,3],{"name":"Ada","scissors":0,"paper":2,"rock":0,"score":6},["a","b"],"rock"]"#,
            ]
        );
    }
}

#[test]
#[ignore = "needs PHP 7.4 and 8"]
fn nothing_that_a_class_prints_reaches_the_protocol() {
    let dir = TestDir::new();
    let noise = r#"echo "rock\n", $undefined; fwrite(STDOUT, "rock\n"); $this->prettyDisplay();
        file_put_contents('php://stdout', "rock\n"); echo $this->result->getPrettyStats(); return 'paper';"#;
    dir.write("LoudPlayer.php", namespaced("Loud", noise) + "?>rock\n");
    dir.write(
        "OddPlayer.php",
        outside_the_namespace("Odd", "return 'paper';"),
    );
    for php in [php7(), "php".into()] {
        for name in ["Loud", "Odd"] {
            let played = dir.json(&format!(
                "play rps {name}Player.php @rock --rounds 5 --php {php}"
            ));
            assert_eq!(
                played["seats"][0],
                json!({"name": name, "rank": 1, "score": 25, "fault": null})
            );
        }
    }
}

#[test]
#[ignore = "needs PHP"]
fn a_class_that_fails_loses_with_the_cause() {
    let dir = TestDir::new();
    for (code, kind, cause) in [
        ("return null;", "malformed", "getChoice() returned null"),
        ("return \"rock\\n\";", "malformed", "getChoice() returned"),
        ("throw new \\Exception('boom');", "crash", "boom"),
        ("die('bye');", "crash", "bye"),
        ("return 'rock'", "crash", "syntax error"),
    ] {
        dir.write("BadPlayer.php", namespaced("Bad", code));
        let fault = &dir.json("play rps BadPlayer.php @rock")["seats"][0]["fault"];
        assert_eq!(fault["kind"], kind, "{fault}");
        assert_has(fault["detail"].as_str().unwrap(), &[cause]);
    }
}

#[test]
#[ignore = "needs PHP"]
fn a_seed_fixes_a_class_that_draws_at_random() {
    let dir = TestDir::new();
    dir.write(
        "DicePlayer.php",
        namespaced(
            "Dice",
            "return ['rock', 'paper'][(random_int(0, 1) + rand()) % 2];",
        ),
    );
    let replies = |seed| {
        record(&dir, &format!("rps DicePlayer.php @rock --seed {seed}"))["seats"][0]["replies"]
            .clone()
    };
    assert_eq!(replies(1), replies(1));
    assert_ne!(replies(1), replies(2));
}

#[test]
#[ignore = "needs PHP 7.4 and 8"]
fn php_8_is_mentioned_once_and_a_version_can_be_required() {
    let dir = TestDir::new();
    dir.write("APlayer.php", namespaced("A", "return 'rock';"));
    let run = "run rps APlayer.php APlayer.php APlayer.php --rounds 1 --no-admission --sandbox off";
    let notes = dir.call(run).stderr;
    assert_eq!(notes.lines().count(), 1);
    assert_has(&notes, &["PHP 7", "--php PATH"]);

    let with_7 = dir.call(&format!("{run} --php {} --php-version 7.4", php7()));
    assert_eq!((&*with_7.stderr, dir.stored_matches()), ("", 6));
    dir.refuses(
        &format!("{run} --php-version 7.4"),
        &["PHP 7.4 is required"],
    );
}

#[test]
#[ignore = "needs PHP"]
fn a_notice_is_no_reply_whatever_php_ini_says() {
    let dir = TestDir::new();
    dir.write("php.ini", "display_errors=1\nerror_reporting=E_ALL");
    dir.write(
        "entry/battle.php",
        "<?php echo $undefined; require 'shot.php'; fgets(STDIN);",
    );
    dir.write("entry/shot.php", "<?php echo 'A', mt_rand(1, 10), \"\\n\";");
    let mut joute = dir.command(JOUTE, "play battleship entry @random --record match.json");
    assert!(
        joute
            .env("PHPRC", dir.path("php.ini"))
            .output()
            .unwrap()
            .status
            .success()
    );
    let seat = &serde_json::from_str::<Value>(&dir.read("match.json")).unwrap()["seats"][0];
    assert!(seat["replies"].as_str().unwrap().starts_with('A'));
    assert_has(seat["stderr"].as_str().unwrap(), &["Undefined variable"]);
}

#[test]
#[ignore = "needs PHP and Landlock"]
fn a_class_that_is_kept_for_the_next_match_plays_as_a_new_process_would() {
    let dir = TestDir::new();
    let draws = "$this->own[] = rand(0, 2); return ['rock', 'paper', 'scissors'][array_sum($this->own) % 3];";
    let fails = "return rand(0, 30) ? 'rock' : 'lizard';";
    let entrants = [
        ("Ada", draws),
        ("Bob", fails),
        ("Cy", "static $n = 0; return $n++ < 5 ? 'rock' : 'paper';"),
    ];
    let [kept, new] = ["", "getenv('X');"].map(|prefix| {
        for (name, get_choice) in entrants {
            dir.write(&format!("{name}Player.php"), namespaced(name, &format!("{prefix}{get_choice}")));
        }
        let out = format!("out{}", prefix.len());
        let run = "run rps AdaPlayer.php BobPlayer.php CyPlayer.php --games 4 --rounds 20 --seed 1 --jobs 1";
        dir.text(&format!("{run} --no-admission --out {out}"));
        dir.text(&format!("report {out} --export matches.csv"))
    });
    assert_has(&kept, &["malformed", "all rounds played"]);
    assert_eq!(kept, new);
}

#[test]
#[ignore = "needs PHP 7.4 and 8"]
fn only_a_class_without_lasting_state_is_kept() {
    let dir = TestDir::new();
    let script = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/games/matrix/adapters/php/stateless.php"
    );
    let method = |body: &str| namespaced("Ada", body);
    let plain = method(
        "/* static */ $a = [1, 'new']; if (!(count($a) > 1)) { return parent::rockChoice(); }",
    );
    let lasting = [
        method("static $n;"),
        method("global $n;"),
        method("$GLOBALS['n'] = 1;"),
        method("$_SERVER['n'] = 1;"),
        method("$name = '_ENV'; $$name = 1;"),
        method("define('N', 1);"),
        method("putenv('N=1');"),
        method("$f = 'putenv'; $f('N=1');"),
        method("'putenv'('N=1');"),
        method("return \"{$this->f[putenv('N=1')]}\";"),
        method("array_map('putenv', ['N=1']);"),
        method("new \\SplTempFileObject;"),
        method("function max() {}"),
        method("} function __destruct() {"),
        method("} static $n; function other() {"),
        plain.clone() + "rand();",
        plain.replacen("class", "use function putenv as count; class", 1),
    ];
    for php in ["php".into(), php7()] {
        let is_kept = |source: &str| {
            let mut judge = dir.write("AdaPlayer.php", source).command(&php, "");
            let status = judge
                .args([script, "AdaPlayer.php"])
                .status()
                .unwrap()
                .code();
            assert!(matches!(status, Some(0 | 1)), "{source}");
            status == Some(0)
        };
        assert!(is_kept(&plain));
        assert_eq!(lasting.iter().find(|source| is_kept(source)), None);
    }
}
