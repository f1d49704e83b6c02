//! Writing what a review found into a study.

use parlour_games::Side;
use parlour_games::review::{Grade, Review};

use super::Study;
use super::tree::{ROOT, lead};
use crate::activity::percent;
use crate::activity::review::pages;

/// No line of Reversi is longer, and one of Nim need not be.
const LONGEST_LINE: usize = 60;

impl Study {
    /// Gives each move of the main line its value and grade, and each error its reason and the
    /// better line. The review must be of that line.
    pub fn annotated(mut self, review: &Review) -> Self {
        let summary = self.summary(review);
        let tree = &mut self.tree;
        tree[ROOT].note.add_comment(&summary);
        for (id, it) in tree.path(tree.end(ROOT)).into_iter().zip(review.moves()) {
            tree[id].note.set_value(lead(it.side(), it.played.score));
            if it.grade == Grade::Best {
                continue;
            }
            let grade = pages::a_grade(it.grade).replacen('a', "A", 1);
            tree[id].note.mark = it.grade.mark();
            tree[id].note.add_comment(&format!("{grade}. {}", it.explanation()));
            let parent = tree.parent(id);
            let mut line = it.best.line.iter().filter(|mv| !mv.is_pass()).take(LONGEST_LINE);
            line.try_fold(parent, |at, mv| tree.add(at, mv)).expect("a best line is legal");
            if let Some(better) = tree.child(parent, &it.best.mv) {
                tree[better].note.set_value(lead(it.side(), it.best.score));
            }
        }
        self
    }

    fn summary(&self, review: &Review) -> String {
        let name = |side| self.kind().side(side).name;
        let accuracy = |side| {
            Some(format!("{}'s accuracy was {}.", name(side), percent(review.accuracy(side)?)))
        };
        let turning_point = review.turning_point().map(|it| {
            format!("The turning point was {}'s {}.", name(it.side()), it.name(&it.played.mv))
        });
        let sentences = Side::BOTH.map(accuracy).into_iter().chain([turning_point]);
        sentences.flatten().collect::<Vec<_>>().join(" ")
    }
}
