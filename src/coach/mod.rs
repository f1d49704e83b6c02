//! The coach at the console: finding the games to review, the report, and the lessons after it.

mod graph;
mod lesson;
mod report;
mod source;

use std::sync::atomic::AtomicBool;

use parlour_games::review::Review;
use parlour_games::{Playthrough, Resources, Side, Status};
use serde_json::{Value, json};

pub use self::lesson::Lesson;
pub use self::report::{to_json, to_text};
pub use self::source::SourceArgs;
use crate::interrupt::Interrupt;
use crate::output::{Batch, safe};

/// The width that text is fitted to.
const WIDTH: usize = 79;
/// How many moves stand for a game without names in a list.
const MOVES_LISTED: usize = 7;

/// A game to be reviewed, and what is known about it.
pub struct Played {
    /// Its place in its file, from 1.
    pub number: usize,
    pub game: Playthrough,
    names: [Option<String>; 2],
    /// Where and when it was played.
    occasion: Option<String>,
}

impl Played {
    /// Reviews it and shows the progress, unless Ctrl-C stops that.
    pub fn review_in_view(&self, resources: Resources) -> anyhow::Result<Review> {
        let (interrupt, steps) = (Interrupt::catch(), self.game.steps());
        let bar = Batch::bar(steps.len() as u64);
        let review = Review::new(steps, resources, interrupt.flag(), |_, _| bar.step());
        review.ok_or_else(|| anyhow::anyhow!("the review was stopped"))
    }

    pub fn review(&self, resources: Resources) -> Review {
        Review::new(self.game.steps(), resources, &AtomicBool::new(false), |_, _| {})
            .expect("nothing stops it")
    }

    /// Who played, when, and with what result.
    pub fn heading(&self) -> String {
        let [first, second] = Side::BOTH.map(|side| match &self.names[side.index()] {
            Some(name) => format!("{} ({name})", self.side(side)),
            None => self.side(side).into(),
        });
        let occasion = self.occasion.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
        let title = format!("{}: {first} v {second}{occasion}", self.game.setup().game().name);
        let opening = self.game.opening().map(|it| format!(" Opening: {it}.")).unwrap_or_default();
        format!("{}\n{}.{opening}", wrap(&safe(&title), "  "), self.result())
    }

    /// The same for JSON.
    pub fn facts(&self) -> Value {
        json!({
            "game": self.number,
            "players": self.names,
            "opening": self.game.opening(),
            "finished": self.game.state().is_over(),
        })
    }

    /// The game in one line of a list.
    pub fn summary(&self) -> String {
        let who = match &self.names {
            [None, None] => {
                let moves = self.game.steps().iter().take(MOVES_LISTED);
                moves.map(|step| step.mv.as_str()).collect::<Vec<_>>().join(", ")
            }
            names => names.each_ref().map(|name| name.as_deref().unwrap_or("?")).join(" v "),
        };
        let opening = self.game.opening().map(|name| format!("; {name}")).unwrap_or_default();
        safe(&format!("{:>4}  {who:<36}  {}{opening}", self.number, self.result()))
    }

    fn side(&self, side: Side) -> &'static str {
        self.game.setup().game().side(side).name
    }

    /// Such as `Black won, 40 - 24`.
    fn result(&self) -> String {
        let state = self.game.state();
        let result = match state.status() {
            Status::Turn(_) => "Unfinished".into(),
            Status::Won(side) => format!("{} won", self.side(side)),
            Status::Drawn => "Drawn".into(),
        };
        let score = state.tally().map(|[first, second]| format!(", {first} - {second}"));
        result + &score.unwrap_or_default()
    }
}

fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Fits a paragraph to the width, with every line after the first indented.
fn wrap(text: &str, indent: &str) -> String {
    let splitter = textwrap::WordSplitter::NoHyphenation;
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).subsequent_indent(indent).word_splitter(splitter),
    )
}
