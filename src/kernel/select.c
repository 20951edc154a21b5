#include "kernel/kernel.h"

const lxp_kernel *const lxp_kernels[] = {
    &lxp_portable_kernel,
#ifdef __x86_64__
    &lxp_sse2_kernel,
#endif
#ifdef LXP_HAS_AVX
    &lxp_avx2_kernel,
    &lxp_avx512_kernel,
#endif
#ifdef LXP_HAS_NEON
    &lxp_neon_kernel,
#endif
    NULL,
};

/* A call from another constructor may come before ours, and gets the portable kernel. */
const lxp_kernel *lxp_cpu = &lxp_portable_kernel;

__attribute__((constructor)) static void select_kernel(void)
{
    for (size_t i = 0; lxp_kernels[i]; i++)
        if (lxp_kernels[i]->is_supported())
            lxp_cpu = lxp_kernels[i];
}

bool lexpath_is_utf8(lexpath_str text)
{
    text = lxp_not_null(text);
    return lxp_cpu->is_utf8(text.data, text.size) || lxp_measure_text(text).well_formed;
}
