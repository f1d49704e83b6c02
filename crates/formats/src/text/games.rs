//! The game that is open, and those that are ready to be handed out.

use std::collections::VecDeque;

use parlour_reversi::{Color, Position};

use super::comments::{Comments, NEVER_CLOSED};
use super::draft::Draft;
use crate::error::Fault;
use crate::record::Record;

#[derive(Default)]
pub struct Games {
    /// The number of the line that is being read.
    pub line: usize,
    pub open: Option<Draft>,
    /// What the open game's last line left open.
    pub comments: Comments,
    /// The line where it was opened.
    pub comment_line: usize,
    /// Whether the open game is a link or a diagram, which may only show the game beside it.
    open_is_echo: bool,
    /// Such a game, until the next one is known.
    echo: Option<(Record, usize)>,
    /// The line on which the last game began.
    pub open_line: usize,
    ready: VecDeque<(Result<Record, Fault>, usize)>,
}

impl Games {
    /// The next game that is whole, and the line on which it began.
    pub fn pop(&mut self) -> Option<(Result<Record, Fault>, usize)> {
        self.ready.pop_front()
    }

    /// Whether the open game began with PGN tags.
    pub fn is_tagged(&self) -> bool {
        self.open.as_ref().is_some_and(|game| game.strict)
    }

    /// Whether it has had nothing but those.
    pub fn is_in_tags(&self) -> bool {
        self.open.as_ref().is_some_and(|game| game.strict && game.lines == 0)
    }

    /// Whether a game is open, and no move can follow in it.
    pub fn is_over(&self) -> bool {
        self.open.as_ref().is_some_and(Draft::is_over)
    }

    pub fn begin(&mut self, record: Result<Record, Fault>) -> &mut Draft {
        self.close();
        self.open_line = self.line;
        self.open.insert(Draft::new(record.map_err(|fault| fault.on_line(self.line))))
    }

    /// Adds a game that no later line can add to.
    pub fn push(&mut self, record: Result<Record, Fault>) {
        self.close();
        self.open_line = self.line;
        self.hand_out(record, false);
    }

    /// Begins the game of a link or a diagram, unless it only shows the open one.
    pub fn begin_echo(&mut self, record: Result<Record, Fault>) {
        let open = self.open.as_ref().filter(|_| !self.open_is_echo);
        let open = open.and_then(|game| game.record.as_ref().ok());
        if !open.zip(record.as_ref().ok()).is_some_and(|(game, echo)| shows(echo, game)) {
            let widest = record.as_ref().map_or(0, |record| record.moves().len());
            let game = self.begin(record);
            (game.lines, game.widest) = (1, widest);
            self.open_is_echo = true;
        }
    }

    /// Changes the open game, unless it has already failed.
    pub fn update(&mut self, change: impl FnOnce(&mut Record) -> Result<(), Fault>) {
        if let Some(game) = &mut self.open {
            game.update(self.line, change);
        }
    }

    pub fn close(&mut self) {
        if std::mem::take(&mut self.comments).is_open()
            && let Some(game) = &mut self.open
        {
            game.update(self.comment_line, |record| Err(record.fault(NEVER_CLOSED)));
        }
        let Some(game) = self.open.take() else { return };
        let is_echo = std::mem::take(&mut self.open_is_echo);
        self.hand_out(game.finish(), is_echo);
    }

    fn hand_out(&mut self, game: Result<Record, Fault>, is_echo: bool) {
        if let Some((echo, line)) = self.echo.take()
            && (is_echo || !game.as_ref().is_ok_and(|game| shows(&echo, game)))
        {
            self.ready.push_back((Ok(echo), line));
        }
        match game {
            Ok(record) if is_echo => self.echo = Some((record, self.open_line)),
            game => self.ready.push_back((game, self.open_line)),
        }
    }

    /// Makes everything ready, at the end of the input.
    pub fn finish(&mut self) {
        self.close();
        self.ready.extend(self.echo.take().map(|(echo, line)| (Ok(echo), line)));
    }
}

/// Whether `echo` is the same moves as `game`, or a board that arose in it.
pub fn shows(echo: &Record, game: &Record) -> bool {
    if !echo.moves().is_empty() {
        return echo.start() == game.start() && echo.squares().eq(game.squares());
    }
    let disks = |position: Position| [Color::Black, Color::White].map(|side| position.discs(side));
    let mut positions = game.moves().iter().scan(game.start(), |position, &mv| {
        *position = position.play(mv).ok()?;
        Some(*position)
    });
    positions.any(|position| disks(position) == disks(echo.start()))
}
