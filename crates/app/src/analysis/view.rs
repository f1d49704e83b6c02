//! What the analysis board shows.

use itertools::Itertools;
use parlour_games::{Game, Id, Prose, ROOT, Side, Tree, Voice};

use super::Analysis;
use super::editing::names_a_place;
use super::verbs::*;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::screen::{Block, Board, Moves, Offer, Screen, Seat, Tone, View, clip};

pub fn title(board: &Analysis) -> Vec<String> {
    let tags = &board.study.tags;
    let occasion = [&tags.title, &tags.event, &tags.date].into_iter().flatten();
    let occasion: Vec<_> = occasion.map(|it| clip(it, 30)).collect();
    let mut title = vec![board.study.kind().name.into()];
    title.extend((!occasion.is_empty()).then(|| occasion.join(", ")));
    title.push(if !board.slot.is_tried { "Saved study" } else { "Analysis" }.into());
    title
}

/// The move that comes next among those at the last fork on the way to a node.
pub fn other_line(tree: &Tree, at: Id) -> Option<Id> {
    let rivals = |id| tree.children(tree.parent(id));
    let fork = tree.path(at).into_iter().rfind(|&id| rivals(id).count() > 1)?;
    rivals(fork).cycle().skip_while(|&id| id != fork).nth(1)
}

pub fn of(analysis: &Analysis) -> View {
    let (shown, tree) = (analysis.shown(analysis.study.at()), analysis.study.tree());
    let state = shown.state();
    let mut board = Board::new(shown.clone());
    board.mover = (!state.is_over()).then(|| Voice::Named(shown.side_name(state.to_move())));
    board.values = analysis.values.ranking();

    let mut seats = Seat::both(&shown);
    for (seat, name) in seats.iter_mut().zip(&shown.tags.names) {
        seat.who = clip(name.as_deref().unwrap_or_default(), 30);
    }
    let mut words = words(analysis, &shown);
    words.extend(match analysis.explorer.is_on {
        true => analysis.explorer.blocks(state),
        false => analysis.values.blocks(),
    });
    let grades: Vec<_> = tree.path(analysis.end).iter().map(|&id| tree.note(id).grade()).collect();
    let moves = Moves::new(analysis.shown(analysis.end).steps(), &grades, &shown, shown.length());
    View {
        title: title(analysis),
        board: Some(board),
        screen: Screen::Analysis { seats, words, moves },
        prompt: "A move (or next, back, help)".into(),
        offers: offers(analysis),
        ..View::default()
    }
}

/// The move on the board, what is said of it, and the moves that have been tried after it.
fn words(analysis: &Analysis, shown: &Game) -> Vec<Block> {
    let (tree, at) = (analysis.study.tree(), analysis.study.at());
    let name = |id| format!("{}{}", analysis.name(id), tree.note(id).mark);
    let heading = match at {
        ROOT => "Start".into(),
        _ => format!("{}. {} {}", tree.number(at), shown.side_name(tree.side(at)), name(at)),
    };
    let notes =
        [tree.fork(at).map(|_| "side line"), (analysis.orientation > 0).then_some("turned")];
    let mut blocks = vec![Block::heading(heading, notes.iter().flatten().join(", "))];

    let others = tree.children(tree.parent(at)).filter(|&id| id != at && at != ROOT);
    let others: Vec<_> = others.map(name).collect();
    let next: Vec<_> = tree.children(at).map(name).collect();
    let facts = [
        shown.is_over().then(|| shown.result() + "."),
        tree.note(at).value.filter(|_| !shown.state().is_over()).map(|value| {
            let leader = shown.side_name(if value < 0.0 { Side::Second } else { Side::First });
            // Only a margin in points means anything to a player.
            match shown.state().tally() {
                Some(_) => format!("Valued {value:+} for {}.", shown.side_name(Side::First)),
                None if value == 0.0 => "Valued as level.".into(),
                None => format!("Valued as better for {leader}."),
            }
        }),
    ];
    let tried = [
        (!others.is_empty()).then(|| format!("Also tried: {}.", others.join(", "))),
        (!next.is_empty()).then(|| format!("Next: {}.", next.join(", or "))),
    ];
    let tried = tried.into_iter().flatten().map(|it| Prose::about(shown.state(), it));
    let facts = Prose::join(facts.into_iter().flatten().map(Prose::from).chain(tried), " ");
    blocks.extend((!facts.is_empty()).then(|| Block::toned(Tone::Quiet, facts)));

    let comment = &tree.note(at).comment;
    blocks.extend((!comment.is_empty()).then(|| Block::text(comment)));
    if analysis.orientation > 0 && names_a_place(comment) {
        let unturned = (at != ROOT).then(|| format!(" Unturned, this move is {}.", tree.mv(at)));
        let note = "The comment is as it was written, and isn't turned with the board.".to_owned();
        blocks.push(Block::toned(Tone::Quiet, note + &unturned.unwrap_or_default()));
    }
    blocks
}

/// The most wanted come first, since the foot of a small screen has no room for all.
fn offers(analysis: &Analysis) -> Vec<Offer> {
    let (tree, at) = (analysis.study.tree(), analysis.study.at());
    let is_reversi = analysis.study.kind() == parlour_games::reversi::kind();
    let goes_on = !analysis.study.state().is_over();
    let other = other_line(tree, at).is_some();
    let mut offers = vec![BACK.open(), NEXT.open(), OTHER.open_if(other)];
    offers.extend(analysis.explorer.offers().into_iter().filter(|_| is_reversi));
    offers.extend([
        COMMENT.open(),
        UNDO.open_if(!analysis.earlier.is_empty()),
        SAVE.open_if(analysis.slot.is_tried),
        EXPORT.open(),
        EDIT.open(),
    ]);
    offers.extend([TURN.open(), DRILL.open_if(at != ROOT)].into_iter().filter(|_| is_reversi));
    offers.extend([
        LINES.open_if(analysis.end != ROOT),
        VALUES.open_if(goes_on),
        REVIEW.open_if(analysis.end != ROOT),
        PLAY.open_if(goes_on),
        PROMOTE.open_if(tree.fork(at).is_some()),
        DELETE.open_if(at != ROOT),
        MARK.open_if(at != ROOT),
        NAME.open(),
        START.open_if(at != ROOT),
        END.open_if(at != analysis.end),
        GO.open(),
    ]);
    offers
}
