/* Gathers the paths of a listing, because a large map takes them much faster in groups. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "../base/text.h"

#include <lexpath/map.h>

typedef struct {
    lexpath_map *map;
    /* Called for each path in turn, as it was spelled this time. */
    void (*note)(const lexpath_slot *slot, lexpath_str path);
    text_buffer text;
    size_t count;
} batch;

void add_to_batch(batch *pending, lexpath_str path);
void flush_batch(batch *pending);

#endif
