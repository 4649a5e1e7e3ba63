//! What a roster's `commit` cell means.
//!
//! An entrant chooses the names of the branches and tags, and git prefers those to a hash. So the
//! cell alone decides where to look, and git is given only full names.

/// Where a name may be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning<'a> {
    Hash(&'a str),
    Tag(&'a str),
    Branch(&'a str),
    /// Such as `HEAD` or `refs/pull/1/head`, which only the repository can explain.
    Other(&'a str),
}

const SHORTEST_HASH: usize = 4;
/// git abbreviates no further by itself. A shorter name may be a word, such as `cafe`.
const SHORTEST_USUAL_HASH: usize = 7;
const FULL_HASH: usize = 40;

/// The most fixed first.
pub(super) fn meanings(name: &str) -> Vec<Meaning<'_>> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
    if let Some(tag) = after(&["refs/tags/", "tags/"]) {
        return vec![Meaning::Tag(tag)];
    }
    if let Some(branch) = after(&["refs/heads/", "refs/remotes/origin/", "remotes/origin/"]) {
        return vec![Meaning::Branch(branch)];
    }
    if let Some(branch) = after(&["origin/", "heads/"]) {
        return vec![Meaning::Branch(branch), Meaning::Branch(name)];
    }
    if name == "HEAD" || name.starts_with("refs/") {
        return vec![Meaning::Other(name)];
    }
    if is_surely_hash(name) {
        return vec![Meaning::Hash(name)];
    }
    // `git describe` ends with the hash.
    let hash = name.rsplit_once("-g").map_or(name, |(_, hash)| hash);
    let hash = is_hexadecimal(hash).then_some(Meaning::Hash(hash));
    hash.into_iter()
        .chain([
            Meaning::Tag(name),
            Meaning::Branch(name),
            Meaning::Other(name),
        ])
        .collect()
}

/// Digits alone may be a date or a student's number.
pub(super) fn is_surely_hash(name: &str) -> bool {
    let has_letter = name.contains(|sign: char| sign.is_ascii_alphabetic());
    is_hexadecimal(name)
        && name.len()
            >= if has_letter {
                SHORTEST_USUAL_HASH
            } else {
                FULL_HASH
            }
}

fn is_hexadecimal(name: &str) -> bool {
    name.len() >= SHORTEST_HASH && name.chars().all(|sign| sign.is_ascii_hexdigit())
}
