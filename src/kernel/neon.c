#include "kernel/kernel.h"

#ifdef LXP_HAS_NEON
#include "kernel/partial.h"

#include <arm_neon.h>

#define WIDTH 16
#define TARGET
typedef uint8_t block __attribute__((vector_size(WIDTH)));

LXP_HOT block load(const char *text, size_t size)
{
    return (block)lxp_load_16(text, size);
}

/* NEON cannot gather a bit from each byte, so each byte gets a weight and they are summed. */
LXP_HOT uint64_t bits_high(block bytes)
{
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = vandq_u8(vcltzq_s8((int8x16_t)bytes), weights);
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

#include "kernel/runs.h"

static bool is_supported(void)
{
    return true;
}

const lxp_kernel lxp_neon_kernel = {"neon", is_supported, scan, write,  match,
                                    narrow, find,         list, is_utf8};
#endif
