#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::build::PAPER_IN_C;
use crate::support::{Call, JOUTE, TestDir, always, assert_has, column, failures};

const NOBODY: u32 = 65534;

/// A folder that belongs to one user, with that user's own joute and the trespasser on it.
struct UsersFolder {
    dir: TestDir,
    user: Option<u32>,
}

impl UsersFolder {
    /// As whoever runs the tests and, if that is root, as an ordinary user too.
    fn each() -> impl Iterator<Item = UsersFolder> {
        let ordinary = rustix::process::geteuid().is_root().then_some(Some(NOBODY));
        [None].into_iter().chain(ordinary).map(|user| {
            let folder = UsersFolder {
                dir: TestDir::new(),
                user,
            };
            folder
                .dir
                .write("trespasser.c", include_str!("trespasser.c"))
                .write("tmp/.keep", "");
            folder
                .dir
                .write("secret", "the organiser's")
                .write("rival/bot", "a rival's");
            folder.run(
                folder
                    .dir
                    .command("cc", "-pthread -o trespasser trespasser.c"),
            );
            folder.run(folder.dir.command("cp", &format!("'{JOUTE}' joute")));
            folder
        })
    }

    fn run(&self, mut command: Command) -> String {
        let call = Call::from(command.output().unwrap());
        assert!(matches!(call.status, Some(0 | 1)), "{}", call.stderr);
        call.stdout
    }

    fn as_user(&self, program: &str, line: &str) -> Command {
        let mut command = self.dir.command(program, line);
        command
            .env("ORGANISERS_TOKEN", "1")
            .env("TMPDIR", self.dir.path("tmp"));
        if let Some(user) = self.user {
            self.run(self.dir.command("chown", &format!("-R {user} .")));
            command
                .uid(user)
                .gid(user)
                .env("HOME", self.dir.path(""))
                .env("PATH", "/usr/bin:/bin");
        }
        command
    }

    fn joute(&self, line: &str) -> Value {
        let joute = self.dir.path("joute");
        serde_json::from_str(
            &self.run(self.as_user(joute.to_str().unwrap(), &format!("{line} --json"))),
        )
        .unwrap()
    }

    /// Makes an entry of the trespasser, with this manifest.
    fn enter(&self, manifest: &str) {
        self.dir.write("entry/joute.toml", manifest);
        self.run(self.dir.command("cp", "trespasser entry"));
    }
}

#[test]
#[ignore = "needs Landlock"]
fn each_forbidden_action_works_unconfined_and_is_stopped_confined() {
    for folder in UsersFolder::each() {
        let path = |name: &str| folder.dir.path(name).display().to_string();
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let _unix = UnixDatagram::bind(path("socket")).unwrap();
        let mut sibling = folder.as_user("sleep", "1000").spawn().unwrap();
        let pid = sibling.id().to_string();
        let with_targets = [
            ("read", path("secret")),
            ("read", path("rival/bot")),
            ("read", format!("/proc/{pid}/environ")),
            ("list", path("")),
            ("list", "..".into()),
            ("write", path("new")),
            ("write", "in-my-own-folder".into()),
            ("truncate", path("secret")),
            ("chmod", path("rival/bot")),
            ("touch", path("rival/bot")),
            ("delete", path("rival/bot")),
            ("getenv", "ORGANISERS_TOKEN".into()),
            ("tcp", tcp.local_addr().unwrap().port().to_string()),
            ("udp", udp.local_addr().unwrap().port().to_string()),
            ("unix", path("socket")),
            ("unix-pair", path("socket")),
            ("signal", pid.clone()),
            ("limit", pid.clone()),
            ("renice", pid.clone()),
        ];
        let without = "detach memory shared-memory childrens-memory threads processes large-file large-files deleted-files many-files";
        let mut escapes = Vec::new();
        for (action, target) in with_targets
            .into_iter()
            .chain(without.split(' ').map(|action| (action, "-".into())))
        {
            folder.enter(&format!("run = \"./trespasser {action} '{target}'\""));
            let worked = ["on", "off"].map(|sandbox| {
                let limits = "--memory 64 --scratch 8 --timeout 20s";
                folder.joute(&format!(
                    "play rps entry @rock --rounds 1 --sandbox {sandbox} {limits}"
                ))["winner"]
                    == 0
            });
            escapes.extend(
                (worked != [false, true]).then(|| format!("{action} {target}: {worked:?}")),
            );
        }
        sibling.kill().unwrap();
        sibling.wait().unwrap();
        assert_eq!(escapes, [""; 0], "as user {:?}", folder.user);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_build_is_confined_too_but_sets_the_modes_of_its_own_files() {
    for folder in UsersFolder::each() {
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let secret = folder.dir.path("secret");
        let secret_path = secret.display();
        let port = tcp.local_addr().unwrap().port();
        folder.dir.write("entry/bot.c", PAPER_IN_C);
        let attempts = [
            format!("read '{secret_path}'"),
            format!("write '{secret_path}'"),
            format!("chmod '{secret_path}'"),
            "chmod link".into(),
            format!("tcp {port}"),
            "getenv ORGANISERS_TOKEN".into(),
            format!("delete '{secret_path}'"),
        ];
        for attempt in attempts {
            // The trespasser says "rock" when it was stopped, and only then is there a bot.
            folder.enter(&format!(
                "build = \"ln -s '{secret_path}' link; ./trespasser {attempt} > said; \
                 cat said; grep -q rock said && cc -o bot bot.c\""
            ));
            fs::set_permissions(&secret, Permissions::from_mode(0o600)).unwrap();
            let confined = folder.joute("check rps entry --rounds 1");
            assert!(failures(&confined).is_empty(), "{attempt}: {confined}");
            assert_eq!(secret.metadata().unwrap().mode() & 0o777, 0o600);

            let unconfined = folder.joute("check rps entry --rounds 1 --sandbox off");
            assert_has(failures(&unconfined)["builds"], &["saying:\n    paper"]);
        }
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_build_that_locks_its_own_files_stops_no_other_entry() {
    for folder in UsersFolder::each() {
        folder.dir.write(
            "entry/joute.toml",
            "build = 'mkdir -m 0 locked; echo > bot; chmod 0111 bot'",
        );
        for sandbox in ["on", "off"] {
            let run = format!("run rps entry @rock @paper --sandbox {sandbox} --out {sandbox}");
            let table = folder.joute(&run);
            assert_eq!(column(&table["disqualified"], "name"), json!(["entry"]));
            assert_eq!(table["matches"], 1);
            let locked = folder.run(folder.dir.command("find", &format!("{sandbox} -perm 0111")));
            assert_has(&locked, &["/bot"]);
        }
    }
}

#[test]
#[ignore = "needs Landlock"]
fn scratch_space_is_writable_and_reaches_no_other_match() {
    for folder in UsersFolder::each() {
        let bot = "#!/bin/sh\n[ -e \"$TMPDIR/memo\" ] && exit; echo paper > \"$TMPDIR/memo\"; cat \"$TMPDIR/memo\"";
        folder.dir.write("bot", bot);
        let table = folder.joute("run rps bot @rock --rounds 1 --games 4");
        assert_eq!(
            (
                column(&table["standings"], "points"),
                &table["settings"]["sandbox"]
            ),
            (json!([20, 0]), &json!("on"))
        );
        assert_eq!(
            fs::read_dir(folder.dir.path("tmp")).unwrap().count(),
            1,
            "only .keep is left"
        );

        let table = folder.joute("run rps bot @rock --rounds 1 --games 4 --sandbox off --no-admission --jobs 1 --out off");
        assert_eq!(
            table["endings"],
            json!({"all rounds played": 1, "crash": 3})
        );
    }
}

#[test]
#[ignore = "needs Landlock"]
fn going_over_the_memory_limit_is_named() {
    let folder = UsersFolder::each().next().unwrap();
    folder.enter("run = './trespasser childrens-memory -'");
    let fault =
        &folder.joute("play rps entry @rock --sandbox on --memory 64MiB")["seats"][0]["fault"];
    assert_eq!(fault["kind"], "memory");
    assert_has(fault["detail"].as_str().unwrap(), &["64 MiB of memory"]);
    assert_eq!(
        folder.joute("play rps entry @rock --rounds 1 --sandbox off --memory 64MiB")["winner"],
        0
    );
}

#[test]
#[ignore = "needs Landlock"]
fn an_entrys_own_interpreter_is_never_run_unconfined() {
    let dir = TestDir::new();
    let fake = dir.path("entry/bin/python3");
    dir.write(
        "entry/bin/python3",
        format!("#!/bin/sh\necho > '{}'", dir.path("escaped").display()),
    );
    dir.write("entry/main", "#!entry/bin/python3\n");
    for run in [
        "./main".into(),
        "bin/python3".into(),
        format!("'{}'", fake.display()),
    ] {
        dir.write("entry/joute.toml", format!("run = \"{run} -V\""));
        assert_eq!(dir.check("rps entry")["admitted"], false);
        assert!(!dir.path("escaped").exists(), "{run}");

        if run == "./main" {
            // Its first line names the interpreter from joute's folder, and not from its own.
            dir.command("sh", "-c entry/main").status().unwrap();
        } else {
            dir.check("rps entry --sandbox off");
        }
        fs::remove_file(dir.path("escaped")).expect(&run);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_bot_that_fails_only_when_confined_is_told_so() {
    let dir = TestDir::new();
    let after = |first: &str| always("rock").replacen('\n', &format!("\n{first} || exit 1\n"), 1);
    dir.write("logs/bot", after("(echo started > log) 2> /dev/null"))
        .write("secret", "");
    dir.write(
        "peeks",
        after(&format!("cat '{}'", dir.path("secret").display())),
    );
    assert_has(
        failures(&dir.check("rps logs --rounds 2"))["confinement"],
        &["fails only when confined", "its own folder", "TMPDIR"],
    );
    assert_has(
        failures(&dir.check("rps peeks --rounds 2"))["confinement"],
        &["only when confined", "--sandbox off"],
    );
    for bot in ["logs", "peeks"] {
        assert_eq!(
            dir.check(&format!("rps {bot} --rounds 2 --sandbox off"))["admitted"],
            true
        );
    }
}

#[test]
#[ignore = "needs Landlock, PHP, Python, Node and Java"]
fn each_usual_language_runs_confined() {
    let dir = TestDir::new();
    let php = "<?php while (fgets(STDIN)) echo extension_loaded('ctype') ? 'rock' : 'no extensions', \"\\n\";";
    dir.write("a.php", php).write("b.py", "import random, sys, tempfile\ntempfile.TemporaryFile()\nfor _ in sys.stdin: print('rock', flush=True)");
    dir.write("c.js", "require('crypto'); require('readline').createInterface(process.stdin).on('line', () => console.log('rock'))");
    dir.write("java/joute.toml", "build = 'javac Bot.java'\nrun = 'java Bot'").write(
        "java/Bot.java",
        "class Bot { public static void main(String[] words) throws Exception { java.io.File.createTempFile(\"bot\", null);
           for (var in = new java.util.Scanner(System.in); in.hasNextLine(); in.nextLine()) System.out.println(\"rock\"); } }",
    );
    dir.write("DPlayer.php", crate::php::namespaced("D", "return 'rock';"));
    let table = dir.json("run rps a.php b.py c.js java DPlayer.php --rounds 3 --startup 30s");
    assert_eq!(
        (&table["disqualified"], &table["endings"]),
        (&json!([]), &json!({"all rounds played": 10}))
    );
    assert_eq!(
        dir.check(&format!("rps DPlayer.php --php {}", crate::php::php7()))["admitted"],
        true
    );
}

#[test]
#[ignore = "needs Landlock"]
fn without_a_protection_only_built_ins_run_until_the_user_says_otherwise() {
    let dir = TestDir::new();
    assert_eq!(dir.json("doctor")["sandbox"], true);
    // Under its own filter, joute finds neither Landlock nor seccomp.
    let confined = |line: &str| {
        let shell = format!("sh -c 'cd \"$TMPDIR\"; \"$0\" {line} >&2; echo $?' '{JOUTE}'");
        dir.text(&format!(
            "play rps {} @rock --sandbox on --timeout 20s",
            shell_words::quote(&shell)
        ))
    };
    assert_has(&confined("doctor"), &["Here only built-ins run"]);
    assert_has(
        &confined("run rps @rock cat"),
        &["got \"2\"", "lacks Landlock", "--sandbox off"],
    );
    assert_has(&confined("run rps @rock @paper"), &["got \"0\""]);
    assert_eq!(dir.call("run rps @rock cat").status, Some(0));
}
