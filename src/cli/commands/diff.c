/* Both listings go into one map: A's paths, then those that only B has. An entry's value is NULL
 * once both have it, and until then says which side has it. */
#include "../input/listing.h"
#include "batch.h"
#include "commands.h"

#include <lexpath/map.h>
#include <stdlib.h>

typedef struct {
    bool is_in_b;
    lexpath_str spelling; /* where the map's path is not it */
} unpaired;

typedef struct {
    batch paths;
    unsigned side;
    bool has_bases, differs;
    lexpath_str base;
    lexpath_buf way;
    text_buffer below;
} comparison;

/* A verbatim path can have names that no relative path can, but they need no cleaning. */
static lexpath_str verbatim_names_below(lexpath_str base, lexpath_str path)
{
    lexpath_parts base_parts = lexpath_split(options.dialect, base);
    lexpath_parts parts = lexpath_split(options.dialect, path);
    lexpath_name name;
    while (lexpath_next_name(&base_parts, &name))
        lexpath_next_name(&parts, &name);
    lexpath_next_name(&parts, &name);
    return after(path, (size_t)(name.text.data - path.data));
}

/* Puts the way under a root, so that it is read as the same names on both sides. With a separator
 * after it, `aux.c` is the file that a listing means, and no device. */
static lexpath_str under_root(comparison *job, lexpath_str way, bool is_verbatim)
{
    lexpath_name last;
    job->below.size = 0;
    append(&job->below, lexpath_cstr(is_verbatim ? "\\\\?\\X:\\" : "X:\\"));
    append(&job->below, way);
    if (lexpath_last_name(options.dialect, text_of(&job->below), &last) && last.is_device)
        append(&job->below, LEXPATH_LIT("\\"));
    return text_of(&job->below);
}

/* What lies below the base, or nothing for the base itself. */
static lexpath_str below_base(comparison *job, lexpath_str path, const listing *from)
{
    lexpath_status status = lexpath_relative(options.dialect, job->base, path, &job->way);
    lexpath_str way = lexpath_buf_str(&job->way);
    if (status == LEXPATH_E_UNSPELLABLE && lexpath_is_within(options.dialect, path, job->base))
        return under_root(job, verbatim_names_below(job->base, path), true);
    if (status == LEXPATH_E_MEMORY)
        must(status);
    if (status || lexpath_has_traversal(options.dialect, way))
        die("%s'%s' is outside the base '%s'. Set --base-%c to the folder that was listed",
            place_in(from), shown(path), shown(job->base), "ab"[job->side]);
    if (same_bytes(way, LEXPATH_LIT(".")))
        return lexpath_bytes(way.data, 0);
    return has_windows_syntax() ? under_root(job, way, false) : way;
}

/* Without bases, all the paths of a side share one. */
static unpaired *new_unpaired(const comparison *job, lexpath_str path)
{
    static unpaired shared[] = {{.is_in_b = false}, {.is_in_b = true}};
    if (!job->has_bases)
        return &shared[job->side];
    unpaired *own = need(malloc(sizeof *own + path.size));
    *own = (unpaired){job->side == 1, {memcpy(own + 1, path.data, path.size), path.size}};
    return own;
}

static void note_path(const lexpath_slot *slot, lexpath_str path, void *context)
{
    comparison *job = context;
    unpaired *known = *slot->value;
    if (slot->is_new) {
        *slot->value = new_unpaired(job, path);
    } else if (job->side == 1 && known && !known->is_in_b) {
        free(job->has_bases ? known : NULL);
        *slot->value = NULL;
    }
}

static void add_path(lexpath_str path, const listing *from, void *context)
{
    comparison *job = context;
    lexpath_str key = job->has_bases ? below_base(job, path, from) : path;
    if (key.size)
        add_to_batch(&job->paths, key, job->has_bases ? path : LEXPATH_LIT(""));
}

static bool print_difference(const lexpath_entry *entry, void *context)
{
    comparison *job = context;
    if (!entry->value)
        return true;
    job->differs = true;
    const unpaired *lone = entry->value;
    bool is_in_b = lone->is_in_b;
    lexpath_str path = job->has_bases ? lone->spelling : entry->path;
    if (options.json) {
        print_json(json_pack("{ssso}", "only_in", is_in_b ? "b" : "a", "path", json_path(path)));
    } else {
        print_text(is_in_b ? LEXPATH_LIT("> ") : LEXPATH_LIT("< "));
        print_path_record(path);
    }
    return true;
}

int run_diff(void)
{
    /* Static, since freeing millions of paths just before the exit would only take time. */
    static comparison job;
    if (strcmp(options.arguments[0], "-") == 0 && strcmp(options.arguments[1], "-") == 0)
        die("only one side can be standard input");
    job.paths =
        (batch){.map = need(lexpath_map_new(options.dialect)), .note = note_path, .context = &job};
    job.has_bases = options.bases[0] || options.bases[1];
    for (job.side = 0; job.side < 2; job.side++) {
        const char *encoding = options.side_encodings[job.side];
        job.base = path_argument(options.bases[job.side] ? options.bases[job.side] : ".");
        read_listing(options.arguments[job.side], encoding ? encoding : options.encoding, add_path,
                     &job);
        flush_batch(&job.paths);
    }
    must(lexpath_map_walk(job.paths.map, LEXPATH_INSERTION_ORDER, print_difference, &job));
    return job.differs ? EXIT_NO : EXIT_YES;
}
