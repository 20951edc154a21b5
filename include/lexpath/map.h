/* A map keyed by path identity: paths that are lexpath_equal are one entry, which keeps the first
 * spelling. Any number of threads may read a map that none is changing. The conventions of
 * <lexpath.h> apply, and a call that fails leaves the map as it was. */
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
lexpath_map *lexpath_map_new(lexpath_dialect dialect);

/* NULL is allowed. */
void lexpath_map_free(lexpath_map *map);

size_t lexpath_map_count(const lexpath_map *map);

/* Sets the path's value, copying the path if it is new. If `replaced` is not NULL, it gets the old
 * value, or NULL. LEXPATH_E_LIMIT for a path of 4 GiB or more. */
lexpath_status lexpath_map_put(lexpath_map *map, lexpath_str path, void *value, void **replaced);

/* An entry whose value you can set. Its pointers live as long as a lexpath_entry's path does. */
typedef struct {
    lexpath_str path;
    void **value;
    bool is_new; /* and then *value starts as NULL */
} lexpath_slot;

/* Finds or adds each of `count` paths in turn, and fills a slot for each. It fails as put does. For
 * millions of paths, batches of 32 or more wait far less for memory than single calls do. */
lexpath_status lexpath_map_claim(lexpath_map *map, const lexpath_str *paths, size_t count,
                                 lexpath_slot *slots);

/* Finds the entry, or gives LEXPATH_E_NOT_FOUND. It does not allocate. `found` may be NULL. */
lexpath_status lexpath_map_get(const lexpath_map *map, lexpath_str path, lexpath_entry *found);

/* Finds the deepest entry that the path lexpath_is_within, or gives LEXPATH_E_NOT_FOUND. A path
 * that can be within nothing gets LEXPATH_E_NUL, LEXPATH_E_TRAVERSAL or LEXPATH_E_DEVICE. It does
 * not allocate, and its time follows the path's length. `found` may be NULL. */
lexpath_status lexpath_map_nearest(const lexpath_map *map, lexpath_str path, lexpath_entry *found);

/* Removes the entry, or gives LEXPATH_E_NOT_FOUND. If `removed` is not NULL, it gets the value. */
lexpath_status lexpath_map_remove(lexpath_map *map, lexpath_str path, void **removed);

/* ---- Walking ---- */

typedef enum {
    LEXPATH_INSERTION_ORDER, /* does not allocate, and so cannot fail */
    LEXPATH_SORTED_ORDER     /* as by lexpath_compare; fails, if at all, before the first visit */
} lexpath_order;

/* Returns false to stop the walk. It must not change the map. */
typedef bool lexpath_visitor(const lexpath_entry *entry, void *context);

/* Visits every entry. */
lexpath_status lexpath_map_walk(const lexpath_map *map, lexpath_order order, lexpath_visitor *visit,
                                void *context);

/* Visits the entries that are lexpath_is_within `root`. Its time follows the whole map's size. */
lexpath_status lexpath_map_walk_within(const lexpath_map *map, lexpath_str root,
                                       lexpath_order order, lexpath_visitor *visit, void *context);

/* Visits the minimal roots: the entries that are within no other. */
lexpath_status lexpath_map_walk_roots(const lexpath_map *map, lexpath_order order,
                                      lexpath_visitor *visit, void *context);

/* ---- Merging ---- */

/* Chooses the value for a path that both maps hold. *value starts as theirs. Any status but
 * LEXPATH_OK, such as LEXPATH_E_CONFLICT, stops the merge. It must not change either map. */
typedef lexpath_status lexpath_resolver(const lexpath_entry *ours, const lexpath_entry *theirs,
                                        void **value, void *context);

/* Copies the entries of `theirs` into `ours`, all or nothing, and leaves `theirs` unchanged. With
 * no resolver, a path that both hold is LEXPATH_E_CONFLICT. Memory cannot run out once the resolver
 * has been called. LEXPATH_E_DIALECT if the maps' dialects differ. */
lexpath_status lexpath_map_merge(lexpath_map *ours, const lexpath_map *theirs,
                                 lexpath_resolver *resolve, void *context);

#ifdef __cplusplus
}
#endif

#endif
