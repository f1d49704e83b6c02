//! The page's addresses, which stand for places, so that they can be bookmarked.

use parlour_games::Game;
use parlour_games::coach::Theme;

use crate::activity::Place;
use crate::activity::home::ENTRIES;
use crate::host::Session;

/// The owner's seat in a game between friends.
pub const FRIEND: &str = "/friend";

/// The address of the activity on top, or of the nearest below it that has one.
pub fn path(session: &Session) -> String {
    session.places().rev().find_map(|place| path_of(place?)).unwrap_or("/".into())
}

fn path_of(place: &Place) -> Option<String> {
    match place {
        Place::NewGame(game) => Some(format!("/new/{}", game.id)),
        Place::Puzzles(game, None) => Some(format!("/puzzle/{}", game.id)),
        Place::Puzzles(game, Some(theme)) => Some(format!("/puzzle/{}/{}", game.id, theme.id())),
        Place::Progress(Some(game)) => Some(format!("/progress/{}", game.id)),
        Place::Practice(Some(game)) | Place::Cards(Some(game)) => {
            Some(format!("/practice/{}", game.id))
        }
        Place::Cards(None) => path_of(&Place::Practice(None)),
        Place::Saved { name, wants_review } => {
            let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            is_plain.then(|| format!("/{}/{name}", if *wants_review { "review" } else { "game" }))
        }
        _ => ENTRIES.iter().find(|entry| entry.place == *place).map(|it| format!("/{}", it.word)),
    }
}

pub fn place(path: &str) -> Option<Place> {
    match path.trim_matches('/').split('/').collect::<Vec<_>>()[..] {
        ["new", game] => Game::named(game).map(Place::NewGame),
        ["puzzle", game] => Some(Place::Puzzles(Game::named(game)?, None)),
        ["puzzle", game, theme] => {
            let game = Game::named(game)?;
            Some(Place::Puzzles(game, Some(Theme::named(game, theme)?)))
        }
        ["progress", game] => Some(Place::Progress(Some(Game::named(game)?))),
        ["practice", game] => Some(Place::Practice(Some(Game::named(game)?))),
        [how @ ("game" | "review"), name] => {
            Some(Place::Saved { name: name.into(), wants_review: how == "review" })
        }
        [word] => ENTRIES.iter().find(|entry| entry.word == word).map(|it| it.place.clone()),
        _ => None,
    }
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
                .chain(puzzles)
        });
        for known in ENTRIES.iter().map(|it| it.place.clone()).chain(games).chain(saved) {
            assert_eq!(place(&path_of(&known).unwrap()), Some(known));
        }
    }
}
