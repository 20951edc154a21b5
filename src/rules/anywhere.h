/* The rules that may cover a path whatever its names. It is lxp_may_be_anywhere for all rules at
 * once, less the cases that lxp_meetings_at settles by names. */
#ifndef LXP_ANYWHERE_H
#define LXP_ANYWHERE_H

#include "rules/best_rule.h"

/* Each is the strictest rule that may cover every path with some whereabouts. Starts as {0}. */
typedef struct {
    const lxp_rule *for_any, *for_nameless, *for_fixed;
    /* A floating path meets the rules on its own volume by their names, so two are kept: the
     * strictest, and the strictest on another volume than that one's. */
    const lxp_rule *for_floating, *for_floating_elsewhere;
    uint64_t floating_volume;
} lxp_anywhere_index;

/* Where a literal rule, or one pattern of a glob, lies. */
typedef struct {
    lxp_whereabouts whereabouts;
    lexpath_anchor anchor;
    uint64_t volume;
    bool any_anchor, has_names, starts_with_variable;
} lxp_rule_place;

/* Also adds to the rule's LEXPATH_RULE_ bits. */
void lxp_index_anywhere(lxp_anywhere_index *index, lxp_rule *rule, lxp_rule_place place);

LXP_HOT void lxp_search_anywhere(const lxp_anywhere_index *index, lxp_whereabouts whereabouts,
                                 uint64_t volume, lxp_best_rule *best)
{
    const lxp_rule *rule = index->for_floating;
    if (whereabouts == LXP_FIXED)
        rule = index->for_fixed;
    else if (whereabouts == LXP_FLOATING && volume == index->floating_volume)
        rule = index->for_floating_elsewhere;
    else if (whereabouts >= LXP_CLIMBING)
        rule = index->for_nameless;
    lxp_consider(best, rule, LXP_RANK_OF_ANYWHERE, false);
    lxp_consider(best, index->for_any, LXP_RANK_OF_ANYWHERE, false);
}

#endif
