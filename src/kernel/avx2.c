#include "kernel/kernel.h"

#ifdef LXP_HAS_AVX
#include <immintrin.h>

#define WIDTH 32
#define TARGET __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
typedef uint8_t block __attribute__((vector_size(WIDTH)));

/* AVX2 can mask a load only by lanes of four bytes, so the last one to three are put in by hand.
 * There is no branch on how many there are, as that would be a guess. */
TARGET LXP_HOT block load(const char *text, size_t size)
{
    if (size >= WIDTH)
        return (block)_mm256_loadu_si256((const __m256i_u *)text);
    if (LXP_RARELY(size == 0))
        return (block){0};
    const uint8_t *last = (const uint8_t *)text + size - 1;
    uint32_t last_three =
        (uint32_t)*last << 16 | (uint32_t)last[-(size > 1)] << 8 | last[-2 * (ptrdiff_t)(size > 2)];
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256i whole_lanes = _mm256_set1_epi32((int)(size / 4));
    __m256i whole =
        _mm256_maskload_epi32((const void *)text, _mm256_cmpgt_epi32(whole_lanes, lanes));
    __m256i rest = _mm256_set1_epi32((int)(last_three >> 8 * (3 - size % 4)));
    return (block)(whole | (rest & _mm256_cmpeq_epi32(whole_lanes, lanes)));
}

TARGET LXP_HOT uint64_t bits_high(block bytes)
{
    return (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
}

#include "kernel/runs.h"

/* Every processor that has these has lzcnt and popcnt too. */
static bool is_supported(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

const lxp_kernel lxp_avx2_kernel = {"avx2", is_supported, scan, write,  match,
                                    narrow, find,         list, is_utf8};
#endif
