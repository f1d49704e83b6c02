//! Opening a file or a paste on the analysis board.

use anyhow::{Context as _, Result, ensure};
use parlour_formats::{Choice, Encoding, Entry, Options, ReadError, Reader};
use parlour_games::Setup;

use super::Analysis;
use crate::activity::{Activity, Chooser, Command, Context, Effect};
use crate::library::GameList;
use crate::screen::{Block, Item, View, clip};

/// The most bytes in a file that is held whole: some 150,000 games of PGN.
pub const MAX_FILE: usize = 64 << 20;
/// The most games that a list holds. The library takes any number.
const MOST: usize = 200_000;

/// A file of games, held whole.
pub struct File {
    /// What the title and errors call it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The contents of `WTHOR.JOU` and `WTHOR.TRN`, if they came with it.
    pub wthor_names: [Vec<u8>; 2],
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes, wthor_names: Default::default() }
    }

    /// The list of its games, unless there is only one: that goes straight on the board.
    pub fn open(&self, options: &Options) -> Result<Box<dyn Activity>> {
        let games = self.games(options).context(self.name.clone())?;
        Ok(match &games[..] {
            [Ok(only)] => {
                Box::new(Analysis::new(only.game.clone()).with_warning(only.warning.clone()))
            }
            _ => Box::new(GameList::of(&self.name, games, None)),
        })
    }

    /// The same, but if its text is in some other encoding, the person is asked which.
    pub fn open_or_ask(self, options: Options) -> Result<Box<dyn Activity>> {
        self.open(&options).or_else(|error| match error.downcast_ref::<ReadError>() {
            Some(cause) if cause.choice() == Some(Choice::Encoding) => {
                Ok(Box::new(Encodings::new(self, options)) as Box<dyn Activity>)
            }
            _ => Err(error),
        })
    }

    /// At least one game, and if it is the only one, it can be read.
    pub(super) fn games(&self, options: &Options) -> Result<Vec<Result<Entry, ReadError>>> {
        ensure!(
            self.bytes.len() <= MAX_FILE,
            "it is larger than the limit of {} MB",
            MAX_FILE >> 20
        );
        let read = |options: &Options| Reader::new(&self.bytes[..], options);
        let (first, mut games) = (read(options)?, Vec::new());
        // `4453` is a game of Connect Four, but `51` could be more. Only the person can tell which.
        let as_kind =
            |&kind: &_| read(&Options { games: vec![Setup::new(kind)], ..options.clone() });
        let readers = match first.kinds() {
            [_] => vec![first],
            kinds => kinds.iter().map(as_kind).collect::<Result<_, _>>()?,
        };
        for mut reader in readers {
            reader.set_wthor_names(&self.wthor_names[0], &self.wthor_names[1]);
            games.extend(reader.take(MOST + 1));
        }
        ensure!(
            games.len() <= MOST,
            "it has more than {MOST} games: add it to the library instead"
        );
        match &games[..] {
            [Err(error)] => Err(error.clone().into()),
            [.., Err(error)] if error.choice().is_some() => Err(error.clone().into()),
            _ => Ok(games),
        }
    }
}

/// The encodings that a file may be in, each with how some of its words would then read.
struct Encodings {
    file: File,
    options: Options,
    /// The label and the name of each.
    choices: Chooser<(&'static str, &'static str)>,
}

impl Encodings {
    fn new(file: File, options: Options) -> Self {
        let item = |&(label, name): &(&str, &str)| {
            let sample = label.parse::<Encoding>().expect("it is a label").sample(&file.bytes);
            let sample = sample.map_or("doesn't fit".into(), |it| clip(&it, 36));
            let about = format!("On the command line, this is --encoding {label}.");
            Item::new([name.into(), sample], about)
        };
        Self { choices: Chooser::new(Encoding::COMMON, item), file, options }
    }
}

impl Activity for Encodings {
    fn view(&self) -> View {
        let question =
            "This file's text is not UTF-8. Pick the encoding in which its words look right.";
        let words = [Block::text(question), self.choices.block(&[])];
        View {
            prompt: "Which encoding (or Enter to go back)".into(),
            ..View::page(&[&clip(&self.file.name, 40), "Encoding"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some((label, _)) = self.choices.follow(&command) {
            self.options.encoding = label.parse().ok();
            let opened = cx.ok(self.file.open(&self.options));
            cx.effects.extend(opened.map(Effect::Replace));
        }
    }
}
