//! The keys of the screen beneath, and the rules.

use parlour_games::{GAMES, Setup, State};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, middle, take_rows};
use super::chrome::{Key, key_style};
use super::screen::Screen;
use super::scroller::Scroller;
use super::theme::Theme;
use super::{board, chrome};

const WIDTH: u16 = 76;

pub fn draw(canvas: &mut Canvas, scroller: &Scroller, screen: &Screen) {
    let mut keys = vec![Key::several("↑↓", "scroll", "")];
    keys.extend(Key::always(true, false).filter(|key| key.label != "help"));
    let Some(mut area) = chrome::draw(canvas, "Help", Line::default(), keys) else { return };
    take_rows(&mut area, 1);
    let mut area = middle(area, Size::new(WIDTH, area.height));
    scroller.draw(canvas, &mut area, text(screen, canvas.theme), Text::default());
}

fn text(screen: &Screen, theme: Theme) -> Text<'static> {
    let keys = screen.keys().into_iter().map(|key| {
        Span::styled(format!("{:>7}  ", key.name), key_style(theme)) + Span::raw(key.help)
    });
    let keys = [Line::from("Keys".bold())].into_iter().chain(keys).collect();
    let board =
        screen.view.board.as_ref().filter(|it| !it.is_picture || screen.view.form().is_some());
    let sections: Vec<Vec<Line>> = match board.map(|board| board.game.state()) {
        Some(state) => {
            let legend = [board::legend(state.view().layout, theme), &board::marks_legend(theme)];
            vec![rules(state), keys, vec![legend.join(" ").into()]]
        }
        None => {
            let starts = GAMES.iter().filter_map(|game| Setup::new(game).start(0).ok());
            [keys].into_iter().chain(starts.map(|state| rules(&state))).collect()
        }
    };
    sections.join(&Line::default()).into()
}

fn rules(state: &State) -> Vec<Line<'static>> {
    vec![format!("Rules of {}", state.kind().name).bold().into(), state.rules_in_brief().into()]
}
