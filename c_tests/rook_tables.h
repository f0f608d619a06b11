/* The smallest Syzygy files for king and rook against king: the rook always wins, and in the least distance. */
#ifndef ROOK_TABLES_H
#define ROOK_TABLES_H

#include <stdint.h>

/* The magic number, the flags, the order of the men, a byte of padding, and one value for each side that it holds. */
static const uint8_t ROOK_WDL[80] = {0x71, 0xE8, 0x23, 0x5D, 0x31, 0, 0x66, 0x44, 0xEE, 0, 0x80, 4, 0x80, 0};
static const uint8_t ROOK_DTZ[80] = {0xD7, 0x66, 0x0C, 0xA5, 0x31, 0, 0x66, 0x44, 0xEE, 0, 0x80, 0};

#endif
