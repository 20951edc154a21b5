#include "rules/reach.h"

#include "fold/alias.h"
#include "path/possible.h"

#include <stdlib.h>

/* Short names make the search branch. Past this many in one path, it assumes the worst. */
enum { MAX_NESTING = 64 };

typedef struct folder {
    lxp_branch branch;
    const lexpath_rule *strictest;
    struct folder *children, *next_child;
    /* A child is also in one of two lists: those shaped like a short name, or the family whose
     * short names start alike. The first of a family lends it a branch. */
    struct folder *short_children, *next_in_list;
    lxp_branch family;
    char family_name[LXP_ALIAS_KEPT_BEFORE_HASH + 1];
} folder;

typedef struct lxp_volume {
    struct lxp_volume *next;
    lxp_place place;
    const lexpath_rule *strictest;
    bool has_odd_names;
    folder top;
} volume;

/* All the memory that one rule can need. */
typedef struct lxp_growth {
    struct lxp_growth *next;
    volume volume;
    folder folders[];
} growth;

bool lxp_reach_init(lxp_reach *reach, lexpath_dialect dialect)
{
    return lxp_tree_init(&reach->tree, dialect, LXP_POSSIBLY);
}

void lxp_reach_free(lxp_reach *reach)
{
    for (growth *memory = reach->growths, *next; memory; memory = next) {
        next = memory->next;
        free(memory);
    }
    lxp_table_free(&reach->tree.table);
}

bool lxp_reach_reserve(lxp_reach *reach, const lxp_path *path)
{
    size_t count = lxp_count_names(*path);
    if (count > SIZE_MAX / 2 / sizeof(folder) || !lxp_table_reserve(&reach->tree.table, 2 * count))
        return false;
    growth *memory = calloc(1, sizeof *memory + count * sizeof(folder));
    if (!memory)
        return false;
    memory->next = reach->growths;
    reach->growths = memory;
    return true;
}

static folder *first_of_family(lxp_branch *family)
{
    return family ? (folder *)(void *)((char *)family - offsetof(folder, family)) : NULL;
}

static void index_short_names(lxp_tree *tree, folder *parent, folder *child)
{
    lxp_alias alias;
    folder **list = &parent->short_children;
    if (!lxp_read_alias(child->branch.name.text, &alias)) {
        size_t size = lxp_alias_start(child->branch.name.text, child->family_name);
        lxp_name name = {.text = {child->family_name, size, false}};
        folder *first = first_of_family(lxp_tree_add(tree, &parent->family, &name, &child->family));
        if (first == child)
            return;
        list = &first->next_in_list;
    }
    child->next_in_list = *list;
    *list = child;
}

static volume *add_volume(lxp_reach *reach, const lxp_place *place)
{
    for (volume *known = reach->volumes; known; known = known->next)
        if (!lxp_places_differ(reach->tree.dialect, &known->place, place))
            return known;
    volume *added = &reach->growths->volume;
    added->place = *place;
    added->next = reach->volumes;
    reach->volumes = added;
    return added;
}

static void keep_stricter(const lexpath_rule **strictest, const lexpath_rule *rule)
{
    if (!*strictest || rule->level < (*strictest)->level)
        *strictest = rule;
}

void lxp_reach_add(lxp_reach *reach, const lxp_path *path, const lexpath_rule *rule)
{
    lxp_place place = lxp_place_of(path);
    volume *on = add_volume(reach, &place);
    on->has_odd_names |= !lxp_has_only_plain_names(reach->tree.dialect, path);
    folder *parent = &on->top;
    folder *spare = reach->growths->folders;
    for (lxp_name name; lxp_take_first(&place.path, &name); spare++) {
        folder *child = (folder *)lxp_tree_add(&reach->tree, parent, &name, &spare->branch);
        if (child == spare) {
            child->next_child = parent->children;
            parent->children = child;
            if (path->windows)
                index_short_names(&reach->tree, parent, child);
        }
        parent = child;
    }
    keep_stricter(&parent->strictest, rule);
    keep_stricter(&on->strictest, rule);
}

/* ---- Searching ---- */

typedef struct {
    const lxp_tree *tree;
    const volume *volume;
    lxp_contest *contest;
    lxp_path path; /* after `name` */
    lxp_name name;
    ptrdiff_t depth;
    int nesting;
} descent;

static void descend(descent at, const folder *into);

static void try_short_name(const descent *at, const folder *child, const folder *same)
{
    if (child != same && at->contest->level > at->volume->strictest->level &&
        lxp_is_short_name_of_either(&at->name, &child->branch.name))
        descend(*at, child);
}

/* Tries each child once, but for `same`, which the name matches as it is. */
static void try_short_names(const descent *at, const folder *parent, const folder *same)
{
    lxp_alias alias;
    bool is_short = lxp_read_alias(at->name.text, &alias);
    if (is_short && alias.room < LXP_ALIAS_KEPT_BEFORE_HASH) {
        for (const folder *child = parent->children; child; child = child->next_child)
            try_short_name(at, child, same);
        return;
    }
    for (const folder *child = parent->short_children; child; child = child->next_in_list)
        try_short_name(at, child, same);
    for (size_t size = 0;
         is_short && size <= LXP_ALIAS_KEPT_BEFORE_HASH && size <= strlen(alias.stem); size++) {
        lxp_name name = {.text = {alias.stem, size, false}};
        const folder *child = first_of_family(lxp_tree_find(at->tree, &parent->family, &name));
        for (; child; child = child->next_in_list)
            try_short_name(at, child, same);
    }
}

static void descend(descent at, const folder *into)
{
    if (at.nesting++ == MAX_NESTING) {
        lxp_challenge(at.contest, at.volume->strictest, LXP_ANY_DEPTH);
        return;
    }
    while (into) {
        lxp_challenge(at.contest, into->strictest, at.depth++);
        if (!into->children || !lxp_take_first(&at.path, &at.name))
            return;
        const folder *same = (const folder *)lxp_tree_find(at.tree, into, &at.name);
        if (at.path.windows)
            try_short_names(&at, into, same);
        into = same;
    }
}

/* Where all names are plain, a rule that may cover the path certainly does, and has had its turn.
 */
void lxp_reach_search(const lxp_reach *reach, const lxp_path *path, lxp_contest *contest)
{
    lxp_place place = lxp_place_of(path);
    ptrdiff_t share_depth = path->head_count - place.path.head_count;
    for (const volume *on = reach->volumes; on; on = on->next) {
        if (on->strictest->level >= contest->level)
            continue;
        lxp_overlap overlap = lxp_overlap_of(reach->tree.dialect, &place, &on->place);
        if (overlap == LXP_ANYWHERE)
            lxp_challenge(contest, on->strictest, LXP_ANY_DEPTH);
        else if (overlap == LXP_NAMES_DECIDE &&
                 (on->has_odd_names || !contest->rule ||
                  !lxp_has_only_plain_names(reach->tree.dialect, path)))
            descend((descent){&reach->tree, on, contest, place.path, .depth = share_depth},
                    &on->top);
    }
}
