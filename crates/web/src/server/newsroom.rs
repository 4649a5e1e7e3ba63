//! Keeps the documents up to date for a small and fixed share of one core, whatever the audience.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use joute_arena::Store;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::prepared::{CSV, HTML, JSON, Prepared};
use super::{Show, aside};
use crate::night::{Phase, Refusal};
use crate::page::Shell;
use crate::results::{Name, gzip, to_json};
use crate::{Error, Export, Night, Results, lock};

const TICK: Duration = Duration::from_millis(100);
const BETWEEN_EDITIONS: Duration = Duration::from_secs(1);
/// After each piece of work that nobody is waiting for, a rest this many times as long.
const REST: u32 = 15;
const CACHE_BYTES: u64 = 128 << 20;
const CACHE_DOCUMENTS: usize = 100;
/// Documents made at once for readers who are waiting.
const WRITERS: usize = 2;

pub(super) struct Newsroom {
    show: Show,
    night: Option<Arc<Night>>,
    edition: Mutex<Arc<Edition>>,
    /// By volume and name.
    cache: Cache<(u64, Name), Issued, ByBytes>,
    /// Documents that were given out although a later edition would change them.
    outdated: Mutex<VecDeque<Name>>,
    writers: Semaphore,
}

/// The tournament at one moment.
struct Edition {
    number: u64,
    /// The editions of a volume differ only by more matches, so one's documents can stand in for
    /// another's.
    volume: u64,
    phase: Phase,
    results: Results,
    summary: Prepared,
}

#[derive(Clone)]
struct Issued {
    edition: u64,
    document: Prepared,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<(u64, Name), Issued> for ByBytes {
    fn weight(&self, _: &(u64, Name), issued: &Issued) -> u64 {
        issued.document.bytes() as u64
    }
}

impl Newsroom {
    pub(super) fn open(show: Show, night: Option<Arc<Night>>) -> Result<Arc<Newsroom>, Error> {
        let edition = Edition::read(&show, night.as_deref(), None)?;
        let newsroom = Arc::new(Newsroom {
            show,
            night,
            edition: Mutex::new(Arc::new(edition)),
            cache: Cache::with_weighter(CACHE_DOCUMENTS, CACHE_BYTES, ByBytes),
            outdated: Mutex::default(),
            writers: Semaphore::new(WRITERS),
        });
        let editor = Arc::clone(&newsroom);
        thread::Builder::new().spawn(move || editor.follow())?;
        Ok(newsroom)
    }

    /// The application, starting with this module.
    pub(super) fn page(&self, start: &str) -> Result<Prepared, Error> {
        let (title, game) = (&self.show.title, self.latest().results.rules.game());
        let shell = Shell {
            title,
            language: self.show.presentation.language,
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
    pub(super) async fn document(&self, name: Name) -> Result<Prepared, Refusal> {
        let edition = self.latest();
        let (volume, number) = (edition.volume, edition.number);
        let write = async {
            let _turn = self.writers.acquire().await;
            aside(move || edition.issue(name)?.ok_or(Refusal::NotFound)).await
        };
        let issued = self.cache.get_or_insert_async(&(volume, name), write).await?;
        let mut outdated = lock(&self.outdated);
        let changes = !matches!(name, Name::Replay(_) | Name::Source(_));
        if changes && issued.edition < number && !outdated.contains(&name) {
            outdated.push_back(name);
        }
        Ok(issued.document)
    }

    fn latest(&self) -> Arc<Edition> {
        Arc::clone(&lock(&self.edition))
    }

    /// What cannot be read now, such as a database being recovered, leaves the last edition on show.
    fn follow(&self) {
        let [mut next_edition, mut next_rewrite] = [Instant::now(); 2];
        loop {
            thread::sleep(TICK);
            let latest = self.latest();
            let is_due =
                Instant::now() >= next_edition && latest.results.is_stale().unwrap_or(true);
            if is_due || phase(&self.show, self.night.as_deref(), &latest.results) != latest.phase {
                let rested = rest_after(|| {
                    if let Ok(edition) =
                        Edition::read(&self.show, self.night.as_deref(), Some(&latest))
                    {
                        *lock(&self.edition) = Arc::new(edition);
                    }
                });
                next_edition = rested.max(Instant::now() + BETWEEN_EDITIONS);
            }
            if Instant::now() >= next_rewrite {
                next_rewrite = rest_after(|| self.rewrite_one());
            }
        }
    }

    fn rewrite_one(&self) {
        let (edition, name) = (self.latest(), lock(&self.outdated).pop_front());
        if let Some(name) = name
            && let Ok(Some(issued)) = edition.issue(name)
        {
            self.cache.insert((edition.volume, name), issued);
        }
    }
}

impl Edition {
    fn read(
        show: &Show,
        night: Option<&Night>,
        previous: Option<&Edition>,
    ) -> Result<Edition, Error> {
        // Asked first, so that what is called finished has all its matches.
        let ordered = night.map(Night::phase);
        let mut results = Results::read(&show.folder, show.games)?;
        if let Some((night, phase)) = night.zip(ordered) {
            night.note_admissions(results.contest(), phase);
        }
        results.present_live(show.presentation);
        results.standings.contest.title.clone_from(&show.title);
        let phase = ordered.unwrap_or_else(|| phase(show, None, &results));

        let mut summary: Value = results.summary(u32::MAX);
        summary["phase"] = json!(phase);
        let number = previous.map_or(0, |previous| previous.number + 1);
        let is_continued = |previous: &&Edition| {
            [previous.phase, phase] == [Phase::Playing; 2]
                && previous.results.contest() == results.contest()
        };
        let volume = previous.filter(is_continued).map_or(number, |previous| previous.volume);
        Ok(Edition {
            number,
            volume,
            phase,
            results,
            summary: Prepared::new(gzip(&to_json(&summary))?, JSON),
        })
    }

    fn issue(&self, name: Name) -> Result<Option<Issued>, Error> {
        let is_csv = matches!(name, Name::Export(Export::StandingsCsv | Export::MatchesCsv));
        let issue = |gzip| Issued {
            edition: self.number,
            document: Prepared::new(gzip, if is_csv { CSV } else { JSON }),
        };
        Ok(self.results.document(name)?.map(issue))
    }
}

fn phase(show: &Show, night: Option<&Night>, results: &Results) -> Phase {
    match night {
        Some(night) => night.phase(),
        None if results.is_over() => Phase::Finished,
        None if Store::is_busy(&show.folder) => Phase::Playing,
        None => Phase::Paused,
    }
}

/// Does the work, and says when the rest that it has earned is over.
fn rest_after(work: impl FnOnce()) -> Instant {
    let started = Instant::now();
    work();
    Instant::now() + started.elapsed() * REST
}
