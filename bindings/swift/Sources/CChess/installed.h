#include <chess.h>
