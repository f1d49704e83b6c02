//! The day's session: a short list of things to do, which ticks itself off.

mod plan;
#[cfg(test)]
mod tests;

use parlour_games::{Kind, plural};

pub use self::plan::Plan;
use self::plan::{Step, Task};
use crate::activity::{
    Activity, Chooser, Command, Context, Effect, Entry, Feature, Link, Opened, opened,
};
use crate::review::Grading;
use crate::screen::{Argument, Block, Card, Item, Picture, Role, Tone, Verb, View};
use crate::store::DAYS;
use crate::{practice, puzzles};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'y',
        word: "today",
        label: "Today",
        about: "A few minutes for the day: what is due, a lesson and some puzzles.",
        group: "Learn",
    }],
    tables: DAYS,
    open,
};

const GO: Verb = Verb::new(&["go", "start"], "do the next thing on the list")
    .key('g')
    .label("go on")
    .role(Role::Primary);
const GAME: Verb = Verb::new(&["game"], "see the day's list for another game")
    .key('o')
    .label("another game")
    .takes(Argument::Needed("GAME"))
    .among(&["Nim", "Reversi", "Connect Four", "Tic-tac-toe"]);

fn open(link: &Link, cx: &mut Context) -> Opened {
    let Some(game) = link.page("today") else { return Ok(None) };
    let plan = Plan::of(game, &cx.store)?;
    opened(Today { plan, list: Chooser::default(), has_graded: false })
}

struct Today {
    plan: Plan,
    /// The places of its steps.
    list: Chooser<usize>,
    /// Whether the latest games have had their turn to be graded.
    has_graded: bool,
}

impl Today {
    fn show(&mut self, game: &'static Kind, cx: &mut Context) {
        if let Some(plan) = cx.ok(Plan::of(Some(game), &cx.store)) {
            self.plan = plan;
        }
        let steps = &self.plan.steps;
        self.list = Chooser::new(0..steps.len(), |&place| item(game, &steps[place]));
        self.list.choose(|&place| steps[place].left() > 0);
        // Their mistakes are among what is due, and may change the weakest theme.
        if !std::mem::replace(&mut self.has_graded, true)
            && let Some(games) = cx.ok(cx.store.to_grade(&[game], practice::GRADED))
            && !games.is_empty()
        {
            cx.open(Grading::new(games, None));
        }
    }

    fn begin(&self, step: &Step, cx: &mut Context) {
        // A step that is done may be done again.
        let (game, count) =
            (self.plan.game, if step.left() > 0 { step.left() } else { step.progress[1] });
        let activity = match step.task {
            Task::Cards => practice::cards(Some(game), count, cx),
            Task::Lesson(lesson) => return cx.go(lesson.link()),
            Task::Puzzles(theme) => puzzles::few(game, theme, count, cx).and_then(opened),
        };
        let activity = cx.ok(activity).flatten();
        cx.effects.extend(activity.map(Effect::Open));
    }
}

fn item(game: &Kind, step: &Step) -> Item {
    let [done, wanted] = step.progress;
    let mut card = match step.task {
        Task::Cards => {
            let note = "Your own mistakes and missed puzzles, now that they are due.";
            Card::new(format!("Practise {}", plural(wanted, "card")), note, Picture::of_kind(game))
        }
        Task::Lesson(lesson) => Card {
            title: format!("Take lesson {}: {}", lesson.number(), lesson.title),
            ..lesson.card(&lesson.gist, None)
        },
        Task::Puzzles(theme) => {
            let on = theme.map(|it| format!(": {}", it.name())).unwrap_or_default();
            let note = theme.map_or("They are chosen to suit your rating.", |it| it.advice());
            Card::new(format!("Try {}{on}", plural(wanted, "puzzle")), note, Picture::of_kind(game))
        }
    };
    let standing = match done {
        0 => String::new(),
        _ if done < wanted => format!("{done} of {wanted}"),
        _ => "done".into(),
    };
    (card.badge[0], card.tone) =
        (standing.clone(), if done < wanted { Tone::Plain } else { Tone::Good });
    Item::new([card.title.clone(), standing], card.note.clone()).with(card)
}

impl Activity for Today {
    fn view(&self) -> View {
        let (plan, is_done) = (&self.plan, self.plan.next().is_none());
        let heading = if is_done { "All done for today" } else { "Today" };
        let words = [
            Block::heading(heading, plan.game.name),
            Block::text(plan.streak()),
            self.list.block(&[]),
        ];
        let prompt = match is_done {
            true => "A number for more, or Enter to go back",
            false => "Type go or a number, or Enter to go back",
        };
        View {
            prompt: prompt.into(),
            offers: (!is_done).then(|| GO.open()).into_iter().chain([GAME.open()]).collect(),
            ..View::page(&[plan.game.name, "Today"], words)
        }
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to_page("today", Some(self.plan.game)))
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => self.show(self.plan.game, cx),
            Command::Do(GO, _) if let Some(step) = self.plan.next() => self.begin(step, cx),
            Command::Do(GAME, name) => match Kind::named(&name) {
                Some(game) => {
                    self.has_graded = false;
                    self.show(game, cx);
                }
                None => cx.note(format!("The games are {}.", GAME.choices.join(", "))),
            },
            _ if let Some(&place) = self.list.follow(&command) => {
                self.begin(&self.plan.steps[place], cx)
            }
            _ => {}
        }
    }
}
