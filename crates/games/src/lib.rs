//! The rules, opponents and coach of parlour's games, behind one interface.
