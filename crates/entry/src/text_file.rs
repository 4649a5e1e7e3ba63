//! Small text files, read as people save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;

const LARGEST: u64 = 1 << 20;

/// Gives the text with LF line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252.
pub fn read(path: &Path) -> Result<String, Error> {
    read_unnamed(path).map_err(|problem| Error::BadInput(format!("{}: {problem}", path.display())))
}

/// Like [`read`], for a caller that names the file in its own way.
pub(crate) fn read_unnamed(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 > LARGEST {
        return Err("the file is larger than the limit of 1 MiB".into());
    }
    Ok(decode(&bytes)?)
}

/// The number of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

pub(crate) fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let (text, _, damaged) = guess_encoding(bytes).decode(bytes);
    if damaged || text.contains('\0') {
        return Err("the file is not plain text; save it as UTF-8");
    }
    let line_end = if text.contains('\n') { "" } else { "\n" };
    // A DOS editor ends a file with Ctrl-Z.
    Ok(text.trim_end_matches('\x1a').replace('\r', line_end))
}

/// For a file without a byte-order mark; one that has it is decoded as it says.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_form_gives_the_same_text() {
        for bytes in [
            &b"a\n\xc3\xa9"[..],
            b"\xef\xbb\xbfa\r\n\xc3\xa9",
            b"a\r\xe9\x1a",
            b"\xff\xfea\0\r\0\n\0\xe9\0",
            b"\xfe\xff\0a\0\n\0\xe9",
            b"a\0\n\0\xe9\0",
        ] {
            assert_eq!(
                decode(bytes).as_deref(),
                Ok("a\né"),
                "{}",
                bytes.escape_ascii()
            );
        }
    }

    #[test]
    fn a_spreadsheets_own_format_is_refused() {
        assert!(decode(b"PK\x03\x04\x14\0\0\0").is_err());
    }
}
