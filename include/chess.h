/* libchess: chess and Sanki rules, and a strong, tunable player. MIT licence.
 * Generated from src/ffi by cbindgen. Do not edit.
 *
 * Start at chess_position_start or chess_position_from_fen, then chess_legal_moves, chess_game_new, chess_game_play
 * and chess_choose. The rules below hold for every function, and its comment adds only what is particular to it.
 *
 * Order    The parameters are the handle, the inputs, the outputs, and last any ChessError.
 * Failure  A call that can fail returns a ChessStatus, which is CHESS_OK on success. A failed call changes no handle
 *          and no output, except a ChessError and a needed length. `error` is optional, and is filled on success too.
 *          A function's comment lists every status that it can return beyond these general ones:
 *            CHESS_ERR_NULL_ARGUMENT     for NULL in a pointer that is not called optional
 *            CHESS_ERR_INVALID_ARGUMENT  for a number out of its range: a square, side, constant or field of a struct
 *            CHESS_ERR_INVALID_UTF8      for a text that is not UTF-8
 *            CHESS_ERR_LIMIT_EXCEEDED    for a text of more than CHESS_MAX_TEXT_LENGTH bytes
 *            CHESS_ERR_BUFFER_TOO_SMALL  for a `capacity` that is too small
 *            CHESS_ERR_STRUCT_SIZE       for a struct whose `size` is 0, above 65,536 or no multiple of 4
 *            CHESS_ERR_INTERNAL          for a fault in the library itself
 * Text     Text is NUL-terminated UTF-8. A returned `const char *` is static, and NULL only where its comment says.
 * Buffers  Text and lists are copied to the caller's buffer, and never cut. The needed length, without the NUL, always
 *          goes to `*length` (optional) or `*count`. To ask for the length alone, pass NULL and a capacity of 0.
 * Answers  Where a comment says "whether", the answer is 1 for yes and 0 for no.
 * Owners   A handle that comes through an `out` parameter is the caller's, to be released with its `_free`, which
 *          accepts NULL. No argument is kept after a call returns. The few calls that lend or borrow say so.
 * Threads  There is no global state and no init call, and any thread may call any function. Any number of threads may
 *          use a handle through a const pointer at once. A call that takes it without const, `_free` included, needs
 *          the handle to itself. Every call fits in a 256 KB stack.
 * Structs  Set the leading `size` of a struct to its sizeof; for an input, its `_init` does so and sets the defaults.
 *          The library reads and writes no more than that, and gives defaults to the fields past it.
 * Squares  0 is a1, 7 is h1 and 63 is h8. Square n is in a set if bit n is 1.
 * Growth   A later release may add functions, constants, statuses, and fields at the end of a struct that has a `size`.
 */

// Contents
//
// Statuses and errors
//     A failure's message and place
// The board
//     Squares
//     Sides, armies and pieces
// Positions and their legal moves
//     Making and comparing positions
//     Legal moves
//     What a position holds
//     Checks, attacks and pins
//     A position from 64 squares
//     A position editor
//     What is wrong with an editor's board
//     Sanki: armies, hands and trays
//     Perft: counting move sequences
// Positions and moves as text
//     FEN
//     Moves as text: SAN, UCI and others
//     Diagrams
//     FEEN, the text of a Sanki position
// Games
//     Status, result and declared endings
//     Undo, redo and the history
//     Offers and claims of a draw
//     Clocks
//     Dragging pieces: what a board widget asks
//     What a move changes, for animation
//     Why a move is illegal
// The player
//     Strength: who is playing
//     Limits: when a search must end
//     Scores and lines: what a search has found
//     Choosing a move
//     Levels
//     Styles
//     Opponents that play like people
//         The moves that people play
//         An opponent's manners
//         A rating from a player's moves and results
//     Engines, which keep their tables between searches
//     Searching in slices, with no thread
//     Watching and stopping a search from another thread
// The coach
//     Languages
//     Messages: what the library has to say, as data and in any language
//     What is at stake on the board
//     Motifs: the tactical ideas in a line
//     Hints in steps
//     The verdict on a move, and the reason for it
//     The review of a whole game, and its story
//     Retrying a game's mistakes
//     A report on a player
//     What a repertoire does not cover
//     Puzzles from a user's own games
//     Why a position is judged as it is
// Keeping games and looking them up
//     PGN records
//         Reading PGN, whole or in chunks
//         Reading less of a game, or a game with faults
//         A record's tags
//         A record's moves and variations
//         Editing a record's tree
//         A record's comments and glyphs
//         Notes as data: text, arrows, evaluations and times
//         A record's encoding
//     Opening names
//     Polyglot opening books
//     Building books, and an opening explorer's counts
//     The opening moves that a player has prepared
//     EPD
//     Packed positions and moves
// What is known for certain about endings
//     Endings that are known without tables
//     Syzygy endgame tables
// Versions

#ifndef CHESS_H
#define CHESS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// These are used before their own sections.
struct ChessBook;
struct ChessPgn;
struct ChessRepertoire;
struct ChessTablebase;

// =====================================================================================================================
// Statuses and errors
// =====================================================================================================================

/// `CHESS_OK`, or the `CHESS_ERR_` constant of one cause. Later releases may add causes.
typedef int32_t ChessStatus;

/// Success.
#define CHESS_OK 0
/// A pointer that is required was NULL.
#define CHESS_ERR_NULL_ARGUMENT 1
/// A number is outside its range.
#define CHESS_ERR_INVALID_ARGUMENT 2
/// The caller's buffer is too short.
#define CHESS_ERR_BUFFER_TOO_SMALL 3
/// The `size` of a struct is one that no release has had.
#define CHESS_ERR_STRUCT_SIZE 4
/// An allocation failed.
#define CHESS_ERR_OUT_OF_MEMORY 5
/// The input is past a stated limit.
#define CHESS_ERR_LIMIT_EXCEEDED 6
/// The library failed, through no fault of the input.
#define CHESS_ERR_INTERNAL 7
/// The handle is in use by a call that has not returned.
#define CHESS_ERR_BUSY 8
/// The text is not UTF-8.
#define CHESS_ERR_INVALID_UTF8 9
/// The request has no meaning under these rules, or this notation cannot express the answer.
#define CHESS_ERR_UNSUPPORTED 10
/// The `should_cancel` of the limits ended the call.
#define CHESS_ERR_CANCELLED 11
/// A FEN or FEEN has too few or too many fields.
#define CHESS_ERR_FIELD_COUNT 20
/// The piece placement is malformed.
#define CHESS_ERR_BOARD 21
/// The side to move is missing or malformed.
#define CHESS_ERR_SIDE 22
/// The castling rights are malformed or contradict the board.
#define CHESS_ERR_CASTLING 23
/// The castling flags are either stale or Chess960 rights.
#define CHESS_ERR_AMBIGUOUS_CASTLING 24
/// The en passant square is malformed or contradicts the board.
#define CHESS_ERR_EN_PASSANT 25
/// A move counter is malformed or too large.
#define CHESS_ERR_COUNTER 26
/// A side does not have exactly one king or general.
#define CHESS_ERR_KINGS 27
/// A pawn, fu or soldier stands on a rank where it cannot be.
#define CHESS_ERR_PAWN_RANK 28
/// The side that is not to move is in check.
#define CHESS_ERR_OPPONENT_IN_CHECK 29
/// A piece is not of its owner's army.
#define CHESS_ERR_FOREIGN_PIECE 30
/// A hand is malformed or holds what it cannot.
#define CHESS_ERR_HAND 31
/// The styles of a FEEN are malformed or unknown.
#define CHESS_ERR_STYLE 32
/// The text is not a move in any notation.
#define CHESS_ERR_MOVE_SYNTAX 40
/// The move is not legal in the position.
#define CHESS_ERR_ILLEGAL_MOVE 41
/// The text fits more than one legal move.
#define CHESS_ERR_AMBIGUOUS_MOVE 42
/// The move promotes, and does not say to what.
#define CHESS_ERR_PROMOTION_REQUIRED 43
/// The position has no legal move.
#define CHESS_ERR_NO_LEGAL_MOVE 44
/// The game has ended.
#define CHESS_ERR_GAME_OVER 50
/// No draw can be claimed now.
#define CHESS_ERR_INVALID_CLAIM 51
/// The game has no such ply.
#define CHESS_ERR_NO_SUCH_PLY 52
/// The text is not a time control.
#define CHESS_ERR_TIME_CONTROL 53
/// The PGN is malformed, other than in a move or a position.
#define CHESS_ERR_PGN_SYNTAX 60
/// The bytes are not in the encoding that their byte order mark names, or are not text.
#define CHESS_ERR_ENCODING 61
/// The bytes are not a Polyglot book.
#define CHESS_ERR_BOOK_FORMAT 62
/// There is no such tag, node or book move.
#define CHESS_ERR_NOT_FOUND 63
/// The bytes are not a packed position or packed moves of a known version.
#define CHESS_ERR_PACKED_FORMAT 64
/// The operations of an EPD record are malformed.
#define CHESS_ERR_EPD_SYNTAX 65
/// The text is not a list of openings.
#define CHESS_ERR_OPENING_LIST 66
/// An endgame table that the answer needs has not been added.
#define CHESS_ERR_MISSING_TABLE 70
/// The bytes are not a Syzygy table, or are damaged.
#define CHESS_ERR_TABLE_FORMAT 71
/// A catalogue's text is not Fluent, or does not fit the messages.
#define CHESS_ERR_CATALOGUE 80
/// The text is not a saved rater of a known version, or is damaged.
#define CHESS_ERR_RATER_FORMAT 90
/// The record has no finished review.
#define CHESS_ERR_NOT_REVIEWED 91

/// The name of a status's constant, such as "CHESS_ERR_ILLEGAL_MOVE", or "unknown". No release changes a name.
const char *chess_status_name(ChessStatus status);

// --- A failure's message and place -----------------------------------------------------------------------------------

/// The size of `ChessError.message`, with its NUL.
#define CHESS_ERROR_MESSAGE_SIZE 256

/// Why a text was refused. It is the caller's, needs no initialising and will never grow.
typedef struct ChessError {
    /// The byte of the text at which the fault begins.
    uint64_t offset;
    /// What the call returned.
    ChessStatus status;
    /// An English sentence in UTF-8 that names the field and the cause; empty on success. Its wording may change.
    char message[CHESS_ERROR_MESSAGE_SIZE];
} ChessError;

// =====================================================================================================================
// The board
// =====================================================================================================================

// --- Squares ---------------------------------------------------------------------------------------------------------

/// Where a square may be absent, this stands for none.
#define CHESS_SQUARE_NONE -1
/// A buffer of this size holds any square's name.
#define CHESS_SQUARE_TEXT_SIZE 3

/// Whether `square` is from 0 to 63.
int32_t chess_square_is_valid(int32_t square);

/// The square on a file (0 is a) and a rank (0 is the first), or `CHESS_SQUARE_NONE` unless both are from 0 to 7.
int32_t chess_square_from_file_rank(int32_t file, int32_t rank);

/// A square's file from 0 to 7, or -1 if it is not a square.
int32_t chess_square_file(int32_t square);

/// A square's rank from 0 to 7, or -1 if it is not a square.
int32_t chess_square_rank(int32_t square);

/// The square with this 0x88 index (16 * rank + file), or `CHESS_SQUARE_NONE` if that is off the board.
int32_t chess_square_from_0x88(int32_t index);

/// A square's 0x88 index, or -1 if it is not a square.
int32_t chess_square_to_0x88(int32_t square);

/// Reads a square's name, such as "e1".
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the text is no square.
ChessStatus chess_square_from_text(const char *text, int32_t *out, struct ChessError *error);

/// Copies a square's name; `CHESS_SQUARE_TEXT_SIZE` suffices.
ChessStatus chess_square_to_text(int32_t square, char *buffer, size_t capacity, size_t *length);

// --- Sides, armies and pieces ----------------------------------------------------------------------------------------

/// The side that moves first, which Sanki calls First.
#define CHESS_WHITE 0
/// The side that moves second.
#define CHESS_BLACK 1

/// Pawns, a queen and a king.
#define CHESS_ARMY_CHESS 0
/// Fu, a princess and a king. It drops what it captures.
#define CHESS_ARMY_OGI 1
/// Soldiers, an empress and a general.
#define CHESS_ARMY_XIONGQI 2

/// No piece: an empty square, or a move with no promotion or drop.
#define CHESS_PIECE_NONE 0
/// Chess's foot soldier, P.
#define CHESS_PIECE_PAWN 1
/// N, in every army.
#define CHESS_PIECE_KNIGHT 2
/// B, in every army. Xiongqi calls it the bear.
#define CHESS_PIECE_BISHOP 3
/// R, in every army. Xiongqi calls it the chariot.
#define CHESS_PIECE_ROOK 4
/// Chess's Q.
#define CHESS_PIECE_QUEEN 5
/// K, the royal of chess and ogi.
#define CHESS_PIECE_KING 6
/// Ogi's foot soldier, F.
#define CHESS_PIECE_FU 7
/// T, a promoted fu.
#define CHESS_PIECE_TOKIN 8
/// Ogi's I, which moves as a bishop or a knight.
#define CHESS_PIECE_PRINCESS 9
/// Xiongqi's foot soldier, S.
#define CHESS_PIECE_SOLDIER 10
/// Xiongqi's E, which moves as a rook or a knight.
#define CHESS_PIECE_EMPRESS 11
/// G, the royal of xiongqi.
#define CHESS_PIECE_GENERAL 12

/// What stands on a square. Both fields are 0 for an empty one.
typedef struct ChessPiece {
    /// A `CHESS_PIECE_` constant.
    uint8_t kind;
    /// `CHESS_WHITE` or `CHESS_BLACK`.
    uint8_t side;
} ChessPiece;

/// A piece's letter in FEN and FEEN, upper case for White; 0 for an empty square or an invalid piece.
char chess_piece_letter(struct ChessPiece piece);

/// The name that a `CHESS_ARMY_` constant has for a `CHESS_PIECE_` kind, such as "rook" or "chariot", or "unknown".
const char *chess_piece_name(int32_t kind, int32_t army);

// =====================================================================================================================
// Positions and their legal moves
// =====================================================================================================================

// --- Making and comparing positions ----------------------------------------------------------------------------------
// `chess_position_from_fen` reads one from text.

/// A legal position. It never changes.
typedef struct ChessPosition ChessPosition;

/// The start of a standard game.
ChessStatus chess_position_start(struct ChessPosition **out);

/// The Chess960 start position with this number, from 0 to 959; 518 is the standard array.
ChessStatus chess_position_start_chess960(uint32_t number, struct ChessPosition **out);

/// A copy of a position.
ChessStatus chess_position_clone(const struct ChessPosition *position, struct ChessPosition **out);

/// The same game with the colours swapped: the ranks are reversed, and each side gets the other's pieces, army, hand,
/// rights and turn.
ChessStatus chess_position_flipped(const struct ChessPosition *position, struct ChessPosition **out);

/// The position with its files reversed. Castling is not the same on both wings, so its rights are lost.
ChessStatus chess_position_mirrored(const struct ChessPosition *position, struct ChessPosition **out);

/// Releases a position.
void chess_position_free(struct ChessPosition *position);

/// Whether two positions are the same in everything, their rules and counters included.
ChessStatus chess_position_equals(const struct ChessPosition *position,
                                  const struct ChessPosition *other,
                                  int32_t *out);

/// A hash that is equal for positions that count as a repetition of each other. It may change between releases, so do
/// not store it.
ChessStatus chess_position_key(const struct ChessPosition *position, uint64_t *out);

/// Standard chess.
#define CHESS_RULES_FIDE 0
/// Standard chess with Chess960 castling, which is written as king takes rook.
#define CHESS_RULES_CHESS960 1
/// Any two armies, with Sanki's automatic endings.
#define CHESS_RULES_SANKI 2

/// The `CHESS_RULES_` constant that a position is played under.
ChessStatus chess_position_rules(const struct ChessPosition *position, int32_t *out);

/// The largest half-move clock or move number. Counters stop there.
#define CHESS_MAX_COUNTER 1000000

/// A copy of a position with another half-move clock, and another count of the plies played before it. A FEEN holds
/// neither, so this is how a Sanki game starts from given counters. Outside Sanki, `plies / 2 + 1` becomes the move
/// number.
/// Fails with `CHESS_ERR_COUNTER` if the clock or the move number is above `CHESS_MAX_COUNTER`.
ChessStatus chess_position_with_counters(const struct ChessPosition *position,
                                         uint32_t halfmove_clock,
                                         uint32_t plies,
                                         struct ChessPosition **out);

// --- Legal moves -----------------------------------------------------------------------------------------------------

/// A move: a plain value, which may be stored and compared byte by byte. All zeros is no move.
///
/// Castling is the king's two-square move, or king takes rook in Chess960. En passant is the capturer's own move.
typedef struct ChessMove {
    /// The square that the piece leaves. In a drop it is written equal to `to`, and not read.
    uint8_t from;
    /// The square that the piece goes to.
    uint8_t to;
    /// The `CHESS_PIECE_` that it becomes, or 0.
    uint8_t promotion;
    /// The `CHESS_PIECE_` that is dropped, or 0.
    uint8_t drop;
} ChessMove;

/// No position has more legal moves, whatever its material. A game of standard chess has at most 218.
#define CHESS_MAX_MOVES 1024

/// Copies the legal moves; `CHESS_MAX_MOVES` suffices. Their order is the same on every platform. An array of that size
/// is the fastest, and is then also written past the last move.
ChessStatus chess_legal_moves(const struct ChessPosition *position,
                              struct ChessMove *moves,
                              size_t capacity,
                              size_t *count);

/// The position after a move.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, or with `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing.
ChessStatus chess_make_move(const struct ChessPosition *position, struct ChessMove move, struct ChessPosition **out);

// --- What a position holds -------------------------------------------------------------------------------------------

/// The side to move: `CHESS_WHITE` or `CHESS_BLACK`.
ChessStatus chess_position_side_to_move(const struct ChessPosition *position, int32_t *out);

/// What stands on a square.
ChessStatus chess_position_piece_at(const struct ChessPosition *position, int32_t square, struct ChessPiece *out);

/// Copies what stands on all 64 squares, from a1 to h8.
ChessStatus chess_position_board(const struct ChessPosition *position,
                                 struct ChessPiece *squares,
                                 size_t capacity,
                                 size_t *count);

/// The set of the squares of all the pieces of `side`.
ChessStatus chess_position_occupied_by(const struct ChessPosition *position, int32_t side, uint64_t *out);

/// The set of the squares on which `side` has a piece of `kind`, a `CHESS_PIECE_` constant. It is empty if its army has
/// no such kind.
ChessStatus chess_position_pieces_of(const struct ChessPosition *position, int32_t side, int32_t kind, uint64_t *out);

/// How many pieces of `kind`, a `CHESS_PIECE_` constant, `side` has on the board.
ChessStatus chess_position_piece_count(const struct ChessPosition *position, int32_t side, int32_t kind, uint32_t *out);

/// Castling towards the h-file.
#define CHESS_WING_KING 0
/// Castling towards the a-file.
#define CHESS_WING_QUEEN 1

/// A castling right: the square of the rook that `side` may still castle with on `wing`, a `CHESS_WING_` constant, or
/// `CHESS_SQUARE_NONE` if the right is lost.
ChessStatus chess_position_castling_rook(const struct ChessPosition *position,
                                         int32_t side,
                                         int32_t wing,
                                         int32_t *out);

/// The square that the last move skipped, if it was a double step, or `CHESS_SQUARE_NONE`. No capture need be possible.
ChessStatus chess_position_en_passant_square(const struct ChessPosition *position, int32_t *out);

/// The plies since the last capture or move of a pawn, fu or soldier.
ChessStatus chess_position_halfmove_clock(const struct ChessPosition *position, uint32_t *out);

/// The move number, which starts at 1.
ChessStatus chess_position_fullmove_number(const struct ChessPosition *position, uint32_t *out);

/// The plies played since the start of the game, which Sanki's move cap counts.
ChessStatus chess_position_plies(const struct ChessPosition *position, uint32_t *out);

/// The mover's material less the opponent's, in centipawns. A pawn or soldier counts 100 and a fu 80; a knight, bishop
/// or tokin 300; a rook 500; a princess 800, an empress 850 and a queen 900. An ogi hand counts, and a tray does not.
ChessStatus chess_position_material_balance(const struct ChessPosition *position, int32_t *out);

// --- Checks, attacks and pins ----------------------------------------------------------------------------------------

/// Whether the side to move is in check.
ChessStatus chess_position_is_check(const struct ChessPosition *position, int32_t *out);

/// Whether the side to move is checkmated.
ChessStatus chess_position_is_checkmate(const struct ChessPosition *position, int32_t *out);

/// Whether the side to move is stalemated.
ChessStatus chess_position_is_stalemate(const struct ChessPosition *position, int32_t *out);

/// The square of the king or general of `side`.
ChessStatus chess_position_king_square(const struct ChessPosition *position, int32_t side, int32_t *out);

/// The set of the pieces that give check to the side to move.
ChessStatus chess_position_checkers(const struct ChessPosition *position, uint64_t *out);

/// The set of the pieces of `side` that alone shield its king or general from an enemy slider.
ChessStatus chess_position_pinned(const struct ChessPosition *position, int32_t side, uint64_t *out);

/// The set of the pieces of `side` that attack or defend `square`, pinned or not.
ChessStatus chess_position_attackers(const struct ChessPosition *position, int32_t square, int32_t side, uint64_t *out);

// --- A position from 64 squares --------------------------------------------------------------------------------------

/// What a position holds beside its pieces.
typedef struct ChessSetup {
    /// The sizeof of this struct.
    uint32_t size;
    /// A `CHESS_RULES_` constant; FIDE by default.
    int32_t rules;
    /// A `CHESS_ARMY_` constant; chess by default, and always outside Sanki.
    int32_t white_army;
    /// The same for Black.
    int32_t black_army;
    /// `CHESS_WHITE`, the default, or `CHESS_BLACK`.
    int32_t side_to_move;
    /// The square that the last move's double step skipped; `CHESS_SQUARE_NONE` by default.
    int32_t en_passant_square;
    /// The plies since the last capture or move of a pawn, fu or soldier; 0 by default.
    uint32_t halfmove_clock;
    /// The plies played before the position; 0 by default. Outside Sanki, `plies / 2 + 1` becomes the move number.
    uint32_t plies;
    /// The set of the rooks that have the right to castle, with bit `n` for square `n`; none by default.
    uint64_t castling_rooks;
    /// Under Sanki rules, the set of squares from which a pawn, fu or soldier on its second rank may double-step; all
    /// by default.
    uint64_t double_steps;
} ChessSetup;

/// Sets a struct of `size` bytes to the defaults.
ChessStatus chess_setup_init(struct ChessSetup *setup, size_t size);

/// Describes a position. With `chess_position_board` it opens the position in an editor.
ChessStatus chess_position_setup(const struct ChessPosition *position, struct ChessSetup *out);

/// The position with exactly 64 `squares`, from a1 to h8. `held` lists the pieces in Sanki's hands and trays, one entry
/// each with the holder as its side, and may be NULL if there are none. `setup` is optional. The message of a failure
/// is fit for the editor's user.
/// Fails with `CHESS_ERR_KINGS`, `CHESS_ERR_PAWN_RANK`, `CHESS_ERR_OPPONENT_IN_CHECK`, `CHESS_ERR_CASTLING`,
/// `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_FOREIGN_PIECE`, `CHESS_ERR_HAND` or `CHESS_ERR_COUNTER`, or with
/// `CHESS_ERR_UNSUPPORTED` for an army that is not chess outside Sanki.
ChessStatus chess_position_from_board(const struct ChessPiece *squares,
                                      size_t square_count,
                                      const struct ChessPiece *held,
                                      size_t held_count,
                                      const struct ChessSetup *setup,
                                      struct ChessPosition **out,
                                      struct ChessError *error);

// --- A position editor -----------------------------------------------------------------------------------------------
// An editor holds a board that need not be legal. Change it freely, show its faults, and make a position of it at
// the end.

/// The pieces, hands and `ChessSetup` of a board that need not be legal.
typedef struct ChessEditor ChessEditor;

/// A buffer of this size holds the text of any editor.
#define CHESS_EDITOR_TEXT_SIZE 320

/// An empty board for standard chess, with White to move.
ChessStatus chess_editor_new(struct ChessEditor **out);

/// Opens a copy of a position for editing.
ChessStatus chess_editor_from_position(const struct ChessPosition *position, struct ChessEditor **out);

/// Reads a FEN or a FEEN that need not be legal, or the word "startpos". A FEN's board alone is enough, and then White
/// is to move. Castling rights that the board does not bear out are kept, and show among the faults.
/// Fails, only for malformed text, with `CHESS_ERR_BOARD`, `CHESS_ERR_SIDE`, `CHESS_ERR_CASTLING`,
/// `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_COUNTER`, `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_HAND` or `CHESS_ERR_STYLE`.
ChessStatus chess_editor_from_text(const char *text, struct ChessEditor **out, struct ChessError *error);

/// Releases an editor.
void chess_editor_free(struct ChessEditor *editor);

/// Copies the board's FEN, legal or not; `CHESS_EDITOR_TEXT_SIZE` suffices. Under Sanki rules, or with pieces or hands
/// that FEN has no place for, it is the FEEN.
ChessStatus chess_editor_to_text(const struct ChessEditor *editor, char *buffer, size_t capacity, size_t *length);

/// The position on the board, if none of its faults is an error.
/// Fails as `chess_position_from_board` does, for the first error.
ChessStatus chess_editor_to_position(const struct ChessEditor *editor,
                                     struct ChessPosition **out,
                                     struct ChessError *error);

/// Copies what stands on all 64 squares, from a1 to h8.
ChessStatus chess_editor_board(const struct ChessEditor *editor,
                               struct ChessPiece *squares,
                               size_t capacity,
                               size_t *count);

/// Puts a piece on a square, in place of whatever is there. A piece of the kind `CHESS_PIECE_NONE` empties it.
ChessStatus chess_editor_set_piece(struct ChessEditor *editor, int32_t square, struct ChessPiece piece);

/// What the board holds beside its pieces: the rules, the armies, the side to move, the rights and the counters.
ChessStatus chess_editor_setup(const struct ChessEditor *editor, struct ChessSetup *out);

/// Replaces what the board holds beside its pieces and hands. `setup` is optional, and NULL gives the defaults.
/// Fails with `CHESS_ERR_COUNTER` if the half-move clock or the move number is above `CHESS_MAX_COUNTER`.
ChessStatus chess_editor_set_setup(struct ChessEditor *editor, const struct ChessSetup *setup);

/// How many pieces of a `CHESS_PIECE_` kind `side` holds in its Sanki hand or tray.
ChessStatus chess_editor_hand_count(const struct ChessEditor *editor, int32_t side, int32_t kind, uint32_t *out);

/// Sets how many pieces of a `CHESS_PIECE_` kind `side` holds, from 0 to 64.
ChessStatus chess_editor_set_hand_count(struct ChessEditor *editor, int32_t side, int32_t kind, uint32_t number);

/// Swaps the colours, as `chess_position_flipped` does. A repeat swaps them back.
ChessStatus chess_editor_flip(struct ChessEditor *editor);

/// Reverses the files, as `chess_position_mirrored` does. A repeat brings back all but the castling rights.
ChessStatus chess_editor_mirror(struct ChessEditor *editor);

// --- What is wrong with an editor's board ----------------------------------------------------------------------------
// An error keeps the board from being a position. A warning says that no game can reach it. A warning is certain,
// but a board with none may still be out of reach.

/// One thing that is wrong with a board.
typedef struct ChessFault {
    /// The set of the squares to mark. It is empty for what is missing, or is not on the board.
    uint64_t squares;
    /// A `CHESS_FAULT_` constant.
    int32_t kind;
    /// Whose pieces, right or king it is about: `CHESS_WHITE` or `CHESS_BLACK`.
    int32_t side;
    /// Whether it is only a warning.
    int32_t is_warning;
} ChessFault;

/// Error: an army is ogi or xiongqi, and the rules are not Sanki's.
#define CHESS_FAULT_ARMY 0
/// Error: a piece is not of its owner's army.
#define CHESS_FAULT_FOREIGN_PIECE 1
/// Error: a side does not have exactly one king or general.
#define CHESS_FAULT_KINGS 2
/// Error: a pawn, fu or soldier stands on a rank where it cannot be.
#define CHESS_FAULT_PAWN_RANK 3
/// Error: a hand holds what it cannot.
#define CHESS_FAULT_HAND 4
/// Error: a castling right contradicts the board.
#define CHESS_FAULT_CASTLING 5
/// Error: the en passant square contradicts the board.
#define CHESS_FAULT_EN_PASSANT 6
/// Error: the side that is not to move is in check.
#define CHESS_FAULT_OPPONENT_IN_CHECK 7
/// Error: a move counter is too large.
#define CHESS_FAULT_COUNTER 8
/// Warning: a side has more than eight pawns or soldiers.
#define CHESS_FAULT_TOO_MANY_PAWNS 9
/// Warning: a side has more pieces than promotions and captures can have given it.
#define CHESS_FAULT_TOO_MANY_PIECES 10
/// Warning: the pawns cannot have reached their files, or two fu share one.
#define CHESS_FAULT_PAWN_FILES 11
/// Warning: a bishop is shut in by pawns that never moved, on a square where it does not start.
#define CHESS_FAULT_STRANDED_BISHOP 12
/// Warning: no last move can have given this check, as with three checkers or two knights.
#define CHESS_FAULT_IMPOSSIBLE_CHECK 13

/// No board has more faults than this.
#define CHESS_MAX_FAULTS 128

/// Copies all the faults of the board, the errors first; `CHESS_MAX_FAULTS` suffices.
ChessStatus chess_editor_faults(const struct ChessEditor *editor,
                                struct ChessFault *faults,
                                size_t capacity,
                                size_t *count);

/// Copies an English sentence for the fault at `index` in that list; `CHESS_ERROR_MESSAGE_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last fault.
ChessStatus chess_editor_explain_fault(const struct ChessEditor *editor,
                                       size_t index,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *length);

// --- Sanki: armies, hands and trays ----------------------------------------------------------------------------------

/// The start of a Sanki game between two armies, each a `CHESS_ARMY_` constant.
ChessStatus chess_position_start_sanki(int32_t white_army, int32_t black_army, struct ChessPosition **out);

/// The `CHESS_ARMY_` constant that `side` plays. Outside Sanki it is always `CHESS_ARMY_CHESS`.
ChessStatus chess_position_army(const struct ChessPosition *position, int32_t side, int32_t *out);

/// How many pieces of a `CHESS_PIECE_` kind `side` holds. An ogi side's are its hand, and it may drop them. Another
/// army's are its tray: the enemy pieces that it has captured, which nobody can use. Outside Sanki the count is 0.
ChessStatus chess_position_hand_count(const struct ChessPosition *position, int32_t side, int32_t kind, uint32_t *out);

// --- Perft: counting move sequences ----------------------------------------------------------------------------------

/// The deepest perft.
#define CHESS_MAX_PERFT_DEPTH 20

/// Counts the move sequences of `depth` plies, on the calling thread and with no table. No draw rule cuts them short.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` above `CHESS_MAX_PERFT_DEPTH`.
ChessStatus chess_perft(const struct ChessPosition *position, uint32_t depth, uint64_t *nodes);

/// A legal move and its share of a perft count.
typedef struct ChessPerftEntry {
    /// The sequences that begin with the move.
    uint64_t nodes;
    /// The first move.
    struct ChessMove move;
} ChessPerftEntry;

/// Copies each legal move with its share of `chess_perft`, for a depth of 1 or more; `CHESS_MAX_MOVES` suffices. An
/// array that is too short is refused before any counting.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` above `CHESS_MAX_PERFT_DEPTH`.
ChessStatus chess_perft_divide(const struct ChessPosition *position,
                               uint32_t depth,
                               struct ChessPerftEntry *entries,
                               size_t capacity,
                               size_t *count);

// =====================================================================================================================
// Positions and moves as text
// =====================================================================================================================

/// The longest FEN, FEEN or move text that is read, in bytes.
#define CHESS_MAX_TEXT_LENGTH 4096

// --- FEN -------------------------------------------------------------------------------------------------------------

/// A buffer of this size holds any FEN.
#define CHESS_FEN_SIZE 128

/// Reads a FEN. The fields after the side to move may be left out, EPD operations may follow, and any material is
/// accepted. Castling rights that standard chess cannot have mean Chess960 if they name a rook's file, or if the board
/// is plainly one of Chess960. Stale `KQkq` flags are dropped.
/// Fails with `CHESS_ERR_BOARD`, `CHESS_ERR_SIDE`, `CHESS_ERR_CASTLING`, `CHESS_ERR_EN_PASSANT`, `CHESS_ERR_COUNTER`,
/// `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_KINGS`, `CHESS_ERR_PAWN_RANK` or `CHESS_ERR_OPPONENT_IN_CHECK`; and with
/// `CHESS_ERR_AMBIGUOUS_CASTLING` for `KQkq` flags that could be either stale or Chess960 rights, which
/// `chess_position_from_fen_with_rules` settles.
ChessStatus chess_position_from_fen(const char *fen, struct ChessPosition **out, struct ChessError *error);

/// Reads a FEN as a position under `rules`, a `CHESS_RULES_` constant. Under Sanki rules it is chess against chess.
/// Fails as `chess_position_from_fen` does, but castling flags are never ambiguous: outside Chess960, flags that fit
/// only Chess960 are dropped, and such rook-file letters give `CHESS_ERR_CASTLING`.
ChessStatus chess_position_from_fen_with_rules(const char *fen,
                                               int32_t rules,
                                               struct ChessPosition **out,
                                               struct ChessError *error);

/// Copies the six-field FEN; `CHESS_FEN_SIZE` suffices. The en passant square is given after every double push.
/// Chess960 is written as X-FEN, but with the rooks' files wherever `KQkq` could be taken for stale flags.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
ChessStatus chess_position_to_fen(const struct ChessPosition *position, char *buffer, size_t capacity, size_t *length);

/// As `chess_position_to_fen`, with each castling right named by its rook's file.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
ChessStatus chess_position_to_shredder_fen(const struct ChessPosition *position,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// --- Moves as text: SAN, UCI and others ------------------------------------------------------------------------------

/// "g1f3", "a7a8q", "F@e4".
#define CHESS_NOTATION_UCI 0
/// Standard algebraic notation: "Nf3", "a8=Q+", "F@e4".
#define CHESS_NOTATION_SAN 1
/// Portable move notation: "g1-f3", "a7-a8=Q", "F*e4".
#define CHESS_NOTATION_PMN 2
/// Sanki's JSON array: ["g1","f3",null].
#define CHESS_NOTATION_SANKI_ARRAY 3

/// A buffer of this size holds any move in any notation.
#define CHESS_MOVE_TEXT_SIZE 32

/// Reads a legal move in any notation, as people type it: "Nf3", "g1f3", "Ng1-f3!?", "0-0". It never guesses.
/// Fails with `CHESS_ERR_MOVE_SYNTAX`, `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_AMBIGUOUS_MOVE` if the text fits two moves,
/// `CHESS_ERR_PROMOTION_REQUIRED` if only the promotion is missing, or `CHESS_ERR_LIMIT_EXCEEDED` for a Sanki array
/// that is too long.
ChessStatus chess_parse_move(const struct ChessPosition *position,
                             const char *text,
                             struct ChessMove *out,
                             struct ChessError *error);

/// Copies a legal move's canonical text in a `CHESS_NOTATION_`; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
ChessStatus chess_format_move(const struct ChessPosition *position,
                              struct ChessMove move,
                              int32_t notation,
                              char *buffer,
                              size_t capacity,
                              size_t *length);

/// As `chess_parse_move`, in another language. `letters` are those of the king, queen, rook, bishop and knight, and of
/// the pawn if moves may name it: "KDTLS" for German, "RDTFC" for French, "" for English. If one has two characters,
/// put spaces between them. The five white figurines, U+2654 to U+2658, serve as letters too. Sanki keeps its own
/// letters, unless none of these is ASCII.
/// Fails as `chess_parse_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for letters that are not five or six different
/// capitals.
ChessStatus chess_parse_move_with_letters(const struct ChessPosition *position,
                                          const char *text,
                                          const char *letters,
                                          struct ChessMove *out,
                                          struct ChessError *error);

/// Copies a legal move's SAN, with `letters` as for `chess_parse_move_with_letters`; `CHESS_MOVE_TEXT_SIZE` suffices.
/// Fails as `chess_format_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
ChessStatus chess_format_move_with_letters(const struct ChessPosition *position,
                                           struct ChessMove move,
                                           const char *letters,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           struct ChessError *error);

/// Copies the numbered SAN of a line of legal moves, such as "12... Nf6 13. e5", with `letters` as for
/// `chess_parse_move_with_letters`. A move that is all zeros is a null move.
/// Fails as `chess_format_move_with_letters` does, or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_format_line(const struct ChessPosition *position,
                              const struct ChessMove *moves,
                              size_t count,
                              const char *letters,
                              char *buffer,
                              size_t capacity,
                              size_t *length,
                              struct ChessError *error);

/// Reads UCI text such as "e2e4", "a7a8q" or "F@e4", with no position and so no check of legality. "0000" is no move.
/// Fails with `CHESS_ERR_MOVE_SYNTAX`.
ChessStatus chess_move_from_uci(const char *text, struct ChessMove *out, struct ChessError *error);

/// Copies a move's UCI text; `CHESS_MOVE_TEXT_SIZE` suffices.
ChessStatus chess_move_to_uci(struct ChessMove move, char *buffer, size_t capacity, size_t *length);

// --- Diagrams --------------------------------------------------------------------------------------------------------

/// The letters of FEN and FEEN, upper case for White.
#define CHESS_DIAGRAM_ASCII 0
/// Chess figurines in UTF-8. The pieces that only ogi or xiongqi has keep their letters.
#define CHESS_DIAGRAM_UNICODE 1
/// A buffer of this size holds any diagram.
#define CHESS_DIAGRAM_SIZE 512

/// Copies the board as lines of text, in a `CHESS_DIAGRAM_` style and with the side `bottom` below;
/// `CHESS_DIAGRAM_SIZE` suffices. Sanki's hands follow the board.
ChessStatus chess_position_to_diagram(const struct ChessPosition *position,
                                      int32_t style,
                                      int32_t bottom,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *length);

// --- FEEN, the text of a Sanki position ------------------------------------------------------------------------------

/// A buffer of this size holds any FEEN.
#define CHESS_FEEN_SIZE 192

/// Reads a FEEN as a position under Sanki rules, with both counters at 0. Marks that follow from the board need not be
/// right (`^`, check, `+R` against `-R`), a mark for a right that the board rules out is dropped, and hands may be in
/// any order.
/// Fails with `CHESS_ERR_BOARD`, `CHESS_ERR_HAND`, `CHESS_ERR_STYLE`, `CHESS_ERR_FIELD_COUNT`, `CHESS_ERR_KINGS`,
/// `CHESS_ERR_FOREIGN_PIECE`, `CHESS_ERR_PAWN_RANK`, `CHESS_ERR_EN_PASSANT` or `CHESS_ERR_OPPONENT_IN_CHECK`.
ChessStatus chess_position_from_feen(const char *feen, struct ChessPosition **out, struct ChessError *error);

/// Copies the canonical FEEN; `CHESS_FEEN_SIZE` suffices. It holds no counters, and a FIDE position is written as chess
/// against chess.
/// Fails with `CHESS_ERR_UNSUPPORTED` for Chess960 castling rights that standard chess does not have.
ChessStatus chess_position_to_feen(const struct ChessPosition *position, char *buffer, size_t capacity, size_t *length);

// =====================================================================================================================
// Games
// =====================================================================================================================

/// A position and the history that the rules need: a line of moves, and the current ply on it.
typedef struct ChessGame ChessGame;

/// The most plies that a game holds, and the most earlier positions.
#define CHESS_MAX_GAME_PLIES 100000

/// A game that begins at a copy of `start`, under its rules and with its counters.
ChessStatus chess_game_new(const struct ChessPosition *start, struct ChessGame **out);

/// A copy of a game, with its undone moves, its clocks and any declared ending.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_clone(const struct ChessGame *game, struct ChessGame **out);

/// Releases a game.
void chess_game_free(struct ChessGame *game);

/// Plays a move at the current ply, and discards the undone moves. Unless the game is strict, a draw by rule does not
/// stop play: the host reads `chess_game_status` and decides. On a clock the move takes no time.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_GAME_OVER` after a declared ending
/// or any ending of a strict game, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_MAX_GAME_PLIES`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_play(struct ChessGame *game, struct ChessMove move);

/// As `chess_legal_moves`, for the current position, whether or not the game has ended.
ChessStatus chess_game_legal_moves(const struct ChessGame *game,
                                   struct ChessMove *moves,
                                   size_t capacity,
                                   size_t *count);

/// A copy of the current position.
ChessStatus chess_game_position(const struct ChessGame *game, struct ChessPosition **out);

/// Copies the FEN of the current position, as `chess_position_to_fen` gives it; `CHESS_FEN_SIZE` suffices.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
ChessStatus chess_game_to_fen(const struct ChessGame *game, char *buffer, size_t capacity, size_t *length);

/// Lends the current position, with no allocation. The game owns `*out`: do not free it, and do not use it after the
/// next call that takes the game without const.
ChessStatus chess_game_peek_position(const struct ChessGame *game, const struct ChessPosition **out);

// --- Status, result and declared endings -----------------------------------------------------------------------------

/// Play goes on.
#define CHESS_GAME_ONGOING 0
/// The side to move has lost.
#define CHESS_GAME_CHECKMATE 1
/// The side to move has no legal move, and is not in check.
#define CHESS_GAME_STALEMATE 2
/// FIDE: neither side has the material to mate.
#define CHESS_GAME_INSUFFICIENT_MATERIAL 3
/// FIDE: the position has occurred five times.
#define CHESS_GAME_FIVEFOLD_REPETITION 4
/// FIDE: 75 moves with no capture or pawn move.
#define CHESS_GAME_SEVENTYFIVE_MOVES 5
/// FIDE: play goes on, but a draw by repetition can be claimed.
#define CHESS_GAME_THREEFOLD_CLAIMABLE 6
/// FIDE: play goes on, but a draw by the fifty-move rule can be claimed.
#define CHESS_GAME_FIFTY_MOVES_CLAIMABLE 7
/// Sanki: the side to move is walled in by its own pieces. It is a draw, even in check.
#define CHESS_GAME_NOMOVE 8
/// Sanki: a dead position, by the pairing's list of material.
#define CHESS_GAME_INSUFFICIENT 9
/// Sanki: the position has occurred three times.
#define CHESS_GAME_REPETITION 10
/// Sanki: 100 plies with no capture or move of a foot soldier.
#define CHESS_GAME_MOVELIMIT 11
/// Sanki: 600 plies have been played.
#define CHESS_GAME_MOVECAP 12
/// Declared: a side resigned. In chess it is a draw if the other side cannot mate.
#define CHESS_GAME_RESIGNATION 13
/// Declared: the players agreed to a draw.
#define CHESS_GAME_AGREEMENT 14
/// Declared: a draw by repetition was claimed.
#define CHESS_GAME_THREEFOLD_CLAIMED 15
/// Declared: a draw by the fifty-move rule was claimed.
#define CHESS_GAME_FIFTY_MOVES_CLAIMED 16
/// Declared: a side ran out of time, and lost.
#define CHESS_GAME_TIMEOUT_LOSS 17
/// Declared: a side ran out of time, but the other cannot mate.
#define CHESS_GAME_TIMEOUT_DRAW 18
/// FIDE: no series of moves leads to mate, by a proof that is quick enough to try after every move.
#define CHESS_GAME_DEAD_POSITION 19
/// Declared: the game was called off, and has no result.
#define CHESS_GAME_ABORTED 20
/// Declared: an arbiter decided the result.
#define CHESS_GAME_ADJUDICATION 21

/// The game has not ended, or was aborted.
#define CHESS_RESULT_NONE 0
/// 1-0.
#define CHESS_RESULT_WHITE_WINS 1
/// 0-1.
#define CHESS_RESULT_BLACK_WINS 2
/// 1/2-1/2.
#define CHESS_RESULT_DRAW 3

/// The `CHESS_GAME_` constant for the ending that was declared at the current ply, or else for the first that applies
/// in the order of the constants, with a dead position next after insufficient material. A draw that can be claimed has
/// not ended the game.
ChessStatus chess_game_status(const struct ChessGame *game, int32_t *out);

/// A `CHESS_GAME_` constant as one word, such as "checkmate" or "threefold_claimable", or "unknown". No release changes
/// a name.
const char *chess_game_status_name(int32_t status);

/// The `CHESS_RESULT_` constant at the current ply, which is `CHESS_RESULT_NONE` while play goes on, and after
/// `chess_game_abort`.
ChessStatus chess_game_result(const struct ChessGame *game, int32_t *out);

/// Sets whether the game is strict, which a new one is not. In a strict game every ending by rule stops play.
/// A repeat changes nothing.
ChessStatus chess_game_set_strict(struct ChessGame *game, int32_t is_strict);

/// Whether the game is strict.
ChessStatus chess_game_is_strict(const struct ChessGame *game, int32_t *out);

/// Ends the game at the current ply as a loss for `side`, and discards the undone moves. Outside Sanki it is a draw if
/// the other side cannot mate, by `chess_position_may_mate`.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, other than by a dead position in a game that is not strict,
/// or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_resign(struct ChessGame *game, int32_t side);

/// Ends the game at the current ply because the flag of `side` has fallen, and discards the undone moves. It is a loss,
/// or a draw if the other side cannot mate, by `chess_position_may_mate`.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, other than by a dead position in a game that is not strict,
/// or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_time_out(struct ChessGame *game, int32_t side);

/// Calls the game off at the current ply, and discards the undone moves. It is over, and has no result.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended.
ChessStatus chess_game_abort(struct ChessGame *game);

/// Ends the game at the current ply with an arbiter's decision, such as a forfeit, and discards the undone moves.
/// `result` is a `CHESS_RESULT_` constant.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for `CHESS_RESULT_NONE`, or `CHESS_ERR_GAME_OVER` if the game has ended.
ChessStatus chess_game_adjudicate(struct ChessGame *game, int32_t result);

/// Whether `side` may yet mate with the other side's help. A no is certain, and a yes means that no proof was found.
/// It weighs the material and where each piece can ever go, and searches up to 100,000 positions. That takes
/// microseconds as a rule, and a fraction of a second at worst. Sanki's rules judge by material alone.
/// With no memory for the search it says yes, where `chess_game_time_out` and `chess_game_resign` would refuse.
ChessStatus chess_position_may_mate(const struct ChessPosition *position, int32_t side, int32_t *out);

/// Whether it is certain that neither side may mate, by `chess_position_may_mate`. It proves more than
/// `chess_game_status` does. In Sanki, whether the material is insufficient.
ChessStatus chess_position_is_dead(const struct ChessPosition *position, int32_t *out);

/// Whether `side` could mate with the other side's help, judged by material alone.
ChessStatus chess_position_has_mating_material(const struct ChessPosition *position, int32_t side, int32_t *out);

// --- Undo, redo and the history --------------------------------------------------------------------------------------

/// Takes back the last move. It can be redone until a move is played or an ending is declared in its place.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` at the start.
ChessStatus chess_game_undo(struct ChessGame *game);

/// Plays the move that was undone last.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if there is none.
ChessStatus chess_game_redo(struct ChessGame *game);

/// Undoes or redoes moves until `ply` of them are played; 0 is the start. Going to the current ply does nothing.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past the last undone move.
ChessStatus chess_game_go_to(struct ChessGame *game, size_t ply);

/// How many moves lead from the game's start to its current position.
ChessStatus chess_game_ply(const struct ChessGame *game, size_t *out);

/// A copy of the position after `ply` moves, undone ones included; 0 is the start. The game stays where it is.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past the last undone move.
ChessStatus chess_game_position_at(const struct ChessGame *game, size_t ply, struct ChessPosition **out);

/// Copies the moves from the start to the current position; `chess_game_ply` is their number.
ChessStatus chess_game_moves(const struct ChessGame *game, struct ChessMove *moves, size_t capacity, size_t *count);

/// Copies the moves from the start to the current position as text in a `CHESS_NOTATION_`, such as "e4", "e5" and "Nf3".
/// In the buffer there is a space between any two.
ChessStatus chess_game_history(const struct ChessGame *game,
                               int32_t notation,
                               char *buffer,
                               size_t capacity,
                               size_t *length);

/// Copies the moves that can be redone, the next one first; `CHESS_MAX_GAME_PLIES` suffices.
ChessStatus chess_game_undone_moves(const struct ChessGame *game,
                                    struct ChessMove *moves,
                                    size_t capacity,
                                    size_t *count);

/// Copies the pieces that `side` has captured between the start and the current position, in order and as they stood.
/// 64 suffices unless both armies are ogi, and `chess_game_ply` always does.
ChessStatus chess_game_captured_by(const struct ChessGame *game,
                                   int32_t side,
                                   struct ChessPiece *pieces,
                                   size_t capacity,
                                   size_t *count);

/// Records that `position` occurred `count` more times before the game's start, for repetitions and for the search.
/// This is for a host that keeps its own history, and starts a game at the current position. A repeat adds to the
/// count.
/// Fails with `CHESS_ERR_LIMIT_EXCEEDED` after `CHESS_MAX_GAME_PLIES` calls, or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_add_earlier_position(struct ChessGame *game,
                                            const struct ChessPosition *position,
                                            uint32_t count);

/// How many times the current position has occurred, this time and the earlier positions included.
ChessStatus chess_game_repetitions(const struct ChessGame *game, uint32_t *out);

// --- Offers and claims of a draw -------------------------------------------------------------------------------------

/// Offers a draw for `side`, on either side's turn. The offer stands until the other side answers it or moves, or a
/// move is undone or redone. If the other side's offer stands, the game is drawn by agreement. A repeat changes nothing.
/// Fails as `chess_game_agree_draw` does.
ChessStatus chess_game_offer_draw(struct ChessGame *game,
                                  int32_t side);

/// Whether an offer of a draw that `side` made still stands.
ChessStatus chess_game_is_offering_draw(const struct ChessGame *game, int32_t side, int32_t *out);

/// `side` accepts the other side's offer, and the game ends as by `chess_game_agree_draw`.
/// Fails as `chess_game_agree_draw` does, or with `CHESS_ERR_INVALID_CLAIM` if no such offer stands.
ChessStatus chess_game_accept_draw(struct ChessGame *game, int32_t side);

/// `side` turns down the other side's offer.
/// Fails with `CHESS_ERR_GAME_OVER` if the game has ended, or `CHESS_ERR_INVALID_CLAIM` if no such offer stands.
ChessStatus chess_game_decline_draw(struct ChessGame *game, int32_t side);

/// Ends the game at the current ply as a draw by agreement, with or without an offer, and discards the undone moves.
/// Fails with `CHESS_ERR_GAME_OVER` if it has ended, or in a strict game of chess with `CHESS_ERR_INVALID_CLAIM` until
/// each side has moved (FIDE 5.2.3).
ChessStatus chess_game_agree_draw(struct ChessGame *game);

/// Ends the game at the current ply as a draw by threefold repetition or the fifty-move rule, and discards the undone
/// moves.
/// Fails with `CHESS_ERR_GAME_OVER` if it has ended, or with `CHESS_ERR_INVALID_CLAIM` if no draw can be claimed.
ChessStatus chess_game_claim_draw(struct ChessGame *game);

/// Claims a draw for the position that `move` would bring about. A correct claim plays the move and ends the game. A
/// wrong one plays nothing, and FIDE's rules then have the host play the move. In a strict game of chess it also stands
/// as the mover's offer of a draw (FIDE 9.1.2.3), although the call fails.
/// Fails as `chess_game_play` does, or with `CHESS_ERR_INVALID_CLAIM` if no draw could be claimed after the move.
ChessStatus chess_game_claim_draw_with_move(struct ChessGame *game, struct ChessMove move);

/// As `chess_game_claim_draw_with_move` for a move that took `spent_ms` since the turn began, and says whether it was in
/// time. A late claim is not judged: the game ends as by `chess_game_time_out`.
/// Fails as `chess_game_claim_draw_with_move` does.
ChessStatus chess_game_claim_draw_timed(struct ChessGame *game,
                                        struct ChessMove move,
                                        uint64_t spent_ms,
                                        int32_t *out);

/// Copies the moves that `chess_game_claim_draw_with_move` would accept; `CHESS_MAX_MOVES` suffices.
ChessStatus chess_game_claiming_moves(const struct ChessGame *game,
                                      struct ChessMove *moves,
                                      size_t capacity,
                                      size_t *count);

// --- Clocks ----------------------------------------------------------------------------------------------------------
// The library never looks at the time. The host notes when each turn begins, and says how much has been spent since.
// The clocks are kept for every ply, so undoing a move gives its time back, and `chess_pgn_from_game` writes them.

/// What one side's clock shows.
typedef struct ChessClock {
    /// The sizeof of this struct.
    uint32_t size;
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    uint32_t moves_to_go;
    /// The time left. The flag has fallen when this and `delay_ms` are both 0.
    uint64_t remaining_ms;
    /// What is left of this move's simple delay, during which the time does not run.
    uint64_t delay_ms;
    /// The increment after this move, or the most that a Bronstein delay gives back.
    uint64_t increment_ms;
} ChessClock;

/// A buffer of this size holds any time control.
#define CHESS_TIME_CONTROL_SIZE 256

/// Puts the game on the clock. `text` is as in PGN's TimeControl tag, in seconds: "300", "180+2" with an increment,
/// "300d5" with a simple delay, "300b5" with a Bronstein delay, "40/5400+30:1800+30" in stages, or "*60" for a
/// sandglass. "-", "?" and "" take the game off the clock. Stages count moves from the game's start, and each side gets
/// the whole time of the stage that it is in. A repeat forgets the times so far. Other spellings are read where they
/// have only one meaning, such as "20 min + 10 s", "1 in 3 days" or "3|2".
/// Fails with `CHESS_ERR_TIME_CONTROL`, `CHESS_ERR_LIMIT_EXCEEDED` for more than 8 stages, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_set_time_control(struct ChessGame *game, const char *text, struct ChessError *error);

/// Copies the time control as the value of PGN's tag, which is "-" if there is none; `CHESS_TIME_CONTROL_SIZE` suffices.
ChessStatus chess_game_time_control(const struct ChessGame *game,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *length);

/// Plays a move that took `spent_ms` since the turn began, and says whether it was in time. A late move is not played:
/// the game ends as by `chess_game_time_out`. With no time control, every move is in time.
/// Fails as `chess_game_play` does.
ChessStatus chess_game_play_timed(struct ChessGame *game, struct ChessMove move, uint64_t spent_ms, int32_t *out);

/// What the clock of `side` shows when the side to move has thought for `spent_ms`. If the flag has fallen, call
/// `chess_game_time_out`.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game is not on the clock.
ChessStatus chess_game_clock(const struct ChessGame *game, int32_t side, uint64_t spent_ms, struct ChessClock *out);

/// Sets the time that `side` had when the current turn began: for odds, a penalty, or a game that is resumed.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game is not on the clock.
ChessStatus chess_game_set_time_left(struct ChessGame *game, int32_t side, uint64_t time_ms);

// --- Dragging pieces: what a board widget asks -----------------------------------------------------------------------

/// Copies the legal moves of the piece on `from`; `CHESS_MAX_MOVES` suffices.
ChessStatus chess_legal_moves_from(const struct ChessPosition *position,
                                   int32_t from,
                                   struct ChessMove *moves,
                                   size_t capacity,
                                   size_t *count);

/// The set of squares to which the piece on `from` can be dragged. A castling gives the king's landing square and the
/// rook's square.
ChessStatus chess_drag_targets(const struct ChessPosition *position, int32_t from, uint64_t *out);

/// The set of squares on which the side to move can drop a `CHESS_PIECE_` kind from its hand.
ChessStatus chess_drop_targets(const struct ChessPosition *position, int32_t kind, uint64_t *out);

/// The set of squares to which the waiting side's piece on `from` could be dragged after at least one legal move.
ChessStatus chess_premove_targets(const struct ChessPosition *position, int32_t from, uint64_t *out);

/// The set of squares on which the waiting side could drop a `CHESS_PIECE_` kind after at least one legal move.
ChessStatus chess_premove_drop_targets(const struct ChessPosition *position, int32_t kind, uint64_t *out);

/// No promotion offers more pieces.
#define CHESS_MAX_PROMOTION_CHOICES 4

/// Copies the pieces among which the player must choose for a drag, the strongest first; `CHESS_MAX_PROMOTION_CHOICES`
/// suffices. There are none unless the drag is a legal promotion of a pawn or a soldier.
ChessStatus chess_promotion_choices(const struct ChessPosition *position,
                                    int32_t from,
                                    int32_t to,
                                    struct ChessPiece *pieces,
                                    size_t capacity,
                                    size_t *count);

/// The legal move for a drag. The king castles when it is put on its rook, or on its landing square from two or more
/// squares away. `promotion` is a `CHESS_PIECE_` kind or `CHESS_PIECE_NONE`, and is used only where there is a choice.
/// Fails with `CHESS_ERR_PROMOTION_REQUIRED`, or with `CHESS_ERR_ILLEGAL_MOVE` and the message of `chess_explain_move`.
ChessStatus chess_drag_move(const struct ChessPosition *position,
                            int32_t from,
                            int32_t to,
                            int32_t promotion,
                            struct ChessMove *out,
                            struct ChessError *error);

// --- What a move changes, for animation ------------------------------------------------------------------------------

/// Everything that a legal move changes on the board. An absent square is `CHESS_SQUARE_NONE`, and an absent piece
/// has the kind `CHESS_PIECE_NONE`.
typedef struct ChessMoveEffect {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// The piece that moves or is dropped, before any promotion.
    struct ChessPiece piece;
    /// What it promotes to.
    struct ChessPiece promotion;
    /// The piece that it captures.
    struct ChessPiece captured;
    /// Under Sanki rules, what the captured piece becomes in a hand or tray, with the holder as its side.
    struct ChessPiece to_hand;
    /// The square that the piece leaves, unless it is dropped.
    int32_t from;
    /// The square where it lands. When castling in Chess960, that need not be the move's `to`.
    int32_t to;
    /// Where the captured piece stood, which for en passant is not `to`.
    int32_t captured_square;
    /// When castling, the square that the rook leaves.
    int32_t rook_from;
    /// When castling, the square where the rook lands.
    int32_t rook_to;
    /// 1 if the move gives check, and 0 if not.
    int32_t check;
    /// 1 if the move mates, and 0 if not.
    int32_t checkmate;
} ChessMoveEffect;

/// What a move would do.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
ChessStatus chess_describe_move(const struct ChessPosition *position,
                                struct ChessMove move,
                                struct ChessMoveEffect *out);

// --- Why a move is illegal -------------------------------------------------------------------------------------------

/// The move is legal.
#define CHESS_ILLEGAL_NONE 0
/// There is no piece on the square.
#define CHESS_ILLEGAL_NO_PIECE 1
/// The piece belongs to the side that is not to move.
#define CHESS_ILLEGAL_WRONG_SIDE 2
/// The piece does not move that way.
#define CHESS_ILLEGAL_UNREACHABLE 3
/// A piece stands in the way, of a move or of a castling.
#define CHESS_ILLEGAL_BLOCKED 4
/// The target holds one of the mover's own pieces, or for a drop any piece.
#define CHESS_ILLEGAL_OCCUPIED 5
/// The move would uncover an attack on the king.
#define CHESS_ILLEGAL_PINNED 6
/// The king is in check, and still would be.
#define CHESS_ILLEGAL_STILL_IN_CHECK 7
/// The king would land on an attacked square.
#define CHESS_ILLEGAL_INTO_CHECK 8
/// The right to castle on that wing is gone.
#define CHESS_ILLEGAL_NO_CASTLING_RIGHT 9
/// A king cannot castle while it is in check.
#define CHESS_ILLEGAL_CASTLING_IN_CHECK 10
/// The king would pass over an attacked square.
#define CHESS_ILLEGAL_CASTLING_THROUGH_CHECK 11
/// The move promotes, and does not say to what.
#define CHESS_ILLEGAL_PROMOTION_REQUIRED 12
/// The move does not promote, or not to that piece.
#define CHESS_ILLEGAL_WRONG_PROMOTION 13
/// The mover has no such piece to drop.
#define CHESS_ILLEGAL_NOT_IN_HAND 14
/// A fu cannot be dropped on the last rank.
#define CHESS_ILLEGAL_DROP_ON_LAST_RANK 15
/// A fu cannot be dropped on a file that holds a fu of its side.
#define CHESS_ILLEGAL_NIFU 16
/// A fu cannot be dropped to give mate.
#define CHESS_ILLEGAL_UCHIFUZUME 17

/// A buffer of this size holds any explanation of an illegal move.
#define CHESS_EXPLANATION_SIZE 256

/// The `CHESS_ILLEGAL_` constant for the rule that a move breaks, or `CHESS_ILLEGAL_NONE` if it is legal. The optional
/// `culprits` gets the set of the pieces that block the move, or that attack the king or its path.
ChessStatus chess_diagnose_move(const struct ChessPosition *position,
                                struct ChessMove move,
                                int32_t *reason,
                                uint64_t *culprits);

/// Copies why a move is illegal, in English fit for a learner; `CHESS_EXPLANATION_SIZE` suffices. The text is empty for
/// a legal move, and its wording may change.
ChessStatus chess_explain_move(const struct ChessPosition *position,
                               struct ChessMove move,
                               char *buffer,
                               size_t capacity,
                               size_t *length);

// =====================================================================================================================
// The player
// =====================================================================================================================

// --- Strength: who is playing ----------------------------------------------------------------------------------------

/// No search goes deeper. A larger `max_depth` means this.
#define CHESS_MAX_DEPTH 100
/// The default `hash_kb`.
#define CHESS_DEFAULT_HASH_KB 16384

/// The network where there is one for the position, and the classical base elsewhere.
#define CHESS_BASE_NETWORK 0
/// The sum of the terms, so that a weight of 0 removes its term.
#define CHESS_BASE_CLASSICAL 1

/// How much each term of the evaluation counts, in percent. Any value is allowed. The struct will never grow.
/// The evaluation is `base + sum((weight - 100) / 100 * term)`.
typedef struct ChessWeights {
    /// The pieces on the board.
    int32_t material;
    /// The pieces that can be dropped.
    int32_t hand;
    /// Where the pieces stand.
    int32_t placement;
    /// Shelter of the kings and generals, and attacks on them.
    int32_t royal_safety;
    /// The pawn structure.
    int32_t structure;
    /// The pieces' mobility, and their threats.
    int32_t mobility;
    /// How much worse than level a draw is for the side that searches, in centipawns.
    int32_t contempt;
} ChessWeights;

/// Who is playing. Start from `chess_strength_init`, which gives full strength.
typedef struct ChessStrength {
    /// The sizeof of this struct.
    uint32_t size;
    /// The deepest iteration in plies, or 0 for no limit.
    uint32_t max_depth;
    /// The most memory for the transposition table, of which a short search takes less. 0 turns the table off.
    /// An engine keeps the size that it was given, but 0 turns its table off too.
    uint32_t hash_kb;
    /// From 1, the weakest, to `CHESS_MAX_LEVEL`, or 0 for none. Each stands for a rating.
    uint32_t level;
    /// At full strength a nonzero seed picks among moves that are proved equally best. Below it, the seed decides
    /// which of the moves that people play is drawn. One seed serves for a whole game.
    uint64_t seed;
    /// The weight of each term of the evaluation. A rated player prefers moves that suit them, but scores without them.
    struct ChessWeights weights;
    /// The evaluation that the weights adjust: a `CHESS_BASE_` constant.
    int32_t base;
    /// Plays as people of this rating do, from `CHESS_MIN_RATING` to `CHESS_MAX_RATING` on Lichess's scale, whatever
    /// the level. With 0 here and for the level, it plays at full strength.
    uint32_t rating;
    /// Leave it 0.
    uint32_t reserved;
    /// The rating of the player that it faces, or 0 if that is not known. It changes the manners, and never the moves.
    uint32_t opponent_rating;
    /// Leave it 0.
    uint32_t reserved_2;
} ChessStrength;

/// Sets a struct of `size` bytes to the defaults, which are full strength.
ChessStatus chess_strength_init(struct ChessStrength *strength, size_t size);

// --- Limits: when a search must end ----------------------------------------------------------------------------------

/// Returns nonzero to stop a search. It runs on the thread that called the search, at least every 1,024 nodes after
/// depth 1, and never after that call returns. It must return: no exception or `longjmp` may cross the library.
/// It may call the library, and even change or free the game or free the engine that is being searched with.
typedef int32_t (*ChessStopFn)(void *user);

/// The budget of a search that has no limit of any kind: no depth, level, nodes, time, clock, mate or stop callback.
#define CHESS_DEFAULT_NODES 200000

/// The limits of one search. The first that is reached ends it, but depth 1 is always completed. 0 is no limit.
typedef struct ChessLimits {
    /// The sizeof of this struct.
    uint32_t size;
    /// MultiPV: how many of the best moves get a line and an exact score, which `chess_engine_line` reads. 0 means 1.
    uint32_t lines;
    /// The most positions to visit.
    uint64_t max_nodes;
    /// The most time to take.
    uint64_t max_time_ms;
    /// The time on the mover's clock, from which the search decides how long to think. A rated player errs more when
    /// it is short.
    /// There is a clock if this or `increment_ms` is not 0.
    uint64_t remaining_ms;
    /// The time that is added to that clock after each move.
    uint64_t increment_ms;
    /// The moves until more time is added, this one included, or 0 if the time is for the rest of the game.
    uint32_t moves_to_go;
    /// Looks for a mate in at most this many moves, with no pruning that could hide one.
    uint32_t mate;
    /// Nonzero turns the default budget off, for a search that runs until it is stopped. `chess_choose` ignores it.
    int32_t infinite;
    /// Nonzero suspends the time and the clock until `chess_engine_ponder_hit`. `chess_choose` ignores it.
    int32_t ponder;
    /// The legal moves to choose among. They are copied.
    const struct ChessMove *root_moves;
    /// The number of `root_moves`, or 0 to choose among all moves.
    size_t root_move_count;
    /// Ends a verdict or the search for a puzzle, which then has no result. Only the calls that list
    /// `CHESS_ERR_CANCELLED` read it. It is optional, is no limit, and changes no result.
    ChessStopFn should_cancel;
    /// What `should_cancel` is given.
    void *user;
} ChessLimits;

/// Sets a struct of `size` bytes to no limit at all.
ChessStatus chess_limits_init(struct ChessLimits *limits, size_t size);

// --- Scores and lines: what a search has found -----------------------------------------------------------------------

/// The score of a mate on the board. A mate to come scores this less its distance in plies.
#define CHESS_MATE_SCORE 32000
/// The score of a position that a tablebase gives as won. A line that leads to one scores this less its plies.
#define CHESS_TABLEBASE_WIN_SCORE 31000
/// The largest score that is neither a mate nor a tablebase win.
#define CHESS_MAX_EVALUATION 30000
/// The most moves in a principal variation.
#define CHESS_MAX_LINE_LENGTH 64

/// A move, its score from the mover's side, and the line that is expected after it.
typedef struct ChessChoice {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// The move. It is all zeros in the assessment of a finished game.
    struct ChessMove move;
    /// The score in centipawns.
    int32_t score_cp;
    /// The moves to mate: negative when the mover is mated, and 0 if no mate is seen.
    int32_t mate_in;
    /// The last depth that was searched to the end, in plies.
    uint32_t depth;
    /// The length of the longest line that was searched, in plies (UCI's `seldepth`).
    uint32_t selective_depth;
    /// The positions that the whole search has visited.
    uint64_t nodes;
    /// Its place among the lines that were asked for, from 0 for the best.
    uint32_t rank;
    /// How much of the transposition table this search has filled, in thousandths.
    uint32_t hash_permille;
    /// The mover's chance to win against a copy of the engine, in thousandths.
    uint32_t win_permille;
    /// The chance of a draw, in thousandths.
    uint32_t draw_permille;
    /// The chance of a loss, in thousandths. The three add up to 1,000.
    uint32_t loss_permille;
    /// How many moves `pv` has.
    uint32_t pv_length;
    /// The principal variation: legal moves, of which the first is `move`.
    struct ChessMove pv[CHESS_MAX_LINE_LENGTH];
    /// The successful probes of the tablebase in the whole search.
    uint64_t tablebase_hits;
} ChessChoice;

// --- Choosing a move -------------------------------------------------------------------------------------------------
// These calls keep nothing from one to the next.

/// Receives each line whenever a depth is completed. `line` lasts for the call. It runs as `ChessStopFn` does.
typedef void (*ChessProgressFn)(void *user, const struct ChessChoice *line);

/// Chooses a move in the game's current position. `strength`, `limits`, `should_stop` and `user` are optional. Depth 1
/// is exempt from every limit, so a move always comes back; a drawn game that still has moves gets one. With no limit
/// of any kind the budget is `CHESS_DEFAULT_NODES`. Without `should_stop`, `max_time_ms` and a clock, the choice is a
/// pure function of the arguments on every platform.
/// Fails with `CHESS_ERR_NO_LEGAL_MOVE` if and only if there is none, `CHESS_ERR_ILLEGAL_MOVE` or
/// `CHESS_ERR_PROMOTION_REQUIRED` for a root move, `CHESS_ERR_UNSUPPORTED` for a limit on time where there is no clock,
/// or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_choose(const struct ChessGame *game,
                         const struct ChessStrength *strength,
                         const struct ChessLimits *limits,
                         ChessStopFn should_stop,
                         void *user,
                         struct ChessChoice *out);

/// As `chess_choose`, for a host that decides whether to resign or to offer a draw. A finished game is not searched: it
/// has no move, and scores 0, `CHESS_MATE_SCORE` or its negative.
/// Fails as `chess_choose` does, but never with `CHESS_ERR_NO_LEGAL_MOVE`.
ChessStatus chess_assess(const struct ChessGame *game,
                         const struct ChessStrength *strength,
                         const struct ChessLimits *limits,
                         ChessStopFn should_stop,
                         void *user,
                         struct ChessChoice *out);

/// The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with it.
/// Fails with `CHESS_ERR_NO_LEGAL_MOVE` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_best_move(const struct ChessPosition *position, uint32_t depth, struct ChessMove *out);

// --- Levels ----------------------------------------------------------------------------------------------------------

/// The strongest level below full strength.
#define CHESS_MAX_LEVEL 20

/// The rating that a level plays at, on Lichess's scale.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` outside 1 to `CHESS_MAX_LEVEL`.
ChessStatus chess_level_elo(uint32_t level, uint32_t *out);

/// The level whose rating is nearest.
uint32_t chess_level_for_elo(uint32_t elo);

// --- Styles ----------------------------------------------------------------------------------------------------------

/// The default weights, and the strongest.
#define CHESS_STYLE_BALANCED 0
/// Gives material for an attack on the king, and avoids draws.
#define CHESS_STYLE_ATTACKING 1
/// Keeps its pawns in order, and is content with a draw.
#define CHESS_STYLE_SOLID 2
/// Takes what is offered, whatever it costs in position.
#define CHESS_STYLE_MATERIALIST 3
/// Gives material for free and well-placed pieces.
#define CHESS_STYLE_ACTIVE 4

/// The weights of a `CHESS_STYLE_` constant. Styles are numbered from 0 with no gap, so a host can list them.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` past the last.
ChessStatus chess_style_weights(int32_t style, struct ChessWeights *out);

/// The name of a `CHESS_STYLE_` constant, such as "attacking", or "unknown".
const char *chess_style_name(int32_t style);

// --- Opponents that play like people ---------------------------------------------------------------------------------

// --- The moves that people play --------------------------------------------------------------------------------------
// Ratings are on Lichess's scale. For an opponent of some rating, set `ChessStrength.rating`.

/// The rating of an opponent that a child beats.
#define CHESS_MIN_RATING 100
/// The highest rating below full strength.
#define CHESS_MAX_RATING 3000

/// A move, and how often people play it. The struct will never grow.
typedef struct ChessPrediction {
    /// The move.
    struct ChessMove move;
    /// Its chance in millionths, which is at least 1.
    uint32_t ppm;
} ChessPrediction;

/// Every legal move, the likeliest first, with the chance that a person rated `elo` plays it. The chances add up to a
/// million. A rating outside `CHESS_MIN_RATING` to `CHESS_MAX_RATING` means the nearer of those. `CHESS_MAX_MOVES`
/// always suffices.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_predict_moves(const struct ChessGame *game,
                                uint32_t elo,
                                struct ChessPrediction *moves,
                                size_t capacity,
                                size_t *count);

// --- An opponent's manners -------------------------------------------------------------------------------------------

/// Advice to the host on how its opponent should behave now. The host may ignore any of it.
typedef struct ChessManners {
    /// The sizeof of this struct.
    uint32_t size;
    /// Whether to resign in place of moving.
    int32_t resigns;
    /// Whether to offer a draw with the move.
    int32_t offers_draw;
    /// Whether to accept a draw, if one is on offer.
    int32_t accepts_draw;
    /// How long to wait before showing the move. It is 0 if the other side is to move.
    uint64_t think_ms;
} ChessManners;

/// How a person would behave as `side`, which is `CHESS_WHITE` or `CHESS_BLACK`. The two ratings, the seed and the
/// contempt of the optional `strength` decide it, and full strength behaves as the highest rating does. Of the optional
/// `limits` only that side's clock is read. A finished game gives all zeros. It takes about a millisecond.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_advise(const struct ChessGame *game,
                         int32_t side,
                         const struct ChessStrength *strength,
                         const struct ChessLimits *limits,
                         struct ChessManners *out);

// --- A rating from a player's moves and results ----------------------------------------------------------------------

/// A buffer of this size holds the text of any rater, with its NUL.
#define CHESS_RATER_TEXT_SIZE 512

/// Gathers the moves and results of one player, and estimates a rating from them. Old games fade as new ones are added,
/// so it follows a player who improves.
typedef struct ChessRater ChessRater;

/// A rating on Lichess's scale, and how sure it is.
typedef struct ChessEstimate {
    /// The sizeof of this struct.
    uint32_t size;
    /// The mean of the ratings that the player may have.
    uint32_t rating;
    /// Their standard deviation: the true rating is this near about two times in three.
    uint32_t uncertainty;
    /// The moves that it rests on.
    uint32_t moves;
    /// The results that it rests on.
    uint32_t results;
} ChessEstimate;

/// A rater that has seen nothing.
ChessStatus chess_rater_new(struct ChessRater **out);

/// A rater from the text that `chess_rater_to_text` gave, in this release or an earlier one.
/// Fails with `CHESS_ERR_RATER_FORMAT`, `CHESS_ERR_INVALID_UTF8` or `CHESS_ERR_LIMIT_EXCEEDED`.
ChessStatus chess_rater_from_text(const char *text, struct ChessRater **out, struct ChessError *error);

/// All that the rater knows, as one line of ASCII to store. `CHESS_RATER_TEXT_SIZE` suffices.
ChessStatus chess_rater_to_text(const struct ChessRater *rater, char *buffer, size_t capacity, size_t *length);

/// Releases a rater.
void chess_rater_free(struct ChessRater *rater);

/// Adds a move that the player makes in the game's current position, in under a millisecond. A repeat counts again.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_rater_add_move(struct ChessRater *rater, const struct ChessGame *game, struct ChessMove move);

/// Adds every move that `side`, which is `CHESS_WHITE` or `CHESS_BLACK`, made on the way to the game's current
/// position. A repeat counts again.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_rater_add_game(struct ChessRater *rater, const struct ChessGame *game, int32_t side);

/// Adds the result of a game in which the player had `side`, as a `CHESS_RESULT_` constant. A repeat counts again.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for `CHESS_RESULT_NONE`, or for a rating outside `CHESS_MIN_RATING` to
/// `CHESS_MAX_RATING`.
ChessStatus chess_rater_add_result(struct ChessRater *rater, int32_t side, int32_t result, uint32_t opponent_rating);

/// Lets days pass. All that the rater has seen counts for half after 180, so it is less sure, and quicker to change.
ChessStatus chess_rater_fade(struct ChessRater *rater, uint32_t days);

/// The rating that the moves and results so far suggest. With none it is a middling one, with a wide uncertainty.
ChessStatus chess_rater_estimate(const struct ChessRater *rater, struct ChessEstimate *out);

// --- Engines, which keep their tables between searches ---------------------------------------------------------------

/// A player that keeps its transposition table and its histories from one search to the next.
/// Unlike other handles, it may be used through a const pointer at any time, even during a search. Of the other calls
/// one runs at a time, and a second, from another thread or from a callback, fails with `CHESS_ERR_BUSY`.
/// With one thread and no limit on time, the same calls in the same order give the same results.
typedef struct ChessEngine ChessEngine;

/// The most threads that an engine searches with.
#define CHESS_MAX_THREADS 256

/// An engine with one thread and a table of `hash_kb` kilobytes.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_engine_new(uint32_t hash_kb, struct ChessEngine **out);

/// Releases an engine. From a callback, it also stops the engine's search and waits for its other threads. The engine
/// reads no lent table after this returns.
void chess_engine_free(struct ChessEngine *engine);

/// Forgets every earlier search, as for a new game.
/// Fails with `CHESS_ERR_BUSY`.
ChessStatus chess_engine_clear(struct ChessEngine *engine);

/// Replaces the table by an empty one of `hash_kb` kilobytes.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_OUT_OF_MEMORY`, and then keeps the old one.
ChessStatus chess_engine_resize(struct ChessEngine *engine, uint32_t hash_kb);

/// Sets how many threads `chess_engine_search` uses, from 1 to `CHESS_MAX_THREADS`, the caller's included. The others
/// live only as long as a search. A level and a search in slices always use one.
/// Fails with `CHESS_ERR_BUSY` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_engine_set_threads(struct ChessEngine *engine, uint32_t threads);

/// Shares the tables that `tablebase` has now with the engine's later searches at full strength. `tablebase` is
/// optional, and NULL means none. Another call replaces the tables, and the engine reads the earlier ones no more.
/// Fails with `CHESS_ERR_BUSY`.
ChessStatus chess_engine_set_tablebase(struct ChessEngine *engine, const struct ChessTablebase *tablebase);

/// Shares an opening book with the engine's later searches, which play from it at any strength. The strength's seed
/// draws the move, as in `chess_book_pick`. The book is not asked in a repeated position, by an `infinite` search, or in
/// a search for a `mate`. `book` is optional, NULL means none, and it may be freed after the call.
/// Fails with `CHESS_ERR_BUSY`.
ChessStatus chess_engine_set_book(struct ChessEngine *engine,
                                  const struct ChessBook *book);

/// As `chess_choose`, with the engine's tables. `on_progress` is optional too, and gets the same `user`.
/// Fails as `chess_choose` does, or with `CHESS_ERR_BUSY`.
ChessStatus chess_engine_search(struct ChessEngine *engine,
                                const struct ChessGame *game,
                                const struct ChessStrength *strength,
                                const struct ChessLimits *limits,
                                ChessStopFn should_stop,
                                ChessProgressFn on_progress,
                                void *user,
                                struct ChessChoice *out);

/// One of the `lines` of the search that was begun last, from rank 0 for the best.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` past the last line.
ChessStatus chess_engine_line(struct ChessEngine *engine, uint32_t rank, struct ChessChoice *out);

// --- Searching in slices, with no thread -----------------------------------------------------------------------------

/// Begins a search that `chess_engine_step` carries on, with no thread and no callback. It completes depth 1, and
/// replaces any earlier search. `strength` and `limits` are optional, and the game may change or be freed afterwards.
/// Fails as `chess_engine_search` does.
ChessStatus chess_engine_begin(struct ChessEngine *engine,
                               const struct ChessGame *game,
                               const struct ChessStrength *strength,
                               const struct ChessLimits *limits);

/// Searches at least one more node and at most 400 more than `nodes`, and gives whether a limit has been reached. After
/// that it searches no more. A search visits the same nodes however it is sliced.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` if no search was begun.
ChessStatus chess_engine_step(struct ChessEngine *engine, uint64_t nodes, int32_t *is_over);

/// Ends a search in slices, over or not, and gives its choice. A repeat gives the same choice.
/// Fails with `CHESS_ERR_BUSY`, or with `CHESS_ERR_NOT_FOUND` if no search was begun.
ChessStatus chess_engine_finish(struct ChessEngine *engine, struct ChessChoice *out);

// --- Watching and stopping a search from another thread --------------------------------------------------------------
// Any thread may make these calls at any time, even during a search.

/// The best line so far of the search that is running, or else of the last one.
/// Fails with `CHESS_ERR_NOT_FOUND` before the first search and after a clear.
ChessStatus chess_engine_progress(const struct ChessEngine *engine, struct ChessChoice *out);

/// Stops the search that is running. If none is, it stops the next one, so that a stop is not lost when the searching
/// thread starts late. Two stops count as one.
ChessStatus chess_engine_stop(const struct ChessEngine *engine);

/// Starts the clock of a search that is pondering or, if none is running, of the next one. Two hits count as one.
ChessStatus chess_engine_ponder_hit(const struct ChessEngine *engine);

/// Withdraws a stop or a ponder hit that came after its search had ended, and would otherwise apply to the next one.
/// Call it before you hand a search to another thread.
ChessStatus chess_engine_withdraw_stop(const struct ChessEngine *engine);

// =====================================================================================================================
// The coach
// =====================================================================================================================

// --- Languages -------------------------------------------------------------------------------------------------------
// A catalogue has the words for every message. English, Spanish, German and Russian are built in, and a host can
// translate or reword them in Fluent (projectfluent.org). docs/translate.md describes how.

/// The words for every message, in one language. Any threads may read one while none adds to it.
typedef struct ChessCatalogue ChessCatalogue;

/// The most bytes of text that can be added to one catalogue.
#define CHESS_MAX_CATALOGUE_LENGTH 1048576

/// A built-in language: "en", "es", "de" or "ru". A region, as in "es-MX", is allowed and changes nothing.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for any other, `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_catalogue_new(const char *language, struct ChessCatalogue **out, struct ChessError *error);

/// Releases a catalogue.
void chess_catalogue_free(struct ChessCatalogue *catalogue);

/// Adds Fluent text, whose entries take the place of those with the same ids. In the catalogue's own `language` it
/// rewords. In another, such as "fr", it translates, and a message that it lacks stays in the catalogue's own.
/// Fails with `CHESS_ERR_CATALOGUE`, whose message has the line and the cause; `CHESS_ERR_INVALID_ARGUMENT` for a bad
/// code or a second translation; `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_catalogue_add(struct ChessCatalogue *catalogue,
                                const char *language,
                                const char *text,
                                struct ChessError *error);

// --- Messages: what the library has to say, as data and in any language ----------------------------------------------
// A message is an id with named arguments. No release changes those of a message, but a later one may add messages and
// reword any.

/// A list of messages, which may be empty. It knows which side is "you", if either is. It is immutable, and outlives
/// what it came from.
typedef struct ChessMessages ChessMessages;

/// The argument is `side`.
#define CHESS_ARGUMENT_SIDE 0
/// The argument is `square`.
#define CHESS_ARGUMENT_SQUARE 1
/// The argument is `piece`, with its `side` and any `square`. `text` is its English name, such as "chariot".
#define CHESS_ARGUMENT_PIECE 2
/// The argument is `move`. `text` is its SAN.
#define CHESS_ARGUMENT_MOVE 3
/// The argument is `number`.
#define CHESS_ARGUMENT_NUMBER 4
/// The argument is `text`, such as an opening's name, which is not translated.
#define CHESS_ARGUMENT_TEXT 5
/// The argument is `text`, which is one of a few fixed words, such as "kingside".
#define CHESS_ARGUMENT_KEYWORD 6

/// A buffer of this size holds any id of a message, or name of an argument.
#define CHESS_MESSAGE_ID_SIZE 64
/// The size of an argument's text, with its NUL.
#define CHESS_ARGUMENT_TEXT_SIZE 256

/// One value of a message. A list of squares, pieces or moves gives one for each item, all with the same name.
typedef struct ChessArgument {
    /// The name, such as "victim".
    char name[CHESS_MESSAGE_ID_SIZE];
    /// A `CHESS_ARGUMENT_` constant, which says what fields count. The others are 0, none or empty.
    int32_t kind;
    /// A side, or a piece's owner.
    int32_t side;
    /// A `CHESS_PIECE_` constant.
    int32_t piece;
    /// A square, or `CHESS_SQUARE_NONE`.
    int32_t square;
    /// A move.
    struct ChessMove move;
    /// A number.
    int32_t number;
    /// A text, a keyword, a piece's name or a move's SAN.
    char text[CHESS_ARGUMENT_TEXT_SIZE];
} ChessArgument;

/// One of every message that the library has, with made-up arguments that differ with `variant`. It shows each id and
/// its arguments, and lets a translator read a catalogue. In the odd variants White is "you".
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_messages_examples(uint32_t variant, struct ChessMessages **out);

/// Releases a list of messages.
void chess_messages_free(struct ChessMessages *messages);

/// All the messages as one text, in the words of the optional `catalogue`, or in English.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_messages_text(const struct ChessMessages *messages,
                                const struct ChessCatalogue *catalogue,
                                char *buffer,
                                size_t capacity,
                                size_t *length);

/// How many messages there are.
ChessStatus chess_messages_count(const struct ChessMessages *messages, size_t *out);

/// One message, from 0, in the words of the optional `catalogue`, or in English.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
ChessStatus chess_messages_text_at(const struct ChessMessages *messages,
                                   size_t index,
                                   const struct ChessCatalogue *catalogue,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/// A message's id, such as "risk-capture"; `CHESS_MESSAGE_ID_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last message.
ChessStatus chess_messages_id_at(const struct ChessMessages *messages,
                                 size_t index,
                                 char *buffer,
                                 size_t capacity,
                                 size_t *length);

/// A message's arguments.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last message.
ChessStatus chess_messages_arguments_at(const struct ChessMessages *messages,
                                        size_t index,
                                        struct ChessArgument *arguments,
                                        size_t capacity,
                                        size_t *count);

/// A move in words, for a screen reader: one message, such as "knight takes f3, check".
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
ChessStatus chess_position_move_messages(const struct ChessPosition *position,
                                         struct ChessMove move,
                                         struct ChessMessages **out);

/// Why a move is illegal, with the mover as "you". There is no message for a legal move.
ChessStatus chess_position_illegal_move_messages(const struct ChessPosition *position,
                                                 struct ChessMove move,
                                                 struct ChessMessages **out);

/// A message for each of the board's faults, in the order of `chess_editor_faults`.
ChessStatus chess_editor_fault_messages(const struct ChessEditor *editor, struct ChessMessages **out);

// --- What is at stake on the board -----------------------------------------------------------------------------------
// These calls search nothing, so a host may make them while a piece is being dragged. Material is in centipawns, as in
// `chess_position_material_balance`.

/// The size of the `text` in the coach's structs, with its NUL. It is English, and its wording may change.
/// `ChessMessages` has the same in every language.
#define CHESS_COACH_TEXT_SIZE 320

/// What the opponent can do at once after a move.
typedef struct ChessRisk {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// Whether there is anything to warn of. If not, the other fields are 0, none or empty.
    int32_t is_risky;
    /// Whether the reply is mate.
    int32_t is_mate;
    /// The material that is lost, less what the move itself wins. It is 0 for a mate.
    int32_t loss_cp;
    /// The opponent's reply.
    struct ChessMove reply;
    /// Where the reply captures, or `CHESS_SQUARE_NONE`.
    int32_t victim_square;
    /// The `CHESS_PIECE_` that it captures.
    int32_t victim_piece;
    /// A sentence such as "Black can take the queen on e6 with fxe6."
    char text[CHESS_COACH_TEXT_SIZE];
} ChessRisk;

/// Static exchange evaluation: the material that a move wins if both sides then capture on its square for as long as it
/// pays, each with its cheapest piece that legally can. It is negative for a loss.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
ChessStatus chess_position_exchange_value(const struct ChessPosition *position, struct ChessMove move, int32_t *out);

/// The set of the squares of a side's pieces that the other side would win material by capturing, if it were to move.
ChessStatus chess_position_hanging(const struct ChessPosition *position, int32_t side, uint64_t *out);

/// The check before "Are you sure?": the material or the mate in one that a move gives away, if another move gives
/// less. It sees only captures, so it warns of a sound sacrifice and not of a fork.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
ChessStatus chess_position_move_risk(const struct ChessPosition *position,
                                     struct ChessMove move,
                                     struct ChessRisk *out);

/// The warning of `chess_position_move_risk`, with the mover as "you". There is no message if there is no risk.
/// Fails as `chess_position_move_risk` does.
ChessStatus chess_position_risk_messages(const struct ChessPosition *position,
                                         struct ChessMove move,
                                         struct ChessMessages **out);

// --- Motifs: the tactical ideas in a line ----------------------------------------------------------------------------
// A `CHESS_MOTIF_` constant is the number of a bit in a set of motifs. Its comment says what the actor, the target and
// the second piece of a `ChessTactic` are.

/// No motif, where a struct has no tactic.
#define CHESS_MOTIF_NONE -1
/// The actor attacks the target and the second piece at once.
#define CHESS_MOTIF_FORK 0
/// The target cannot leave the actor's line, because the second piece stands behind it.
#define CHESS_MOTIF_PIN 1
/// The target must leave the actor's line, and the second piece, behind it, is taken.
#define CHESS_MOTIF_SKEWER 2
/// The second piece moves out of the actor's line to the target.
#define CHESS_MOTIF_DISCOVERED_ATTACK 3
/// The actor and the second piece both check the target.
#define CHESS_MOTIF_DOUBLE_CHECK 4
/// The actor takes the target, an undefended piece and no pawn, with the line's first move.
#define CHESS_MOTIF_HANGING_PIECE 5
/// The actor attacks the target, which has no safe square.
#define CHESS_MOTIF_TRAPPED_PIECE 6
/// The actor draws the target away from what it defends: the second piece, or an empty square.
#define CHESS_MOTIF_DEFLECTION 7
/// The actor is given up to draw the target to its square, where it is attacked.
#define CHESS_MOTIF_ATTRACTION 8
/// The actor is given up to the target for less than it is worth.
#define CHESS_MOTIF_SACRIFICE 9
/// The actor mates the target along its first rank, behind its own pieces.
#define CHESS_MOTIF_BACK_RANK_MATE 10
/// The actor mates the target by a leap, when its own pieces fill every square around it.
#define CHESS_MOTIF_SMOTHERED_MATE 11
/// A pawn promotes. The actor is the new piece.
#define CHESS_MOTIF_PROMOTION 12
/// The actor takes the target, which defended the second piece.
#define CHESS_MOTIF_CAPTURING_DEFENDER 13

/// One use of a motif. Its pieces are where they stand after its move, or where that move captured them. An absent one
/// has `CHESS_SQUARE_NONE` and `CHESS_PIECE_NONE`.
typedef struct ChessTactic {
    /// A `CHESS_MOTIF_` constant.
    int32_t motif;
    /// The place of its move in the line, from 0.
    uint32_t ply;
    /// The move that plays it.
    struct ChessMove move;
    /// The square of the piece that carries it out.
    int32_t actor_square;
    /// The actor's `CHESS_PIECE_`.
    int32_t actor_piece;
    /// The square of the enemy piece that it is aimed at.
    int32_t target_square;
    /// The target's `CHESS_PIECE_`.
    int32_t target_piece;
    /// The square of the other piece that it concerns.
    int32_t second_square;
    /// The second piece's `CHESS_PIECE_`.
    int32_t second_piece;
} ChessTactic;

/// The motifs that the side to move uses in a line, as bits. One counts only if the line goes on far enough to show
/// that it works.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_OUT_OF_MEMORY`, or
/// `CHESS_ERR_LIMIT_EXCEEDED` for more than `CHESS_MAX_LINE_LENGTH` moves.
ChessStatus chess_line_motifs(const struct ChessPosition *position,
                              const struct ChessMove *line,
                              size_t count,
                              uint64_t *motifs);

/// Each use of those motifs, in the order of the plies, with the squares and pieces that a host draws arrows between.
/// Fails as `chess_line_motifs` does.
ChessStatus chess_line_tactics(const struct ChessPosition *position,
                               const struct ChessMove *line,
                               size_t line_count,
                               struct ChessTactic *tactics,
                               size_t capacity,
                               size_t *count);

/// The name of a `CHESS_MOTIF_`, such as "back_rank_mate", or NULL for a bit that has none.
const char *chess_motif_name(int32_t bit);

// --- Hints in steps --------------------------------------------------------------------------------------------------
// Search as you like, in slices or not, and pass the `pv` of the choice. A hint searches nothing itself.

/// What to look for.
#define CHESS_HINT_IDEA 0
/// Which piece to move.
#define CHESS_HINT_PIECE 1
/// The move.
#define CHESS_HINT_MOVE 2

/// It leads to mate.
#define CHESS_IDEA_MATE 0
/// It takes back on the square where the opponent has just captured.
#define CHESS_IDEA_RECAPTURE 1
/// It wins material.
#define CHESS_IDEA_WIN_MATERIAL 2
/// It gets out of check.
#define CHESS_IDEA_ANSWER_CHECK 3
/// It stops a mate in 1.
#define CHESS_IDEA_STOP_MATE 4
/// It stops the loss of a piece that hangs.
#define CHESS_IDEA_SAVE_PIECE 5
/// It castles.
#define CHESS_IDEA_CASTLE 6
/// It captures, and wins nothing at once.
#define CHESS_IDEA_TRADE 7
/// It brings a knight or a bishop off the first rank.
#define CHESS_IDEA_DEVELOP 8
/// None of these.
#define CHESS_IDEA_IMPROVE 9

/// A hint at the first move of a line. Only `text` depends on the step.
typedef struct ChessHint {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// What the move is for: the first `CHESS_IDEA_` that holds.
    int32_t idea;
    /// The moves to mate, or 0.
    uint32_t mate_in;
    /// The tactic that wins the material or gives the mate, if there is one.
    struct ChessTactic tactic;
    /// The `CHESS_PIECE_` to move or drop.
    int32_t piece;
    /// Where it stands, or `CHESS_SQUARE_NONE` in the hand.
    int32_t square;
    /// The move.
    struct ChessMove move;
    /// The step, as in "Look for a fork.", "Move the knight on d5." or "Play Nc7+."
    char text[CHESS_COACH_TEXT_SIZE];
} ChessHint;

/// The hint for a line from the game's current position, at a `CHESS_HINT_` step.
/// Fails as `chess_line_motifs` does, or with `CHESS_ERR_INVALID_ARGUMENT` for a line with no move.
ChessStatus chess_game_hint(const struct ChessGame *game,
                            const struct ChessMove *line,
                            size_t count,
                            int32_t step,
                            struct ChessHint *out);

/// One step of that hint as messages, with the mover as "you". It keeps within the reach of a player of this `rating`,
/// which is on Lichess's scale; 0 is 1500.
/// Fails as `chess_game_hint` does.
ChessStatus chess_game_hint_messages(const struct ChessGame *game,
                                     const struct ChessMove *line,
                                     size_t count,
                                     int32_t step,
                                     uint32_t rating,
                                     struct ChessMessages **out);

// --- The verdict on a move, and the reason for it --------------------------------------------------------------------

/// No move scores more.
#define CHESS_CLASS_BEST 0
/// It loses less than 50 thousandths of a point.
#define CHESS_CLASS_GOOD 1
/// It loses 50 thousandths of a point or more.
#define CHESS_CLASS_INACCURACY 2
/// It loses 100 thousandths of a point or more, misses a mate in 1, allows a mate in 1 or 2, or gives a piece away.
#define CHESS_CLASS_MISTAKE 3
/// It loses 200 thousandths of a point or more.
#define CHESS_CLASS_BLUNDER 4

/// The move is good, or its lines show no clear cause.
#define CHESS_REASON_NONE 0
/// It lets the opponent mate or win material.
#define CHESS_REASON_ALLOWS 1
/// It does not stop a mate or a win of material that the opponent already threatened.
#define CHESS_REASON_IGNORES_THREAT 2
/// It misses a mate or a win of material.
#define CHESS_REASON_MISSES 3
/// It does not take back on the square where the opponent has just captured.
#define CHESS_REASON_MISSES_RECAPTURE 4
/// It leads to stalemate.
#define CHESS_REASON_STALEMATE 5
/// It lets the opponent draw by perpetual check.
#define CHESS_REASON_PERPETUAL_CHECK 6
/// It misses a draw by perpetual check.
#define CHESS_REASON_MISSES_PERPETUAL_CHECK 7
/// No tactic explains it, but it leaves a piece loose or badly placed, or gives the opponent's a good square.
#define CHESS_REASON_PLACEMENT 8
/// No tactic explains it, but it weakens the safety of the king.
#define CHESS_REASON_ROYAL_SAFETY 9
/// No tactic explains it, but it weakens the pawn structure or gives up the centre.
#define CHESS_REASON_STRUCTURE 10
/// No tactic explains it, but it shuts a piece in, or loses time with one.
#define CHESS_REASON_MOBILITY 11
/// It allows a check, a capture or a threat. No loss of material is proved.
#define CHESS_REASON_ALLOWS_FORCING_MOVE 12
/// It misses a check, a capture or a threat. No win of material is proved.
#define CHESS_REASON_MISSES_FORCING_MOVE 13
/// It makes the right capture with the wrong piece.
#define CHESS_REASON_WRONG_CAPTURE 14
/// It goes against the theory of the endgame, or changes an ending's result.
#define CHESS_REASON_ENDGAME 15
/// No tactic explains it, but it neglects development or breaks another rule of the opening.
#define CHESS_REASON_OPENING 16
/// No tactic explains it, but it makes a trade that helps the opponent.
#define CHESS_REASON_TRADE 17
/// Nothing is wrong with it but what it leaves undone: the better move has a purpose that it lacks.
#define CHESS_REASON_MISSES_IDEA 18
/// It allows a draw by threefold repetition.
#define CHESS_REASON_REPETITION 19

/// The first ten moves, while at least 11 pieces other than kings and pawns are left.
#define CHESS_PHASE_OPENING 0
/// Neither the opening nor the endgame.
#define CHESS_PHASE_MIDDLEGAME 1
/// At most six pieces other than kings and pawns are left, on the board and in hand.
#define CHESS_PHASE_ENDGAME 2

/// The most moves in the line that proves a reason or solves a puzzle.
#define CHESS_MAX_PROOF_LENGTH 20

/// A played move against the best one. Scores are from the side that played it, and as in `ChessChoice`.
typedef struct ChessVerdict {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// A `CHESS_CLASS_` constant.
    int32_t move_class;
    /// The move that was played.
    struct ChessMove played;
    /// The score of the played move.
    int32_t played_score_cp;
    /// The moves to mate with the played move.
    int32_t played_mate_in;
    /// The best reply to the played move, or no move if the search gives none.
    struct ChessMove reply;
    /// The best move, which is the played one if none scores more.
    struct ChessMove best;
    /// The score of the best move.
    int32_t best_score_cp;
    /// The moves to mate with the best move.
    int32_t best_mate_in;
    /// The difference of the scores.
    uint32_t loss_cp;
    /// The difference of the expected results in thousandths, where a score of s expects 1 / (1 + 2^(-s / 190)).
    uint32_t loss_permille;
    /// The `CHESS_PHASE_` that it was played in.
    int32_t phase;
    /// Whether it keeps to a known opening line, and is no mistake.
    int32_t is_book;
    /// Whether it is the one legal move.
    int32_t is_forced;
    /// Whether there are other moves, and each loses 150 thousandths of a point or more.
    int32_t is_only_move;
    /// Whether it is a sound sacrifice, better than any other move, that people rarely find.
    int32_t is_brilliant;
    /// Whether the best move scores 300 centipawns or more, and it scores 100 or less.
    int32_t is_missed_win;
    /// Why it is an inaccuracy or worse: a `CHESS_REASON_`. With no reason, the fields below are 0, none or empty.
    int32_t reason;
    /// The moves to the mate that is allowed or missed, or 0.
    uint32_t reason_mate_in;
    /// The material that is lost or missed by the end of the line, in centipawns, or 0. It leaves out what the played
    /// move takes, if that is a recapture or the best move takes as much.
    int32_t reason_material_cp;
    /// Where the line captures the most valuable piece of that material, or `CHESS_SQUARE_NONE`.
    int32_t victim_square;
    /// The `CHESS_PIECE_` that is captured there.
    int32_t victim_piece;
    /// The tactic that wins the material or gives the mate, if there is one. Its ply counts in `line`.
    struct ChessTactic tactic;
    /// How many moves `line` has.
    uint32_t line_length;
    /// The line that shows it, from the position before the move. It starts with the best move if something was
    /// missed, and otherwise with the played one.
    struct ChessMove line[CHESS_MAX_PROOF_LENGTH];
    /// The reason in words: "This leaves the knight on f6 undefended. White can win a knight with Qxf6."
    char text[CHESS_COACH_TEXT_SIZE];
} ChessVerdict;

/// The name of a `CHESS_CLASS_`, such as "blunder", or "unknown".
const char *chess_move_class_name(int32_t move_class);

/// Judges a move in the game's current position by a few searches, each within the optional `limits`. With no limit of
/// any kind the searches are short, and are repeated longer if the move seems bad or very good. Of the optional
/// `strength` only `max_depth`, `hash_kb` and `base` are read, so an opponent's rating and style bend no verdict.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_CANCELLED`, or as `chess_choose` does.
ChessStatus chess_review_move(const struct ChessGame *game,
                              struct ChessMove move,
                              const struct ChessStrength *strength,
                              const struct ChessLimits *limits,
                              struct ChessVerdict *out);

/// As `chess_review_move`, with Syzygy tables for the endings that they cover. `strength` and `limits` are optional.
/// Fails as `chess_review_move` does.
ChessStatus chess_tablebase_review_move(const struct ChessTablebase *tablebase,
                                        const struct ChessGame *game,
                                        struct ChessMove move,
                                        const struct ChessStrength *strength,
                                        const struct ChessLimits *limits,
                                        struct ChessVerdict *out);

// --- The review of a whole game, and its story -----------------------------------------------------------------------

/// A game under review. The host steps it until no move is left, and so can show progress or stop at any time. Its
/// searches share one transposition table.
typedef struct ChessReview ChessReview;

/// How often a side overlooked one motif.
typedef struct ChessOversight {
    /// A `CHESS_MOTIF_` constant.
    int32_t motif;
    /// The times that the side could have used it.
    uint32_t missed;
    /// The times that the side let its opponent use it.
    uint32_t allowed;
} ChessOversight;

/// Prepares to review the moves that lead to the game's current position. `strength` and `limits` are optional, and
/// work as in `chess_review_move`.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_review_new(const struct ChessGame *game,
                             const struct ChessStrength *strength,
                             const struct ChessLimits *limits,
                             struct ChessReview **out);

/// Prepares to review a record's main line, and begins with the verdicts that `chess_review_annotate` has left in it,
/// as far as they go. So a finished review is read back with no search, and one that was broken off goes on. To review
/// the game anew, call `chess_pgn_remove_review` first. A null move gets a verdict with no move and no loss, and counts
/// in no figure. `strength` and `limits` are optional, and work as in `chess_review_move`.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_review_from_pgn(const struct ChessPgn *pgn,
                                  const struct ChessStrength *strength,
                                  const struct ChessLimits *limits,
                                  struct ChessReview **out);

/// Prepares to review one move in the game's current position, as ply 0, with the mover as the learner. So a single
/// verdict can have messages, a learner's rating and steps. `strength` and `limits` are optional, and work as in
/// `chess_review_move`.
/// Fails as `chess_game_play` does.
ChessStatus chess_review_from_move(const struct ChessGame *game,
                                   struct ChessMove move,
                                   const struct ChessStrength *strength,
                                   const struct ChessLimits *limits,
                                   struct ChessReview **out);

/// Releases a review.
void chess_review_free(struct ChessReview *review);

/// Names the player to speak to. That side is "you", and the other is called by its colour, as both are by default.
/// The `rating` decides which reasons are given and which moves are praised, for the moves that have no verdict yet.
/// It is on Lichess's scale, and 0 is 1500.
ChessStatus chess_review_set_learner(struct ChessReview *review, int32_t side, uint32_t rating);

/// Gives the words for `chess_review_story` and `chess_review_annotate`. The optional `catalogue` is copied, and NULL
/// is English.
ChessStatus chess_review_set_catalogue(struct ChessReview *review, const struct ChessCatalogue *catalogue);

/// Gives the later steps the optional `tablebase` for the endings that it covers. NULL takes the tables away. A move
/// that is partly reviewed starts again.
ChessStatus chess_review_set_tablebase(struct ChessReview *review, const struct ChessTablebase *tablebase);

/// Makes each later step, for verdicts or for puzzles, return after about `nodes` nodes, even in the middle of a move,
/// so that a review fits in a frame loop. 0, the default, is no limit. The results are the same for any budget, unless
/// the searches are limited by time. A step may pass its budget by 400 nodes. Depth 1 of a search is never split
/// either, which matters only for a budget of a few hundred nodes or in a wild position.
ChessStatus chess_review_set_step_nodes(struct ChessReview *review, uint64_t nodes);

/// Reviews the next move, or as much of it as `chess_review_set_step_nodes` allows, and gives how many moves still have
/// no verdict. Once none is left it does nothing.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_UNSUPPORTED` for a limit on time where there is no clock.
ChessStatus chess_review_step(struct ChessReview *review, size_t *remaining);

/// The verdict on a move, from ply 0 for the first. Its `text` says "you" only to a learner who has been named.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if that move has not been reviewed.
ChessStatus chess_review_verdict(const struct ChessReview *review, size_t ply, struct ChessVerdict *out);

/// The whole comment on a move: its class if it is bad, the reason, and the better move with its purpose; or the
/// praise. Most good moves have no message.
/// Fails as `chess_review_verdict` does.
ChessStatus chess_review_verdict_messages(const struct ChessReview *review, size_t ply, struct ChessMessages **out);

/// A side's accuracy in thousandths: the mean of 2^(-loss_permille / 150) over its reviewed moves, in which those that
/// decided the game count the most.
/// Fails with `CHESS_ERR_NOT_FOUND` if none of that side's moves has been reviewed.
ChessStatus chess_review_accuracy(const struct ChessReview *review, int32_t side, uint32_t *out);

/// A side's accuracy in one `CHESS_PHASE_`, in thousandths.
/// Fails with `CHESS_ERR_NOT_FOUND` if fewer than three of its moves there have been reviewed.
ChessStatus chess_review_phase_accuracy(const struct ChessReview *review, int32_t side, int32_t phase, uint32_t *out);

/// The rating that a side played like in this game. The more accurate side is never rated lower, and nor is the winner.
/// Fails with `CHESS_ERR_NOT_FOUND` unless ten moves of each side have been reviewed.
ChessStatus chess_review_rating(const struct ChessReview *review, int32_t side, uint32_t *out);

/// The plies of the blunders, and of the mistakes that changed who was on top, in order. A side is on top from 150
/// centipawns on.
ChessStatus chess_review_turning_points(const struct ChessReview *review,
                                        uint32_t *plies,
                                        size_t capacity,
                                        size_t *count);

/// The motifs in the reasons for a side's bad moves, the most frequent first.
ChessStatus chess_review_oversights(const struct ChessReview *review,
                                    int32_t side,
                                    struct ChessOversight *oversights,
                                    size_t capacity,
                                    size_t *count);

/// The story of the reviewed moves in a few sentences: the opening, where the game turned, its result, how
/// each side played, and its lesson.
ChessStatus chess_review_story(const struct ChessReview *review, char *buffer, size_t capacity, size_t *length);

/// The messages of that story.
ChessStatus chess_review_story_messages(const struct ChessReview *review, struct ChessMessages **out);

/// Writes the verdicts so far into a record of the same game, in place of any earlier review. Each move gets an
/// `[%eval]`; a bad one a NAG, the reason, arrows and the lines that show it; and a very good one a NAG. The story
/// comes before the first move, and the tags are `WhiteAccuracy` and `BlackAccuracy`. All of it is marked as ours, for
/// `chess_review_from_pgn` and `chess_pgn_remove_review`. The record's own notes, evaluations, tags and variations
/// stay. Its praise of a bad move goes from the NAGs into the comment, and comes back when the review is removed.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the record is of another game, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`, or as `chess_pgn_convert_to_utf8` does if the record's encoding lacks a letter of the words.
ChessStatus chess_review_annotate(const struct ChessReview *review,
                                  struct ChessPgn *pgn);

// --- Retrying a game's mistakes --------------------------------------------------------------------------------------

/// The plies of the mistakes and blunders that have a clear answer: the coach can say what was wrong, and a good move
/// would not have left the game lost. They are the learner's, if a side is named.
ChessStatus chess_review_exercises(const struct ChessReview *review, uint32_t *plies, size_t capacity, size_t *count);

/// A copy of the position in which the move at `ply` is played, to set up its exercise. The ply after the last gives the
/// final position.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` past that.
ChessStatus chess_review_position(const struct ChessReview *review,
                                  size_t ply,
                                  struct ChessPosition **out);

/// Prepares to judge a move in place of the reviewed one at `ply`, as a new review of that one move with this one's
/// settings. Step it, and read its ply 0. The move is right if its class is `CHESS_CLASS_BEST` or `CHESS_CLASS_GOOD`.
/// The messages on a wrong one say why, and do not give the answer away.
/// Fails with `CHESS_ERR_NO_SUCH_PLY` if that move has not been reviewed, or as `chess_game_play` does.
ChessStatus chess_review_retry(const struct ChessReview *review,
                               size_t ply,
                               struct ChessMove move,
                               struct ChessReview **out);

// --- A report on a player --------------------------------------------------------------------------------------------

/// What a player's reviewed games have in common, beside what is usual at the player's rating, and what to train next.
/// It makes no search.
typedef struct ChessReport ChessReport;

/// A position from the player's games that a report gives to train with. The struct will never grow.
typedef struct ChessReportExercise {
    /// Which of the things to train it is for, from 0.
    uint32_t lesson;
    /// The number that its game was added with.
    uint32_t game;
    /// The ply of the player's mistake, which is one of the exercises of that game's review.
    uint32_t ply;
} ChessReportExercise;

/// A report with no games, on a player with a rating on Lichess's scale.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` unless that is from `CHESS_MIN_RATING` to `CHESS_MAX_RATING`.
ChessStatus chess_report_new(uint32_t rating, struct ChessReport **out);

/// Releases a report.
void chess_report_free(struct ChessReport *report);

/// Adds a game in which the player had `side`, from a record that `chess_review_annotate` has annotated. The report calls
/// the game by `number`. A game that is added again changes nothing, and nor does one in which the player made no move.
/// Fails with `CHESS_ERR_NOT_REVIEWED` unless every move has its verdict, `CHESS_ERR_UNSUPPORTED` unless it is standard
/// chess from the usual start, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_report_add_pgn(struct ChessReport *report,
                                 const struct ChessPgn *pgn,
                                 int32_t side,
                                 uint32_t number);

/// The whole report, with a message for each line. Each section begins with a `report-heading`, and the last says what
/// to train.
ChessStatus chess_report_messages(const struct ChessReport *report, struct ChessMessages **out);

/// Copies the positions to train with, one for each message `report-position`, in the same order.
ChessStatus chess_report_exercises(const struct ChessReport *report,
                                   struct ChessReportExercise *exercises,
                                   size_t capacity,
                                   size_t *count);

// --- What a repertoire does not cover --------------------------------------------------------------------------------

/// A position that the player of a repertoire may well meet, and has no move for. The struct will never grow.
typedef struct ChessGap {
    /// The chance, in millionths, that the opponent plays its moves of the line if the player does.
    uint32_t ppm;
    /// How many moves `line` has.
    uint32_t line_length;
    /// The likeliest way to the position. The last move is the opponent's reply that has no answer.
    struct ChessMove line[CHESS_MAX_LINE_LENGTH];
} ChessGap;

/// Copies at most `most` of a repertoire's gaps from the game's current position on, the likeliest first, against people
/// rated `rating`. The chances are those of `chess_predict_moves`. A reply that transposes to a position with a prepared
/// move is no gap, and each position is given once. A capacity of `most` suffices.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or `CHESS_ERR_LIMIT_EXCEEDED` if the game is too long to go on.
ChessStatus chess_repertoire_gaps(const struct ChessRepertoire *repertoire,
                                  const struct ChessGame *game,
                                  uint32_t rating,
                                  uint32_t most,
                                  struct ChessGap *gaps,
                                  size_t capacity,
                                  size_t *count);

// --- Puzzles from a user's own games ---------------------------------------------------------------------------------
// `chess_game_find_puzzle` searches one position in one call. A `ChessReview` searches a whole game in small steps.

/// A position in which one line wins and nothing else does.
typedef struct ChessPuzzle {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// The moves to mate, or 0 if the solution wins material.
    uint32_t mate_in;
    /// The motifs of the solution, as `chess_line_motifs` gives them.
    uint64_t motifs;
    /// Its difficulty, as `chess_game_puzzle_rating` gives it.
    uint32_t rating;
    /// How many moves `solution` has.
    uint32_t solution_length;
    /// The solver's moves and the replies. It ends with one of the solver's.
    struct ChessMove solution[CHESS_MAX_PROOF_LENGTH];
} ChessPuzzle;

/// What comes of a solver's move.
typedef struct ChessAttempt {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// Whether the move is right.
    int32_t is_right;
    /// How many moves `rest` has. After a right move, 0 means that the puzzle is solved.
    uint32_t rest_length;
    /// What is left of the solution after a right move, the opponent's reply first.
    struct ChessMove rest[CHESS_MAX_PROOF_LENGTH];
} ChessAttempt;

/// The puzzle in the game's current position. Most positions take two very short searches, and the rest two more for
/// each of the solver's moves, each within the optional `limits`. `strength` and `tablebase` are optional.
/// Fails with `CHESS_ERR_NOT_FOUND` if it is no puzzle, `CHESS_ERR_CANCELLED`, or as `chess_choose` does.
ChessStatus chess_game_find_puzzle(const struct ChessGame *game,
                                   const struct ChessStrength *strength,
                                   const struct ChessLimits *limits,
                                   const struct ChessTablebase *tablebase,
                                   struct ChessPuzzle *out);

/// Looks for a puzzle in the next position of a review's game, or searches as much of it as
/// `chess_review_set_step_nodes` allows, and gives how many positions are left. The one after the last move counts too.
/// It finds what `chess_game_find_puzzle` does, except that a combination gives only its first puzzle. It is
/// independent of `chess_review_step`.
/// Fails as `chess_review_step` does.
ChessStatus chess_review_step_puzzles(struct ChessReview *review, size_t *remaining);

/// The puzzle in the position after `ply` moves.
/// Fails with `CHESS_ERR_NOT_FOUND` if it is no puzzle, or `CHESS_ERR_NO_SUCH_PLY` if `chess_review_step_puzzles` has
/// not searched it.
ChessStatus chess_review_puzzle(const struct ChessReview *review, size_t ply, struct ChessPuzzle *out);

/// The difficulty of any solution from the game's current position, by how rarely people find its moves. It is on the
/// scale of Lichess's puzzles, from 400 to 3000.
/// Fails as `chess_game_hint` does.
ChessStatus chess_game_puzzle_rating(const struct ChessGame *game,
                                     const struct ChessMove *solution,
                                     size_t count,
                                     uint32_t *out);

/// Checks a solver's move against what is left of a solution in this position. Any mate that is as quick as the
/// solution's is right too, and gives its own line. Finding one takes up to two searches within the nodes and the time
/// of the optional `limits`. With none, that is enough to prove every mate in 3, and nearly every longer one.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` unless the solution has 1 to `CHESS_MAX_PROOF_LENGTH` moves, with
/// `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED` for any of the moves, with `CHESS_ERR_CANCELLED`, or as
/// `chess_choose` does.
ChessStatus chess_position_check_solution(const struct ChessPosition *position,
                                          const struct ChessMove *solution,
                                          size_t count,
                                          struct ChessMove move,
                                          const struct ChessLimits *limits,
                                          struct ChessAttempt *out);

// --- Why a position is judged as it is -------------------------------------------------------------------------------

/// The static evaluation in parts, in centipawns from the mover's side. Each term is multiplied by its weight.
typedef struct ChessBreakdown {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// The sum of all the rest, which is what `chess_evaluate` gives.
    int32_t total;
    /// The pieces on the board.
    int32_t material;
    /// The pieces that can be dropped.
    int32_t hand;
    /// Where the pieces stand.
    int32_t placement;
    /// Shelter of the kings and generals, and attacks on them.
    int32_t royal_safety;
    /// The pawn structure.
    int32_t structure;
    /// The pieces' mobility, and their threats.
    int32_t mobility;
    /// The total less the six terms: what the network sees beyond them, and any clamping of the total.
    int32_t residual;
} ChessBreakdown;

/// The static evaluation under the base and weights of the optional `strength`, in centipawns from the mover's side. It
/// searches nothing, so it sees no mate, stalemate or pending capture.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_evaluate(const struct ChessPosition *position, const struct ChessStrength *strength, int32_t *out);

/// Splits `chess_evaluate` into its terms.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_evaluate_terms(const struct ChessPosition *position,
                                 const struct ChessStrength *strength,
                                 struct ChessBreakdown *out);

/// As `chess_choose`, for what the opponent would play if it could move again now, scored from its side.
/// Fails as `chess_choose` does for the opponent, or with `CHESS_ERR_NOT_FOUND` in check.
ChessStatus chess_threat(const struct ChessGame *game,
                         const struct ChessStrength *strength,
                         const struct ChessLimits *limits,
                         ChessStopFn should_stop,
                         void *user,
                         struct ChessChoice *out);

// =====================================================================================================================
// Keeping games and looking them up
// =====================================================================================================================

// --- PGN records -----------------------------------------------------------------------------------------------------

/// The record of one game: tags, a result, and a tree of moves with their notes. Each position in the tree is a node,
/// numbered from `CHESS_PGN_ROOT` in the order added. A call does not find any other number, or a removed one.
/// Tag values and comments are bytes in the record's `chess_pgn_encoding`, and need not be UTF-8.
/// `chess_pgn_decode_text` makes them fit to show.
typedef struct ChessPgn ChessPgn;

/// The deepest nesting of variations.
#define CHESS_PGN_MAX_VARIATION_DEPTH 1000
/// The most nodes in a record.
#define CHESS_PGN_MAX_NODES 500000
/// The most bytes in a comment.
#define CHESS_PGN_MAX_COMMENT_LENGTH 1048576
/// The most bytes in a tag's name and value together.
#define CHESS_PGN_MAX_TAG_LENGTH 4096
/// The most tags in a record.
#define CHESS_PGN_MAX_TAGS 1000
/// The bytes to feed a reader at once at the start of a file, so that games in ASCII get the encoding of those after them.
#define CHESS_PGN_LOOK_AHEAD 16777216

/// The node of the start position.
#define CHESS_PGN_ROOT 0
/// Stands for a node that there is not.
#define CHESS_PGN_NO_NODE -1

/// A record of a game's start, its moves up to the current position, and all that `chess_pgn_to_game` needs to resume
/// it: its result and how it ended, its clocks, a standing offer, and whether it is strict. A timed game gives its
/// `TimeControl`, and a `[%clk]` for each move whose time was measured. For an empty record, pass a new game.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_from_game(const struct ChessGame *game, struct ChessPgn **out);

/// The game that leads to a node. One that `chess_pgn_from_game` recorded is resumed as it was, with its ending at the
/// end of the main line. Another program's record gives its clocks if it has a `TimeControl` and `[%clk]` or `[%emt]`.
/// Its result is not applied, so its game can be played on.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_UNSUPPORTED` if a null move is on the way, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_to_game(const struct ChessPgn *pgn, int32_t node, struct ChessGame **out);

/// The game of the main line, ended with the record's result, whoever wrote the record. Its status is that of the rules
/// if they have ended it, or else the likeliest by the `Termination` tag. With no result the game goes on.
/// Fails with `CHESS_ERR_UNSUPPORTED` if the main line has a null move, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_to_finished_game(const struct ChessPgn *pgn, struct ChessGame **out);

/// A game at any node, to be searched or played on. It begins after the last null move on the way, if there is one.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_to_analysis_game(const struct ChessPgn *pgn, int32_t node, struct ChessGame **out);

/// A copy of a record, whose nodes have the same numbers.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_clone(const struct ChessPgn *pgn, struct ChessPgn **out);

/// Releases a record.
void chess_pgn_free(struct ChessPgn *pgn);

/// Copies the record in export format, but with no comment wrapped. It ends with a blank line, so records can be joined.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_LIMIT_EXCEEDED` if the comment before a promoted move, which
/// is written with the one before it, makes that too long.
ChessStatus chess_pgn_to_text(const struct ChessPgn *pgn,
                              char *buffer,
                              size_t capacity,
                              size_t *length);

/// As `chess_pgn_to_text`, with piece letters as for `chess_parse_move_with_letters`. If they are not ASCII, the
/// whole text is UTF-8.
/// Fails as `chess_pgn_to_text` or `chess_pgn_convert_to_utf8` does, or with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
ChessStatus chess_pgn_to_text_with_letters(const struct ChessPgn *pgn,
                                           const char *letters,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length,
                                           struct ChessError *error);

/// The result as a `CHESS_RESULT_` constant. Where a file's result contradicts a main line that ends in mate, stalemate
/// or a dead position, it is the board's.
ChessStatus chess_pgn_result(const struct ChessPgn *pgn, int32_t *out);

/// Sets the result to a `CHESS_RESULT_` constant, in its tag and after the moves. It replaces any earlier one.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if it contradicts the position that the main line ends in,
/// `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_TAGS`, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_set_result(struct ChessPgn *pgn, int32_t result);

// --- Reading PGN, whole or in chunks ---------------------------------------------------------------------------------

/// Turns the bytes of a PGN file into records. Take the games after each chunk, and it holds one chunk and one game.
typedef struct ChessPgnReader ChessPgnReader;

/// Reads the first game of `length` bytes of PGN.
/// Fails as `chess_pgn_reader_next` does, or with `CHESS_ERR_NOT_FOUND` if there is no game.
ChessStatus chess_pgn_from_bytes(const void *bytes, size_t length, struct ChessPgn **out, struct ChessError *error);

/// A reader at the start of a file.
ChessStatus chess_pgn_reader_new(struct ChessPgnReader **out);

/// Releases a reader. The records that it gave stay.
void chess_pgn_reader_free(struct ChessPgnReader *reader);

/// Copies in the next `length` bytes of the file, which may be cut anywhere.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`, or with `CHESS_ERR_INVALID_ARGUMENT` after the finish.
ChessStatus chess_pgn_reader_feed(struct ChessPgnReader *reader, const void *bytes, size_t length);

/// Says that the file has ended, so that its last game can be taken. A repeat does nothing.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_reader_finish(struct ChessPgnReader *reader);

/// Takes the next game. `*out` is NULL when more bytes are needed or, after the finish, when no game is left. A bad
/// game is one failure, with its number and line in the message, and the next call gives the game after it. So is a
/// game for which there is no memory, which `chess_pgn_reader_seek` to its offset lets you read again.
/// Fails with `CHESS_ERR_PGN_SYNTAX`, `CHESS_ERR_ENCODING`, `CHESS_ERR_UNSUPPORTED` for another variant,
/// `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`; for a move as `chess_parse_move` does; and for a start
/// position as `chess_position_from_fen` or `chess_position_from_feen` does.
ChessStatus chess_pgn_reader_next(struct ChessPgnReader *reader, struct ChessPgn **out, struct ChessError *error);

/// The number of the game that was taken or refused last, and the line of its start or its fault. Both count from 1.
ChessStatus chess_pgn_reader_location(const struct ChessPgnReader *reader, uint64_t *game_number, uint64_t *line);

/// The byte of the file at which the game that was taken or refused last begins.
ChessStatus chess_pgn_reader_offset(const struct ChessPgnReader *reader, uint64_t *out);

/// Forgets what has been fed, even after the finish, and takes the next bytes to come from a game's offset in the same
/// file. The reader's settings stay. Games and lines are counted from there.
ChessStatus chess_pgn_reader_seek(struct ChessPgnReader *reader, uint64_t offset);

// --- Reading less of a game, or a game with faults -------------------------------------------------------------------
// A setting holds for the games that have not yet begun. What a reader tells is of the game taken or refused last.

/// Whole records, which is how a reader begins.
#define CHESS_PGN_READ_ALL 0
/// Records with the tags alone. Every move is checked, and the reader keeps those of the main line.
#define CHESS_PGN_READ_MAIN_LINE 1
/// Records with the tags alone. The moves are passed over, so their faults are not seen.
#define CHESS_PGN_READ_TAGS 2

/// The most faults that are kept of one game.
#define CHESS_PGN_MAX_FAULTS 100

/// Something wrong with a game that was read in spite of it.
typedef struct ChessPgnFault {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// What the game would have been refused with.
    ChessStatus status;
    /// The node of the position in which it came.
    int32_t node;
    /// The line of the file, from 1. It stops at the largest that it can hold.
    uint32_t line;
    /// The byte of the text, as in a `ChessError`.
    uint64_t offset;
} ChessPgnFault;

/// Sets how much of each game is read, to a `CHESS_PGN_READ_` constant.
ChessStatus chess_pgn_reader_set_mode(struct ChessPgnReader *reader, int32_t mode);

/// Copies the moves of the game's main line. A null move is all zeros. There are none if the game was refused, or if
/// only its tags were read.
ChessStatus chess_pgn_reader_moves(const struct ChessPgnReader *reader,
                                   struct ChessMove *moves,
                                   size_t capacity,
                                   size_t *count);

/// The position at the end of the game's main line.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no game, if it was refused, or if only its tags were read.
ChessStatus chess_pgn_reader_position(const struct ChessPgnReader *reader, struct ChessPosition **out);

/// Sets the piece letters of the moves, as for `chess_parse_move_with_letters`.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for bad letters.
ChessStatus chess_pgn_reader_set_letters(struct ChessPgnReader *reader, const char *letters, struct ChessError *error);

/// Sets whether a game with faults in its moves is given all the same. A bad move then ends its line, and the other
/// lines stay. A game whose start is lost, or that is past a limit, is still refused.
ChessStatus chess_pgn_reader_set_keep_readable(struct ChessPgnReader *reader, int32_t is_on);

/// How many faults the game was given in spite of, up to `CHESS_PGN_MAX_FAULTS`.
ChessStatus chess_pgn_reader_fault_count(const struct ChessPgnReader *reader, size_t *out);

/// Describes a fault, from index 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
ChessStatus chess_pgn_reader_fault(const struct ChessPgnReader *reader, size_t index, struct ChessPgnFault *out);

/// Copies a fault's message, which names its game, line and cause.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
ChessStatus chess_pgn_reader_fault_message(const struct ChessPgnReader *reader,
                                           size_t index,
                                           char *buffer,
                                           size_t capacity,
                                           size_t *length);

// --- A record's tags -------------------------------------------------------------------------------------------------

/// How many tags the record has.
ChessStatus chess_pgn_tag_count(const struct ChessPgn *pgn, size_t *out);

/// Copies the name of a tag, from index 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
ChessStatus chess_pgn_tag_name(const struct ChessPgn *pgn, size_t index, char *buffer, size_t capacity, size_t *length);

/// Copies the value of a tag, without escapes. Names are compared without regard to case.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_tag(const struct ChessPgn *pgn, const char *name, char *buffer, size_t capacity, size_t *length);

/// Adds a tag, or replaces its value. The value is any NUL-terminated text with no line end, which the writer escapes.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for a line end, a name that PGN does not allow, or a tag that would
/// contradict the record's start position or its last; with `CHESS_ERR_LIMIT_EXCEEDED`; or with
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_set_tag(struct ChessPgn *pgn, const char *name, const char *value, struct ChessError *error);

/// Removes a tag, and does nothing if it is not there.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for a tag that the record's start position needs, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_remove_tag(struct ChessPgn *pgn, const char *name, struct ChessError *error);

// --- A record's moves and variations ---------------------------------------------------------------------------------

/// A node's move, and its neighbours in the tree. Each of those may be `CHESS_PGN_NO_NODE`.
typedef struct ChessPgnNode {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// The move that leads here. There is no move at the root, nor for a null move.
    struct ChessMove move;
    /// The node before the move.
    int32_t parent;
    /// The node after the next move of this line.
    int32_t next;
    /// The first node of the next variation that replaces this node's move.
    int32_t alternative;
} ChessPgnNode;

/// Describes a node.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_node(const struct ChessPgn *pgn, int32_t node, struct ChessPgnNode *out);

/// The node at the end of the main line.
ChessStatus chess_pgn_last_node(const struct ChessPgn *pgn, int32_t *out);

/// A node's position.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_position(const struct ChessPgn *pgn, int32_t node, struct ChessPosition **out);

/// Adds a move after `parent`, as a variation if that has a next move, and gives its node. All zeros is a null move. A
/// move that is there already is not added again: the call gives its node.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`,
/// `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_add_move(struct ChessPgn *pgn, int32_t parent, struct ChessMove move, int32_t *out);

// --- Editing a record's tree -----------------------------------------------------------------------------------------
// Nodes keep their numbers and their notes through every edit. The number of a removed node is never given out again.
//
// The result follows the main line. An edit that ends it in mate, stalemate or a dead position sets the result.
// One that leaves such a position, or the move at which `chess_pgn_from_game` recorded an ending, makes it
// `CHESS_RESULT_NONE`. A result that gives way stays with its move, and comes back if the main line ends there again.

/// Removes a node's move and all that follows it. Its first alternative, if it has one, takes its place, but a review's
/// line never takes that of a move in the main line: it goes too.
/// Fails with `CHESS_ERR_NOT_FOUND`, as a repeat does, `CHESS_ERR_INVALID_ARGUMENT` for the root, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_remove_node(struct ChessPgn *pgn, int32_t node);

/// Removes all that follows a node. For the root that is every move.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_truncate(struct ChessPgn *pgn, int32_t node);

/// Moves a node one place up among its alternatives. The first stays where it is.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_INVALID_ARGUMENT` for the root, `CHESS_ERR_LIMIT_EXCEEDED` past
/// `CHESS_PGN_MAX_VARIATION_DEPTH`, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_promote_node(struct ChessPgn *pgn, int32_t node);

/// Moves a node one place down among its alternatives. The last stays where it is.
/// Fails as `chess_pgn_promote_node` does.
ChessStatus chess_pgn_demote_node(struct ChessPgn *pgn, int32_t node);

/// Makes the line that leads to a node the main line. The moves that it displaces become the first alternatives.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_VARIATION_DEPTH`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_make_main_line(struct ChessPgn *pgn, int32_t node);

/// Takes out all that `chess_review_annotate` added. What the user has since changed or added stays, with the moves that
/// lead to it, and so does the main line.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_remove_review(struct ChessPgn *pgn);

/// Adds the lines and notes of `other` that the record lacks, after its own. New words come after a blank line. Its tags
/// stay, and so does its own clock, evaluation or review of a move. An ending that `chess_pgn_from_game` recorded comes
/// along with its move, and analysis past the end of this record's finished game becomes a variation. A repeat adds nothing,
/// nor does merging a record with itself.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if the two begin at different positions, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_merge(struct ChessPgn *pgn,
                            const struct ChessPgn *other);

// --- A record's comments and glyphs ----------------------------------------------------------------------------------

/// Copies the comment after a node's move, or the game's own at the root. It may be empty.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_comment(const struct ChessPgn *pgn, int32_t node, char *buffer, size_t capacity, size_t *length);

/// As `chess_pgn_comment`, for the comment that opens a variation. It stays with its move if that is promoted.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_comment_before(const struct ChessPgn *pgn,
                                     int32_t node,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *length);

/// Replaces a node's comment, its commands included, by any NUL-terminated text, which the writer escapes.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_PGN_MAX_COMMENT_LENGTH`, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_set_comment(struct ChessPgn *pgn, int32_t node, const char *text, struct ChessError *error);

/// As `chess_pgn_set_comment`, for the comment that opens a variation.
/// Fails as `chess_pgn_set_comment` does, or with `CHESS_ERR_INVALID_ARGUMENT` if the node is not the first of a
/// variation.
ChessStatus chess_pgn_set_comment_before(struct ChessPgn *pgn,
                                         int32_t node,
                                         const char *text,
                                         struct ChessError *error);

/// Copies a node's numeric annotation glyphs: 1 is "!", 2 is "?", and so on.
/// Fails with `CHESS_ERR_NOT_FOUND`.
ChessStatus chess_pgn_nags(const struct ChessPgn *pgn, int32_t node, uint8_t *nags, size_t capacity, size_t *count);

/// Replaces a node's glyphs by `count` others, each from 1 to 255. One that is given twice is kept once.
/// Fails with `CHESS_ERR_NOT_FOUND`, `CHESS_ERR_INVALID_ARGUMENT` for a glyph of 0 or for the root, or
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_set_nags(struct ChessPgn *pgn, int32_t node, const uint8_t *nags, size_t count);

// --- Notes as data: text, arrows, evaluations and times --------------------------------------------------------------
// Programs keep these in a node's comment, as commands such as `[%clk 0:05:00]`. Setting one replaces the earlier one,
// and leaves the rest of the comment as it is.

/// An arrow on the board, or a circle if its two squares are the same.
typedef struct ChessArrow {
    /// The square of its tail.
    int32_t from;
    /// The square of its head.
    int32_t to;
    /// A `CHESS_COLOR_` constant.
    int32_t color;
} ChessArrow;

/// The colour that most programs use unless told otherwise.
#define CHESS_COLOR_GREEN 0
/// Red.
#define CHESS_COLOR_RED 1
/// Yellow.
#define CHESS_COLOR_YELLOW 2
/// Blue.
#define CHESS_COLOR_BLUE 3

/// The score of a node's position, from White's side.
typedef struct ChessPgnEvaluation {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// In centipawns. It is 0 with a mate.
    int32_t score_cp;
    /// The moves to mate, negative if Black mates, or 0 for no mate.
    int32_t mate_in;
    /// The depth of the search, or 0 if it is not known.
    uint32_t depth;
} ChessPgnEvaluation;

/// Copies what a node's comment says to a person: all of it but its commands.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_comment_text(const struct ChessPgn *pgn,
                                   int32_t node,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *length);

/// Replaces that by any NUL-terminated text, and keeps the commands. Text that looks like a command stays text.
/// Fails as `chess_pgn_set_comment` does.
ChessStatus chess_pgn_set_comment_text(struct ChessPgn *pgn, int32_t node, const char *text, struct ChessError *error);

/// Copies the arrows of `[%cal]` and the circles of `[%csl]` in a node's comment, and those that chess.com writes. One
/// of a colour that has no `CHESS_COLOR_` is left out.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_arrows(const struct ChessPgn *pgn,
                             int32_t node,
                             struct ChessArrow *arrows,
                             size_t capacity,
                             size_t *count);

/// Replaces the arrows and circles that `chess_pgn_arrows` gives by `count` others, and keeps those that it leaves out.
/// One that is given twice is kept once, and the circles come first.
/// Fails as `chess_pgn_set_comment` does.
ChessStatus chess_pgn_set_arrows(struct ChessPgn *pgn, int32_t node, const struct ChessArrow *arrows, size_t count);

/// The `[%eval]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no evaluation.
ChessStatus chess_pgn_evaluation(const struct ChessPgn *pgn, int32_t node, struct ChessPgnEvaluation *out);

/// Writes an `[%eval]` into a node's comment. The numbers are those of a `ChessPgnEvaluation`, from White's side.
/// Fails as `chess_pgn_set_comment` does.
ChessStatus chess_pgn_set_evaluation(struct ChessPgn *pgn,
                                     int32_t node,
                                     int32_t score_cp,
                                     int32_t mate_in,
                                     uint32_t depth);

/// The milliseconds that the mover has left, from the `[%clk]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no clock.
ChessStatus chess_pgn_clock(const struct ChessPgn *pgn, int32_t node, uint64_t *out);

/// Writes a `[%clk]` into a node's comment.
/// Fails as `chess_pgn_set_comment` does.
ChessStatus chess_pgn_set_clock(struct ChessPgn *pgn, int32_t node, uint64_t milliseconds);

/// The milliseconds that the move took, from the `[%emt]` in a node's comment.
/// Fails with `CHESS_ERR_NOT_FOUND` if there is no such node, or it has no such time.
ChessStatus chess_pgn_elapsed(const struct ChessPgn *pgn, int32_t node, uint64_t *out);

/// Writes an `[%emt]` into a node's comment.
/// Fails as `chess_pgn_set_comment` does.
ChessStatus chess_pgn_set_elapsed(struct ChessPgn *pgn, int32_t node, uint64_t milliseconds);

/// Removes the commands with a name, such as "clk" or "eval", from a node's comment. It does nothing if there are none.
/// Fails with `CHESS_ERR_NOT_FOUND` or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_remove_command(struct ChessPgn *pgn, int32_t node, const char *name, struct ChessError *error);

// --- A record's encoding ---------------------------------------------------------------------------------------------
// A record keeps the bytes that it was read from. UTF-8 that a call adds is stored in the record's encoding, and other
// bytes as they are. If the encoding lacks one of the new letters, the call does `chess_pgn_convert_to_utf8` first, and
// can fail as that does. Once its tags or comments have been edited, it is saved with a command that names its code page.

/// Copies the name of the record's encoding, such as "utf-8" or "windows-1251". A record that was read has the one that
/// its file states or seems to be in, by all that the reader had been fed, unless all of its own text is UTF-8.
ChessStatus chess_pgn_encoding(const struct ChessPgn *pgn, char *buffer, size_t capacity, size_t *length);

/// Says what encoding the record's bytes are in, in place of a guess. Its text keeps its bytes, and is saved with a
/// command that names the code page. `label` is one of the WHATWG Encoding
/// Standard's, such as "windows-1250", "latin1" or "koi8-r".
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for any other, or for an encoding that does not include ASCII.
ChessStatus chess_pgn_set_encoding(struct ChessPgn *pgn, const char *label, struct ChessError *error);

/// Copies one of the record's tag values or comments, or all of its text, as UTF-8, to be shown.
ChessStatus chess_pgn_decode_text(const struct ChessPgn *pgn,
                                  const void *bytes,
                                  size_t count,
                                  char *buffer,
                                  size_t capacity,
                                  size_t *length);

/// Rewrites the record's tags and comments in UTF-8, as they are shown.
/// Fails with `CHESS_ERR_ENCODING` if some of their bytes are no letters in its encoding, `CHESS_ERR_LIMIT_EXCEEDED` if
/// one grows too long, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_pgn_convert_to_utf8(struct ChessPgn *pgn, struct ChessError *error);

// --- Opening names ---------------------------------------------------------------------------------------------------
// An opening is found by position, so the order of the moves does not matter. A game's opening is that of its latest
// position with a name, up to the current one.

/// A list of named openings.
typedef struct ChessOpenings ChessOpenings;

/// Room for an ECO code, with its NUL.
#define CHESS_ECO_SIZE 4
/// Room for the name of any opening, with its NUL.
#define CHESS_OPENING_NAME_SIZE 256
/// The most bytes in one list of openings.
#define CHESS_MAX_OPENING_LIST_LENGTH 16777216

/// The built-in list, of the several hundred openings that club players know. Nothing is parsed or copied.
ChessStatus chess_openings_built_in(struct ChessOpenings **out);

/// An empty list, for a host that adds its own.
ChessStatus chess_openings_new(struct ChessOpenings **out);

/// Releases a list of openings.
void chess_openings_free(struct ChessOpenings *openings);

/// Adds the openings in the `length` bytes of a table with the columns `eco`, `name` and `pgn`, as Lichess publishes
/// them. A position that is named again takes the later name. End the last row with a line break, or it may be taken
/// for one that was cut.
/// Fails with `CHESS_ERR_OPENING_LIST` for a bad row, `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` if the list,
/// a row or a name is too long, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_openings_add_list(struct ChessOpenings *openings,
                                    const void *bytes,
                                    size_t length,
                                    struct ChessError *error);

/// Copies the name of a game's opening, such as "Sicilian Defense: Najdorf Variation". Before any colon is its family.
/// `CHESS_OPENING_NAME_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` if no position of the game has a name, as before the first move.
ChessStatus chess_openings_name(const struct ChessOpenings *openings,
                                const struct ChessGame *game,
                                char *buffer,
                                size_t capacity,
                                size_t *length);

/// Copies the ECO code of a game's opening, such as "B90". `CHESS_ECO_SIZE` suffices.
/// Fails as `chess_openings_name` does.
ChessStatus chess_openings_eco(const struct ChessOpenings *openings,
                               const struct ChessGame *game,
                               char *buffer,
                               size_t capacity,
                               size_t *length);

/// How many moves of a game lead to the position that names its opening.
/// Fails as `chess_openings_name` does.
ChessStatus chess_openings_ply(const struct ChessOpenings *openings, const struct ChessGame *game, size_t *out);

/// Whether a move of a listed line leads to the position, which need not have a name itself.
ChessStatus chess_openings_contains(const struct ChessOpenings *openings,
                                    const struct ChessPosition *position,
                                    int32_t *out);

// --- Polyglot opening books ------------------------------------------------------------------------------------------

/// A Polyglot opening book. It never changes.
typedef struct ChessBook ChessBook;

/// A legal move that a book gives for a position. It will never grow.
typedef struct ChessBookEntry {
    /// The move, with castling in the position's own form.
    struct ChessMove move;
    /// How often to play it, against the other entries. 0 means never.
    uint32_t weight;
    /// A number that the format leaves to the program that wrote the book.
    uint32_t learn;
} ChessBookEntry;

/// The Polyglot key, which other programs share and no release changes.
/// Fails with `CHESS_ERR_UNSUPPORTED` unless both armies are chess.
ChessStatus chess_position_polyglot_key(const struct ChessPosition *position, uint64_t *out);

/// Copies a book from the `length` bytes of a Polyglot `.bin` file. If a few entries are out of order, it sorts them.
/// Fails with `CHESS_ERR_BOOK_FORMAT` unless they are whole entries nearly sorted by key, or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_book_from_bytes(const void *bytes,
                                  size_t length,
                                  struct ChessBook **out,
                                  struct ChessError *error);

/// Releases a book.
void chess_book_free(struct ChessBook *book);

/// Copies the book's moves for a position, in the book's order; `CHESS_MAX_MOVES` suffices. Illegal moves are left out,
/// and a move that is stored twice is listed once with the sum of its weights.
ChessStatus chess_book_entries(const struct ChessBook *book,
                               const struct ChessPosition *position,
                               struct ChessBookEntry *entries,
                               size_t capacity,
                               size_t *count);

/// One of the book's moves, each as likely as its share of the weights. The pick depends only on the book, the position
/// and the seed, and one seed serves for a whole game.
/// Fails with `CHESS_ERR_NOT_FOUND` if no entry for the position has any weight.
ChessStatus chess_book_pick(const struct ChessBook *book,
                            const struct ChessPosition *position,
                            uint64_t seed,
                            struct ChessMove *out);

// --- Building books, and an opening explorer's counts ----------------------------------------------------------------

/// Counts the moves of games by position. A game counts once for a move in a position, however often it repeats it.
typedef struct ChessBookBuilder ChessBookBuilder;

/// A move weighs 2 for each win, and 1 for each draw or game with no result. One that always lost is never picked,
/// unless all of the position's did: then they weigh 1 for each game.
#define CHESS_WEIGHTING_SCORE 0
/// A move weighs 1 for each game, so that the book plays what people play.
#define CHESS_WEIGHTING_GAMES 1

/// Which moves a builder counts, and which of them its book has.
typedef struct ChessBookOptions {
    /// The sizeof of this struct.
    uint32_t size;
    /// Only this many plies of each game count, 40 by default. 0 means all.
    uint32_t max_plies;
    /// The book leaves out a move that fewer games had. The default is 1.
    uint32_t min_games;
    /// Whether only the moves of `side` count. By default both sides' do.
    int32_t is_one_sided;
    /// `CHESS_WHITE` or `CHESS_BLACK`.
    int32_t side;
    /// Whether the variations of a finished game count too, as games with no result. Those of a record with no result,
    /// such as a repertoire, always do.
    int32_t has_variations;
    /// A `CHESS_WEIGHTING_` constant, `CHESS_WEIGHTING_SCORE` by default.
    int32_t weighting;
} ChessBookOptions;

/// The games in which a move was played, and how they ended for the side that played it. It will never grow.
typedef struct ChessMoveCounts {
    /// The move, with castling in the position's own form.
    struct ChessMove move;
    /// All the games, those with no result included.
    uint32_t games;
    /// The games that the mover won.
    uint32_t wins;
    /// The games that were drawn.
    uint32_t draws;
    /// The games that the mover lost.
    uint32_t losses;
} ChessMoveCounts;

/// Sets `size` and the defaults.
ChessStatus chess_book_options_init(struct ChessBookOptions *options, size_t size);

/// A builder with no games. `options` is optional.
ChessStatus chess_book_builder_new(const struct ChessBookOptions *options, struct ChessBookBuilder **out);

/// Releases a builder.
void chess_book_builder_free(struct ChessBookBuilder *builder);

/// Counts a game's moves up to its current position. `result` is a `CHESS_RESULT_` constant. A game that is added twice
/// counts twice.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_book_builder_add_game(struct ChessBookBuilder *builder, const struct ChessGame *game, int32_t result);

/// Counts a record's moves, with its result, or as won if they end in mate. A line stops counting at a null move. A
/// record that is added twice counts twice.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_book_builder_add_pgn(struct ChessBookBuilder *builder, const struct ChessPgn *pgn);

/// Copies the moves that were played in a position, by whatever order of moves it arose, the commonest first.
/// `CHESS_MAX_MOVES` suffices.
ChessStatus chess_book_builder_counts(const struct ChessBookBuilder *builder,
                                      const struct ChessPosition *position,
                                      struct ChessMoveCounts *moves,
                                      size_t capacity,
                                      size_t *count);

/// Copies the contents of a Polyglot `.bin` file, which do not depend on the order of the games. The format has no place
/// for an ogi or xiongqi army, so their games are left out. More games may be added afterwards.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_book_builder_to_bytes(const struct ChessBookBuilder *builder,
                                        uint8_t *buffer,
                                        size_t capacity,
                                        size_t *length);

// --- The opening moves that a player has prepared --------------------------------------------------------------------

/// The opening moves that a player has prepared for one side, with the replies that they expect. It is kept by position,
/// so a line that is reached by another order of moves is the same line.
typedef struct ChessRepertoire ChessRepertoire;

/// The move with which a game left a repertoire for good. The struct will never grow.
typedef struct ChessDeparture {
    /// The move's ply in the game, from 0.
    uint32_t ply;
    /// Who played it.
    int32_t side;
    /// The move.
    struct ChessMove move;
    /// Whether the repertoire has no move there, so that nobody deviated from it.
    int32_t is_past_end;
} ChessDeparture;

/// An empty repertoire for the player of `side`.
ChessStatus chess_repertoire_new(int32_t side, struct ChessRepertoire **out);

/// Releases a repertoire.
void chess_repertoire_free(struct ChessRepertoire *repertoire);

/// Adds a record's main line and variations. A line stops before a null move, and before a move of the player's that is
/// marked `?` or `??`. The lines that a review has added are left out.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_repertoire_add_pgn(struct ChessRepertoire *repertoire, const struct ChessPgn *pgn);

/// Copies the moves that it has in a position, for whichever side is to move, in the order in which they were added.
/// `CHESS_MAX_MOVES` suffices.
ChessStatus chess_repertoire_moves(const struct ChessRepertoire *repertoire,
                                   const struct ChessPosition *position,
                                   struct ChessMove *moves,
                                   size_t capacity,
                                   size_t *count);

/// The move after the last of a game's positions that the repertoire has, or the first move if it has none of them.
/// Fails with `CHESS_ERR_NOT_FOUND` if the game's current position is in the repertoire, or no move has been played.
ChessStatus chess_repertoire_departure(const struct ChessRepertoire *repertoire,
                                       const struct ChessGame *game,
                                       struct ChessDeparture *out);

// --- EPD -------------------------------------------------------------------------------------------------------------
// A record is one line: a position, and operations such as `bm Qg6; id "WAC.001";`. Operations keep their order, and
// those that the library does not know are kept too, as are repeats and any text between semicolons that has no
// opcode. A Sanki record has a FEEN in the place of the FEN's four fields.

/// An EPD record.
typedef struct ChessEpd ChessEpd;

/// Room for any EPD record, opcode or operand, with its NUL.
#define CHESS_EPD_SIZE 4097

/// A record whose only operations are the position's counters, where they are not those of a start.
ChessStatus chess_epd_new(const struct ChessPosition *position, struct ChessEpd **out);

/// Reads one line. A whole FEN may stand before the operations, and the last needs no semicolon. Moves are checked only
/// when they are asked for.
/// Fails as `chess_position_from_fen` or `chess_position_from_feen` does, with `CHESS_ERR_EPD_SYNTAX`, as for a
/// counter or a list of moves that is there twice with different operands, or with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_epd_from_text(const char *text, struct ChessEpd **out, struct ChessError *error);

/// Reads one line that begins with a FEN's fields, under `rules`, a `CHESS_RULES_` constant.
/// Fails as `chess_epd_from_text` does.
ChessStatus chess_epd_from_text_with_rules(const char *text,
                                           int32_t rules,
                                           struct ChessEpd **out,
                                           struct ChessError *error);

/// Releases a record.
void chess_epd_free(struct ChessEpd *epd);

/// Copies the record as one line, with no line end. `CHESS_EPD_SIZE` suffices.
ChessStatus chess_epd_to_text(const struct ChessEpd *epd, char *buffer, size_t capacity, size_t *length);

/// The position, with the counters that `hmvc` and `fmvn` give.
ChessStatus chess_epd_position(const struct ChessEpd *epd, struct ChessPosition **out);

/// The number of operations.
ChessStatus chess_epd_opcode_count(const struct ChessEpd *epd, size_t *out);

/// Copies the opcode of the operation with this index, from 0.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
ChessStatus chess_epd_opcode(const struct ChessEpd *epd, size_t index, char *buffer, size_t capacity, size_t *length);

/// Copies what follows an opcode, with no quotes or escapes, and a space between any two operands. Of several
/// operations with that opcode, it is the last.
/// Fails with `CHESS_ERR_NOT_FOUND` if the record lacks the opcode.
ChessStatus chess_epd_operand(const struct ChessEpd *epd,
                              const char *opcode,
                              char *buffer,
                              size_t capacity,
                              size_t *length);

/// Copies an opcode's operands as legal moves: a line for `pv`, and alternatives for `bm`, `am` and any other.
/// Fails as `chess_parse_move` does, with `CHESS_ERR_NOT_FOUND` if the record lacks the opcode, or with
/// `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_epd_moves(const struct ChessEpd *epd,
                            const char *opcode,
                            struct ChessMove *moves,
                            size_t capacity,
                            size_t *count,
                            struct ChessError *error);

/// Sets an operation from text, in the place of any with that opcode. `am`, `bm`, `pm`, `pv` and `sm` take moves in any
/// notation. Otherwise a number is written bare, unless the standard gives the opcode a string, as it does `id` and
/// `c0`; empty text is no operand; and the rest is a string.
/// Fails as `chess_epd_set_moves` or `chess_parse_move` does, or with `CHESS_ERR_INVALID_ARGUMENT` for a control
/// character other than a tab or a line end.
ChessStatus chess_epd_set_operand(struct ChessEpd *epd, const char *opcode, const char *text, struct ChessError *error);

/// Sets an operation to legal moves in SAN, in the place of any with that opcode. Those of `pv` are a line.
/// Fails with `CHESS_ERR_ILLEGAL_MOVE`, `CHESS_ERR_PROMOTION_REQUIRED`, `CHESS_ERR_INVALID_ARGUMENT` for a malformed
/// opcode, `CHESS_ERR_COUNTER` for a counter that is not set to a number in its range, `CHESS_ERR_LIMIT_EXCEEDED` if
/// the record would be longer than `CHESS_MAX_TEXT_LENGTH`, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_epd_set_moves(struct ChessEpd *epd,
                                const char *opcode,
                                const struct ChessMove *moves,
                                size_t count,
                                struct ChessError *error);

/// Removes an operation if it is there. A counter goes back to that of a start.
ChessStatus chess_epd_remove(struct ChessEpd *epd, const char *opcode);

// --- Packed positions and moves --------------------------------------------------------------------------------------
// Two small binary formats for a database. Each has a version and a check byte, and every later release reads it.

/// Room for any packed position. 32 bytes suffice for chess and Chess960 with up to 32 pieces.
#define CHESS_PACKED_POSITION_SIZE 64

/// Copies the whole position as bytes; `CHESS_PACKED_POSITION_SIZE` suffices. Without their last 7 they are an exact
/// key: equal for positions that differ only in their counters, or in a double step that cannot be captured.
ChessStatus chess_position_pack(const struct ChessPosition *position, uint8_t *buffer, size_t capacity, size_t *length);

/// Reads the `length` bytes that `chess_position_pack` wrote. Zeros may follow them, as in a field of fixed width.
/// Fails with `CHESS_ERR_PACKED_FORMAT` if they are damaged, too many, or of a later version.
ChessStatus chess_position_from_packed(const void *bytes,
                                       size_t length,
                                       struct ChessPosition **out,
                                       struct ChessError *error);

/// Copies the moves up to the current position as bytes: about one a move, or two in Sanki. Three a move and five more
/// suffice. The start position and the result are not among them.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_pack_moves(const struct ChessGame *game, uint8_t *buffer, size_t capacity, size_t *length);

/// The game that began at `start`, after the moves in the `length` bytes that `chess_game_pack_moves` wrote.
/// Fails with `CHESS_ERR_PACKED_FORMAT` if they are damaged, of a later version or not legal from `start`,
/// `CHESS_ERR_LIMIT_EXCEEDED` past `CHESS_MAX_GAME_PLIES`, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_game_from_packed_moves(const struct ChessPosition *start,
                                         const void *bytes,
                                         size_t length,
                                         struct ChessGame **out,
                                         struct ChessError *error);

/// Copies the packed moves of a game that began at `start`, each checked, which is quicker than making the game. There
/// are fewer than `length`.
/// Fails as `chess_game_from_packed_moves` does.
ChessStatus chess_unpack_moves(const struct ChessPosition *start,
                               const void *bytes,
                               size_t length,
                               struct ChessMove *moves,
                               size_t capacity,
                               size_t *count,
                               struct ChessError *error);

// =====================================================================================================================
// What is known for certain about endings
// =====================================================================================================================

// --- Endings that are known without tables ---------------------------------------------------------------------------

/// The other side can force mate.
#define CHESS_WDL_LOSS -2
/// The other side could force mate, but the fifty-move rule makes it a draw.
#define CHESS_WDL_BLESSED_LOSS -1
/// Neither side can force mate.
#define CHESS_WDL_DRAW 0
/// The side to move could force mate, but the fifty-move rule makes it a draw.
#define CHESS_WDL_CURSED_WIN 1
/// The side to move can force mate.
#define CHESS_WDL_WIN 2

/// The result of perfect play as a `CHESS_WDL_` constant, for every position of three men and the common known draws.
/// It is never wrong, but does not count the half-move clock.
/// Fails with `CHESS_ERR_NOT_FOUND` for any other position.
ChessStatus chess_position_known_wdl(const struct ChessPosition *position, int32_t *out);

// --- Syzygy endgame tables -------------------------------------------------------------------------------------------
// The host reads or maps each `.rtbw` (result) and `.rtbz` (distance) file, and adds or lends its bytes. A probe needs
// the position's own tables and those after captures and promotions. `error` names a table that is missing or damaged.

/// The most men that a Syzygy table has, kings included.
#define CHESS_MAX_TABLE_PIECES 7

/// A set of Syzygy tables. Whatever it is given to shares the tables that it has by then, and may outlive the handle.
typedef struct ChessTablebase ChessTablebase;

/// What the tables say of a position, for the side to move.
typedef struct ChessProbe {
    /// The sizeof of this struct, set by the caller.
    uint32_t size;
    /// A `CHESS_WDL_` constant: the result with the position's own half-move clock.
    int32_t result;
    /// A `CHESS_WDL_` constant: the result if that clock were 0, which is Syzygy's WDL.
    int32_t wdl;
    /// Syzygy's DTZ: the plies to the next capture, pawn move or mate with best play. It is negative for the loser,
    /// 0 in a draw, and beyond 100 if `wdl` is cursed or blessed. Some tables round it down by a ply.
    int32_t dtz;
} ChessProbe;

/// A legal move, and what the tables say of it for the side that plays it. It will never grow.
typedef struct ChessRankedMove {
    /// The move.
    struct ChessMove move;
    /// A `CHESS_WDL_` constant: the result after it, with the position's own half-move clock.
    int32_t result;
    /// The position's DTZ if this move were the only one: 1 if it mates, or wins and zeroes the clock.
    int32_t dtz;
} ChessRankedMove;

/// Makes a tablebase with no table.
ChessStatus chess_tablebase_new(struct ChessTablebase **out);

/// Releases a tablebase.
void chess_tablebase_free(struct ChessTablebase *tablebase);

/// Copies a table from the `length` bytes of the file with this name or path, such as "KQvKR.rtbw". A repeat of the
/// name replaces the table.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` if no table has such a name, `CHESS_ERR_TABLE_FORMAT` if none has such a
/// length, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_tablebase_add(struct ChessTablebase *tablebase,
                                const char *name,
                                const void *bytes,
                                size_t length,
                                struct ChessError *error);

/// As `chess_tablebase_add`, but it borrows the bytes, and reads none until a probe needs it, which suits a mapped
/// file. They must stay readable and unchanged until the tablebase, and all that it was given to, have been freed.
/// Fails as `chess_tablebase_add` does.
ChessStatus chess_tablebase_lend(struct ChessTablebase *tablebase,
                                 const char *name,
                                 const void *bytes,
                                 size_t length,
                                 struct ChessError *error);

/// The men in the largest WDL table, kings included, or 0 if there is none.
ChessStatus chess_tablebase_max_pieces(const struct ChessTablebase *tablebase, uint32_t *out);

/// The result for the side to move if the half-move clock were 0, as a `CHESS_WDL_` constant. It needs only WDL tables.
/// Fails with `CHESS_ERR_UNSUPPORTED` for Sanki, a right to castle or more than `CHESS_MAX_TABLE_PIECES` men,
/// `CHESS_ERR_MISSING_TABLE`, `CHESS_ERR_TABLE_FORMAT` if a table is found to be damaged, or `CHESS_ERR_OUT_OF_MEMORY`.
ChessStatus chess_tablebase_wdl(const struct ChessTablebase *tablebase,
                                const struct ChessPosition *position,
                                int32_t *out,
                                struct ChessError *error);

/// A position's result and distance. Unless it is a draw, it needs the DTZ table too.
/// Fails as `chess_tablebase_wdl` does.
ChessStatus chess_tablebase_probe(const struct ChessTablebase *tablebase,
                                  const struct ChessPosition *position,
                                  struct ChessProbe *out,
                                  struct ChessError *error);

/// A move of perfect play: the first that `chess_tablebase_rank_moves` gives, or with tables missing, any move that
/// does as well as the position allows.
/// Fails as `chess_tablebase_wdl` does, or with `CHESS_ERR_NO_LEGAL_MOVE`.
ChessStatus chess_tablebase_best_move(const struct ChessTablebase *tablebase,
                                      const struct ChessPosition *position,
                                      struct ChessRankedMove *out,
                                      struct ChessError *error);

/// Copies every legal move, the best first: the quickest wins, the draws, then the slowest losses. It needs the
/// tables after every move. `CHESS_MAX_MOVES` suffices.
/// Fails as `chess_tablebase_wdl` does.
ChessStatus chess_tablebase_rank_moves(const struct ChessTablebase *tablebase,
                                       const struct ChessPosition *position,
                                       struct ChessRankedMove *moves,
                                       size_t capacity,
                                       size_t *count,
                                       struct ChessError *error);

// =====================================================================================================================
// Versions
// =====================================================================================================================
// The constants are of this header, and the functions of the library that is loaded.

/// The release that this header belongs to.
#define CHESS_VERSION_MAJOR 0
/// Its second number.
#define CHESS_VERSION_MINOR 2
/// Its third number.
#define CHESS_VERSION_PATCH 0
/// The three as one number, which grows with each release.
#define CHESS_VERSION_NUMBER (((CHESS_VERSION_MAJOR * 1000000) + (CHESS_VERSION_MINOR * 1000)) + CHESS_VERSION_PATCH)

/// The release of the library that is loaded, such as "0.1.0".
const char *chess_version(void);

/// The `CHESS_VERSION_NUMBER` of the library that is loaded.
uint32_t chess_version_number(void);

#ifdef __cplusplus
}
#endif

#endif
