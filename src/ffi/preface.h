/* libchess: chess and Sanki rules, and a strong, tunable player. MIT licence.
 * Generated from src/ffi by cbindgen. Do not edit.
 *
 * Constants come first, then types, then functions. Start at chess_position_from_fen, chess_legal_moves,
 * chess_game_new and chess_choose. These rules hold for every function, and its comment adds what is particular to it.
 *
 * Order    The parameters are the handle, the inputs, the outputs, and last any ChessError.
 * Failure  A call that can fail returns a ChessStatus, which is CHESS_OK on success. A failed call changes no handle
 *          and no output, except a ChessError and a needed length. NULL in a pointer that is not called optional gives
 *          CHESS_ERR_NULL_ARGUMENT, and an integer out of its range gives CHESS_ERR_INVALID_ARGUMENT.
 * Text     Text that is read is NUL-terminated UTF-8 (or CHESS_ERR_INVALID_UTF8), of at most CHESS_MAX_TEXT_LENGTH
 *          bytes (or CHESS_ERR_LIMIT_EXCEEDED). `error` is optional, and is filled on success too.
 * Buffers  Text and lists are copied to the caller's buffer. The needed length, without the NUL, always goes to
 *          `*length` (optional) or `*count`. A short buffer gives CHESS_ERR_BUFFER_TOO_SMALL, never a cut. To ask for
 *          the length alone, pass NULL and a capacity of 0.
 * Owners   A handle that comes through an `out` parameter is the caller's, to be released with its `_free`, which
 *          accepts NULL. No argument is kept after a call returns. A returned `const char *` is static, never NULL.
 * Threads  There is no global state and no init call. Any number of threads may use a handle through a const
 *          pointer at once. A call that takes it without const says "One thread at a time", and needs the handle to
 *          itself. Every call fits in a 256 KB stack.
 * Structs  Set the leading `size` of a struct to its sizeof; for an input, its `_init` does so and sets the defaults.
 *          The library reads and writes no more than that, and gives defaults to the fields past it. A size that is 0,
 *          above 65,536 or no multiple of 4 gives CHESS_ERR_STRUCT_SIZE.
 * Squares  0 is a1, 7 is h1 and 63 is h8. Square n is in a set if bit n is 1.
 * Growth   A later release may add functions, constants, statuses, and fields at the end of a struct that has a `size`.
 */
