#include "dialect/dialect.h"

lexpath_dialect lexpath_native_dialect(void)
{
#if defined(_WIN32)
    return LEXPATH_WINDOWS;
#elif defined(__APPLE__)
    return LEXPATH_DARWIN;
#else
    return LEXPATH_POSIX;
#endif
}

bool lexpath_has_windows_syntax(lexpath_dialect dialect)
{
    return lxp_is_dialect(dialect) && lxp_is_windows(dialect);
}

const char *lexpath_dialect_name(lexpath_dialect dialect)
{
    return lxp_is_dialect(dialect) ? lxp_dialects[dialect].name : NULL;
}

lexpath_status lexpath_dialect_from_name(const char *name, lexpath_dialect *dialect)
{
    for (lexpath_dialect next = 0; name && lxp_is_dialect(next); next++) {
        if (strcmp(name, lxp_dialects[next].name) == 0) {
            *dialect = next;
            return LEXPATH_OK;
        }
    }
    return LEXPATH_E_DIALECT;
}
