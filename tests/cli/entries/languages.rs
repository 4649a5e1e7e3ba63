use super::UNCONFINED;
use crate::build::PAPER_IN_C;
use crate::support::{TestDir, assert_has};

pub(super) fn java(class: &str, reply: &str) -> String {
    format!(
        "public class {class} {{ public static void main(String[] a) {{ \
         var in = new java.util.Scanner(System.in); \
         while (in.hasNextLine()) {{ in.nextLine(); System.out.println({reply}); }} }} }}"
    )
}

pub(super) fn go(imports: &str, reply: &str) -> String {
    format!(
        "package main\nimport (\"bufio\"; \"fmt\"; \"os\"; {imports})\n\
         func main() {{ for in := bufio.NewScanner(os.Stdin); in.Scan(); {{ fmt.Println({reply}) }} }}"
    )
}

pub(super) fn node(reply: &str) -> String {
    format!(
        "require('readline').createInterface(process.stdin).on('line', () => console.log({reply}))"
    )
}

pub(super) fn python(imports: &str, reply: &str) -> String {
    format!("import sys, {imports}\nfor line in sys.stdin: print({reply}, flush=True)\n")
}

#[test]
fn c_and_rust_need_no_build_file() {
    let dir = TestDir::new();
    dir.files(&[
        ("my bot (1).c", PAPER_IN_C),
        (
            "my bot.rs",
            "fn main() { for _ in std::io::stdin().lines() { println!(\"rock\") } }",
        ),
        (
            "several/main.c",
            "int play(void);\nint main(void) { return play(); }",
        ),
        (
            "several/lib/play.c",
            &(PAPER_IN_C.replace("main", "play") + "/* int main() { } */"),
        ),
        ("several/test.c", "int main(void) { return 1; }"),
    ]);
    for entry in ["'my bot (1).c'", "'my bot.rs'", "several"] {
        assert_eq!(dir.admits(&format!("{entry} {UNCONFINED}")), "");
    }
}

#[test]
#[ignore = "needs a C++ compiler, CMake and Landlock"]
fn cpp_builds_alone_or_with_cmake() {
    let dir = TestDir::new();
    let source = "#include <iostream>\n\
                  int main() { for (std::string s; getline(std::cin, s);) std::cout << \"rock\" << std::endl; }";
    let lists = "cmake_minimum_required(VERSION 3.10)\nproject(p CXX)\n\
                 add_executable(ada ada.cpp)\nadd_executable(window window.cpp)";
    dir.files(&[
        ("entry/ada.cpp", source),
        ("entry/window.cpp", "#include <absent.h>"),
        ("entry/CMakeLists.txt", lists),
        (
            "entry/build/CMakeCache.txt",
            "CMAKE_HOME_DIRECTORY:INTERNAL=/Users/ada",
        ),
    ]);
    assert_eq!(dir.admits("entry/ada.cpp"), "");
    assert_has(&dir.admits("entry"), &["only after it had built the bot"]);
}

#[test]
#[ignore = "needs Java and Landlock"]
fn java_builds_alone_or_as_maven_lays_it_out() {
    let dir = TestDir::new();
    dir.write(
        "Main (1).java",
        [b"// \xe9\n", java("Main", "\"rock\"").as_bytes()].concat(),
    );
    assert_has(&dir.admits("'Main (1).java'"), &["renamed \"Main.java\""]);

    let tests = "<dependency><artifactId>junit</artifactId><scope>test</scope></dependency>";
    dir.files(&[
        (
            "entry/pom.xml",
            &format!("<project><dependencies>{tests}</dependencies></project>"),
        ),
        (
            "entry/src/main/java/org/ada/App.java",
            &format!("package org.ada;{}", java("App", "org.moves.Best.MOVE")),
        ),
        (
            "entry/src/main/java/org/moves/Best.java",
            "package org.moves; public class Best { public static String MOVE = \"rock\"; }",
        ),
        (
            "entry/src/test/java/org/ada/AppTest.java",
            "import org.junit.Test;",
        ),
    ]);
    assert_eq!(dir.admits("entry"), "");
}

#[test]
#[ignore = "needs Go and Landlock"]
fn a_lone_go_file_builds() {
    let dir = TestDir::new();
    assert_eq!(dir.write("ada.go", go("", "\"rock\"")).admits("ada.go"), "");
}

#[test]
#[ignore = "needs Node and Landlock"]
fn package_json_says_which_script_starts() {
    let dir = TestDir::new();
    dir.files(&[
        (
            "entry/package.json",
            r#"{"main": "index.js", "scripts": {"start": "node app/go.js paper"}}"#,
        ),
        ("entry/app/go.js", &node("process.argv[2]")),
        ("entry/other.js", &node("'rock'")),
    ]);
    dir.admits("entry");
    assert_eq!(dir.json("play rps entry @rock --rounds 1")["winner"], 0);
}

#[test]
#[ignore = "needs Python and Landlock"]
fn python_plays_with_its_helpers_or_from_a_notebook() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/ada.py", &python("moves", "moves.BEST")),
        ("entry/moves.py", "BEST = 'rock'"),
    ]);
    assert_eq!(dir.admits("entry"), "");

    let cell = |source: &str| serde_json::json!({"cell_type": "code", "source": source});
    let cells = [
        cell("%%writefile submission.py\ndef agent(observation, configuration):\n    return 1"),
        cell("%%writefile rock.py\ndef agent(observation, configuration):\n    return 0"),
        cell("evaluate('rps', ['submission.py', 'rock.py'])"),
    ];
    dir.write(
        "ada.ipynb",
        serde_json::json!({ "cells": cells }).to_string(),
    );
    assert_eq!(dir.json("play rps ada.ipynb @rock --rounds 1")["winner"], 0);
    assert_has(
        &dir.write("cut.ipynb", "{").refusal("cut.ipynb"),
        &["notebook cannot be read"],
    );
}
