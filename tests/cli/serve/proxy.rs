//! Behind nginx, with TLS and under a path prefix, set up as the guide says.

use std::net::{TcpListener, TcpStream};
use std::process::Child;

use serde_json::Value;

use super::client::Served;
use super::contest::dir_with;
use crate::support::{Call, TestDir, always, assert_has, eventually};

const GUIDE: &str = include_str!("../../../docs/server.md");

struct Nginx<'a> {
    dir: &'a TestDir,
    process: Child,
    /// With the prefix, and no slash after it.
    url: String,
}

impl Nginx<'_> {
    fn before<'a>(dir: &'a TestDir, served: &Served) -> Nginx<'a> {
        let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=joute \
                       -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
        assert!(
            dir.command("openssl", request)
                .output()
                .unwrap()
                .status
                .success()
        );
        let address = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap();
        let (_, block) = GUIDE.split_once("```nginx").unwrap();
        let server = (block.split_once("```").unwrap().0)
            .replace("listen 443", &format!("listen {address}"))
            .replace("/etc/ssl/contest/", "")
            .replace("http://127.0.0.1:8080/", &served.url);
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        dir.write(
            "nginx.conf",
            format!(
                "daemon off; master_process off; pid nginx.pid; events {{}}
                 http {{ access_log access.log; {temporary} {server} }}"
            ),
        );
        let mut command = dir.command("/usr/sbin/nginx", "-e error.log -c nginx.conf -p");
        let nginx = Nginx {
            dir,
            process: command.arg(dir.path("")).spawn().unwrap(),
            url: format!("https://{address}/autumn"),
        };
        eventually(|| TcpStream::connect(address).is_ok());
        nginx
    }

    /// `path` follows the prefix.
    fn curl(&self, path: &str, options: &str) -> String {
        let line = format!(
            "-sS --noproxy '*' --cacert fullchain.pem {options} '{}{path}'",
            self.url
        );
        let call = Call::from(self.dir.command("curl", &line).output().unwrap());
        assert_eq!(call.status, Some(0), "{}", call.stderr);
        call.stdout
    }

    fn json(&self, path: &str, token: &str, options: &str) -> Value {
        let answer = self.curl(
            path,
            &format!("-H 'Authorization: Bearer {token}' {options}"),
        );
        serde_json::from_str(&answer).expect(&answer)
    }
}

impl Drop for Nginx<'_> {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
#[ignore = "needs nginx, openssl, curl and Landlock"]
fn a_contest_is_held_behind_nginx_with_tls_under_a_prefix() {
    let dir = dir_with("entries = ['@rock']");
    // Past nginx's own limit, and then past joute's.
    dir.write("bot", always("paper") + &"#".repeat(2 << 20))
        .write("huge", "#".repeat((20 << 20) + 1));
    let served = Served::start(&dir, "cup.toml");
    let nginx = Nginx::before(&dir, &served);
    assert_has(&nginx.curl("", "-I"), &["301", "/autumn/"]);
    for page in ["/", "/organiser", "/submit"] {
        assert_has(&nginx.curl(page, "--compressed"), &["importmap"]);
    }

    let link = nginx.json("/api/entrants", &served.organiser, "-d ada")["links"][0].take();
    let token = link["token"].as_str().unwrap();
    assert_eq!(link["link"], format!("submit#entrant=1&token={token}"));
    let upload = |file| {
        nginx.json(
            "/api/entrants/1/uploads?file=bot",
            token,
            &format!("--data-binary @{file}"),
        )
    };
    assert_eq!(upload("huge")["code"], "too-large");
    assert_eq!(upload("bot")["number"], 1);
    nginx.json(
        "/api/entrants/1/name",
        &served.organiser,
        r#"-d '{"name": "zoe"}'"#,
    );
    nginx.json("/api/contest/start", &served.organiser, "-X POST");
    served.reach("finished");

    assert_has(
        &nginx.curl("/data/standings.csv", "--compressed"),
        &["1,zoe"],
    );
    assert_eq!(
        nginx.json("/api/entrants/1", token, "")["status"],
        "admitted"
    );
    let log = dir.read("access.log");
    assert!(
        log.contains("/autumn/api/") && !log.contains(token) && !log.contains(&served.organiser)
    );
}
