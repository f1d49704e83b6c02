//! The terms that the coach uses, each with its meaning.

use parlour_games::coach::{self, Term};
use parlour_games::{Kind, quote};

use super::{Activity, Command, Context};
use crate::screen::{Argument, Block, Tone, Verb, View};

pub const GLOSSARY: Verb = Verb::new(&["glossary", "define"], "explain the coach's terms, or one")
    .key('/')
    .takes(Argument::Optional("TERM"));

struct Glossary(&'static Kind);

/// Explains the terms that hold `wanted`, or with no text opens the page of them all.
pub fn look_up(game: &'static Kind, wanted: &str, cx: &mut Context) {
    if wanted.is_empty() {
        return cx.open(Glossary(game));
    }
    let plain = |text: &str| text.to_lowercase().replace(['-', ' '], "");
    let mut terms = coach::glossary(game);
    terms.retain(|term| plain(term.name).contains(&plain(wanted)));
    if terms.is_empty() {
        cx.problem(format_args!("the glossary of {} has no {}", game.name, quote(wanted)));
    }
    for term in terms {
        cx.remark(Tone::Strong, format!("{}:", term.name), term.definition);
    }
}

impl Activity for Glossary {
    fn view(&self) -> View {
        let entry = |term: Term| [Block::heading(term.name, ""), Block::text(term.definition)];
        View::page(&[self.0.name, "Glossary"], coach::glossary(self.0).into_iter().flat_map(entry))
    }

    fn obey(&mut self, _: Command, _: &mut Context) {}
}
