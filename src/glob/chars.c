/* Matches within one name. */
#include "fold/alias.h"
#include "glob/glob.h"

typedef struct {
    const lexpath_glob *glob;
    bool unfolded;
    lxp_states states;
} name_run;

static bool is_in_ranges(const lexpath_glob *glob, const lxp_step *step, lxp_char c)
{
    const lxp_range *ranges = glob->ranges + step->set.first;
    for (size_t i = 0; i < step->set.count; i++)
        if (ranges[i].first <= c && c <= ranges[i].last)
            return true;
    return false;
}

static bool are_same_char(lexpath_dialect dialect, lxp_char a, lxp_char b)
{
    char ours[LXP_MAX_CHAR_SIZE];
    char theirs[LXP_MAX_CHAR_SIZE];
    return lexpath_names_equal(dialect, lexpath_bytes(ours, lxp_put_char(ours, a)),
                               lexpath_bytes(theirs, lxp_put_char(theirs, b)));
}

/* A folded character stands for its capital too, and for a member such as ς that folds to it. */
static bool has_other_case(const lexpath_glob *glob, const lxp_step *step, lxp_char c)
{
    lxp_char capital = lxp_upper_case(c);
    if (capital != c && is_in_ranges(glob, step, capital) &&
        are_same_char(glob->dialect, capital, c))
        return true;
    const lxp_range *ranges = glob->ranges + step->set.first;
    for (size_t i = 0; lxp_is_unicode(glob->dialect) && i < step->set.count; i++)
        if (ranges[i].first >= 0x80 && are_same_char(glob->dialect, ranges[i].first, c))
            return true;
    return false;
}

static bool is_in_set(const name_run *run, const lxp_step *step, lxp_char c)
{
    bool is_member =
        is_in_ranges(run->glob, step, c) || (!run->unfolded && has_other_case(run->glob, step, c));
    return is_member != step->set.negated;
}

/* Adds the states that one leads to with no character. */
LXP_HOT void follow(name_run *run, size_t state)
{
    const lxp_step *step = &run->glob->steps[state];
    bool is_choice = step->kind == LXP_IF_UNFOLDED;
    if (step->kind == LXP_STAR || step->kind == LXP_FORK || (is_choice && !run->unfolded))
        lxp_add_state(&run->states, state + 1);
    if (step->kind == LXP_JUMP || step->kind == LXP_FORK || (is_choice && run->unfolded))
        lxp_add_state(&run->states, step->target);
}

static void start(name_run *run, const lexpath_glob *glob, const lxp_states *from, bool unfolded)
{
    run->glob = glob;
    run->unfolded = unfolded;
    lxp_copy_states(&run->states, from);
}

static void finish(name_run *run, lxp_states *to)
{
    LXP_EACH_STATE (state, &run->states) {
        follow(run, state);
        if (run->glob->steps[state].kind == LXP_END_OF_NAME)
            lxp_add_state(to, state + 1);
    }
}

typedef bool char_test(const name_run *run, const lxp_step *step, lxp_char c);

/* Takes one character. Returns false if no state is left. */
LXP_HOT bool take(name_run *run, char_test *passes, lxp_char c)
{
    lxp_states next;
    lxp_clear_states(&next, run->states.words);
    LXP_EACH_STATE (state, &run->states) {
        const lxp_step *step = &run->glob->steps[state];
        follow(run, state);
        if (step->kind == LXP_STAR)
            lxp_add_state(&next, state);
        else if (step->kind < LXP_STAR && passes(run, step, c))
            lxp_add_state(&next, state + 1);
    }
    return lxp_copy_states(&run->states, &next);
}

static bool accepts(const name_run *run, const lxp_step *step, lxp_char c)
{
    return step->kind == LXP_CHAR ? step->c == c : step->kind != LXP_SET || is_in_set(run, step, c);
}

/* Where the only state is a star before an ASCII character, nothing happens until that one comes.
 */
static size_t skip_to_wanted(const name_run *run, lexpath_str text, size_t at)
{
    const lexpath_glob *glob = run->glob;
    size_t state = lxp_next_state(&run->states, 0);
    const lxp_step *step = &glob->steps[state];
    if (step->kind != LXP_STAR || lxp_next_state(&run->states, state + 1) < LXP_MAX_STEPS)
        return at;
    if (step[1].kind == LXP_END_OF_NAME)
        return text.size;
    if (step[1].kind != LXP_CHAR || step[1].c >= 0x80)
        return at;
    const char *found = memchr(text.data + at, (int)step[1].c, text.size - at);
    return found ? (size_t)(found - text.data) : text.size;
}

static void match_folding(const lexpath_glob *glob, const lxp_states *from, lxp_folding *folding,
                          lxp_states *to)
{
    name_run run;
    start(&run, glob, from, folding->method == LXP_KEEP);
    for (lexpath_str piece; (piece = lxp_next_piece(folding)).size;)
        for (size_t at = 0; (at = skip_to_wanted(&run, piece, at)) < piece.size;)
            if (!take(&run, accepts, lxp_next_char(lxp_narrow(piece), &at)))
                return;
    finish(&run, to);
}

/* ---- Names known only in part: the long name behind a short one, or an overlong one ---- */

enum { DOTS = 1, DROPPED = 2, KEPT = 4, ANYTHING = DOTS | DROPPED | KEPT };

/* Takes any number of characters of these kinds. */
static void take_some(name_run *run, unsigned kinds)
{
    LXP_EACH_STATE (state, &run->states) {
        const lxp_step *step = &run->glob->steps[state];
        follow(run, state);
        if (step->kind == LXP_ANY_CHAR || step->kind == LXP_SET ||
            (step->kind == LXP_CHAR && kinds & (step->c == '.'            ? DOTS
                                                : lxp_alias_char(step->c) ? KEPT
                                                                          : DROPPED)))
            lxp_add_state(&run->states, state + 1);
    }
}

static bool may_shorten_to(const name_run *run, const lxp_step *step, lxp_char c)
{
    (void)run;
    return step->kind != LXP_CHAR || step->c == c || (lxp_char)lxp_alias_char(step->c) == c;
}

static void take_shortened(name_run *run, const char *text, size_t size, unsigned between,
                           bool may_go_on)
{
    for (size_t at = 0; at < size; at++) {
        take_some(run, between);
        take(run, may_shorten_to, (lxp_char)text[at]);
    }
    take_some(run, may_go_on ? between | KEPT : between);
}

static void match_long_names(const lexpath_glob *glob, const lxp_states *from,
                             const lxp_alias *alias, lxp_states *to)
{
    size_t stem_size = lxp_alias_certain_size(alias);
    bool stem_is_cut = stem_size < strlen(alias->stem) || stem_size == alias->room;
    size_t extension_size = strlen(alias->extension);
    name_run run;
    start(&run, glob, from, true);
    if (extension_size == 0) {
        take_some(&run, DOTS | DROPPED);
        take_shortened(&run, alias->stem, stem_size, DROPPED, stem_is_cut);
        finish(&run, to);
        start(&run, glob, from, true); /* or it has an extension, and all of that is dropped */
    }
    take_shortened(&run, alias->stem, stem_size, DOTS | DROPPED, stem_is_cut);
    take(&run, may_shorten_to, '.');
    take_shortened(&run, alias->extension, extension_size, DROPPED,
                   extension_size == LXP_ALIAS_EXTENSION_SIZE);
    finish(&run, to);
}

static void match_any_name(const lexpath_glob *glob, const lxp_states *from, lxp_states *to)
{
    name_run run;
    start(&run, glob, from, false);
    take_some(&run, ANYTHING);
    finish(&run, to);
}

/* ---- A name, in each way that it can be read ---- */

static void start_folding(lxp_folding *folding, const lexpath_glob *glob, const lxp_name *name,
                          lxp_certainty certainty)
{
    lxp_start_folding(folding, glob->dialect, name, certainty);
    if (folding->method == LXP_FOLD_UNICODE)
        folding->method = LXP_FOLD_AND_COMPOSE;
}

void lxp_match_chars(const lexpath_glob *glob, const lxp_states *from, const lxp_name *name,
                     lxp_certainty certainty, lxp_states *to)
{
    lxp_folding folding;
    start_folding(&folding, glob, name, LXP_CERTAINLY);
    bool is_folded = folding.method != LXP_KEEP;
    match_folding(glob, from, &folding, to);
    if (certainty == LXP_CERTAINLY || glob->dialect == LEXPATH_POSIX)
        return;

    start_folding(&folding, glob, name, LXP_POSSIBLY);
    lxp_text file = folding.rest;
    if (folding.marks & LXP_MARK_OVERLONG)
        match_any_name(glob, from, to);
    else if (!is_folded || file.size != name->text.size)
        match_folding(glob, from, &folding, to);
    if (lxp_is_unicode(glob->dialect)) {
        /* Letter by letter too, since `?` may be meant for a ß that has folded to two letters. */
        lxp_start_folding_by(&folding, LXP_FOLD_NTFS, file);
        match_folding(glob, from, &folding, to);
    }
    if (name->marks & LXP_MARK_WSL_SERVER) {
        lxp_start_folding_by(&folding, LXP_FOLD_NTFS, lxp_narrow(LEXPATH_LIT("wsl.localhost")));
        match_folding(glob, from, &folding, to);
    }
    lxp_alias alias;
    if (lxp_is_windows(glob->dialect) && lxp_read_alias(name->text, &alias))
        match_long_names(glob, from, &alias, to);
}
