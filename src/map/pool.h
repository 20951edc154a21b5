/* Memory for a map's nodes. Beside malloc it saves a header for each, and most page faults. */
#ifndef LXP_POOL_H
#define LXP_POOL_H

#include "text/text.h"

enum { LXP_POOL_STEP = 8, LXP_MAX_POOLED = 512 };

/* Starts as {0}. */
typedef struct {
    struct lxp_link *blocks;
    char *next;
    size_t room, block_size;
    size_t large_count; /* those over LXP_MAX_POOLED, which come from malloc */
    struct lxp_link *returned[LXP_MAX_POOLED / LXP_POOL_STEP + 1]; /* by size */
} lxp_pool;

void *lxp_pool_take(lxp_pool *pool, size_t size);
void lxp_pool_return(lxp_pool *pool, void *memory, size_t size);

/* The large ones must have been returned. */
void lxp_pool_free(lxp_pool *pool);

#endif
