/* A tree of the literal rules' names. It finds the rules that may cover a path without looking at
 * the others. */
#ifndef LXP_LITERAL_INDEX_H
#define LXP_LITERAL_INDEX_H

#include "map/multimap.h"
#include "rules/anywhere.h"

typedef struct {
    lexpath_dialect dialect;
    lxp_table by_form, by_stem;
    struct lxp_name_node *relative; /* the top of the relative rules */
    const lxp_rule *roaming; /* the strictest that is also sought on other volumes than its own */
} lxp_literal_index;

/* On failure, no search gives another answer than before. */
bool lxp_index_literal(lxp_literal_index *index, lxp_anywhere_index *anywhere, lxp_arena *arena,
                       lxp_rule *rule);

/* The strictest of the deepest rules whose loose form starts that of an ordinary path, or NULL.
 * *saw_odd is set if it passed a rule of that volume that may cover the path in another way. */
const lxp_rule *lxp_find_ordinary_literal(const lxp_literal_index *index, uint64_t volume,
                                          const lxp_loose_path *path, bool *saw_odd);

/* Has `best` consider each rule whose names may match those of the path. */
void lxp_search_literals(const lxp_literal_index *index, const lxp_places *path,
                         lxp_best_rule *best);

#endif
