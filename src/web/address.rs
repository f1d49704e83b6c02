//! The page's addresses, which stand for places, so that they can be bookmarked.

use parlour_games::coach::Theme;
use parlour_games::{Kind, Side};

use crate::activity::Place;
use crate::activity::course::Lesson;
use crate::activity::home::ENTRIES;
use crate::activity::study::{Line, Room};
use crate::host::Session;
use crate::records::reversi;

/// The owner's seat in a game between friends.
pub const FRIEND: &str = "/friend";

/// The address of the activity on top, or of the nearest below it that has one.
pub fn path(session: &Session) -> String {
    session.places().rev().find_map(|place| path_of(&place?)).unwrap_or("/".into())
}

fn path_of(place: &Place) -> Option<String> {
    match place {
        Place::NewGame(game) => Some(format!("/new/{}", game.id)),
        Place::Puzzles(game, None) => Some(format!("/puzzle/{}", game.id)),
        Place::Puzzles(game, Some(theme)) => Some(format!("/puzzle/{}/{}", game.id, theme.id())),
        Place::PuzzleThemes(game) => Some(format!("/themes/{}", game.id)),
        Place::Course(game, None) => Some(format!("/learn/{}", game.id)),
        Place::Course(game, Some(id)) => Some(format!("/learn/{}/{id}", game.id)),
        Place::Study(Room::Saved(name)) => is_plain(name).then(|| format!("/study/{name}")),
        Place::Study(Room::Drill(line)) => {
            let side = slug(reversi().side(line.side).name);
            let is_named = Line::named().any(|it| Line { side: line.side, ..it } == *line);
            is_named.then(|| format!("/drill/{}/{side}", slug(&line.name)))
        }
        Place::Progress(Some(game)) => Some(format!("/progress/{}", game.id)),
        Place::Practice(Some(game)) | Place::Cards(Some(game)) => {
            Some(format!("/practice/{}", game.id))
        }
        Place::Cards(None) => path_of(&Place::Practice(None)),
        Place::Saved { name, wants_review } => is_plain(name)
            .then(|| format!("/{}/{name}", if *wants_review { "review" } else { "game" })),
        _ => ENTRIES.iter().find(|entry| entry.place == *place).map(|it| format!("/{}", it.word)),
    }
}

pub fn place(path: &str) -> Option<Place> {
    match path.trim_matches('/').split('/').collect::<Vec<_>>()[..] {
        ["new", game] => Kind::named(game).map(Place::NewGame),
        ["puzzle", game] => Some(Place::Puzzles(Kind::named(game)?, None)),
        ["puzzle", game, theme] => {
            let game = Kind::named(game)?;
            Some(Place::Puzzles(game, Some(Theme::named(game, theme)?)))
        }
        ["themes", game] => Kind::named(game).map(Place::PuzzleThemes),
        ["learn", game] => Some(Place::Course(Kind::named(game)?, None)),
        ["learn", game, id] => {
            Lesson::named(Kind::named(game)?, id).map(|it| Place::Course(it.game, Some(it.id)))
        }
        ["study", name] => Some(Place::Study(Room::Saved(name.into()))),
        ["drill", name, side] => {
            let line = Line::named().find(|it| slug(&it.name) == name)?;
            let side = Side::BOTH.into_iter().find(|&it| slug(reversi().side(it).name) == side)?;
            Some(Place::Study(Room::Drill(Line { side, ..line })))
        }
        ["progress", game] => Some(Place::Progress(Some(Kind::named(game)?))),
        ["practice", game] => Some(Place::Practice(Some(Kind::named(game)?))),
        [how @ ("game" | "review"), name] => {
            Some(Place::Saved { name: name.into(), wants_review: how == "review" })
        }
        [word] => ENTRIES.iter().find(|entry| entry.word == word).map(|it| it.place.clone()),
        _ => None,
    }
}

/// Whether a file's name can stand in an address as it is.
fn is_plain(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// A name in lower case, with hyphens between its words.
fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use parlour_games::GAMES;

    use super::*;

    #[test]
    fn an_address_leads_back_to_its_place() {
        let saved = [true, false].map(|it| Place::Saved { name: "a-1".into(), wants_review: it });
        let games = GAMES.iter().flat_map(|&game| {
            let (one, theme) = (Some(game), Theme::of(game).first().copied());
            let puzzles = [None, theme].map(|theme| Place::Puzzles(game, theme));
            [Place::NewGame(game), Place::Progress(one), Place::Practice(one)]
                .into_iter()
                .chain([Place::PuzzleThemes(game), Place::Course(game, None)])
                .chain(
                    Lesson::course(game).into_iter().map(|it| Place::Course(it.game, Some(it.id))),
                )
                .chain(puzzles)
        });
        let drills = Side::BOTH.into_iter().flat_map(|side| {
            Line::named().map(move |line| Place::Study(Room::Drill(Line { side, ..line })))
        });
        let entries = ENTRIES.iter().map(|it| it.place.clone());
        for known in entries.chain(games).chain(saved).chain(drills) {
            assert_eq!(place(&path_of(&known).unwrap()), Some(known));
        }
    }
}
