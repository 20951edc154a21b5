#include "text/arena.h"

enum { FIRST_BLOCK_SIZE = 1024, MAX_BLOCK_SIZE = 1 << 18 };

typedef struct lxp_arena_block {
    struct lxp_arena_block *older;
    uint64_t words[];
} block;

static bool add_block(lxp_arena *arena, size_t needed)
{
    size_t size = arena->size ? 2 * arena->size : FIRST_BLOCK_SIZE;
    size = size < MAX_BLOCK_SIZE ? size : MAX_BLOCK_SIZE;
    size = size > needed ? size : needed;
    block *added = malloc(sizeof *added + size);
    if (!added)
        return false;
    added->older = arena->newest;
    *arena = (lxp_arena){added, size, 0};
    return true;
}

void *lxp_arena_take(lxp_arena *arena, size_t count, size_t size)
{
    if (count > SIZE_MAX / 4 / size)
        return NULL;
    size = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if ((!arena->newest || arena->size - arena->used < size) && !add_block(arena, size))
        return NULL;
    arena->used += size;
    return memset((char *)arena->newest->words + arena->used - size, 0, size);
}

lexpath_str lxp_arena_copy(lxp_arena *arena, lexpath_str text)
{
    char *copy = lxp_arena_take(arena, text.size + 1, 1);
    return (lexpath_str){copy ? memcpy(copy, lxp_not_null(text).data, text.size) : NULL, text.size};
}

void lxp_arena_rewind(lxp_arena *arena, lxp_arena earlier)
{
    for (block *next = arena->newest, *older; next != earlier.newest; next = older) {
        older = next->older;
        free(next);
    }
    *arena = earlier;
}
