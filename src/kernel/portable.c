/* The kernel for any processor, and the one that the others are tested against. */
#include "kernel/kernel.h"

#define WIDTH 8
#define TARGET
typedef uint8_t block __attribute__((vector_size(WIDTH)));

static inline block load(const char *text, size_t size)
{
    block bytes = {0};
    memcpy(&bytes, text, size < WIDTH ? size : WIDTH);
    return bytes;
}

static inline uint64_t bits_high(block bytes)
{
    uint64_t bits = 0;
    for (int i = 0; i < WIDTH; i++)
        bits |= (uint64_t)(bytes[i] >> 7) << i;
    return bits;
}

#include "kernel/runs.h"

static bool is_supported(void)
{
    return true;
}

const lxp_kernel lxp_portable_kernel = {"portable", is_supported, scan, write,  match,
                                        narrow,     find,         list, is_utf8};
