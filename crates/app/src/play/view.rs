//! The board, and beside it the players, the turn and the moves.

use std::time::Duration;

use parlour_games::{Game, Manner, Player, Prose, Side, Voice};

use super::Play;
use super::coaching::Check;
use super::verbs::*;
use crate::activity::glossary::GLOSSARY;
use crate::activity::hints::HINT;
use crate::activity::values::VALUES;
use crate::export::EXPORT;
use crate::screen::{Block, Board, Ending, Moves, Offer, Role, Screen, Seat, Tone, View};

const WARNING: &str = "The game will be assisted, and won't count in your results. Go on?";

pub fn view(play: &Play) -> View {
    let (played, clocks) = (&play.played, clocks(play));
    let mut board = Board::new(played.clone());
    board.mover = play.is_persons_turn().then(|| played.voices()[played.state().to_move().index()]);
    board.values = play.values.ranking();
    play.hints.mark(&mut board);
    play.check.mark(&mut board);

    let mut seats = Seat::both(played);
    for (index, seat) in seats.iter_mut().enumerate() {
        seat.clock = clocks.map(|clocks| clocks[index]);
        seat.is_running = seat.is_to_move && play.running.is_some();
    }
    let is_thinking = matches!(played.mover(), Some(Player::Computer(_))) && !play.is_paused;
    let ending = Ending::of(played, played.own_side());
    let warning = (played.person().is_some() && played.help.is_empty()).then_some(WARNING);
    let rating = play.strength.as_ref().map(|it| Block::text(it.news()));
    View {
        title: vec![played.kind().name.into()],
        board: Some(board),
        screen: Screen::Play {
            seats,
            headline: ending.as_ref().map_or_else(|| turn(play), Ending::to_string),
            ending,
            forfeit: forfeit(played),
            is_assisted: played.person().is_some() && !played.help.is_empty(),
            warning,
            is_looking_back: false,
            news: news(played),
            words: play.values.block().into_iter().chain(rating).collect(),
            moves: Moves::new(played.steps(), &[], played, played.length()),
        },
        prompt: "Your move".into(),
        busy: is_thinking
            .then_some("Thinking")
            .or(play.is_finding_hint.then_some("Finding a hint"))
            .or(matches!(play.check, Check::Judging(..)).then_some("Checking your move")),
        offers: offers(play, warning),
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

fn turn(play: &Play) -> String {
    match play.played.state().to_move() {
        _ if play.is_paused => "Paused".into(),
        side if play.played.person() == Some(side) => "Your turn".into(),
        side => format!("{}'s turn", play.played.side_name(side)),
    }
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

/// `warning` goes with each that would make the game an assisted one.
fn offers(play: &Play, warning: Option<&'static str>) -> Vec<Offer> {
    let played = &play.played;
    let (goes_on, has_person) = (!played.is_over(), play.has_person());
    let midway = warning.filter(|_| goes_on && played.has_begun());
    let mut offers = vec![
        HINT.open_if(play.is_persons_turn()).warns(warning),
        UNDO.open_if(played.forfeit().is_some() || play.held().is_some() || played.clone().undo())
            .warns(warning),
        REDO.open_if(played.clone().redo()),
        VALUES.open_if(goes_on).warns(warning),
    ];
    offers.extend(play.held().map(|_| KEEP.open()));
    offers.extend(play.next_level().map(|_| NEXT.open()));
    offers.extend((!has_person).then_some(PAUSE.open_if(goes_on)));
    let review = REVIEW.open_if(played.length() > 0);
    offers.extend([
        if goes_on { review.warns(warning) } else { review.role(Role::Primary) },
        NEW.open(),
        LEVEL.open().warns(midway),
        HARDER.open_if(goes_on).warns(midway),
        EASIER.open_if(goes_on).warns(midway),
        RESIGN.open_if(goes_on && has_person),
        SWAP.open_if(goes_on).warns(midway),
        COACH.open_if(goes_on && has_person).warns(warning),
        EXPORT.open(),
        GLOSSARY.open(),
    ]);
    offers
}
