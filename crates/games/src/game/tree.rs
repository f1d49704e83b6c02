//! Moves that branch. A game of Nim can be very long, so nothing here calls itself.

use std::collections::BTreeMap;
use std::iter::successors;

use arrayvec::ArrayString;

use super::Note;
use crate::{Move, Side};

/// A move's place in its tree. It stays the same as other moves come and go.
pub type Id = u32;

/// The text of a move.
pub(crate) type Text = ArrayString<8>;

/// The position before the first move.
pub const ROOT: Id = 0;

/// The moves of a [`Game`](super::Game). Forced passes have no place in it.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    notes: BTreeMap<Id, Note>,
    /// Where the main line stops because the game was given up there, or the like.
    stop: Option<Id>,
}

/// It owns no memory, so that a file of many games is read quickly. As a link, [`ROOT`] means none.
#[derive(Clone, Copy, Debug)]
struct Node {
    /// The move's text. Nim's `99 1000` is the longest.
    mv: Text,
    side: Side,
    number: u32,
    parent: Id,
    first_child: Id,
    next_sibling: Id,
}

/// One piece of a tree that is being written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A move.
    Move(Id),
    /// A line begins.
    Open,
    /// The line that was last opened ends.
    Close,
}

static NO_NOTE: Note = Note::BLANK;

impl Default for Tree {
    fn default() -> Self {
        Self::of_line(std::iter::empty()).0
    }
}

/// Looking.
impl Tree {
    /// The text of the move that leads to a node. The root has none.
    #[inline]
    pub fn mv(&self, id: Id) -> &str {
        &self.node(id).mv
    }

    /// The same as a move, unless the node is the root.
    pub fn move_to(&self, id: Id) -> Move {
        Move::new(self.mv(id))
    }

    /// Who made that move.
    #[inline]
    pub fn side(&self, id: Id) -> Side {
        self.node(id).side
    }

    /// How many moves lead to a node, its own included.
    pub fn number(&self, id: Id) -> usize {
        self.node(id).number as usize
    }

    /// What is said of a move, or at the root of the whole game.
    #[inline]
    pub fn note(&self, id: Id) -> &Note {
        self.notes.get(&id).unwrap_or(&NO_NOTE)
    }

    /// The node before this one. The root is its own.
    pub fn parent(&self, id: Id) -> Id {
        self.node(id).parent
    }

    /// The moves that have been tried after a node, with any [`next`](Self::next) one first.
    pub fn children(&self, id: Id) -> impl Iterator<Item = Id> + Clone {
        successors(link(self.node(id).first_child), |&id| link(self.node(id).next_sibling))
    }

    /// The node that a move leads to, if it has been tried.
    pub fn child(&self, at: Id, mv: &str) -> Option<Id> {
        self.children(at).find(|&id| self.mv(id) == mv)
    }

    /// The move that a node's own line goes on with.
    #[inline]
    pub fn next(&self, id: Id) -> Option<Id> {
        link(self.node(id).first_child).filter(|_| self.stop != Some(id))
    }

    /// Where a node's own line ends.
    pub fn end(&self, id: Id) -> Id {
        successors(Some(id), |&id| self.next(id)).last().unwrap_or(id)
    }

    /// The moves of the main line.
    #[inline]
    pub fn main_line(&self) -> impl Iterator<Item = Id> {
        successors(self.next(ROOT), |&id| self.next(id))
    }

    /// Whether it is only a main line, of which nothing is said.
    pub fn is_bare(&self) -> bool {
        let is_alone = |id| self.children(id).all(|child| self.next(id) == Some(child));
        self.notes.values().all(|note| *note == NO_NOTE)
            && is_alone(ROOT)
            && self.main_line().all(is_alone)
    }

    /// The moves that lead to a node, its own included.
    pub fn path(&self, id: Id) -> Vec<Id> {
        let mut path: Vec<_> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// Whether a move begins a side line.
    pub fn is_side_line(&self, id: Id) -> bool {
        id != ROOT && self.next(self.parent(id)) != Some(id)
    }

    /// The first move of the side line that a node is in, unless it is in the main line.
    pub fn fork(&self, id: Id) -> Option<Id> {
        self.ancestry(id).find(|&id| self.is_side_line(id))
    }

    /// Every move as PGN orders them: side lines come in brackets after the move that they replace.
    /// A line that goes on after the end of the game begins by repeating the last move, if there is one.
    pub fn interleaved(&self) -> Vec<Token> {
        self.walk(|id, tokens| {
            let main = self.next(id);
            tokens.extend(main.map(|main| (Token::Move(main), None)));
            for other in self.children(id).filter(|&child| Some(child) != main) {
                tokens.push((Token::Open, None));
                tokens.extend((main.is_none() && id != ROOT).then_some((Token::Move(id), None)));
                tokens.extend([(Token::Move(other), Some(other)), (Token::Close, None)]);
            }
            if let Some(last) = tokens.last_mut().filter(|_| main.is_some()) {
                last.1 = main;
            }
        })
    }

    /// Every move as SGF orders them: where lines part, each comes whole in brackets. Before lines
    /// that go on after the end of the game, an empty one stands for that end.
    pub fn nested(&self) -> Vec<Token> {
        self.walk(|id, tokens| match (self.next(id), self.children(id).count()) {
            (None, 0) => {}
            (Some(only), 1) => tokens.push((Token::Move(only), Some(only))),
            (main, _) => {
                if main.is_none() {
                    tokens.extend([(Token::Open, None), (Token::Close, None)]);
                }
                for child in self.children(id) {
                    let mv = (Token::Move(child), Some(child));
                    tokens.extend([(Token::Open, None), mv, (Token::Close, None)]);
                }
            }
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

    /// A node and those before it, short of the root.
    pub(super) fn ancestry(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(link(id), |&id| link(self.parent(id)))
    }

    #[inline]
    fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }
}

/// Changing. It is for the game to see that the moves are legal.
impl Tree {
    /// A tree of one line, and where that ends.
    pub(crate) fn of_line(moves: impl Iterator<Item = (Side, Text)>) -> (Self, Id) {
        let mut nodes = Vec::with_capacity(1 + moves.size_hint().1.unwrap_or(0));
        let node = |id: Id, side, mv| Node {
            first_child: id + 1,
            ..Node::new(mv, side, id, id.saturating_sub(1))
        };
        nodes.push(node(ROOT, Side::First, Text::new()));
        nodes.extend((1..).zip(moves).map(|(id, (side, mv))| node(id, side, mv)));
        let end = nodes.len() - 1;
        nodes[end].first_child = ROOT;
        (Self { nodes, notes: BTreeMap::new(), stop: None }, end as Id)
    }

    /// Adds a move that hasn't been tried at this node, after those that have.
    #[inline]
    pub(crate) fn push(&mut self, at: Id, side: Side, mv: &str) -> Id {
        let (id, text) = (self.nodes.len() as Id, Text::from(mv).expect("a move is short"));
        match self.children(at).last() {
            Some(last) => self.nodes[last as usize].next_sibling = id,
            None => self.nodes[at as usize].first_child = id,
        }
        self.nodes.push(Node::new(text, side, self.node(at).number + 1, at));
        id
    }

    pub(super) fn note_mut(&mut self, id: Id) -> &mut Note {
        self.notes.entry(id).or_default()
    }

    /// Has the main line stop where it now ends, or else go on with whatever was tried there.
    pub(super) fn set_stop(&mut self, stops: bool) {
        self.stop = stops.then(|| self.end(ROOT));
    }

    pub(super) fn stop(&self) -> Option<Id> {
        self.stop
    }

    pub(super) fn promote(&mut self, id: Id) {
        for id in self.path(id) {
            self.remove(id);
            let parent = self.parent(id) as usize;
            self.nodes[id as usize].next_sibling = self.nodes[parent].first_child;
            self.nodes[parent].first_child = id;
        }
    }

    pub(super) fn remove(&mut self, id: Id) {
        let Node { parent, next_sibling, .. } = *self.node(id);
        let before = self.children(parent).find(|&it| self.node(it).next_sibling == id);
        match before {
            Some(before) => self.nodes[before as usize].next_sibling = next_sibling,
            None => self.nodes[parent as usize].first_child = next_sibling,
        }
    }
}

impl Node {
    fn new(mv: Text, side: Side, number: u32, parent: Id) -> Self {
        Self { mv, side, number, parent, first_child: ROOT, next_sibling: ROOT }
    }
}

#[inline]
fn link(id: Id) -> Option<Id> {
    (id != ROOT).then_some(id)
}

/// Trees are equal if they have the same lines in the same order, with the same notes.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |pair| match pair {
            (Token::Move(own), Token::Move(id)) => {
                (self.mv(own), self.note(own)) == (other.mv(id), other.note(id))
            }
            (own, other) => own == other,
        };
        let (own, others) = (self.nested(), other.nested());
        self.note(ROOT) == other.note(ROOT)
            && own.len() == others.len()
            && own.into_iter().zip(others).all(is_same)
    }
}
