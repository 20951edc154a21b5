/* The inside of a portability check: a tree of the names added, each of which knows the earlier
 * name that it meets on each system. */
#ifndef LXP_CHECK_H
#define LXP_CHECK_H

#include "map/tree.h"

#include <lexpath/check.h>

enum { LXP_ON_WINDOWS, LXP_ON_MACOS, LXP_SYSTEM_COUNT };

typedef struct lxp_checked {
    lxp_branch branch;
    lxp_branch there[LXP_SYSTEM_COUNT];
    const struct lxp_checked *rivals[LXP_SYSTEM_COUNT];
    const char *path_start;
    bool is_file_name; /* and not a drive, server, share, device or `..` */
    bool has_children;
} lxp_checked;

/* The names that one path added, followed by its text. */
typedef struct lxp_addition {
    struct lxp_addition *next;
    size_t count;
    lxp_checked names[];
} lxp_addition;

struct lexpath_check {
    unsigned systems;
    lxp_tree names, names_there[LXP_SYSTEM_COUNT];
    lxp_addition *first, **end;
    lxp_checked anchors[LEXPATH_ANCHOR_DEVICE + 1];
};

#endif
