//! A whole class, as Moodle's "Download all submissions" gives it.
//!
//! Each student's folder is called `NAME_ID_assignsubmission_PLUGIN`. Where Moodle is told not to
//! make folders, each file's name starts so.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::archive;
use super::member::{Kind, MOST_MEMBERS, Member, Selection};
use crate::cache::Cache;
use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::{Error, Spec};

const MARK: &str = "_assignsubmission_";
const FILE_PLUGIN: &str = "file";
/// Students hand in archives, so even a large class has few members.
const MOST_IN_A_CLASS: usize = 10 * MOST_MEMBERS;

/// The zip, or the folder that it was unpacked to.
pub struct Submissions {
    path: PathBuf,
    /// Members are named from their student's folder on.
    students: BTreeMap<Student, Vec<Member>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Student {
    name: String,
    id: String,
}

/// What the name of one of the download's folders or files says.
struct Label<'a> {
    student: Student,
    /// What follows the label, which is a file's own name. `None` unless it is of an upload.
    rest: Option<&'a str>,
}

impl Label<'_> {
    fn read(text: &str) -> Option<Label<'_>> {
        let (who, plugin) = text.split_once(MARK)?;
        let (name, id) = who.rsplit_once('_')?;
        let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
        let rest = plugin.strip_prefix(FILE_PLUGIN);
        (is_id && !name.trim().is_empty()).then(|| Label {
            student: Student {
                name: name.trim().into(),
                id: id.into(),
            },
            rest: rest.map(|rest| rest.trim_start_matches('_')),
        })
    }
}

/// The name of the student whose folder or file this is.
pub(crate) fn student_of(file_name: &str) -> Option<String> {
    Label::read(file_name).map(|label| label.student.name)
}

impl Submissions {
    /// `None` unless that has the work of several students.
    pub fn read(path: &Path) -> Option<Submissions> {
        let members = if path.is_dir() {
            list_folder(path)
        } else if archive::is_zip(path) {
            archive::list(path, MOST_IN_A_CLASS).ok()?
        } else {
            return None;
        };
        if members.len() > MOST_IN_A_CLASS {
            return None;
        }
        let mut students = BTreeMap::<Student, Vec<Member>>::new();
        for member in members.iter().filter(|member| !member.is_clutter()) {
            // The download may have been put in a folder and zipped again.
            let mut parts = member.parts().take(2).enumerate();
            let Some((depth, label)) = parts.find_map(|(at, it)| Some((at, Label::read(it)?)))
            else {
                continue;
            };
            let own = students.entry(label.student).or_default();
            if let Some(rest) = label.rest {
                let parts = [rest].into_iter().chain(member.parts().skip(depth + 1));
                let name = Vec::from_iter(parts.filter(|part| !part.is_empty())).join("/");
                own.push(Member {
                    name,
                    ..member.clone()
                });
            }
        }
        (students.len() > 1).then(|| Submissions {
            path: path.into(),
            students,
        })
    }

    pub fn entries(&self) -> usize {
        self.students.len()
    }

    /// One for each student. What they handed in is put in that entry builder's folder, and the
    /// limits of an archive hold for each of them alone.
    pub fn specs(&self, entry_builder: &Path) -> Result<Vec<Spec>, Error> {
        let cache = Cache::open(entry_builder)?;
        let mut class = Digest::default();
        if !self.path.is_dir() {
            class.add_file(&self.path)?;
        }
        let spec = |(student, members): (&Student, &Vec<Member>)| {
            let unpacked = if self.path.is_dir() {
                self.gather(members, &cache)
            } else {
                let name = folder_name(class.clone().add(&student.name).add(&student.id));
                Selection::of(members.clone())
                    .and_then(|own| archive::extract(&self.path, &own, &cache, &name))
            };
            let path = match unpacked {
                Ok(path) => Ok(path),
                Err(error) => Err(error.into_reason()?),
            };
            Ok(Spec::of_roster(self.name(student), path, None))
        };
        self.students.iter().map(spec).collect()
    }

    /// Namesakes are told apart by Moodle's number, which a later download keeps.
    fn name(&self, student: &Student) -> String {
        let mut others = self.students.keys().filter(|other| *other != student);
        if others.any(|other| other.name == student.name) {
            format!("{} {}", student.name, student.id)
        } else {
            student.name.clone()
        }
    }

    /// A student's own folder, or else a new one with their files.
    fn gather(&self, members: &[Member], cache: &Cache) -> Result<PathBuf, Error> {
        let items = sorted_items(&self.path);
        let path_of = |member: &Member| items.get(member.index).unwrap_or(&self.path);
        if let Some(folder) = members.iter().find(|member| member.kind == Kind::Folder) {
            return path_of(folder).canonicalize().at(&self.path);
        }
        let files = members.iter().filter(|member| member.kind == Kind::File);
        let mut digest = Digest::default();
        for file in files.clone() {
            digest.add(Contents::list(path_of(file))?.hash()?);
        }
        cache.keep(&folder_name(&digest), |folder| {
            let mut files = files;
            files.try_for_each(|file| {
                let copy = folder.join(&file.name);
                fs::copy(path_of(file), &copy).map(drop).at(&copy)
            })
        })
    }
}

/// No sweeper removes it, since a stored match names its bot by this folder.
fn folder_name(digest: &Digest) -> String {
    format!("submission-{}", digest.finish())
}

fn sorted_items(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(items.map(|item| item.path()));
    paths.sort();
    paths
}

fn list_folder(folder: &Path) -> Vec<Member> {
    let member = |(index, path): (usize, PathBuf)| Member {
        index,
        name: path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
        kind: match path.symlink_metadata() {
            Ok(found) if found.is_dir() => Kind::Folder,
            Ok(found) if found.is_file() => Kind::File,
            _ => Kind::Other,
        },
        is_executable: false,
        size: 0,
    };
    sorted_items(folder)
        .into_iter()
        .enumerate()
        .map(member)
        .collect()
}
