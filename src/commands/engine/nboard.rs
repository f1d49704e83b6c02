//! The engine's side of NBoard's protocol, version 2.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use parlour_formats::{Options, ReadError, Reader};
use parlour_games::reversi::{self, Transcript, position_of, state_of};
use parlour_games::{Limits, Move, Proof, RankedMove, Ranking, Setup, Side, State, Watch, quote};
use parlour_reversi::Position;
use parlour_reversi::book::Book;

use super::clock::Clock;
use super::inbox::{Inbox, MAX_LINE, Request};
use super::thinker::Thinker;

/// For each position of `hint` and `analyze`, when nothing else limits them.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// Solving exactly costs about as much as a midgame search that is this much shallower.
const EXACT_LEAD: u32 = 6;

/// Answers requests until the client leaves. `out` must pass each line on as it ends.
pub fn serve(thinker: Thinker, inbox: Inbox, out: impl Write) -> io::Result<()> {
    let game = Some(Transcript::new(Position::START));
    let mut session = Session { thinker, inbox, out, game, depth: None, clocks: [None; 2] };
    while let Some(request) = session.inbox.next() {
        match request {
            Request::Line(line) if line == "quit" => break,
            Request::Line(line) => session.answer(&line)?,
            Request::TooLong => {
                session.complain(format!("a line is over {} KiB", MAX_LINE >> 10))?
            }
        }
    }
    Ok(())
}

struct Session<W> {
    thinker: Thinker,
    inbox: Inbox,
    out: W,
    /// None after a `set game` that failed: the old game would give answers for the wrong board.
    game: Option<Transcript>,
    depth: Option<u32>,
    clocks: [Option<Clock>; 2],
}

impl<W: Write> Session<W> {
    fn answer(&mut self, line: &str) -> io::Result<()> {
        let (command, rest) = first_word(line);
        match (command, first_word(rest)) {
            ("nboard", _) => writeln!(self.out, "set myname parlour"),
            ("set", ("depth", depth)) => {
                self.depth = depth.parse().ok().or(self.depth);
                Ok(())
            }
            ("set", ("game", ggf)) => self.set_game(ggf),
            ("move", _) => self.play(rest),
            ("ping", (number, _)) => {
                writeln!(self.out, "pong {}", number.parse::<i64>().unwrap_or(0))
            }
            ("learn", _) => writeln!(self.out, "learned"),
            ("go", _) => self.with_game(Self::go),
            ("hint", (count, _)) => {
                self.with_game(|it, game| it.hint(game, count.parse().unwrap_or(1)))
            }
            ("analyze", _) => self.with_game(Self::analyze),
            // Version 1 sent a bare move.
            (_, ("", _)) if command.parse::<parlour_reversi::Move>().is_ok() => self.play(command),
            _ => Ok(()),
        }
    }

    /// The protocol has no errors, but the client shows a status to its user.
    fn complain(&mut self, cause: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.out, "status error: {cause}")
    }

    fn with_game(
        &mut self,
        run: impl FnOnce(&mut Self, &Transcript) -> io::Result<()>,
    ) -> io::Result<()> {
        match self.game.clone() {
            Some(game) => run(self, &game),
            None => self.complain("no game is set"),
        }
    }

    fn set_game(&mut self, ggf: &str) -> io::Result<()> {
        let game = read_line(ggf);
        self.game = game.as_ref().ok().cloned();
        self.clocks = Clock::of_ggf(ggf);
        game.map_or_else(|error| self.complain(error.cause()), |_| Ok(()))
    }

    fn play(&mut self, text: &str) -> io::Result<()> {
        let word = text.split(['/', ' ']).next().unwrap_or_default();
        let Ok(mv) = word.parse() else {
            return self.complain(format!("{} is not a move", quote(word)));
        };
        match self.game.as_mut().map(|game| game.play(mv).map(|()| !game.position().to_move())) {
            Some(Ok(mover)) => {
                if let Some(clock) = &mut self.clocks[mover as usize] {
                    clock.spend_on(text);
                }
                Ok(())
            }
            Some(Err(illegal)) => self.complain(illegal),
            None => self.complain("no game is set"),
        }
    }

    /// The client's depth, which near the end is raised to reach it.
    fn depth_for(&self, position: Position) -> Option<u32> {
        let empties = position.empties().len() as u32;
        let reach = |depth: u32| depth.saturating_add(depth.min(EXACT_LEAD));
        self.depth.map(|depth| if empties <= reach(depth) { empties.max(depth) } else { depth })
    }

    /// What `hint` and `analyze` may spend on a position. The level and the clocks don't bind them.
    fn study_budget(&self, state: &State) -> Limits {
        let depth = position_of(state).and_then(|position| self.depth_for(position));
        let budget = Limits { depth, ..Limits::NONE }.within(self.thinker.computer.ceiling);
        if budget == Limits::NONE { budget.time(DEFAULT_TIME) } else { budget }
    }

    fn go(&mut self, game: &Transcript) -> io::Result<()> {
        let (position, start) = (game.position(), Instant::now());
        if position.moves().is_empty() {
            return writeln!(self.out, "=== PA");
        }
        let state = end_of(game);
        let time = self.clocks[position.to_move() as usize].map(|clock| clock.allowance(&state));
        let budget = Limits { depth: self.depth_for(position), time, ..Limits::NONE };
        let (mv, ranking) =
            self.inbox.while_listening(|stop| self.thinker.choose(&state, budget, stop));
        let seconds = start.elapsed().as_secs_f64();
        let mut eval = String::new();
        if let Some(ranking) = ranking {
            writeln!(self.out, "nodestats {} {seconds:.3}", ranking.nodes)?;
            if let Some(ranked) = ranking.moves.iter().find(|ranked| ranked.mv == mv) {
                eval = disks(ranked.score);
            }
        }
        writeln!(self.out, "=== {}/{eval}/{seconds:.3}", name(&mv))
    }

    fn hint(&mut self, game: &Transcript, count: usize) -> io::Result<()> {
        let (state, start) = (end_of(game), Instant::now());
        let limits = self.study_budget(&state).lines(count);
        writeln!(self.out, "status thinking")?;
        let mut shown = String::new();
        let mut show = |ranking: &Ranking| {
            let line = |ranked| hint_line("search", ranked, ranking.depth);
            let lines: String = ranking.moves.iter().map(line).collect();
            if lines != shown {
                // A failure to write shows again in the lines that follow the search.
                let _ = self.out.write_all(lines.as_bytes());
                shown = lines;
            }
        };
        let engine = &mut self.thinker.computer.engine;
        let ranking = self
            .inbox
            .while_listening(|stop| engine.rank(&state, limits, Watch::new(stop, &mut show)));
        show(&ranking);
        // A client shows the last line for each move, so these come last unless the search saw more.
        let depth = Book::built_in().ranking(game.position(), 1).map(|known| known.depth);
        if let Some(depth) = depth.filter(|&depth| depth >= ranking.depth) {
            for ranked in self.thinker.computer.book_moves(&state).iter().take(count.max(1)) {
                write!(self.out, "{}", hint_line("book", ranked, depth))?;
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        writeln!(self.out, "nodestats {} {seconds:.3}\nstatus", ranking.nodes)
    }

    /// From the end backwards, so that each search finds the later ones in the table.
    fn analyze(&mut self, game: &Transcript) -> io::Result<()> {
        let states = states_of(game);
        let budgets: Vec<_> = states.iter().map(|state| self.study_budget(state)).collect();
        writeln!(self.out, "status analyzing")?;
        self.inbox.while_listening(|stop| {
            for (made, (state, budget)) in states.iter().zip(budgets).enumerate().rev() {
                let ranking = self.thinker.computer.engine.rank(state, budget, Watch::until(stop));
                if stop.load(Ordering::Relaxed) {
                    break;
                }
                let score = ranking.best().map(|best| best.score).or(state.final_score());
                // Unlike the other values, these are all for Black: NBoard draws them as a graph.
                let sign = if state.to_move() == Side::First { 1.0 } else { -1.0 };
                let score = sign * score.unwrap_or_default();
                writeln!(self.out, "analysis {made} {}", disks(score))?;
            }
            writeln!(self.out, "status")
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn name(mv: &Move) -> String {
    mv.as_str()[..2].to_uppercase()
}

fn hint_line(kind: &str, ranked: &RankedMove, depth: u32) -> String {
    let depth = match ranked.proof {
        Proof::Exact => "100%".into(),
        Proof::Outcome => "100%W".into(),
        Proof::Estimate => depth.to_string(),
    };
    let line: String = ranked.line.iter().map(name).collect();
    format!("{kind} {line} {} 0 {depth}\n", disks(ranked.score))
}

fn disks(score: f32) -> String {
    // Adding 0 turns -0 into 0.
    format!("{:.2}", score + 0.0)
}

/// The game that a controller has sent. It may end just before a forced pass.
fn read_line(ggf: &str) -> Result<Transcript, ReadError> {
    let mut games = Reader::of_text(ggf, &Options::of(Setup::new(reversi::kind())))?;
    let entry = games.next().expect("a reader gives a game or an error")?;
    Ok(entry.line_of_play.or_else(|| Transcript::of(&entry.game)).expect("it is of Reversi"))
}

/// The state before each move of a line, and after the last.
fn states_of(line: &Transcript) -> Vec<State> {
    let mut states = vec![state_of(line.start())];
    for (at, mv) in line.moves().iter().enumerate() {
        let after = states[at].read_move(&mv.to_string()).and_then(|mv| states[at].play(&mv));
        states.push(after.expect("a line's moves are legal"));
    }
    states
}

fn end_of(line: &Transcript) -> State {
    states_of(line).pop().expect("there is at least the start")
}
