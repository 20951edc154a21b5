/* The rule that wins so far. */
#ifndef LXP_DECISION_H
#define LXP_DECISION_H

#include "glob/pattern.h"

#include <lexpath/rules.h>

typedef struct {
    const lexpath_rule *rule;
    unsigned level;      /* only a rule with a lower one can take over, */
    ptrdiff_t min_depth; /* and only from this depth on */
} lxp_best_rule;

static inline bool lxp_is_stricter(const lexpath_rule *rule, const lxp_best_rule *best)
{
    return rule && rule->level < best->level;
}

static inline void lxp_consider(lxp_best_rule *best, const lexpath_rule *rule, ptrdiff_t depth)
{
    if (lxp_is_stricter(rule, best) && depth >= best->min_depth) {
        best->rule = rule;
        best->level = rule->level;
    }
}

#endif
