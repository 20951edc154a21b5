/* Where two paths first differ, and why. */
#ifndef CLI_DIFFERENCE_H
#define CLI_DIFFERENCE_H

#include "../base/options.h"

typedef struct {
    size_t name; /* counted from 1; 0 for the anchor */
    const char *why;
    lexpath_str characters[2]; /* the first that differ, each with its combining marks */
    unsigned causes;           /* see find_causes */
} difference;

/* Takes two paths that are not equal. */
difference find_difference(lexpath_str a, lexpath_str b);

/* The LEXPATH_BY_ bits by which a copy may have turned one into the other. */
unsigned find_causes(lexpath_str a, lexpath_str b);

#endif
