//! A game in a few words.

use super::{Game, Manner, Outcome, Standing};
use crate::{Player, Side, Status};

impl Game {
    /// What a side is called, such as `Black`.
    pub fn side_name(&self, side: Side) -> &'static str {
        self.kind().side(side).name
    }

    /// Who played a side: their name, `you` or `level 3`. Of two people, that may not be known.
    pub fn name(&self, side: Side) -> Option<String> {
        self.tags.names[side.index()].clone().or_else(|| match self.players[side.index()] {
            Player::Computer(level) => Some(format!("level {level}")),
            Player::Human if self.own_side()? == side => Some("you".into()),
            Player::Human => Some("your friend".into()),
        })
    }

    /// The same for whoever gets a file of the game, to whom `you` would mean someone else.
    pub fn public_name(&self, side: Side) -> Option<String> {
        self.tags.names[side.index()].clone().or_else(|| match self.players[side.index()] {
            Player::Computer(level) => Some(format!("parlour level {level}")),
            Player::Human => self.level().map(|_| "human".into()),
        })
    }

    /// Such as `Black won, 40 - 24`.
    pub fn result(&self) -> String {
        let state = self.state();
        let declared = self.outcome().filter(|it| it.manner != Manner::Board);
        self.result_of(declared, state.status(), state.tally())
    }

    /// The same for the end of the main line, without replaying a game from a file.
    pub fn final_result(&self) -> String {
        let Standing { status, tally } = self.standing();
        self.result_of(self.declared.filter(|it| it.manner != Manner::Board), status, tally)
    }

    fn result_of(
        &self,
        declared: Option<Outcome>,
        board: Status,
        tally: Option<[u32; 2]>,
    ) -> String {
        let words = |status| match status {
            Status::Turn(_) => "Unfinished".into(),
            Status::Won(side) => format!("{} won", self.side_name(side)),
            Status::Drawn => "Drawn".into(),
        };
        let is_news = |it: &Outcome| it.manner != Manner::Record || it.status() != board;
        let declared = declared.filter(is_news);
        let result = declared.map_or(words(board), |it| words(it.status()) + it.manner.phrase());
        let stated = declared.filter(|it| it.manner == Manner::Record);
        match (stated, tally.map(|[first, second]| format!("{first} - {second}"))) {
            (Some(Outcome { points: Some([first, second]), .. }), Some(tally)) => {
                format!("{result}, {first} - {second} (the board has {tally})")
            }
            (Some(_), Some(tally)) => format!("{result} (the board has {tally})"),
            (Some(_), None) if !matches!(board, Status::Turn(_)) => {
                format!("{result} (on the board: {})", words(board))
            }
            (None, Some(tally)) => format!("{result}, {tally}"),
            (_, None) => result,
        }
    }

    /// Who played, when, and with what result, in two lines.
    pub fn heading(&self) -> String {
        let [first, second] = Side::BOTH.map(|side| {
            let you = self.owner == Some(side) && self.tags.names[side.index()].is_some();
            match self.name(side) {
                Some(name) if you => format!("{} ({name}, you)", self.side_name(side)),
                Some(name) => format!("{} ({name})", self.side_name(side)),
                None => self.side_name(side).into(),
            }
        });
        let occasion = [&self.tags.event, &self.tags.date].into_iter().flatten();
        let occasion: String = occasion.map(|it| format!(", {it}")).collect();
        let opening = self.opening().map(|it| format!(" Opening: {it}.")).unwrap_or_default();
        let title = format!("{}: {first} v {second}{occasion}", self.kind().name);
        format!("{}\n{}.{opening}", title.replace('\n', " "), self.result())
    }
}
