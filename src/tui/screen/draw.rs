//! Laying a view out: the board, and the blocks beside it.

use parlour_app::activity::Progress;
use parlour_app::screen::{Argument, Block, Board, List, safe};
use parlour_games::State;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::Screen;
use crate::tui::board::Scene;
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::theme::{Ink, Theme};
use crate::tui::{blocks, board, chrome, form, graph, list, move_list, panel};

/// The width of a page that has no board.
const PAGE_WIDTH: u16 = 76;
/// The least and the most room for a board that only adorns a list.
const SMALLEST_PICTURE: u16 = 36;
const LARGEST_PICTURE: Size = Size::new(68, 34);
/// The rows above a game's moves, so that they don't jump as the news changes.
const GAME_HEADER: u16 = 7;
/// The width at which a move is told in one line.
const UNWRAPPED_NEWS: u16 = 36;

impl Screen {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (title, status) = (self.view.title.join(" ▸ "), self.status(canvas.theme));
        let Some(area) = chrome::draw(canvas, &title, status, self.keys()) else { return };
        let page = area.inner(Margin::new(0, u16::from(area.height > 20)));
        let panel = match (&self.view.board, self.view.list()) {
            (Some(board), Some(list)) if board.is_picture => {
                let has_words =
                    self.view.layout().body.iter().any(|it| matches!(it, Block::Text(..)));
                beside_picture(canvas, page, list, has_words, &self.scene(board))
            }
            (Some(board), _) => panel::beside_board(canvas, area, &self.scene(board)),
            (None, _) => middle(page, Size::new(PAGE_WIDTH, page.height)),
        };
        self.draw_panel(canvas, panel);
    }

    fn scene<'a>(&self, board: &'a Board) -> Scene<'a> {
        let scene = Scene::of(board).moving(self.motion);
        match self.state_to_point_in() {
            Some(_) if board.mover.is_some() => scene.picking(&self.picker),
            Some(_) => scene.waiting(&self.picker),
            None => scene,
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let (layout, top) = (self.view.layout(), area.y);
        if let Some((seats, state)) = layout.seats.zip(self.state()) {
            panel::players(canvas, &mut area, state, seats);
            take_rows(&mut area, 1);
        }
        for block in &layout.header {
            self.draw_block(canvas, &mut area, block);
        }
        if self.view.is_play() {
            let rows = GAME_HEADER + u16::from(area.width < UNWRAPPED_NEWS);
            let padding = (top + rows).saturating_sub(area.y);
            take_rows(&mut area, padding);
        }
        // Words can scroll, and so share the room that is left after any list or form.
        let is_fixed =
            |block: &Block| matches!(block, Block::List(_) | Block::Form(_) | Block::Graph(_));
        let fixed = layout.body.iter().rposition(is_fixed).map_or(0, |last| last + 1);
        for block in &layout.body[..fixed] {
            self.draw_block(canvas, &mut area, block);
            take_rows(&mut area, u16::from(matches!(block, Block::Text(..) | Block::List(_))));
        }
        let text = |all| blocks::text(all, area.width, canvas.theme);
        let (body, remarks) = (text(&layout.body[fixed..]), text(&self.remarks));
        let above = area.y;
        self.scroller.draw(canvas, &mut area, body, remarks);
        let gap = area.y > above && area.height > 3;
        take_rows(&mut area, gap.into());
        if let Some(block) = layout.footer.filter(|_| area.height >= 3) {
            self.draw_block(canvas, &mut area, &block);
        }
        if let Some(moves) = layout.moves.filter(|_| area.height >= 3) {
            canvas.heading(&mut area, "Moves", moves.note);
            move_list::draw(canvas, Rect { height: area.height.saturating_sub(1), ..area }, moves);
        }
    }

    fn draw_block(&self, canvas: &mut Canvas, area: &mut Rect, block: &Block) {
        match block {
            Block::Graph(course) => graph::draw(canvas, area, course),
            Block::List(entries) => {
                let follows = self.view.layout().body.last() != Some(block);
                let rows = if follows { area.height / 2 } else { area.height };
                list::draw(canvas, area, rows, entries);
            }
            Block::Form(fields) => form::draw(canvas, area, fields, self.focus),
            _ => {
                let text = blocks::text(std::slice::from_ref(block), area.width, canvas.theme);
                canvas.paragraph(area, text);
            }
        }
    }

    /// The line above the keys.
    fn status(&self, theme: Theme) -> Line<'static> {
        if let Some((verb, text)) = &self.entry {
            let name = if let Argument::Needed(name) = verb.argument { name } else { "" };
            let shown = form::tail(&safe(text), 50);
            return format!("{} {name}: ", verb.id).bold() + Span::raw(shown + "▏");
        }
        if let Some(question) = self.question() {
            return format!("{} (y/n)", safe(&question)).bold().into();
        }
        let mover = self.view.board.as_ref().and_then(|board| board.mover);
        match (&self.notice, self.view.busy, mover.zip(self.state())) {
            (Some(notice), ..) => notice.line(theme),
            (_, Some(doing), _) => self.picker.typed() + doing.bold() + self.progress(theme),
            (.., Some((mover, state))) => self.preview(state, mover, theme),
            _ if self.view.draft().is_some() => self.picker.typed(),
            _ => self.view.chosen().map(|item| Line::raw(safe(&item.about))).unwrap_or_default(),
        }
    }

    fn preview(&self, state: &State, mover: parlour_games::Voice, theme: Theme) -> Line<'static> {
        let example = state.moves().next().filter(|_| self.view.is_play());
        let example = example.map(|mv| format!(", such as {mv}")).unwrap_or_default();
        let how = || {
            Line::styled(format!("Point at a move, or type one{example}."), theme.fg(Ink::MUTED))
        };
        self.picker.preview(state, mover, theme).unwrap_or_else(how)
    }

    fn progress(&self, theme: Theme) -> Span<'static> {
        let text = match self.progress {
            Some((_, Some(Progress::Steps(done, all)))) => format!(": {done} of {all}"),
            Some((time, Some(Progress::Depth(depth)))) => {
                format!(" {:.1} s, depth {depth}", time.as_secs_f32())
            }
            Some((time, None)) => format!(" {:.1} s", time.as_secs_f32()),
            None => String::new(),
        };
        Span::styled(text, theme.fg(Ink::ACCENT))
    }
}

/// Draws the picture at the right, if there is room for it, and returns the room for the list.
fn beside_picture(
    canvas: &mut Canvas,
    area: Rect,
    entries: &List,
    has_words: bool,
    scene: &Scene,
) -> Rect {
    const GAP: u16 = 2;
    let mut size = list::size(entries);
    size.width = size.width.max(if has_words { UNWRAPPED_NEWS } else { 0 });
    let height = if entries.columns.is_empty() && !has_words { size.height } else { area.height };
    if area.width < size.width + GAP + SMALLEST_PICTURE {
        return middle(area, Size::new(size.width, height));
    }
    let both = middle(area, Size::new(size.width + GAP + LARGEST_PICTURE.width, area.height));
    let room = Rect { x: both.x + size.width + GAP, width: both.width - size.width - GAP, ..both };
    let room = middle(room, LARGEST_PICTURE);
    board::draw(canvas, middle(room, board::fit(scene, room.as_size())), scene);
    middle(Rect { width: size.width, ..both }, Size::new(size.width, height))
}
