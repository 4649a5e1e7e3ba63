//! Confinement with the runtimes and the kernels of other machines, each through a stand-in.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::Value;

use crate::build::PAPER_IN_C;
use crate::support::{Call, JOUTE, TestDir, assert_has, failures};

const PLAY: &str = "play rps entry @rock --rounds 1 --sandbox on --timeout 20s --json";
const CHECK: &str = "check rps entry --rounds 1 --json";

fn compile(dir: &TestDir, source: &str, options: &str) {
    dir.write("source.c", source);
    let mut cc = dir.command("cc", &format!("source.c {options}"));
    let call = Call::from(cc.output().unwrap());
    assert_eq!(call.status, Some(0), "{}", call.stderr);
}

/// The stand-in is also a Node of that version.
fn with_runtime(node: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("entry/joute.toml", "");
    let options = format!("-o entry/node '-DNODE=\"{node}\"'");
    compile(&dir, include_str!("runtime.c"), &options);
    dir
}

fn with_landlock(version: u32, dir: &TestDir, line: &str) -> Command {
    let options = format!("-shared -fPIC -o older.so -DVERSION={version} -ldl");
    compile(dir, include_str!("older_landlock.c"), &options);
    let mut command = dir.command(JOUTE, line);
    // The loader would split the folder's whole path at its space.
    command.env("LD_PRELOAD", "./older.so");
    command
}

fn under_listener(options: &str, dir: &TestDir, line: &str) -> Command {
    let options = format!("-o listener {options}");
    compile(dir, include_str!("under_listener.c"), &options);
    let listener = dir.path("listener");
    dir.command(listener.to_str().unwrap(), &format!("'{JOUTE}' {line}"))
}

fn json(mut command: Command) -> Value {
    let call = Call::from(command.output().unwrap());
    serde_json::from_str(&call.stdout).expect(&call.stderr)
}

#[test]
#[ignore = "needs Landlock"]
fn what_runtimes_do_at_their_start_works_confined() {
    let dir = with_runtime("");
    let stand_ins = ["auxv-call", "auxv-file", "maps", "cores", "fallocate"];
    let stand_ins = stand_ins.map(|action| format!("./node {action}"));
    let scripts = ["tput setaf 1 >&2", "[ $USER = joute ]"];
    let scripts = scripts.map(|script| format!("sh -c '{script} && echo paper'"));
    let failed = stand_ins.iter().chain(&scripts).filter(|run| {
        dir.write("entry/joute.toml", format!("run = \"{run}\""));
        json(dir.command(JOUTE, PLAY))["winner"] != 0
    });
    assert_eq!(Vec::from_iter(failed), [""; 0]);
}

#[test]
#[ignore = "needs Landlock"]
fn node_24_may_reserve_more_than_the_memory_limit_but_not_use_it() {
    let play = |version, action| {
        let dir = with_runtime(version);
        dir.write("entry/joute.toml", format!("run = 'node {action}'"));
        let mut command = dir.command(JOUTE, &format!("{PLAY} --memory 64"));
        command.env("PATH", dir.path("entry"));
        json(command)
    };
    assert_eq!(play("24.1.0", "reserve")["winner"], 0);
    assert_eq!(play("22.1.0", "reserve")["winner"], Value::Null);
    let greedy = play("24.1.0", "reserve-and-use");
    assert_eq!(greedy["seats"][0]["fault"]["kind"], "memory");
}

#[test]
#[ignore = "needs Landlock, user namespaces and Python"]
fn python_has_shared_memory_of_its_own() {
    let dir = TestDir::new();
    let others = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    let bot = format!(
        "import getpass, multiprocessing, os
getpass.getuser()
assert not os.path.exists({:?})
with multiprocessing.get_context('fork').Pool(2) as pool:
    print(pool.apply(str, ['paper']), flush=True)",
        others.path()
    );
    dir.write("entry/main.py", bot);
    dir.write("entry/joute.toml", "run = 'python3 main.py'");
    let played = json(dir.command(JOUTE, PLAY));
    assert_eq!(played["winner"], 0, "{played}");
}

#[test]
#[ignore = "needs Landlock"]
fn before_linux_6_12_a_bot_signals_itself_and_nobody_else() {
    let dir = with_runtime("");
    let play = |action: &str| {
        dir.write("entry/joute.toml", format!("run = './node {action}'"));
        json(with_landlock(5, &dir, PLAY))
    };
    assert_eq!(play("own-signals")["winner"], 0);
    assert_eq!(play("no-other-signals")["winner"], 0);
    let aborted = play("abort")["seats"][0]["fault"].to_string();
    assert_has(&aborted, &["aborted"]);
    let doctor = json(with_landlock(5, &dir, "doctor --json"));
    assert_has(&doctor["limitations"].to_string(), &["Before Linux 6.12"]);
}

#[test]
#[ignore = "needs Landlock"]
fn before_linux_5_19_a_build_moves_its_own_files_and_no_others() {
    let dir = TestDir::new();
    dir.write("outside/secret", "");
    let outside = dir.path("outside");
    let outside = outside.display();
    // Unlike `mv`, this does not fall back on copying.
    let mover = "int rename(const char *, const char *);
                 int main(int count, char **words) { return rename(words[1], words[2]) != 0; }";
    dir.write("entry/move.c", mover);
    dir.write("entry/from/bot.c", PAPER_IN_C);
    let steps = [
        "cc -o move move.c".into(),
        format!("ln -s '{outside}' link"),
        format!("! ./move '{outside}/secret' taken"),
        "! ./move link/secret taken".into(),
        "! ./move move.c link/planted".into(),
        "! ./move $PWD $TMPDIR/whole".into(),
        "./move from/bot.c bot.c".into(),
        "rm move link".into(),
        "cc -o bot bot.c".into(),
    ];
    let build = steps.join(" && ").replace("$PWD", r#"\"$PWD\""#);
    dir.write("entry/joute.toml", format!("build = \"{build}\""));
    let checked = json(with_landlock(1, &dir, CHECK));
    assert!(failures(&checked).is_empty(), "{checked}");
}

#[test]
#[ignore = "needs Landlock and user namespaces"]
fn under_another_listener_a_build_sets_only_the_modes_of_its_own_files() {
    let dir = TestDir::new();
    let secret = dir.write("secret", "").path("secret");
    fs::set_permissions(&secret, Permissions::from_mode(0o600)).unwrap();
    let build = format!(
        "ln -s '{0}' link && ! chmod 777 '{0}' && ! chmod 777 link && rm link && \
         cc -o bot bot.c && ! chmod u+s bot",
        secret.display()
    );
    dir.write("entry/bot.c", PAPER_IN_C);
    dir.write("entry/joute.toml", format!("build = \"{build}\""));
    let checked = json(under_listener("", &dir, CHECK));
    assert!(failures(&checked).is_empty(), "{checked}");
    assert_eq!(secret.metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
#[ignore = "needs Landlock"]
fn without_a_listener_or_a_namespace_the_machine_is_blamed_by_name() {
    let dir = TestDir::new();
    dir.write("entry/joute.toml", "build = 'true'");
    let cause = ["seccomp listener", "WSL2", "networkingMode"];
    let doctor = json(under_listener("-DNO_NAMESPACES", &dir, "doctor --json"));
    assert_has(&doctor["protections"].to_string(), &cause);
    assert_has(&doctor["limitations"].to_string(), &["multiprocessing"]);
    let mut check = under_listener("-DNO_NAMESPACES", &dir, CHECK);
    Call::from(check.output().unwrap()).is_failure(3, &cause);
}
