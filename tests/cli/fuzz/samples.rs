//! The parsers that `cargo fuzz` has targets for, from the same samples and with the same checks.

use std::fs;

use super::{cycled, fuzz, mutation};

fn fuzz_samples(target: &str, cases: u64, check: fn(&[u8]) -> bool) {
    let folder = format!("{}/fuzz/samples/{target}", env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(folder).unwrap().flatten();
    let mut samples = Vec::from_iter(files.map(|file| fs::read(file.path()).unwrap()));
    samples.sort();
    let damaged = |case, rng: &mut _| mutation::bytes(cycled::<Vec<u8>>(&samples, case), rng);
    fuzz(cases, damaged, |_, input| check(input));
}

#[test]
fn an_archive_is_refused_or_unpacked_inside_the_cache() {
    fuzz_samples("archive", 800, joute_fuzz::archive);
}

#[test]
fn a_game_toml_is_refused_or_gives_a_game() {
    fuzz_samples("game_toml", 1500, joute_fuzz::game_toml);
}

#[test]
fn a_referee_fails_or_gives_a_sound_outcome() {
    fuzz_samples("joute_protocol", 1000, joute_fuzz::joute_protocol);
    fuzz_samples("codingame", 1000, joute_fuzz::codingame);
    fuzz_samples("brutaltester", 1000, joute_fuzz::brutaltester);
}

#[test]
fn marks_are_refused_or_can_be_awarded() {
    fuzz_samples("marks", 500, joute_fuzz::marks);
}
