//! Things to pick from, and which of them the choice rests on.

use super::Command;
use crate::screen::{Block, Item, List};

pub struct Chooser<T> {
    entries: Vec<T>,
    /// A row for each, made once, since there may be thousands.
    items: Vec<Item>,
    index: usize,
}

impl<T> Chooser<T> {
    pub fn new(entries: impl IntoIterator<Item = T>, item: impl FnMut(&T) -> Item) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        Self { items: entries.iter().map(item).collect(), entries, index: 0 }
    }

    /// Takes other entries. The choice stays as near as may be to where it was.
    pub fn refill(&mut self, entries: impl IntoIterator<Item = T>, item: impl FnMut(&T) -> Item) {
        let new = Self::new(entries, item);
        *self = Self { index: self.index.min(new.entries.len().saturating_sub(1)), ..new };
    }

    pub fn push(&mut self, entry: T, item: Item) {
        self.entries.push(entry);
        self.items.push(item);
    }

    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The place of the chosen entry, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// There is none only while there are no entries.
    pub fn chosen(&self) -> Option<&T> {
        self.entries.get(self.index)
    }

    /// Rests the choice on the first entry that is wanted, if any is.
    pub fn choose(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.index = self.entries.iter().position(is_wanted).unwrap_or(self.index);
    }

    /// Follows a command that points at an entry or picks one, and returns any that it picks.
    pub fn follow(&mut self, command: &Command) -> Option<&T> {
        let (Command::Point(number) | Command::Pick(number)) = command else { return None };
        self.index = number.checked_sub(1).filter(|&index| index < self.entries.len())?;
        self.chosen().filter(|_| matches!(command, Command::Pick(_)))
    }

    pub fn block(&self, columns: &[&str]) -> Block {
        Block::List(List::new(columns, self.items.clone(), self.index))
    }
}

impl<T> Default for Chooser<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), items: Vec::new(), index: 0 }
    }
}
