/* Finds a name among the children of a parent, by one dialect's rule. The caller owns the branches
 * and their text, and any address can be a parent. */
#ifndef LXP_TREE_H
#define LXP_TREE_H

#include "case/fold.h"
#include "map/table.h"

typedef struct {
    lxp_item item;
    const void *parent;
    lxp_name name;
} lxp_branch;

typedef struct {
    lxp_table table;
    lexpath_dialect dialect;
} lxp_tree;

bool lxp_tree_init(lxp_tree *tree, lexpath_dialect dialect);

lxp_branch *lxp_tree_find(const lxp_tree *tree, const void *parent, const lxp_name *name);

/* Returns the branch that has this parent and name. If there is none, `spare` becomes it, and the
 * table must have room. */
lxp_branch *lxp_tree_add(lxp_tree *tree, const void *parent, const lxp_name *name,
                         lxp_branch *spare);

#endif
