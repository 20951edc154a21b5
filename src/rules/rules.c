#include "rules/literal_index.h"

#include <lexpath/map.h>

typedef struct stored_rule {
    lexpath_rule rule;
    struct stored_rule *next_glob;
    lxp_pattern *patterns; /* of a glob */
    ptrdiff_t depth;       /* of a literal */
} stored_rule;

struct lexpath_rules {
    lexpath_dialect dialect;
    size_t count;
    lxp_arena arena;
    stored_rule *globs, **globs_end;
    lexpath_map *strictest; /* of the literals for each path */
    lxp_literal_index literals;
};

lexpath_rules *lexpath_rules_new(lexpath_dialect dialect)
{
    lexpath_rules *rules = lxp_prepare_possible(dialect) ? NULL : calloc(1, sizeof *rules);
    if (!rules)
        return NULL;
    rules->dialect = rules->literals.dialect = dialect;
    rules->globs_end = &rules->globs;
    rules->strictest = lexpath_map_new(dialect);
    if (rules->strictest && lxp_table_init(&rules->literals.table))
        return rules;
    lexpath_rules_free(rules);
    return NULL;
}

void lexpath_rules_free(lexpath_rules *rules)
{
    if (!rules)
        return;
    lexpath_map_free(rules->strictest);
    lxp_table_free(&rules->literals.table);
    lxp_arena_rewind(&rules->arena, (lxp_arena){0});
    free(rules);
}

static stored_rule *new_rule(lexpath_rules *rules, lexpath_str text, unsigned level)
{
    text = lxp_arena_copy(&rules->arena, text);
    stored_rule *stored = text.data ? lxp_arena_take(&rules->arena, 1, sizeof *stored) : NULL;
    if (stored)
        stored->rule = (lexpath_rule){rules->count, text, level};
    return stored;
}

lexpath_status lexpath_rules_add(lexpath_rules *rules, lexpath_str path, unsigned level)
{
    lxp_path names;
    lxp_split(&names, rules->dialect, path);
    lexpath_status status =
        path.size ? lxp_hazard_status(lxp_hazards(names) & LXP_ESCAPES) : LEXPATH_E_EMPTY;
    lexpath_slot slot;
    status = status ? status : lexpath_map_claim(rules->strictest, &path, 1, &slot);
    if (status)
        return status;
    stored_rule *stored = new_rule(rules, path, level);
    if (!stored || !lxp_index_literal(&rules->literals, &rules->arena, &stored->rule)) {
        if (slot.is_new)
            lexpath_map_remove(rules->strictest, path, NULL);
        return LEXPATH_E_MEMORY;
    }
    stored->depth = (ptrdiff_t)lxp_count_names(names);
    if (slot.is_new || level < ((stored_rule *)*slot.value)->rule.level)
        *slot.value = stored;
    rules->count++;
    return LEXPATH_OK;
}

lexpath_status lexpath_rules_add_glob(lexpath_rules *rules, lexpath_str base, lexpath_str pattern,
                                      unsigned level, lexpath_error *error)
{
    lxp_arena before = rules->arena;
    stored_rule *stored = new_rule(rules, pattern, level);
    lexpath_status status = stored ? lxp_compile_glob(rules->dialect, base, pattern, &rules->arena,
                                                      &stored->patterns, error)
                                   : lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    if (status) {
        lxp_arena_rewind(&rules->arena, before);
        return status;
    }
    *rules->globs_end = stored;
    rules->globs_end = &stored->next_glob;
    rules->count++;
    return LEXPATH_OK;
}

/* With no certain rule the level is 0 whatever happens, but a rule of that level is still named. */
static lxp_best_rule find_certain_rule(const lexpath_rules *rules, const stored_rule *literal,
                                       const lxp_path *path)
{
    lxp_best_rule best = {NULL, 1, 0};
    if (literal)
        best = (lxp_best_rule){&literal->rule, literal->rule.level, literal->depth};
    for (const stored_rule *glob = rules->globs; glob; glob = glob->next_glob) {
        for (const lxp_pattern *pattern = glob->patterns; pattern; pattern = pattern->next) {
            ptrdiff_t depth = lxp_certain_depth(pattern, path, LXP_ANY_START);
            if (depth > best.min_depth ||
                (depth == best.min_depth && (!best.rule || glob->rule.level < best.level)))
                best = (lxp_best_rule){&glob->rule, glob->rule.level, depth};
        }
    }
    return best;
}

lexpath_decision lexpath_rules_decide(const lexpath_rules *rules, lexpath_str path)
{
    lexpath_entry nearest = {0};
    lexpath_status status = lexpath_map_nearest(rules->strictest, path, &nearest);
    if (status == LEXPATH_E_NUL || status == LEXPATH_E_TRAVERSAL)
        return (lexpath_decision){0, NULL, false};
    lxp_path names;
    lxp_split(&names, rules->dialect, path);
    lxp_best_rule best = {NULL, 1, 0};
    if (status != LEXPATH_E_DEVICE)
        best = find_certain_rule(rules, nearest.value, &names);

    const lexpath_rule *certain = best.rule;
    if (best.level == 0)
        return (lexpath_decision){0, certain, true};
    lxp_places places;
    lxp_find_places(rules->dialect, &names, &places);
    lxp_search_literals(&rules->literals, &places, &best);
    for (const stored_rule *glob = rules->globs; glob; glob = glob->next_glob)
        for (const lxp_pattern *pattern = glob->patterns; pattern; pattern = pattern->next)
            if (lxp_is_stricter(&glob->rule, &best))
                lxp_consider(&best, &glob->rule,
                             lxp_possible_depth(pattern, &places, LXP_ANY_START));
    if (!best.rule)
        return (lexpath_decision){0, NULL, false};
    return (lexpath_decision){best.level, best.rule, best.rule == certain};
}
