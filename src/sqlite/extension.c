#include "extension.h"

SQLITE_EXTENSION_INIT1

bool read_utf16(const void *bytes, int size, lexpath_buf *out)
{
    uint16_t *aligned = sqlite3_malloc64((sqlite3_uint64)size + 1);
    if (aligned && size)
        memcpy(aligned, bytes, (size_t)size);
    bool is_read = aligned && !lexpath_from_utf16((lexpath_str16){aligned, (size_t)size / 2}, out);
    sqlite3_free(aligned);
    return is_read;
}

/* From 3.38 until 3.42, a join's Bloom filter hashes a text by its length, whatever its collation
 * (filterHash in vdbe.c), so `a/./b` would not meet `a/b`. The bit is SQLITE_BloomFilter in
 * sqliteInt.h. */
static void keep_joins_whole(sqlite3 *database)
{
    if (sqlite3_libversion_number() >= 3038000 && sqlite3_libversion_number() < 3042000)
        sqlite3_test_control(SQLITE_TESTCTRL_OPTIMIZATIONS, database, 0x00080000U);
}

int sqlite3_lexpath_init(sqlite3 *database, char **message, const sqlite3_api_routines *routines)
{
    (void)message;
    sqlite3_api = routines;
    keep_joins_whole(database);
    int status = add_collations(database, SQLITE_UTF8);
    status = status ? status : add_collations(database, SQLITE_UTF16);
    status = status ? status : add_functions(database, SQLITE_UTF8);
    return status ? status : add_functions(database, SQLITE_UTF16);
}
