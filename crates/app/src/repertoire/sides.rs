//! The question of whose repertoire a study is.

use parlour_games::{Game, Side};

use crate::activity::{Activity, Chooser, Command, Context};
use crate::screen::{Block, Item, View};

pub struct Sides {
    study: Game,
    sides: Chooser<Side>,
}

impl Sides {
    pub fn new(study: &Game) -> Self {
        let item = |&side: &Side| Item::new([study.side_name(side).into()], "");
        Self { study: study.clone(), sides: Chooser::new(Side::BOTH, item) }
    }
}

impl Activity for Sides {
    fn view(&self) -> View {
        let words = [Block::text("Which side do you play in these lines?"), self.sides.block(&[])];
        View {
            prompt: "Which side (or Enter to go back)".into(),
            ..View::page(&["Repertoire"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let Some(&side) = self.sides.follow(&command) else { return };
        let study = &self.study;
        if let Some(drill) =
            cx.ok(super::exercise(None, std::slice::from_ref(study), side, &cx.store))
        {
            cx.replace(drill);
        }
    }
}
