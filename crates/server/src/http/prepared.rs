//! An answer that is made once and given to many.

use std::io::{self, Read};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::bufread::GzDecoder;

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const JSON: &str = "application/json";
pub(super) const CSV: &str = "text/csv; charset=utf-8";

#[derive(Clone)]
pub(super) struct Prepared {
    gzip: Bytes,
    media_type: &'static str,
    tag: String,
}

impl Prepared {
    pub(super) fn new(gzip: Vec<u8>, media_type: &'static str) -> Prepared {
        let tag = format!("W/\"{}\"", &blake3::hash(&gzip).to_hex()[..24]);
        Prepared {
            gzip: gzip.into(),
            media_type,
            tag,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.gzip.len()
    }

    pub(super) fn answer(&self, request: &HeaderMap) -> Response {
        let mentions = |name: HeaderName, word: &str| {
            request
                .get(name)
                .and_then(|value| value.to_str().ok())
                .is_some_and(|value| value.contains(word))
        };
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            (header::ETAG, &self.tag),
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
        ];
        if mentions(header::IF_NONE_MATCH, &self.tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if mentions(header::ACCEPT_ENCODING, "gzip") {
            (
                headers,
                [(header::CONTENT_ENCODING, "gzip")],
                self.gzip.clone(),
            )
                .into_response()
        } else {
            (headers, self.unpacked()).into_response()
        }
    }

    /// A piece at a time, since an export may be large.
    fn unpacked(&self) -> Body {
        let mut decoder = GzDecoder::new(io::Cursor::new(self.gzip.clone()));
        Body::from_stream(futures_util::stream::iter(std::iter::from_fn(move || {
            let mut piece = Vec::new();
            let read = decoder.by_ref().take(1 << 16).read_to_end(&mut piece);
            read.map(|length| (length > 0).then_some(piece)).transpose()
        })))
    }
}
