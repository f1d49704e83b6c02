//! The board, and beside it the players, the turn, and the moves or a hint.

use parlour_games::{Playthrough, Task, Voice};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::{Play, Thinking};
use crate::tui::board::{Scene, spot_of};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::scroller::reflow;
use crate::tui::theme::{Ink, Theme};
use crate::tui::{move_list, panel};

/// The width at which a move is told in one line.
const UNWRAPPED_NEWS: u16 = 36;

pub fn draw(play: &Play, canvas: &mut Canvas, area: Rect) {
    let (game, theme) = (&play.game, canvas.theme);
    let mut scene = Scene::of(game).moving(play.motion).with_values(play.values.ranking());
    if play.is_persons_turn() {
        scene = scene.picking(&play.picker);
    } else if play.has_person() && !game.state().is_over() {
        scene = scene.waiting(&play.picker);
    }
    if let Some(best) = play.hint.as_ref().and_then(|hint| hint.ranking.best()) {
        scene = scene.pointing_out(spot_of(game.state(), &best.mv));
    }
    let mut area = panel::beside_board(canvas, area, &scene);

    panel::players(canvas, &mut area, game, panel::scores(game));
    take_rows(&mut area, 1);
    if let Some(hint) = &play.hint {
        canvas.heading(&mut area, "Hint", "Esc closes");
        return play.scroller.draw(canvas, area, reflow(&game.state().relabel(&hint.text)));
    }
    canvas.line(&mut area, headline(play, theme));
    // The rows don't depend on the news, so that nothing below them jumps from move to move.
    let rows = if game.steps().is_empty() { 6 } else { 3 + u16::from(area.width < UNWRAPPED_NEWS) };
    canvas.paragraph(&mut take_rows(&mut area, rows), news(game, theme));
    if let Some(basis) = play.values.basis() {
        let rows = area.height / 3;
        canvas.heading(&mut area, "Best lines", &basis);
        draw_lines(play, canvas, take_rows(&mut area, rows));
    }
    canvas.heading(&mut area, "Moves", game.opening().unwrap_or_default());
    let last = game.steps().iter().filter(|step| !step.mv.is_pass()).count();
    move_list::draw(
        canvas,
        Rect { height: area.height.saturating_sub(1), ..area },
        game.steps(),
        last,
        |_| None,
    );
}

/// The best moves with their values and the play that is expected after them.
fn draw_lines(play: &Play, canvas: &mut Canvas, mut area: Rect) {
    let ranked = play.values.ranking().map_or(&[][..], |ranking| &ranking.moves);
    for ranked in ranked.iter().take(area.height.saturating_sub(1).into()) {
        let value = play.game.state().label(ranked.score, ranked.proof);
        let mut line = Line::from(format!("{value:>4}  ")) + ranked.mv.to_string().bold();
        for reply in ranked.line.iter().skip(1) {
            let gap = if reply.as_str().contains(' ') { "," } else { "" };
            let reply = Span::styled(format!("{gap} {reply}"), canvas.theme.fg(Ink::MUTED));
            if line.width() + reply.width() > area.width.into() {
                break;
            }
            line.push_span(reply);
        }
        canvas.line(&mut area, line);
    }
}

pub fn status(play: &Play, theme: Theme) -> Line<'static> {
    let state = play.game.state();
    match &play.notice {
        Some(notice) => notice.line(theme),
        None if play.is_persons_turn() => {
            play.picker.preview(state, play.game.voices()[state.to_move().index()], theme)
        }
        None if state.is_over() => "The game is over.".into(),
        None => play.picker.typed(),
    }
}

fn headline(play: &Play, theme: Theme) -> Line<'static> {
    let (game, side) = (&play.game, play.game.state().to_move());
    let name = game.state().game().side(side).name;
    if let Some(result) = panel::result(game) {
        return Span::styled(format!(" {result} "), theme.chip(Ink::COAL, Ink::GOLD).bold()).into();
    }
    match (&play.thinking, game.voices()[side.index()]) {
        (Some(thinking), _) if game.thinking() == Some(Task::Hint) => {
            progress("Finding a hint", thinking, theme)
        }
        (Some(thinking), _) => progress("Thinking", thinking, theme),
        _ if play.is_paused => "Paused".bold().into(),
        (_, Voice::You) => "Your turn".bold().into(),
        _ => format!("{name}'s turn").bold().into(),
    }
}

fn progress(what: &'static str, thinking: &Thinking, theme: Theme) -> Line<'static> {
    let seconds = thinking.since.elapsed().as_secs_f32();
    let depth = thinking.depth.map(|depth| format!(", depth {depth}")).unwrap_or_default();
    what.bold() + Span::styled(format!(" {seconds:.1} s{depth}"), theme.fg(Ink::ACCENT))
}

/// The last two moves, or at first the aim of the game and how to move.
fn news(game: &Playthrough, theme: Theme) -> Text<'static> {
    let (steps, muted) = (game.steps(), theme.fg(Ink::MUTED));
    if steps.is_empty() {
        let how = game
            .state()
            .moves()
            .next()
            .map(|mv| format!("\nPoint at a move, or type one,\nsuch as {mv}."));
        return Text::styled(game.state().aim() + &how.unwrap_or_default(), muted);
    }
    let lines = steps[steps.len().saturating_sub(2)..].iter().map(|step| {
        let style = if step.mv.is_pass() { theme.fg(Ink::WARNING).bold() } else { muted };
        Line::styled(game.state().relabel(&step.announce(game.voices())), style)
    });
    lines.collect()
}
