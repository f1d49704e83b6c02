//! A repertoire as exercises. The other side steers towards the line that the person knows least.

use itertools::Itertools;
use parlour_games::{Game, Move, Prose, Step, quote};

use super::graph::Graph;
use crate::activity::Context;
use crate::cards::schedule::Need;
use crate::cards::{Card, Recall};
use crate::exercise::{Objection, Outcome, Question, Source, Task};
use crate::screen::plural;

/// The most lines in one sitting.
const LINES: usize = 10;

pub struct Drill {
    name: String,
    graph: Graph,
    /// For each line, how much it needs rehearsing. One that has been asked no longer does.
    needs: Vec<Need>,
    /// The line that each task aims at. The person's own choice of moves may change it.
    asked: Vec<usize>,
    /// Whether the task at hand has had a slip or a hint.
    has_slipped: bool,
    known: usize,
    /// How many lines went when this replaced the repertoire of its name.
    dropped: usize,
}

impl Drill {
    /// There is none if every line has been put aside.
    pub fn new(name: String, graph: Graph, needs: Vec<Need>, dropped: usize) -> Option<Self> {
        let mut it =
            Self { name, graph, needs, asked: Vec::new(), has_slipped: false, known: 0, dropped };
        it.prepare_next();
        (!it.asked.is_empty()).then_some(it)
    }

    fn neediest(&self, lines: impl IntoIterator<Item = usize>) -> Option<usize> {
        lines.into_iter().max_by_key(|&line| (self.needs[line], std::cmp::Reverse(line)))
    }

    /// The moves of a position that lead to some line, with that towards the neediest first.
    fn choices(&self, index: usize, game: &Game) -> Vec<(Move, usize)> {
        let (state, aim) = (game.state(), self.asked[index]);
        let towards = |mv: Move| {
            let lines = self.graph.ahead(state, &mv);
            Some((mv, if lines.contains(&aim) { aim } else { self.neediest(lines)? }))
        };
        let mut moves: Vec<_> = self.graph.moves(state).into_iter().filter_map(towards).collect();
        let own = self.graph.lines[aim].moves.get(game.length());
        moves.sort_by_key(|(mv, line)| {
            std::cmp::Reverse((*line == aim, self.needs[*line], Some(mv) == own))
        });
        moves
    }

    /// Practice takes only the card's own moves, so it begins after the person's last other choice.
    fn card_of(&self, index: usize) -> Card {
        let game = self.graph.lines[self.asked[index]].game();
        let has_choice = |it: &Step| {
            self.graph
                .moves(&it.before)
                .iter()
                .filter_map(|mv| Some(it.before.play(mv).ok()?.key()))
                .unique()
                .count()
                > 1
        };
        let own = game
            .steps()
            .iter()
            .enumerate()
            .filter(|it| it.1.side() == self.graph.side && !it.1.mv.is_pass())
            .collect_vec();
        let given = own.windows(2).rfind(|pair| has_choice(pair[0].1)).map_or(0, |pair| pair[1].0);
        let name = format!(
            "{}, from your repertoire {}",
            game.opening().unwrap_or("a line"),
            quote(&self.name)
        );
        Card::end_of_line(&name, &game, self.graph.side, given)
    }
}

impl Source for Drill {
    fn title(&self) -> Vec<String> {
        vec![self.graph.lines[0].start.kind().name.into(), self.name.clone(), "Repertoire".into()]
    }

    fn task(&self, index: usize) -> Option<Task> {
        let line = &self.graph.lines[*self.asked.get(index)?];
        let (mut game, mut moves) = (line.start.clone(), line.moves.iter());
        while game.state().to_move() != self.graph.side {
            game.play(moves.next().expect("the person has a move in it")).expect("it is legal");
        }
        let so_far = game.steps().iter().map(|it| &it.mv).join(" ");
        let so_far = if so_far.is_empty() { so_far } else { format!(" The game began {so_far}.") };
        let side = game.side_name(self.graph.side);
        let news = match self.dropped {
            count if count > 0 && index == 0 => format!(
                " This replaces the repertoire of its name, and drops {}.",
                plural(count, "line")
            ),
            _ => String::new(),
        };
        let brief = Prose::about(
            game.state(),
            format!("You are {side}.{so_far} Play the moves of your repertoire.{news}"),
        );
        let count = LINES.min(
            self.asked.len()
                + self
                    .needs
                    .iter()
                    .enumerate()
                    .filter(|it| *it.1 > Need::Aside && !self.asked.contains(&it.0))
                    .count(),
        );
        let task =
            Task::new(format!("Line {} of {count}", index + 1), brief, game, Question::Follow);
        Some(Task {
            place: Some([index + 1, count]),
            moral: "That is the end of this line.".into(),
            ..task
        })
    }

    fn summary(&self) -> String {
        let (asked, all) = (plural(self.asked.len(), "line"), self.graph.lines.len());
        let others = if all > self.asked.len() {
            format!(" There are {all} that end differently.")
        } else {
            String::new()
        };
        format!("You knew {} of {asked}.{others} Each comes back when it is due.", self.known)
    }

    fn prepare_next(&mut self) {
        self.asked.iter().for_each(|&line| self.needs[line] = Need::Aside);
        let next = self.neediest(0..self.needs.len()).filter(|&it| self.needs[it] > Need::Aside);
        self.asked.extend(next.filter(|_| self.asked.len() < LINES));
        self.has_slipped = false;
    }

    fn record(&mut self, index: usize, outcome: Outcome, cx: &mut Context) {
        self.has_slipped = outcome != Outcome::Solved;
        if let Some(recall) = outcome.recall().filter(|_| self.has_slipped) {
            cx.ok(cx.store.rehearse(&self.card_of(index), recall));
        }
    }

    /// A line that was known is the one that the game really ended in.
    fn finished(&mut self, index: usize, game: &Game, cx: &mut Context) {
        let mut states = game.steps().iter().rev().map(|it| &it.after);
        if let Some(line) =
            states.find_map(|it| self.graph.ending_at(it)).filter(|_| !self.has_slipped)
        {
            (self.asked[index], self.known) = (line, self.known + 1);
            cx.ok(cx.store.rehearse(&self.card_of(index), Recall::Knew));
        }
    }

    fn can_go_back(&self) -> bool {
        false
    }

    fn insists(&self) -> bool {
        true
    }

    fn object(&self, _: usize, game: &Game, mv: &Move) -> Objection {
        let name = Prose::of_move(game.state(), mv);
        Objection::Explain(Prose::from("Your repertoire doesn't have ") + name + " here.")
    }

    fn accepted(&self, index: usize, game: &Game) -> Vec<Move> {
        self.choices(index, game).into_iter().map(|it| it.0).collect()
    }

    fn reply(&mut self, index: usize, game: &Game) -> Option<Move> {
        let (mv, line) = self.choices(index, game).into_iter().next()?;
        self.asked[index] = line;
        Some(mv)
    }

    fn card(&self, index: usize) -> Option<Card> {
        Some(self.card_of(index))
    }
}
