//! One person's side of a game between friends.

use parlour_games::{Side, Status, Voice};

use super::lobby::JOIN;
use super::onlooker::Onlooker;
use super::{Request, Shared, Table, Who, lobby};
use crate::activity::{Activity, Command, Context};
use crate::export::{EXPORT, Export};
use crate::play::{Glance, Play, RESIGN};
use crate::review::Review;
use crate::screen::{Block, Ending, Offer, Role, Screen, Tone, Verb, View};

const REMATCH: Verb = Verb::new(&["rematch"], "play again, with the sides changed").key('n');
const ACCEPT: Verb = REMATCH.label("accept the rematch");
const REVIEW: Verb =
    Verb::new(&["review"], "see where the game was decided").key('w').role(Role::Primary);

pub struct Friend {
    table: Table,
    who: Who,
    glance: Glance,
}

impl Friend {
    pub fn new(table: Table, who: Who) -> Self {
        Self { table, who, glance: Glance::default() }
    }

    fn offers(&self, shared: &Shared, play: &Play) -> Vec<Offer> {
        if !play.played.is_over() {
            return vec![RESIGN.open()];
        }
        let rematch = if shared.person(self.who.other()).wants_rematch { ACCEPT } else { REMATCH };
        vec![
            rematch.open_if(!shared.person(self.who).wants_rematch),
            REVIEW.open_if(play.played.length() > 0),
            EXPORT.open(),
        ]
    }

    fn news(&self, shared: &Shared) -> Option<Block> {
        let (me, friend) = (shared.person(self.who), shared.person(self.who.other()));
        let (tone, news) = if !friend.is_here() {
            (Tone::Doubtful, "Your friend is away. Their seat is kept.")
        } else if friend.wants_rematch {
            (Tone::Notable, "Your friend would like a rematch.")
        } else if me.wants_rematch {
            (Tone::Quiet, "You have asked for a rematch. It starts when your friend agrees.")
        } else {
            return None;
        };
        Some(Block::toned(tone, news))
    }

    /// The view of any game between two people, as one of them sees it.
    fn game(&self, shared: &Shared, play: &Play, side: Side) -> View {
        let (played, mut view) = (&play.played, play.view());
        let is_mine = played.status() == Status::Turn(side);
        if let Some(board) = &mut view.board {
            board.mover = is_mine.then_some(Voice::You);
        }
        if let Screen::Play { seats, headline, ending, words, .. } = &mut view.screen {
            let [mine, theirs] = [side, !side].map(|it| played.tags.names[it.index()].clone());
            seats[side.index()].who = mine.map_or("you".into(), |it| it + " (you)");
            seats[(!side).index()].who = theirs.unwrap_or("your friend".into());
            *words = self.news(shared).into_iter().collect();
            (seats[side.index()].is_yours, seats[(!side).index()].is_yours) = (true, false);
            *ending = Ending::of(played, Some(side));
            match ending {
                Some(ending) => *headline = ending.to_string(),
                None if is_mine => *headline = "Your turn".into(),
                None => {}
            }
        }
        self.glance.show(played, &mut view);
        view.title.push("With a friend".into());
        View {
            busy: (!is_mine && !played.is_over()).then_some("Waiting for your friend"),
            offers: self.offers(shared, play),
            ..view
        }
    }
}

impl Activity for Friend {
    fn view(&self) -> View {
        let shared = self.table.lock();
        match shared.seat(self.who) {
            Some((play, side)) => self.game(&shared, play, side),
            None => lobby::view(&shared, self.who),
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let (who, mut shared) = (self.who, self.table.lock());
        let played = shared.seat(who).map(|(play, side)| {
            let mut game = play.played.clone();
            game.owner = Some(side);
            game
        });
        if let Some(played) = &played {
            self.glance.follow(&command, played);
        }
        let is_owner_here = shared.person(Who::Owner).is_here();
        let request = match (command, played) {
            (Command::Set(index, value), None) => {
                return lobby::set(&mut shared, who, index, value, cx);
            }
            (Command::Do(JOIN, _), None) if is_owner_here => Request::Join,
            (Command::Move(mv), _) => Request::Move(mv),
            (Command::Do(RESIGN, _), _) => Request::Resign,
            (Command::Do(REMATCH | ACCEPT, _), _) => Request::Rematch,
            (Command::Do(REVIEW, _), Some(played)) if played.is_over() && played.length() > 0 => {
                return match who {
                    Who::Owner => cx.open(Review::new(played)),
                    Who::Guest => cx.open(Onlooker(Review::new(played))),
                };
            }
            (Command::Do(EXPORT, _), Some(played)) if played.is_over() => {
                return cx.open(Export::new(&played, played.state()));
            }
            _ => return,
        };
        shared.requests.push((who, request));
    }
}
