/* The inside of a map. It stores no keys, which would double its size: an entry is found by its
 * key's hash and confirmed against its spelling. */
#ifndef LXP_MAP_H
#define LXP_MAP_H

#include "certain/key.h"
#include "map/pool.h"

#include <lexpath/map.h>
#include <pthread.h>

/* A node, and its place in insertion order. */
typedef struct {
    const lxp_node *node;
    size_t place;
} lxp_placed_node;

/* The nodes in sorted order, which subtree.c builds once subtrees are walked often. Those who only
 * read the map may rebuild it, so it has a lock. */
typedef struct {
    pthread_mutex_t lock;
    lxp_placed_node *sorted;
    size_t count;
    const lxp_node *last; /* in insertion order: the nodes after it are not in the index */
    size_t wasted_reads;  /* of those nodes, since it was built */
} lxp_subtree_index;

struct lexpath_map {
    lexpath_dialect dialect;
    lxp_table table;
    /* Removed nodes stay in the list until they outweigh the others, which saves a back link. */
    lxp_node *first, **end;
    lxp_node *oldest; /* that is not removed, so that taking the first again and again is quick */
    size_t live_bytes, removed_bytes;
    /* These spare `nearest` most of its probes. Removal leaves them as they are. */
    size_t longest_key;
    uint64_t key_sizes[4]; /* a bit for each size modulo 256 */
    lxp_pool pool;
    uint64_t changes; /* how often an entry was added or removed */
    lxp_subtree_index index;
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

/* Gives back a node that was never linked. */
void lxp_free_node(lexpath_map *map, lxp_node *node);

/* The node stays in the list, and readable, until lxp_tidy. */
void lxp_remove_node(lexpath_map *map, lxp_node *node);

/* Frees the nodes that were removed, if they outweigh the others. */
void lxp_tidy(lexpath_map *map);

/* The table must have room for it. */
void lxp_link_node(lexpath_map *map, lxp_node *node, size_t key_size);

/* The deepest entry that holds this one. */
lexpath_status lxp_find_above(const lexpath_map *map, const lxp_node *node, lexpath_entry *found);

#endif
