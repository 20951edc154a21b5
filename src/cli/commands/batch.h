/* Gathers the paths of listings, because a large map or check takes them much faster in groups. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include <lexpath.h>

enum { BATCH_SIZE = 64 };

typedef void batch_visitor(const lexpath_str *paths, size_t count, void *context);

/* As read_listings. */
void read_in_batches(batch_visitor *visit, void *context);

#endif
