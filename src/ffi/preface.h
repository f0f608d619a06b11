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
