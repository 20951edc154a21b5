/* A tree of the literal rules' names. It finds the rules that may cover a path without looking at
 * the others. */
#ifndef LXP_LITERAL_INDEX_H
#define LXP_LITERAL_INDEX_H

#include "map/multimap.h"
#include "rules/decision.h"

/* The strictest of some rules, and the strictest on any other volume than that one's. */
typedef struct {
    const lexpath_rule *rule, *elsewhere;
    uint64_t volume;
} lxp_strictest;

typedef struct {
    lexpath_dialect dialect;
    lxp_table table;
    const lexpath_rule *fixed, *anywhere; /* the strictest with such whereabouts */
    lxp_strictest floating;
    const lexpath_rule *odd; /* the strictest that is not ordinary */
} lxp_literal_index;

/* The rule must outlast the index. On failure, no search gives another answer than before. */
bool lxp_index_literal(lxp_literal_index *index, lxp_arena *arena, const lexpath_rule *rule);

/* Has `best` consider each rule that may cover the path. It has seen those that certainly do. */
void lxp_search_literals(const lxp_literal_index *index, const lxp_places *path,
                         lxp_best_rule *best);

#endif
