//! Everybody in a tournament, each under a name of its own, before anything is built.

use joute_entry::collect::Student;
use joute_entry::{Recognisers, Spec};
use joute_runner::{Result, Runtime};
use joute_sandbox::Supervisor;

use super::{Amendment, Listed, Plan, Served, Upload, list};
use crate::Entrant;

pub(super) struct Field {
    /// The entries, and then the panel.
    pub specs: Vec<Spec>,
    /// One for each spec.
    pub entrants: Vec<Entrant>,
    pub students: Vec<Student>,
}

/// Where an entry comes from.
enum Origin<'a> {
    List,
    Roster(Student),
    Upload(&'a Upload),
    Panel,
}

impl Plan {
    pub(super) fn field(
        &self,
        runtime: &Runtime,
        supervisor: &Supervisor,
        served: &Served,
    ) -> Result<Field> {
        let mut all = self.collect(runtime, supervisor)?;
        // The first of two namesakes keeps its name. The marks know the panel by name, and an entrant
        // comes before a listed bot, but a gauntlet is for the first one listed.
        let at = usize::from(self.contest.is_gauntlet()).min(all.len());
        let uploads = served.uploads.iter();
        all.splice(
            at..at,
            uploads.map(|it| (it.spec.clone(), Origin::Upload(it))),
        );
        all.splice(..0, self.panel.iter().map(|it| (it.clone(), Origin::Panel)));
        let (mut specs, mut origins): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        list::settle_names(&mut specs, &self.out, self.recognisers());
        specs.rotate_left(self.panel.len());
        origins.rotate_left(self.panel.len());

        let is_for_absentee = |amendment: &&Amendment| {
            let mut absentees = served.students.iter().filter(|it| it.is_missing);
            absentees.any(|student| amendment.is_for(&student.name))
                || (served.former_names.iter()).any(|name| amendment.is_for(name))
        };
        (self.amendments.iter().filter(|it| !is_for_absentee(it)))
            .try_for_each(|amendment| amendment.apply(&mut specs))?;

        let mut students = served.students.clone();
        for (spec, origin) in specs.iter().zip(&origins) {
            let index = match origin {
                Origin::Roster(student) => {
                    students.push(student.clone());
                    Some(students.len() - 1)
                }
                Origin::Upload(upload) => {
                    (served.students.iter()).position(|student| student.name == upload.spec.name)
                }
                Origin::List | Origin::Panel => None,
            };
            if let Some(index) = index {
                students[index].name.clone_from(&spec.name);
            }
        }
        let entrants = specs.iter().zip(&origins);
        Ok(Field {
            entrants: (entrants.map(|(spec, origin)| self.entrant(spec, origin))).collect(),
            specs,
            students,
        })
    }

    /// The listed entries, with each roster's repositories cloned.
    fn collect<'a>(
        &self,
        runtime: &Runtime,
        supervisor: &Supervisor,
    ) -> Result<Vec<(Spec, Origin<'a>)>> {
        let mut all = Vec::new();
        let mut rosters = 0;
        for item in &self.listed {
            match item {
                Listed::Bot(spec) => all.push((spec.clone(), Origin::List)),
                Listed::Class(class) => {
                    let specs = class.specs(&self.entries_folder())?.into_iter();
                    all.extend(specs.map(|spec| (spec, Origin::List)));
                }
                Listed::Roster(roster) => {
                    rosters += 1;
                    let folder = self.entries_folder().join(format!("roster-{rosters}"));
                    let collected =
                        runtime.collect(supervisor, roster, &folder, self.recognisers())?;
                    for (entry, student) in collected.iter().zip(roster.students()) {
                        if let (Some(commit), Some(error)) = (&entry.commit, &entry.error) {
                            runtime.note(&format!(
                                "{} is at commit {commit}, but {error}",
                                entry.name
                            ));
                        }
                        all.push((
                            entry.spec(&folder, self.recognisers()),
                            Origin::Roster(student),
                        ));
                    }
                }
            }
        }
        Ok(all)
    }

    fn recognisers(&self) -> Recognisers {
        self.policy.recognisers.playing(self.rules.game())
    }

    fn entrant(&self, spec: &Spec, origin: &Origin) -> Entrant {
        let amendment = self.amendments.iter().find(|it| it.is_for(&spec.name));
        let mut entrant =
            Entrant::unprepared(&spec.name, amendment.and_then(|it| it.ruling.clone()));
        entrant.is_on_panel = matches!(origin, Origin::Panel);
        if let Origin::Upload(upload) = origin {
            entrant.upload = Some(upload.number);
            entrant.ruling = upload.ruling.clone().or(entrant.ruling);
            entrant.checks = upload.checks.clone().unwrap_or_default();
        }
        entrant
    }
}
