/* Packed positions and moves. The bytes are the examples of docs/formats.md. */
#include "check.h"

static void a_position_fits_a_field_of_32_bytes(void) {
    const uint8_t expected[] = {0x11, 0x11, 0, 0, 0, 0, 0x10, 0, 0, 0x5c, 0x0b, 7, 0, 0, 79, 0, 0, 0x11};
    const char *fen = "8/8/4k3/8/8/8/8/R3K3 b Q - 7 40";
    uint8_t field[32] = {0};
    size_t length = 0;
    ChessError error;
    ChessPosition *position = position_of(fen), *read = NULL;
    CHECK_OK(chess_position_pack(position, field, sizeof field, &length));
    CHECK(length == sizeof expected && memcmp(field, expected, length) == 0);
    CHECK_OK(chess_position_from_packed(field, sizeof field, &read, &error));
    CHECK_TEXT(fen_of(read), fen);
    chess_position_free(read);

    field[9] ^= 1;
    CHECK_STATUS(chess_position_from_packed(field, sizeof field, &read, &error), CHESS_ERR_PACKED_FORMAT);
    CHECK(strstr(error.message, "damaged") != NULL);
    chess_position_free(position);
}

static void a_game_takes_a_byte_a_move(void) {
    const uint8_t expected[] = {0x18, 7, 0x9b, 0x9b, 0x76, 0x69, 0x62, 0x70, 0xf8, 0x02};
    uint8_t bytes[32];
    ChessMove moves[sizeof bytes];
    size_t length = 0, count = 0;
    ChessPosition *start = position_of(START_FEN), *other = position_of("4k3/8/8/8/8/8/8/4K3 w");
    ChessGame *game = game_of(START_FEN, "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1"), *read = NULL;
    CHECK_OK(chess_game_pack_moves(game, bytes, sizeof bytes, &length));
    CHECK(length == sizeof expected && memcmp(bytes, expected, length) == 0);

    CHECK_OK(chess_game_from_packed_moves(start, bytes, length, &read, NULL));
    CHECK_TEXT(fen_of(current_of(read)), "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
    CHECK_OK(chess_unpack_moves(start, bytes, length, moves, COUNT_OF(moves), &count, NULL));
    CHECK(count == 7);
    CHECK_TEXT(uci_of(moves[6]), "e1g1");
    CHECK_STATUS(chess_unpack_moves(other, bytes, length, moves, COUNT_OF(moves), &count, NULL), CHESS_ERR_PACKED_FORMAT);
    CHECK_STATUS(chess_unpack_moves(start, bytes, length - 1, moves, COUNT_OF(moves), &count, NULL), CHESS_ERR_PACKED_FORMAT);
    chess_game_free(game), chess_game_free(read);
    chess_position_free(start), chess_position_free(other);
}

int main(void) {
    a_position_fits_a_field_of_32_bytes();
    a_game_takes_a_byte_a_move();
    return 0;
}
