//! Files of games that the command line names, where `-` is standard input.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Error, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::tz::TimeZone;
use parlour_formats::{Choice, Encoding, Format, Options, PAUSE, Positions, ReadError, Reader};
use parlour_games::Setup;

use crate::options::Usage;

/// The files of players and of events that are read along with a file of WTHOR.
pub const WTHOR_NAMES: [&str; 2] = ["WTHOR.JOU", "WTHOR.TRN"];
/// More than a WTHOR name file can hold: 65,536 names of 26 bytes.
const MAX_NAME_FILE: u64 = 2 << 20;

/// What may be said of a file wherever one is read.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct ReadArgs {
    /// The file's format, where it could be two
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser(&Format::ALL))]
    from: Option<Format>,

    /// The file's encoding, such as windows-1252 or shift_jis [default: what it declares, or utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

    #[arg(skip)]
    pub skips_values: bool,
}

/// Reads the id of one of these formats.
pub fn format_parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let named = |id: String| Format::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(&id));
    PossibleValuesParser::new(formats.iter().map(|it| it.id()))
        .map(move |id| named(id).expect("it is listed"))
}

impl ReadArgs {
    /// The options for a file of one of these games, or with none, of any.
    pub fn options(self, games: Vec<Setup>) -> Options {
        let (format, encoding, skips_values) = (self.from, self.encoding, self.skips_values);
        Options { games, format, encoding, skips_values, zone: Some(Arc::new(TimeZone::system)) }
    }

    /// The games of a file. WTHOR gets the names that lie beside it.
    pub fn games(self, path: &Path, games: Vec<Setup>) -> Result<Reader<'static>> {
        let mut reader = Reader::new(open(path)?, &self.options(games)).context(name(path))?;
        if reader.is_wthor() {
            let [players, events] = wthor_names(path)?;
            reader.set_wthor_names(&players, &events);
        }
        Ok(reader)
    }

    /// Its positions. Those of a pipe come as soon as each is whole, since its writer may be waiting.
    pub fn positions(self, path: &Path, setup: Setup) -> Result<Positions<'static>> {
        let (input, options) = (open(path)?, self.options(vec![setup]));
        let input = if path.is_file() { input } else { Box::new(Pipe::new(input)) };
        Ok(Reader::new(input, &options).context(name(path))?.into())
    }
}

/// What a message calls a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("can't open {}", name(path)))?))
}

/// An error of a file that a GAME may be written before. Where one must be, that is wrong usage.
pub fn naming(file: &str, error: ReadError) -> Error {
    match error.choice() {
        Some(Choice::Game(one, other)) => {
            let doubt = format!("{file} could be a game of {} or of {}", one.name, other.name);
            Usage(format!("{doubt}: write {} or {} before it", one.id, other.id)).into()
        }
        _ => Error::new(error).context(file.to_owned()),
    }
}

/// The players and the events that lie beside a file of WTHOR.
pub fn wthor_names(path: &Path) -> Result<[Vec<u8>; 2]> {
    let mut all = [Vec::new(), Vec::new()];
    for (name, contents) in WTHOR_NAMES.into_iter().zip(&mut all) {
        if let Some(file) = beside(path, name).next().filter(|_| path != Path::new("-")) {
            File::open(&file)
                .and_then(|file| file.take(MAX_NAME_FILE).read_to_end(contents))
                .with_context(|| format!("can't read {}", file.display()))?;
        }
    }
    Ok(all)
}

/// The files of this name, in either case, in the folder of `path`.
pub fn beside(path: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |it| it.file_name().eq_ignore_ascii_case(name)).map(|it| it.path())
}

/// An input that says when it has been silent for a [`PAUSE`].
struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl Pipe {
    fn new(mut input: Box<dyn Read + Send>) -> Self {
        let (sender, chunks) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            let mut read = || input.read(&mut buffer).map(|len| buffer[..len].to_vec());
            let chunks = std::iter::repeat_with(&mut read);
            chunks
                .take_while(|it| !it.as_ref().is_ok_and(Vec::is_empty))
                .try_for_each(|it| sender.send(it))
        });
        Self { chunks, chunk: Cursor::default() }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.chunk = Cursor::new(match self.chunks.recv_timeout(PAUSE) {
                Ok(chunk) => chunk?,
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => Vec::new(),
            });
        }
        self.chunk.read(buffer)
    }
}
