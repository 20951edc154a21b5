#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    stop_at(broken_conversion_law(lexpath_bytes((const char *)data, size)));
    return 0;
}
