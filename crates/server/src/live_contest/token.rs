//! The secrets in the personal links.

use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Serialize;

/// Shown once to whoever it is for. Only its hash is kept.
#[derive(Clone, Serialize)]
pub struct Token(String);

impl Token {
    /// 192 bits from a cryptographic generator, so a fast hash needs no salt.
    pub fn random() -> Token {
        Token(BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 24]>()))
    }

    pub(crate) fn claimed(text: &str) -> Token {
        Token(text.into())
    }

    /// Two of these are compared in constant time.
    pub(super) fn hash(&self) -> blake3::Hash {
        blake3::hash(self.0.as_bytes())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
