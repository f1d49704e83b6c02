//! What a review shows around its pages.

use parlour_games::Side;

use super::verbs::*;
use super::{Review, pages};
use crate::activity::glossary::GLOSSARY;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::play::play_on::{LEVEL, PLAY};
use crate::screen::{Block, Board, Graph, Moves, Offer, Screen, Seat, View, percent};

pub fn of(review: &Review) -> View {
    let (played, shown) = (&review.played, review.shown());
    let mut seats = Seat::both(&shown);
    let title = vec![played.kind().name.into(), "Review".into()];
    let busy = review.is_grading.then_some("Grading the moves");
    let Some(grades) = &review.grades else {
        let (graph, words, moves) = Default::default();
        let screen = Screen::Review { seats, graph, is_summary: true, words, moves };
        return View { title, board: Some(Board::picture(shown)), screen, busy, ..View::default() };
    };
    for (seat, side) in seats.iter_mut().zip(Side::BOTH) {
        seat.accuracy = grades.accuracy(side).map(percent);
    }
    let mut board = match review.current() {
        Some(it) => pages::board(played, it),
        None => Board::new(shown),
    };
    board.values = review.values.ranking();
    board.opens_line = true;

    let current = review.current().map_or(grades.moves().len(), |it| it.number);
    let graph = Some(Graph::of(played.start(), grades, current));
    let marks: Vec<_> = grades.moves().iter().map(|it| it.grade).collect();
    let moves = Some(Moves::new(played.steps(), &marks, played, current));
    let mut words = match (review.page, review.current()) {
        (0, _) if review.shows_all => pages::every_move(played, grades),
        (0, _) => [pages::summary(played, grades), pages::figures(played, grades)].concat(),
        (_, Some(it)) => pages::one_move(played, grades, it),
        (_, None) => vec![Block::heading("The end", ""), Block::text(played.result() + ".")],
    };
    words.extend(review.values.blocks());
    let prompt = "Type later for the next mistake, a move's number, retry or help".into();
    // The table of every move needs the whole width.
    let board = (review.page > 0 || !review.shows_all).then_some(board);
    let screen = Screen::Review { seats, graph, is_summary: review.page == 0, words, moves };
    View { title, board, screen, prompt, busy, offers: offers(review) }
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
