#include "kernel/kernel.h"

#ifdef __x86_64__
#include "kernel/partial.h"

#include <emmintrin.h>

#define WIDTH 16
#define TARGET
typedef uint8_t block __attribute__((vector_size(WIDTH)));

LXP_HOT block load(const char *text, size_t size)
{
    return (block)lxp_load_16(text, size);
}

LXP_HOT uint64_t bits_high(block bytes)
{
    return (uint32_t)_mm_movemask_epi8((__m128i)bytes);
}

#include "kernel/runs.h"

static bool is_supported(void)
{
    return true;
}

const lxp_kernel lxp_sse2_kernel = {"sse2", is_supported, scan, write,  match,
                                    narrow, find,         list, is_utf8};
#endif
