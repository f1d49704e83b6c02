//! Carrying out an activity's requests to the store.

use anyhow::Result;

use super::Store;
use crate::activity::study::{Errand, Report};
use crate::activity::{Answer, Request};

pub fn run(request: Request, store: &Store) -> Result<Option<Answer>> {
    Ok(match request {
        Request::Rehearsed(card, recall) => store.rehearse(&card, recall).map(|()| None)?,
        Request::FinishLesson(lesson) => {
            store.finish_lesson(lesson)?;
            Some(Answer::Lessons(store.lessons()?))
        }
        Request::Lessons => Some(Answer::Lessons(store.lessons()?)),
        Request::Study(errand) => Some(run_errand(errand, store)?),
        Request::Answered(puzzle, recall) => {
            let (record, change) = store.answer(&puzzle, recall)?;
            Some(Answer::Rated { record, change, recall })
        }
        Request::KeepReview(game, review) => store.keep_review(&game, &review).map(|()| None)?,
        Request::Report(game) => store.reports(&[game])?.pop().map(Box::new).map(Answer::Report),
        Request::Name(name) => store.set_name(&name, true).map(|()| Some(Answer::Named))?,
        Request::IsUnused => store.is_unused().then_some(Answer::Unused),
        Request::Games(most) => {
            let games = store.games()?.take(most).map(|it| it.map_err(|it| format!("{it:#}")));
            Some(Answer::Games(games.collect()))
        }
        Request::RememberPlayers(game, players) => {
            store.remember_players(game, players)?;
            None
        }
    })
}

fn run_errand(errand: Errand, store: &Store) -> Result<Answer> {
    let studies = || -> Result<_> {
        let studies = store.studies()?.into_iter().map(|it| it.map_err(|it| format!("{it:#}")));
        Ok(Report::Studies(studies.collect()))
    };
    Ok(Answer::Study(match errand {
        Errand::Studies => studies()?,
        Errand::Delete(slot) => store.delete_study(&slot).and_then(|()| studies())?,
        Errand::Tally(filter, position) => Report::Tally(store.tally(&filter, position)?),
        Errand::Find(filter, position) => Report::Found(store.find_games(&filter, position)?),
        Errand::Fetch(ids) => Report::Games(store.library_games(&ids)?),
        Errand::Add(games) => Report::Added(store.add_games(&games)?, games.len()),
        Errand::OwnGames => Report::OwnGames(store.own_records()?),
    }))
}
