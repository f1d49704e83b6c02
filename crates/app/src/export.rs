//! A line of play as text, to copy or to write to a file.

use parlour_formats::Format;
use parlour_games::{Game, Kind, ROOT, State, reversi};

use crate::activity::{Activity, Chooser, Command, Context, Message};
use crate::screen::{self, Block, Item, Role, Screen, Verb, View};
use crate::{paper, share};

pub const EXPORT: Verb = Verb::new(&["export"], "copy the moves, or write them to a file").key('x');
const COPY: Verb =
    Verb::new(&["copy"], "copy the text of the chosen format").key('c').role(Role::AboutChoice);

const ABOUT_PAGE: &str = "One file to send to a friend, with the graph, and a board and a reason \
for each mistake. It opens in any browser, and needs no network.";

pub struct Export {
    game: &'static Kind,
    forms: Chooser<Form>,
    links: Vec<(&'static str, String)>,
}

/// A game in one format.
struct Form {
    name: String,
    extension: &'static str,
    text: String,
    /// What is shown in place of a text that isn't for people to read.
    about: Option<&'static str>,
}

impl Export {
    /// The moves of a game, without any that were undone, and the position that is on the board.
    pub fn new(played: &Game, shown: &State) -> Self {
        Self::of(&bare(played), shown, plain(played).chain([position(shown)]))
    }

    pub fn of_worksheet(game: &'static Kind, page: String) -> Self {
        let about =
            Some("Puzzles, and their answers on another page. Open it in a browser, and print it.");
        Self::of_page(
            game,
            Form { name: "A worksheet to print".into(), extension: "html", text: page, about },
        )
    }

    /// A scoresheet, which may be blank, to print.
    pub fn of_scoresheet(game: &Game) -> Self {
        Self::of_page(game.kind(), printed(game))
    }

    fn of_page(game: &'static Kind, form: Form) -> Self {
        Self {
            game,
            forms: Chooser::new([form], |form| Item::new([form.name.clone()], "")),
            links: Vec::new(),
        }
    }

    /// The same for a game that holds what its review found, and then with all that, and as a page.
    pub fn of_review(played: &Game, shown: &State, page: String) -> Self {
        let name = "A web page with the review".into();
        let page = Form { name, extension: "html", text: page, about: Some(ABOUT_PAGE) };
        let forms = plain(played).chain([position(shown)]).chain(annotated(played, "the review"));
        Self::of(&bare(played), shown, forms.chain([page]))
    }

    /// A whole study, and then the line and the position that are on the board.
    pub fn of_study(study: &Game, shown: &Game) -> Self {
        let name = "The moves as far as the board".into();
        let moves = plain(shown).next().map(|form| Form { name, ..form });
        let forms = annotated(study, "side lines and comments").chain(moves);
        Self::of(study, shown.state(), forms.chain([position(shown.state())]))
    }

    fn of(game: &Game, shown: &State, forms: impl Iterator<Item = Form>) -> Self {
        let sheet = form("A scoresheet".into(), Format::Grid, game);
        let forms = forms.chain(sheet.into_iter().flat_map(|it| [it, printed(game)]));
        let position = Game::of(game.setup().clone().with_position(Some(&shown.position())));
        let whole = (game.tree().next(ROOT).is_some()).then(|| game.clone());
        let links = [("this game", whole), ("this position", position.ok())].into_iter();
        Self {
            game: game.kind(),
            forms: Chooser::new(forms, |form| Item::new([form.name.clone()], "")),
            links: links.filter_map(|(name, it)| Some((name, share::address(&it?)?))).collect(),
        }
    }
}

/// The moves as far as where a game rests, without notes.
fn bare(played: &Game) -> Game {
    let mut game = played.bare();
    (game.tags, game.imposed, game.control) = (played.tags.clone(), played.imposed, played.control);
    game.declare(played.declared().filter(|&it| played.outcome() == Some(it)));
    game
}

/// The same in each format that suits its kind.
fn plain(played: &Game) -> impl Iterator<Item = Form> {
    let game = bare(played);
    let formats = match game.kind() == reversi::kind() {
        true => [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json]
            .map(|format| (format.to_string(), format))
            .into(),
        false => vec![("Moves".into(), Format::Transcript)],
    };
    formats.into_iter().filter_map(move |(name, format)| form(name, format, &game))
}

fn printed(game: &Game) -> Form {
    let about = Some(
        "The board, with each move's number in its square. Open it in a browser, and print it.",
    );
    Form {
        name: "A scoresheet to print".into(),
        extension: "html",
        text: paper::scoresheet(game),
        about,
    }
}

fn position(state: &State) -> Form {
    Form { name: "Position".into(), extension: "txt", text: state.position(), about: None }
}

/// A study in each format that suits its game. `notes` says what it holds besides moves.
fn annotated(study: &Game, notes: &str) -> impl Iterator<Item = Form> {
    [Format::Pgn, Format::Sgf, Format::Ggf].into_iter().filter_map(move |format| {
        let held = if format == Format::Ggf { "the main line's values" } else { notes };
        form(format!("{format} with {held}"), format, study)
    })
}

fn form(name: String, format: Format, game: &Game) -> Option<Form> {
    Some(Form { name, extension: format.extension(), text: format.write(game).ok()?, about: None })
}

impl Activity for Export {
    fn view(&self) -> View {
        /// More would slow every frame.
        const SHOWN: usize = 2000;
        let mut words =
            vec![Block::text("Pick a format to write a file of it."), self.forms.block(&[])];
        if let Some(Form { name, text, about, .. }) = self.forms.chosen() {
            let text: String = about.unwrap_or(text).chars().take(SHOWN).collect();
            words.extend([Block::heading(name, ""), Block::text(text)]);
        }
        let form = |it: &Form| screen::Form {
            name: it.name.clone(),
            file: format!("{}.{}", self.game.id, it.extension),
            text: it.text.clone(),
            about: it.about,
        };
        View {
            title: vec![self.game.name.into(), "Export".into()],
            screen: Screen::Export {
                words,
                forms: self.forms.entries().iter().map(form).collect(),
                links: self.links.clone(),
            },
            prompt: "Which format (or Enter to go back)".into(),
            offers: vec![COPY.open()],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let to_file = self.forms.follow(&command).is_some();
        if (to_file || matches!(command, Command::Do(COPY, _)))
            && let Some(Form { extension, text, .. }) = self.forms.chosen()
        {
            let (name, text) = (self.game.id.into(), text.clone());
            cx.tell(Message::Export { name, extension, text, to_file });
        }
    }
}
