//! Rated puzzles, as exercises.

use itertools::Itertools;
use parlour_games::coach::{Motif, Theme};
use parlour_games::{Kind, Move, Prose};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Puzzle, Record};
use crate::activity::{Context, Effect, Link};
use crate::cards::Recall;
use crate::exercise::{Goal, Outcome, Problem, Question, Source, Task, rules};
use crate::screen::{Offer, Tone, Verb, plural};

const THEMES: Verb = Verb::new(&["themes", "theme"], "choose a theme to work on").key('m');

pub struct Puzzles {
    game: &'static Kind,
    theme: Option<Theme>,
    /// Those that have been set, and those that are still to be chosen from.
    set: Vec<Puzzle>,
    rest: Vec<Puzzle>,
    record: Record,
    solved: usize,
    random: StdRng,
}

impl Puzzles {
    /// These puzzles of one game, each in turn the one that best suits the player, if there are any.
    pub fn new(all: Vec<Puzzle>, theme: Option<Theme>, record: Record, seed: u64) -> Option<Self> {
        let (game, random) = (all.first()?.game, StdRng::seed_from_u64(seed));
        let mut it = Self { game, theme, set: Vec::new(), rest: all, record, solved: 0, random };
        it.prepare_next();
        Some(it)
    }
}

impl Source for Puzzles {
    fn title(&self) -> Vec<String> {
        let parts = [self.game.name, "Puzzles"].into_iter().chain(self.theme.map(Theme::name));
        parts.map(String::from).collect()
    }

    fn task(&self, index: usize) -> Option<Task> {
        let puzzle = self.set.get(index)?;
        Some(task(puzzle, format!("Puzzle {}, rated {}", puzzle.id, puzzle.rating), 0))
    }

    fn summary(&self) -> String {
        let (solved, all) = (self.solved, plural(self.set.len(), "puzzle"));
        format!("You solved {solved} of {all} at the first try, with no hint.")
    }

    fn prepare_next(&mut self) {
        if let Some(next) = self.record.pick(self.rest.iter().copied(), &mut self.random) {
            self.rest.retain(|it| it.id != next.id);
            self.set.push(next);
        }
    }

    fn record(&mut self, index: usize, outcome: Outcome, cx: &mut Context) {
        let Some(recall) = outcome.recall() else { return };
        self.solved += usize::from(recall == Recall::Knew);
        // The puzzles follow the player even where nothing can be stored.
        self.record.add(&self.set[index], recall == Recall::Knew);
        if let Some((record, change)) = cx.ok(cx.store.answer(&self.set[index], recall)) {
            let points = record.points();
            let rating = match change {
                Some(change) => format!("{points} ({change:+})."),
                None => format!("{points}. Only the first try at a puzzle changes it."),
            };
            let sequel = match recall {
                Recall::Knew | Recall::Drilled => "",
                Recall::Helped => " You had a hint, so this one will come back in practice.",
                Recall::Forgot => " This one will come back in practice.",
            };
            // Only the store knows of a try in another window.
            self.solved -= usize::from(recall == Recall::Knew && change.is_none());
            cx.remark(Tone::Quiet, "Your rating:", rating + sequel);
            self.record = record;
        }
    }

    fn can_go_back(&self) -> bool {
        false
    }

    fn offers(&self) -> Vec<Offer> {
        vec![THEMES.open()]
    }

    fn act(&mut self, verb: Verb, _: &str, _: usize, cx: &mut Context) {
        if verb == THEMES {
            cx.push(Effect::Close);
            cx.go(Link::to(["themes", self.game.id]));
        }
    }
}

pub fn task(puzzle: &Puzzle, heading: String, orientation: usize) -> Task {
    let start = puzzle.start();
    let game = start.turned(orientation);
    let turn = |mv: &Move| start.state().turn_move(mv, orientation);
    let [line, mistake] = puzzle.lines().map(|line| line.iter().map(turn).collect::<Vec<_>>());
    let state = game.state().clone();
    let side = puzzle.game.side(state.to_move()).name;

    // The person's moves are every other one, and the line goes as far as the last that they make.
    let own = (0..line.len()).step_by(2).filter(|&place| !line[place].is_pass());
    let asked = line[..=own.take(puzzle.turns).last().unwrap_or(0)].to_vec();
    let problem =
        Problem { answers: line[..1].into(), line: asked, is_played_out: false, goal: puzzle.goal };
    let goal = match puzzle.goal {
        Goal::Win => "Find the only move that wins.",
        Goal::Draw => "Find the only move that holds the draw.",
        Goal::Best => "Find the best move. It is not proven, but a deep search finds it far ahead.",
    };
    let sequel = if puzzle.turns > 1 { " Then play on against the best defence." } else { "" };
    let brief = format!("You are {side}. {goal}{sequel}{}", rules(game.setup()));

    let motifs = Motif::told(Motif::between(&state, &mistake, &line));
    let theme = motifs.first().map(Motif::theme);
    let idea = theme.map(|it| format!("{}. {}", it.name(), it.advice())).unwrap_or_default();
    let moral =
        theme.map_or("No rule of thumb finds it: it had to be worked out.".into(), |theme| {
            let wrong = state.name(&mistake[0]);
            let reason = motifs.iter().map(Motif::text).join(" ");
            // A reason may speak of any move of the two lines.
            let [bad, good] = [&mistake, &line].map(|it| it.iter().join(" "));
            let lines = match state.tally() {
                Some(_) => format!(" The lines are {bad}, and {good}."),
                None => String::new(),
            };
            format!("Theme: {}. A tempting first move was {wrong}. {reason}{lines}", theme.name())
        });
    let [idea, moral] = [idea, moral].map(|text| Prose::about(&state, text));
    Task { idea, moral, ..Task::new(heading, brief, game, Question::Solve(problem)) }
}
