#include "batch.h"
#include "commands.h"

#include <lexpath/map.h>
#include <stdlib.h>

/* Static, since freeing millions of paths just before the exit would only take time. */
static lexpath_map *paths;
static lexpath_map *other_spellings; /* in hex, which no dialect merges */

/* With --groups, an entry's value is the list of its spellings. */
static void note_spelling(const lexpath_slot *slot, lexpath_str path)
{
    static text_buffer hex;
    if (same_bytes(slot->path, path))
        return;
    hex.size = 0;
    append_hex(&hex, path);
    lexpath_slot seen;
    must(lexpath_map_claim(other_spellings, &(lexpath_str){hex.data, hex.size}, 1, &seen));
    if (!seen.is_new)
        return;
    if (!*slot->value) {
        *slot->value = need(calloc(1, sizeof(text_buffer)));
        append_sized(*slot->value, slot->path);
    }
    append_sized(*slot->value, path);
}

static void add_paths(const lexpath_str *batch, size_t count, void *context)
{
    lexpath_slot slots[BATCH_SIZE];
    (void)context;
    must(lexpath_map_claim(paths, batch, count, slots));
    for (size_t i = 0; options.groups && i < count; i++)
        note_spelling(&slots[i], batch[i]);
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
    const text_buffer *list = entry->value;
    for (size_t at = 0; at < list->size;) {
        lexpath_str path = read_sized(list, &at);
        if (spellings)
            push_json(spellings, json_path(path));
        else
            print_path_record(path);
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
    read_in_batches(add_paths, NULL);
    bool follows_another = false;
    must((options.roots ? lexpath_map_walk_roots : lexpath_map_walk)(
        paths, options.sort ? LEXPATH_SORTED_ORDER : LEXPATH_INSERTION_ORDER,
        options.groups ? print_group : print_entry, &follows_another));
    return EXIT_YES;
}
