#include "kernel/kernel.h"

#ifdef LXP_HAS_AVX
#include "kernel/partial.h"

#include <immintrin.h>

#define WIDTH 32
#define TARGET __attribute__((target("avx2,bmi,bmi2")))
typedef uint8_t block __attribute__((vector_size(WIDTH)));

TARGET LXP_HOT block load(const char *text, size_t size)
{
    if (size >= WIDTH)
        return (block)_mm256_loadu_si256((const __m256i_u *)text);
    __m128i low = (__m128i)lxp_load_16(text, size);
    __m128i high = size > 16 ? (__m128i)lxp_load_16(text + 16, size - 16) : _mm_setzero_si128();
    return (block)_mm256_set_m128i(high, low);
}

TARGET LXP_HOT uint64_t bits_high(block bytes)
{
    return (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
}

#include "kernel/runs.h"

static bool is_supported(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

const lxp_kernel lxp_avx2_kernel = {"avx2", is_supported, scan, write,
                                    match,  narrow,       find, is_utf8};
#endif
