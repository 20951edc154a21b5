/* Finds the patterns that could match a path, without looking at the others. Each is filed under
 * one of its triggers, and each name of the path is looked up by its first and last bytes. */
#ifndef LXP_GLOB_INDEX_H
#define LXP_GLOB_INDEX_H

#include "map/multimap.h"
#include "rules/best_rule.h"
#include "rules/trigger.h"

/* The value of each link in a list. */
typedef struct {
    const lxp_pattern *pattern;
    const lxp_rule *rule;
    size_t sharers; /* in the first of a trigger's list, how many that has */
    lxp_multimap_link by_trigger, by_letters, in_all;
} lxp_filed_pattern;

/* Starts as {0}, but for the dialect and the table. */
typedef struct {
    lexpath_dialect dialect;
    lxp_table table;
    struct lxp_size_filter
        *filters; /* one for each kind of trigger; NULL while there is no pattern */
    bool has_inside_triggers;
    bool has_share_names; /* which a path may give by their Samba names even on a drive */
    lxp_multimap_link *all, *untriggered;
    struct lxp_letter_node *first_letters,
        *later_letters; /* of triggers at the start, and of others */
} lxp_glob_index;

/* On failure the pattern may be in some lists, so it must stay. */
bool lxp_index_pattern(lxp_glob_index *index, lxp_arena *arena, const lxp_rule *rule,
                       const lxp_pattern *pattern);

enum { LXP_MAX_LISTS = 128 };

/* Lists of patterns, in which one may come twice. If they would not fit, it is the list of all. */
typedef struct {
    size_t count;
    bool is_all;
    const lxp_multimap_link *lists[LXP_MAX_LISTS];
} lxp_candidates;

/* Starts the candidates with those for the path as it is written. */
void lxp_find_candidates(const lxp_glob_index *index, const lxp_loose_path *path,
                         lxp_candidates *found);

/* Adds those for its other places, and for the long names behind its short ones. It writes over
 * `scratch`. */
void lxp_add_candidates(const lxp_glob_index *index, const lxp_places *path,
                        lxp_loose_path *scratch, lxp_candidates *found);

#define LXP_EACH_CANDIDATE(filed, found)                                                           \
    for (size_t list = 0; list < (found)->count; list++)                                           \
        for (const lxp_multimap_link *link = (found)->lists[list]; link; link = link->next)        \
            for (const lxp_filed_pattern *(filed) = link->value;                                   \
                 (filed) && (filed)->rule->is_live; (filed) = NULL)

#endif
