//! Finding the machine's interpreters and tools, wherever they are installed.

use std::process::Command;

use serde_json::Value;

use crate::support::{Call, JOUTE, TestDir, assert_has, failures};

/// joute, with these of the test's folders first in `PATH`.
fn with_path(dir: &TestDir, folders: &[&str], line: &str) -> Command {
    let usual = std::env::var_os("PATH").unwrap();
    let folders = folders.iter().map(|folder| dir.path(folder));
    let path = std::env::join_paths(folders.chain(std::env::split_paths(&usual)));
    let mut command = dir.command(JOUTE, line);
    command.env("PATH", path.unwrap());
    command
}

fn json(mut command: Command) -> Value {
    let call = Call::from(command.arg("--json").output().unwrap());
    serde_json::from_str(&call.stdout).expect(&call.stderr)
}

fn tool<'a>(doctor: &'a Value, name: &str) -> &'a Value {
    let mut tools = doctor["tools"].as_array().unwrap().iter();
    tools.find(|tool| tool["name"] == name).expect(name)
}

#[test]
fn a_missing_tool_is_named_with_the_way_to_install_it() {
    let dir = TestDir::new();
    dir.write("shims/python2.7", "#!/bin/sh\nexit 127\n");
    dir.write("entry/joute.toml", "run = 'go run .'");
    let bare = |line: &str| {
        let mut command = dir.command(JOUTE, line);
        command.env("PATH", dir.path("shims"));
        json(command)
    };
    let doctor = bare("doctor");
    for (name, remedy) in [
        ("go", "apt install golang-go"),
        ("cmake", "apt install cmake"),
        ("mvn", "apt install maven"),
        ("npm", "apt install npm"),
        ("c++", "apt install g++"),
        ("python2.7", "is not installed: PATH has only"),
    ] {
        let tool = tool(&doctor, name);
        assert_eq!(tool["path"], Value::Null);
        assert_has(tool["problem"].as_str().unwrap(), &[name, remedy]);
    }
    let checked = bare("check rps entry --sandbox off");
    assert_has(failures(&checked)["builds"], &["apt install golang-go"]);
}

#[test]
fn java_8_tells_its_version() {
    let dir = TestDir::new();
    dir.write(
        "jdk/bin/java",
        "#!/bin/sh\n[ $1 = -version ] && echo 'openjdk version \"1.8.0_472\"' >&2\n",
    );
    let doctor = json(with_path(&dir, &["jdk/bin"], "doctor"));
    assert_eq!(tool(&doctor, "java")["version"], "1.8.0_472");
}

#[test]
#[ignore = "needs Landlock"]
fn a_runtime_reads_its_installation_and_nothing_private_in_it() {
    let dir = TestDir::new();
    let go = format!(
        "[ $1 = env ] && printf 'go1.25\\n%s\\n' '{}' && exit",
        dir.path("goroot").display()
    );
    dir.write("conda/conda-meta/history", "");
    dir.write("own/lib/lua/5.4/module", "");
    dir.write(".local/lib/libfish.so", "");
    for (program, preamble, open, closed) in [
        ("goroot/bin/go", &*go, "src/fmt/print.go", "notes"),
        ("conda/bin/tclsh", "", "ssl/openssl.cnf", "ssl/private/key"),
        ("conda/bin/guile", "", "share/data/module", "etc/password"),
        ("own/bin/lua", "", "share/lua/module", "share/other/file"),
        (".local/bin/fish", "", "lib/module", "share/fish/history"),
        ("contest/bin/mine", "", "bin/mine", "lib/rival"),
    ] {
        let (prefix, name) = program.split_once("/bin/").unwrap();
        dir.write(&format!("{prefix}/{open}"), "");
        dir.write(&format!("{prefix}/{closed}"), "");
        let script = format!(
            "#!/bin/sh\n{preamble}\ncd \"${{0%/bin/*}}\"
             cat {open} > /dev/null && ! cat {closed} && echo paper"
        );
        dir.write(program, script);
        dir.write("entry/joute.toml", format!("run = '{name} bot'"));
        let play = "play rps entry @rock --rounds 1 --sandbox on --timeout 20s";
        let played = json(with_path(&dir, &[&format!("{prefix}/bin")], play));
        assert_eq!(played["winner"], 0, "{program}: {played}");
    }
}

#[test]
#[ignore = "needs Landlock, composer, PHP 8 and PHP 7.4"]
fn composer_chooses_versions_for_the_php_that_runs_the_bot() {
    let dir = TestDir::new();
    dir.write("libraries/packages.json", r#"{"packages": {}}"#);
    dir.write("entry/composer.json", r#"{"require": {"php": "^7.4"}}"#);
    dir.write(
        "entry/main.php",
        "<?php require 'vendor/autoload.php'; while (fgets(STDIN)) echo \"rock\\n\";",
    );
    let check = "rps entry --rounds 1 --composer-repository libraries";
    assert_eq!(dir.check(check)["admitted"], false);
    let checked = dir.check(&format!("{check} --php {}", crate::php::php7()));
    assert!(failures(&checked).is_empty(), "{checked}");
}
