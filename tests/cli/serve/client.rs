use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use ureq::http::Request;

use crate::support::{TestDir, eventually};

/// A running `joute serve`, killed when dropped.
pub(crate) struct Served {
    process: Child,
    pub url: String,
    pub organiser: String,
}

pub(crate) struct Answer {
    pub status: u16,
    pub text: String,
}

pub(crate) struct Link {
    pub path: String,
    pub token: String,
}

impl Served {
    pub(crate) fn start(dir: &TestDir, arguments: &str) -> Served {
        let mut process = dir.spawn(&format!("serve {arguments} --listen 0 --json"));
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let Ok(greeting) = serde_json::from_str::<Value>(&line) else {
            panic!("{:?}", process.wait_with_output());
        };
        let [url, organiser] =
            ["url", "token"].map(|key| greeting[key].as_str().unwrap_or_default().into());
        Served {
            process,
            url,
            organiser,
        }
    }

    /// `request` is such as `GET data/summary.json`.
    pub(crate) fn ask(&self, request: &str, token: &str, body: impl AsRef<[u8]>) -> Answer {
        let (method, path) = request.split_once(' ').unwrap();
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        if !token.is_empty() {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let config = ureq::config::Config::builder()
            .http_status_as_error(false)
            .proxy(None);
        let mut response = config
            .build()
            .new_agent()
            .run(request.body(body.as_ref()).unwrap())
            .unwrap();
        Answer {
            status: response.status().as_u16(),
            text: response.body_mut().read_to_string().unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn data(&self, name: &str) -> Value {
        self.ask(&format!("GET data/{name}"), "", "").json()
    }

    #[track_caller]
    pub(crate) fn order(&self, request: &str) -> Value {
        self.ask(request, &self.organiser, "").json()
    }

    /// An order of the organiser's about that entrant, such as `name`.
    pub(crate) fn tell(&self, link: &Link, order: &str, body: Value) -> Answer {
        let request = format!("POST {}/{order}", link.path);
        self.ask(&request, &self.organiser, body.to_string())
    }

    #[track_caller]
    pub(crate) fn rule(&self, link: &Link, admit: bool, reason: &str) {
        self.tell(link, "ruling", json!({"admit": admit, "reason": reason}))
            .json();
    }

    /// What the entrant's own page shows.
    #[track_caller]
    pub(crate) fn view(&self, link: &Link) -> Value {
        self.ask(&format!("GET {}", link.path), &link.token, "")
            .json()
    }

    /// Invites each entrant, and uploads a bot for them.
    pub(crate) fn enter<const N: usize>(&self, bots: [(&str, String); N]) -> [Link; N] {
        bots.map(|(name, bot)| {
            let link = self.invite(name);
            self.upload(&link, bot).json();
            link
        })
    }

    /// Starts or resumes the tournament, and waits for its end.
    #[track_caller]
    pub(crate) fn play(&self) {
        self.order("POST api/contest/start");
        self.finish();
    }

    /// Even if the spectators have yet to learn that it went on.
    #[track_caller]
    pub(crate) fn finish(&self) {
        eventually(|| self.order("GET api/contest")["phase"] == "finished");
        self.reach("finished");
    }

    pub(crate) fn connect(&self) -> TcpStream {
        let address = self.url.trim_start_matches("http://").trim_end_matches('/');
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    pub(crate) fn invite(&self, name: &str) -> Link {
        self.invite_all(name).remove(0)
    }

    /// One name a line.
    pub(crate) fn invite_all(&self, names: &str) -> Vec<Link> {
        let invited = self.ask("POST api/entrants", &self.organiser, names).json();
        let link = |link: &Value| Link {
            path: format!("api/entrants/{}", link["id"]),
            token: link["token"].as_str().unwrap().into(),
        };
        invited["links"]
            .as_array()
            .unwrap()
            .iter()
            .map(link)
            .collect()
    }

    pub(crate) fn upload(&self, link: &Link, contents: impl AsRef<[u8]>) -> Answer {
        self.upload_as("bot", link, contents)
    }

    pub(crate) fn upload_as(&self, file: &str, link: &Link, contents: impl AsRef<[u8]>) -> Answer {
        self.ask(
            &format!("POST {}/uploads?file={file}", link.path),
            &link.token,
            contents,
        )
    }

    /// Once the latest has been examined.
    pub(crate) fn uploads(&self, link: &Link) -> Value {
        let uploads = || {
            self.ask(&format!("GET {}", link.path), &link.token, "")
                .json()["uploads"]
                .take()
        };
        eventually(|| uploads()[0]["status"] != "pending");
        uploads()
    }

    #[track_caller]
    pub(crate) fn reach(&self, phase: &str) {
        eventually(|| self.data("summary.json")["phase"] == phase);
    }
}

impl Answer {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub(crate) fn is_refusal(&self, status: u16, cause: &str) {
        assert!(
            self.status == status && self.text.contains(cause),
            "{}: {}",
            self.status,
            self.text
        );
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
