//! The lines of a repertoire as a graph of positions, so that transpositions and mirror images meet.

use std::collections::HashMap;

use parlour_games::{Game, Id, Move, ROOT, Side, State};

pub struct Graph {
    pub side: Side,
    nodes: Vec<Node>,
    /// The place of each position's node, by its key.
    places: HashMap<String, usize>,
    /// One for each position in which a line ends.
    pub lines: Vec<Line>,
}

#[derive(Default)]
struct Node {
    next: Vec<usize>,
    /// The line that ends here.
    line: Option<usize>,
}

/// It ends with a move of the person's.
pub struct Line {
    pub start: Game,
    pub moves: Vec<Move>,
    /// That of its last position.
    pub key: String,
}

impl Line {
    pub fn game(&self) -> Game {
        let mut game = self.start.clone();
        game.play_line(self.moves.iter().filter(|it| !it.is_pass()).cloned())
            .expect("a study's line is legal");
        game
    }
}

/// The study at the end of each of its lines.
pub fn lines_of(study: &Game) -> Vec<Game> {
    let (tree, mut lines, mut ids) = (study.tree(), Vec::new(), vec![ROOT]);
    while let Some(id) = ids.pop() {
        let children: Vec<Id> = tree.children(id).collect();
        if children.is_empty() && id != ROOT {
            lines.push(study.resting_at(id));
        }
        ids.extend(children.into_iter().rev());
    }
    lines
}

impl Graph {
    pub fn new(studies: &[Game], side: Side) -> Self {
        let mut it = Self { side, nodes: Vec::new(), places: HashMap::new(), lines: Vec::new() };
        let mut ends = Vec::new();
        for study in studies {
            let start = study.after(0).bare();
            let mut ways = vec![(ROOT, start.state().clone(), Vec::new(), None)];
            while let Some((id, state, moves, own)) = ways.pop() {
                let (from, children) =
                    (it.place(&state), study.tree().children(id).collect::<Vec<_>>());
                ends.extend(
                    own.filter(|_| children.is_empty())
                        .map(|(place, length)| (place, start.clone(), moves[..length].to_vec())),
                );
                for child in children.into_iter().rev() {
                    let mv = study.tree().move_to(child);
                    let after = settled(state.play(&mv).expect("a study's move is legal"));
                    let (to, moves) = (it.place(&after), [&moves[..], &[mv]].concat());
                    if !it.nodes[from].next.contains(&to) {
                        it.nodes[from].next.push(to);
                    }
                    let own = if state.to_move() == side { Some((to, moves.len())) } else { own };
                    ways.push((child, after, moves, own));
                }
            }
        }
        let keys: HashMap<_, _> =
            it.places.iter().map(|(key, &place)| (place, key.clone())).collect();
        for (place, start, moves) in ends {
            if it.nodes[place].line.is_none() {
                it.nodes[place].line = Some(it.lines.len());
                it.lines.push(Line { start, moves, key: keys[&place].clone() });
            }
        }
        it
    }

    fn place(&mut self, state: &State) -> usize {
        let place = *self.places.entry(state.key()).or_insert(self.nodes.len());
        self.nodes.resize_with(self.nodes.len().max(place + 1), Node::default);
        place
    }

    fn find(&self, state: &State) -> Option<usize> {
        self.places.get(&state.key()).copied()
    }

    pub fn has(&self, state: &State) -> bool {
        self.find(state).is_some()
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.places.contains_key(key)
    }

    /// The moves that the repertoire has in a position.
    pub fn moves(&self, state: &State) -> Vec<Move> {
        let Some(from) = self.find(state) else { return Vec::new() };
        let is_next = |mv: &Move| {
            let to = state.play(mv).ok().and_then(|it| self.find(&settled(it)));
            to.is_some_and(|to| self.nodes[from].next.contains(&to))
        };
        state.moves().filter(is_next).collect()
    }

    /// The lines that can still be reached after a move.
    pub fn ahead(&self, state: &State, mv: &Move) -> Vec<usize> {
        let state = state.play(mv).ok().map(settled);
        let mut places: Vec<_> = state.and_then(|it| self.find(&it)).into_iter().collect();
        let (mut is_seen, mut lines) = (vec![false; self.nodes.len()], Vec::new());
        while let Some(place) = places.pop() {
            if !std::mem::replace(&mut is_seen[place], true) {
                lines.extend(self.nodes[place].line);
                places.extend(&self.nodes[place].next);
            }
        }
        lines
    }

    /// The line that ends in a position.
    pub fn ending_at(&self, state: &State) -> Option<usize> {
        self.nodes[self.find(state)?].line
    }
}

/// A position after any pass that is forced in it.
pub fn settled(state: State) -> State {
    let pass = state.moves().next().filter(Move::is_pass);
    pass.and_then(|it| state.play(&it).ok()).unwrap_or(state)
}
