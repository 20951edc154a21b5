#include "fuzz.h"
#include "kernel/kernel.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = read_input(data, size);
    lexpath_str a = take_text(&input);
    lexpath_str b = take_text(&input);
    lexpath_str c = take_text(&input);
    const lxp_kernel *kernels[LXP_MAX_KERNELS];
    size_t count = lxp_list_kernels(kernels);
    lxp_cpu = kernels[(size ? data[0] / 8U : 0) % count];
    stop_at(broken_law(input.dialect, a, b, c));
    /* Few random pairs are equal, so one is made. */
    static lexpath_buf plain;
    REQUIRE(lexpath_normalize(input.dialect, a, &plain) == LEXPATH_OK);
    stop_at(broken_law(input.dialect, lexpath_buf_str(&plain), a, b));
    free_text(a);
    free_text(b);
    free_text(c);
    return 0;
}
