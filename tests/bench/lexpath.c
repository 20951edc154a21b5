#include "bench.h"

#include <lexpath/convert.h>
#include <lexpath/glob.h>
#include <lexpath/map.h>
#include <lexpath/rules.h>

static lexpath_buf out;
static lexpath_map *map;
static lexpath_glob *glob;
static lexpath_rules *rules;

static void empty_map(void)
{
    lexpath_map_free(map);
    map = lexpath_map_new(dialect);
}

static size_t fill_map(const column *from)
{
    for (size_t i = 0; i < from->count; i++)
        lexpath_map_put(map, from->utf8[i], &from->utf8[i], NULL);
    return lexpath_map_count(map);
}

static size_t insert(void)
{
    return fill_map(&paths);
}

static void map_paths(void)
{
    empty_map();
    fill_map(&paths);
}

static void map_roots(void)
{
    empty_map();
    fill_map(&roots);
}

static size_t nearest_line(lexpath_str path)
{
    lexpath_entry found;
    return lexpath_map_nearest(map, path, &found)
               ? 0
               : (size_t)((lexpath_str *)found.value - roots.utf8) + 1;
}

static void compile_glob(void)
{
    lexpath_glob_free(glob);
    lexpath_glob_new(dialect, LEXPATH_LIT(""), LEXPATH_LIT("**/*.h"), &glob, NULL);
}

/* Everything is allowed, but for every other root. */
static void make_rules(size_t count)
{
    lexpath_rules_free(rules);
    rules = lexpath_rules_new(dialect);
    lexpath_rules_add(rules, lexpath_cstr(dialect == LEXPATH_POSIX ? "/" : "C:\\"), 1);
    for (size_t i = 1; i < count && i < roots.count; i++)
        lexpath_rules_add(rules, roots.utf8[i], i % 2);
}

static void make_few_rules(void)
{
    make_rules(10);
}

static void make_many_rules(void)
{
    make_rules(10000);
}

static bool knows_nothing(lexpath_str name, lexpath_str *value, void *context)
{
    (void)name, (void)value, (void)context;
    return false;
}

PASS(equal, lexpath_equal(dialect, PATH, OTHER))
PASS(hash, lexpath_hash(dialect, OTHER, 1) & 1)
PASS(is_within, lexpath_is_within(dialect, PATH, FOLDER))
PASS(lookup, lexpath_map_get(map, OTHER, NULL) == LEXPATH_OK)
PASS(nearest, nearest_line(PATH))
PASS(key, lexpath_key(dialect, OTHER, &out) == LEXPATH_OK)
PASS(equal16, lexpath_equal16(dialect, paths.utf16[i], respelled.utf16[i]))
PASS(is_within16, lexpath_is_within16(dialect, paths.utf16[i], folders.utf16[i]))
PASS(key16, lexpath_key16(dialect, respelled.utf16[i], &out) == LEXPATH_OK)
PASS(unicode_equal,
     lexpath_equal(dialect == LEXPATH_POSIX ? LEXPATH_MACOS : LEXPATH_WINDOWS_UNICODE, PATH, OTHER))
PASS(unicode_key,
     !lexpath_key(dialect == LEXPATH_POSIX ? LEXPATH_MACOS : LEXPATH_WINDOWS_UNICODE, OTHER, &out))
PASS(may_be_within, lexpath_may_be_within(dialect, PATH, FOLDER))
PASS(contains, lexpath_contains(dialect, PATH, LEXPATH_LIT(".git")))
PASS(normalize, lexpath_normalize(dialect, OTHER, &out) == LEXPATH_OK)
PASS(resolve, lexpath_resolve(dialect, PATH, LEXPATH_LIT("src/main.c"), &out) == LEXPATH_OK)
PASS(relative, lexpath_relative(dialect, FOLDER, PATH, &out) == LEXPATH_OK)
PASS(join, lexpath_join(dialect, PATH, LEXPATH_LIT("../shared"), &out) == LEXPATH_OK)
PASS(rebase, !lexpath_rebase(dialect, FOLDER, PATH, LEXPATH_POSIX, LEXPATH_LIT("/mnt/copy"), &out))
PASS(expand, lexpath_expand(dialect, PATH, knows_nothing, NULL, &out, NULL) == LEXPATH_OK)
PASS(to_uri,
     !(dialect == LEXPATH_POSIX ? lexpath_posix_to_uri : lexpath_windows_to_uri)(PATH, &out, NULL))
PASS(matches, lexpath_glob_matches(glob, PATH))
PASS(decide, lexpath_rules_decide(rules, PATH).level)

const operation lexpath_operations[] = {
    {"lexpath", "equal", equal, NULL},
    {"lexpath", "hash", hash, NULL},
    {"lexpath", "is_within", is_within, NULL},
    {"lexpath", "insert", insert, empty_map},
    {"lexpath", "lookup", lookup, map_paths},
    {"lexpath", "nearest", nearest, map_roots},
    {"lexpath", "key", key, NULL},
    {"lexpath", "equal16", equal16, NULL},
    {"lexpath", "is_within16", is_within16, NULL},
    {"lexpath", "key16", key16, NULL},
    {"lexpath", "unicode_equal", unicode_equal, NULL},
    {"lexpath", "unicode_key", unicode_key, NULL},
    {"lexpath", "may_be_within", may_be_within, NULL},
    {"lexpath", "contains", contains, NULL},
    {"lexpath", "normalize", normalize, NULL},
    {"lexpath", "resolve", resolve, NULL},
    {"lexpath", "relative", relative, NULL},
    {"lexpath", "join", join, NULL},
    {"lexpath", "rebase", rebase, NULL},
    {"lexpath", "expand", expand, NULL},
    {"lexpath", "to_uri", to_uri, NULL},
    {"lexpath", "glob", matches, compile_glob},
    {"lexpath", "rules_10", decide, make_few_rules},
    {"lexpath", "rules_10000", decide, make_many_rules},
    {0},
};
