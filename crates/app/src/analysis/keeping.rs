//! Keeping all that a person enters on the analysis board, in a file that one window has at a time.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_games::{Game, ROOT};

use super::Analysis;
use crate::activity::{Context, Effect};
use crate::store::{Shelf, Slot};

/// The lines that are tried from any review of one game all go to one file.
pub(super) fn slot_of_review(game: &Game) -> Slot {
    let (tree, mut hasher) = (game.tree(), DefaultHasher::new());
    (game.start().position(), game.start().key(), &game.tags.names, &game.tags.date)
        .hash(&mut hasher);
    tree.main_line().for_each(|id| tree.mv(id).hash(&mut hasher));
    Slot::named(Shelf::Studies, format!("review-{:016x}", hasher.finish()))
}

/// So do those from any visit to one link.
pub(super) fn slot_of_link(record: &str) -> Slot {
    let mut hasher = DefaultHasher::new();
    record.hash(&mut hasher);
    Slot::named(Shelf::Studies, format!("shared-{:016x}", hasher.finish()))
}

impl Analysis {
    pub(super) fn enter(&mut self, cx: &mut Context) {
        match cx.store.take_up(&mut self.slot, self.study.kind()) {
            Ok(None) => {}
            Ok(Some(newer)) => self.take_over(newer),
            Err(error) => {
                cx.problem(error);
                return cx.push(Effect::Close);
            }
        }
        if let Some(warning) = self.warning.take() {
            cx.problem(warning);
        }
        if let Some(line) = self.wanted.take() {
            let mut is_new = self.is_set_up;
            self.study.go_to(ROOT);
            for mv in line.steps().iter().map(|step| &step.mv).filter(|mv| !mv.is_pass()) {
                is_new |= self.study.tree().child(self.study.at(), mv.as_str()).is_none();
                self.study.play(mv).expect("both games have one start");
            }
            if is_new {
                self.save(cx);
            }
        }
        self.go_to(self.study.at(), cx);
    }

    /// Goes on with the study as another window has left it, as near as may be to the same move.
    fn take_over(&mut self, newer: Game) {
        let (old, tree) = (self.study.tree(), newer.tree());
        let path = old.path(self.study.at()).into_iter();
        let at =
            path.scan(ROOT, |at, id| tree.child(*at, old.mv(id)).inspect(|&it| *at = it)).last();
        self.study = newer.resting_at(at.unwrap_or(ROOT));
        (self.end, self.lines, self.earlier) = (self.study.at(), None, Vec::new());
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        tell_of_failure(cx.store.put_down(&self.study, &mut self.slot), cx);
    }

    /// Says whether it worked.
    pub(super) fn save(&mut self, cx: &mut Context) -> bool {
        match cx.store.save(&self.study, &mut self.slot) {
            // Someone who only tries moves is told once, as in a game.
            Err(_) if self.slot.is_tried && !cx.store.is_first_failure() => false,
            saved => tell_of_failure(saved, cx),
        }
    }
}

fn tell_of_failure(saved: anyhow::Result<()>, cx: &mut Context) -> bool {
    saved.map_err(|error| cx.problem(error.context("the study can't be saved"))).is_ok()
}
