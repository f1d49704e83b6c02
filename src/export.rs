//! Writing a person's own files. None that exists is replaced unasked.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};
use parlour_app::screen::safe;
use same_file::Handle;
use tempfile::NamedTempFile;

/// Writes to the first free name in the current folder, so that no file is overwritten, and says
/// where that was.
pub fn write_file(name: &str, extension: &str, text: &str) -> Result<String> {
    let folder = env::current_dir().context("can't find the current folder")?;
    let mut paths = (1..).map(|number| folder.join(format!("{name}-{number}.{extension}")));
    let (path, file) = loop {
        let path = paths.next().expect("the numbers never end");
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => break (path, file),
        }
    };
    // Half a file would pass for a shorter game.
    let fill = |mut file: File| {
        let written = writeln!(file, "{text}").and_then(|()| file.sync_all());
        written.inspect_err(|_| drop(fs::remove_file(&path)))
    };
    let shown = safe(&path.display().to_string());
    file.and_then(fill).with_context(|| format!("can't write {shown}"))?;
    Ok(format!("Written to {shown}"))
}

/// A file that the command line names. It is made, or replaced, only by the first write.
pub struct NamedFile {
    name: PathBuf,
    state: State,
    is_private: bool,
}

enum State {
    /// Where it is to be, with links followed, and whether `--force` was given.
    Planned(PathBuf, bool),
    Made(File),
    /// A device or a pipe, which has nothing to lose.
    Stream(Box<dyn Write>),
}

impl NamedFile {
    /// Refuses at once what could not be written later, so that no work is wasted.
    pub fn new(path: &Path, force: bool) -> Result<Self> {
        let name = path.to_owned();
        if let Some(stream) = stream(path).map_err(|error| failure(path, &error))? {
            return Ok(Self { name, state: State::Stream(stream), is_private: false });
        }
        let place = resolve(path).map_err(|error| failure(path, &error))?;
        let shown = path.display();
        let own = crate::host::own_paths();
        ensure!(
            !own.iter().flat_map(|own| resolve(own)).any(|it| place.starts_with(it)),
            "{shown} is where your games, studies or settings are kept, so name another file"
        );
        ensure!(
            force || place.symlink_metadata().is_err(),
            "{shown} exists already: name another file, or add --force to replace it"
        );
        draft(&place, false).map_err(|error| failure(path, &error))?;
        Ok(Self { name, state: State::Planned(place, force), is_private: false })
    }

    /// Only its owner will be able to read a new file, as with all that is stored.
    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.state, State::Stream(_))
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.state {
            State::Planned(place, force) => make(place, *force, self.is_private, bytes)
                .map(|file| self.state = State::Made(file)),
            State::Made(file) => file.write_all(bytes),
            State::Stream(stream) => stream.write_all(bytes),
        };
        written.map_err(|error| failure(&self.name, &error))
    }

    /// Returns once all that was written is on the disk.
    pub fn finish(self) -> Result<()> {
        let State::Made(file) = self.state else { return Ok(()) };
        file.sync_all().map_err(|error| failure(&self.name, &error))
    }
}

fn stream(path: &Path) -> io::Result<Option<Box<dyn Write>>> {
    // `/dev/stdout` is an ordinary file if the shell sent the output to one.
    let is = |own: io::Result<Handle>| {
        path.starts_with("/dev") && own.is_ok_and(|own| Handle::from_path(path).ok() == Some(own))
    };
    Ok(match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Ok(it) if it.is_file() && is(Handle::stdout()) => Some(Box::new(io::stdout())),
        Ok(it) if it.is_file() && is(Handle::stderr()) => Some(Box::new(io::stderr())),
        Ok(it) if it.is_file() => None,
        _ => Some(Box::new(File::options().write(true).open(path)?)),
    })
}

/// A path with its links followed. Only its folder need exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

/// A temporary file beside `place`, with the permissions of any other new file unless it is private.
fn draft(place: &Path, is_private: bool) -> io::Result<NamedTempFile> {
    let folder = place.parent().unwrap_or(place);
    match is_private {
        true => NamedTempFile::new_in(folder),
        false => tempfile::Builder::new().make_in(folder, |path| File::create_new(path)),
    }
}

fn make(place: &Path, force: bool, is_private: bool, bytes: &[u8]) -> io::Result<File> {
    let draft = draft(place, is_private)?;
    let mut file = draft.as_file();
    if let Ok(old) = fs::metadata(place) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(if force { draft.persist(place) } else { draft.persist_noclobber(place) }?)
}

/// A message and not a cause, which if it were a closed pipe would pass for success.
fn failure(path: &Path, error: &io::Error) -> Error {
    anyhow!("can't write {}: {error}", path.display())
}
