#include "map/tree.h"

typedef struct {
    const lxp_tree *tree;
    lxp_branch branch;
} wanted_branch;

bool lxp_tree_init(lxp_tree *tree, lexpath_dialect dialect)
{
    tree->dialect = dialect;
    return lxp_table_init(&tree->table);
}

static bool is_wanted(const lxp_item *item, const void *what)
{
    const wanted_branch *wanted = what;
    const lxp_branch *branch = (const lxp_branch *)item;
    return branch->parent == wanted->branch.parent &&
           lxp_order_names(wanted->tree->dialect, &branch->name, &wanted->branch.name) == 0;
}

static lxp_branch *find(const lxp_tree *tree, const void *parent, const lxp_name *name,
                        lxp_branch *probe)
{
    uint64_t seed = tree->table.seed ^ (uintptr_t)parent;
    uint32_t hash = (uint32_t)lxp_hash_name(tree->dialect, name, seed);
    *probe = (lxp_branch){{hash}, parent, *name};
    return (lxp_branch *)lxp_table_find(&tree->table, hash, is_wanted,
                                        &(wanted_branch){tree, *probe});
}

lxp_branch *lxp_tree_find(const lxp_tree *tree, const void *parent, const lxp_name *name)
{
    lxp_branch probe;
    return find(tree, parent, name, &probe);
}

lxp_branch *lxp_tree_add(lxp_tree *tree, const void *parent, const lxp_name *name,
                         lxp_branch *spare)
{
    lxp_branch *found = find(tree, parent, name, spare);
    if (found)
        return found;
    lxp_table_add(&tree->table, &spare->item);
    return spare;
}
