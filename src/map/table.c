#include "map/table.h"

#include <stdlib.h>
#ifndef _WIN32
#include <sys/random.h>
#include <unistd.h>
#endif

enum { CACHE_LINE = 64, ITEMS_PER_BUCKET = 5 };
static const uint64_t one_overflow = 1ULL << 56;

/* If a sandbox forbids the call, the table's address is all that is left to vary. */
static uint64_t random_seed(const lxp_table *table)
{
    unsigned int words[2] = {0, 0};
#ifdef _WIN32
    (void)rand_s(&words[0]);
    (void)rand_s(&words[1]);
#else
    (void)!getentropy(words, sizeof words);
#endif
    return ((uint64_t)words[0] << 32 | words[1]) ^ (uintptr_t)table;
}

static bool allocate(lxp_table *table, size_t bucket_count)
{
    char *memory = calloc(bucket_count + CACHE_LINE / sizeof(lxp_bucket), sizeof(lxp_bucket));
    if (!memory)
        return false;
    table->memory = memory;
    table->buckets = (lxp_bucket *)(void *)(memory + -(uintptr_t)memory % CACHE_LINE);
    table->mask = bucket_count - 1;
    table->count = 0;
    return true;
}

bool lxp_table_init(lxp_table *table)
{
    table->seed = random_seed(table);
    return allocate(table, 1);
}

void lxp_table_free(lxp_table *table)
{
    free(table->memory);
}

/* Each item is a cache miss, so those of a later bucket are asked for early. */
static void move_items(const lxp_table *from, lxp_table *to)
{
    for (size_t i = 0; i <= from->mask; i++) {
        const lxp_bucket *later = &from->buckets[(i + 4) & from->mask];
        for (size_t slot = 0; slot < LXP_BUCKET_SIZE; slot++)
            __builtin_prefetch(later->items[slot] ? (const void *)later->items[slot] : later);
        const lxp_bucket *bucket = &from->buckets[i];
        for (uint64_t used = bucket->tags & 0x0080808080808080; used; used &= used - 1)
            lxp_table_add(to, bucket->items[__builtin_ctzll(used) / 8]);
    }
}

bool lxp_table_reserve(lxp_table *table, size_t more)
{
    size_t bucket_count = table->mask + 1;
    while (bucket_count * ITEMS_PER_BUCKET < table->count + more)
        bucket_count *= 2;
    if (bucket_count == table->mask + 1)
        return true;
    lxp_table old = *table;
    if (!allocate(table, bucket_count))
        return false;
    move_items(&old, table);
    lxp_table_free(&old);
    return true;
}

void lxp_table_add(lxp_table *table, lxp_item *item)
{
    for (size_t at = item->hash;; at++) {
        lxp_bucket *bucket = &table->buckets[at & table->mask];
        uint64_t free_slots = lxp_slots_with(bucket, 0);
        if (free_slots) {
            int slot = __builtin_ctzll(free_slots) / 8;
            bucket->tags |= (uint64_t)lxp_tag_of(item->hash) << 8 * slot;
            bucket->items[slot] = item;
            table->count++;
            return;
        }
        if (bucket->tags >> 56 != UINT8_MAX)
            bucket->tags += one_overflow;
    }
}

void lxp_table_remove(lxp_table *table, const lxp_item *item)
{
    for (size_t at = item->hash;; at++) {
        lxp_bucket *bucket = &table->buckets[at & table->mask];
        for (int slot = 0; slot < LXP_BUCKET_SIZE; slot++) {
            if (bucket->items[slot] == item) {
                bucket->tags &= ~(0xFFULL << 8 * slot);
                bucket->items[slot] = NULL;
                table->count--;
                return;
            }
        }
        if (bucket->tags >> 56 != UINT8_MAX)
            bucket->tags -= one_overflow;
    }
}
