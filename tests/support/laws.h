/* What holds for every input. The property tests, the case tables and the fuzzers all check it. */
#ifndef TEST_LAWS_H
#define TEST_LAWS_H

#include <lexpath.h>

/* The text of the first law that these break, or NULL. */
const char *broken_law(lexpath_dialect dialect, lexpath_str a, lexpath_str b, lexpath_str c);

const char *broken_rebase_law(lexpath_dialect from, lexpath_str from_root, lexpath_str path,
                              lexpath_dialect to, lexpath_str to_root);

/* The same for a path and its conversions. */
const char *broken_conversion_law(lexpath_str text);

static inline bool same_text(lexpath_str a, lexpath_str b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline int sign(int order)
{
    return (order > 0) - (order < 0);
}

#endif
