#include "rules/anywhere.h"

static void keep_for_floating(lxp_anywhere_index *index, const lxp_rule *rule, uint64_t volume)
{
    bool is_elsewhere = volume != index->floating_volume;
    if (!index->for_floating || rule->rule.level < index->for_floating->rule.level) {
        if (is_elsewhere)
            index->for_floating_elsewhere = index->for_floating;
        index->for_floating = rule;
        index->floating_volume = volume;
    } else if (is_elsewhere) {
        lxp_keep_stricter(&index->for_floating_elsewhere, rule);
    }
}

static unsigned where_bits(lxp_rule_place place)
{
    bool is_relative = place.anchor == LEXPATH_ANCHOR_RELATIVE;
    bool is_anywhere =
        place.whereabouts >= LXP_ANYWHERE || place.starts_with_variable ||
        (place.whereabouts == LXP_FLOATING && place.anchor == LEXPATH_ANCHOR_DEVICE) ||
        (place.volume == LXP_ANY_SERVER && !place.has_names);
    return (is_anywhere ? LEXPATH_RULE_ANYWHERE : 0U) | (place.any_anchor ? 0U
                                                         : is_relative    ? LEXPATH_RULE_RELATIVE
                                                                          : LEXPATH_RULE_ANCHORED);
}

void lxp_index_anywhere(lxp_anywhere_index *index, lxp_rule *rule, lxp_rule_place place)
{
    rule->rule.where |= where_bits(place);
    if (rule->is_exception)
        return;
    lxp_keep_stricter(&index->for_nameless, rule);
    if (place.whereabouts >= LXP_ANYWHERE)
        lxp_keep_stricter(&index->for_any, rule);
    /* `a` is sought by its names on any volume, but `.` and `~` may be any folder. */
    bool is_relative = place.anchor == LEXPATH_ANCHOR_RELATIVE;
    if (place.any_anchor || (is_relative && place.has_names && !place.starts_with_variable))
        return;
    keep_for_floating(index, rule, place.volume);
    if (is_relative || (place.whereabouts == LXP_FLOATING && place.anchor == LEXPATH_ANCHOR_DEVICE))
        lxp_keep_stricter(&index->for_fixed, rule);
}
