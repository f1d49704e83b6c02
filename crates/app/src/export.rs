//! A line of play as text, to copy or to write to a file.

use std::time::Duration;

use parlour_formats::Format;
use parlour_games::{Game, Kind, State, reversi};

use crate::activity::{Activity, Command, Context, Message};
use crate::screen::{Block, Item, List, Role, Screen, Verb, View};

pub const EXPORT: Verb = Verb::new(&["export"], "copy the moves, or write them to a file").key('x');
const COPY: Verb =
    Verb::new(&["copy"], "copy the text of the chosen format").key('c').role(Role::AboutChoice);

const ABOUT_PAGE: &str = "One file to send to a friend, with the graph, and a board and a reason \
for each mistake. It opens in any browser, and needs no network.";

pub struct Export {
    game: &'static Kind,
    forms: Vec<Form>,
    chosen: usize,
}

/// A game in one format.
pub struct Form {
    pub name: String,
    pub extension: &'static str,
    pub text: String,
}

impl Export {
    /// The moves of a game, without any that were undone, and the position that is on the board.
    pub fn new(played: &Game, shown: &State) -> Self {
        let mut plain = played.bare();
        (plain.tags, plain.imposed, plain.control) =
            (played.tags.clone(), played.imposed, played.control);
        plain.declare(played.declared().filter(|&it| played.outcome() == Some(it)));
        let mut forms: Vec<_> = match played.kind() == reversi::kind() {
            true => [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json]
                .iter()
                .filter_map(|&format| form(format.to_string(), format, &plain))
                .collect(),
            false => form("Moves".into(), Format::Transcript, &plain).into_iter().collect(),
        };
        forms.push(Form { name: "Position".into(), extension: "txt", text: shown.position() });
        Self { game: played.kind(), forms, chosen: 0 }
    }

    /// The same for a game that holds what its review found, and then with all that, and as a page.
    pub fn of_review(played: &Game, shown: &State, page: String) -> Self {
        let mut export = Self::new(played, shown);
        export.forms.extend(annotated(played, "the review"));
        let (name, text) = ("A web page with the review".into(), page);
        export.forms.push(Form { name, extension: "html", text });
        export
    }

    /// A whole study, and then the line and the position that are on the board.
    pub fn of_study(study: &Game, shown: &Game) -> Self {
        let mut plain = Self::new(shown, shown.state()).forms;
        let (position, mut moves) = (plain.pop(), plain.swap_remove(0));
        moves.name = "The moves as far as the board".into();
        let forms = annotated(study, "side lines and comments").chain([moves]).chain(position);
        Self { game: study.kind(), forms: forms.collect(), chosen: 0 }
    }

    fn hand_over(&self, to_file: bool, cx: &mut Context) {
        let Form { extension, text, .. } = &self.forms[self.chosen];
        cx.tell(Message::Export {
            name: self.game.id.into(),
            extension,
            text: text.clone(),
            to_file,
        });
    }
}

/// A study in each format that suits its game. `notes` says what it holds besides moves.
fn annotated(study: &Game, notes: &str) -> impl Iterator<Item = Form> {
    [Format::Pgn, Format::Sgf, Format::Ggf].into_iter().filter_map(move |format| {
        let held = if format == Format::Ggf { "the main line's values" } else { notes };
        form(format!("{format} with {held}"), format, study)
    })
}

fn form(name: String, format: Format, game: &Game) -> Option<Form> {
    Some(Form { name, extension: format.extension(), text: format.write(game).ok()? })
}

impl Activity for Export {
    fn view(&self, _: Duration) -> View {
        /// More would slow every frame.
        const SHOWN: usize = 2000;
        let item = |form: &Form| Item { cells: vec![form.name.clone()], ..Item::default() };
        let items = self.forms.iter().map(item).collect();
        let Form { name, extension, text } = &self.forms[self.chosen];
        let text = if *extension == "html" { ABOUT_PAGE } else { text };
        View {
            title: vec![self.game.name.into(), "Export".into()],
            screen: Screen::page(vec![
                Block::text("Pick a format to write a file of it."),
                Block::List(List { items, chosen: self.chosen + 1, ..List::default() }),
                Block::heading(name, ""),
                Block::text(text.chars().take(SHOWN).collect::<String>()),
            ]),
            prompt: "Which format (or Enter to go back)".into(),
            offers: vec![COPY.open()],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let entry = command.entry(self.forms.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Pick(_) if entry.is_some() => self.hand_over(true, cx),
            Command::Do(COPY, _) => self.hand_over(false, cx),
            _ => {}
        }
    }
}
