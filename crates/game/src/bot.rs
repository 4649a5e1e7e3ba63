//! Bots that run inside joute.

/// A bot that speaks its game's wire protocol, exactly as a process would.
///
/// It may be fed anything, since `joute bot` connects it to any referee: it must not panic.
pub trait Bot {
    /// Takes one line, without its line end, and appends any whole lines that it says in return.
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>);

    /// Is called while a reply is due and not whole, for a bot that cannot tell when one is. It
    /// appends a line, or else nothing.
    fn prompt(&mut self, _reply: &mut Vec<u8>) {}
}

impl<F: FnMut(&[u8], &mut Vec<u8>)> Bot for F {
    fn hear(&mut self, line: &[u8], reply: &mut Vec<u8>) {
        self(line, reply);
    }
}

/// A line of a game's catalogue of bots.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub about: &'static str,
    /// Stands in for a content hash. Raise it when the bot's moves for a seed change, and resumed
    /// tournaments play its matches again.
    pub revision: u32,
}
