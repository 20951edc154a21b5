#include "map/pool.h"

#include "text/arena.h"

enum { FIRST_BLOCK_SIZE = 1024, MAX_BLOCK_SIZE = 16 << 20 };

typedef struct lxp_link {
    struct lxp_link *next;
} list_link;

static void push(list_link **list, void *memory)
{
    list_link *first = memory;
    first->next = *list;
    *list = first;
}

static bool add_block(lxp_pool *pool)
{
    size_t size = pool->block_size ? 2 * pool->block_size : FIRST_BLOCK_SIZE;
    size = size < MAX_BLOCK_SIZE ? size : MAX_BLOCK_SIZE;
    char *block = lxp_allocate_scattered(size);
    if (!block)
        return false;
    push(&pool->blocks, block);
    pool->block_size = size;
    pool->next = block + LXP_POOL_STEP;
    pool->room = size - LXP_POOL_STEP;
    return true;
}

static size_t steps_in(size_t size)
{
    return (size + LXP_POOL_STEP - 1) / LXP_POOL_STEP;
}

void *lxp_pool_take(lxp_pool *pool, size_t size)
{
    if (size > LXP_MAX_POOLED) {
        void *large = malloc(size);
        pool->large_count += large != NULL;
        return large;
    }
    list_link *used_before = pool->returned[steps_in(size)];
    if (used_before) {
        pool->returned[steps_in(size)] = used_before->next;
        return used_before;
    }
    size = steps_in(size) * LXP_POOL_STEP;
    if (pool->room < size && !add_block(pool))
        return NULL;
    pool->room -= size;
    pool->next += size;
    return pool->next - size;
}

void lxp_pool_return(lxp_pool *pool, void *memory, size_t size)
{
    if (size <= LXP_MAX_POOLED) {
        push(&pool->returned[steps_in(size)], memory);
    } else {
        free(memory);
        pool->large_count--;
    }
}

void lxp_pool_free(lxp_pool *pool)
{
    for (list_link *block = pool->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
}
