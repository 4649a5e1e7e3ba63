//! Keeps the documents up to date for a small and fixed share of one core, whatever the observer.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use joute_tournament::Store;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use serde::Serialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::prepared::{CSV, HTML, JSON, Prepared};
use super::{Site, blocking};
use crate::live_contest::{Moment, Phase, Refusal};
use crate::{Error, LiveContest, lock};
use joute_report::{DocumentName, Export, Results, Shell, Summary, gzip, to_json};

const TICK: Duration = Duration::from_millis(100);
const CACHE_BYTES: u64 = 128 << 20;
const CACHE_DOCUMENTS: usize = 100;
/// Documents made at once for readers who are waiting.
const WRITERS: usize = 2;

pub(super) struct DocumentCache {
    site: Site,
    contest: Option<Arc<LiveContest>>,
    snapshot: Mutex<Arc<Snapshot>>,
    /// By generation and name.
    cache: Cache<(u64, DocumentName), Issued, ByBytes>,
    /// Documents that were given out although a later snapshot would change them.
    outdated: Mutex<VecDeque<DocumentName>>,
    writers: Semaphore,
}

/// How often work is done that nobody is waiting for.
struct Pace {
    shortest_rest: Duration,
    /// After each piece of work, a rest this many times as long.
    rest: u32,
}

/// The tournament at one moment.
struct Snapshot {
    number: u64,
    /// The snapshots of a generation differ only by more matches, so one's documents can stand in for
    /// another's.
    generation: u64,
    phase: Phase,
    /// Of the live contest, if there is one.
    moment: Option<Moment>,
    results: Results,
    summary: Prepared,
}

#[derive(Serialize)]
struct LiveSummary<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    phase: Phase,
}

#[derive(Clone)]
struct Issued {
    snapshot: u64,
    document: Prepared,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<(u64, DocumentName), Issued> for ByBytes {
    fn weight(&self, _: &(u64, DocumentName), issued: &Issued) -> u64 {
        issued.document.bytes() as u64
    }
}

impl Pace {
    const SNAPSHOTS: Pace = Pace {
        shortest_rest: Duration::from_secs(1),
        rest: 15,
    };
    /// A student is watching a new version being placed, and a ladder has few matches to read.
    const LADDER_SNAPSHOTS: Pace = Pace {
        shortest_rest: Duration::from_millis(200),
        rest: 2,
    };
    const REWRITES: Pace = Pace {
        shortest_rest: Duration::ZERO,
        rest: 15,
    };

    /// Does the work, and says when the rest that it has earned is over.
    fn rest_after(&self, work: impl FnOnce()) -> Instant {
        let started = Instant::now();
        work();
        Instant::now() + (started.elapsed() * self.rest).max(self.shortest_rest)
    }
}

impl DocumentCache {
    pub(super) fn open(
        site: Site,
        contest: Option<Arc<LiveContest>>,
    ) -> Result<Arc<DocumentCache>, Error> {
        let snapshot = Snapshot::read(&site, contest.as_deref(), None)?;
        let documents = Arc::new(DocumentCache {
            site,
            contest,
            snapshot: Mutex::new(Arc::new(snapshot)),
            cache: Cache::with_weighter(CACHE_DOCUMENTS, CACHE_BYTES, ByBytes),
            outdated: Mutex::default(),
            writers: Semaphore::new(WRITERS),
        });
        let follower = Arc::clone(&documents);
        thread::Builder::new().spawn(move || follower.follow())?;
        Ok(documents)
    }

    /// The application, starting with this module.
    pub(super) fn page(&self, start: &str) -> Result<Prepared, Error> {
        let title = &self.site.title;
        let game = self.latest().results.rules.game();
        let shell = Shell {
            title,
            language: self.site.presentation.language,
            games: vec![game],
            start,
            setup: json!({"kind": "served", "title": title, "game": game.name()}),
            standings: Vec::new(),
        };
        Ok(Prepared::new(gzip(shell.html().as_bytes())?, HTML))
    }

    pub(super) fn summary(&self) -> Prepared {
        self.latest().summary.clone()
    }

    /// While matches are being played, a reader gets the copy that is there and the next a newer one.
    pub(super) async fn document(&self, name: DocumentName) -> Result<Prepared, Refusal> {
        let snapshot = self.latest();
        let generation = snapshot.generation;
        let number = snapshot.number;
        let write = async {
            let _turn = self.writers.acquire().await;
            blocking(move || snapshot.issue(name)?.ok_or(Refusal::NotFound)).await
        };
        let issued = self
            .cache
            .get_or_insert_async(&(generation, name), write)
            .await?;
        let mut outdated = lock(&self.outdated);
        let changes = !matches!(name, DocumentName::Replay(_) | DocumentName::Source(_));
        if changes && issued.snapshot < number && !outdated.contains(&name) {
            outdated.push_back(name);
        }
        Ok(issued.document)
    }

    /// Makes a document for one reader from the latest snapshot, and keeps no copy.
    pub(super) async fn private(
        &self,
        write: impl FnOnce(&Results) -> Result<Vec<u8>, Refusal> + Send + 'static,
    ) -> Result<Vec<u8>, Refusal> {
        let snapshot = self.latest();
        let _turn = self.writers.acquire().await;
        blocking(move || write(&snapshot.results)).await
    }

    /// As they are stored now, with nothing withheld.
    pub(super) fn read_results(&self) -> Result<Results, Error> {
        let mut results = Results::read(&self.site.folder, self.site.find_game)?;
        results.present(self.site.presentation);
        Ok(results)
    }

    fn latest(&self) -> Arc<Snapshot> {
        Arc::clone(&lock(&self.snapshot))
    }

    /// What cannot be read now, such as a database being recovered, leaves the last snapshot on show.
    fn follow(&self) {
        let [mut next_snapshot, mut next_rewrite] = [Instant::now(); 2];
        loop {
            thread::sleep(TICK);
            let latest = self.latest();
            let is_due =
                Instant::now() >= next_snapshot && latest.results.is_stale().unwrap_or(true);
            if is_due || self.has_moved_on(&latest) {
                let is_open = latest.results.contest().is_open;
                let pace = if is_open {
                    Pace::LADDER_SNAPSHOTS
                } else {
                    Pace::SNAPSHOTS
                };
                next_snapshot = pace.rest_after(|| {
                    if let Ok(snapshot) =
                        Snapshot::read(&self.site, self.contest.as_deref(), Some(&latest))
                    {
                        *lock(&self.snapshot) = Arc::new(snapshot);
                    }
                });
            }
            if Instant::now() >= next_rewrite {
                next_rewrite = Pace::REWRITES.rest_after(|| self.rewrite_one());
            }
        }
    }

    fn has_moved_on(&self, snapshot: &Snapshot) -> bool {
        match &self.contest {
            Some(contest) => Some(contest.moment()) != snapshot.moment,
            None => phase_of_folder(&self.site, &snapshot.results) != snapshot.phase,
        }
    }

    fn rewrite_one(&self) {
        let snapshot = self.latest();
        let name = lock(&self.outdated).pop_front();
        if let Some(name) = name
            && let Ok(Some(issued)) = snapshot.issue(name)
        {
            self.cache.insert((snapshot.generation, name), issued);
        }
    }
}

impl Snapshot {
    fn read(
        site: &Site,
        contest: Option<&LiveContest>,
        previous: Option<&Snapshot>,
    ) -> Result<Snapshot, Error> {
        // Asked first, so that what is called finished has all its matches.
        let moment = contest.map(LiveContest::moment);
        let mut results = Results::read(&site.folder, site.find_game)?;
        if let Some((contest, moment)) = contest.zip(moment) {
            contest.note_standings(&results.standings, moment);
        }
        results.present_live(site.presentation);
        if moment.is_some_and(|moment| moment.has_open_extension) {
            results.withhold_seeds();
        }
        if let Some(moment) = moment {
            results.reveal_only(moment.revealed_ties);
        }
        results.standings.contest.title.clone_from(&site.title);
        let phase = moment.map_or_else(|| phase_of_folder(site, &results), |it| it.phase);

        let summary = to_json(&LiveSummary {
            summary: results.summary(u32::MAX),
            phase,
        });
        let number = previous.map_or(0, |previous| previous.number + 1);
        let is_continued = |previous: &&Snapshot| {
            [previous.phase, phase] == [Phase::Playing; 2]
                && previous.moment == moment
                && previous.results.contest() == results.contest()
        };
        let generation = previous
            .filter(is_continued)
            .map_or(number, |previous| previous.generation);
        Ok(Snapshot {
            number,
            generation,
            phase,
            moment,
            results,
            summary: Prepared::new(gzip(&summary)?, JSON),
        })
    }

    fn issue(&self, name: DocumentName) -> Result<Option<Issued>, Error> {
        let is_csv = matches!(
            name,
            DocumentName::Export(Export::StandingsCsv | Export::MatchesCsv)
        );
        let issue = |gzip| Issued {
            snapshot: self.number,
            document: Prepared::new(gzip, if is_csv { CSV } else { JSON }),
        };
        Ok(self.results.document(name)?.map(issue))
    }
}

fn phase_of_folder(site: &Site, results: &Results) -> Phase {
    if results.is_over() {
        Phase::Finished
    } else if Store::is_busy(&site.folder) {
        Phase::Playing
    } else {
        Phase::Paused
    }
}
