#include "kernel/kernel.h"

#ifdef LXP_HAS_AVX
#include <immintrin.h>

#define WIDTH 64
#define TARGET __attribute__((target("avx512bw,avx512vbmi2,bmi,bmi2,lzcnt,popcnt")))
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

typedef uint32_t lanes __attribute__((vector_size(WIDTH)));

/* Gives each unit a lane for its three possible bytes, and squeezes out those that it lacks. */
TARGET static lxp_narrowed narrow_bmp(const uint16_t *units, size_t size, char *out)
{
    lxp_narrowed done = narrow(units, size, out);
    while (done.units < size) {
        size_t count = size - done.units < WIDTH / 4 ? size - done.units : WIDTH / 4;
        __m512i wide = (__m512i)load((const char *)(units + done.units), 2 * count);
        lanes c = (lanes)_mm512_cvtepu16_epi32(_mm512_castsi512_si256(wide));
        if (bits_high((block)(c - 0xD800 < 0x800)))
            break;
        lanes is_long = (lanes)(c >= 0x80);
        lanes is_longest = (lanes)(c >= 0x800);
        lanes bits = c >> 12 | (c << 2 & 0x3F00) | (c << 16 & 0x3F0000);
        lanes bytes =
            (is_long & (bits | (0x80C0E0 ^ (is_longest & 0x4000)))) | (~is_long & c << 16);
        mask kept = _bzhi_u64(
            bits_high((block)(0xFF0000 | (is_long & 0xFF00) | (is_longest & 0xFF))), 4 * count);
        _mm512_storeu_si512(out + done.bytes, _mm512_maskz_compress_epi8(kept, (__m512i)bytes));
        done.units += count;
        done.bytes += (size_t)__builtin_popcountll(kept);
    }
    return done;
}

/* VBMI2 leaves out the first processors with AVX-512, which slow their clock to run it. */
static bool is_supported(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("bmi2");
}

const lxp_kernel lxp_avx512_kernel = {"avx512",   is_supported, scan, write,  match,
                                      narrow_bmp, find,         list, is_utf8};
#endif
