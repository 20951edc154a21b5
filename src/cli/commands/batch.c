#include "batch.h"

enum { BATCH_SIZE = 64 };

void add_to_batch(batch *pending, lexpath_str path)
{
    append_sized(&pending->text, path);
    if (++pending->count == BATCH_SIZE)
        flush_batch(pending);
}

void flush_batch(batch *pending)
{
    lexpath_str paths[BATCH_SIZE] = {0};
    lexpath_slot slots[BATCH_SIZE];
    size_t count = pending->count;
    for (size_t i = 0, at = 0; i < count; i++)
        paths[i] = read_sized(&pending->text, &at);
    must(lexpath_map_claim(pending->map, paths, count, slots));
    for (size_t i = 0; i < count; i++)
        pending->note(&slots[i], paths[i]);
    pending->count = pending->text.size = 0;
}
