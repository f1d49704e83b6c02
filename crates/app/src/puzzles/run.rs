//! Rated puzzles, as exercises.

use std::collections::BTreeMap;

use parlour_games::coach::{Motif, Theme};
use parlour_games::{Kind, Move, Prose};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Puzzle, Record, USUAL_COUNT, worksheet};
use crate::activity::{Context, Effect, Link, Message};
use crate::cards::Recall;
use crate::exercise::{Goal, Outcome, Problem, Question, Source, Task, rules};
use crate::export::Export;
use crate::screen::{Offer, Rating, Tone, Verb, plural};

const THEMES: Verb = Verb::new(&["themes", "theme"], "choose a theme to work on").key('m');
const WORKSHEET: Verb =
    Verb::new(&["worksheet"], "make a page of puzzles like this one, to print").key('w');

/// A worksheet is drawn from so many puzzles, with the nearest ratings to the one that is shown.
const ALIKE: usize = 24;

pub struct Puzzles {
    game: &'static Kind,
    theme: Option<Theme>,
    /// Those that have been set, and those that are still to be chosen from.
    set: Vec<Puzzle>,
    rest: Vec<Puzzle>,
    record: Record,
    /// What each answer did to the rating, by the place of its puzzle.
    ratings: BTreeMap<usize, Rating>,
    solved: usize,
    /// The most that are set.
    pub most: usize,
    random: StdRng,
}

impl Puzzles {
    /// These puzzles of one game, if there are any. After the one whose id is `first`, each is the
    /// one that best suits the player.
    pub fn new(
        all: Vec<Puzzle>,
        theme: Option<Theme>,
        first: Option<&str>,
        record: Record,
        seed: u64,
    ) -> Option<Self> {
        let (game, random) = (all.first()?.game, StdRng::seed_from_u64(seed));
        let (set, ratings) = Default::default();
        let mut it = Self {
            game,
            theme,
            set,
            rest: all,
            record,
            ratings,
            solved: 0,
            most: usize::MAX,
            random,
        };
        match it.rest.iter().position(|it| Some(it.id) == first) {
            Some(index) => it.set.push(it.rest.remove(index)),
            None => it.prepare_next(),
        }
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
        Some(task(puzzle, self.theme, format!("Puzzle {}, rated {}", puzzle.id, puzzle.rating), 0))
    }

    fn summary(&self) -> String {
        let (solved, all) = (self.solved, plural(self.set.len(), "puzzle"));
        format!("You solved {solved} of {all} at the first try, with no hint.")
    }

    fn prepare_next(&mut self) {
        let rest = self.rest.iter().copied().filter(|_| self.set.len() < self.most);
        if let Some(next) = self.record.pick(rest, &mut self.random) {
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
            let note = match recall {
                Recall::Helped => "You had a hint, so this one will come back in practice.",
                Recall::Forgot => "This one will come back in practice.",
                _ if change.is_none() => "Only the first try at a puzzle changes it.",
                Recall::Knew | Recall::Drilled => "",
            };
            let moved = change.map(|change| format!(" ({change:+})")).unwrap_or_default();
            let words = format!("{points}{moved}. {note}");
            cx.tell(Message::Gloss(Tone::Quiet, "Your rating:".into(), words.trim_end().into()));
            // Only the store knows of a try in another window.
            self.solved -= usize::from(recall == Recall::Knew && change.is_none());
            self.ratings.insert(index, Rating { points, change, note });
            self.record = record;
        }
    }

    fn rating(&self, index: usize) -> Option<Rating> {
        let before = Rating { points: self.record.points(), change: None, note: "" };
        Some(self.ratings.get(&index).cloned().unwrap_or(before))
    }

    fn link(&self, index: usize) -> Option<Link> {
        let parts = ["puzzle", self.game.id].into_iter().chain(self.theme.map(Theme::id));
        Some(Link::to(parts.chain([self.set.get(index)?.id])))
    }

    fn can_go_back(&self) -> bool {
        false
    }

    fn offers(&self, _: usize) -> Vec<Offer> {
        vec![THEMES.open(), WORKSHEET.open()]
    }

    fn act(&mut self, verb: Verb, _: &str, index: usize, cx: &mut Context) {
        if verb == THEMES {
            cx.push(Effect::Close);
            cx.go(Link::to(["themes", self.game.id]));
        } else if verb == WORKSHEET {
            let (rating, mut all) = (self.set[index].rating, Puzzle::of(self.game, self.theme));
            all.sort_by_key(|it| it.rating.abs_diff(rating));
            all.truncate(ALIKE);
            cx.open(Export::of_worksheet(
                self.game,
                worksheet(&all, self.theme, USUAL_COUNT, cx.store.clock.seed()),
            ));
        }
    }
}

/// Of the reasons for its answer, it gives any that has this `theme`.
pub fn task(puzzle: &Puzzle, theme: Option<Theme>, heading: String, orientation: usize) -> Task {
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
        Goal::Best if puzzle.is_close => "Find the best move, by the computer's estimate.",
        Goal::Best => {
            "Find the best move. By the computer's estimate, it is far ahead of the rest."
        }
    };
    let sequel = if puzzle.turns > 1 { " Then play on against the best defence." } else { "" };
    let brief = format!("You are {side}. {goal}{sequel}{}", rules(game.setup()));

    let motifs = Motif::between(&state, &mistake, &line);
    let motif = motifs.iter().find(|it| Some(it.theme()) == theme).or(motifs.first());
    // A theme that was asked for is no hint.
    let (asked_for, theme) = (theme, motif.map(Motif::theme));
    let idea = theme
        .filter(|_| theme != asked_for)
        .map(|it| format!("{}. {}", it.name(), it.advice()))
        .unwrap_or_default();
    let moral =
        motif.map_or("No rule of thumb finds it: it had to be worked out.".into(), |motif| {
            let tempting = Prose::line(&state, motif.lines()[0], 0, state.name(&mistake[0]));
            let theme = format!("Theme: {}. A tempting first move was ", motif.theme().name());
            Prose::from(theme) + tempting + ". " + Prose::about(&state, motif.text())
        });
    let idea = Prose::about(&state, idea);
    Task { theme, idea, moral, ..Task::new(heading, brief, game, Question::Solve(problem)) }
}
