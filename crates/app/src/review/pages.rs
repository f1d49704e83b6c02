//! What a review says. The review on screen and `games review` are both made of these pages.

use parlour_games::coach::{Grade, Review, ReviewedMove, Theme};
use parlour_games::{Game, Manner, Prose, RankedMove, Side, plural};

use crate::lessons::Lesson;
use crate::screen::{Block, Board, Choice, Fault, Figure, Mark, Moment, Picture, Tone, percent};

/// The board before a move, with that move, any better one, and what shows the reason.
pub fn board(played: &Game, it: &ReviewedMove) -> Board {
    let mut board = Board::new(played.after(it.step));
    board.mark_move(&it.played.mv, Mark::Played);
    if it.grade > Grade::Best {
        board.mark_move(&it.best.mv, Mark::Best);
        board.mark_reason(it);
    }
    board.shows_groups = it.grade > Grade::Best;
    board
}

/// Such as `Move 12 (White, g7)`.
pub fn introduce(played: &Game, it: &ReviewedMove) -> Prose {
    let number = format!("Move {} ({}, ", it.number, played.side_name(it.side()));
    Prose::from(number) + Prose::of_move(&it.before, &it.played.mv) + ")"
}

/// Such as `a blunder`.
pub fn a_grade(grade: Grade) -> String {
    format!("{} {grade}", if grade == Grade::Inaccuracy { "an" } else { "a" })
}

/// The person's key moments, and the turning point, which in a game that they won is the other side's.
pub fn moments<'a>(played: &Game, review: &'a Review) -> Vec<&'a ReviewedMove> {
    review.with_turning_point(review.key_moments(played.own_side()))
}

fn listed(played: &Game, review: &Review, moments: &[&ReviewedMove]) -> Block {
    let who = |side| match played.own_side() == Some(side) {
        true => "You",
        false => played.side_name(side),
    };
    let turning_point = review.turning_point().map(|it| it.number);
    let sentence = |it: &&ReviewedMove| {
        let role = if Some(it.number) == turning_point { ", the turning point" } else { "" };
        let mv = introduce(played, it);
        if it.is_hard_to_see() {
            return Block::text(mv + " was the turning point, but that was hard to see.");
        }
        let theme = it.theme().map(|it| format!(" Theme: {}.", it.name())).unwrap_or_default();
        Block::text(mv + format!(" was {}{role}.{theme}", a_grade(it.grade)))
    };
    let moment = |it: &&ReviewedMove| Moment {
        number: it.number,
        title: format!("{} played {}", who(it.side()), it.name(&it.played.mv)),
        fault: Fault::of(it.grade).filter(|_| !it.is_hard_to_see()),
        theme: if it.is_hard_to_see() { Some("hard to see") } else { it.theme().map(Theme::name) },
        is_turning_point: Some(it.number) == turning_point,
        picture: Picture::of(&it.before),
    };
    let figure = Figure::Moments { moments: moments.iter().map(moment).collect() };
    Block::figure(figure, moments.iter().map(sentence))
}

/// The worst moments of a review that has graded only the last moves.
pub fn so_far(played: &Game, review: &Review) -> Vec<Block> {
    let graded = format!("in the last {}", plural(review.moves().len(), "move"));
    vec![Block::heading("Found so far", graded), listed(played, review, &moments(played, review))]
}

/// The few moments that decided the game, and one lesson to take away.
pub fn summary(played: &Game, review: &Review) -> Vec<Block> {
    let (decisive, others): (Vec<_>, Vec<_>) =
        moments(played, review).into_iter().partition(|it| review.is_decisive(it));
    let mut blocks =
        vec![Block::heading("What decided the game", ""), listed(played, review, &decisive)];
    if let Some((side, Manner::Time)) = played.forfeit() {
        blocks.push(Block::text(format!("{} ran out of time.", played.side_name(side))));
    }
    let tally = played.state().tally().unwrap_or([1, 1]);
    if let Some(side) = Side::BOTH.into_iter().find(|it| tally[it.index()] == 0) {
        blocks.push(Block::text(format!(
            "{} lost every disk, which ended the game.",
            played.side_name(side)
        )));
    }
    if !others.is_empty() {
        blocks.extend(decisive.is_empty().then(|| Block::text("No one move decided it.")));
        blocks.extend([Block::heading("Also worth a look", ""), listed(played, review, &others)]);
    } else if review.key_moments(played.own_side()).is_empty() {
        let whose = if played.own_side().is_some() { " of yours" } else { "" };
        let is_own = |it: &&ReviewedMove| played.own_side().is_none_or(|side| side == it.side());
        blocks.push(Block::text(match review.mistakes().find(is_own) {
            Some(_) => {
                format!("Any mistake{whose} was hard to see, or came when the game was lost.")
            }
            None => format!("No mistake{whose} was found."),
        }));
    }
    let imposed = review.moves().iter().filter(|it| it.is_imposed()).count();
    blocks.extend((imposed > 0).then(|| {
        let moves = match imposed {
            1 => "The first move was".into(),
            _ => format!("The first {imposed} moves were"),
        };
        Block::toned(Tone::Quiet, format!("{moves} given at the start, and so not graded."))
    }));
    if let Some(theme) = review.lesson(played.own_side()) {
        let (theme, advice, lesson) = (theme.name(), theme.advice(), lesson(played, review));
        let link = |it: &Lesson| {
            let text = format!("Lesson {} of the course teaches this: {}.", it.number(), it.title);
            Block::toned(Tone::Quiet, text)
        };
        let text = [Block::heading("To take away", theme), Block::text(advice)];
        let figure = Figure::Takeaway { theme, advice, lesson: lesson.map(|it| it.title.clone()) };
        blocks.push(Block::figure(figure, text.into_iter().chain(lesson.map(link))));
    }
    blocks
}

/// Where the game left the person's repertoire, if they have one.
pub fn departure(words: Option<&str>) -> Vec<Block> {
    words.map_or(Vec::new(), |it| vec![Block::heading("The opening", ""), Block::text(it)])
}

/// The lesson on the game's main mistake.
pub fn lesson(played: &Game, review: &Review) -> Option<&'static Lesson> {
    Lesson::of_theme(played.kind(), review.lesson(played.own_side())?)
}

/// How well each side played, and in a game of margins where it lost them.
pub fn figures(played: &Game, review: &Review) -> Vec<Block> {
    let row = |name: &str, figure: &dyn Fn(Side) -> String| {
        [name.into()].into_iter().chain(Side::BOTH.map(figure)).collect::<Vec<String>>()
    };
    let accuracy = |side| review.accuracy(side).map_or("-".into(), percent);
    let mut rows = vec![row("", &|side| played.side_name(side).into()), row("Accuracy", &accuracy)];
    for (name, grade) in ["Inaccuracies", "Mistakes", "Blunders"].into_iter().zip(&Grade::ALL[1..])
    {
        let moves = |side| review.moves().iter().filter(move |it| it.side() == side);
        rows.push(row(name, &|side| {
            moves(side).filter(|it| it.grade == *grade).count().to_string()
        }));
    }
    if let [Some(first), Some(second)] = Side::BOTH.map(|side| review.losses_by_phase(side)) {
        for (phase, name) in ["opening", "midgame", "endgame"].into_iter().enumerate() {
            let lost = |side: Side| format!("{:.0}", [first, second][side.index()][phase]);
            rows.push(row(&format!("Disks lost, {name}"), &lost));
        }
    }
    vec![Block::heading("How each side played", ""), Block::Table(rows)]
}

/// What the coach says of one move.
pub fn one_move(played: &Game, review: &Review, it: &ReviewedMove) -> Vec<Block> {
    let is_turning_point = review.turning_point().is_some_and(|turn| turn.number == it.number);
    let opening = played.after(it.step + 1).current_opening();
    let opening = opening.map(|name| format!("in the {name} opening"));
    let note = if is_turning_point { "turning point".into() } else { opening.unwrap_or_default() };
    let (side, mv) = (played.side_name(it.side()), Prose::of_move(&it.before, &it.played.mv));
    let verdict = format!(": {}", it.verdict_word());
    let tone = if it.is_hard_to_see() { Tone::Notable } else { Tone::of(it.grade) };
    let (explanation, lines) = (Block::text(it.explanation()), it.lines());
    let comparison = it.why().map(|why| Figure::Comparison {
        played: Choice::new(&it.before, &it.played, lines[0]).into(),
        best: Choice::new(&it.before, &it.best, lines[1]).into(),
        why,
    });
    vec![
        Block::heading(format!("Move {} of {}", it.number, played.length()), note),
        Block::toned(tone, Prose::from(side) + " played " + mv + verdict),
        match comparison {
            Some(comparison) => Block::figure(comparison, [explanation]),
            None => explanation,
        },
    ]
}

/// A table of every move beside the best.
pub fn every_move(played: &Game, review: &Review) -> Vec<Block> {
    let header = ["Move", "Side", "Played", "Value", "Best", "Value", "Loss", "Grade"];
    let row = |it: &ReviewedMove| {
        let value = |ranked: &RankedMove| it.before.verdict(ranked.score, ranked.proof);
        let if_worse = |text: String| if it.loss > 0.0 { text } else { String::new() };
        vec![
            format!("{:>4}", it.number),
            played.side_name(it.side()).into(),
            it.played.mv.to_string(),
            value(&it.played),
            if_worse(it.best.mv.to_string()),
            if_worse(value(&it.best)),
            if_worse(format!("{:>4.*}", usize::from(!it.exact), it.loss)),
            format!(
                "{} {}",
                it.verdict_word(),
                if it.is_hard_to_see() { "" } else { it.grade.mark() }
            ),
        ]
    };
    let rows = [header.map(String::from).into()].into_iter().chain(review.moves().iter().map(row));
    let note = match review.moves().iter().rfind(|it| !it.exact) {
        None => "All are exact.".into(),
        Some(last) if last.number == review.moves().len() => "\"About\" marks an estimate.".into(),
        Some(last) => format!("From move {} on they are exact.", last.number + 1),
    };
    vec![
        Block::heading("Every move", ""),
        Block::Table(rows.collect()),
        Block::toned(Tone::Quiet, format!("Values are for the side that moved. {note}")),
    ]
}
