/* Finds a run of names in one pass from the end, which is the way to read a path as collapsed
 * without storing it. */
#include "fold/alias.h"
#include "fold/fold.h"

enum { MAX_NAMES = 256 };

/* A name, with what makes it quick to tell from another. */
typedef struct {
    lxp_name name;
    bool is_alias;
    uint64_t hash; /* 0 until it is needed */
} known_name;

typedef struct {
    lexpath_dialect dialect;
    size_t count;
    known_name names[MAX_NAMES]; /* last first */
    bool matched[MAX_NAMES];     /* [i]: the names read last may be names[0] to names[i] */
} name_search;

static void get_to_know(lexpath_dialect dialect, known_name *known)
{
    lxp_alias alias;
    known->is_alias = lxp_is_windows(dialect) && lxp_read_alias(known->name.text, &alias);
    known->hash = 0;
}

static uint64_t hash_of(lexpath_dialect dialect, known_name *known)
{
    if (!known->hash)
        known->hash = lxp_hash_name(dialect, &known->name, LXP_POSSIBLY, 0) | 1;
    return known->hash;
}

/* A hash that collides says yes, which is the safe side. */
static bool may_match(lexpath_dialect dialect, known_name *a, known_name *b)
{
    if ((a->is_alias || b->is_alias) && lxp_is_short_name_of_either(&a->name, &b->name))
        return true;
    return !lxp_initials_differ(dialect, &a->name, &b->name) &&
           hash_of(dialect, a) == hash_of(dialect, b);
}

/* Reads one more name, and returns true if the whole needle has now been seen. */
static bool advance(name_search *search, known_name *name)
{
    get_to_know(search->dialect, name);
    for (size_t i = search->count; i-- > 0;)
        search->matched[i] = (i == 0 || search->matched[i - 1]) &&
                             may_match(search->dialect, name, &search->names[i]);
    return search->matched[search->count - 1];
}

static bool finds(name_search *search, lxp_path path, bool collapses)
{
    memset(search->matched, 0, search->count);
    size_t pending = 0;
    for (known_name next; collapses ? lxp_take_last_surviving(&path, &pending, &next.name)
                                    : lxp_take_last(&path, &next.name);)
        if (advance(search, &next))
            return true;
    return false;
}

/* False if the needle has too many names. */
static bool read_needle(name_search *search, lxp_path *needle)
{
    search->count = 0;
    for (lxp_name name; lxp_take_last(needle, &name); search->count++) {
        if (search->count == MAX_NAMES)
            return false;
        search->names[search->count].name = name;
        get_to_know(search->dialect, &search->names[search->count]);
    }
    return true;
}

bool lexpath_contains(lexpath_dialect dialect, lexpath_str path, lexpath_str needle)
{
    if (lxp_prepare(dialect))
        return true;
    lxp_path wanted;
    lxp_split(&wanted, dialect, lxp_narrow(needle));
    if (wanted.anchor != LEXPATH_ANCHOR_RELATIVE)
        return lexpath_may_be_within(dialect, path, needle);
    name_search search;
    search.dialect = dialect;
    if (!read_needle(&search, &wanted))
        return true;
    if (search.count == 0)
        return false;

    lxp_path names;
    lxp_split(&names, dialect, lxp_narrow(path));
    unsigned hazards = lxp_hazards(names);
    if (hazards & LXP_HAS_NUL || finds(&search, names, false))
        return true;
    return hazards & LXP_HAS_TRAVERSAL && lxp_prepare_to_collapse(&names, lxp_narrow(path)) &&
           finds(&search, names, true);
}
