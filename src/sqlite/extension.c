/* The SQLite extension, on the library's public headers. */
#include <lexpath.h>
#include <sqlite3ext.h>

static const sqlite3_api_routines *sqlite3_api; /* which the macros of sqlite3ext.h call through */

/* A function takes `path_count` paths, and then a dialect. One of its five calls is set. */
typedef struct {
    const char *name;
    int path_count;
    bool gives_key;
    bool (*ask_one)(lexpath_dialect, lexpath_str);
    bool (*ask)(lexpath_dialect, lexpath_str, lexpath_str);
    lexpath_status (*write_one)(lexpath_dialect, lexpath_str, lexpath_buf *);
    lexpath_status (*write)(lexpath_dialect, lexpath_str, lexpath_str, lexpath_buf *);
    bool (*find_part)(lexpath_dialect, lexpath_str, lexpath_str *);
} function;

/* Each connection has its own, so the buffer needs no lock. */
typedef struct {
    const function *row;
    lexpath_buf result;
} registration;

/* A key has 01 before each name (docs/keys.md), so all that start with a folder's names sort below
 * this. */
static lexpath_status write_key_after(lexpath_dialect dialect, lexpath_str path, lexpath_buf *out)
{
    lexpath_status status = lexpath_key(dialect, path, out);
    if (!status)
        out->data[out->size++] = '\2'; /* where its NUL was */
    return status;
}

static bool find_last_name(lexpath_dialect dialect, lexpath_str path, lexpath_str *text)
{
    lexpath_name name = {0};
    bool has_name = lexpath_last_name(dialect, path, &name);
    *text = name.text;
    return has_name;
}

static bool find_hazard(lexpath_dialect dialect, lexpath_str path, lexpath_str *text)
{
    lexpath_status status = lexpath_hazard(dialect, path);
    *text = lexpath_cstr(lexpath_status_name(status));
    return status != LEXPATH_OK;
}

static const function functions[] = {
    {"lexpath_key", 1, .write_one = lexpath_key, .gives_key = true},
    {"lexpath_key_after", 1, .write_one = write_key_after, .gives_key = true},
    {"lexpath_fold", 1, .write_one = lexpath_fold, .gives_key = true},
    {"lexpath_equal", 2, .ask = lexpath_equal},
    {"lexpath_is_within", 2, .ask = lexpath_is_within},
    {"lexpath_may_be_within", 2, .ask = lexpath_may_be_within},
    {"lexpath_contains", 2, .ask = lexpath_contains},
    {"lexpath_names_equal", 2, .ask = lexpath_names_equal},
    {"lexpath_names_may_match", 2, .ask = lexpath_names_may_match},
    {"lexpath_is_absolute", 1, .ask_one = lexpath_is_absolute},
    {"lexpath_has_traversal", 1, .ask_one = lexpath_has_traversal},
    {"lexpath_hazard", 1, .find_part = find_hazard},
    {"lexpath_parent", 1, .find_part = lexpath_parent},
    {"lexpath_last_name", 1, .find_part = find_last_name},
    {"lexpath_normalize", 1, .write_one = lexpath_normalize},
    {"lexpath_collapse", 1, .write_one = lexpath_collapse},
    {"lexpath_resolve", 2, .write = lexpath_resolve},
    {"lexpath_join", 2, .write = lexpath_join},
    {"lexpath_relative", 2, .write = lexpath_relative},
};

/* ---- Arguments and results ---- */

typedef struct {
    sqlite3_context *context;
    bool is_over; /* it has its result: NULL, or an error */
    bool is_blob; /* the latest path was */
} call;

static void fail(call *job, const char *format, const char *first, const char *second)
{
    char *message = sqlite3_mprintf(format, first, second);
    if (message)
        sqlite3_result_error(job->context, message, -1);
    else
        sqlite3_result_error_nomem(job->context);
    sqlite3_free(message);
    job->is_over = true;
}

/* A BLOB is taken as it is, and anything else as UTF-8. */
static lexpath_str read_path(call *job, sqlite3_value *value)
{
    int type = sqlite3_value_type(value);
    job->is_blob = type == SQLITE_BLOB;
    const void *bytes = job->is_blob ? sqlite3_value_blob(value) : sqlite3_value_text(value);
    lexpath_str path = {bytes, (size_t)sqlite3_value_bytes(value)};
    if (!bytes && type != SQLITE_NULL && (!job->is_blob || path.size))
        sqlite3_result_error_nomem(job->context);
    job->is_over |= !bytes && (!job->is_blob || path.size);
    return path;
}

static lexpath_dialect read_dialect(call *job, sqlite3_value *value)
{
    lexpath_dialect dialect = LEXPATH_POSIX;
    const char *name = (const char *)sqlite3_value_text(value);
    job->is_over |= !name;
    if (name && lexpath_dialect_from_name(name, &dialect))
        fail(job, "lexpath: unknown dialect %Q. The dialects are %s", name,
             "posix, windows, macos, windows-unicode, darwin");
    return dialect;
}

static void give_text(const call *job, lexpath_str text)
{
    const char *bytes = text.size ? text.data : "";
    /* NOLINTBEGIN(performance-no-int-to-ptr): SQLITE_TRANSIENT is -1 */
    if (job->is_blob)
        sqlite3_result_blob64(job->context, bytes, text.size, SQLITE_TRANSIENT);
    else
        sqlite3_result_text64(job->context, bytes, text.size, SQLITE_TRANSIENT, SQLITE_UTF8);
    /* NOLINTEND(performance-no-int-to-ptr) */
}

static void give_written(call *job, lexpath_status status, const lexpath_buf *result,
                         sqlite3_value *path)
{
    if (status == LEXPATH_E_MEMORY)
        sqlite3_result_error_nomem(job->context);
    else if (status)
        fail(job, "lexpath: %.300Q: %s", (const char *)sqlite3_value_text(path),
             lexpath_status_message(status));
    else
        give_text(job, lexpath_buf_str(result));
}

/* ---- Functions ---- */

static void call_function(sqlite3_context *context, int count, sqlite3_value **values)
{
    registration *own = sqlite3_user_data(context);
    const function *row = own->row;
    call job = {.context = context};
    lexpath_str a = read_path(&job, values[0]);
    lexpath_str b = row->path_count == 2 ? read_path(&job, values[1]) : a;
    lexpath_dialect dialect = read_dialect(&job, values[count - 1]);
    job.is_blob |= row->gives_key;
    job.is_blob &= row->find_part != find_hazard;
    if (job.is_over)
        return;
    if (row->ask || row->ask_one)
        sqlite3_result_int(context, row->ask ? row->ask(dialect, a, b) : row->ask_one(dialect, a));
    else if (row->write || row->write_one)
        give_written(&job,
                     row->write ? row->write(dialect, a, b, &own->result)
                                : row->write_one(dialect, a, &own->result),
                     &own->result, values[count - 2]);
    else if (row->find_part(dialect, a, &b))
        give_text(&job, b);
}

/* It takes three paths, and then two dialects.
 */
static void call_rebase(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    call job = {.context = context};
    lexpath_str from_root = read_path(&job, values[0]);
    lexpath_str to_root = read_path(&job, values[2]);
    lexpath_str path = read_path(&job, values[1]);
    lexpath_dialect from = read_dialect(&job, values[3]);
    lexpath_dialect to = read_dialect(&job, values[4]);
    lexpath_buf result = {0};
    if (!job.is_over)
        give_written(&job, lexpath_rebase(from, from_root, path, to, to_root, &result), &result,
                     values[1]);
    lexpath_buf_free(&result);
}

static void give_unicode_version(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count, (void)values;
    sqlite3_result_int64(context, lexpath_unicode_version());
}

static void free_registration(void *own)
{
    lexpath_buf_free(&((registration *)own)->result);
    sqlite3_free(own);
}

static int add_functions(sqlite3 *database)
{
    const int harmless = SQLITE_UTF8 | SQLITE_INNOCUOUS;
    int status = sqlite3_create_function(database, "lexpath_unicode_version", 0, harmless, NULL,
                                         give_unicode_version, NULL, NULL);
    status = status ? status
                    : sqlite3_create_function(database, "lexpath_rebase", 5,
                                              harmless | SQLITE_DETERMINISTIC, NULL, call_rebase,
                                              NULL, NULL);
    for (size_t i = 0; i < sizeof functions / sizeof *functions && !status; i++) {
        registration *own = sqlite3_malloc(sizeof *own);
        if (!own)
            return SQLITE_NOMEM;
        *own = (registration){.row = &functions[i]};
        status = sqlite3_create_function_v2(
            database, functions[i].name, functions[i].path_count + 1,
            harmless | SQLITE_DETERMINISTIC, own, call_function, NULL, NULL, free_registration);
    }
    return status;
}

/* ---- Collations ---- */

static int collate(void *dialect, int a_size, const void *a, int b_size, const void *b)
{
    return lexpath_compare(*(const lexpath_dialect *)dialect, lexpath_bytes(a, (size_t)a_size),
                           lexpath_bytes(b, (size_t)b_size));
}

/* From 3.38 until 3.42, a join's Bloom filter hashes a text by its length, whatever its collation
 * (filterHash in vdbe.c), so `a/./b` would not meet `a/b`. The bit is SQLITE_BloomFilter in
 * sqliteInt.h. */
static void keep_joins_whole(sqlite3 *database)
{
    if (sqlite3_libversion_number() >= 3038000 && sqlite3_libversion_number() < 3042000)
        sqlite3_test_control(SQLITE_TESTCTRL_OPTIMIZATIONS, database, 0x00080000U);
}

static int add_collations(sqlite3 *database)
{
    static struct {
        const char *name;
        lexpath_dialect dialect;
    } collations[] = {{"windows_path", LEXPATH_WINDOWS},
                      {"macos_path", LEXPATH_MACOS},
                      {"posix_path", LEXPATH_POSIX}};
    /* A collation cannot fail, so Unicode's rules have to be there before one is used. */
    int status =
        lexpath_equal(LEXPATH_MACOS, LEXPATH_LIT("a"), LEXPATH_LIT("A")) ? SQLITE_OK : SQLITE_NOMEM;
    for (size_t i = 0; i < sizeof collations / sizeof *collations && !status; i++)
        status = sqlite3_create_collation(database, collations[i].name, SQLITE_UTF8,
                                          &collations[i].dialect, collate);
    return status;
}

int sqlite3_lexpath_init(sqlite3 *database, char **message, const sqlite3_api_routines *routines);

int sqlite3_lexpath_init(sqlite3 *database, char **message, const sqlite3_api_routines *routines)
{
    (void)message;
    sqlite3_api = routines;
    keep_joins_whole(database);
    int status = add_collations(database);
    return status ? status : add_functions(database);
}
