//! Lines of text that people or programs wrote: transcripts, PGN, boards, links and messages.

use parlour_games::quote;
use parlour_reversi::{Color, Position};

use super::comments::{Remark, Style};
use super::games::Games;
use super::words::{self, Kind, Word};
use super::{Line, board, boundary, fields, links, message, turn};
use crate::about::{About, Field};
use crate::error::Fault;
use crate::moves::{SURELY_MOVES, legal, one_move, opens, squares_in};
use crate::outcome::{figures, manner_in};
use crate::pgn;
use crate::record::Record;
use crate::source::first_line;
use crate::stated::Part;
use crate::strings::{head, unquoted};
use crate::verdict::is_closing;

#[derive(Default)]
pub struct Lines {
    /// Whether a blank line or a title has come since the last moves.
    pub after_gap: bool,
    /// Whether any of those lines was not blank.
    after_prose: bool,
    /// What the last title said of the turn, for a board below it.
    pub side: Option<Result<Color, Fault>>,
    /// Why text that came near to being a game is none.
    pub near_miss: Option<String>,
    /// The open game's first PGN tag. If it comes again, that game had no moves.
    first_tag: String,
    /// Fields that came before their game.
    heading: Option<About>,
    /// Whether the open game had such fields, as the next will.
    fields_lead: bool,
    /// Whether fields have come after the open game's moves.
    fields_trail: bool,
    /// Whether the last of those is its notes, which may go on over several lines.
    in_notes: bool,
    /// A result that came before its game, and whether this text puts results there.
    result: Option<(Part, String)>,
    results_lead: bool,
    /// If the last line was a number alone, that number.
    after_number: Option<u8>,
    /// Whether the next line says whose turn it is on the board before it.
    before_side: bool,
    /// The first half of a move that the last line broke off in.
    carried: Option<char>,
    /// Comments that may be on the game below them.
    remarks: Vec<Remark>,
    words: Vec<Word>,
}

impl Lines {
    /// Reads a line if it is tags or plainly moves, as nearly all are, and says whether it was.
    pub fn read_plain(&mut self, games: &mut Games, line: &Line) -> bool {
        if let Some((name, value, text)) = pgn::tag(line.text) {
            self.read_tag(games, name, value);
            match text.is_empty() {
                true => self.after_gap = true,
                false => self.read(games, &Line { text, rest: line.rest }),
            }
            return true;
        }
        if line.text.is_empty() {
            self.read(games, line);
            return true;
        }
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'.');
        if games.comments.is_open() || self.carried.is_some() || !line.text.bytes().all(is_plain) {
            return false;
        }
        let mut words = std::mem::take(&mut self.words);
        words::split(line.text, &mut words);
        let is_moves = words.last().is_some_and(|word| word.square().is_some())
            && words.iter().skip(1).all(Word::is_move)
            && matches!(words[0].kind, Kind::Move(_) | Kind::Label(_))
            && (words.len() <= 3 || words::ends_with_run(&words[..2]));
        if is_moves {
            self.play(games, &words, line, false);
        }
        self.words = words;
        is_moves
    }

    pub fn read(&mut self, games: &mut Games, line: &Line) {
        let mut text = line.text;
        while let Some((name, value, rest)) = pgn::tag(text) {
            self.read_tag(games, name, value);
            text = rest;
        }
        let is_tagged = games.is_tagged();
        if games.comments.is_open() && !is_tagged && starts_afresh(text) {
            games.close();
        }
        if text.is_empty() || is_comment(text) && !games.comments.is_open() {
            games.comments.end_line();
            self.after_gap = true;
            // A comment may say whose turn it is, unless the board above has taken that.
            if !std::mem::take(&mut self.before_side) && !text.is_empty() {
                self.side = turn::in_title(text).or(self.side.take());
            }
            self.in_notes = false;
            return;
        }
        if !games.comments.is_open() && pgn::is_damaged_tag(text) {
            // Of all the tags, only a board changes what the moves mean.
            if text.matches('/').count() == 7 {
                games.update(|_| Err(Fault::new(format!("{} is not a tag", quote(text)))));
            }
            return;
        }
        if let Some(result) = fields::result(text).filter(|_| !games.comments.is_open()) {
            self.note_result(games, Part::Line, result, line.rest);
        }
        let text = words::plain_outside_braces(text, games.comments.is_in_braces());
        let has_comment = games.comments.is_open() || is_tagged && text.contains('{');
        if std::mem::take(&mut self.before_side)
            || !has_comment
                && (self.read_field(games, &text) || self.read_board(games, &text, line.rest))
        {
            return;
        }
        let style = self.style(games, &text);
        let mut comments = std::mem::take(&mut games.comments);
        let was_open = comments.is_open();
        let (text, doubt) = comments.strip(&text, line.rest, style, &mut self.remarks);
        let (text, links) = links::split(&text);
        if !is_tagged || !text.trim().is_empty() {
            self.read_moves(games, text.trim(), line.rest);
        }
        if is_tagged || !self.after_gap {
            self.attach_remarks(games);
        }
        if let Some(game) = &mut games.open {
            if !was_open {
                games.comment_line = games.line;
            }
            games.comments = comments;
            doubt.inspect(|cause| game.doubt(games.line, cause));
        }
        for link in links {
            match links::game(link) {
                Some(record) => {
                    games.begin_echo(record);
                    self.after_gap = false;
                }
                None => self.near_miss = Some("the link doesn't hold the moves".into()),
            }
        }
    }

    /// Gives the comments and side lines that have come to the open game.
    pub fn attach_remarks(&mut self, games: &mut Games) {
        if !self.remarks.is_empty() && games.open.is_some() {
            let remarks = std::mem::take(&mut self.remarks);
            games.update(|record| {
                remarks.iter().for_each(|remark| remark.attach(record));
                Ok(())
            });
        }
    }

    fn read_tag(&mut self, games: &mut Games, name: &str, value: &str) {
        if !games.is_in_tags() || name == self.first_tag {
            name.clone_into(&mut self.first_tag);
            self.attach_remarks(games);
            games.begin(Ok(Record::new(Position::START))).strict = true;
            (self.fields_trail, self.in_notes) = (false, false);
        }
        games.update(|record| pgn::set_reversi_tag(record, name, value));
    }

    /// Reads a board on one line, and says whether it was one. The line above or below may give
    /// its side to move.
    fn read_board(&mut self, games: &mut Games, text: &str, rest: &str) -> bool {
        let with = |side| board::record(text, side).filter(|_| !text.contains("://"));
        let above = self.side.clone().and_then(Result::ok);
        let Some(mut record) = with(above) else { return false };
        let (below, len) = first_line(head(rest, 64));
        let is_short = below.len() < 40 && squares_in(below).next().is_none();
        match (self.side.take(), turn::in_title(below).filter(|_| is_short)) {
            (Some(Err(fault)), _) => record = Err(fault),
            (Some(_), Some(Ok(below))) => {
                record = turn::conflict(above, below, &rest[len..]).map_or(record, Err);
            }
            (None, Some(side)) => {
                record = side.and_then(|side| with(Some(side)).unwrap_or(record));
                self.before_side = true;
            }
            _ => {}
        }
        self.after_gap = false;
        games.begin(record).lines = 1;
        true
    }

    /// Reads a line such as `Black: Ann`, and says whether it was one. A name can look like moves.
    fn read_field(&mut self, games: &mut Games, text: &str) -> bool {
        let Some((field, value)) = fields::parse(text) else {
            let goes_on = self.in_notes && words::of(text).iter().any(Word::is_prose);
            if goes_on {
                games.update(|record| record.about.set(Field::Comment, text));
            }
            return goes_on;
        };
        let game = games.open.as_ref().filter(|game| game.lines > 0);
        let follows = game.is_some()
            && self.heading.is_none()
            && !self.fields_lead
            && (!self.after_gap || self.fields_trail);
        let is_move = matches!(field, Field::Name(_))
            && !self.fields_trail
            && match game.filter(|game| !game.is_over() && (!self.after_gap || game.spaced)) {
                Some(game) if game.sides > 0 => {
                    value.len() <= 4 && !words::of(value).iter().any(Word::is_prose)
                        || squares_in(value).next().is_some()
                }
                Some(game) => game.widest == 1 && one_move(value).is_some(),
                None => starts_with_a_first_move(value),
            };
        let holds_game = !follows && legal(Position::START, squares_in(value)) >= SURELY_MOVES;
        if is_move || holds_game {
            return false;
        } else if follows {
            (self.fields_trail, self.in_notes) = (true, field == Field::Comment);
            games.update(|record| record.about.set(field, value));
        } else {
            _ = self.heading.get_or_insert_default().set(field, value);
        }
        self.after_gap = true;
        true
    }

    /// Gives a result to the game above it or below it, as the layout suggests.
    fn note_result(&mut self, games: &mut Games, part: Part, result: &str, rest: &str) {
        let is_title = self.after_gap
            && !self.fields_trail
            && !unquoted(first_line(head(rest, 16)).0).is_empty();
        let leads = self.results_lead || self.heading.is_some() || is_title;
        match games.open.as_mut().filter(|game| game.lines > 0) {
            // Under a title of its own, it may be the score of a whole match.
            Some(_) if !leads && self.after_prose && !self.fields_trail => {}
            Some(game) if !leads => {
                game.record.iter_mut().for_each(|it| it.about.stated.set(part, result));
            }
            _ => (self.result, self.results_lead) = (Some((part, result.into())), true),
        }
    }

    /// What the brackets of a line are likely to mean.
    fn style(&self, games: &Games, text: &str) -> Style {
        let words = words::of(text);
        let is_numbered = words
            .windows(2)
            .take(4)
            .any(|pair| matches!(pair[0].kind, Kind::Label(_)) && pair[1].is_move())
            && !words[0].is_prose();
        let goes_on =
            text.starts_with(['(', '{']) || words.first().is_some_and(|it| !it.is_prose());
        match &games.open {
            Some(game) if game.strict => Style::Tagged,
            Some(game)
                if game.number > 0 && (games.comments.is_open() || goes_on && !self.after_gap) =>
            {
                Style::Numbered
            }
            _ if is_numbered => Style::Numbered,
            _ => Style::Plain,
        }
    }

    fn read_moves(&mut self, games: &mut Games, text: &str, rest: &str) {
        let carried = self.carried.take();
        let mut text: String = match carried {
            Some(letter) => format!("{letter}{}", unquoted(text)),
            None => text.into(),
        };
        if breaks_in_a_move(&text, rest) {
            self.carried = text.pop();
        }
        let (words, line) = (words::of(&text), Line { text: &text, rest });
        let found = match carried {
            Some(_) => Some(&words[..]),
            None => message::find_moves(&words, &line, games.open.as_ref(), self.after_gap),
        };
        if let Some(found) = found {
            self.after_gap |= words[..words.len() - found.len()].iter().any(Word::is_prose);
            self.play(games, found, &line, carried.is_some());
        } else if words.iter().any(|word| !matches!(word.kind, Kind::Label(2..) | Kind::Grade))
            || games.open.as_ref().is_none_or(|game| game.number == 0)
        {
            if is_closing(&text) && fields::result(&text).is_none()
                || games.is_over() && figures(&text).is_some()
            {
                match &mut games.open {
                    Some(game) if game.strict || !self.after_gap && !self.results_lead => {
                        game.closing.get_or_insert(text.clone());
                    }
                    // Unlike bare figures, which may be a match's score, this is of one game.
                    _ if manner_in(&text).is_some() => {
                        self.note_result(games, Part::Closing, &text, rest)
                    }
                    Some(_) => {}
                    None => self.results_lead = true,
                }
            }
            self.after_gap = true;
            self.after_prose |= !words.is_empty();
            self.after_number = words.first().filter(|_| words.len() == 1).and_then(Word::number);
            self.side = turn::in_title(&text).or(self.side.take());
            if let Some(error) = board::too_few_marks(&text) {
                self.near_miss = Some(error.to_string());
            } else if let Some(square) = words::squares(&words, &text).next() {
                let cause = format!("{square} stands among other words, in {}", quote(&text));
                self.near_miss.get_or_insert(format!("line {}: {cause}", games.line));
            }
        }
    }

    fn play(&mut self, games: &mut Games, mut words: &[Word], line: &Line, goes_on: bool) {
        let after_gap = std::mem::take(&mut self.after_gap);
        let (after_number, is_sealed) = (self.after_number.take(), self.fields_trail);
        (self.fields_trail, self.in_notes) = (false, false);
        (self.side, self.after_prose) = (None, false);
        let result = self.result.take();
        let at = games.line;
        let game = match &mut games.open {
            Some(game)
                if goes_on
                    || !is_sealed && !boundary::begins_game(game, words, line, after_gap) =>
            {
                game.spaced |= after_gap && game.lines == 1;
                game
            }
            _ => games.begin(Ok(Record::new(Position::START))),
        };
        if game.lines == 0 {
            words = message::from_first_move(words, line.text);
            game.number = u8::from(after_number == Some(1) && words.len() <= 2);
            game.headed = after_number.is_some();
            // A date alone may be that of the message.
            let heading = self.heading.take().filter(|it| it.tags.names != [None, None]);
            self.fields_lead = heading.is_some();
            if let Ok(record) = &mut game.record {
                if let Some(heading) = heading.filter(|_| !game.strict) {
                    *record.about = heading;
                }
                result.iter().for_each(|(part, text)| record.about.stated.set(*part, text));
            }
        }
        let before =
            game.record.as_ref().map_or((0, false), |it| (it.length(), it.ends_with_pass()));
        game.play(words, line.text, at);
        if !self.remarks.is_empty() {
            self.remarks.iter_mut().for_each(|remark| remark.default = Some(before));
            self.attach_remarks(games);
        }
    }
}

/// `#` and `%` start a comment, but `#8` may have been `h8`.
pub fn is_comment(line: &str) -> bool {
    let Some(rest) = line.strip_prefix(['#', '%']) else { return false };
    !rest.starts_with(|c: char| c.is_ascii_digit()) || words::of(rest).iter().any(Word::is_prose)
}

/// Whether a line is so clearly the start of a game that it ends a comment left open before it.
fn starts_afresh(line: &str) -> bool {
    let starts = line.starts_with("1. ") || squares_in(head(line, 2)).any(opens);
    starts && !line.contains([')', '}']) && legal(Position::START, squares_in(line)) >= SURELY_MOVES
}

/// Whether text starts with a word that is only a move, and one that can begin a game.
fn starts_with_a_first_move(text: &str) -> bool {
    let words = words::of(text);
    words.first().is_some_and(|word| word.end == 2 && word.square().is_some_and(opens))
        && words.get(1).is_none_or(|next| next.start > 2)
}

/// Whether a line was wrapped between a square's letter and its digit.
fn breaks_in_a_move(line: &str, rest: &str) -> bool {
    let next = unquoted(first_line(head(rest, 16)).0).as_bytes();
    matches!(line.as_bytes(), [.., before, b'a'..=b'h' | b'A'..=b'H'] if !before.is_ascii_alphabetic())
        && squares_in(line).next().is_some()
        && matches!(next, [b'1'..=b'8'] | [b'1'..=b'8', b' ' | b',' | b'-' | b'A'..=b'z', ..])
}
