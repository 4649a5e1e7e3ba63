use crate::support::{TestDir, assert_has};

#[test]
fn each_command_has_a_man_page_with_its_options() {
    let dir = TestDir::new();
    dir.text("man share/man1");
    assert_has(
        &dir.read("share/man1/joute.1"),
        &[".TH joute 1", "joute\\-play(1)"],
    );
    assert_has(
        &dir.read("share/man1/joute-play.1"),
        &["\\-\\-record", "\\-\\-rounds"],
    );
}

#[test]
fn completions_know_the_commands_and_the_games_options() {
    let dir = TestDir::new();
    for shell in ["bash", "fish", "zsh"] {
        assert_has(
            &dir.text(&format!("completions {shell}")),
            &["replay", "reveal-names"],
        );
    }
}
