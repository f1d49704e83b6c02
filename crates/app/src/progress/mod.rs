//! How a person is getting on in one game, and what to do next.

mod gathering;
mod pages;
mod report;

pub use self::pages::{NAME_ADVICE, page};
pub use self::report::Report;
use crate::activity::menu::Menu;
use crate::activity::{Activity, Command, Context, Entry, Feature, Link, Opened, kinds, opened};
use crate::review::Grading;
use crate::screen::{Argument, Card, Item, Key, Picture, Role, Verb, View, percent};
use crate::store::Tables;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'g',
        word: "progress",
        label: "Your progress",
        about: "Your ratings, your accuracy, what costs you most, and what to do next.",
        group: "Learn",
    }],
    tables: Tables::NONE,
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    let Some(game) = link.page("progress") else { return Ok(None) };
    let mut reports = cx.store.reports(&kinds(game))?;
    if let Some(report) = reports.pop_if(|_| game.is_some()) {
        return opened(Standing::new(report));
    }
    let columns = &["Game", "Rating", "Puzzles", "Accuracy", "Even level", "Cards due"];
    let words = "Choose a game, to see its plots and your next step.";
    let mut page = Menu::new(&["Progress"], words, columns);
    for it in reports {
        let accuracy = it.accuracy().map_or("-".into(), percent);
        let level = it.even_level().map_or("-".into(), |it| it.to_string());
        let rating = it.strength.as_ref().map_or("-".into(), |it| it.points().to_string());
        let cells =
            [it.game.name.into(), rating, it.record.cell(), accuracy, level, it.due.to_string()];
        let advice = it.next_step().advice;
        let mut card = Card::new(it.game.name, &advice, Picture::of_kind(it.game));
        card.badge = match it.accuracy() {
            Some(accuracy) => [percent(accuracy), "accuracy".into()],
            None if it.record.puzzles.is_empty() => Default::default(),
            None => [it.record.cell(), "at puzzles".into()],
        };
        page.add(Item::new(cells, advice).with(card), Link::to(["progress", it.game.id]));
    }
    opened(page)
}

const GO: Verb =
    Verb::new(&["go"], "take the next step").on(Key::Enter).label("next step").role(Role::Primary);
const GRADE: Verb =
    Verb::new(&["grade"], "grade your latest games that were never reviewed").key('g');
const NAME: Verb = Verb::new(&["name"], "count the games from files that have this name as yours")
    .key('n')
    .label("your name")
    .takes(Argument::Needed("NAME"));

struct Standing {
    report: Report,
    /// Whether the person has been elsewhere since it was made.
    is_stale: bool,
}

impl Standing {
    fn new(report: Report) -> Self {
        Self { report, is_stale: false }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let reports = cx.ok(cx.store.reports(&[self.report.game]));
        if let Some(report) = reports.and_then(|mut it| it.pop()) {
            *self = Self::new(report);
        }
    }
}

impl Activity for Standing {
    fn view(&self) -> View {
        let report = &self.report;
        let mut offers = vec![GO.open(), GRADE.open_if(!report.unreviewed.is_empty())];
        offers.extend((report.game == parlour_games::reversi::kind()).then(|| NAME.open()));
        View {
            prompt: "Type go for the next step, help, or Enter to go back".into(),
            offers,
            ..View::page(&[report.game.name, "Progress"], page(report))
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let report = &self.report;
        match command {
            Command::Leave => self.is_stale = true,
            Command::Enter if self.is_stale => self.refresh(cx),
            Command::Do(GO, _) => cx.go(report.next_step().link),
            Command::Do(GRADE, _) if report.unreviewed.is_empty() => {
                cx.note("None of your latest games is waiting to be graded.");
            }
            Command::Do(GRADE, _) => cx.open(Grading::new(report.unreviewed.clone(), None)),
            Command::Do(NAME, name) if cx.ok(cx.store.set_name(&name, true)).is_some() => {
                cx.note(NAME_ADVICE);
                self.refresh(cx);
            }
            _ => {}
        }
    }
}
