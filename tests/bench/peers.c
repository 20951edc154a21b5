/* What a C programmer would write without lexpath: ICU by hand, GLib and fnmatch. */
#define _GNU_SOURCE /* NOLINT: for FNM_CASEFOLD */
#include "bench.h"

#include <fnmatch.h>
#include <glib.h>
#include <htslib/khash.h>
#include <unicode/ucasemap.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

enum { ROOM = 1 << 17 };

/* Writes the text that stands for a path, with a NUL, and returns its size. */
typedef size_t key_writer(lexpath_str path, char *key);

static char ours[ROOM], theirs[ROOM];
static GHashTable *table;

static size_t unify_slashes(char *key, size_t size)
{
    for (size_t at = 0; at < size; at++)
        key[at] = (char)(key[at] == '\\' ? '/' : key[at]);
    return size;
}

static size_t icu_key(lexpath_str path, char *key)
{
    static UCaseMap *cases;
    UErrorCode error = U_ZERO_ERROR;
    cases = cases ? cases : ucasemap_open("", U_FOLD_CASE_DEFAULT, &error);
    return unify_slashes(key, (size_t)ucasemap_utf8FoldCase(cases, key, ROOM, path.data,
                                                            (int32_t)path.size, &error));
}

/* GLib has no Windows paths on Linux, so there it folds case, and for POSIX it cleans the path. */
static size_t glib_key(lexpath_str path, char *key)
{
    char *text = dialect == LEXPATH_POSIX ? g_canonicalize_filename(path.data, "/")
                                          : g_utf8_casefold(path.data, (gssize)path.size);
    size_t size = (size_t)(stpcpy(key, text) - key);
    g_free(text);
    return dialect == LEXPATH_POSIX ? size : unify_slashes(key, size);
}

static size_t icu_unicode_key(lexpath_str path, char *key)
{
    static UChar a[ROOM];
    static UChar b[ROOM];
    UErrorCode error = U_ZERO_ERROR;
    const UNormalizer2 *nfd = unorm2_getNFDInstance(&error);
    int32_t size;
    u_strFromUTF8(a, ROOM, &size, path.data, (int32_t)path.size, &error);
    size = unorm2_normalize(nfd, a, size, b, ROOM, &error);
    size = u_strFoldCase(a, ROOM, b, size, U_FOLD_CASE_DEFAULT, &error);
    size = unorm2_normalize(nfd, a, size, b, ROOM, &error);
    u_strToUTF8(key, ROOM, &size, b, size, &error);
    return unify_slashes(key, (size_t)size);
}

static bool equal(key_writer *write, lexpath_str a, lexpath_str b)
{
    size_t size = write(a, ours);
    return write(b, theirs) == size && memcmp(ours, theirs, size) == 0;
}

static bool is_within(key_writer *write, lexpath_str path, lexpath_str root)
{
    size_t size = write(root, theirs);
    return write(path, ours) >= size && memcmp(ours, theirs, size) == 0 &&
           (!ours[size] || ours[size] == '/');
}

static void empty_table(void)
{
    if (table)
        g_hash_table_destroy(table);
    table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static size_t fill_table(key_writer *write, const column *from)
{
    for (size_t i = 0; i < from->count; i++)
        g_hash_table_insert(table, g_memdup2(ours, write(from->utf8[i], ours) + 1),
                            GSIZE_TO_POINTER(i + 1));
    return g_hash_table_size(table);
}

static size_t nearest(key_writer *write, lexpath_str path)
{
    for (char *end = ours + write(path, ours); end; end = strrchr(ours, '/')) {
        *end = '\0';
        void *line = g_hash_table_lookup(table, ours);
        if (line)
            return GPOINTER_TO_SIZE(line);
    }
    return 0;
}

#define PEER(peer)                                                                                 \
    PASS(peer##_equal, equal(peer##_key, PATH, OTHER))                                             \
    PASS(peer##_keys, peer##_key(OTHER, ours) > 0)                                                 \
    PASS(peer##_hash, peer##_key(OTHER, ours) && g_str_hash(ours) & 1)                             \
    PASS(peer##_is_within, is_within(peer##_key, PATH, FOLDER))                                    \
    PASS(peer##_lookup, peer##_key(OTHER, ours) && g_hash_table_contains(table, ours))             \
    PASS(peer##_nearest, nearest(peer##_key, PATH))                                                \
    static size_t peer##_insert(void)                                                              \
    {                                                                                              \
        return fill_table(peer##_key, &paths);                                                     \
    }                                                                                              \
    static void peer##_paths(void)                                                                 \
    {                                                                                              \
        empty_table();                                                                             \
        fill_table(peer##_key, &paths);                                                            \
    }                                                                                              \
    static void peer##_roots(void)                                                                 \
    {                                                                                              \
        empty_table();                                                                             \
        fill_table(peer##_key, &roots);                                                            \
    }

PEER(icu)
PEER(glib)
PASS(unicode_equal, equal(icu_unicode_key, PATH, OTHER))
PASS(unicode_key, icu_unicode_key(OTHER, ours) > 0)
PASS(matches, fnmatch("*.h", PATH.data, dialect == LEXPATH_POSIX ? 0 : FNM_CASEFOLD) == 0)

/* Not a peer: lexpath's own hash and equality in another table, to show what its own table gains.
 */
typedef struct {
    uint32_t hash;
    lexpath_str path;
} hashed_path;

#define HASH_OF(key) ((key).hash)
#define ARE_EQUAL(a, b) ((a).hash == (b).hash && lexpath_equal(dialect, (a).path, (b).path))
KHASH_INIT(paths, hashed_path, void *, 1, HASH_OF, ARE_EQUAL) /* NOLINT: its code is not ours */
static khash_t(paths) * other_table;

static hashed_path hashed(lexpath_str path)
{
    return (hashed_path){(uint32_t)lexpath_hash(dialect, path, 1), path};
}

static void khash_empty(void)
{
    for (khint_t at = 0; other_table && at < kh_end(other_table); at++)
        if (kh_exist(other_table, at))
            g_free((char *)kh_key(other_table, at).path.data);
    kh_destroy(paths, other_table);
    other_table = kh_init(paths);
}

static size_t khash_insert(void)
{
    for (size_t i = 0; i < paths.count; i++) {
        int is_new;
        khint_t at = kh_put(paths, other_table, hashed(PATH), &is_new);
        if (is_new > 0)
            kh_key(other_table, at).path.data = g_memdup2(PATH.data, PATH.size + 1);
        kh_value(other_table, at) = NULL;
    }
    return kh_size(other_table);
}

static void khash_paths(void)
{
    khash_empty();
    khash_insert();
}

PASS(khash_lookup, kh_get(paths, other_table, hashed(OTHER)) != kh_end(other_table))

/* The least that reading two paths can cost: they are the same bytes, and there are no rules. */
static char *copies;

static void copy_paths(void)
{
    lexpath_str last = paths.utf8[paths.count - 1];
    g_free(copies);
    copies = g_memdup2(paths.utf8[0].data, (size_t)(last.data - paths.utf8[0].data) + last.size);
}

PASS(floor_equal, memcmp(PATH.data, copies + (PATH.data - paths.utf8[0].data), PATH.size) == 0)

const operation peer_operations[] = {
    {"ICU", "equal", icu_equal, NULL},
    {"ICU", "hash", icu_hash, NULL},
    {"ICU", "is_within", icu_is_within, NULL},
    {"ICU", "insert", icu_insert, empty_table},
    {"ICU", "lookup", icu_lookup, icu_paths},
    {"ICU", "nearest", icu_nearest, icu_roots},
    {"ICU", "key", icu_keys, NULL},
    {"ICU", "unicode_equal", unicode_equal, NULL},
    {"ICU", "unicode_key", unicode_key, NULL},
    {"GLib", "equal", glib_equal, NULL},
    {"GLib", "hash", glib_hash, NULL},
    {"GLib", "is_within", glib_is_within, NULL},
    {"GLib", "insert", glib_insert, empty_table},
    {"GLib", "lookup", glib_lookup, glib_paths},
    {"GLib", "nearest", glib_nearest, glib_roots},
    {"GLib", "key", glib_keys, NULL},
    {"fnmatch", "glob", matches, NULL},
    {"khash", "insert", khash_insert, khash_empty},
    {"khash", "lookup", khash_lookup, khash_paths},
    {"memcmp", "equal", floor_equal, copy_paths},
    {0},
};
