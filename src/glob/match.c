/* Matches a path name by name. */
#include "glob/glob.h"
#include "path/compare.h"
#include "path/possible.h"

typedef struct {
    const lexpath_glob *glob;
    lxp_certainty certainty;
    bool covers; /* any start of the path may match, as for a rule */
    lxp_path path;
    lxp_states states;
} path_run;

static bool has_state(const path_run *run, size_t state)
{
    return lxp_next_state(&run->states, state) == state;
}

static void start_at(path_run *run, size_t state)
{
    lxp_clear_states(&run->states, run->glob->step_count / 64 + (run->glob->step_count % 64 > 0));
    lxp_add_state(&run->states, state);
}

/* Adds the states that need no name, and returns true if the pattern can end here. */
static bool settle(path_run *run)
{
    LXP_EACH_STATE (state, &run->states) {
        const lxp_step *step = &run->glob->steps[state];
        if (step->kind == LXP_FORK)
            lxp_add_state(&run->states, state + 1);
        if (step->kind == LXP_FORK || step->kind == LXP_JUMP || step->kind == LXP_ANY_NAMES)
            lxp_add_state(&run->states, step->target);
    }
    return has_state(run, run->glob->step_count - 1);
}

static bool is_same_name(const path_run *run, lxp_name wanted, const lxp_name *name)
{
    wanted.exact = name->exact;
    return lxp_names_match(run->glob->dialect, &wanted, name, run->certainty);
}

/* Returns false if no state is left. */
static bool take_name(path_run *run, const lxp_name *name)
{
    const lexpath_glob *glob = run->glob;
    /* A device is no file in the folder, so no wildcard may grant it. */
    bool takes_wildcards = run->certainty == LXP_POSSIBLY || !(name->marks & LXP_MARK_DEVICE);
    bool needs_chars = false;
    lxp_states next;
    lxp_clear_states(&next, run->states.words);
    LXP_EACH_STATE (state, &run->states) {
        const lxp_step *step = &glob->steps[state];
        needs_chars |= step->kind < LXP_FORK;
        if (step->kind == LXP_NAME && is_same_name(run, step->name, name))
            lxp_add_state(&next, state + 1);
        /* A rule covers all below it anyway. If a `**` at its end made it as deep as each path, it
         * would beat every rule below it. */
        if (step->kind == LXP_ANY_NAMES && takes_wildcards && !(run->covers && step->ends_pattern))
            lxp_add_state(&next, state);
    }
    if (needs_chars && takes_wildcards)
        lxp_match_chars(glob, &run->states, name, run->certainty, &next);
    return lxp_copy_states(&run->states, &next);
}

/* Leaves the last `**` only the names that follow it, and one at least, which may be a device. */
static void skip_to_tail(path_run *run)
{
    lxp_path before = run->path;
    lxp_name name;
    size_t kept = run->glob->tail_names ? run->glob->tail_names : 1;
    for (size_t i = 0; i < kept; i++)
        if (!lxp_take_last(&before, &name) || before.head_count != run->path.head_count)
            return;
    run->path.heads_taken = run->path.head_count;
    lxp_skip(&run->path, before.rest.size);
    start_at(run, run->glob->tail);
    settle(run);
}

/* How many names the program takes. */
static ptrdiff_t run_steps(path_run *run)
{
    start_at(run, 0);
    bool can_skip = !run->covers && run->glob->steps[run->glob->tail].kind == LXP_ANY_NAMES;
    ptrdiff_t deepest = LXP_NO_DEPTH;
    for (ptrdiff_t depth = 0;; depth++) {
        if (settle(run))
            deepest = depth;
        if (can_skip && has_state(run, run->glob->tail)) {
            skip_to_tail(run);
            can_skip = false;
        }
        lxp_name name;
        if (!lxp_take_first(&run->path, &name))
            return run->covers || deepest == depth ? deepest : LXP_NO_DEPTH;
        if (!take_name(run, &name))
            return run->covers ? deepest : LXP_NO_DEPTH;
    }
}

static lxp_overlap take_certain_root(path_run *run)
{
    lxp_path root = run->glob->root;
    return lxp_take_root(run->glob->dialect, &run->path, &root, NULL) ? LXP_NAMES_DECIDE
                                                                      : LXP_APART;
}

static lxp_overlap take_possible_root(path_run *run)
{
    lxp_place path = lxp_place_of(&run->path);
    lxp_place root = lxp_place_of(&run->glob->root);
    lxp_overlap overlap = lxp_overlap_of(run->glob->dialect, &path, &root);
    if (overlap == LXP_NAMES_DECIDE &&
        !lxp_take_possible_root(run->glob->dialect, &path.path, &root.path))
        return LXP_APART;
    run->path = path.path;
    return overlap;
}

static ptrdiff_t match(const lexpath_glob *glob, const lxp_path *path, lxp_certainty certainty,
                       bool covers)
{
    path_run run;
    run.glob = glob;
    run.certainty = certainty;
    run.covers = covers;
    run.path = *path;
    if (glob->any_anchor)
        return run_steps(&run);
    lxp_overlap overlap =
        certainty == LXP_CERTAINLY ? take_certain_root(&run) : take_possible_root(&run);
    if (overlap != LXP_NAMES_DECIDE)
        return overlap == LXP_ANYWHERE ? LXP_ANY_DEPTH : LXP_NO_DEPTH;
    size_t root_depth = covers ? lxp_count_names(*path) - lxp_count_names(run.path) : 0;
    ptrdiff_t depth = run_steps(&run);
    return depth == LXP_NO_DEPTH ? depth : (ptrdiff_t)root_depth + depth;
}

ptrdiff_t lxp_glob_depth(const lexpath_glob *glob, const lxp_path *path, lxp_certainty certainty)
{
    return match(glob, path, certainty, true);
}

/* Most paths fail at their extension. No dialect folds one ASCII character to another but by case.
 */
static bool lacks_suffix(const lexpath_glob *glob, const lxp_path *path)
{
    const lxp_step *step = &glob->steps[glob->step_count - 1];
    for (size_t back = 1; back <= glob->suffix_size && back <= path->rest.size; back++) {
        unsigned unit = lxp_unit(path->rest, path->rest.size - back);
        if ((unit >= 0x80 && lxp_is_unicode(glob->dialect)) ||
            lxp_is_separator(path->windows, unit))
            break;
        if (lxp_ascii_lower(unit) != lxp_ascii_lower((step - 1 - back)->c))
            return true;
    }
    return false;
}

bool lexpath_glob_matches(const lexpath_glob *glob, lexpath_str path)
{
    lxp_path names;
    lxp_split(&names, glob->dialect, lxp_narrow(path));
    return !lacks_suffix(glob, &names) &&
           match(glob, &names, LXP_CERTAINLY, false) != LXP_NO_DEPTH &&
           !(lxp_take_hazards(&names) & LXP_ESCAPES);
}

bool lexpath_glob_may_match(const lexpath_glob *glob, lexpath_str path)
{
    lxp_path names;
    lxp_split(&names, glob->dialect, lxp_narrow(path));
    return match(glob, &names, LXP_POSSIBLY, false) != LXP_NO_DEPTH ||
           lxp_take_hazards(&names) & LXP_ESCAPES ||
           (lxp_equal_shares_may_part(glob->dialect) && lexpath_glob_matches(glob, path));
}
