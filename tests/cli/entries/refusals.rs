//! What an entry's files say of why it is refused.

use super::languages::python;
use super::{UNCONFINED, first_line};
use crate::support::{TestDir, assert_has};

const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n";

fn cause(files: &[(&str, &str)], entry: &str) -> String {
    let refusal = TestDir::new()
        .files(files)
        .refusal(&format!("{entry} {UNCONFINED}"));
    first_line(&refusal).into()
}

#[test]
fn a_compilers_first_error_leads_and_keeps_its_lines() {
    let dir = TestDir::new();
    dir.write(
        "bot.c",
        "int main(void) {\n  return first;\n}\nint other(void) { return second; }",
    );
    let refusal = dir.refusal(&format!("bot.c {UNCONFINED}"));
    assert_has(
        first_line(&refusal),
        &["it does not build", "bot.c:2:", "first"],
    );
    assert!(
        refusal
            .lines()
            .any(|line| line.ends_with("  return first;")),
        "{refusal}"
    );
    assert!(
        !refusal.contains("second") && !refusal.contains(r"\n"),
        "{refusal}"
    );
}

#[test]
fn an_empty_submodule_is_named_only_if_it_is_needed() {
    let modules = (
        "entry/.gitmodules",
        "[submodule \"a\"]\n\tpath = deps/libft\n",
    );
    let needs_it = (
        "entry/main.c",
        "#include \"deps/libft/libft.h\"\nint main() {}",
    );
    assert_has(
        &cause(&[modules, needs_it], "entry"),
        &["\"deps/libft\" is a git submodule"],
    );
    let does_not = ("entry/main.c", "int main() { oops }");
    assert_has(&cause(&[modules, does_not], "entry"), &["does not build"]);
}

#[test]
fn an_lfs_pointer_is_named_only_if_it_is_needed() {
    let reads_it = (
        "entry/bot.sh",
        "while read line; do head -n 1 moves.bin; done",
    );
    assert_has(
        &cause(&[reads_it, ("entry/moves.bin", POINTER)], "entry"),
        &["\"moves.bin\"", "git lfs pull"],
    );
    assert_has(
        &cause(&[("bot.zip", POINTER)], "bot.zip"),
        &["\"bot.zip\" is only a Git LFS pointer"],
    );
    let picture = [
        ("entry/demo.gif", POINTER),
        ("entry/README.md", "demo.gif"),
        ("entry/bot.sh", "exit 7"),
    ];
    assert_has(&cause(&picture, "entry"), &["status 7"]);
}

#[test]
fn a_header_that_lay_beside_a_lone_file_is_named() {
    let files = [
        ("bot.c", "#include \"moves.h\"\nint main() {}"),
        ("moves.h", ""),
        ("s.h", ""),
    ];
    assert_has(
        &cause(&files, "bot.c"),
        &["\"moves.h\"", "Hand in a folder"],
    );
}

#[test]
#[ignore = "needs Python and Landlock"]
fn a_module_that_lay_beside_a_lone_file_is_named() {
    let dir = TestDir::new();
    dir.files(&[
        ("bot.py", &python("helpers", "'rock'")),
        ("helpers.py", ""),
        ("help.py", ""),
    ]);
    assert_has(
        first_line(&dir.refusal("bot.py")),
        &["\"helpers.py\"", "Hand in a folder"],
    );
}

#[test]
fn a_tool_that_a_build_lacks_is_named_with_its_package() {
    let dir = TestDir::new();
    dir.write("entry/joute.toml", "build = 'cmake .'");
    let mut command = dir.command(
        crate::support::JOUTE,
        &format!("check rps entry {UNCONFINED}"),
    );
    let report = command
        .env("PATH", dir.path("nothing"))
        .output()
        .unwrap()
        .stdout;
    assert_has(
        first_line(&String::from_utf8_lossy(&report)),
        &["apt install cmake"],
    );
}

#[test]
fn what_is_no_program_is_described() {
    assert_has(
        &cause(&[("entry/report.pdf", "")], "entry"),
        &["no program", "report.pdf"],
    );
    assert_has(
        &cause(&[("notes.txt", "")], "notes.txt"),
        &["\"notes.txt\" is not source code"],
    );
    let dir = TestDir::new();
    dir.write("entry/bot.exe", b"MZ\x90\0");
    assert_has(
        &dir.refusal(&format!("entry {UNCONFINED}")),
        &["compiled for Windows"],
    );
}
