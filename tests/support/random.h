/* Seeded paths, made of the pieces that rules are about. */
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include <lexpath.h>

typedef struct {
    size_t size;
    char data[600];
} sample;

static inline lexpath_str view(const sample *text)
{
    return lexpath_bytes(text->data, text->size);
}

/* From 0 to sides - 1. The sequence is the same on every run and platform. */
size_t roll(size_t sides);
#define PICK(array) ((array)[roll(sizeof(array) / sizeof *(array))])

/* Does nothing if it would not fit. */
void add_text(sample *to, lexpath_str text);

sample random_path(void);

/* Often the same path, or one above or below it, and often just not. */
sample related_path(const sample *path);

#endif
