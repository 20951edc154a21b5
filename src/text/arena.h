/* Memory that is all freed at once, for objects made of many small parts. */
#ifndef LXP_ARENA_H
#define LXP_ARENA_H

#include "text/text.h"

#include <stdlib.h>

/* Starts as {0}. */
typedef struct lxp_arena {
    _Alignas(8) struct lxp_arena *older;
} lxp_arena;

/* Zeroed memory for `count` things, or NULL. */
static inline void *lxp_arena_take(lxp_arena *arena, size_t count, size_t size)
{
    lxp_arena *block = count < SIZE_MAX / 2 / size ? calloc(1, sizeof *block + count * size) : NULL;
    if (!block)
        return NULL;
    *block = *arena;
    arena->older = block;
    return block + 1;
}

/* A copy with a NUL after it. Its `data` is NULL if memory runs out. */
static inline lexpath_str lxp_arena_copy(lxp_arena *arena, lexpath_str text)
{
    char *copy = lxp_arena_take(arena, text.size + 1, 1);
    return (lexpath_str){copy ? memcpy(copy, lxp_not_null(text).data, text.size) : NULL, text.size};
}

/* Frees all that was taken since the arena was `earlier`, which is {0} to free everything. */
static inline void lxp_arena_rewind(lxp_arena *arena, lxp_arena earlier)
{
    while (arena->older != earlier.older) {
        lxp_arena *block = arena->older;
        *arena = *block;
        free(block);
    }
}

#endif
