#include "possible/name.h"

#include <pthread.h>

/* Non-ASCII may fold to ASCII or be ignored, and Windows may cut a name to nothing: `. :x`. */
static uint8_t initial_of(lexpath_str text)
{
    unsigned first = text.size && text.size <= LXP_MAX_FOLDED_UNITS ? lxp_byte(text, 0) : 0;
    bool is_kept_dot = first == '.' && text.size > 1 && lxp_is_letter(lxp_byte(text, 1));
    bool may_vanish = first >= 0x80 || first == '.' || first == ' ' || first == ':';
    return may_vanish && !is_kept_dot ? 0 : (uint8_t)lxp_ascii_lower(first);
}

lxp_loose_name lxp_classify_name(lexpath_dialect dialect, const lxp_name *name)
{
    lexpath_str text = name->text;
    uint8_t initial = initial_of(text);
    /* Simple folding gives one character for one, and only two give an ASCII one. */
    if (!initial && lxp_possible_rule(dialect) == LXP_WINDOWS_CASE && text.size &&
        lxp_byte(text, 0) >= 0x80 && text.size <= LXP_MAX_FOLDED_UNITS) {
        lxp_char c = lxp_loosen_non_ascii(LXP_WINDOWS_CASE, lxp_next_char(text, &(size_t){0}));
        initial = (uint8_t)(c < 0x80 ? c : c | 0x80);
    }
    return (lxp_loose_name){
        text, 0, initial, lxp_may_be_short(dialect, text), name->exact, name->below_share};
}

uint64_t lxp_hash_of(lexpath_dialect dialect, lxp_loose_name *name)
{
    if (!name->hash)
        name->hash = lxp_loose_hash(dialect, name->text) | 1;
    return name->hash;
}

__attribute__((noinline)) static bool may_be_short_for(lexpath_dialect dialect,
                                                       const lxp_loose_name *short_name,
                                                       const lxp_loose_name *long_name)
{
    lxp_automaton long_names;
    bool below_share = short_name->below_share || long_name->below_share;
    return lxp_long_names_of(dialect, short_name->text, below_share, &long_names) &&
           lxp_is_among(dialect, &long_names, long_name->text);
}

bool lxp_names_may_match(lexpath_dialect dialect, lxp_loose_name *a, lxp_loose_name *b)
{
    bool initials_differ = a->initial != b->initial && a->initial && b->initial;
    return (!initials_differ && lxp_hash_of(dialect, a) == lxp_hash_of(dialect, b)) ||
           (a->may_be_short && may_be_short_for(dialect, a, b)) ||
           (b->may_be_short && may_be_short_for(dialect, b, a));
}

/* ---- Ordinary names ---- */

static lxp_case_table ordinary_chars;

static lxp_char fold_if_ordinary(lxp_char c)
{
    return lxp_fold_ntfs(c) == lxp_loosen_non_ascii(LXP_WINDOWS_CASE, c) ? lxp_fold_ntfs(c) : 0;
}

static lxp_scan_config ordinary_config = {'\\', ':', LXP_KEY_SEPARATOR, true, NULL};

static void build_ordinary_chars(void)
{
    lxp_fill_case_table(&ordinary_chars, fold_if_ordinary);
    ordinary_config.table = &ordinary_chars;
}

/* The kernel stops at what is ill-formed or folds in two ways, at a colon, and at a dot before a
 * separator. */
static bool kernel_takes_all(lexpath_dialect dialect, const lxp_path *path)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    char folded[LXP_MAX_RUN + LXP_WRITE_SLACK];
    const lxp_scan_config *config = lxp_config_for(dialect, path);
    if (config == &lxp_ntfs_config) {
        pthread_once(&once, build_ordinary_chars);
        config = &ordinary_config;
    }
    lxp_run run = lxp_cpu->write(path->rest.data, path->rest.size, config, folded);
    return run.size == path->rest.size &&
           (run.last_name == run.size || lxp_ends_with_plain_name(path, run));
}

static bool has_space_before_separator(const lxp_path *path)
{
    for (size_t at = 0; (at += lxp_find(lxp_after(path->rest, at), ' ')) < path->rest.size;)
        if (++at == path->rest.size || lxp_separator_at(path, at))
            return true;
    return false;
}

bool lxp_has_only_ordinary_names(lexpath_dialect dialect, const lxp_path *path)
{
    lxp_name_rule rule = lxp_possible_rule(dialect);
    if (rule == LXP_EXACT_BYTES)
        return true;
    if (rule != lxp_certain_rule(dialect) || !lxp_can_run(path) || path->in_wsl ||
        path->rest.size > LXP_MAX_RUN || !kernel_takes_all(dialect, path))
        return false;
    return !path->windows ||
           !(lxp_may_be_short(dialect, path->rest) || has_space_before_separator(path));
}
