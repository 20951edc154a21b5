#include "kernel/kernel.h"

#ifdef LXP_HAS_AVX
#include <immintrin.h>

#define WIDTH 64
#define TARGET __attribute__((target("avx512bw,avx512vbmi,bmi,bmi2,lzcnt")))
#define COMPARES_TO_MASKS
typedef uint8_t block __attribute__((vector_size(WIDTH)));

TARGET LXP_HOT block load(const char *text, size_t size)
{
    return (block)_mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, size < WIDTH ? size : WIDTH), text);
}

TARGET LXP_HOT uint64_t bits_high(block bytes)
{
    return _mm512_movepi8_mask((__m512i)bytes);
}

TARGET LXP_HOT uint64_t bits_equal(block a, block b)
{
    return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
}

TARGET LXP_HOT uint64_t bits_at_least(block a, block b)
{
    return _mm512_cmpge_epu8_mask((__m512i)a, (__m512i)b);
}

TARGET LXP_HOT block replace(block bytes, block old, block with)
{
    return (block)_mm512_mask_mov_epi8((__m512i)bytes, bits_equal(bytes, old), (__m512i)with);
}

TARGET LXP_HOT block add_if_below(block bytes, block addend, block value, block limit)
{
    __mmask64 is_below = _mm512_cmplt_epu8_mask((__m512i)value, (__m512i)limit);
    return (block)_mm512_mask_add_epi8((__m512i)bytes, is_below, (__m512i)bytes, (__m512i)addend);
}

#include "kernel/runs.h"

/* VBMI leaves out the first processors with AVX-512, which slow their clock to run it. */
static bool is_supported(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("bmi2");
}

const lxp_kernel lxp_avx512_kernel = {"avx512", is_supported, scan, write, match};
#endif
