/* The public questions that deny. */
#include "certain/compare.h"
#include "possible/place.h"

static bool may_start_with(lexpath_dialect dialect, lxp_place place, lxp_place root)
{
    if (lxp_volume_of(dialect, &place) != lxp_volume_of(dialect, &root))
        return false;
    for (lxp_loose_name ours, theirs;;) {
        if (!place.has_lead && !root.has_lead)
            lxp_skip_same_names(dialect, &place.path, &root.path);
        if (!lxp_take_place_name(dialect, &root, &theirs))
            return true;
        if (!lxp_take_place_name(dialect, &place, &ours) ||
            !lxp_names_may_match(dialect, &ours, &theirs))
            return false;
    }
}

bool lexpath_may_be_within(lexpath_dialect dialect, lexpath_str path, lexpath_str root)
{
    if (lexpath_is_within(dialect, path, root) || lxp_prepare_possible(dialect))
        return true;
    lxp_path inner = lxp_path_from(dialect, path);
    lxp_path outer = lxp_path_from(dialect, root);
    lxp_places places;
    lxp_places roots;
    lxp_find_places(dialect, &inner, &places);
    lxp_find_root_places(dialect, &outer, &roots);
    if (lxp_may_be_anywhere(dialect, &places, roots.whereabouts,
                            lxp_volume_of(dialect, &roots.at[0])))
        return true;
    for (size_t i = 0; i < places.count; i++)
        for (size_t j = 0; j < roots.count; j++)
            if (may_start_with(dialect, places.at[i], roots.at[j]))
                return true;
    return false;
}

static bool may_be_any_name(lexpath_dialect dialect, lexpath_str name)
{
    return lxp_has_byte(name, '\0') || lxp_is_stream_of_dots(dialect, name);
}

bool lexpath_names_may_match(lexpath_dialect dialect, lexpath_str a, lexpath_str b)
{
    a = lxp_not_null(a);
    b = lxp_not_null(b);
    if (lxp_prepare_possible(dialect) || may_be_any_name(dialect, a) || may_be_any_name(dialect, b))
        return true;
    lxp_loose_name ours = lxp_classify_name(dialect, &(lxp_name){a, .below_share = true});
    lxp_loose_name theirs = lxp_classify_name(dialect, &(lxp_name){.text = b});
    return lxp_names_may_match(dialect, &ours, &theirs);
}

/* ---- contains. It reads from the end, which is how to collapse a path without storing it. ---- */

enum { MAX_NAMES = 256 };

typedef struct {
    lexpath_dialect dialect;
    size_t count;
    lxp_loose_name names[MAX_NAMES]; /* last first */
    bool matched[MAX_NAMES];         /* [i]: the names read last may be names[0] to names[i] */
} name_search;

/* Reads one more name, and returns true if the whole needle has now been seen. */
static bool advance(name_search *search, const lxp_name *next)
{
    lxp_loose_name name = lxp_classify_name(search->dialect, next);
    for (size_t i = search->count; i-- > 0;)
        search->matched[i] = (i == 0 || search->matched[i - 1]) &&
                             lxp_names_may_match(search->dialect, &name, &search->names[i]);
    return search->matched[search->count - 1];
}

static bool finds(name_search *search, lxp_place place, bool collapses)
{
    memset(search->matched, 0, search->count);
    size_t pending = 0;
    for (lxp_name name; collapses ? lxp_take_last_surviving(&place.path, &pending, &name)
                                  : lxp_take_last(&place.path, &name);) {
        name.below_share |= place.may_be_shared;
        if (advance(search, &name))
            return true;
    }
    return place.has_lead && advance(search, &(lxp_name){.text = place.lead});
}

/* False if the needle has too many names. */
static bool read_needle(name_search *search, lxp_path *needle)
{
    search->count = 0;
    for (lxp_name name; lxp_take_last(needle, &name); search->count++) {
        if (search->count == MAX_NAMES)
            return false;
        search->names[search->count] = lxp_classify_name(search->dialect, &name);
    }
    return true;
}

/* Does a name of the path as written match this one, or may it hide others? A kernel passes over
 * the names that start otherwise. */
LXP_HOT bool may_hold_name(lexpath_dialect dialect, lxp_path path, lexpath_str text)
{
    lxp_loose_name wanted = lxp_classify_name(dialect, &(lxp_name){.text = text});
    if (!wanted.initial || wanted.may_be_short)
        return true;
    lxp_initials initials = lxp_initials_that_may_match(dialect, &wanted);
    for (;;) {
        if (lxp_separator_at(&path, 0)) {
            size_t run = lxp_cpu
                             ->seek(path.rest.data, path.rest.size,
                                    &lxp_syntax_configs[path.windows], initials)
                             .size;
            if (run == path.rest.size)
                return false;
            lxp_skip(&path, lxp_names_before_last(&path, run));
        }
        if (!lxp_take_untrimmed(&path, &text))
            return false;
        lxp_loose_name name = lxp_classify_name(dialect, &(lxp_name){text, .below_share = true});
        if (lxp_is_dotdot(text) || may_be_any_name(dialect, text) ||
            lxp_names_may_match(dialect, &name, &wanted))
            return true;
    }
}

LXP_HOT bool has_alias(lexpath_dialect dialect, const lxp_path *path)
{
    if (!lxp_may_have_alias(dialect, path))
        return false;
    lxp_path copy = *path;
    lxp_places places;
    lxp_find_places(dialect, &copy, &places);
    return places.count > 1 || places.whereabouts == LXP_NAMELESS;
}

__attribute__((noinline)) static bool contains(lexpath_dialect dialect, lexpath_str path,
                                               lxp_path wanted)
{
    name_search search;
    search.dialect = dialect;
    if (!read_needle(&search, &wanted))
        return true;
    if (search.count == 0)
        return false;

    lxp_path names = lxp_path_from(dialect, path);
    lxp_places places;
    lxp_find_places(dialect, &names, &places);
    for (lxp_place *place = places.at; place < places.at + places.count; place++) {
        if (place->lead_is_added)
            continue;
        if (finds(&search, *place, false) ||
            (places.whereabouts == LXP_CLIMBING && lxp_prepare_to_collapse(&place->path, path) &&
             finds(&search, *place, true)))
            return true;
    }
    return places.whereabouts == LXP_NAMELESS;
}

bool lexpath_contains(lexpath_dialect dialect, lexpath_str path, lexpath_str needle)
{
    if (lxp_prepare_possible(dialect))
        return true;
    lxp_path wanted;
    lxp_split(&wanted, dialect, needle);
    if (wanted.anchor != LEXPATH_ANCHOR_RELATIVE)
        return lexpath_may_be_within(dialect, path, needle);
    lxp_path names;
    lxp_split(&names, dialect, path);
    /* A needle of 256 bytes has fewer names than the limit. */
    lexpath_str last = lxp_last_stretch(wanted.windows, wanted.rest);
    if (needle.size <= MAX_NAMES && !has_alias(dialect, &names) &&
        !may_hold_name(dialect, names, last))
        return false;
    return contains(dialect, path, lxp_path_from(dialect, needle));
}
