//! One clone, brought up to date.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use joute_game::text::quote_end;
use joute_sandbox::{Launch, Supervisor};

use joute_game::{Message, message, private};

use super::revision::{Meaning, is_surely_hash, meanings};
use crate::Error;
use crate::contents::Digest;
use crate::error::AtPath;

const TIME_LIMIT: Duration = Duration::from_secs(300);
const REMOTE_PROTOCOLS: &str = "git:http:https:ssh";

/// Shows that joute made the clone, and so may overwrite what is in it.
const MARK: &str = ".git/joute";

pub(super) struct Checkout<'a> {
    pub supervisor: &'a Supervisor,
    pub git: &'a Path,
    pub folder: PathBuf,
    pub url: String,
}

pub(super) struct Resolved {
    pub commit: String,
    /// Set if the pinned name now means something else in the repository.
    pub warning: Option<String>,
}

impl Checkout<'_> {
    /// Checks out that commit, branch or tag, or else the default branch.
    pub(super) fn update(&self, wanted: Option<&str>) -> Result<Resolved, Error> {
        let is_new = !self.folder.exists();
        if !is_new && !self.folder.join(MARK).exists() {
            let folder = self.folder.display().to_string();
            return Err(Error::BadEntry(message!("entry-not-our-clone", folder)));
        }
        fs::create_dir_all(self.folder.join(MARK)).at(&self.folder)?;
        let resolved = self.resolve(wanted).and_then(|resolved| {
            self.git(&[
                "checkout",
                "--quiet",
                "--force",
                "--detach",
                &resolved.commit,
            ])?;
            Ok(resolved)
        });
        if is_new && resolved.is_err() {
            fs::remove_dir_all(&self.folder).at(&self.folder)?;
        }
        resolved
    }

    pub(super) fn update_submodules(&self) -> Result<(), Error> {
        if self.folder.join(".gitmodules").exists() {
            self.git(&["submodule", "--quiet", "sync", "--recursive"])?;
            self.git(&[
                "submodule",
                "--quiet",
                "update",
                "--init",
                "--recursive",
                "--force",
            ])?;
        }
        Ok(())
    }

    fn resolve(&self, wanted: Option<&str>) -> Result<Resolved, Error> {
        if let Some(option) = [Some(&*self.url), wanted]
            .into_iter()
            .flatten()
            .find(|word| word.starts_with('-'))
        {
            let text = format!("{option:?}");
            return Err(Error::BadEntry(message!("entry-not-a-repository", text)));
        }
        self.git(&["init", "--quiet"])?;
        self.git(&["config", "remote.origin.url", &self.url])?;
        let Some(wanted) = wanted else {
            return Ok(Resolved {
                commit: self.default_branch()?,
                warning: None,
            });
        };
        self.fetch(&[
            "--prune",
            "refs/heads/*:refs/remotes/origin/*",
            "refs/tags/*:refs/tags/*",
        ])?;
        self.keep_pinned(wanted)
    }

    /// A repository's `HEAD` may name a branch that was never pushed. Its only branch then counts.
    fn default_branch(&self) -> Result<String, Error> {
        match self.fetch(&["HEAD"]) {
            // In any language, git's complaint names what it did not find.
            Err(error) if error.to_string().contains("HEAD") => {
                let listing = self.git(&["ls-remote", "origin", "HEAD", "refs/heads/*"])?;
                if listing.lines().any(|line| line.ends_with("\tHEAD")) {
                    return Err(error);
                }
                let branch = only_branch(&listing).map_err(Error::BadEntry)?;
                self.fetch(&[&format!("refs/heads/{branch}")])?;
            }
            fetched => fetched?,
        }
        self.commit("FETCH_HEAD")
    }

    /// A hash or a tag stays at the commit that it first meant, which a ref in the clone remembers.
    fn keep_pinned(&self, wanted: &str) -> Result<Resolved, Error> {
        let pin = format!(
            "refs/pinned/{}",
            Digest::default().add(&self.url).add(wanted).finish()
        );
        let found = self.find(wanted);
        // Unlike `rev-parse`, this does not settle for a tag of that name.
        if self.git(&["show-ref", "--quiet", "--verify", &pin]).is_ok() {
            let commit = self.commit(&pin)?;
            let now = match found {
                Ok((_, now)) if now == commit => None,
                Ok((_, now)) => Some(format!(
                    "now means {now}; to take that, put it in the roster"
                )),
                Err(_) => Some("no longer names one commit".into()),
            };
            let warning = now
                .map(|now| format!("{wanted:?} stays as it was first collected, though it {now}"));
            return Ok(Resolved { commit, warning });
        }
        let (meaning, commit) = found?;
        if matches!(meaning, Meaning::Hash(_) | Meaning::Tag(_)) {
            self.git(&["update-ref", &pin, &commit])?;
        }
        Ok(Resolved {
            commit,
            warning: None,
        })
    }

    fn find<'a>(&self, wanted: &'a str) -> Result<(Meaning<'a>, String), Error> {
        let (name, ancestry) = wanted.split_at(wanted.find(['~', '^']).unwrap_or(wanted.len()));
        for meaning in meanings(name) {
            let start = match meaning {
                Meaning::Hash(hash) => self.commit_starting_with(hash)?,
                Meaning::Tag(tag) => Some(format!("refs/tags/{tag}")),
                Meaning::Branch(branch) => Some(format!("refs/remotes/origin/{branch}")),
                Meaning::Other(name) => self.fetch(&[name]).ok().map(|()| "FETCH_HEAD".into()),
            };
            if let Some(Ok(commit)) = start.map(|start| self.commit(&(start + ancestry))) {
                return Ok((meaning, commit));
            }
        }
        let wanted = format!("{wanted:?}");
        Err(Error::BadEntry(if is_surely_hash(name) {
            message!("entry-no-such-commit", wanted)
        } else {
            message!("entry-no-such-revision", wanted)
        }))
    }

    fn commit_starting_with(&self, hash: &str) -> Result<Option<String>, Error> {
        let list = || self.git(&["rev-parse", &format!("--disambiguate={hash}")]);
        let mut objects = list()?;
        // A commit that is on no branch comes only when it is asked for.
        if hashes_in(&objects).next().is_none() && self.fetch(&[hash]).is_ok() {
            objects = list()?;
        }
        let mut commits = hashes_in(&objects).filter_map(|object| self.commit(object).ok());
        match (commits.next(), commits.next()) {
            (only, None) => Ok(only),
            _ => Err(Error::BadEntry(message!("entry-ambiguous-commit", hash))),
        }
    }

    fn commit(&self, name: &str) -> Result<String, Error> {
        let said = self.git(&[
            "rev-parse",
            "--quiet",
            "--verify",
            &format!("{name}^{{commit}}"),
        ])?;
        Ok(hashes_in(&said).next().unwrap_or_default().to_owned())
    }

    fn fetch(&self, what: &[&str]) -> Result<(), Error> {
        let fetch = [
            "fetch",
            "--quiet",
            "--force",
            "--no-recurse-submodules",
            "origin",
        ];
        self.git(&[&fetch, what].concat()).map(drop)
    }

    fn git(&self, arguments: &[&str]) -> Result<String, Error> {
        // A remote repository's submodule must not be able to name one on the organiser's disk.
        let is_local = self.url.starts_with('/') || self.url.starts_with("file:");
        let launch = Launch::new(self.git)
            .arguments(["-c", "core.warnAmbiguousRefs=false"])
            .arguments(arguments)
            .in_folder(&self.folder)
            .variable(
                "GIT_ALLOW_PROTOCOL",
                format!("{REMOTE_PROTOCOLS}{}", if is_local { ":file" } else { "" }),
            )
            .variable("GIT_DIR", ".git")
            .variable("GIT_WORK_TREE", ".")
            // Nobody is there to type a password for each of two hundred repositories.
            .variable("GIT_TERMINAL_PROMPT", "0")
            .variable("SSH_ASKPASS", "false")
            .variable("SSH_ASKPASS_REQUIRE", "force");
        let finished = self.supervisor.run(&launch, TIME_LIMIT).at(&self.folder)?;
        match finished.failure {
            None => Ok(finished.output),
            Some(cause) => {
                let said = finished
                    .output
                    .lines()
                    .find(|line| line.starts_with("fatal:"))
                    .unwrap_or(&finished.output);
                let command = format!("git {}", arguments[0]);
                let output = private(quote_end(said.as_bytes(), 300));
                Err(Error::BadEntry(message!(
                    "entry-step-failed",
                    command,
                    cause,
                    output
                )))
            }
        }
    }
}

fn only_branch(listing: &str) -> Result<&str, Message> {
    let lines = listing.lines();
    let branches = lines.filter_map(|line| Some(line.split_once("\trefs/heads/")?.1));
    match Vec::from_iter(branches)[..] {
        [] => Err(message!("entry-no-branch")),
        [only] => Ok(only),
        ref several => {
            let branches = quote_end(several.join(", ").as_bytes(), 200);
            Err(message!("entry-no-default-branch", branches))
        }
    }
}

/// git's warnings come mixed with its answer, in any order.
fn hashes_in(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| is_surely_hash(line))
}
