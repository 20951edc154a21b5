/* Matches a path name by name. It follows all ways through the `**` at once, so it never
 * backtracks. The walk is written once, and inlined for each of three ways to read the names. */
#include "certain/compare.h"
#include "glob/pattern.h"

typedef enum { CERTAINLY, POSSIBLY, AS_ORDINARY } reading;

typedef struct {
    const lxp_pattern *pattern;
    bool whole_path;   /* or else any start of it will do */
    bool at_any_depth; /* the first step may take any name */
    lxp_depths *all;
    size_t depth;
    /* The names to come, and the one at hand, as each reading has them. */
    lxp_place place;
    const lxp_loose_path *ordinary;
    lxp_name name;
    lxp_loose_name loose_name;
    lexpath_str loose_form;
} path_run;

/* reached[n] says that the names so far can have taken n steps. None is outside `first` to `last`.
 */
typedef struct {
    size_t first, last;
    bool *reached;
} step_set;

LXP_HOT bool is_any_names(const lxp_pattern *pattern, size_t step)
{
    return step < pattern->step_count && pattern->steps[step].kind == LXP_ANY_NAMES;
}

LXP_HOT bool take_name(path_run *run, reading how)
{
    if (how == POSSIBLY) {
        bool has_name = lxp_take_place_name(run->pattern->dialect, &run->place, &run->loose_name);
        run->depth = run->place.depth;
        return has_name;
    }
    if (how == CERTAINLY ? !lxp_take_first(&run->place.path, &run->name)
                         : run->depth == run->ordinary->count)
        return false;
    if (how == AS_ORDINARY)
        run->loose_form = lxp_loose_name_at(run->ordinary, run->depth);
    run->depth++;
    return true;
}

static bool takes_certainly(lexpath_dialect dialect, const lxp_step *step, const lxp_name *name)
{
    if (step->kind == LXP_NAME) {
        lxp_name wanted = step->name;
        wanted.exact = name->exact;
        /* What comes before a step is the root's business, so `**\aux` takes .\aux too. */
        wanted.marks =
            (uint8_t)(wanted.marks & ~LXP_MARK_AFTER_DOT) | (name->marks & LXP_MARK_AFTER_DOT);
        return lxp_order_names(dialect, &wanted, name) == 0;
    }
    /* A device is no file in the folder, so no wildcard may grant it. */
    if (name->marks & LXP_MARK_DEVICE || step->kind == LXP_ANY_NAMES)
        return !(name->marks & LXP_MARK_DEVICE);
    if (!lxp_wildcard_matches(dialect, &step->wildcard, name))
        return false;
    /* Nor may `*.txt` grant `id.key:x.txt`, which is a stream of another kind of file. */
    if (!lxp_is_windows(dialect) || !lxp_has_byte(name->text, ':') ||
        lxp_has_byte(step->name.text, ':'))
        return true;
    lxp_name file = {lxp_file_part(dialect, name->text), .exact = name->exact};
    return lxp_wildcard_matches(dialect, &step->wildcard, &file);
}

static bool takes_possibly(lexpath_dialect dialect, lxp_step *step, lxp_loose_name *name)
{
    if (step->kind == LXP_WILDCARD) {
        lxp_loose_name here = *name;
        here.below_share |= step->name.below_share;
        if (lxp_wildcard_may_match(dialect, &step->wildcard, &here))
            return true;
    }
    return step->kind == LXP_ANY_NAMES || ((step->kind == LXP_NAME || step->has_own_text) &&
                                           lxp_names_may_match(dialect, &step->loose_name, name));
}

LXP_HOT bool differs_at(const lxp_token *token, char byte)
{
    return token->kind == LXP_CHAR && token->c < 0x80 && token->c != (lxp_char)byte;
}

LXP_HOT bool takes_ordinary(lexpath_dialect dialect, const lxp_step *step, lexpath_str name)
{
    if (step->kind != LXP_WILDCARD)
        return step->kind == LXP_ANY_NAMES ||
               (step->loose_form.size == name.size &&
                memcmp(step->loose_form.data, name.data, name.size) == 0);
    const lxp_tokens *tokens = &step->wildcard.loose;
    return !differs_at(&tokens->at[tokens->count - 1], name.data[name.size - 1]) &&
           !differs_at(tokens->at, name.data[0]) &&
           lxp_wildcard_matches_ordinary(dialect, &step->wildcard, name);
}

LXP_HOT bool step_takes_name(path_run *run, reading how, lxp_step *step)
{
    lexpath_dialect dialect = run->pattern->dialect;
    return how == CERTAINLY  ? takes_certainly(dialect, step, &run->name)
           : how == POSSIBLY ? takes_possibly(dialect, step, &run->loose_name)
                             : takes_ordinary(dialect, step, run->loose_form);
}

/* Marks a step as reached, and so too the one after each `**`, which may take no name. */
LXP_HOT void reach(const lxp_pattern *pattern, step_set *steps, size_t step)
{
    steps->first = step < steps->first ? step : steps->first;
    do {
        for (; steps->last < step; steps->last++)
            steps->reached[steps->last + 1] = false;
        steps->reached[step] = true;
    } while (is_any_names(pattern, step++) && (step > steps->last || !steps->reached[step]));
}

/* Moves on by the name at hand. Returns false if no step is reached any more. */
LXP_HOT bool advance(path_run *run, reading how, step_set *steps, size_t step_count)
{
    const size_t first = steps->first;
    steps->first = SIZE_MAX;
    for (size_t step = steps->last + 1; step-- > first;) {
        bool moves = steps->reached[step] && step < step_count &&
                     step_takes_name(run, how, &run->pattern->steps[step]);
        steps->reached[step] = false;
        if (moves)
            reach(run->pattern, steps, is_any_names(run->pattern, step) ? step : step + 1);
    }
    if (how == POSSIBLY && run->at_any_depth)
        reach(run->pattern, steps, 0);
    return steps->first != SIZE_MAX;
}

/* Once the last `**` is reached, only the names for the steps after it matter to a whole path. The
 * very last always does, since it may be a device. */
static void skip_to_tail(path_run *run, step_set *steps, size_t any_names)
{
    lxp_path before = run->place.path;
    lxp_name name;
    size_t kept = run->pattern->step_count - any_names - 1;
    for (size_t i = 0; i < kept || i == 0; i++)
        if (!lxp_take_last(&before, &name))
            return;
    lxp_skip(&run->place.path, before.rest.size);
    steps->first = steps->last = any_names;
    reach(run->pattern, steps, any_names);
}

static void list_depth(const path_run *run)
{
    bool goes_on = run->pattern->rule_step_count < run->pattern->step_count;
    for (size_t word = run->depth / 64; word < LXP_COUNT(run->all->bits); word++) {
        uint64_t bit = 1ULL << run->depth % 64;
        run->all->bits[word] |= word > run->depth / 64 ? -(uint64_t)goes_on : goes_on ? -bit : bit;
    }
}

/* A rule covers all below it anyway. If a `**` at its end made it as deep as each path, it would
 * beat every rule below it. */
LXP_HOT ptrdiff_t run_steps(path_run *run, reading how, size_t first_step)
{
    const lxp_pattern *pattern = run->pattern;
    const bool whole_path = how != AS_ORDINARY && run->whole_path;
    const size_t step_count = whole_path ? pattern->step_count : pattern->rule_step_count;
    size_t tail = whole_path ? step_count : 0; /* the step after the last `**` */
    while (tail && !is_any_names(pattern, tail - 1))
        tail--;
    bool reached[LXP_MAX_STEPS + 1];
    step_set steps = {first_step, first_step, reached};
    reach(pattern, &steps, first_step);
    for (ptrdiff_t deepest = LXP_NO_DEPTH;;) {
        bool is_match = steps.last >= step_count && reached[step_count];
        deepest = is_match ? (ptrdiff_t)run->depth : deepest;
        if (is_match && run->all)
            list_depth(run);
        if (tail && steps.last >= tail && reached[tail - 1] && !run->place.has_lead &&
            lxp_can_run(&run->place.path)) {
            skip_to_tail(run, &steps, tail - 1);
            tail = 0;
        }
        if (!take_name(run, how))
            return is_match || !whole_path ? deepest : LXP_NO_DEPTH;
        if (!advance(run, how, &steps, step_count))
            return whole_path ? LXP_NO_DEPTH : deepest;
    }
}

LXP_HOT void start(path_run *run, const lxp_pattern *pattern, bool whole_path, lxp_depths *all)
{
    run->pattern = pattern;
    run->whole_path = whole_path;
    run->all = all;
    run->depth = 0;
}

static ptrdiff_t match_certainly(const lxp_pattern *pattern, const lxp_path *path, bool whole_path,
                                 lxp_depths *all)
{
    path_run run;
    start(&run, pattern, whole_path, all);
    run.place.path = *path;
    run.place.has_lead = false;
    run.depth = pattern->root_steps;
    lxp_path root = pattern->root;
    if (pattern->only_possibly ||
        (!pattern->any_anchor && !lxp_take_root(pattern->dialect, &run.place.path, &root, NULL)))
        return LXP_NO_DEPTH;
    return run_steps(&run, CERTAINLY, pattern->root_steps);
}

/* The `private` that /etc is given on a Mac is no name for a `**` to find, and no more is the C$ of
 * a drive for a pattern with no anchor. */
static bool would_find_alias(const lxp_pattern *pattern, const lxp_place *place)
{
    return place->lead_is_added &&
           (pattern->any_anchor || (!place->on_any_server && is_any_names(pattern, 0)));
}

static ptrdiff_t match_possibly(const lxp_pattern *pattern, const lxp_places *path, bool whole_path,
                                lxp_depths *all)
{
    path_run run;
    start(&run, pattern, whole_path, all);
    ptrdiff_t deepest = LXP_NO_DEPTH;
    for (const lxp_place *place = path->at; place < path->at + path->count; place++) {
        lxp_meeting meetings[LXP_MAX_MEETINGS];
        meetings[0] = (lxp_meeting){pattern->volume, false, *place};
        size_t count = would_find_alias(pattern, place) ? 0
                       : pattern->any_anchor            ? 1
                                             : lxp_meetings_at(pattern->dialect, place, meetings);
        for (const lxp_meeting *meeting = meetings; meeting < meetings + count; meeting++) {
            run.place = meeting->place;
            run.depth = run.place.depth;
            run.at_any_depth = meeting->at_any_depth;
            ptrdiff_t depth =
                meeting->volume == pattern->volume ? run_steps(&run, POSSIBLY, 0) : LXP_NO_DEPTH;
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return deepest;
}

ptrdiff_t lxp_certain_depth(const lxp_pattern *pattern, const lxp_path *path, lxp_depths *all)
{
    return match_certainly(pattern, path, false, all);
}

ptrdiff_t lxp_possible_depth(const lxp_pattern *pattern, const lxp_places *path, lxp_depths *all)
{
    return match_possibly(pattern, path, false, all);
}

ptrdiff_t lxp_ordinary_depth(const lxp_pattern *pattern, const lxp_loose_path *path,
                             lxp_depths *all)
{
    path_run run;
    start(&run, pattern, false, all);
    run.ordinary = path;
    return run_steps(&run, AS_ORDINARY, 0);
}

bool lxp_matches_certainly(const lxp_pattern *pattern, const lxp_path *path)
{
    return match_certainly(pattern, path, true, NULL) != LXP_NO_DEPTH;
}

bool lxp_matches_possibly(const lxp_pattern *pattern, const lxp_places *path)
{
    return match_possibly(pattern, path, true, NULL) != LXP_NO_DEPTH;
}
