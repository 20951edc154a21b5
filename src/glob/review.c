/* Alternatives can put together a name that the splitter never saw, such as an empty one or `..`.
 * It would match nothing, and a rule that denies nothing is worse than an error. */
#include "glob/glob.h"

/* What the name so far can be on some way to a step. */
enum { EMPTY = 1, ONE_DOT = 2, TWO_DOTS = 4, ODD_END = 8, ORDINARY = 16 };

static uint8_t after_char(unsigned before, lxp_char c)
{
    if (c != '.')
        return c == ' ' || c == ':' ? ODD_END : ORDINARY;
    return (uint8_t)((before & EMPTY ? ONE_DOT : 0) | (before & ONE_DOT ? TWO_DOTS : 0) |
                     (before >= TWO_DOTS ? ODD_END : 0));
}

static size_t past_jumps(const lexpath_glob *glob, size_t step)
{
    while (glob->steps[step].kind == LXP_JUMP)
        step = glob->steps[step].target;
    return step;
}

static const char *fault_of(const lexpath_glob *glob, size_t step, unsigned name)
{
    lxp_step_kind kind = glob->steps[step].kind;
    if (kind == LXP_ANY_NAMES &&
        (name != EMPTY || glob->steps[past_jumps(glob, step + 1)].kind != LXP_END_OF_NAME))
        return "'**' must be a whole name, as in **/*.txt";
    if (kind == LXP_END_OF_NAME && name & (EMPTY | ONE_DOT | TWO_DOTS))
        return "an alternative leaves a name here empty, '.' or '..'";
    if (kind == LXP_END_OF_NAME && name & ODD_END && lxp_is_windows(glob->dialect))
        return "a Windows name with wildcards cannot end in a dot, space or colon";
    return NULL;
}

static lexpath_status check_names(const lexpath_glob *glob, lexpath_error *error)
{
    uint8_t names[LXP_MAX_STEPS] = {EMPTY};
    for (size_t i = 0; i + 1 < glob->step_count; i++) {
        const lxp_step *step = &glob->steps[i];
        const char *fault = fault_of(glob, i, names[i]);
        if (fault)
            return lxp_fail(error, LEXPATH_E_SYNTAX, step->position, fault);
        if (step->kind == LXP_FORK || step->kind == LXP_IF_UNFOLDED || step->kind == LXP_JUMP) {
            names[step->target] |= names[i];
            names[i + 1] |= step->kind == LXP_JUMP ? 0 : names[i];
        } else if (step->kind == LXP_CHAR) {
            names[i + 1] |= after_char(names[i], step->c);
        } else {
            names[i + 1] |=
                step->kind == LXP_END_OF_NAME || step->kind == LXP_NAME ? EMPTY : ORDINARY;
        }
    }
    return LEXPATH_OK;
}

static void link_any_names(lexpath_glob *glob)
{
    for (size_t i = glob->step_count; i-- > 0;) {
        lxp_step *step = &glob->steps[i];
        if (step->kind != LXP_ANY_NAMES)
            continue;
        step->target = (uint32_t)past_jumps(glob, past_jumps(glob, i + 1) + 1);
        const lxp_step *next = &glob->steps[step->target];
        step->ends_pattern =
            next->kind == LXP_ACCEPT || (next->kind == LXP_ANY_NAMES && next->ends_pattern);
    }
}

/* A step that a jump passes over is in an alternative, and so is not on every way. */
static void find_tail(lexpath_glob *glob)
{
    const size_t none = glob->step_count - 1;
    glob->tail = none;
    size_t furthest_jump = 0;
    for (size_t i = 0; i < glob->step_count; i++) {
        const lxp_step *step = &glob->steps[i];
        bool is_optional = furthest_jump > i;
        if (step->kind == LXP_FORK || step->kind == LXP_JUMP) {
            furthest_jump = step->target > furthest_jump ? step->target : furthest_jump;
        } else if (step->kind >= LXP_END_OF_NAME && is_optional) {
            glob->tail = none;
        } else if (step->kind == LXP_ANY_NAMES) {
            glob->tail = i++;
            glob->tail_names = 0;
        } else if (step->kind == LXP_END_OF_NAME || step->kind == LXP_NAME) {
            glob->tail_names++;
        }
    }
}

static void find_suffix(lexpath_glob *glob)
{
    size_t start = 0;
    for (size_t i = 0; i + 2 < glob->step_count; i++) {
        const lxp_step *step = &glob->steps[i];
        size_t after = step->kind == LXP_CHAR && step->c < 0x80 ? 0 : i + 1;
        after = step->target > after ? step->target : after;
        start = after > start ? after : start;
    }
    bool has_suffix =
        start + 2 < glob->step_count && glob->steps[glob->step_count - 2].kind == LXP_END_OF_NAME;
    glob->suffix_size = has_suffix ? glob->step_count - 2 - start : 0;
}

lexpath_status lxp_review_steps(lexpath_glob *glob, lexpath_error *error)
{
    lexpath_status status = check_names(glob, error);
    if (status)
        return status;
    link_any_names(glob);
    find_tail(glob);
    find_suffix(glob);
    return LEXPATH_OK;
}
