//! The board, and beside it the players, the turn and the moves.

use std::time::Duration;

use parlour_games::{Game, Manner, Player, Prose, Side, Status, Voice};

use super::Play;
use super::verbs::*;
use crate::activity::glossary::GLOSSARY;
use crate::activity::hints::HINT;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::screen::{Block, Board, Moves, Offer, Role, Screen, Seat, Tone, View};

pub fn view(play: &Play) -> View {
    let (played, clocks) = (&play.played, clocks(play));
    let mut board = Board::new(played.clone());
    board.mover = play.is_persons_turn().then(|| played.voices()[played.state().to_move().index()]);
    board.values = play.values.ranking();
    play.hints.mark(&mut board);

    let mut seats = Seat::both(played);
    for (index, seat) in seats.iter_mut().enumerate() {
        seat.clock = clocks.map(|clocks| clocks[index]);
    }
    let is_thinking = matches!(played.mover(), Some(Player::Computer(_))) && !play.is_paused;
    View {
        title: vec![played.kind().name.into()],
        board: Some(board),
        screen: Screen::Play {
            seats,
            headline: headline(play),
            is_over: played.is_over(),
            forfeit: forfeit(played),
            news: news(played),
            words: play.values.blocks(),
            moves: Moves::new(played.steps(), &[], played, played.length()),
        },
        prompt: "Your move".into(),
        busy: is_thinking
            .then_some("Thinking")
            .or(play.is_finding_hint.then_some("Finding a hint")),
        offers: offers(play),
    }
}

fn clocks(play: &Play) -> Option<[Duration; 2]> {
    let (clocks, mover) = (play.played.clocks()?, play.played.state().to_move());
    Some(Side::BOTH.map(|side| match play.played.forfeit() {
        Some((loser, Manner::Time)) if loser == side => Duration::ZERO,
        _ if side == mover => clocks.left(side).saturating_sub(play.used()),
        _ => clocks.left(side),
    }))
}

/// Such as `You resign. I win!`.
fn forfeit(played: &Game) -> Option<String> {
    let (loser, ending) = played.forfeit()?;
    let [loser, winner] = [loser, !loser].map(|side| played.voices()[side.index()]);
    let says = |voice, plain: &str, named: &str| match voice {
        Voice::You => format!("You {plain}"),
        Voice::I => format!("I {plain}"),
        Voice::Named(name) => format!("{name} {named}"),
    };
    let how = match ending {
        Manner::Time => says(loser, "have run out of time", "has run out of time"),
        _ => says(loser, "resign", "resigns"),
    };
    Some(format!("{how}. {}!", says(winner, "win", "wins")))
}

/// Whose turn it is, or how the game ended: `Black wins, 40 - 24`.
fn headline(play: &Play) -> String {
    let played = &play.played;
    let is_you = |side: Side| played.person() == Some(side);
    let result = match played.status() {
        Status::Turn(_) if play.is_paused => return "Paused".into(),
        Status::Turn(side) if is_you(side) => return "Your turn".into(),
        Status::Turn(side) => return format!("{}'s turn", played.side_name(side)),
        Status::Won(side) if is_you(side) => "You win".into(),
        Status::Won(side) => format!("{} wins", played.side_name(side)),
        Status::Drawn => "It's a draw".into(),
    };
    let detail = match (played.forfeit(), played.state().tally()) {
        (Some((_, ending)), _) => ending.phrase().into(),
        (None, Some([first, second])) => format!(", {first} - {second}"),
        (None, None) => String::new(),
    };
    result + &detail
}

/// The last two moves, or at first the aim of the game.
fn news(played: &Game) -> Vec<Block> {
    let (steps, voices) = (played.steps(), played.voices());
    if played.is_balanced && !played.has_begun() {
        return vec![Block::toned(Tone::Quiet, "These first moves are a balanced start.")];
    } else if steps.is_empty() {
        return vec![Block::toned(Tone::Quiet, played.state().aim())];
    }
    let tell = |step: &parlour_games::Step| {
        let tone = if step.mv.is_pass() { Tone::Doubtful } else { Tone::Quiet };
        Block::toned(tone, Prose::about(&step.before, step.tell(voices).trim_end_matches('.')))
    };
    steps[steps.len().saturating_sub(2)..].iter().map(tell).collect()
}

fn offers(play: &Play) -> Vec<Offer> {
    let played = &play.played;
    let (goes_on, has_person) = (!played.is_over(), play.has_person());
    let mut offers = vec![
        HINT.open_if(play.is_persons_turn()),
        UNDO.open_if(played.forfeit().is_some() || played.clone().undo()),
        REDO.open_if(played.clone().redo()),
        VALUES.open_if(goes_on),
    ];
    offers.extend((!has_person).then_some(PAUSE.open_if(goes_on)));
    offers.extend([
        Offer {
            role: if goes_on { REVIEW.role } else { Role::Primary },
            ..REVIEW.open_if(played.length() > 0)
        },
        NEW.open(),
        LEVEL.open(),
        HARDER.open_if(goes_on),
        EASIER.open_if(goes_on),
        RESIGN.open_if(goes_on && has_person),
        SWAP.open_if(goes_on),
        EXPORT.open(),
        GLOSSARY.open(),
    ]);
    offers
}
