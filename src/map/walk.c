#include "map/map.h"

#include <stdlib.h>

typedef struct walk {
    const lexpath_map *map;
    bool (*selects)(const struct walk *walk, const lxp_node *node);
    lexpath_str root;
    lexpath_visitor *visit;
    void *context;
} map_walk;

static bool visit_node(const map_walk *walk, const lxp_node *node)
{
    lexpath_entry entry = lxp_entry_of(node);
    return walk->visit(&entry, walk->context);
}

static const lxp_node *selected_from(const map_walk *walk, lxp_node *node)
{
    for (node = lxp_live_node(node); node && walk->selects && !walk->selects(walk, node);)
        node = lxp_live_node(node->next);
    return node;
}

/* Each record is a node's address and then its key with a NUL. Keys sort far faster than paths. */
static size_t write_records(const map_walk *walk, lxp_builder *records)
{
    size_t count = 0;
    for (const lxp_node *node = selected_from(walk, walk->map->first); node && !records->failed;
         node = selected_from(walk, node->next), count++) {
        lxp_append(records, lexpath_bytes((const char *)&node, sizeof(void *)));
        lxp_write_key(walk->map->dialect, lxp_path_of(node), records);
        lxp_append_byte(records, '\0');
    }
    return count;
}

static int order_keys(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static lexpath_status walk_sorted(const map_walk *walk)
{
    lxp_builder records;
    lxp_start(&records);
    size_t count = write_records(walk, &records);
    const char **keys = records.failed ? NULL : calloc(count + 1, sizeof *keys);
    if (!keys)
        return lxp_discard(&records, LEXPATH_E_MEMORY);
    const char *record = records.data;
    for (size_t i = 0; i < count; i++) {
        keys[i] = record + sizeof(void *);
        record = keys[i] + strlen(keys[i]) + 1;
    }
    qsort(keys, count, sizeof *keys, order_keys);
    for (size_t i = 0; i < count; i++) {
        const lxp_node *node;
        memcpy(&node, keys[i] - sizeof(void *), sizeof(void *));
        if (!visit_node(walk, node))
            break;
    }
    free(keys);
    return lxp_discard(&records, LEXPATH_OK);
}

static lexpath_status run(const map_walk *walk, lexpath_order order)
{
    if (order == LEXPATH_SORTED_ORDER)
        return walk_sorted(walk);
    const lxp_node *node = selected_from(walk, walk->map->first);
    while (node && visit_node(walk, node))
        node = selected_from(walk, node->next);
    return LEXPATH_OK;
}

static bool is_within_root(const map_walk *walk, const lxp_node *node)
{
    return lexpath_is_within(walk->map->dialect, lxp_path_of(node), walk->root);
}

static bool has_no_ancestor(const map_walk *walk, const lxp_node *node)
{
    size_t own_size = lxp_key_size_of(walk->map, node);
    return lxp_find_ancestor(walk->map, lxp_path_of(node), own_size, NULL) != LEXPATH_OK;
}

lexpath_status lexpath_map_walk(const lexpath_map *map, lexpath_order order, lexpath_visitor *visit,
                                void *context)
{
    return run(&(map_walk){map, NULL, {0}, visit, context}, order);
}

lexpath_status lexpath_map_walk_within(const lexpath_map *map, lexpath_str root,
                                       lexpath_order order, lexpath_visitor *visit, void *context)
{
    return run(&(map_walk){map, is_within_root, root, visit, context}, order);
}

lexpath_status lexpath_map_walk_roots(const lexpath_map *map, lexpath_order order,
                                      lexpath_visitor *visit, void *context)
{
    return run(&(map_walk){map, has_no_ancestor, {0}, visit, context}, order);
}
