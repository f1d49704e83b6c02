//! What a review shows around its pages.

use parlour_games::Side;

use super::verbs::*;
use super::{Review, pages};
use crate::activity::glossary::GLOSSARY;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::play::play_on::{LEVEL, PLAY};
use crate::screen::{Block, Board, Graph, Moves, Offer, Role, Seat, View, percent};

pub fn of(review: &Review) -> View {
    let (played, shown) = (&review.played, review.shown());
    let mut seats = Seat::both(&shown);
    let title = vec![played.kind().name.into(), "Review".into()];
    let busy = review.is_grading.then_some("Grading the moves");
    let Some(grades) = &review.grades else {
        let (board, header) = (Board::new(shown, Role::Picture), vec![Block::Players(seats)]);
        return View { title, board: Some(board), header, busy, ..View::default() };
    };
    for (seat, side) in seats.iter_mut().zip(Side::BOTH) {
        let accuracy = grades.accuracy(side).map(percent);
        let figure = format!("{}  {:>2}", accuracy.unwrap_or_default(), seat.figure);
        seat.figure = figure.trim_end().into();
    }
    let mut board = match review.current() {
        Some(it) => pages::board(played, it),
        None => Board::new(shown, Role::Diagram),
    };
    board.values = review.values.ranking();
    board.opens_line = true;

    let current = review.current().map_or(grades.moves().len(), |it| it.number);
    let graph = Block::Graph(Graph::of(played.start(), grades, current));
    let moves = Block::Moves(Moves {
        note: played.opening().unwrap_or_default().into(),
        steps: played.steps().to_vec(),
        current,
        grades: grades.moves().iter().map(|it| it.grade).collect(),
    });
    let (mut header, mut footer) = (vec![Block::Players(seats)], vec![moves]);
    // The summary needs the room more than the graph does.
    if review.page == 0 {
        footer.insert(0, graph)
    } else {
        header.push(graph)
    }
    let mut body = match (review.page, review.current()) {
        (0, _) if review.shows_all => pages::every_move(played, grades),
        (0, _) => [pages::summary(played, grades), pages::figures(played, grades)].concat(),
        (_, Some(it)) => pages::one_move(played, grades, it),
        (_, None) => vec![Block::heading("The end", ""), Block::text(played.result() + ".")],
    };
    body.extend(review.values.blocks());
    let prompt = "Type later for the next mistake, a move's number, retry or help".into();
    // The table of every move needs the whole width.
    let board = (review.page > 0 || !review.shows_all).then_some(board);
    let offers = offers(review);
    View { title, board, header, body, footer, prompt, busy, offers, onward: None }
}

fn offers(review: &Review) -> Vec<Offer> {
    let goes_on = !review.shown().state().is_over();
    vec![
        BACK.open(),
        NEXT.open(),
        EARLIER.open(),
        LATER.open(),
        RETRY.open(),
        LEARN.open_if(review.lesson().is_some()),
        LINE.open(),
        BEST.open_if(review.current().is_some()),
        PLAY.open_if(goes_on),
        LEVEL.open(),
        GLOSSARY.open(),
        EXPORT.open(),
        VALUES.open_if(goes_on),
        DEEPER.open_if(!review.is_deep),
        ALL.open(),
        SUMMARY.open_if(review.page > 0),
        END.open_if(review.page <= review.moves().len()),
    ]
}
