//! Advice in Nim.

use super::Nim;
use crate::ranking::Advice;
use crate::{Ranking, search};

impl Advice for Nim {
    fn hint(&self, ranking: &Ranking<Self::Move>) -> String {
        search::hint(self, ranking)
    }
}
