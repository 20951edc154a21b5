/* A hash table of pointers. It knows only hashes: the caller owns the items, and tells whether one
 * is the one it wants. The tags lie apart from the pointers, so that most misses stay in cache. */
#ifndef LXP_TABLE_H
#define LXP_TABLE_H

#include "text/text.h"

/* The first member of whatever is stored. */
typedef struct {
    uint32_t hash;
} lxp_item;

enum { LXP_BUCKET_SIZE = 7 };

typedef struct {
    /* For each bucket, a byte for each item, lowest first, which is 0 for none. The top byte counts
     * the items that found the bucket full and went on, and sticks at 255. */
    uint64_t *tags;
    lxp_item *(*items)[LXP_BUCKET_SIZE];
    size_t mask; /* the number of buckets, less one */
    size_t count;
    uint64_t seed; /* random, because keys come from strangers */
} lxp_table;

bool lxp_table_init(lxp_table *table);
void lxp_table_free(lxp_table *table);

/* Makes sure that so many more items can be added. */
bool lxp_table_reserve(lxp_table *table, size_t more);

void lxp_table_add(lxp_table *table, lxp_item *item);
void lxp_table_remove(lxp_table *table, const lxp_item *item);

/* The high bit of each byte of `word` that is `byte`. */
LXP_HOT uint64_t lxp_bytes_equal(uint64_t word, uint8_t byte)
{
    const uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
    word ^= 0x0101010101010101U * byte;
    return ~(((word & low_bits) + low_bits) | word | low_bits);
}

LXP_HOT uint64_t lxp_slots_with(uint64_t tags, uint8_t tag)
{
    return lxp_bytes_equal(tags, tag) & UINT64_MAX >> 8;
}

LXP_HOT uint8_t lxp_tag_of(uint32_t hash)
{
    return (uint8_t)(hash >> 25 | 0x80);
}

LXP_HOT void lxp_table_prefetch_bucket(const lxp_table *table, uint32_t hash)
{
    __builtin_prefetch(&table->tags[hash & table->mask]);
    __builtin_prefetch(&table->items[hash & table->mask][0]);
    __builtin_prefetch(&table->items[hash & table->mask][LXP_BUCKET_SIZE - 1]);
}

/* Reads the bucket, and asks for the likeliest item with a path's worth of what follows it. */
LXP_HOT void lxp_table_prefetch_item(const lxp_table *table, uint32_t hash)
{
    uint64_t slots = lxp_slots_with(table->tags[hash & table->mask], lxp_tag_of(hash));
    for (size_t line = 0; slots && line < 3; line++)
        __builtin_prefetch(
            (const char *)table->items[hash & table->mask][__builtin_ctzll(slots) / 8] + 64 * line);
}

LXP_HOT lxp_item *lxp_table_find(const lxp_table *table, uint32_t hash,
                                 bool (*is_wanted)(const lxp_item *, const void *),
                                 const void *what)
{
    lxp_table_prefetch_bucket(table, hash);
    for (size_t step = 0; step <= table->mask; step++) {
        size_t bucket = (hash + step) & table->mask;
        uint64_t tags = table->tags[bucket];
        for (uint64_t slots = lxp_slots_with(tags, lxp_tag_of(hash)); slots; slots &= slots - 1) {
            lxp_item *item = table->items[bucket][__builtin_ctzll(slots) / 8];
            /* Its text is wanted next, and need not wait for its header to arrive. */
            __builtin_prefetch((const char *)item + 64);
            __builtin_prefetch((const char *)item + 128);
            if (item->hash == hash && is_wanted(item, what))
                return item;
        }
        if (tags >> 56 == 0)
            break;
    }
    return NULL;
}

#endif
