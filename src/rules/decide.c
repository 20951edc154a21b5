/* Decides a path: first the floor from the rules that certainly cover it, then the strictest rule
 * below that (best_rule.h). An ordinary path needs only its loose form for both. */
#include "rules/rules.h"

typedef struct {
    const lexpath_rules *rules;
    lxp_path path;
    uint64_t volume;
    bool is_ordinary;
    bool has_places;
    const lxp_rule *exception; /* the last that has kept a glob from covering the path */
    lxp_places places;
    lxp_candidates candidates;
    lxp_loose_path *loose;
} query;

static const lxp_places *places_of(query *job)
{
    if (!job->has_places)
        lxp_find_places(job->rules->dialect, &job->path, &job->places);
    job->has_places = true;
    return &job->places;
}

/* ---- One pattern ---- */

LXP_HOT bool is_on_volume(const query *job, const lxp_pattern *pattern)
{
    return pattern->any_anchor || pattern->volume == job->volume;
}

LXP_HOT ptrdiff_t certain_depth(const query *job, const lxp_pattern *pattern, lxp_depths *all)
{
    if (job->is_ordinary && pattern->is_ordinary) {
        ptrdiff_t depth =
            is_on_volume(job, pattern)
                ? lxp_ordinary_depth(pattern, job->loose, job->loose->is_exact ? all : NULL)
                : LXP_NO_DEPTH;
        if (job->loose->is_exact || depth == LXP_NO_DEPTH)
            return depth;
    }
    return lxp_certain_depth(pattern, &job->path, all);
}

/* It may leave out what certain_depth finds. */
LXP_HOT ptrdiff_t possible_depth(query *job, const lxp_pattern *pattern)
{
    if (job->is_ordinary && pattern->is_ordinary) {
        if (!is_on_volume(job, pattern) && pattern->whereabouts == LXP_FIXED)
            return LXP_NO_DEPTH;
        if (is_on_volume(job, pattern) &&
            !(pattern->has_own_text && lxp_has_byte(job->path.rest, '[')))
            return job->loose->is_exact ? LXP_NO_DEPTH
                                        : lxp_ordinary_depth(pattern, job->loose, NULL);
    }
    return lxp_possible_depth(pattern, places_of(job), NULL);
}

/* ---- Exceptions ---- */

static bool applies_to(const lxp_rule *exception, const lxp_rule *rule)
{
    return exception->is_exception && exception->first_excepted <= rule->rule.index &&
           rule->rule.index < exception->rule.index && rule->rule.level == 0;
}

/* Takes the depths that a rule certainly matches, and leaves those that an exception does too. */
static void keep_excepted(query *job, const lxp_rule *rule, size_t name_count, lxp_depths *matched)
{
    lxp_depths excepted = {0};
    LXP_EACH_CANDIDATE (filed, &job->candidates) {
        const lxp_rule *exception = filed->rule;
        if (!applies_to(exception, rule))
            continue;
        lxp_depths own = {0};
        certain_depth(job, filed->pattern, &own);
        /* The last name may be a file, which `!build/` does not bring back from `build`. */
        if (exception->only_folders && !rule->only_folders && name_count <= LXP_MAX_LISTED_DEPTH)
            own.bits[name_count / 64] &= ~(1ULL << name_count % 64);
        for (size_t word = 0; word < LXP_COUNT(own.bits); word++) {
            excepted.bits[word] |= own.bits[word] & matched->bits[word];
            if (own.bits[word] & matched->bits[word] &&
                (!job->exception || exception->rule.index > job->exception->rule.index))
                job->exception = exception;
        }
    }
    *matched = excepted;
}

static bool has_depth(const lxp_depths *depths, size_t depth)
{
    return depth <= LXP_MAX_LISTED_DEPTH && depths->bits[depth / 64] >> depth % 64 & 1;
}

/* Takes the deepest match, and gives that if it stands, or else the deepest that does. */
__attribute__((noinline)) static ptrdiff_t depth_after_exceptions(query *job,
                                                                  const lxp_filed_pattern *filed,
                                                                  ptrdiff_t deepest,
                                                                  bool is_certain)
{
    bool has_exception = false;
    LXP_EACH_CANDIDATE (other, &job->candidates)
        has_exception |= applies_to(other->rule, filed->rule);
    if (!has_exception)
        return deepest;
    size_t name_count = job->is_ordinary ? job->loose->count : lxp_count_names(job->path);
    lxp_depths matched = {0};
    certain_depth(job, filed->pattern, &matched);
    lxp_depths excepted = matched;
    keep_excepted(job, filed->rule, name_count, &excepted);
    if (!is_certain)
        lxp_possible_depth(filed->pattern, places_of(job), &matched);
    if (!has_depth(&excepted, (size_t)deepest) || name_count > LXP_MAX_LISTED_DEPTH)
        return deepest;
    for (size_t depth = name_count + 1; depth-- > 0;)
        if (has_depth(&matched, depth) && !has_depth(&excepted, depth))
            return (ptrdiff_t)depth;
    return LXP_NO_DEPTH;
}

/* ---- All rules ---- */

LXP_HOT ptrdiff_t rank_of(query *job, const lxp_filed_pattern *filed, ptrdiff_t depth,
                          bool is_certain)
{
    if (depth != LXP_NO_DEPTH && job->rules->has_exceptions)
        depth = depth_after_exceptions(job, filed, depth, is_certain);
    return lxp_rank(depth, filed->pattern->volume != LXP_NO_VOLUME);
}

static void raise_floor_by_globs(query *job, lxp_best_rule *best)
{
    LXP_EACH_CANDIDATE (filed, &job->candidates) {
        const lxp_pattern *pattern = filed->pattern;
        ptrdiff_t depth =
            filed->rule->rule.level ? certain_depth(job, pattern, NULL) : LXP_NO_DEPTH;
        if (depth == LXP_NO_DEPTH)
            continue;
        ptrdiff_t named = (ptrdiff_t)pattern->literal_steps;
        ptrdiff_t floor =
            lxp_rank(named < depth ? named : depth - 1, !pattern->any_anchor || !depth);
        lxp_raise_floor(best, filed->rule, lxp_rank(depth, pattern->volume != LXP_NO_VOLUME),
                        floor);
    }
}

static void consider_globs(query *job, lxp_best_rule *best, bool is_device)
{
    LXP_EACH_CANDIDATE (filed, &job->candidates) {
        const lxp_rule *rule = filed->rule;
        if (rule->is_exception || (rule->rule.level && !lxp_is_stricter(rule, best)))
            continue;
        if (!is_device)
            lxp_consider(best, rule,
                         rank_of(job, filed, certain_depth(job, filed->pattern, NULL), true), true);
        if (lxp_is_stricter(rule, best))
            lxp_consider(best, rule,
                         rank_of(job, filed, possible_depth(job, filed->pattern), false), false);
    }
}

/* Finds the candidates, and the deepest literal rule that certainly covers the path. Returns its
 * hazard, or LEXPATH_OK. */
LXP_HOT lexpath_status start(query *job, lexpath_str path, const lxp_rule **literal,
                             bool *needs_search)
{
    const lexpath_rules *rules = job->rules;
    lxp_split(&job->path, rules->dialect, path);
    job->volume = lxp_volume_of_path(rules->dialect, &job->path);
    job->has_places = false;
    job->exception = NULL;
    lxp_write_loose_path(rules->dialect, &job->path, job->loose);
    lxp_find_candidates(&rules->globs, job->loose, &job->candidates);
    job->is_ordinary =
        job->loose->is_ordinary && !(rules->has_drive_shares && job->path.drive.size);
    *needs_search = !job->is_ordinary;
    if (job->is_ordinary) {
        *literal =
            rules->literals.by_form.count
                ? lxp_find_ordinary_literal(&rules->literals, job->volume, job->loose, needs_search)
                : NULL;
        if (!*needs_search && (job->loose->is_exact || !*literal ||
                               lexpath_is_within(rules->dialect, path, (*literal)->rule.text)))
            return LEXPATH_OK;
        *needs_search = true;
    } else {
        lxp_add_candidates(&rules->globs, places_of(job), job->loose, &job->candidates);
    }
    lexpath_entry nearest = {0};
    lexpath_status status = lexpath_map_nearest(rules->strictest, path, &nearest);
    *literal = nearest.value;
    return status == LEXPATH_E_NOT_FOUND ? LEXPATH_OK : status;
}

static lexpath_decision decide(query *job, lexpath_str path)
{
    const lexpath_rules *rules = job->rules;
    const lxp_rule *literal;
    bool needs_search;
    lexpath_status hazard = start(job, path, &literal, &needs_search);
    if (hazard && hazard != LEXPATH_E_DEVICE)
        return (lexpath_decision){0, NULL, false};

    lxp_best_rule best = lxp_no_rule_yet;
    bool is_anchored = job->volume != LXP_NO_VOLUME;
    ptrdiff_t literal_rank = literal ? lxp_rank((ptrdiff_t)literal->depth, is_anchored) : -1;
    if (literal)
        lxp_raise_floor(&best, literal, literal_rank,
                        lxp_rank((ptrdiff_t)literal->depth - 1, true));
    if (rules->has_loose_globs && !hazard)
        raise_floor_by_globs(job, &best);

    lxp_consider(&best, literal, literal_rank, true);
    if (job->candidates.count)
        consider_globs(job, &best, hazard == LEXPATH_E_DEVICE);
    lxp_whereabouts whereabouts = !job->is_ordinary             ? places_of(job)->whereabouts
                                  : lxp_is_absolute(&job->path) ? LXP_FIXED
                                                                : LXP_FLOATING;
    lxp_search_anywhere(&rules->anywhere, whereabouts, job->volume, &best);
    if (best.level && rules->literals.by_form.count &&
        (needs_search || (is_anchored && lxp_is_stricter(rules->literals.roaming, &best))))
        lxp_search_literals(&rules->literals, places_of(job), &best);
    if (!best.rule)
        return (lexpath_decision){0, NULL, false};
    return (lexpath_decision){best.level, &best.rule->rule, best.is_certain};
}

static lexpath_decision ask(const lexpath_rules *rules, lexpath_str path,
                            const lxp_rule **exception)
{
    lxp_loose_path loose;
    query job;
    job.rules = rules;
    job.loose = &loose;
    lexpath_decision decision = decide(&job, path);
    *exception = job.exception;
    return decision;
}

lexpath_decision lexpath_rules_decide(const lexpath_rules *rules, lexpath_str path)
{
    const lxp_rule *exception;
    return ask(rules, path, &exception);
}

const lexpath_rule *lexpath_rules_find_exception(const lexpath_rules *rules, lexpath_str path)
{
    const lxp_rule *exception;
    ask(rules, path, &exception);
    return exception ? &exception->rule : NULL;
}
