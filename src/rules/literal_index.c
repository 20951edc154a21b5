#include "rules/literal_index.h"

/* Short names make the search branch. Past this many in one path, it assumes the worst. */
enum { MAX_NESTING = 64 };

/* The keys of a name: its loose hash, and then its stem keys as a long name and as a short one. */
typedef struct {
    size_t count;
    uint64_t at[1 + 2 * LXP_MAX_STEM_KEYS];
} name_keys;

/* A volume, or a name in one. It is in the table under each of its keys. */
typedef struct node {
    struct node *parent;
    lxp_loose_name name;
    const lxp_rule *strictest, *strictest_below; /* the second includes the first */
    const lxp_rule *strictest_ordinary;
    lexpath_str loose_form; /* set if an ordinary rule has this name */
    bool has_child, has_short_child, has_odd_rule;
    size_t link_count;
    lxp_multimap_link links[];
} node;

enum { LONG_NAME = 1, SHORT_NAME = 2 };

static uint64_t key_below(const node *parent, uint64_t key)
{
    return key ^ (uintptr_t)parent * 0xD6E8FEB86659FD93U;
}

static void add_stem_keys(name_keys *keys, const node *parent, lxp_stem_keys stems, uint64_t role)
{
    for (size_t i = 0; i < stems.count; i++)
        keys->at[keys->count++] = key_below(parent, role << 32 | stems.keys[i]);
}

/* The keys to store a name under or, to search, those under which the names that it may be are. */
static name_keys keys_of(lexpath_dialect dialect, const node *parent, lxp_loose_name *name,
                         bool to_search)
{
    name_keys keys;
    keys.count = 1;
    keys.at[0] = key_below(parent, lxp_hash_of(dialect, name));
    if (to_search ? parent->has_short_child : lxp_is_windows(dialect))
        add_stem_keys(&keys, parent, lxp_keys_as_long_name(dialect, name->text),
                      to_search ? SHORT_NAME : LONG_NAME);
    if (name->may_be_short)
        add_stem_keys(&keys, parent, lxp_keys_as_short_name(dialect, name->text),
                      to_search ? LONG_NAME : SHORT_NAME);
    return keys;
}

/* ---- Adding ---- */

static node *add_node(lxp_literal_index *index, lxp_arena *arena, node *parent,
                      const name_keys *keys)
{
    node *added = lxp_table_reserve(&index->table, keys->count)
                      ? lxp_arena_take(arena, 1, sizeof *added + keys->count * sizeof *added->links)
                      : NULL;
    if (!added)
        return NULL;
    added->parent = parent;
    added->link_count = keys->count;
    for (size_t i = 0; i < keys->count; i++)
        lxp_multimap_add(&index->table, &added->links[i], keys->at[i], added);
    return added;
}

/* Names with one loose form can still have other short names, so only equal ones share a node. */
static node *add_child(lxp_literal_index *index, lxp_arena *arena, node *parent,
                       lxp_loose_name *name)
{
    lexpath_dialect dialect = index->dialect;
    lexpath_str file = lxp_file_part(dialect, name->text);
    uint64_t key = key_below(parent, lxp_hash_of(dialect, name));
    for (lxp_multimap_link *link = lxp_multimap_find(&index->table, key); link; link = link->next) {
        node *child = link->value;
        if (child->parent == parent && child->name.below_share == name->below_share &&
            lxp_order_texts(dialect, lxp_file_part(dialect, child->name.text), file) == 0)
            return child;
    }
    name_keys keys = keys_of(dialect, parent, name, false);
    node *child = add_node(index, arena, parent, &keys);
    if (child)
        child->name = *name;
    parent->has_child = true;
    parent->has_short_child |= name->may_be_short;
    return child;
}

static node *find_volume(const lxp_literal_index *index, uint64_t volume)
{
    lxp_multimap_link *link = lxp_multimap_find(&index->table, volume);
    return link ? link->value : NULL;
}

static node *add_place(lxp_literal_index *index, lxp_arena *arena, lxp_place place)
{
    uint64_t volume = lxp_volume_of(index->dialect, &place);
    node *last = find_volume(index, volume);
    if (!last)
        last = add_node(index, arena, NULL, &(name_keys){1, {volume}});
    for (lxp_loose_name name; last && lxp_take_place_name(index->dialect, &place, &name);)
        last = add_child(index, arena, last, &name);
    return last;
}

/* Gives each name of an ordinary rule its loose form. */
static bool keep_loose_forms(lxp_arena *arena, node *last, const lxp_loose_path *path)
{
    for (size_t i = path->count; i-- > 0; last = last->parent)
        if (!last->loose_form.data &&
            !(last->loose_form = lxp_arena_copy(arena, lxp_loose_name_at(path, i))).data)
            return false;
    return true;
}

static void note_rule(node *end, const lxp_rule *rule, bool is_ordinary)
{
    lxp_keep_stricter(&end->strictest, rule);
    if (is_ordinary)
        lxp_keep_stricter(&end->strictest_ordinary, rule);
    for (node *above = end; above; above = above->parent)
        lxp_keep_stricter(&above->strictest_below, rule);
    end->has_odd_rule |= !is_ordinary;
}

bool lxp_index_literal(lxp_literal_index *index, lxp_anywhere_index *anywhere, lxp_arena *arena,
                       lxp_rule *rule)
{
    lexpath_dialect dialect = index->dialect;
    lxp_path path = lxp_path_from(dialect, rule->rule.text);
    lxp_loose_path loose;
    lxp_write_loose_path(dialect, &path, &loose);
    lxp_places places;
    lxp_find_root_places(dialect, &path, &places);
    node *ends[LXP_MAX_PLACES];
    for (size_t i = 0; i < places.count; i++)
        if (!(ends[i] = add_place(index, arena, places.at[i])) ||
            (i == 0 && loose.is_ordinary && !keep_loose_forms(arena, ends[0], &loose)))
            return false;
    for (size_t i = 0; i < places.count; i++) {
        note_rule(ends[i], rule, i == 0 && loose.is_ordinary);
        lxp_index_anywhere(anywhere, rule,
                           (lxp_rule_place){places.whereabouts, path.anchor,
                                            lxp_volume_of(dialect, &places.at[i]), false,
                                            ends[i]->parent != NULL,
                                            lxp_starts_with_variable(dialect, rule->rule.text)});
    }
    if (places.count > 1 || !lxp_is_absolute(&path))
        lxp_keep_stricter(&index->roaming, rule);
    return true;
}

/* ---- The walk of an ordinary path ---- */

static const node *find_ordinary_child(const lxp_literal_index *index, const node *parent,
                                       lexpath_str name, bool *saw_odd)
{
    const node *found = NULL;
    const lxp_multimap_link *link =
        lxp_multimap_find(&index->table, key_below(parent, lxp_hash_loose_form(name)));
    for (; link; link = link->next) {
        const node *child = link->value;
        if (child->parent == parent && child->loose_form.data &&
            child->loose_form.size == name.size &&
            memcmp(child->loose_form.data, name.data, name.size) == 0)
            found = child;
        else
            *saw_odd = true;
    }
    return found;
}

const lxp_rule *lxp_find_ordinary_literal(const lxp_literal_index *index, uint64_t volume,
                                          const lxp_loose_path *path, bool *saw_odd)
{
    const lxp_rule *deepest = NULL;
    const node *at = find_volume(index, volume);
    for (size_t depth = 0; at; depth++) {
        deepest = at->strictest_ordinary ? at->strictest_ordinary : deepest;
        *saw_odd |= at->has_short_child || at->has_odd_rule;
        at = at->has_child && depth < path->count
                 ? find_ordinary_child(index, at, lxp_loose_name_at(path, depth), saw_odd)
                 : NULL;
    }
    return deepest;
}

/* ---- Searching ---- */

typedef struct {
    const lxp_literal_index *index;
    lxp_best_rule *best;
    bool is_anchored; /* the rules on this volume */
    int nesting;
} search;

static void descend(search *job, const node *into, lxp_place place);

static bool has_any_key(const node *child, const uint64_t *keys, size_t count)
{
    for (size_t i = 0; i < child->link_count; i++)
        for (size_t j = 0; j < count; j++)
            if (child->links[i].key == keys[j])
                return true;
    return false;
}

/* Descends into each child that the name may be, but for the last, which it returns. */
static const node *try_children(search *job, const node *parent, const lxp_place *place,
                                lxp_loose_name *name)
{
    lexpath_dialect dialect = job->index->dialect;
    const name_keys keys = keys_of(dialect, parent, name, true);
    const node *last = NULL;
    for (size_t i = 0; i < keys.count; i++) {
        lxp_multimap_link *link = lxp_multimap_find(&job->index->table, keys.at[i]);
        for (; link && lxp_is_stricter(parent->strictest_below, job->best); link = link->next) {
            node *child = link->value;
            if (!lxp_is_stricter(child->strictest_below, job->best) ||
                has_any_key(child, keys.at, i) || !lxp_names_may_match(dialect, name, &child->name))
                continue;
            if (last)
                descend(job, last, *place);
            last = child;
        }
    }
    return last;
}

static void descend(search *job, const node *into, lxp_place place)
{
    if (job->nesting == MAX_NESTING) {
        lxp_consider(job->best, into->strictest_below, LXP_RANK_OF_ANYWHERE, false);
        return;
    }
    job->nesting++;
    for (lxp_loose_name name; into; into = try_children(job, into, &place, &name)) {
        lxp_consider(job->best, into->strictest, lxp_rank((ptrdiff_t)place.depth, job->is_anchored),
                     false);
        if (!lxp_is_stricter(into->strictest_below, job->best) ||
            !lxp_take_place_name(job->index->dialect, &place, &name))
            break;
    }
    job->nesting--;
}

void lxp_search_literals(const lxp_literal_index *index, const lxp_places *path,
                         lxp_best_rule *best)
{
    for (size_t i = 0; i < path->count; i++) {
        lxp_meeting meetings[LXP_MAX_MEETINGS];
        size_t count = lxp_meetings_at(index->dialect, &path->at[i], meetings);
        for (lxp_meeting *meeting = meetings; meeting < meetings + count; meeting++) {
            const node *volume = find_volume(index, meeting->volume);
            search job = {index, best, meeting->volume != LXP_NO_VOLUME, 0};
            lxp_loose_name skipped;
            do
                descend(&job, volume, meeting->place);
            while (volume && meeting->at_any_depth &&
                   lxp_is_stricter(volume->strictest_below, best) &&
                   lxp_take_place_name(index->dialect, &meeting->place, &skipped));
        }
    }
}
