//! A saved game as an entry of a list.

use parlour_games::{Manner, Player, plural};

use crate::screen::{Card, Ending, Item, Tone};
use crate::store::{Clock, Saved};

/// Such as `Reversi against level 3`.
pub fn title(saved: &Saved) -> String {
    format!("{} {}", saved.game.name, against(saved))
}

fn against(saved: &Saved) -> String {
    match (saved.against(), saved.own_side()) {
        (Some((_, level)), _) => format!("against level {level}"),
        (_, Some(own)) => {
            format!("against {}", saved.names()[(!own).index()].as_deref().unwrap_or("a friend"))
        }
        _ if saved.players == [Player::Human; 2] => "between two people".into(),
        _ => format!("between level {} and level {}", saved.players[0], saved.players[1]),
    }
}

pub fn ending(saved: &Saved) -> Option<Ending> {
    let (winner, manner) = (saved.outcome?.winner(), saved.ending.unwrap_or(Manner::Board));
    Some(Ending::new(saved.game, winner, manner, saved.score, saved.own_side()))
}

/// Such as `Today at 14:05`.
fn when(saved: &Saved, clock: &dyn Clock) -> String {
    let [then, now] = [saved.started, clock.now()].map(|it| clock.zone().to_datetime(it));
    let form = if then.date() == now.date() { "Today at %H:%M" } else { "%-d %B %Y" };
    then.strftime(form).to_string()
}

pub fn item(saved: &Saved, about: String, clock: &dyn Clock) -> Item {
    let (ending, is_assisted) =
        (ending(saved), saved.against().is_some() && !saved.help.is_empty());
    let assisted = if is_assisted && ending.is_some() { ", assisted" } else { "" };
    let result = ending.as_ref().map_or(saved.result(), |it| format!("{it}{assisted}"));
    let (badge, tone) = match ending {
        Some(Ending { title, detail, tone }) => ([title, detail], tone),
        None => (["Go on".into(), plural(saved.moves().count(), "move")], Tone::Notable),
    };
    let note = format!("{}{assisted}\n{}", against(saved), when(saved, clock));
    let card = Card { title: saved.game.name.into(), note, badge, tone, ..Card::default() };
    Item::new([saved.date.clone(), saved.game.name.into(), saved.who(), result], about).with(card)
}
