//! The statements that make the library's tables, for each version of the database.

pub const VERSION_1: &str = "
CREATE TABLE library_names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE library_games (
    id INTEGER PRIMARY KEY,
    year INTEGER NOT NULL,          -- 0 if it isn't known
    fingerprint INTEGER NOT NULL,
    black INTEGER, white INTEGER, event INTEGER, opening INTEGER,   -- in library_names
    date TEXT,
    black_score INTEGER, white_score INTEGER,
    imposed INTEGER NOT NULL,
    start TEXT,                     -- only if it is not the usual one
    moves BLOB NOT NULL,            -- a byte a move: a1 is 0, b1 is 1, and a pass is 64
    UNIQUE (year, fingerprint)
) STRICT;
CREATE INDEX library_black ON library_games (black);
CREATE INDEX library_white ON library_games (white);
CREATE TABLE library_positions (
    id INTEGER PRIMARY KEY,         -- the number of disks << 32 | the block
    entries BLOB NOT NULL           -- 8 bytes for each game of the block, lowest first
) STRICT;";

/// Different games may share a fingerprint, a game has its round, and those that are removed are kept.
pub const VERSION_2: &str = "
ALTER TABLE library_games RENAME TO library_old;
CREATE TABLE library_games (
    id INTEGER PRIMARY KEY, year INTEGER NOT NULL, fingerprint INTEGER NOT NULL,
    black INTEGER, white INTEGER, event INTEGER, opening INTEGER, date TEXT,
    black_score INTEGER, white_score INTEGER, imposed INTEGER NOT NULL,
    start TEXT, moves BLOB NOT NULL, round TEXT
) STRICT;
INSERT INTO library_games SELECT *, NULL FROM library_old;
DROP TABLE library_old;
CREATE INDEX library_black ON library_games (black);
CREATE INDEX library_white ON library_games (white);
CREATE INDEX library_copies ON library_games (year, fingerprint);
CREATE INDEX library_twins ON library_games (year, substr(moves, -8), black, white, event);
CREATE TABLE library_removed (
    removal INTEGER NOT NULL,       -- which removal took it, from 1
    was_alone INTEGER NOT NULL,     -- whether no other game of its year had its moves
    id INTEGER NOT NULL, black INTEGER, white INTEGER, event INTEGER, date TEXT,
    black_score INTEGER, white_score INTEGER, imposed INTEGER NOT NULL,
    start TEXT, moves BLOB NOT NULL, round TEXT,
    PRIMARY KEY (removal, id)
) STRICT;";
