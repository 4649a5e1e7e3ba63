//! Each package manager is aimed at a registry of the test's own.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{env, fs, thread};

use serde_json::{Value, json};

use super::accommodations;
use super::languages::{go, java, node, python};
use crate::support::{Call, JOUTE, TestDir, assert_has};
use crate::zip::{add, zip};

fn check_with(dir: &TestDir, variables: &[(&str, &str)]) -> Value {
    let mut command = dir.command(JOUTE, "check rps entry --rounds 3 --json");
    let output = command.envs(variables.iter().copied()).output().unwrap();
    let call = Call::from(output);
    serde_json::from_str(&call.stdout).expect(&call.stderr)
}

fn pack(dir: &TestDir, archive: &str, folder: &str) {
    let mut tar = dir.command("tar", &format!("-czf {archive} {folder}"));
    assert!(tar.status().unwrap().success());
}

#[test]
#[ignore = "needs Python with pip, and Landlock"]
fn pip_installs_wheels_and_builds_nothing() {
    let dir = TestDir::new();
    let wheel = zip(|zip| {
        add(zip, "dice.py", "MOVE = 'rock'");
        add(
            zip,
            "dice-2.dist-info/METADATA",
            "Metadata-Version: 2.1\nName: dice\nVersion: 2\n",
        );
        add(
            zip,
            "dice-2.dist-info/WHEEL",
            "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        );
        add(zip, "dice-2.dist-info/RECORD", "");
    });
    dir.write("index/dice-2-py3-none-any.whl", wheel);
    dir.write("source-1/setup.py", "raise SystemExit('its code ran')");
    pack(&dir, "index/source-1.tar.gz", "source-1");
    // pip splits its variables at spaces, and the test's own folder has one.
    let index = tempfile::tempdir().unwrap();
    fs::rename(dir.path("index"), index.path()).unwrap();
    let variables = [
        ("PIP_NO_INDEX", "1"),
        ("PIP_FIND_LINKS", index.path().to_str().unwrap()),
    ];
    let remarks = |requirements: &str, script: String| {
        dir.files(&[
            ("entry/requirements.txt", requirements),
            ("entry/src/main.py", &script),
        ]);
        accommodations(&check_with(&dir, &variables))
    };

    assert_eq!(remarks("dice==2\n-e .", python("dice", "dice.MOVE")), "");
    assert_has(
        &remarks("dice==1", python("dice", "dice.MOVE")),
        &["the newest ones"],
    );
    let without = remarks("source\n--no-binary :all:", python("os", "'rock'"));
    assert_has(
        &without,
        &["could not be installed", "No matching distribution"],
    );
}

/// Serves one package, which has an install script, and gives its address.
fn npm_registry(tarball: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let version = json!({"name": "dice", "version": "1.0.0", "hasInstallScript": true, "dist": {"tarball": format!("{address}/dice.tgz")}});
    let listing = json!({"name": "dice", "versions": {"1.0.0": version}}).to_string();
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let head: String = lines.take_while(|line| !line.is_empty()).collect();
            let body = if head.contains("dice.tgz ") {
                &tarball
            } else {
                listing.as_bytes()
            };
            let head = format!(
                "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                body.len()
            );
            let _ = client.write_all(&[head.as_bytes(), body].concat());
        }
    });
    address
}

#[test]
#[ignore = "needs npm and Landlock"]
fn npm_installs_libraries_and_runs_no_script() {
    let dir = TestDir::new();
    let scripts = json!({"preinstall": "exit 9", "postinstall": "exit 9", "prepare": "exit 9"});
    dir.files(&[
        (
            "package/package.json",
            &json!({"name": "dice", "version": "1.0.0", "scripts": scripts}).to_string(),
        ),
        ("package/index.js", "module.exports = 'rock'"),
        (
            "entry/package.json",
            &json!({"dependencies": {"dice": "1"}, "scripts": scripts}).to_string(),
        ),
        ("entry/.npmrc", "ignore-scripts=false"),
        ("entry/bot.js", &node("require('dice')")),
    ]);
    pack(&dir, "dice.tgz", "package");
    let registry = npm_registry(fs::read(dir.path("dice.tgz")).unwrap());
    let variables = ["NPM_CONFIG_REGISTRY", "npm_config_registry"].map(|name| (name, &*registry));
    assert_eq!(accommodations(&check_with(&dir, &variables)), "");

    let scripts =
        json!({"build": "mkdir dist && cp bot.ts dist/bot.js", "start": "node dist/bot.js"});
    fs::rename(dir.path("entry/bot.js"), dir.path("entry/bot.ts")).unwrap();
    dir.write(
        "entry/package.json",
        json!({"devDependencies": {"dice": "1"}, "scripts": scripts}).to_string(),
    );
    assert_eq!(accommodations(&check_with(&dir, &variables)), "");
}

#[test]
#[ignore = "needs Go and Landlock"]
fn a_go_module_gets_its_libraries_from_the_proxy() {
    let dir = TestDir::new();
    let proxy = tempfile::tempdir().unwrap();
    let versions = proxy.path().join("example.org/dice/@v");
    let module = zip(|zip| {
        add(
            zip,
            "example.org/dice@v1.0.0/dice.go",
            "package dice\nconst Move = \"rock\"",
        )
    });
    fs::create_dir_all(&versions).unwrap();
    fs::write(versions.join("v1.0.0.zip"), module).unwrap();
    fs::write(versions.join("v1.0.0.mod"), "module example.org/dice\n").unwrap();
    fs::write(versions.join("v1.0.0.info"), r#"{"Version": "v1.0.0"}"#).unwrap();
    dir.files(&[
        (
            "entry/go.mod",
            "module ada\ngo 1.18\nrequire example.org/dice v1.0.0\n",
        ),
        (
            "entry/cmd/bot/main.go",
            &go("\"example.org/dice\"", "dice.Move"),
        ),
        ("entry/cmd/viewer/main.go", &go("\"absent\"", "1")),
    ]);
    let proxy = format!("file://{}", proxy.path().display());
    let checked = check_with(&dir, &[("GOPROXY", &proxy), ("GOSUMDB", "off")]);
    assert_has(
        &accommodations(&checked),
        &["\"cmd/bot/main.go\" was chosen"],
    );
}

#[test]
#[ignore = "needs Java and Landlock"]
fn the_libraries_that_maven_gives_are_on_the_class_path() {
    let dir = TestDir::new();
    let home = dir.path("maven").display().to_string();
    let maven = format!(
        "#!/bin/sh\n[ \"$2\" = --version ] && exec echo 'Apache Maven 3.9.0\nMaven home: {home}'\n\
         grep -q dice pom.xml && ! grep -q plugin pom.xml && mkdir libraries && cp '{home}/lib/dice.jar' libraries"
    );
    dir.write(
        "Dice.java",
        "public class Dice { public static String roll() { return \"rock\"; } }",
    );
    assert!(
        dir.command("javac", "Dice.java")
            .status()
            .unwrap()
            .success()
    );
    let jar = zip(|zip| add(zip, "Dice.class", fs::read(dir.path("Dice.class")).unwrap()));
    dir.write("maven/lib/dice.jar", jar).files(&[
        ("maven/bin/mvn", &maven),
        ("entry/pom.xml", "<project><build><plugins/></build><dependencies><dependency>dice</dependency></dependencies></project>"),
        ("entry/src/main/java/App.java", &java("App", "Dice.roll()")),
    ]);
    let path = format!("{home}/bin:{}", env::var("PATH").unwrap());
    assert_eq!(accommodations(&check_with(&dir, &[("PATH", &path)])), "");
}
