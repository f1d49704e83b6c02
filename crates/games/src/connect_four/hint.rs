//! Advice in Connect Four.

use super::ConnectFour;
use crate::ranking::Advice;
use crate::{Ranking, search};

impl Advice for ConnectFour {
    fn hint(&self, ranking: &Ranking<Self::Move>) -> String {
        search::hint(self, ranking)
    }
}
