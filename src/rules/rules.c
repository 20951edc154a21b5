#include "rules/reach.h"

#include <lexpath/map.h>
#include <stdlib.h>

typedef struct stored_rule {
    lexpath_rule rule;
    struct stored_rule *next;
    lexpath_glob *glob; /* NULL for a literal */
    ptrdiff_t depth;    /* of a literal */
    char text[];
} stored_rule;

struct lexpath_rules {
    lexpath_dialect dialect;
    size_t count;
    stored_rule *literals, *globs, **globs_end;
    lexpath_map *strictest; /* of the literals for each path */
    lxp_reach reach;
};

lexpath_rules *lexpath_rules_new(lexpath_dialect dialect)
{
    lexpath_rules *rules = calloc(1, sizeof *rules);
    if (!rules)
        return NULL;
    rules->dialect = dialect;
    rules->globs_end = &rules->globs;
    rules->strictest = lexpath_map_new(dialect);
    if (rules->strictest && lxp_reach_init(&rules->reach, dialect))
        return rules;
    lexpath_rules_free(rules);
    return NULL;
}

static void free_list(stored_rule *rule)
{
    for (stored_rule *next; rule; rule = next) {
        next = rule->next;
        lexpath_glob_free(rule->glob);
        free(rule);
    }
}

void lexpath_rules_free(lexpath_rules *rules)
{
    if (!rules)
        return;
    free_list(rules->literals);
    free_list(rules->globs);
    lexpath_map_free(rules->strictest);
    lxp_reach_free(&rules->reach);
    free(rules);
}

static stored_rule *new_rule(const lexpath_rules *rules, lexpath_str text, unsigned level)
{
    stored_rule *stored = calloc(1, sizeof *stored + text.size + 1);
    if (!stored)
        return NULL;
    memcpy(stored->text, lxp_narrow(text).data, text.size);
    stored->rule = (lexpath_rule){rules->count, {stored->text, text.size}, level};
    return stored;
}

static lexpath_status index_literal(lexpath_rules *rules, stored_rule *stored)
{
    lxp_path path;
    lxp_split(&path, rules->dialect, lxp_narrow(stored->rule.text));
    lexpath_status status = lxp_hazard_status(lxp_hazards(path) & LXP_ESCAPES);
    if (status)
        return status;
    if (!lxp_reach_reserve(&rules->reach, &path))
        return LEXPATH_E_MEMORY;
    lexpath_entry same;
    if (lexpath_map_get(rules->strictest, stored->rule.text, &same) ||
        stored->rule.level < ((const stored_rule *)same.value)->rule.level)
        status = lexpath_map_put(rules->strictest, stored->rule.text, stored, NULL);
    if (status)
        return status;
    stored->depth = (ptrdiff_t)lxp_count_names(path);
    lxp_reach_add(&rules->reach, &path, &stored->rule);
    return LEXPATH_OK;
}

lexpath_status lexpath_rules_add(lexpath_rules *rules, lexpath_str path, unsigned level)
{
    if (path.size == 0)
        return LEXPATH_E_EMPTY;
    stored_rule *stored = new_rule(rules, path, level);
    lexpath_status status = stored ? index_literal(rules, stored) : LEXPATH_E_MEMORY;
    if (status) {
        free(stored);
        return status;
    }
    stored->next = rules->literals;
    rules->literals = stored;
    rules->count++;
    return LEXPATH_OK;
}

lexpath_status lexpath_rules_add_glob(lexpath_rules *rules, lexpath_str base, lexpath_str pattern,
                                      unsigned level, lexpath_error *error)
{
    stored_rule *stored = new_rule(rules, pattern, level);
    if (!stored)
        return lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    lexpath_status status = lexpath_glob_new(rules->dialect, base, pattern, &stored->glob, error);
    if (status) {
        free(stored);
        return status;
    }
    *rules->globs_end = stored;
    rules->globs_end = &stored->next;
    rules->count++;
    return LEXPATH_OK;
}

/* With no certain rule the level is 0 whatever happens, but a rule of that level is still named. */
static lxp_contest find_certain_rule(const lexpath_rules *rules, const stored_rule *literal,
                                     const lxp_path *path)
{
    lxp_contest best = {NULL, 1, 0};
    if (literal)
        best = (lxp_contest){&literal->rule, literal->rule.level, literal->depth};
    for (const stored_rule *next = rules->globs; next; next = next->next) {
        ptrdiff_t depth = lxp_glob_depth(next->glob, path, LXP_CERTAINLY);
        if (depth > best.min_depth ||
            (depth == best.min_depth && (!best.rule || next->rule.level < best.level)))
            best = (lxp_contest){&next->rule, next->rule.level, depth};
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
    lxp_split(&names, rules->dialect, lxp_narrow(path));
    lxp_contest contest = {NULL, 1, 0};
    if (status != LEXPATH_E_DEVICE)
        contest = find_certain_rule(rules, nearest.value, &names);

    const lexpath_rule *certain = contest.rule;
    lxp_reach_search(&rules->reach, &names, &contest);
    for (const stored_rule *next = rules->globs; next; next = next->next)
        if (next->rule.level < contest.level)
            lxp_challenge(&contest, &next->rule, lxp_glob_depth(next->glob, &names, LXP_POSSIBLY));
    if (!contest.rule)
        return (lexpath_decision){0, NULL, false};
    return (lexpath_decision){contest.level, contest.rule, contest.rule == certain};
}
