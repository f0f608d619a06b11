/* The header's version is the package's. */
#include "check.h"

#if CHESS_VERSION_NUMBER < 1000
#error "the preprocessor must be able to compare versions"
#endif

int main(void) {
    char text[32];
    sprintf(text, "%d.%d.%d", CHESS_VERSION_MAJOR, CHESS_VERSION_MINOR, CHESS_VERSION_PATCH);
    CHECK_TEXT(chess_version(), text);
    CHECK(chess_version_number() == CHESS_VERSION_NUMBER);
    return 0;
}
