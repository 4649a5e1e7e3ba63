//! Code from the schools' machines.

use super::{UNCONFINED, first_line};
use crate::build::PAPER_IN_C;
use crate::support::{TestDir, assert_has, failures};

#[test]
#[cfg(target_os = "linux")]
fn c_gets_what_the_headers_of_macos_give() {
    let dir = TestDir::new();
    let from_a_mac = "#include <libc.h>\n#include <sys/syslimits.h>\n#include <malloc/malloc.h>\n\
                      #include <sys/_types/_size_t.h>\n#include \"Moves.h\"\n\
                      uint8_t open_files[OPEN_MAX + PATH_MAX + MOVES]; intmax_t most;\n\
                      void say(int n, ...) { va_list list; va_start(list, n); va_end(list); }\n";
    dir.write("entry/moves.h", "#define MOVES 3")
        .write("entry/bot.c", format!("{from_a_mac}{PAPER_IN_C}"));
    assert_has(
        &dir.admits(&format!("entry {UNCONFINED}")),
        &["as on a Mac"],
    );

    dir.write(
        "entry/bot.c",
        format!("{from_a_mac}int main() {{ return oops; }}"),
    );
    assert_has(
        first_line(&dir.refusal(&format!("entry {UNCONFINED}"))),
        &["bot.c:8", "oops"],
    );
}

#[test]
#[ignore = "needs make, AddressSanitizer and Landlock"]
fn a_sanitizer_is_left_out_only_of_a_confined_bot() {
    let dir = TestDir::new();
    let makefile = "bot:\n\tcc -Wall -Werror -fsanitize=address,undefined -o $@ bot.c";
    dir.files(&[("entry/Makefile", makefile), ("entry/bot.c", PAPER_IN_C)]);
    // The second time, the build is remembered.
    for _ in 0..2 {
        assert_has(
            &dir.admits("entry"),
            &["without -Werror", "without -fsanitize"],
        );
    }
    assert!(
        !dir.admits(&format!("entry {UNCONFINED}"))
            .contains("-fsanitize")
    );

    let table = dir.json("run rps entry @rock --rounds 3");
    assert_has(
        &table["remarks"].to_string(),
        &["without -Werror", "without -fsanitize"],
    );

    dir.write(
        "entry/joute.toml",
        "build = 'cc -fsanitize=address -o bot bot.c'",
    );
    assert_has(
        first_line(&dir.refusal("entry")),
        &["-fsanitize", "Build it without"],
    );
}

#[test]
fn a_filler_bot_finds_its_own_name_in_the_greeting() {
    let dir = TestDir::new();
    let in_c = "#include <stdio.h>\n#include <string.h>\nint main(int argc, char **argv) { char line[999];\n\
                if (fgets(line, 999, stdin) && strstr(line, argv[0])) puts(\"0 0\"); }";
    let in_shell = "read line; case $line in *\"$0\"*) echo 0 0; esac";
    dir.files(&[("ada.c", in_c), ("bob.sh", in_shell)]);
    for entry in ["ada.c", "bob.sh"] {
        let checked = dir.check(&format!("filler {entry} --map map00 {UNCONFINED}"));
        assert!(!failures(&checked).contains_key("starts"), "{checked:#}");
    }
}

#[test]
fn a_copied_header_with_a_run_bit_is_no_program() {
    let dir = TestDir::new();
    let manifest = "build = 'touch bot.h && chmod +x bot.h && cc -o ada bot.c'";
    dir.files(&[("entry/joute.toml", manifest), ("entry/bot.c", PAPER_IN_C)]);
    assert_eq!(dir.admits(&format!("entry {UNCONFINED}")), "");
}
