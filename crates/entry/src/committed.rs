//! A file or a folder as it is in one commit of the user's own repository: `git:REV:PATH`.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use crate::cache::Cache;
use crate::contents::Digest;
use crate::error::AtPath;
use crate::{Error, Recognisers, layout, names};

pub(crate) const PREFIX: &str = "git:";

/// How much of a commit's hash goes into an entry's name.
const SHORT_HASH: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Committed {
    /// The top of the work tree.
    repository: PathBuf,
    /// As it was typed.
    revision: String,
    commit: String,
    /// From the top.
    path: PathBuf,
}

impl Committed {
    /// Reads `REV` or `REV:PATH`. The path starts from `base`, or failing that from the top.
    pub(crate) fn find(text: &str, base: &Path, recognisers: Recognisers) -> Result<Self, Error> {
        let refuse = |problem: String| Error::BadInput(format!("{PREFIX}{text}: {problem}"));
        let (revision, typed_path) = text.split_once(':').unwrap_or((text, ""));
        if revision.is_empty() {
            return Err(refuse(format!("name a revision, as in {PREFIX}HEAD")));
        }
        let base = base.join(".").canonicalize().at(base)?;
        let place = resolve(&base.join(typed_path));
        let repository = top_of(&place).map_err(refuse)?;
        let commit = object(&repository, format!("{revision}^{{commit}}")).ok_or_else(|| {
            refuse(format!(
                "{} has no commit, branch or tag {revision:?}; if it is a shallow clone, fetch that first",
                repository.display()
            ))
        })?;
        let from_the_top = (!typed_path.is_empty()).then(|| resolve(&repository.join(typed_path)));
        let places = [place.clone()].into_iter().chain(from_the_top);
        let mut paths = places.filter_map(|place| {
            let place = layout::entry_root(place, recognisers);
            Some(place.strip_prefix(&repository).ok()?.to_owned())
        });
        let is_there = |path: &PathBuf| {
            let name = format!("{commit}:{}", path.display());
            object(&repository, name).is_some()
        };
        let path = paths.find(is_there).ok_or_else(|| {
            let path = place.strip_prefix(&repository).unwrap_or(&place);
            refuse(format!("{path:?} is not in that commit"))
        })?;
        Ok(Committed {
            repository,
            revision: revision.into(),
            commit,
            path,
        })
    }

    /// Where it is in the work tree, if it still is.
    pub(crate) fn place(&self) -> PathBuf {
        self.repository.join(&self.path).components().collect()
    }

    /// Such as `ada-HEAD-1` for `HEAD~1`, which `name=BOT` can spell.
    pub(crate) fn name(&self, recognisers: Recognisers) -> String {
        let revision = if self.revision == self.commit {
            &self.commit[..SHORT_HASH]
        } else {
            &self.revision
        };
        let revision = revision.replace(|letter| !names::is_plain_letter(letter), "-");
        format!("{}-{revision}", names::of_path(&self.place(), recognisers))
    }

    /// It means the same from any folder, and after the branch has moved on.
    pub(crate) fn bot(&self) -> String {
        let word = format!("{PREFIX}{}:{}", self.commit, self.place().display());
        shell_words::quote(&word).into()
    }

    /// Gives the path of a copy.
    pub(crate) fn export(&self, cache: &Cache) -> Result<PathBuf, Error> {
        let mut digest = Digest::default();
        digest
            .add(&self.commit)
            .add(self.path.as_os_str().as_bytes());
        let folder = cache.keep(&format!("git-{}", digest.finish()), |folder| {
            check_out(&self.repository, &self.commit, &self.path, folder)
                .map_err(|problem| Error::BadInput(format!("{PREFIX}{}: {problem}", self.revision)))
        })?;
        Ok(folder.join(&self.path).components().collect())
    }
}

/// With an index of its own, so that nothing in the repository changes. `git archive` would leave
/// out submodules, and whatever is marked `export-ignore`.
fn check_out(repository: &Path, commit: &str, path: &Path, into: &Path) -> Result<(), String> {
    let pathspec = Path::new(".").join(path);
    let scratch = tempfile::tempdir().map_err(|error| error.to_string())?;
    run(git(repository)
        .env("GIT_INDEX_FILE", scratch.path().join("index"))
        .env("GIT_WORK_TREE", into)
        .args(["-c", "core.hooksPath=/dev/null"])
        .args(["-c", "core.sparseCheckout=false"])
        .args(["-c", "core.splitIndex=false"])
        .args(["-c", "core.fsmonitor=false"])
        .args(["checkout", "--no-recurse-submodules", commit, "--"])
        .arg(&pathspec))?;

    let listing = run(git(repository)
        .args(["ls-tree", "-r", "-z", commit])
        .arg(&pathspec))?;
    let submodules = listing
        .split('\0')
        .filter_map(|row| row.strip_prefix("160000 commit ")?.split_once('\t'));
    for (commit, name) in submodules {
        let submodule = repository.join(name);
        if !submodule.join(".git").exists() || object(&submodule, format!("{commit}:")).is_none() {
            return Err(format!(
                "commit {commit} of the submodule {name:?} is not here; `git submodule update --init` fetches it"
            ));
        }
        let into = into.join(name);
        fs::create_dir_all(&into).map_err(|error| error.to_string())?;
        check_out(&submodule, commit, Path::new(""), &into)?;
    }
    Ok(())
}

/// Like `canonicalize`, for a path whose end may exist only in a commit.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}

fn top_of(path: &Path) -> Result<PathBuf, String> {
    let folder = path.ancestors().find(|it| it.is_dir()).unwrap_or(path);
    run(git(folder).args(["rev-parse", "--show-toplevel"])).map(PathBuf::from)
}

/// Its hash, if the repository has it.
fn object(repository: &Path, name: impl AsRef<OsStr>) -> Option<String> {
    let verify = ["rev-parse", "--verify", "--end-of-options"];
    let hash = run(git(repository).args(verify).arg(name)).ok()?;
    // `^HEAD` passes too, as an exclusion.
    (!hash.starts_with('^')).then_some(hash)
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder).arg("--literal-pathspecs");
    // A hook that calls joute has these set, for the folder that the hook began in.
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        git.env_remove(name);
    }
    git
}

/// What it printed, or its complaint.
fn run(git: &mut Command) -> Result<String, String> {
    let output = git
        .output()
        .map_err(|error| format!("git cannot be run ({error}); is it installed?"))?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout)
            .trim_end_matches('\n')
            .into());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let complaint = complaint.lines().next().unwrap_or_default();
    Err(format!("git says {complaint:?}"))
}
