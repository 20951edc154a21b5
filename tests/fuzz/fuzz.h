/* An input is a byte that picks the dialect, and then texts with a line feed between them. */
#ifndef FUZZ_H
#define FUZZ_H

#include "support/laws.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    lexpath_dialect dialect;
    lexpath_str rest;
} fuzz_input;

static inline fuzz_input read_input(const uint8_t *data, size_t size)
{
    return size ? (fuzz_input){data[0] % (LEXPATH_DARWIN + 1), {(const char *)data + 1, size - 1}}
                : (fuzz_input){0};
}

/* A copy that you free, so that ASan sees a read past either end. */
static inline lexpath_str take_text(fuzz_input *input)
{
    size_t size = 0;
    while (size < input->rest.size && input->rest.data[size] != '\n')
        size++;
    lexpath_str text = {size ? memcpy(malloc(size), input->rest.data, size) : NULL, size};
    size += size < input->rest.size;
    if (size)
        input->rest = lexpath_bytes(input->rest.data + size, input->rest.size - size);
    return text;
}

static inline void free_text(lexpath_str text)
{
    free((void *)text.data);
}

static inline void stop_at(const char *broken)
{
    if (broken) {
        fprintf(stderr, "broken: %s\n", broken);
        abort();
    }
}

#define REQUIRE(condition) stop_at((condition) ? NULL : #condition)

#endif
