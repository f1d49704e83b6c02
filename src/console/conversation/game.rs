//! A game at the console, whichever it is. The game supplies the words and the rules.

use std::io;

use parlour_app::activity::Command;
use parlour_app::play::NEW;
use parlour_app::screen::{Board, Mark, View};
use parlour_games::{Game, Layout, Passage, Player, Reply, Side, State, Voice, clock};

use super::{Conversation, Stop};
use crate::console::window::{Redraw, Window};
use crate::console::{page, thinking, typed, window};

/// What has been said of the game on the table.
#[derive(Default)]
pub struct Table {
    /// The turn that was last shown: its state, how many steps led to it, and if it was the end.
    shown: Option<(State, usize, bool)>,
    /// This turn's lines that only began an answer, and the prompt that the last was met with.
    begun: Vec<String>,
    follow_up: Option<String>,
    window: Window,
    /// Whether the prompt is one that the board must be kept in sight of.
    pub is_under_menu: bool,
}

impl Conversation<'_> {
    pub(super) fn at_table(
        &mut self,
        view: &View,
        board: &Board,
        forfeit: Option<&str>,
        is_new: bool,
    ) -> Result<(), Stop> {
        let (game, state) = (&board.game, board.game.state());
        if is_new {
            self.table = Table::default();
            self.introduce(game)?;
        }
        // The coach's warning comes with its threat on a small board.
        let is_warning = board.marks.iter().any(|it| it.1 == Mark::Played);
        if is_warning && self.board.as_ref().is_none_or(|was| was.marks != board.marks) {
            self.console.diagram(board)?;
        }
        self.board = Some(board.clone());
        self.tell_news()?;
        let is_over = forfeit.is_some() || state.is_over();
        let turn = Some((state.clone(), game.steps().len(), is_over));
        if self.table.shown != turn {
            self.table = Table { shown: turn, ..Table::default() };
            self.body.clear();
            match forfeit {
                Some(forfeit) => self.console.tell(forfeit)?,
                None if is_over => self.show_ending(game)?,
                None => self.begin_turn(state, clocks(view))?,
            }
            // Nim's last words are fixed, and the menu that follows them offers the review.
            if is_over
                && game.person().is_some()
                && game.has_begun()
                && state.view().layout != Layout::Pins
            {
                let how =
                    if game.kind().offers_rematch { "type review" } else { "run games review" };
                self.console.say(format_args!("To see what decided the game, {how}."))?;
            }
        }
        match (view.busy, board.mover) {
            _ if is_over => self.offer_rematch(view, game),
            (Some(busy), _) => {
                // With no person there is no prompt to quit at, so Ctrl-C must go on quitting.
                thinking::wait(&mut self.session, busy, game.players.contains(&Player::Human));
                Ok(())
            }
            (None, mover) => {
                self.show_body(view)?;
                self.persons_turn(view, board, mover.unwrap_or(Voice::You))
            }
        }
    }

    fn introduce(&mut self, game: &Game) -> io::Result<()> {
        let kind = game.kind();
        let [first, second] = Side::BOTH.map(|side| {
            let player = match game.players[side.index()] {
                Player::Computer(level) => format!("the computer at level {level}"),
                Player::Human if game.voices()[side.index()] == Voice::You => "you".into(),
                Player::Human => "a person".into(),
            };
            format!("{} is {player}", kind.side(side).name)
        });
        self.console.tell(format_args!("{}: {first}, and {second}.", kind.name))?;
        self.console.tell(format_args!("{} Type help for help.", game.state().aim()))?;
        if game.players == [Player::Human; 2] {
            self.console
                .say("To play the computer instead, type level 3, or any level from 0 to 10.")?;
        }
        // A game that is taken up just after a pass would otherwise seem to skip a turn.
        if let Some(pass) = game.steps().last().filter(|step| step.mv.is_pass()) {
            self.console.say(pass.announce(game.voices()))?;
        }
        Ok(())
    }

    fn begin_turn(&mut self, state: &State, clocks: Option<[String; 2]>) -> io::Result<()> {
        self.console.say("")?;
        if let Some(clocks) = clocks {
            let [first, second] = [0, 1].map(|it| (state.kind().sides[it].name, &clocks[it]));
            let left = format!("{} {}, {} {}", first.0, first.1, second.0, second.1);
            self.console.say(format_args!("Time left: {left}"))?;
        }
        self.show(state, &state.turn())
    }

    fn show_ending(&mut self, game: &Game) -> io::Result<()> {
        let ending = game.state().ending(game.voices());
        if ending.iter().any(|passage| matches!(passage, Passage::Board(_))) {
            self.console.say("")?;
        }
        self.show(game.state(), &ending)
    }

    pub(super) fn show_board(&mut self, board: &Board) -> io::Result<()> {
        self.show_captioned(board.game.state(), board.game.state().board())
    }

    fn show_captioned(&mut self, state: &State, board: Passage) -> io::Result<()> {
        state.caption().map_or(Ok(()), |caption| self.console.say(caption))?;
        self.show(state, &[board])
    }

    fn show(&mut self, state: &State, passages: &[Passage]) -> io::Result<()> {
        for passage in passages {
            if matches!(passage, Passage::Board(_)) {
                self.table.window.note_board(self.console.lines);
            }
            self.console.show(state.kind(), passage)?;
        }
        Ok(())
    }

    fn persons_turn(&mut self, view: &View, board: &Board, mover: Voice) -> Result<(), Stop> {
        let state = board.game.state();
        let prompt = match state.menu() {
            Some(menu) => self.show_menu(view, board, menu)?,
            None => self.table.follow_up.clone().unwrap_or_else(|| state.prompt(mover)),
        };
        self.table.window.note_prompt(self.console.lines);
        self.table.is_under_menu = state.menu().is_some();
        let line = self.ask(view, &prompt);
        self.table.is_under_menu = false;
        let Some(line) = line? else { return Ok(()) };
        match state.respond(&self.table.begun, &line) {
            Reply::Play(mv) => self.obey(Command::Move(mv)),
            Reply::Say(passages) => {
                (self.table.begun, self.table.follow_up) = (Vec::new(), None);
                self.table.window.has_menu = false;
                let fit = |passage| match passage {
                    Passage::Words(text) => Passage::Words(page::with_short_quote(&text)),
                    board => board,
                };
                self.show(state, &passages.into_iter().map(fit).collect::<Vec<_>>())?;
            }
            Reply::Ask(prompt) => {
                self.table.begun.push(line);
                self.table.follow_up = Some(prompt);
            }
            Reply::Refuse(reason) => self.console.refuse(reason)?,
        }
        Ok(())
    }

    /// Writes whatever a small window would otherwise lack at the next prompt, and returns that.
    fn show_menu(&mut self, view: &View, board: &Board, menu: &str) -> io::Result<String> {
        let state = board.game.state();
        let question = self.table.follow_up.clone().unwrap_or(format!("{}: ", wanted(view, board)));
        // A long question leaves no room on its line to say how things stand.
        let (menu, prompt) = match format!("{} {question}", standing(view, board)) {
            both if both.len() < window::WIDTH => (menu.into(), both),
            _ => (format!("{menu}\n{}", standing(view, board)), question.clone()),
        };
        let (Passage::Board(text) | Passage::Words(text)) = state.board();
        match self.table.window.redraw(self.console.lines, &text, &menu) {
            Some(Redraw::Full) => self.show_board(board)?,
            Some(Redraw::Uncaptioned) => {
                self.show(state, &[state.board()])?;
                self.table.window.is_uncaptioned = true;
            }
            Some(Redraw::Small) => {
                self.show_captioned(state, Passage::Board(window::small(&text)))?;
            }
            None => {}
        }
        if !std::mem::replace(&mut self.table.window.has_menu, true) {
            self.console.say(menu)?;
        } else if self.table.follow_up.is_some() {
            return Ok(question);
        }
        // The prompt names the last move, so it says what the caption would have of such names.
        let with_key = format!("{} Choice (d3 is 2, 3): ", standing(view, board));
        let is_wanted = self.table.follow_up.is_none()
            && !board.game.steps().is_empty()
            && self.table.window.hides_caption(self.console.lines);
        Ok(if is_wanted && with_key.len() < window::WIDTH { with_key } else { prompt })
    }

    fn offer_rematch(&mut self, view: &View, game: &Game) -> Result<(), Stop> {
        let can_restart = view.offers.iter().any(|offer| offer.verb == NEW);
        if !(game.kind().offers_rematch && can_restart) {
            self.session.back();
            return Ok(());
        }
        let Some(line) = self.ask(view, "Do you want to play again? (y/n): ")? else {
            return Ok(());
        };
        match line.to_lowercase().as_str() {
            "y" | "yes" => self.obey(Command::of(NEW)),
            "n" | "no" => {
                self.console.say("Thank you for playing!")?;
                self.session.back();
            }
            _ => self.console.refuse(format_args!("{} is neither y nor n.", typed(&line)))?,
        }
        Ok(())
    }
}

/// What the clocks read, if there are any.
fn clocks(view: &View) -> Option<[String; 2]> {
    let [first, second] = view.layout().seats?;
    Some([first.clock?, second.clock?].map(clock::show))
}

/// How things stand. It opens the prompt under a menu, since a small window has no other row free.
fn standing(view: &View, board: &Board) -> String {
    let (game, state) = (&board.game, board.game.state());
    let name = |side| state.kind().side(side).name;
    let score = state.tally().map(|[first, second]| {
        format!("{} {first}, {} {second}", name(Side::First), name(Side::Second))
    });
    let last = game.steps().last().map(|step| match step.mv.is_pass() {
        true => format!("{} passed", name(step.side())),
        false => format!("{} played {}", name(step.side()), step.mv),
    });
    let clock = clocks(view).map(|all| all[state.to_move().index()].clone());
    let facts: Vec<_> = [score, last, clock].into_iter().flatten().collect();
    format!("{}'s turn ({}).", name(state.to_move()), facts.join("; "))
}

/// In a small window, the line at the start that offers the computer has already gone by.
fn wanted(view: &View, board: &Board) -> &'static str {
    let is_alone = board.game.steps().is_empty() && board.game.players == [Player::Human; 2];
    if is_alone && clocks(view).is_none() {
        "Choice, help, or level 3 for a computer"
    } else {
        "Choice or help"
    }
}
