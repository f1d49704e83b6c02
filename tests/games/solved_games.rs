//! Perfect play in Nim, Connect Four and Tic-tac-toe.
