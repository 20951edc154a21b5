#include "extension.h"

/* Each connection has its own, so the buffers need no lock. */
typedef struct {
    lexpath_dialect dialect;
    sqlite3 *database;
    lexpath_buf a, b;
} collation;

static int collate_utf8(void *context, int a_size, const void *a, int b_size, const void *b)
{
    const collation *own = context;
    return lexpath_compare(own->dialect, lexpath_bytes(a, (size_t)a_size),
                           lexpath_bytes(b, (size_t)b_size));
}

static int collate_utf16(void *context, int a_size, const void *a, int b_size, const void *b)
{
    collation *own = context;
    if (read_utf16(a, a_size, &own->a) && read_utf16(b, b_size, &own->b))
        return lexpath_compare(own->dialect, lexpath_buf_str(&own->a), lexpath_buf_str(&own->b));
    sqlite3_interrupt(own->database); /* a collation has no other way to fail */
    return 1;
}

static void free_collation(void *context)
{
    collation *own = context;
    lexpath_buf_free(&own->a);
    lexpath_buf_free(&own->b);
    sqlite3_free(own);
}

static int add_collation(sqlite3 *database, int encoding, const char *name, lexpath_dialect dialect)
{
    /* This loads Unicode's rules, which could fail in a later comparison otherwise. */
    collation *own = lexpath_equal(dialect, LEXPATH_LIT("a"), LEXPATH_LIT("a/"))
                         ? sqlite3_malloc(sizeof *own)
                         : NULL;
    if (!own)
        return SQLITE_NOMEM;
    *own = (collation){.dialect = dialect, .database = database};
    int status = sqlite3_create_collation_v2(database, name, encoding, own,
                                             encoding == SQLITE_UTF8 ? collate_utf8 : collate_utf16,
                                             free_collation);
    if (status)
        free_collation(own); /* unlike SQLite's other calls, this one leaves that to us */
    return status;
}

int add_collations(sqlite3 *database, int encoding)
{
    int status = add_collation(database, encoding, "windows_path", LEXPATH_WINDOWS);
    status = status ? status : add_collation(database, encoding, "macos_path", LEXPATH_MACOS);
    return status ? status : add_collation(database, encoding, "posix_path", LEXPATH_POSIX);
}
