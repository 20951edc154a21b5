/* Merges a portable profile with one platform's overlay, by that platform's rules, on any host.
 * Usage: merge PROFILE.json OVERLAY.json */
#include <jansson.h>
#include <lexpath/map.h>
#include <stdio.h>

typedef struct {
    const char *file, *access;
} origin;

static const char *const accesses[] = {"read", "write"};

static lexpath_str text_of(const json_t *string)
{
    return lexpath_bytes(json_string_value(string), json_string_length(string));
}

static lexpath_status keep_if_agreed(const lexpath_entry *ours, const lexpath_entry *theirs,
                                     void **value, void *context)
{
    (void)context;
    const origin *first = ours->value;
    const origin *second = theirs->value;
    *value = ours->value;
    if (first->access == second->access)
        return LEXPATH_OK;
    fprintf(stderr, "%s has %s as %s, but %s has %s as %s\n", first->file, ours->path.data,
            first->access, second->file, theirs->path.data, second->access);
    return LEXPATH_E_CONFLICT;
}

/* Resolving refuses a root that is empty, or holds a NUL or `..`. */
static bool merge_list(lexpath_map *merged, lexpath_dialect dialect, lexpath_str home,
                       const json_t *list, origin *from)
{
    lexpath_map *declared = lexpath_map_new(dialect);
    lexpath_buf root = {0};
    lexpath_status status = declared ? LEXPATH_OK : LEXPATH_E_MEMORY;
    for (size_t i = 0; i < json_array_size(list) && !status; i++) {
        status = lexpath_resolve(dialect, home, text_of(json_array_get(list, i)), &root);
        status = status ? status : lexpath_map_put(declared, lexpath_buf_str(&root), from, NULL);
        if (status)
            fprintf(stderr, "%s: %s root %zu: %s\n", from->file, from->access, i + 1,
                    lexpath_status_message(status));
    }
    status = status ? status : lexpath_map_merge(merged, declared, keep_if_agreed, NULL);
    lexpath_map_free(declared);
    lexpath_buf_free(&root);
    return status == LEXPATH_OK;
}

typedef struct {
    const char *access;
    lexpath_map *roots;
    lexpath_status status;
} selection;

static bool select_entry(const lexpath_entry *entry, void *context)
{
    selection *chosen = context;
    if (((const origin *)entry->value)->access == chosen->access)
        chosen->status = lexpath_map_put(chosen->roots, entry->path, entry->value, NULL);
    return chosen->status == LEXPATH_OK;
}

static bool print_entry(const lexpath_entry *entry, void *context)
{
    (void)context;
    return printf("%-5s %s\n", ((const origin *)entry->value)->access, entry->path.data) > 0;
}

/* A root is redundant only below another that grants the same. */
static bool print_minimal_roots(const lexpath_map *merged, lexpath_dialect dialect,
                                const char *access)
{
    selection chosen = {access, lexpath_map_new(dialect), LEXPATH_OK};
    bool ok = chosen.roots &&
              !lexpath_map_walk(merged, LEXPATH_INSERTION_ORDER, select_entry, &chosen) &&
              !chosen.status &&
              !lexpath_map_walk_roots(chosen.roots, LEXPATH_SORTED_ORDER, print_entry, NULL);
    lexpath_map_free(chosen.roots);
    return ok;
}

static bool merge(char **names, json_t *const *files)
{
    lexpath_dialect dialect;
    lexpath_str home = text_of(json_object_get(files[1], "home"));
    if (lexpath_dialect_from_name(json_string_value(json_object_get(files[1], "dialect")),
                                  &dialect) ||
        !lexpath_is_absolute(dialect, home)) {
        fprintf(stderr, "%s: an overlay needs a dialect and an absolute home\n", names[1]);
        return false;
    }
    lexpath_map *merged = lexpath_map_new(dialect);
    origin origins[4];
    bool ok = merged != NULL;
    for (int i = 0; i < 4 && ok; i++) {
        origins[i] = (origin){names[i / 2], accesses[i % 2]};
        ok = merge_list(merged, dialect, home, json_object_get(files[i / 2], accesses[i % 2]),
                        &origins[i]);
    }
    ok = ok && print_minimal_roots(merged, dialect, accesses[0]) &&
         print_minimal_roots(merged, dialect, accesses[1]);
    lexpath_map_free(merged);
    return ok;
}

int main(int argc, char **argv)
{
    json_t *files[2] = {NULL, NULL};
    for (int i = 0; i < 2 && argc == 3; i++) {
        json_error_t error;
        files[i] = json_load_file(argv[i + 1], JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &error);
        if (!files[i])
            fprintf(stderr, "%s: %s\n", argv[i + 1], error.text);
    }
    bool ok = files[0] && files[1] && merge(argv + 1, files);
    json_decref(files[0]);
    json_decref(files[1]);
    return !ok;
}
