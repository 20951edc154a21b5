/* Both listings go into one map: A's paths, then those that only B has. An entry's value says who
 * has it alone, and is NULL once both do. */
#include "listing.h"
#include "output.h"

#include <lexpath/map.h>
#include <stdlib.h>

typedef struct {
    int side;
    size_t size; /* of the text that follows, or 0 if the entry's own path is the spelling */
} spelling;

typedef struct {
    lexpath_map *paths;
    int side;
    bool has_bases, differs;
    lexpath_str base;
    lexpath_buf way;
    text_buffer below;
} comparison;

static spelling as_entered[2] = {{0, 0}, {1, 0}};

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

/* What lies below the base, or nothing for the base itself. Under Windows syntax it gets a verbatim
 * root, so that its names are not read a second time: `aux.c` is then one file on both sides. */
static lexpath_str below_base(comparison *job, lexpath_str path, const listing *from)
{
    lexpath_status status = lexpath_relative(options.dialect, job->base, path, &job->way);
    lexpath_str way = lexpath_buf_str(&job->way);
    if (status == LEXPATH_E_UNSPELLABLE && lexpath_is_within(options.dialect, path, job->base))
        way = verbatim_names_below(job->base, path);
    else if (status == LEXPATH_E_MEMORY)
        must(status);
    else if (status || lexpath_has_traversal(options.dialect, way))
        die("%s'%s' is outside the base '%s'. Set --base-%c to the folder that was listed",
            place_in(from), shown(path), shown(job->base), "ab"[job->side]);
    if (same_bytes(way, LEXPATH_LIT(".")))
        return lexpath_bytes(way.data, 0);
    if (!has_windows_syntax())
        return way;
    job->below.size = 0;
    append(&job->below, LEXPATH_LIT("\\\\?\\X:\\"));
    append(&job->below, way);
    return text_of(&job->below);
}

static spelling *new_spelling(int side, lexpath_str path)
{
    spelling *copy = need(malloc(sizeof *copy + path.size));
    *copy = (spelling){side, path.size};
    memcpy(copy + 1, path.data, path.size);
    return copy;
}

static void forget(spelling *old)
{
    if (old && old->size)
        free(old);
}

/* The first put stores what is nearly always right: A's paths are new, and B's are A's too. */
static void add_path(lexpath_str path, const listing *from, void *context)
{
    comparison *job = context;
    lexpath_str key = job->has_bases ? below_base(job, path, from) : path;
    if (key.size == 0)
        return;
    spelling *guess = NULL;
    if (job->side == 0)
        guess = job->has_bases ? new_spelling(0, path) : &as_entered[0];
    size_t count = lexpath_map_count(job->paths);
    void *old;
    must(lexpath_map_put(job->paths, key, guess, &old));

    bool is_repeat = old && ((spelling *)old)->side == job->side;
    if (is_repeat)
        must(lexpath_map_put(job->paths, key, old, NULL));
    else if (!guess && lexpath_map_count(job->paths) > count)
        must(lexpath_map_put(job->paths, key,
                             job->has_bases ? new_spelling(1, path) : &as_entered[1], NULL));
    forget(is_repeat ? guess : old);
}

static bool print_difference(const lexpath_entry *entry, void *context)
{
    const spelling *only = entry->value;
    if (!only)
        return true;
    ((comparison *)context)->differs = true;
    lexpath_str path =
        only->size ? lexpath_bytes((const char *)(only + 1), only->size) : entry->path;
    if (options.json) {
        print_json(json_pack("{ssso}", "only_in", only->side ? "b" : "a", "path", json_path(path)));
    } else {
        print_text(only->side ? LEXPATH_LIT("> ") : LEXPATH_LIT("< "));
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
    job.paths = need(lexpath_map_new(options.dialect));
    job.has_bases = options.bases[0] || options.bases[1];
    for (job.side = 0; job.side < 2; job.side++) {
        const char *encoding = options.side_encodings[job.side];
        job.base = path_argument(options.bases[job.side] ? options.bases[job.side] : ".");
        read_listing(options.arguments[job.side], encoding ? encoding : options.encoding, add_path,
                     &job);
    }
    must(lexpath_map_walk(job.paths, LEXPATH_INSERTION_ORDER, print_difference, &job));
    return job.differs ? EXIT_NO : EXIT_YES;
}
