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
    const lexpath_rule *strictest, *strictest_below; /* the second includes the first */
    bool has_short_child;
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
            (!lxp_is_windows(dialect) ||
             lxp_order_texts(dialect, lxp_file_part(dialect, child->name.text), file) == 0))
            return child;
    }
    name_keys keys = keys_of(dialect, parent, name, false);
    node *child = add_node(index, arena, parent, &keys);
    if (child)
        child->name = *name;
    parent->has_short_child |= name->may_be_short;
    return child;
}

static node *find_volume(const lxp_literal_index *index, const lxp_place *place)
{
    lxp_multimap_link *link =
        lxp_multimap_find(&index->table, lxp_volume_of(index->dialect, place));
    return link ? link->value : NULL;
}

static node *add_place(lxp_literal_index *index, lxp_arena *arena, lxp_place place)
{
    node *last = find_volume(index, &place);
    if (!last)
        last =
            add_node(index, arena, NULL, &(name_keys){1, {lxp_volume_of(index->dialect, &place)}});
    for (lxp_loose_name name; last && lxp_take_place_name(index->dialect, &place, &name);)
        last = add_child(index, arena, last, &name);
    return last;
}

static void keep_stricter(const lexpath_rule **strictest, const lexpath_rule *rule)
{
    if (!*strictest || rule->level < (*strictest)->level)
        *strictest = rule;
}

static void keep_strictest(lxp_strictest *kept, const lexpath_rule *rule, uint64_t volume)
{
    if (!kept->rule || rule->level < kept->rule->level)
        *kept =
            (lxp_strictest){rule, volume == kept->volume ? kept->elsewhere : kept->rule, volume};
    else if (volume != kept->volume)
        keep_stricter(&kept->elsewhere, rule);
}

bool lxp_index_literal(lxp_literal_index *index, lxp_arena *arena, const lexpath_rule *rule)
{
    lexpath_dialect dialect = index->dialect;
    lxp_path path = lxp_path_from(dialect, rule->text);
    lxp_places places;
    lxp_find_places(dialect, &path, &places);
    bool is_ordinary = lxp_is_ordinary(dialect, &places);
    lxp_find_root_places(dialect, &path, &places);
    node *ends[LXP_MAX_PLACES];
    for (size_t i = 0; i < places.count; i++)
        if (!(ends[i] = add_place(index, arena, places.at[i])))
            return false;
    for (size_t i = 0; i < places.count; i++) {
        keep_stricter(&ends[i]->strictest, rule);
        for (node *above = ends[i]; above; above = above->parent)
            keep_stricter(&above->strictest_below, rule);
    }
    if (places.whereabouts == LXP_FLOATING)
        keep_strictest(&index->floating, rule, lxp_volume_of(dialect, &places.at[0]));
    else
        keep_stricter(places.whereabouts == LXP_FIXED ? &index->fixed : &index->anywhere, rule);
    if (!is_ordinary || places.count > 1)
        keep_stricter(&index->odd, rule);
    return true;
}

/* ---- Searching ---- */

typedef struct {
    const lxp_literal_index *index;
    lxp_best_rule *best;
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
        lxp_consider(job->best, into->strictest_below, LXP_ANY_DEPTH);
        return;
    }
    job->nesting++;
    for (lxp_loose_name name; into; into = try_children(job, into, &place, &name)) {
        lxp_consider(job->best, into->strictest, (ptrdiff_t)place.depth);
        if (!lxp_is_stricter(into->strictest_below, job->best) ||
            !lxp_take_place_name(job->index->dialect, &place, &name))
            break;
    }
    job->nesting--;
}

/* This is lxp_may_be_anywhere for all rules at once. */
static void consider_anywhere(const lxp_literal_index *index, const lxp_places *path,
                              lxp_best_rule *best)
{
    lxp_consider(best, index->anywhere, LXP_ANY_DEPTH);
    if (path->whereabouts != LXP_FIXED)
        lxp_consider(best, index->fixed, LXP_ANY_DEPTH);
    bool is_on_same_volume = path->whereabouts == LXP_FLOATING &&
                             lxp_volume_of(index->dialect, &path->at[0]) == index->floating.volume;
    lxp_consider(best, is_on_same_volume ? index->floating.elsewhere : index->floating.rule,
                 LXP_ANY_DEPTH);
}

void lxp_search_literals(const lxp_literal_index *index, const lxp_places *path,
                         lxp_best_rule *best)
{
    consider_anywhere(index, path, best);
    if (best->rule && !lxp_is_stricter(index->odd, best) && lxp_is_ordinary(index->dialect, path))
        return;
    for (size_t i = 0; i < path->count; i++) {
        const node *volume = find_volume(index, &path->at[i]);
        if (volume)
            descend(&(search){index, best, 0}, volume, path->at[i]);
    }
}
