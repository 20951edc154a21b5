/* In a path that is too long, the longest names are cut to one length, and no more than is needed.
 * So one long folder is renamed, and not its thousand files. The longest path goes first, since
 * what is cut for it often mends the others. */
#include "check/plan.h"

typedef struct {
    const lxp_listed *node;
    size_t length;
    size_t shortest; /* for a name of the path at hand: one character and its extension */
} measured;

typedef struct {
    lxp_plan *plan;
    size_t system;
    lxp_unit unit;
    measured *names; /* of the path at hand, the last first */
    size_t count;
} shortening;

static size_t length_of(const shortening *job, const lxp_listed *node)
{
    return lxp_length_in(job->unit, lxp_planned_name(job->plan, node));
}

static void read_path(shortening *job, const lxp_listed *node)
{
    for (job->count = 0; !lxp_is_root(node); node = lxp_folder_of(job->plan, node)) {
        if (node->is_fixed)
            continue;
        lexpath_str extension = lxp_extension_of(lxp_planned_name(job->plan, node));
        job->names[job->count++] =
            (measured){node, length_of(job, node), 1 + lxp_length_in(job->unit, extension)};
    }
}

static size_t length_if_cut(const measured *name, size_t level)
{
    level = level > name->shortest ? level : name->shortest;
    return name->length < level ? name->length : level;
}

/* By how much the path would be too long, were its names cut to this length. */
static size_t excess_at(const shortening *job, size_t level)
{
    const lexpath_check *check = job->plan->check;
    size_t length = check->destination_size[job->system] + job->count - 1;
    for (size_t i = 0; i < job->count; i++)
        length += length_if_cut(&job->names[i], level);
    return length > check->max_path[job->system] ? length - check->max_path[job->system] : 0;
}

/* The greatest length at which the path fits. It must fit at 0, and not as it is. */
static size_t find_level(const shortening *job)
{
    size_t fits = 0;
    for (size_t too_long = sizeof(lxp_new_name); too_long - fits > 1;) {
        size_t middle = (fits + too_long) / 2;
        *(excess_at(job, middle) ? &too_long : &fits) = middle;
    }
    return fits;
}

/* If no name of that length is free, this one is taken to need one more. */
static void cut(const shortening *job, measured *name, size_t length)
{
    lexpath_str now = lxp_planned_name(job->plan, name->node);
    size_t limits[] = {lxp_length_in(LXP_IN_UNITS, now),
                       now.size}; /* other systems have its room */
    limits[job->unit] = length;
    if (lxp_rename(job->plan, name->node, limits))
        name->length = length_of(job, name->node);
    else
        name->shortest = length + 1;
}

static bool shorten_path(shortening *job, const lxp_listed *node)
{
    read_path(job, node);
    while (excess_at(job, SIZE_MAX) && !job->plan->failed) {
        if (excess_at(job, 0))
            return false;
        size_t level = find_level(job);
        size_t must_reach_level = excess_at(job, level + 1);
        for (measured *name = job->names; name < job->names + job->count; name++) {
            bool goes_lower =
                must_reach_level && length_if_cut(name, level) < length_if_cut(name, level + 1);
            size_t length = length_if_cut(name, goes_lower ? level : level + 1);
            must_reach_level -= goes_lower;
            if (length < name->length)
                cut(job, name, length);
        }
    }
    return true;
}

static int longest_first(const void *a, const void *b)
{
    const measured *ours = a;
    const measured *theirs = b;
    if (ours->length != theirs->length)
        return ours->length > theirs->length ? -1 : 1;
    return ours->node->index < theirs->node->index ? -1 : 1;
}

/* Takes room for each node. Leaves there the paths with nothing below that are too long. */
static size_t find_long_paths(const shortening *job, measured *paths)
{
    const lexpath_check *check = job->plan->check;
    for (size_t i = 0; i < check->tree.count; i++) {
        const lxp_listed *node = check->tree.all[i];
        size_t above =
            lxp_is_root(node) ? check->destination_size[job->system] : paths[node->parent].length;
        paths[i] = (measured){node, above + (node->is_fixed ? 0 : length_of(job, node) + 1), 0};
    }
    size_t count = 0;
    for (size_t i = 0; i < check->tree.count; i++) {
        bool has_name = paths[i].length > check->destination_size[job->system];
        if (has_name && !paths[i].node->has_children &&
            paths[i].length - 1 > check->max_path[job->system])
            paths[count++] = paths[i];
    }
    qsort(paths, count, sizeof *paths, longest_first);
    return count;
}

void lxp_shorten_paths(lxp_plan *plan, size_t system)
{
    size_t deepest = 0;
    for (size_t i = 0; i < plan->check->tree.count; i++)
        deepest = plan->planned[i].depth > deepest ? plan->planned[i].depth : deepest;
    measured *paths = calloc(plan->check->tree.count + deepest + 1, sizeof *paths);
    plan->failed |= !paths;
    if (!paths)
        return;
    shortening job = {plan, system, lxp_systems[system].unit, paths + plan->check->tree.count, 0};
    for (size_t i = 0, count = find_long_paths(&job, paths); i < count && !plan->failed; i++)
        plan->planned[paths[i].node->index].is_beyond_repair |= !shorten_path(&job, paths[i].node);
    free(paths);
}
