//! What the analysis board shows.

use itertools::Itertools;
use parlour_games::coach::Lead;
use parlour_games::{Game, Id, Proof, Prose, ROOT, Side, Tree, Voice};

use super::editing::names_a_place;
use super::verbs::*;
use super::{Analysis, outline};
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::screen::{Block, Board, Moves, Offer, Screen, Seat, Tone, View, clip};

pub fn title(board: &Analysis) -> Vec<String> {
    let tags = &board.study.tags;
    let occasion = [&tags.title, &tags.event, &tags.date].into_iter().flatten();
    let occasion: Vec<_> = occasion.map(|it| clip(it, 30)).collect();
    let mut title = vec![board.study.kind().name.into()];
    let is_named = !occasion.is_empty() && (board.reviewed.is_none() || tags.title.is_some());
    title.extend(is_named.then(|| occasion.join(", ")));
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
    board.lead = match state.final_score().filter(|_| analysis.values.is_on()) {
        Some(score) => Some(Lead { words: shown.result(), ..state.lead(score, Proof::Exact) }),
        None => analysis.values.lead(),
    };
    board.shows_groups = analysis.values.is_on();

    let mut seats = Seat::both(&shown);
    let names = shown.tags.names.clone().map(Option::unwrap_or_default);
    for (seat, name) in seats.iter_mut().zip(analysis.reviewed.as_ref().unwrap_or(&names)) {
        seat.who = clip(name, 30);
    }
    let insight = Vec::from_iter(match analysis.explorer.is_on {
        true => Some(analysis.explorer.block(state)),
        false => analysis.values.block(),
    });
    let result = shown.is_over().then(|| Block::toned(Tone::Strong, shown.result() + "."));
    let facts = result.into_iter().chain(comparison(analysis)).chain(unturned(analysis)).collect();
    let words = [words(analysis, &shown), insight.clone()].concat();
    let grades: Vec<_> = tree.path(analysis.end).iter().map(|&id| tree.note(id).grade()).collect();
    let moves = Moves::new(analysis.shown(analysis.end).steps(), &grades, &shown, shown.length());
    View {
        title: title(analysis),
        board: Some(board),
        screen: Screen::Analysis {
            seats,
            words,
            moves,
            tree: outline::of(analysis),
            facts,
            insight,
        },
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
            let for_mover = if shown.state().to_move() == Side::First { value } else { -value };
            format!(
                "{}, by its file or review.",
                shown.state().lead(for_mover, Proof::Estimate).words
            )
        }),
    ];
    let tried = [
        (!others.is_empty()).then(|| format!("Also tried: {}.", others.join(", "))),
        (!next.is_empty()).then(|| format!("Next: {}.", next.join(", or "))),
    ];
    let tried = tried.into_iter().flatten().map(|it| Prose::about(shown.state(), it));
    let facts = Prose::join(facts.into_iter().flatten().map(Prose::from).chain(tried), " ");
    blocks.extend((!facts.is_empty()).then(|| Block::toned(Tone::Quiet, facts)));

    blocks.extend(comparison(analysis));
    let comment = &tree.note(at).comment;
    blocks.extend((!comment.is_empty()).then(|| Block::text(comment)));
    blocks.extend(unturned(analysis));
    blocks
}

/// How a move that is tried from a review stands beside the one that the game had.
fn comparison(analysis: &Analysis) -> Option<Block> {
    let (study, tree, at) = (&analysis.study, analysis.study.tree(), analysis.study.at());
    analysis.reviewed.as_ref().filter(|_| tree.fork(at) == Some(at))?;
    let (side, played) = (tree.side(at), tree.next(tree.parent(at))?);
    let best = analysis.values.ranking()?.best()?.clone();
    let tried = if study.state().to_move() == side { best.score } else { -best.score };
    let before = study.resting_at(tree.parent(at)).state().clone();
    let name = |id| before.name(&analysis.turn(&tree.move_to(id)));
    // A game's own values are kept without their proofs.
    let [now, then] = [(tried, best.proof), (tree.note(played).lead(side)?, Proof::Estimate)]
        .map(|(score, proof)| before.outlook(score, proof));
    let (side, [mv, played]) = (study.side_name(side), [at, played].map(name));
    let words = format!("{side} after {mv}: {now}. After {played}, as in the game: {then}.");
    Some(Block::toned(Tone::Strong, words))
}

/// What must be said beside a comment that names a square, on a board that is turned.
fn unturned(analysis: &Analysis) -> Option<Block> {
    let (tree, at) = (analysis.study.tree(), analysis.study.at());
    let unturned = (at != ROOT).then(|| format!(" Unturned, this move is {}.", tree.mv(at)));
    let note = "The comment is as it was written, and isn't turned with the board.".to_owned();
    let is_needed = analysis.orientation > 0 && names_a_place(&tree.note(at).comment);
    is_needed.then(|| Block::toned(Tone::Quiet, note + &unturned.unwrap_or_default()))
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
        REWRITE.open().editing(&tree.note(at).comment),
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
        REPERTOIRE.open_if(tree.next(ROOT).is_some()),
        PROMOTE.open_if(tree.fork(at).is_some()),
        DELETE.open_if(at != ROOT),
        MARK.open_if(at != ROOT),
        COMMENT.open(),
        NAME.open().editing(analysis.study.tags.title.as_deref().unwrap_or_default()),
        PLAYERS.open().editing(
            analysis.study.tags.names.iter().flatten().cloned().collect::<Vec<_>>().join(" v "),
        ),
        SHELVE.open_if(is_reversi && tree.next(ROOT).is_some()),
        START.open_if(at != ROOT),
        END.open_if(at != analysis.end),
        GO.open(),
    ]);
    offers.extend(analysis.reviewed.as_ref().map(|_| RETURN.open()));
    offers
}
