//! One clone, brought up to date.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use joute_game::text::quote_end;
use joute_host::{Host, Launch};

use crate::Error;
use crate::error::AtPath;

const TIME_LIMIT: Duration = Duration::from_secs(300);
const REMOTE_PROTOCOLS: &str = "git:http:https:ssh";

/// Shows that joute made the clone, and so may overwrite what is in it.
const MARK: &str = ".git/joute";

pub(super) struct Checkout<'a> {
    pub host: &'a Host,
    pub git: &'a Path,
    pub folder: PathBuf,
    pub url: String,
}

impl Checkout<'_> {
    /// Checks out that commit, branch or tag, or else the default branch, and gives the commit.
    pub(super) fn update(&self, wanted: Option<&str>) -> Result<String, Error> {
        let is_new = !self.folder.exists();
        if !is_new && !self.folder.join(MARK).exists() {
            return Err(Error::BadEntry(format!(
                "{} exists, and is not a clone that joute made; move it away",
                self.folder.display()
            )));
        }
        fs::create_dir_all(self.folder.join(MARK)).at(&self.folder)?;
        let commit = self.fetch(wanted).and_then(|commit| {
            self.git(&["checkout", "--quiet", "--force", "--detach", &commit]).map(|_| commit)
        });
        if is_new && commit.is_err() {
            fs::remove_dir_all(&self.folder).at(&self.folder)?;
        }
        commit
    }

    pub(super) fn update_submodules(&self) -> Result<(), Error> {
        if self.folder.join(".gitmodules").exists() {
            self.git(&["submodule", "--quiet", "sync", "--recursive"])?;
            self.git(&["submodule", "--quiet", "update", "--init", "--recursive", "--force"])?;
        }
        Ok(())
    }

    fn fetch(&self, wanted: Option<&str>) -> Result<String, Error> {
        if let Some(option) =
            [Some(&*self.url), wanted].into_iter().flatten().find(|word| word.starts_with('-'))
        {
            return Err(Error::BadEntry(format!("{option:?} is not a repository or a commit")));
        }
        self.git(&["init", "--quiet"])?;
        self.git(&["config", "remote.origin.url", &self.url])?;
        let fetch = |what: &[&str]| {
            self.git(
                &[&["fetch", "--quiet", "--force", "--no-recurse-submodules", "origin"], what]
                    .concat(),
            )
        };
        let resolve = |name: &str| {
            let said =
                self.git(&["rev-parse", "--quiet", "--verify", &format!("{name}^{{commit}}")])?;
            Ok(said.lines().last().unwrap_or_default().to_owned())
        };
        let Some(wanted) = wanted else {
            return fetch(&["HEAD"]).and_then(|_| resolve("FETCH_HEAD"));
        };
        fetch(&["--tags", "--prune", "refs/heads/*:refs/remotes/origin/*"])?;
        (resolve(&format!("origin/{wanted}")).or_else(|_| resolve(wanted)))
            .or_else(|_| fetch(&[wanted]).and_then(|_| resolve("FETCH_HEAD")))
            .map_err(|_| {
                Error::BadEntry(format!("the repository has no commit, branch or tag {wanted:?}"))
            })
    }

    fn git(&self, arguments: &[&str]) -> Result<String, Error> {
        // A remote repository's submodule must not be able to name one on the organiser's disk.
        let is_local = self.url.starts_with('/') || self.url.starts_with("file:");
        let launch = (Launch::new(self.git).arguments(arguments).in_folder(&self.folder))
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
        let finished = self.host.run(&launch, TIME_LIMIT).at(&self.folder)?;
        match finished.failure {
            None => Ok(finished.output),
            Some(cause) => {
                let said = finished
                    .output
                    .lines()
                    .find(|line| line.starts_with("fatal:"))
                    .unwrap_or(&finished.output);
                Err(Error::BadEntry(format!(
                    "`git {}` failed: {cause}, saying {}",
                    arguments[0],
                    quote_end(said.as_bytes(), 300)
                )))
            }
        }
    }
}
