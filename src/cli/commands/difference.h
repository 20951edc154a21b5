/* Where two paths first differ, and why. */
#ifndef CLI_DIFFERENCE_H
#define CLI_DIFFERENCE_H

#include "../base/options.h"

typedef struct {
    size_t name; /* counted from 1; 0 for the anchor */
    const char *why;
    lexpath_str characters[2]; /* the first that differ, each with its combining marks */
} difference;

/* Takes two paths that are not equal. */
difference find_difference(lexpath_str a, lexpath_str b);

#endif
