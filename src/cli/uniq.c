#include "listing.h"
#include "output.h"

#include <lexpath/map.h>
#include <stdlib.h>

/* Static, since freeing millions of paths just before the exit would only take time. */
static lexpath_map *paths;
static lexpath_map *other_spellings; /* in hex, which no dialect merges */

/* An entry's value: its other spellings, each as a size and then the bytes. */
static void add_spelling(lexpath_entry entry, lexpath_str path)
{
    static text_buffer hex;
    hex.size = 0;
    append_hex(&hex, path);
    if (lexpath_map_get(other_spellings, text_of(&hex), NULL) == LEXPATH_OK)
        return;
    must(lexpath_map_put(other_spellings, text_of(&hex), NULL, NULL));
    text_buffer *others = entry.value ? entry.value : need(calloc(1, sizeof *others));
    append(others, lexpath_bytes((const char *)&path.size, sizeof path.size));
    append(others, path);
    must(lexpath_map_put(paths, path, others, NULL));
}

static void add_path(lexpath_str path, const listing *from, void *context)
{
    (void)from;
    (void)context;
    lexpath_entry entry;
    if (!options.groups || lexpath_map_get(paths, path, &entry) != LEXPATH_OK)
        must(lexpath_map_put(paths, path, NULL, NULL));
    else if (!same_bytes(entry.path, path))
        add_spelling(entry, path);
}

static bool print_entry(const lexpath_entry *entry, void *context)
{
    (void)context;
    print_path_record(entry->path);
    return true;
}

static bool print_group(const lexpath_entry *entry, void *follows_another)
{
    if (!entry->value)
        return true;
    if (*(bool *)follows_another && !options.json)
        end_record();
    *(bool *)follows_another = true;
    json_t *spellings = options.json ? need(json_array()) : NULL;
    lexpath_str others = text_of(entry->value);
    for (lexpath_str path = entry->path;; others = after(others, sizeof path.size + path.size)) {
        if (!spellings)
            print_path_record(path);
        else if (json_array_append_new(spellings, json_path(path)))
            must(LEXPATH_E_MEMORY);
        if (others.size == 0)
            break;
        memcpy(&path.size, others.data, sizeof path.size);
        path.data = others.data + sizeof path.size;
    }
    if (spellings)
        print_json(json_pack("{so}", "spellings", spellings));
    return true;
}

int run_uniq(void)
{
    if (options.groups && options.roots)
        die("--groups and --roots cannot be used together");
    paths = need(lexpath_map_new(options.dialect));
    other_spellings = need(lexpath_map_new(LEXPATH_POSIX));
    read_listings(add_path, NULL);
    bool follows_another = false;
    must((options.roots ? lexpath_map_walk_roots : lexpath_map_walk)(
        paths, options.sort ? LEXPATH_SORTED_ORDER : LEXPATH_INSERTION_ORDER,
        options.groups ? print_group : print_entry, &follows_another));
    return EXIT_YES;
}
