/* An ancestor's key is the start of the path's key, up to a separator. So the path is read once,
 * those starts are looked up by hash, and only the deepest hit is confirmed. */
#include "fold/fold.h"
#include "map/map.h"
#include "text/hash.h"

typedef struct {
    lxp_hasher hasher;
    const lexpath_map *map;
    size_t limit;
    size_t hit_size; /* 0 for no hit */
    uint32_t hit_hash;
    lexpath_str path;
} ancestor_search;

static bool has_key_size(const lxp_item *item, const void *size)
{
    return ((const lxp_node *)item)->key_size == lxp_stored_key_size(*(const size_t *)size);
}

static bool probe(ancestor_search *search, const char *chunk, size_t size)
{
    const lexpath_map *map = search->map;
    size_t key_size = search->hasher.done.size + size;
    if (!(map->key_sizes[key_size / 64 % 4] >> key_size % 64 & 1))
        return false;
    uint32_t hash = (uint32_t)lxp_hash_bytes(chunk, size, search->hasher.done.hash);
    if (!lxp_table_find(&map->table, hash, has_key_size, &key_size))
        return false;
    search->hit_size = key_size;
    search->hit_hash = hash;
    return true;
}

/* A high bit for each separator among eight bytes, lowest first. */
static uint64_t find_separators(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return lxp_bytes_equal(word, LXP_KEY_SEPARATOR);
}

/* The chunk can be read up to a multiple of eight bytes. */
static void probe_chunk(lxp_hasher *hasher, const char *chunk, size_t size)
{
    ancestor_search *search = (ancestor_search *)hasher;
    if (hasher->done.size >= search->limit)
        return;
    if (size > search->limit - hasher->done.size)
        size = search->limit - hasher->done.size;
    for (size_t start; size; size = start) {
        start = (size - 1) / 8 * 8;
        uint64_t separators = find_separators(chunk + start) & UINT64_MAX >> 8 * (start + 8 - size);
        while (separators) {
            int bit = 63 - __builtin_clzll(separators);
            if (probe(search, chunk, start + (size_t)bit / 8))
                return;
            separators ^= 1ULL << bit;
        }
    }
}

static bool holds_path(const lxp_item *item, const void *what)
{
    const ancestor_search *search = what;
    const lxp_node *node = (const lxp_node *)item;
    return lxp_key_size_of(search->map, node) == search->hit_size &&
           lexpath_is_within(search->map->dialect, search->path, lxp_path_of(node));
}

lexpath_status lxp_find_ancestor(const lexpath_map *map, lexpath_str path, size_t limit,
                                 lexpath_entry *found)
{
    ancestor_search search;
    search.hasher.visit = probe_chunk;
    search.map = map;
    search.path = path;
    /* A second round takes a collision of 32 bits of a seeded hash. */
    for (search.limit = limit;; search.limit = search.hit_size) {
        search.hit_size = 0;
        unsigned hazards =
            lxp_hash_full_chunks(&search.hasher, map->dialect, path, map->table.seed);
        if (hazards)
            return lxp_hazard_status(hazards);
        lxp_builder *key = &search.hasher.key;
        memset(key->data + key->size, LXP_KEY_SEPARATOR, 8); /* a path is within itself */
        probe_chunk(&search.hasher, key->data, key->size + 1);
        if (search.hit_size == 0)
            return LEXPATH_E_NOT_FOUND;
        const lxp_item *item = lxp_table_find(&map->table, search.hit_hash, holds_path, &search);
        if (item)
            return lxp_report_node((const lxp_node *)item, found);
    }
}

lexpath_status lexpath_map_nearest(const lexpath_map *map, lexpath_str path, lexpath_entry *found)
{
    return lxp_find_ancestor(map, path, map->longest_key + 1, found);
}
