//! The web server. Nothing else in joute is asynchronous.

mod connection;
mod document_cache;
mod intake;
mod portal;
mod prepared;
mod spectators;

use std::convert::Infallible;
use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, header};
use axum::middleware::map_response;
use axum::response::Response;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use joute_game::FindGame;
use joute_tournament::Presentation;
use tokio::sync::Semaphore;

use crate::live_contest::Refusal;
use crate::{Error, LiveContest};
use connection::Connection;
pub use connection::listen;
use document_cache::DocumentCache;

/// Also how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(30);
const MOST_BLOCKED_THREADS: usize = 16;

/// The tournament that spectators are shown, and how.
pub struct Site {
    pub folder: PathBuf,
    pub find_game: FindGame,
    pub title: String,
    pub presentation: Presentation,
}

pub struct Server {
    routes: Router,
}

impl Server {
    /// Without a live contest, the server only reads.
    pub fn open(site: Site, contest: Option<LiveContest>) -> Result<Server, Error> {
        let contest = contest.map(Arc::new);
        let documents = DocumentCache::open(site, contest.clone())?;
        let mut routes = spectators::routes(&documents)?;
        if let Some(contest) = contest {
            contest.begin_work()?;
            routes = routes.merge(portal::routes(contest, &documents)?);
        }
        Ok(Server {
            routes: routes
                .fallback(async || Refusal::NotFound)
                .layer(map_response(guard)),
        })
    }

    /// One thread answers everybody, since answers are made ahead and the cores are for the bots.
    /// Past that many connections, visitors wait their turn.
    pub fn run(self, listener: TcpListener, connections: usize) -> Result<Infallible, Error> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime
            .enable_all()
            .max_blocking_threads(MOST_BLOCKED_THREADS)
            .build()?
            .block_on(self.accept(listener, connections))
    }

    async fn accept(self, listener: TcpListener, connections: usize) -> Result<Infallible, Error> {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let permits = Arc::new(Semaphore::new(connections));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(TIME_FOR_HEADERS);
        loop {
            let permit = Arc::clone(&permits).acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                // There is no descriptor to spare, or the visitor has left already.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let stream = Connection::new(stream);
            let arrival = stream.arrival();
            let routes = TowerToHyperService::new(self.routes.clone());
            let service = service_fn(move |mut request: Request<_>| {
                request.extensions_mut().insert(arrival.clone());
                routes.call(request)
            });
            let connection = http.serve_connection(TokioIo::new(stream), service);
            tokio::spawn(async move {
                let _ = connection.await;
                drop(permit);
            });
        }
    }
}

async fn guard(mut response: Response) -> Response {
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

/// For work that waits on the disk or takes the processor.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(std::io::Error::other)?
}
