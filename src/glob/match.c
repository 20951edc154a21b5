/* Matches a path name by name. It follows all ways through the `**` at once, so it never
 * backtracks.
 */
#include "certain/compare.h"
#include "glob/pattern.h"

typedef struct {
    const lxp_pattern *pattern;
    lxp_extent extent;
    bool is_certain;
    lxp_place place;                 /* for a certain match, the path as written */
    lxp_name name;                   /* the one at hand, for a certain match */
    lxp_loose_name loose_name;       /* or for a possible one */
    size_t first, last;              /* no step before or after these is reached */
    bool reached[LXP_MAX_STEPS + 1]; /* [n]: the names so far can have taken n steps */
} path_run;

static bool is_any_names(const lxp_pattern *pattern, size_t step)
{
    return step < pattern->step_count && pattern->steps[step].kind == LXP_ANY_NAMES;
}

static bool take_name(path_run *run)
{
    if (!run->is_certain)
        return lxp_take_place_name(run->pattern->dialect, &run->place, &run->loose_name);
    run->place.depth++;
    return lxp_take_first(&run->place.path, &run->name);
}

static bool step_takes_name(path_run *run, lxp_step *step)
{
    lexpath_dialect dialect = run->pattern->dialect;
    if (!run->is_certain)
        return step->kind == LXP_ANY_NAMES ||
               (step->kind == LXP_NAME
                    ? lxp_names_may_match(dialect, &step->loose_name, &run->loose_name)
                    : lxp_wildcard_may_match(dialect, &step->wildcard, &run->loose_name));
    if (step->kind == LXP_NAME) {
        lxp_name wanted = step->name;
        wanted.exact = run->name.exact;
        /* What comes before a step is the root's business, so `**\aux` takes .\aux too. */
        wanted.marks =
            (uint8_t)(wanted.marks & ~LXP_MARK_AFTER_DOT) | (run->name.marks & LXP_MARK_AFTER_DOT);
        return lxp_order_names(dialect, &wanted, &run->name) == 0;
    }
    /* A device is no file in the folder, so no wildcard may grant it. */
    return !(run->name.marks & LXP_MARK_DEVICE) &&
           (step->kind == LXP_ANY_NAMES ||
            lxp_wildcard_matches(dialect, &step->wildcard, &run->name));
}

/* A rule covers all below it anyway. If a `**` at its end made it as deep as each path, it would
 * beat every rule below it. */
static size_t steps_to_take(const lxp_pattern *pattern, lxp_extent extent)
{
    size_t count = pattern->step_count;
    while (extent == LXP_ANY_START && count && is_any_names(pattern, count - 1))
        count--;
    return count;
}

/* Marks a step as reached, and so too the one after each `**`, which may take no name. */
static void reach(path_run *run, size_t step)
{
    do {
        for (; run->last < step; run->last++)
            run->reached[run->last + 1] = false;
        run->reached[step] = true;
    } while (is_any_names(run->pattern, step++) && (step > run->last || !run->reached[step]));
}

/* Moves on by the name at hand. Returns false if no step is reached any more. */
static bool advance(path_run *run, size_t step_count)
{
    size_t first = SIZE_MAX;
    for (size_t step = run->last + 1; step-- > run->first;) {
        bool moves = run->reached[step] && step < step_count &&
                     step_takes_name(run, &run->pattern->steps[step]);
        run->reached[step] = false;
        if (moves) {
            first = is_any_names(run->pattern, step) ? step : step + 1;
            reach(run, first);
        }
    }
    run->first = first;
    return first != SIZE_MAX;
}

/* Once the last `**` is reached, only the names for the steps after it matter to a whole path. The
 * very last always does, since it may be a device. */
static void skip_to_tail(path_run *run, size_t any_names)
{
    lxp_path before = run->place.path;
    lxp_name name;
    size_t kept = run->pattern->step_count - any_names - 1;
    for (size_t i = 0; i < kept || i == 0; i++)
        if (!lxp_take_last(&before, &name))
            return;
    lxp_skip(&run->place.path, before.rest.size);
    run->first = run->last = any_names;
    reach(run, any_names);
}

static ptrdiff_t run_steps(path_run *run)
{
    size_t step_count = steps_to_take(run->pattern, run->extent);
    size_t tail = run->extent == LXP_WHOLE_PATH ? step_count : 0; /* the step after the last `**` */
    while (tail && !is_any_names(run->pattern, tail - 1))
        tail--;
    run->first = run->last = 0;
    reach(run, 0);
    for (ptrdiff_t deepest = LXP_NO_DEPTH;;) {
        bool is_match = run->last >= step_count && run->reached[step_count];
        deepest = is_match ? (ptrdiff_t)run->place.depth : deepest;
        if (tail && run->last >= tail && run->reached[tail - 1] && !run->place.has_lead &&
            lxp_can_run(&run->place.path)) {
            skip_to_tail(run, tail - 1);
            tail = 0;
        }
        if (!take_name(run))
            return is_match || run->extent == LXP_ANY_START ? deepest : LXP_NO_DEPTH;
        if (!advance(run, step_count))
            return run->extent == LXP_ANY_START ? deepest : LXP_NO_DEPTH;
    }
}

ptrdiff_t lxp_certain_depth(const lxp_pattern *pattern, const lxp_path *path, lxp_extent extent)
{
    path_run run;
    run.pattern = pattern;
    run.extent = extent;
    run.is_certain = true;
    run.place = (lxp_place){.path = *path, .depth = pattern->root_depth};
    lxp_path root = pattern->root.path;
    if (pattern->is_alias ||
        (!pattern->any_anchor && !lxp_take_root(pattern->dialect, &run.place.path, &root, NULL)))
        return LXP_NO_DEPTH;
    return run_steps(&run);
}

/* The `private` that /etc is given on a Mac is no name for a `**` to find, and no more is the C$ of
 * a drive for a pattern with no anchor. */
static bool may_start_at(const lxp_pattern *pattern, lxp_place *place)
{
    if (pattern->any_anchor)
        return !place->lead_is_added;
    return lxp_take_possible_root(pattern->dialect, place, pattern->root) &&
           !(place->has_lead && place->lead_is_added && !place->on_any_server &&
             is_any_names(pattern, 0));
}

ptrdiff_t lxp_possible_depth(const lxp_pattern *pattern, const lxp_places *path, lxp_extent extent)
{
    if (pattern->any_anchor
            ? path->whereabouts >= LXP_CLIMBING
            : lxp_may_be_anywhere(pattern->dialect, path, pattern->whereabouts, &pattern->root))
        return LXP_ANY_DEPTH;
    path_run run;
    run.pattern = pattern;
    run.extent = extent;
    run.is_certain = false;
    ptrdiff_t deepest = LXP_NO_DEPTH;
    for (size_t i = 0; i < path->count; i++) {
        run.place = path->at[i];
        ptrdiff_t depth = may_start_at(pattern, &run.place) ? run_steps(&run) : LXP_NO_DEPTH;
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}
