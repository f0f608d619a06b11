-- Version 1. Every later release opens it, so a change needs a new version and a step that upgrades this one.

PRAGMA main.application_id = 0x4C436873; -- "LChs"
PRAGMA main.user_version = 1;

CREATE TABLE main.games (
    id INTEGER PRIMARY KEY,
    start BLOB,
    moves BLOB NOT NULL,
    event TEXT,
    site TEXT,
    date TEXT,
    round TEXT,
    white TEXT COLLATE NOCASE,
    black TEXT COLLATE NOCASE,
    result TEXT,
    white_elo INTEGER,
    black_elo INTEGER,
    time_control TEXT,
    termination TEXT,
    eco TEXT,
    opening TEXT,
    rules TEXT NOT NULL,
    plies INTEGER NOT NULL,
    digest INTEGER NOT NULL UNIQUE,
    tag_order TEXT,
    tags TEXT
);
CREATE TABLE main.notes (game INTEGER PRIMARY KEY, movetext TEXT NOT NULL);
CREATE TABLE main.originals (game INTEGER PRIMARY KEY, pgn BLOB NOT NULL);

CREATE TABLE main.index_blocks (block INTEGER PRIMARY KEY, last_game INTEGER NOT NULL);
CREATE TABLE main.index_bits (id INTEGER PRIMARY KEY, games BLOB NOT NULL);
CREATE TABLE main.index_moves (
    block INTEGER NOT NULL,
    position INTEGER NOT NULL,
    move TEXT NOT NULL,
    games INTEGER NOT NULL,
    white_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    black_wins INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    rating_sum INTEGER NOT NULL,
    PRIMARY KEY (block, position, move)
) WITHOUT ROWID;

-- The triggers are plain SQL, so that a program without the extension may delete and correct games too.
CREATE TRIGGER main.game_deleted AFTER DELETE ON games BEGIN
    DELETE FROM notes WHERE game = old.id;
    DELETE FROM originals WHERE game = old.id;
    DELETE FROM index_blocks WHERE block = old.id / 16000;
END;
CREATE TRIGGER main.tags_changed AFTER UPDATE OF event, site, date, round, white, black, result, white_elo, black_elo,
    time_control, termination, eco, opening, tag_order, tags ON games BEGIN
    DELETE FROM originals WHERE game = old.id;
END;
CREATE TRIGGER main.counts_changed AFTER UPDATE OF result, white_elo, black_elo ON games BEGIN
    DELETE FROM index_blocks WHERE block = old.id / 16000;
END;
CREATE TRIGGER main.moves_changed BEFORE UPDATE ON games
WHEN (new.id, new.start, new.moves, new.rules, new.plies, new.digest)
    IS NOT (old.id, old.start, old.moves, old.rules, old.plies, old.digest) BEGIN
    SELECT raise(ABORT, 'only the tags of a game can be changed: delete it, and import the new one');
END;
CREATE TRIGGER main.block_deleted AFTER DELETE ON index_blocks BEGIN
    DELETE FROM index_bits WHERE id BETWEEN old.block * 512 AND old.block * 512 + 511;
    DELETE FROM index_moves WHERE block = old.block;
END;
