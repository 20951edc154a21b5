/* The inside of a map. It stores no keys, which would double its size: an entry is found by its
 * key's hash and confirmed against its spelling. */
#ifndef LXP_MAP_H
#define LXP_MAP_H

#include "certain/key.h"
#include "map/pool.h"
#include "map/table.h"

#include <lexpath/map.h>

enum { LXP_REMOVED = 0, LXP_LONG_KEY = UINT16_MAX };

typedef struct lxp_node {
    lxp_item item;
    uint32_t size;
    struct lxp_node *next; /* in insertion order */
    void *value;
    uint16_t key_size; /* or LXP_REMOVED, or LXP_LONG_KEY for that many bytes and more */
    char text[];
} lxp_node;

struct lexpath_map {
    lexpath_dialect dialect;
    lxp_table table;
    /* Removed nodes stay in the list until they outweigh the others, which saves a back link. */
    lxp_node *first, **end;
    size_t live_bytes, removed_bytes;
    /* These spare `nearest` most of its probes. Removal leaves them as they are. */
    size_t longest_key;
    uint64_t key_sizes[4]; /* a bit for each size modulo 256 */
    lxp_pool pool;
};

static inline lexpath_str lxp_path_of(const lxp_node *node)
{
    return lexpath_bytes(node->text, node->size);
}

static inline lexpath_entry lxp_entry_of(const lxp_node *node)
{
    return (lexpath_entry){lxp_path_of(node), node->value};
}

static inline uint16_t lxp_stored_key_size(size_t size)
{
    return (uint16_t)(size < LXP_LONG_KEY ? size : LXP_LONG_KEY);
}

static inline lexpath_status lxp_report_node(const lxp_node *node, lexpath_entry *found)
{
    if (node && found)
        *found = lxp_entry_of(node);
    return node ? LEXPATH_OK : LEXPATH_E_NOT_FOUND;
}

/* This node or the next that is not removed, or NULL. */
static inline lxp_node *lxp_live_node(lxp_node *node)
{
    while (node && node->key_size == LXP_REMOVED)
        node = node->next;
    return node;
}

size_t lxp_key_size_of(const lexpath_map *map, const lxp_node *node);
lxp_node *lxp_find_node(const lexpath_map *map, lexpath_str path, lxp_digest digest);
lxp_node *lxp_new_node(lexpath_map *map, lexpath_str path, lxp_digest digest);
void lxp_free_node(lexpath_map *map, lxp_node *node);

/* The table must have room for it. */
void lxp_link_node(lexpath_map *map, lxp_node *node, size_t key_size);

/* The deepest entry that holds the path and has a key shorter than `limit`. */
lexpath_status lxp_find_ancestor(const lexpath_map *map, lexpath_str path, size_t limit,
                                 lexpath_entry *found);

#endif
