//! Changing a study. Each change is saved, and can be taken back.

use parlour_games::{Game, MARKS, Move, ROOT, quote};

use super::Analysis;
use super::verbs::*;
use crate::activity::Context;
use crate::screen::Verb;

/// How many changes can be taken back.
const UNDOABLE: usize = 20;
const LONGEST_COMMENT: usize = 10_000;

impl Analysis {
    pub(super) fn play(&mut self, mv: &Move, cx: &mut Context) {
        match self.study.tree().child(self.study.at(), mv.as_str()) {
            Some(known) => self.go_to(known, cx),
            None => self.change(cx, |study| _ = study.play(mv)),
        }
    }

    pub(super) fn edit(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        let (tree, at) = (self.study.tree(), self.study.at());
        let (comment, rewritten) = (&tree.note(at).comment, self.rewritten.take());
        let kept = if verb == COMMENT { comment.len() } else { 0 };
        match verb {
            COMMENT | NAME if text.is_empty() => {}
            COMMENT | REWRITE | NAME | PLAYERS if text.len() + kept > LONGEST_COMMENT => {
                cx.problem(format_args!("that is too long: the limit is {LONGEST_COMMENT} bytes"));
            }
            COMMENT if text == "-" => self.write(cx, |study| study.note_mut(at).comment.clear()),
            REWRITE if text == comment => self.rewritten = rewritten,
            COMMENT | REWRITE => {
                // Its words are never changed, so it has to say which board they are about.
                let aside = match at {
                    _ if self.orientation == 0 || !names_a_place(text) => String::new(),
                    _ if text.contains("(Written ") => String::new(),
                    ROOT => " (Written on a turned board.)".into(),
                    _ => format!(
                        " (Written with the board turned, so that this is {}.)",
                        self.name(at)
                    ),
                };
                self.write(cx, |study| {
                    study.note_mut(at).comment.truncate(kept);
                    study.note_mut(at).add_comment(&format!("{text}{aside}"));
                });
                if verb == REWRITE {
                    self.earlier.pop_if(|_| rewritten == Some(at));
                    self.rewritten = Some(at);
                }
            }
            NAME => self.write(cx, |it| it.tags.title = Some(text.replace(char::is_control, " "))),
            PLAYERS => match [" v ", " vs ", ","].iter().find_map(|it| text.split_once(it)) {
                Some((first, second)) => self.write(cx, |it| {
                    let name = |name: &str| {
                        Some(name.replace(char::is_control, " ").trim().to_owned())
                            .filter(|it| !it.is_empty())
                    };
                    it.tags.names = [first, second].map(name);
                }),
                None => cx.note("Give both names, such as Ann v Bo."),
            },
            MARK if text == "none" || MARKS.contains(&text) => self.write(cx, |study| {
                study.note_mut(at).mark =
                    MARKS.into_iter().find(|&it| it == text).unwrap_or_default();
            }),
            MARK if !text.is_empty() => cx.note(format!("{} is not a mark.", quote(text))),
            MARK => self.write(cx, |study| {
                let note = study.note_mut(at);
                let next = MARKS.iter().position(|&it| it == note.mark).map_or(0, |at| at + 1);
                note.mark = MARKS.get(next).copied().unwrap_or_default();
            }),
            PROMOTE if tree.fork(at).is_none() => cx.note("This is the main line already."),
            PROMOTE => self.change(cx, |study| study.promote(at)),
            DELETE => {
                self.change(cx, |study| study.remove(at));
                cx.note("The move is gone, with all that followed it. Undo brings it back.");
            }
            UNDO => match self.earlier.pop() {
                Some(study) => {
                    (self.end, self.study) = (study.at(), study);
                    self.go_to(self.end, cx);
                    self.save(cx);
                }
                None => cx.note("There is no change to take back."),
            },
            _ => {
                self.slot.is_tried = false;
                if self.save(cx) {
                    cx.note("The study is saved, and so is each change from now on.");
                }
            }
        }
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game)) {
        self.earlier.drain(..self.earlier.len().saturating_sub(UNDOABLE - 1));
        self.earlier.push(self.study.clone());
        self.rewritten = None;
        let before = self.study.at();
        change(&mut self.study);
        if self.study.at() != before {
            self.end = self.study.at();
        }
        self.go_to(self.study.at(), cx);
        self.save(cx);
    }

    /// Whoever writes in a study means to keep it.
    fn write(&mut self, cx: &mut Context, change: impl FnOnce(&mut Game)) {
        self.slot.is_tried = false;
        self.change(cx, change);
    }
}

/// Whether a text has a square or a direction in it, which is true of only one way to turn a board.
pub(super) fn names_a_place(text: &str) -> bool {
    const DIRECTIONS: [&str; 6] = ["top", "bottom", "left", "right", "row", "column"];
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.any(|word| DIRECTIONS.contains(&word) || word.as_bytes().chunks(2).all(is_square))
}
