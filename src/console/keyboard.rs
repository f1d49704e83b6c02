//! Lines that a person types, who may have only so long to type one.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use parlour_app::input::{Line, LineReader};

/// The most bytes in a typed line.
pub const MAX_LINE: usize = 1_000_000;

type Reader = LineReader<Box<dyn BufRead + Send>>;
type Reading = io::Result<Option<Line>>;

pub enum Keyboard {
    Idle(Reader),
    /// A thread is waiting for a line, and will send it back with the reader.
    Lent(Receiver<(Reader, Reading)>),
}

impl Keyboard {
    pub fn new(input: impl io::Read + Send + 'static) -> Self {
        Self::Idle(LineReader::new(Box::new(io::BufReader::new(input)), MAX_LINE))
    }

    /// The next line, unless `patience` runs out. Then that line goes to the next call.
    pub fn read(&mut self, patience: Option<Duration>) -> Option<Reading> {
        match (&mut *self, patience) {
            (Self::Idle(reader), None) => Some(reader.read()),
            (Self::Idle(_), Some(_)) => {
                let (sender, receiver) = mpsc::channel();
                if let Self::Idle(mut reader) = std::mem::replace(self, Self::Lent(receiver)) {
                    thread::spawn(move || {
                        let line = reader.read();
                        drop(sender.send((reader, line)));
                    });
                }
                self.read(patience)
            }
            (Self::Lent(lines), _) => match lines.recv_timeout(patience.unwrap_or(Duration::MAX)) {
                Ok((reader, line)) => {
                    *self = Self::Idle(reader);
                    Some(line)
                }
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(Ok(None)),
            },
        }
    }
}
