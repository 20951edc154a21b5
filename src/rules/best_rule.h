/* Which rule wins.
 *
 * A looser rule overrides every stricter one down to some depth: that of its leading literal names,
 * but short of its own. Call the greatest such depth among the certain rules the *floor*. The rule
 * that sets the floor lies below it, and so the winner is simply the strictest rule below the
 * floor.
 *
 * A leading `**` overrides `.` but no anchored rule, though both `.` and `/` have depth 0. So
 * depths are doubled here, and an anchor counts as one more. */
#ifndef LXP_BEST_RULE_H
#define LXP_BEST_RULE_H

#include "glob/pattern.h"

#include <lexpath/rules.h>

typedef struct {
    lexpath_rule rule;
    bool is_live; /* its call has succeeded. Until then an index may hold it, but passes it over */
    bool is_exception;
    bool only_folders;      /* a line of an ignore file that ends in a slash */
    size_t first_excepted;  /* the index of the first rule that an exception applies to */
    size_t depth;           /* of a literal */
    lexpath_str loose_text; /* of an ordinary literal, as lxp_loose_path has it */
    lxp_pattern *patterns;  /* of a glob */
} lxp_rule;

typedef struct {
    const lxp_rule *rule;
    unsigned level;
    bool is_certain;
    ptrdiff_t rank, floor;
} lxp_best_rule;

/* With no certain rule the level is 0 whatever happens, but a rule of that level is still named. */
static const lxp_best_rule lxp_no_rule_yet = {NULL, 1, false, -1, -1};

static inline ptrdiff_t lxp_rank(ptrdiff_t depth, bool is_anchored)
{
    return 2 * depth + is_anchored;
}

#define LXP_RANK_OF_ANYWHERE PTRDIFF_MAX

static inline bool lxp_is_stricter(const lxp_rule *rule, const lxp_best_rule *best)
{
    return rule && rule->rule.level < best->level;
}

static inline void lxp_keep_stricter(const lxp_rule **strictest, const lxp_rule *rule)
{
    if (!*strictest || rule->rule.level < (*strictest)->rule.level)
        *strictest = rule;
}

/* Of two rules with one level, it names a certain one, then the deeper, then the earlier. */
static inline void lxp_consider(lxp_best_rule *best, const lxp_rule *rule, ptrdiff_t rank,
                                bool is_certain)
{
    if (!rule || rank <= best->floor)
        return;
    bool wins_tie = best->rule && rule->rule.level == best->level && is_certain &&
                    (!best->is_certain || rank > best->rank ||
                     (rank == best->rank && rule->rule.index < best->rule->rule.index));
    if (wins_tie || lxp_is_stricter(rule, best))
        *best = (lxp_best_rule){rule, rule->rule.level, is_certain, rank, best->floor};
}

/* For each rule that certainly covers the path, before any is considered. */
static inline void lxp_raise_floor(lxp_best_rule *best, const lxp_rule *rule, ptrdiff_t rank,
                                   ptrdiff_t floor)
{
    if (!best->rule || floor > best->floor)
        *best = (lxp_best_rule){rule, rule->rule.level, true, rank, floor};
    else
        lxp_consider(best, rule, rank, true);
}

#endif
