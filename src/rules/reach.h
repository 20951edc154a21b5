/* An index of literal rules by the names that may match theirs. It finds the rules that may cover
 * a path without looking at the others. */
#ifndef LXP_REACH_H
#define LXP_REACH_H

#include "glob/glob.h"
#include "map/tree.h"

#include <lexpath/rules.h>

/* The rule that wins so far. */
typedef struct {
    const lexpath_rule *rule;
    unsigned level;      /* only a rule with a lower one can take over, */
    ptrdiff_t min_depth; /* and only from this depth on */
} lxp_contest;

static inline void lxp_challenge(lxp_contest *contest, const lexpath_rule *rule, ptrdiff_t depth)
{
    if (rule && rule->level < contest->level && depth >= contest->min_depth) {
        contest->rule = rule;
        contest->level = rule->level;
    }
}

typedef struct {
    lxp_tree tree;
    struct lxp_volume *volumes;
    struct lxp_growth *growths;
} lxp_reach;

bool lxp_reach_init(lxp_reach *reach, lexpath_dialect dialect);
void lxp_reach_free(lxp_reach *reach);

/* Sets aside the memory for one path, so that adding it next cannot fail. */
bool lxp_reach_reserve(lxp_reach *reach, const lxp_path *path);

/* The rule and the path's text must outlast the index. */
void lxp_reach_add(lxp_reach *reach, const lxp_path *path, const lexpath_rule *rule);

/* Has each rule that may cover the path challenge the contest. */
void lxp_reach_search(const lxp_reach *reach, const lxp_path *path, lxp_contest *contest);

#endif
