//! Opening a file or a paste on the analysis board.

use anyhow::{Context as _, Result, bail, ensure};
use parlour_formats::{Choice, Encoding, Entry, Options, ReadError, Reader};
use parlour_games::Setup;

use super::collection::{Collection, Source};
use super::game_list::GameList;
use super::{Analysis, Repairs};
use crate::activity::{Activity, Chooser, Command, Context, Effect};
use crate::screen::Argument::Needed;
use crate::screen::{Block, Card, Item, Role, Verb, View, clip};
use crate::share;

pub const PASTE: Verb = Verb::new(&["paste"], "open a game or a position that you paste")
    .key('p')
    .takes(Needed("TEXT"))
    .role(Role::Paste);

/// The most bytes in a file that is held whole: some 150,000 games of PGN.
pub const MAX_FILE: usize = 64 << 20;
/// The most games that a list holds. The library takes any number.
const MOST: usize = 200_000;

/// A file of games, held whole.
#[derive(Clone)]
pub struct File {
    /// What the title and errors call it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// The contents of `WTHOR.JOU` and `WTHOR.TRN`, if they came with it.
    pub wthor_names: [Vec<u8>; 2],
    /// What the person has said that it is in.
    encoding: Option<Encoding>,
}

/// Obeys [`PASTE`].
pub fn paste(text: String, cx: &mut Context) {
    if !text.trim().is_empty() {
        let file =
            File { encoding: Some(Encoding::UTF_8), ..File::new("The pasted text", text.into()) };
        let opened = cx.ok(file.open(Options::in_zone(cx.store.clock.zone())));
        cx.effects.extend(opened.map(Effect::Open));
    }
}

/// Takes WTHOR's files of names from among the others, and gives them to those.
fn share_names(files: &mut Vec<File>) -> Result<()> {
    for (index, extension) in [".jou", ".trn"].into_iter().enumerate() {
        let is_it = |file: &mut File| file.name.to_lowercase().ends_with(extension);
        let Some(names) = files.extract_if(.., is_it).last() else { continue };
        ensure!(
            !files.is_empty(),
            "{} holds only names: open it together with a year of games",
            names.name
        );
        let years = files.iter_mut().filter(|it| it.name.to_lowercase().ends_with(".wtb"));
        years.for_each(|file| file.wthor_names[index].clone_from(&names.bytes));
    }
    Ok(())
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes, wthor_names: Default::default(), encoding: None }
    }

    /// The list of its games, unless there is only one: that goes straight on the board.
    pub fn open(self, options: Options) -> Result<Box<dyn Activity>> {
        Self::open_all(vec![self], options, false)
    }

    /// The same for all the games of some files. If the text of one is in some other encoding, the
    /// person is asked which.
    pub fn open_or_ask(mut files: Vec<Self>, options: Options) -> Result<Box<dyn Activity>> {
        share_names(&mut files)?;
        Self::open_all(files, options, true)
    }

    fn open_all(files: Vec<Self>, options: Options, asks: bool) -> Result<Box<dyn Activity>> {
        let mut rows = Vec::new();
        for (index, file) in files.iter().enumerate() {
            let fault = |error: &ReadError| match files.len() {
                1 => error.to_string(),
                _ => format!("{}: {error}", file.name),
            };
            match file.games(&options).context(file.name.clone()) {
                Ok(games) => rows.extend(games.into_iter().map(|it| it.map_err(|it| fault(&it)))),
                Err(error) => match error.downcast_ref().and_then(ReadError::choice) {
                    Some(Choice::Encoding) if asks => {
                        return Ok(Box::new(Encodings::new(files, index, options)));
                    }
                    _ if files.len() == 1 => {
                        let mendable =
                            error.downcast_ref::<ReadError>().filter(|it| !it.repairs().is_empty());
                        let Some(sheet) = mendable else { return Err(error) };
                        let fault = sheet.cause().split(';').next().unwrap_or_default();
                        return Ok(Box::new(Repairs::new(fault, sheet.repairs().into())));
                    }
                    _ => rows.push(Err(format!("{error:#}"))),
                },
            }
            ensure!(
                rows.len() <= MOST,
                "there are more than {MOST} games: add them to the library"
            );
        }
        let name = match (&files[..], &rows[..]) {
            ([], _) => bail!("there is no file to open"),
            (_, [Ok(only)]) => {
                let board = Analysis::new(only.game.clone());
                return Ok(Box::new(board.with_warning(only.warning.clone())));
            }
            ([only], _) => only.name.clone(),
            _ => format!("{} files", files.len()),
        };
        let games =
            Collection { source: Source::Files(name, rows.into()), ..Collection::default() };
        Ok(Box::new(GameList::new(games, None)))
    }

    /// At least one game, and if it is the only one, it can be read.
    pub(super) fn games(&self, options: &Options) -> Result<Vec<Result<Entry, ReadError>>> {
        ensure!(
            self.bytes.len() <= MAX_FILE,
            "it is larger than the limit of {} MB",
            MAX_FILE >> 20
        );
        let options = &Options { encoding: self.encoding.or(options.encoding), ..options.clone() };
        let shared = share::record_of_link(&self.bytes).transpose()?;
        let bytes = shared.as_ref().map_or(&*self.bytes, |it| it.as_bytes());
        let read = |options: &Options| Reader::new(bytes, options);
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
    files: Vec<File>,
    /// The place among them of the one that is asked about.
    index: usize,
    options: Options,
    /// The label and the name of each.
    choices: Chooser<(&'static str, &'static str)>,
}

impl Encodings {
    fn new(files: Vec<File>, index: usize, options: Options) -> Self {
        let item = |&(label, name): &(&str, &str)| {
            let sample =
                label.parse::<Encoding>().expect("it is a label").sample(&files[index].bytes);
            let sample = sample.map_or("doesn't fit".into(), |it| clip(&it, 36));
            let about = format!("On the command line, this is --encoding {label}.");
            let card = Card { title: sample.clone(), note: name.into(), ..Card::default() };
            Item::new([name.into(), sample], about).with(card)
        };
        Self { choices: Chooser::new(Encoding::COMMON, item), files, index, options }
    }
}

impl Activity for Encodings {
    fn view(&self) -> View {
        let question =
            "This file's text is not UTF-8. Pick the encoding in which its words look right.";
        let words = [Block::text(question), self.choices.block(&[])];
        View {
            prompt: "Which encoding (or Enter to go back)".into(),
            ..View::page(&[&clip(&self.files[self.index].name, 40), "Encoding"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some((label, _)) = self.choices.follow(&command) {
            self.files[self.index].encoding = label.parse().ok();
            let fits = self.files[self.index].games(&self.options).map(drop);
            let open = |()| File::open_all(self.files.clone(), self.options.clone(), true);
            let opened = cx.ok(fits.and_then(open));
            cx.effects.extend(opened.map(Effect::Replace));
        }
    }
}
