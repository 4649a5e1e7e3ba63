//! What was said in a match, kept on disk: a floor that held it all would be slow to fork.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use joute_game::{ObservedTable, Record, Rules, Seat, Side, Traffic};

pub(crate) enum Line<'a> {
    To(Side, &'a [u8]),
    From(Side, &'a [u8]),
}

/// Each message is its direction, its seat, its length in four bytes, and its bytes.
pub(crate) fn write(path: &Path, record: &Record, rules: &dyn Rules) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut written = Ok(());
    let note = |seat: Seat, traffic: Traffic| {
        let (way, bytes) = match traffic {
            Traffic::Sent(bytes) => (b'>', bytes),
            Traffic::Replied(bytes) => (b'<', bytes),
            Traffic::Failed(_) => return,
        };
        let parts = [
            &[way, seat.index() as u8][..],
            &(bytes.len() as u32).to_le_bytes(),
            bytes,
        ];
        if written.is_ok() {
            written = file.write_all(&parts.concat());
        }
    };
    rules.referee(
        &record.setup(),
        &mut ObservedTable::new(&mut record.playback(), note),
    )?;
    written.and(file.flush())
}

pub(crate) fn read(path: &Path, mut visit: impl FnMut(Line) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut bytes = Vec::new();
    while !file.fill_buf()?.is_empty() {
        let mut header = [0; 6];
        file.read_exact(&mut header)?;
        let [way, seat, length @ ..] = header;
        bytes.resize(u32::from_le_bytes(length) as usize, 0);
        file.read_exact(&mut bytes)?;
        let side = Side::BOTH[usize::from(seat)];
        visit(if way == b'>' {
            Line::To(side, &bytes)
        } else {
            Line::From(side, &bytes)
        })?;
    }
    Ok(())
}
