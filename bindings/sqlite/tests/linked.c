/* A host that links the extension, and loads nothing. */
#include <sqlite3.h>
#include <stdio.h>

int sqlite3_chesssqlite_init(sqlite3 *db, char **message, const sqlite3_api_routines *api);

static int print_row(void *user, int count, char **values, char **names) {
    (void)user, (void)count, (void)names;
    return puts(values[0]) < 0;
}

int main(void) {
    const char *sql = "SELECT chess_import('1. e4 e5 1-0'); SELECT san FROM chess_explore('startpos')";
    sqlite3 *db;
    if (sqlite3_open(":memory:", &db) || sqlite3_chesssqlite_init(db, NULL, NULL) ||
        sqlite3_exec(db, sql, print_row, NULL, NULL)) {
        fprintf(stderr, "error: %s\n", sqlite3_errmsg(db));
        return 1;
    }
    return sqlite3_close(db);
}
