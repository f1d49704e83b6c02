//! A screen as a column of text, as the console and the full screen both have it.

use super::{Block, Moves, Screen, Seat, Tone, View};

/// From top to bottom. Where space is short, all but the body may be left out.
#[derive(Default)]
pub struct Layout<'a> {
    pub seats: Option<&'a [Seat; 2]>,
    pub header: Vec<Block>,
    pub body: Vec<Block>,
    pub footer: Option<Block>,
    pub moves: Option<&'a Moves>,
}

impl View {
    pub fn layout(&self) -> Layout<'_> {
        let mut it = Layout::default();
        match &self.screen {
            Screen::Home { list, .. } => it.body = vec![Block::List(list.clone())],
            Screen::Play { seats, headline, ending, news, words, moves, .. } => {
                let tone = if ending.is_some() { Tone::Result } else { Tone::Strong };
                it.header = [&[Block::toned(tone, headline)], &news[..]].concat();
                (it.seats, it.body, it.moves) = (Some(seats), words.clone(), Some(moves));
            }
            Screen::Review { seats, graph, is_summary, words, moves, .. } => {
                // The summary needs the room more than the graph does.
                match graph.clone().map(Block::Graph) {
                    graph if *is_summary => it.footer = graph,
                    graph => it.header.extend(graph),
                }
                (it.seats, it.body, it.moves) = (Some(seats), words.clone(), moves.as_ref());
            }
            Screen::Exercise { seats, heading, brief, .. } => {
                it.seats = Some(seats);
                it.body = vec![Block::heading(heading, ""), Block::text(brief.clone())];
            }
            Screen::Analysis { seats, words, moves, .. } => {
                (it.seats, it.body) = (Some(seats), words.clone());
                it.moves = Some(moves).filter(|moves| !moves.steps.is_empty());
            }
            _ => it.body = self.blocks().into(),
        }
        it.body = Block::as_text(&it.body);
        it
    }
}
