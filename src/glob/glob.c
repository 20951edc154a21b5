#include "glob/pattern.h"

#include <lexpath/glob.h>

struct lexpath_glob {
    lxp_arena arena;
    lxp_pattern *patterns;
};

lexpath_status lexpath_glob_new(lexpath_dialect dialect, lexpath_str base, lexpath_str pattern,
                                lexpath_glob **glob, lexpath_error *error)
{
    lexpath_glob *made = calloc(1, sizeof *made);
    if (!made)
        return lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    lexpath_status status = lxp_compile_glob(dialect, LXP_AS_WRITTEN, base, pattern, &made->arena,
                                             &made->patterns, error);
    if (status)
        lexpath_glob_free(made);
    else
        *glob = made;
    return status;
}

void lexpath_glob_free(lexpath_glob *glob)
{
    if (glob)
        lxp_arena_rewind(&glob->arena, (lxp_arena){0});
    free(glob);
}

/* Most paths fail at their extension. No dialect folds one ASCII character to another but by case,
 * and only the Unicode ones fold any other to ASCII. */
static bool lacks_suffix(const lxp_pattern *pattern, const lxp_path *path)
{
    if (pattern->step_count == 0 || path->in_wsl)
        return false;
    const lxp_tokens *tokens = &pattern->steps[pattern->step_count - 1].wildcard.exact;
    for (size_t back = 1; back <= tokens->count && back <= path->rest.size; back++) {
        const lxp_token *token = &tokens->at[tokens->count - back];
        unsigned byte = lxp_byte(path->rest, path->rest.size - back);
        if (token->kind != LXP_CHAR || token->c >= 0x80 || lxp_is_separator(path->windows, byte) ||
            (byte >= 0x80 && lxp_certain_rule(pattern->dialect) == LXP_UNICODE_CASE))
            break;
        if (lxp_ascii_lower(byte) != lxp_ascii_lower(token->c))
            return true;
    }
    return false;
}

bool lexpath_glob_matches(const lexpath_glob *glob, lexpath_str path)
{
    lxp_path names;
    lxp_split(&names, glob->patterns->dialect, path);
    for (const lxp_pattern *pattern = glob->patterns; pattern; pattern = pattern->next)
        if (!lacks_suffix(pattern, &names) && lxp_matches_certainly(pattern, &names))
            return !(lxp_hazards(names) & LXP_ESCAPES);
    return false;
}

static bool may_be_anywhere(const lxp_pattern *pattern, const lxp_places *path)
{
    return pattern->any_anchor
               ? path->whereabouts >= LXP_CLIMBING || pattern->whereabouts >= LXP_ANYWHERE
               : lxp_may_be_anywhere(pattern->dialect, path, pattern->whereabouts, pattern->volume);
}

bool lexpath_glob_may_match(const lexpath_glob *glob, lexpath_str path)
{
    lxp_path names;
    lxp_split(&names, glob->patterns->dialect, path);
    lxp_places places;
    lxp_find_places(glob->patterns->dialect, &names, &places);
    for (const lxp_pattern *pattern = glob->patterns; pattern; pattern = pattern->next)
        if (may_be_anywhere(pattern, &places) || lxp_matches_possibly(pattern, &places))
            return true;
    return false;
}
