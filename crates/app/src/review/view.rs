//! What a review shows around its pages.

use parlour_games::Side;

use super::verbs::*;
use super::{Review, pages};
use crate::activity::glossary::GLOSSARY;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::play::play_on::{LEVEL, PLAY};
use crate::screen::{Block, Board, Ending, Graph, Moves, Offer, Screen, Seat, View, percent};

pub fn of(review: &Review) -> View {
    let (played, shown) = (&review.played, review.shown());
    let mut seats = Seat::both(&shown);
    let title = vec![played.kind().name.into(), "Review".into()];
    let busy = review.is_grading.then_some("Grading the moves");
    let ending = Ending::of(played, played.own_side());
    let Some(grades) = review.known() else {
        let (graph, words, moves) = Default::default();
        let screen = Screen::Review { seats, ending, graph, is_summary: true, words, moves };
        return View { title, board: Some(Board::picture(shown)), screen, busy, ..View::default() };
    };
    for (seat, side) in seats.iter_mut().zip(Side::BOTH) {
        seat.accuracy = review.grades.as_ref().and_then(|it| it.accuracy(side)).map(percent);
    }
    let mut board = match review.current() {
        Some(it) => pages::board(played, it),
        None => Board::new(shown),
    };
    board.values = review.values.ranking();
    board.opens_line = true;
    // A move's page has the board before it.
    let shown = review.current().map(|it| (it, &it.best));
    let shown = shown.or(grades.moves().last().map(|it| (it, &it.played)));
    board.lead = shown.map(|(it, value)| it.before.lead(value.score, value.proof));
    if let Some(lead) = board.lead.as_mut().filter(|_| board.game.state().is_over()) {
        lead.words = played.result();
    }

    let current = review.current().map_or(played.length(), |it| it.number);
    let graph = Graph::of(played, grades, current);
    let marks: Vec<_> = graph.moves.iter().map(|it| it.1).collect();
    let moves = Some(Moves::new(played.steps(), &marks, played, current));
    let mut words = match (review.page, review.current()) {
        (0, _) if review.grades.is_none() => pages::so_far(played, grades),
        (0, _) if review.shows_all => pages::every_move(played, grades),
        (0, _) => {
            let departure = pages::departure(review.departure.as_deref());
            [pages::summary(played, grades), departure, pages::figures(played, grades)].concat()
        }
        (_, Some(it)) => pages::one_move(played, grades, it),
        (_, None) => vec![Block::heading("The end", ""), Block::text(played.result() + ".")],
    };
    words.extend(review.values.block());
    let prompt = "Type later for the next mistake, a move's number, retry or help".into();
    // The table of every move needs the whole width.
    let board = (review.page > 0 || !review.shows_all).then_some(board);
    let screen = Screen::Review {
        seats,
        ending,
        graph: Some(graph),
        is_summary: review.page == 0,
        words,
        moves,
    };
    View { title, board, screen, prompt, busy, offers: offers(review) }
}

fn offers(review: &Review) -> Vec<Offer> {
    let goes_on = !review.shown().state().is_over();
    let mut offers = vec![
        BACK.open(),
        NEXT.open(),
        EARLIER.open_if(review.mistake(false).is_some()),
        LATER.open_if(review.mistake(true).is_some()),
        RETRY.open_if(!review.to_retry(None).is_empty()),
        LEARN.open_if(review.lesson().is_some()),
        PUZZLES.open_if(review.theme().is_some()),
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
        END.open_if(review.page <= review.played.length()),
    ];
    // The others need the whole game's grades.
    let is_early = |it: &Offer| [BACK, NEXT, EARLIER, LATER, SUMMARY].contains(&it.verb);
    offers.retain(|it| review.grades.is_some() || is_early(it));
    offers
}
