/* Loads the end of a text on little-endian processors that cannot mask a load by the byte. */
#ifndef LXP_PARTIAL_H
#define LXP_PARTIAL_H

#include "text/text.h"

typedef uint64_t lxp_two_words __attribute__((vector_size(16)));

/* Up to eight bytes, from two loads that overlap. */
LXP_HOT uint64_t lxp_load_word(const char *text, size_t size)
{
    if (size >= 4) {
        uint32_t first;
        uint32_t last;
        memcpy(&first, text, 4);
        memcpy(&last, text + size - 4, 4);
        return first | (uint64_t)last << 8 * (size - 4);
    }
    uint64_t word = 0;
    for (size_t at = 0; at < size; at++)
        word |= (uint64_t)(uint8_t)text[at] << 8 * at;
    return word;
}

/* Fewer than sixteen bytes, padded with zeros. */
LXP_HOT lxp_two_words lxp_load_under_16(const char *text, size_t size)
{
    if (size <= 8)
        return (lxp_two_words){lxp_load_word(text, size), 0};
    uint64_t first;
    uint64_t last;
    memcpy(&first, text, 8);
    memcpy(&last, text + size - 8, 8);
    return (lxp_two_words){first, last >> 8 * (16 - size)};
}

#endif
