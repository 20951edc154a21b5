/* A map keyed by path identity: paths that are lexpath_equal are one entry, which keeps the first
 * spelling. Any number of threads may read a map that none is changing. The conventions of
 * <lexpath.h> apply, and a call that fails leaves the map as it was.
 *
 * Under seccomp on Linux, allow what malloc calls (brk, mmap, mremap, mprotect, munmap) and futex.
 * A new map also calls getrandom for its seed, and a large one madvise. It works on if those two
 * return an error. Rules, checks and pairings call the same. */
#ifndef LEXPATH_MAP_H
#define LEXPATH_MAP_H

#include <lexpath.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct lexpath_map lexpath_map;

typedef struct {
    /* As first spelled, with a NUL after it. It belongs to the map, and lives until this entry is
     * removed or the map is freed, whatever else is put or removed. */
    lexpath_str path;
    void *value; /* yours: the map never reads or frees it */
} lexpath_entry;

/* NULL if memory runs out or the dialect is unknown. */
LEXPATH_API lexpath_map *lexpath_map_new(lexpath_dialect dialect);

/* NULL is allowed. */
LEXPATH_API void lexpath_map_free(lexpath_map *map);

LEXPATH_API size_t lexpath_map_count(const lexpath_map *map);

/* Makes the table large enough for `count` entries in all, so that it need not grow on the way. */
LEXPATH_API lexpath_status lexpath_map_reserve(lexpath_map *map, size_t count);

/* Sets the path's value, copying the path if it is new. If `replaced` is not NULL, it gets the old
 * value, or NULL. LEXPATH_E_LIMIT for a path of 4 GiB or more. */
LEXPATH_API lexpath_status lexpath_map_put(lexpath_map *map, lexpath_str path, void *value,
                                           void **replaced);

/* An entry whose value you can set. Its pointers live as long as a lexpath_entry's path does. */
typedef struct {
    lexpath_str path;
    void **value;
    bool is_new; /* and then *value starts as NULL */
} lexpath_slot;

/* Finds or adds each of `count` paths in turn, and fills a slot for each. It fails as put does. For
 * millions of paths, batches of 32 or more wait far less for memory than single calls do. */
LEXPATH_API lexpath_status lexpath_map_claim(lexpath_map *map, const lexpath_str *paths,
                                             size_t count, lexpath_slot *slots);

/* Finds the entry, or gives LEXPATH_E_NOT_FOUND. It does not allocate. `found` may be NULL. */
LEXPATH_API lexpath_status lexpath_map_get(const lexpath_map *map, lexpath_str path,
                                           lexpath_entry *found);

/* Finds the deepest entry that the path lexpath_is_within, or gives LEXPATH_E_NOT_FOUND. A path
 * that can be within nothing gets LEXPATH_E_NUL, LEXPATH_E_TRAVERSAL or LEXPATH_E_DEVICE. It does
 * not allocate, and its time follows the path's length. `found` may be NULL. */
LEXPATH_API lexpath_status lexpath_map_nearest(const lexpath_map *map, lexpath_str path,
                                               lexpath_entry *found);

/* The same, but never the path's own entry. */
LEXPATH_API lexpath_status lexpath_map_above(const lexpath_map *map, lexpath_str path,
                                             lexpath_entry *found);

/* Removes the entry, or gives LEXPATH_E_NOT_FOUND. If `removed` is not NULL, it gets the value. */
LEXPATH_API lexpath_status lexpath_map_remove(lexpath_map *map, lexpath_str path, void **removed);

/* Do two entries say the same? If it returns true, `entry` is removed, so it may free that one's
 * value first. It must not change the map. */
typedef bool lexpath_agreement(const lexpath_entry *entry, const lexpath_entry *above,
                               void *context);

/* Removes each entry that says the same as the nearest one above it, and returns their number. So
 * lexpath_map_nearest finds the same value for every path as before. With `agree` NULL, values are
 * compared as pointers. It does not allocate. */
LEXPATH_API size_t lexpath_map_prune(lexpath_map *map, lexpath_agreement *agree, void *context);

/* ---- Walking ---- */

typedef enum {
    LEXPATH_INSERTION_ORDER = 0, /* cannot fail */
    LEXPATH_SORTED_ORDER = 1 /* as by lexpath_compare; fails, if at all, before the first visit */
} lexpath_order;

/* Returns false to stop the walk. It must not change the map. */
typedef bool lexpath_visitor(const lexpath_entry *entry, void *context);

/* Visits every entry. */
LEXPATH_API lexpath_status lexpath_map_walk(const lexpath_map *map, lexpath_order order,
                                            lexpath_visitor *visit, void *context);

/* Visits the entries that are lexpath_is_within `root`. The first few such walks read the whole
 * map. It then keeps an index, and a walk's time follows what it visits. */
LEXPATH_API lexpath_status lexpath_map_walk_within(const lexpath_map *map, lexpath_str root,
                                                   lexpath_order order, lexpath_visitor *visit,
                                                   void *context);

/* Visits the minimal roots: the entries that are within no other. */
LEXPATH_API lexpath_status lexpath_map_walk_roots(const lexpath_map *map, lexpath_order order,
                                                  lexpath_visitor *visit, void *context);

/* The same without a callback. Once its map is freed, a cursor can only be freed. */
typedef struct lexpath_cursor lexpath_cursor;

/* Starts before the first entry within *root or, if `root` is NULL, of the whole map. NULL if
 * memory runs out. */
LEXPATH_API lexpath_cursor *lexpath_cursor_new(const lexpath_map *map, const lexpath_str *root,
                                               lexpath_order order);

/* Gives the next entry, or LEXPATH_E_NOT_FOUND after the last. LEXPATH_E_CONFLICT once the map has
 * gained or lost an entry; values may change freely. */
LEXPATH_API lexpath_status lexpath_cursor_next(lexpath_cursor *cursor, lexpath_entry *entry);

/* NULL is allowed. */
LEXPATH_API void lexpath_cursor_free(lexpath_cursor *cursor);

/* ---- Merging ---- */

/* Chooses the value for a path that both maps hold. *value starts as theirs. Any status but
 * LEXPATH_OK, such as LEXPATH_E_CONFLICT, stops the merge. It must not change either map. */
typedef lexpath_status lexpath_resolver(const lexpath_entry *ours, const lexpath_entry *theirs,
                                        void **value, void *context);

/* Copies the entries of `theirs` into `ours`, all or nothing, and leaves `theirs` unchanged. With
 * no resolver, a path that both hold is LEXPATH_E_CONFLICT. Memory cannot run out once the resolver
 * has been called. LEXPATH_E_DIALECT if the maps' dialects differ. */
LEXPATH_API lexpath_status lexpath_map_merge(lexpath_map *ours, const lexpath_map *theirs,
                                             lexpath_resolver *resolve, void *context);

#ifdef __cplusplus
}
#endif

#endif
