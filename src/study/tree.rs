//! Moves that branch. A game of Nim can be very long, so nothing here calls itself.

use std::ops::{Index, IndexMut};

use parlour_games::review::Grade;
use parlour_games::{Move, MoveError, Side, State};

/// A node's place in its tree. It stays the same whatever else changes.
pub type Id = usize;

/// The position before the first move.
pub const ROOT: Id = 0;

/// The marks that annotators write after a move, in the order of PGN's `$1` to `$6`.
pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Forced passes are no nodes: each is made with the move before it.
#[derive(Clone, Debug)]
pub struct Tree(Vec<Node>);

#[derive(Clone, Debug)]
pub struct Node {
    /// The node before it, and the move from there.
    from: Option<(Id, Move)>,
    /// The first is the main continuation.
    children: Vec<Id>,
    /// How many moves lead to it.
    pub number: usize,
    pub state: State,
    pub note: Note,
}

/// What is said of a move, or at the root of the whole game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Note {
    /// It has no control codes but line breaks.
    pub comment: String,
    /// The first side's lead after the move, to two places.
    pub value: Option<f32>,
    /// One of [`MARKS`], or nothing.
    pub mark: &'static str,
}

/// One piece of a tree that is being written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Move(Id),
    Open,
    Close,
}

impl Note {
    pub fn add_comment(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace(|c: char| c.is_control() && c != '\n', " ");
        self.comment = format!("{} {}", self.comment, text.trim()).trim().into();
    }

    pub fn set_value(&mut self, lead: f32) {
        // Adding 0 turns -0 into 0.
        self.value = Some((lead * 100.0).round() / 100.0 + 0.0).filter(|it| it.is_finite());
    }

    /// Sets the mark, and says whether the text is one.
    pub fn set_mark(&mut self, text: &str) -> bool {
        MARKS.into_iter().find(|&mark| mark == text).map(|mark| self.mark = mark).is_some()
    }

    pub fn grade(&self) -> Grade {
        Grade::ALL.into_iter().find(|grade| grade.mark() == self.mark).unwrap_or(Grade::Best)
    }
}

/// One side's lead as the first side's, or the other way round.
pub fn lead(side: Side, value: f32) -> f32 {
    if side == Side::First { value } else { 0.0 - value }
}

impl Tree {
    pub fn new(state: State) -> Self {
        Self(vec![Node {
            from: None,
            children: Vec::new(),
            number: 0,
            state,
            note: Note::default(),
        }])
    }

    /// The node that a move leads to, which is made if it is new.
    pub fn add(&mut self, at: Id, mv: &Move) -> Result<Id, MoveError> {
        if let Some(known) = self.child(at, mv) {
            return Ok(known);
        }
        let mut state = self[at].state.play(mv)?;
        let pass = state.moves().next().filter(Move::is_pass);
        if let Some(pass) = pass {
            state = state.play(&pass)?;
        }
        let (id, from, number) = (self.0.len(), Some((at, mv.clone())), self[at].number + 1);
        self.0.push(Node { from, children: Vec::new(), number, state, note: Note::default() });
        self[at].children.push(id);
        Ok(id)
    }

    /// The same for a move in a file, whose errors say which move it was.
    pub fn read(&mut self, at: Id, text: &str) -> anyhow::Result<Id> {
        let added = self[at].state.read_move(text).and_then(|mv| self.add(at, &mv));
        added.map_err(|error| anyhow::anyhow!("move {}: {error}", self[at].number + 1))
    }

    pub fn child(&self, at: Id, mv: &Move) -> Option<Id> {
        self.children(at).iter().copied().find(|&id| self.mv(id) == mv)
    }

    pub fn children(&self, at: Id) -> &[Id] {
        &self[at].children
    }

    /// The node before this one. The root is its own.
    pub fn parent(&self, id: Id) -> Id {
        self[id].from.as_ref().map_or(ROOT, |from| from.0)
    }

    /// The move that leads to any node but the root.
    pub fn mv(&self, id: Id) -> &Move {
        &self[id].from.as_ref().expect("only the root has no move").1
    }

    /// Who made that move.
    pub fn side(&self, id: Id) -> Side {
        self[self.parent(id)].state.to_move()
    }

    /// The moves that lead to a node, its own included.
    pub fn path(&self, id: Id) -> Vec<Id> {
        let back = std::iter::successors(Some(id), |&id| Some(self.parent(id)));
        let mut path: Vec<_> = back.take(self[id].number).collect();
        path.reverse();
        path
    }

    /// Where the main continuation of a node ends.
    pub fn end(&self, id: Id) -> Id {
        std::iter::successors(Some(id), |&id| self.children(id).first().copied())
            .last()
            .unwrap_or(id)
    }

    /// Whether a move begins a side line.
    pub fn is_side_line(&self, id: Id) -> bool {
        id != ROOT && self.children(self.parent(id))[0] != id
    }

    /// The first move of the side line that a node is in, unless it is in the main line.
    pub fn fork(&self, id: Id) -> Option<Id> {
        self.path(id).into_iter().rfind(|&id| self.is_side_line(id))
    }

    /// Makes the way to a node the main line.
    pub fn promote(&mut self, id: Id) {
        for id in self.path(id) {
            let parent = self.parent(id);
            self[parent].children.sort_by_key(|&child| child != id);
        }
    }

    /// Drops a move and all that follows it.
    pub fn remove(&mut self, id: Id) {
        let parent = self.parent(id);
        self[parent].children.retain(|&child| child != id);
    }

    /// Every move as PGN orders them: side lines come in brackets after the move that they replace.
    pub fn interleaved(&self) -> Vec<Token> {
        self.walk(|id, tokens| {
            let Some((&main, others)) = self.children(id).split_first() else { return };
            tokens.push((Token::Move(main), None));
            for &other in others {
                tokens.extend(bracketed(other));
            }
            tokens.last_mut().expect("the main move is there").1 = Some(main);
        })
    }

    /// Every move as SGF orders them: where lines part, each comes whole in brackets.
    pub fn nested(&self) -> Vec<Token> {
        self.walk(|id, tokens| match self.children(id) {
            &[only] => tokens.push((Token::Move(only), Some(only))),
            several => tokens.extend(several.iter().flat_map(|&child| bracketed(child))),
        })
    }

    /// `expand` gives what follows a node: tokens, each with any node to be expanded after it.
    fn walk(&self, expand: impl Fn(Id, &mut Vec<(Token, Option<Id>)>)) -> Vec<Token> {
        let (mut tokens, mut waiting, mut next) = (Vec::new(), Vec::new(), Some(ROOT));
        loop {
            let known = waiting.len();
            if let Some(id) = next {
                expand(id, &mut waiting);
            }
            waiting[known..].reverse();
            let Some((token, then)) = waiting.pop() else { return tokens };
            tokens.push(token);
            next = then;
        }
    }
}

fn bracketed(id: Id) -> [(Token, Option<Id>); 3] {
    [(Token::Open, None), (Token::Move(id), Some(id)), (Token::Close, None)]
}

impl Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.0[id]
    }
}

impl IndexMut<Id> for Tree {
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.0[id]
    }
}
