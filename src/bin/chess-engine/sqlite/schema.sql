-- Version 1. Every later release opens it, so a change needs a new version and a step that upgrades this one.

PRAGMA main.application_id = 0x4C436873; -- "LChs"
PRAGMA main.user_version = 1;

CREATE TABLE main.games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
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
) STRICT;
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
-- Unlike CHECKs, these two cost an import nothing, and can say what is wrong.
CREATE TRIGGER main.columns_checked AFTER UPDATE ON games BEGIN
    SELECT raise(ABORT, 'a date is like 2024, 2024-05 or 2024-05-31, or NULL')
    WHERE new.date IS NOT old.date AND NOT (length(new.date) IN (4, 7, 10) AND new.date >= '0001'
        AND date(substr(new.date || '-01-01', 1, 10), '+0 days') IS substr(new.date || '-01-01', 1, 10));
    SELECT raise(ABORT, 'a rating is from 1 to 65535, or NULL')
    WHERE new.white_elo NOT BETWEEN 1 AND 65535 OR new.black_elo NOT BETWEEN 1 AND 65535;
    SELECT raise(ABORT, 'a result is 1-0, 0-1, 1/2-1/2, one of an arbiter such as 1/2-0 or +:-, or NULL')
    WHERE new.result IS NOT old.result AND new.result NOT IN
        ('1-0', '0-1', '1/2-1/2', '1/2-0', '0-1/2', '0-0', '+:-', '-:+', '-:-', '+/-', '-/+', '-/-');
    SELECT raise(ABORT, 'a tag has at most 4096 bytes, and no line end or NUL')
    FROM (SELECT 'Event' || new.event AS tag UNION ALL SELECT 'Site' || new.site UNION ALL SELECT 'Round' || new.round
        UNION ALL SELECT 'White' || new.white UNION ALL SELECT 'Black' || new.black
        UNION ALL SELECT 'TimeControl' || new.time_control UNION ALL SELECT 'Termination' || new.termination
        UNION ALL SELECT 'ECO' || new.eco UNION ALL SELECT 'Opening' || new.opening)
    WHERE instr(tag, char(10)) OR instr(tag, char(13)) OR instr(tag, char(0)) OR length(CAST(tag AS BLOB)) > 4096;
END;
CREATE TRIGGER main.object_checked AFTER UPDATE OF tags ON games WHEN new.tags <> ifnull(old.tags, '{}') BEGIN
    SELECT raise(ABORT, 'tags is a JSON object, or NULL')
    WHERE CASE WHEN json_valid(new.tags) THEN json_type(new.tags) END IS NOT 'object';
    SELECT raise(ABORT, 'the name of a tag is letters, digits and underscores')
    FROM json_each(new.tags) WHERE key NOT GLOB '[A-Za-z0-9]*' OR key GLOB '*[^A-Za-z0-9_+#=:-]*';
    SELECT raise(ABORT, 'a tag has at most 4096 bytes, and no line end or NUL')
    FROM json_each(new.tags) WHERE instr(value, char(10)) OR instr(value, char(13)) OR instr(value, char(0))
        OR length(CAST(key || value AS BLOB)) > 4096;
    -- The columns and the start may need the rest of a game's 1000.
    SELECT raise(ABORT, 'tags has at most 980 names, and each only once')
    WHERE (SELECT count(*) > min(count(DISTINCT lower(key)), 980) FROM json_each(new.tags));
END;
-- Export leaves out an opening from the built-in list, but not one that has been corrected.
CREATE TRIGGER main.opening_changed AFTER UPDATE OF eco, opening ON games BEGIN
    UPDATE games SET tag_order = ifnull(tag_order, '') || 'E'
    WHERE id = new.id AND new.eco IS NOT old.eco AND NOT instr(ifnull(tag_order, ''), 'E');
    UPDATE games SET tag_order = ifnull(tag_order, '') || 'O'
    WHERE id = new.id AND new.opening IS NOT old.opening AND NOT instr(ifnull(tag_order, ''), 'O');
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
