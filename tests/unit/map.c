#include "support/test.h"

#include "map/map.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- The slow model: an array in insertion order ---- */

enum { MODEL_SIZE = 400 };
static struct {
    sample path;
    void *value;
} model[MODEL_SIZE];
static size_t model_count;
static lexpath_dialect dialect;

static size_t model_find(lexpath_str path)
{
    size_t at = 0;
    while (at < model_count && !lexpath_equal(dialect, view(&model[at].path), path))
        at++;
    return at;
}

static size_t model_nearest(lexpath_str path, size_t but)
{
    size_t best = model_count;
    for (size_t at = 0; at < model_count; at++)
        if (at != but && lexpath_is_within(dialect, path, view(&model[at].path)) &&
            (best == model_count ||
             lexpath_is_within(dialect, view(&model[at].path), view(&model[best].path))))
            best = at;
    return best;
}

static void expect_entry(lexpath_status status, lexpath_entry found, size_t at)
{
    EXPECT((status == LEXPATH_OK) == (at < model_count));
    EXPECT(status ||
           (same_text(found.path, view(&model[at].path)) && found.value == model[at].value));
}

static void change_both(lexpath_map *map, const sample *path)
{
    static char values[2];
    size_t at = model_find(view(path));
    void *old = NULL;
    if (roll(3) == 0 || model_count == MODEL_SIZE) {
        EXPECT(lexpath_map_remove(map, view(path), &old) ==
               (at < model_count ? LEXPATH_OK : LEXPATH_E_NOT_FOUND));
        EXPECT(at == model_count || old == model[at].value);
        if (at < model_count)
            memmove(&model[at], &model[at + 1], (--model_count - at) * sizeof *model);
        return;
    }
    void *value = &PICK(values);
    EXPECT_OK(lexpath_map_put(map, view(path), value, &old));
    EXPECT(old == (at < model_count ? model[at].value : NULL));
    if (at == model_count)
        model[model_count++].path = *path;
    model[at].value = value;
}

typedef struct {
    size_t count, stop_after;
    size_t seen[MODEL_SIZE];
} visits;

static bool record(const lexpath_entry *entry, void *context)
{
    visits *log = context;
    log->seen[log->count++] = model_find(entry->path);
    return log->count != log->stop_after;
}

static void expect_walks(const lexpath_map *map, lexpath_str root)
{
    visits all = {0};
    visits within = {0};
    visits roots = {0};
    visits sorted = {0};
    EXPECT_OK(lexpath_map_walk(map, LEXPATH_INSERTION_ORDER, record, &all));
    EXPECT_OK(lexpath_map_walk_within(map, root, LEXPATH_INSERTION_ORDER, record, &within));
    EXPECT_OK(lexpath_map_walk_roots(map, LEXPATH_INSERTION_ORDER, record, &roots));
    EXPECT_OK(lexpath_map_walk(map, LEXPATH_SORTED_ORDER, record, &sorted));
    size_t within_count = 0;
    size_t root_count = 0;
    for (size_t at = 0; at < model_count; at++) {
        EXPECT(all.seen[at] == at);
        if (lexpath_is_within(dialect, view(&model[at].path), root))
            EXPECT(within.seen[within_count++] == at);
        if (model_nearest(view(&model[at].path), at) == model_count)
            EXPECT(roots.seen[root_count++] == at);
        EXPECT(at == 0 || lexpath_compare(dialect, view(&model[sorted.seen[at - 1]].path),
                                          view(&model[sorted.seen[at]].path)) < 0);
    }
    EXPECT(all.count == model_count && sorted.count == model_count &&
           within.count == within_count && roots.count == root_count);
    for (lexpath_order order = LEXPATH_INSERTION_ORDER; order <= LEXPATH_SORTED_ORDER; order++) {
        visits one = {.stop_after = 1};
        EXPECT(!lexpath_map_walk(map, order, record, &one) && one.count == (model_count > 0));
    }
}

/* Returns how many entries there were. */
static size_t expect_cursor(const lexpath_map *map, const lexpath_str *root)
{
    lexpath_cursor *cursor = lexpath_cursor_new(map, root, LEXPATH_INSERTION_ORDER);
    lexpath_entry found = {0};
    size_t count = 0;
    for (size_t at = 0; at < model_count; at++) {
        if (root && !lexpath_is_within(dialect, view(&model[at].path), *root))
            continue;
        lexpath_status status = lexpath_cursor_next(cursor, &found);
        expect_entry(status, found, at);
        count++;
    }
    EXPECT(lexpath_cursor_next(cursor, &found) == LEXPATH_E_NOT_FOUND);
    lexpath_cursor_free(cursor);
    return count;
}

static void expect_pruning_to_change_no_value(lexpath_map *map)
{
    EXPECT(lexpath_map_prune(map, NULL, NULL) > 0);
    for (size_t at = 0; at < model_count; at++) {
        lexpath_str path = view(&model[at].path);
        lexpath_entry found = {0};
        size_t above = model_nearest(path, at);
        bool is_redundant = above < model_count && model[above].value == model[at].value;
        EXPECT((lexpath_map_get(map, path, NULL) != LEXPATH_OK) == is_redundant);
        EXPECT(lexpath_map_nearest(map, path, &found) ? lexpath_hazard(dialect, path)
                                                      : found.value == model[at].value);
    }
}

TEST(a_map_does_what_a_list_does)
{
    for (dialect = P; dialect <= WU; dialect++) {
        lexpath_map *map = lexpath_map_new(dialect);
        size_t found_by_index = 0;
        model_count = 0;
        for (int i = 0; i < 2500; i++) {
            sample path = model_count && roll(4) ? related_path(&model[roll(model_count)].path)
                                                 : random_path();
            lexpath_entry found = {0};
            note_inputs(dialect, view(&path), L(""));
            lexpath_status status = lexpath_map_get(map, view(&path), &found);
            expect_entry(status, found, model_find(view(&path)));
            status = lexpath_map_nearest(map, view(&path), &found);
            expect_entry(status, found, model_nearest(view(&path), MODEL_SIZE));
            status = lexpath_map_above(map, view(&path), &found);
            expect_entry(status, found, model_nearest(view(&path), model_find(view(&path))));
            size_t count = expect_cursor(map, &(lexpath_str){path.data, path.size});
            found_by_index += count > 1 && map->index.count;
            change_both(map, &path);
            EXPECT(lexpath_map_count(map) == model_count);
            if (i % 500 == 0)
                expect_walks(map, view(&path));
        }
        EXPECT(found_by_index > 100 && expect_cursor(map, NULL) == model_count);
        expect_pruning_to_change_no_value(map);
        lexpath_map_free(map);
    }
}

/* ---- Single cases ---- */

static lexpath_map *map_of(const char *const *paths)
{
    lexpath_map *map = lexpath_map_new(W);
    for (; *paths; paths++)
        EXPECT_OK(lexpath_map_put(map, S(*paths), (void *)*paths, NULL));
    return map;
}

TEST(nearest_says_why_a_path_has_no_ancestor)
{
    lexpath_map *map = map_of((const char *[]){"C:\\", NULL});
    EXPECT(lexpath_map_nearest(map, L("C:\\a\\..\\b"), NULL) == LEXPATH_E_TRAVERSAL);
    EXPECT(lexpath_map_nearest(map, L("C:\\a\0"), NULL) == LEXPATH_E_NUL);
    EXPECT(lexpath_map_nearest(map, L("C:\\a\\nul"), NULL) == LEXPATH_E_DEVICE);
    EXPECT(lexpath_map_nearest(map, L("D:\\a"), NULL) == LEXPATH_E_NOT_FOUND);
    lexpath_map_free(map);
}

TEST(nearest_finds_ancestors_of_any_length)
{
    lexpath_map *map = lexpath_map_new(W);
    for (size_t depth = 1; depth < 50000; depth += depth < 300 ? 1 : depth) {
        lexpath_entry found;
        EXPECT_OK(lexpath_map_put(map, repeated("C:", "\\ab", depth, ""), NULL, NULL));
        EXPECT_OK(lexpath_map_nearest(map, repeated("c:", "/AB", depth + 3000, ""), &found));
        EXPECT(found.path.size == 2 + 3 * depth);
        EXPECT_OK(lexpath_map_nearest(map, repeated("c:", "/AB", depth, "/x"), &found));
        EXPECT(found.path.size == 2 + 3 * depth);
    }
    lexpath_map_free(map);
}

static lexpath_str numbered(size_t number)
{
    static char text[32];
    return lexpath_bytes(text, (size_t)snprintf(text, sizeof text, "/w/%07zu", number));
}

/* Finds two paths whose stored hashes are the same. */
static void find_collision(const lexpath_map *map, size_t pair[2])
{
    enum { SLOTS = 1 << 21 };
    uint32_t(*seen)[2] = calloc(SLOTS, sizeof *seen);
    for (pair[1] = 1;; pair[1]++) {
        uint32_t hash = (uint32_t)lexpath_hash(map->dialect, numbered(pair[1]), map->table.seed);
        uint32_t *slot = seen[hash % SLOTS];
        pair[0] = slot[1];
        if (slot[1] && slot[0] == hash)
            break;
        slot[0] = hash;
        slot[1] = (uint32_t)pair[1];
    }
    free(seen);
}

TEST(a_hash_that_collides_is_not_a_hit)
{
    lexpath_map *map = map_of((const char *[]){"/w", NULL});
    size_t pair[2];
    lexpath_entry found;
    map->table.seed = 1;
    EXPECT_OK(lexpath_map_put(map, L("/"), NULL, NULL));
    find_collision(map, pair);
    EXPECT_OK(lexpath_map_put(map, numbered(pair[0]), NULL, NULL));
    EXPECT(lexpath_map_get(map, numbered(pair[1]), NULL) == LEXPATH_E_NOT_FOUND);
    EXPECT_OK(lexpath_map_nearest(map, numbered(pair[1]), &found));
    EXPECT_TEXT(found.path, "/");
    lexpath_map_free(map);
}

TEST(a_found_path_outlives_other_changes)
{
    lexpath_map *map = map_of((const char *[]){"C:\\First", NULL});
    lexpath_entry found;
    EXPECT_OK(lexpath_map_get(map, L("c:/first"), &found));
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < 30000; i++)
            EXPECT_OK(lexpath_map_put(map, numbered(i), NULL, NULL));
        for (size_t i = 0; i < 30000; i++)
            EXPECT_OK(lexpath_map_remove(map, numbered(i), NULL));
    }
    EXPECT_TEXT(S(found.path.data), "C:\\First");
    EXPECT(lexpath_map_count(map) == 1);
    lexpath_map_free(map);
}

TEST(removed_memory_serves_paths_of_any_size)
{
    enum { BYTES = 200000 };
    lexpath_map *map = lexpath_map_new(P);
    char text[1200];
    for (int size = 8; size < 1100; size += size < 520 ? 8 : 100) {
        for (int is_removing = 0; is_removing <= 1; is_removing++) {
            /* A few stay, so that no block is ever empty. */
            for (int i = 0; i < BYTES / (size + 32); i++) {
                lexpath_str path = {text, (size_t)snprintf(text, sizeof text, "%0*d", size, i)};
                if (!is_removing)
                    EXPECT_OK(lexpath_map_put(map, path, NULL, NULL));
                else if (i % 500)
                    EXPECT_OK(lexpath_map_remove(map, path, NULL));
            }
        }
        EXPECT(map->pool.total_size < 4 * (size_t)BYTES);
    }
    EXPECT_OK(lexpath_map_get(map, L("00000500"), NULL));
    lexpath_map_free(map);
}

TEST(a_cursor_stops_once_its_map_changes)
{
    lexpath_map *map = map_of((const char *[]){"b", "a", NULL});
    lexpath_cursor *cursor = lexpath_cursor_new(map, NULL, LEXPATH_SORTED_ORDER);
    lexpath_entry found;
    EXPECT(!lexpath_map_put(map, L("A"), NULL, NULL) && !lexpath_map_reserve(map, 1000));
    EXPECT(!lexpath_cursor_next(cursor, &found) && found.path.data[0] == 'a' && !found.value);
    EXPECT_OK(lexpath_map_remove(map, L("b"), NULL));
    EXPECT(lexpath_cursor_next(cursor, &found) == LEXPATH_E_CONFLICT);
    const lxp_bucket *table = map->table.buckets;
    for (size_t i = 1; i < 1000; i++)
        EXPECT(!lexpath_map_put(map, numbered(i), NULL, NULL) && map->table.buckets == table);
    EXPECT(!lexpath_map_reserve(map, 1) && lexpath_map_reserve(map, SIZE_MAX) == LEXPATH_E_MEMORY);
    lexpath_map_free(map);
    lexpath_cursor_free(cursor);
}

TEST(claim_takes_paths_in_turn)
{
    lexpath_map *map = map_of((const char *[]){"Old", NULL});
    const lexpath_str paths[] = {L("New"), L("OLD"), L("new/")};
    lexpath_slot slots[3];
    EXPECT_OK(lexpath_map_claim(map, paths, 3, slots));
    EXPECT(slots[0].is_new && !*slots[0].value && !slots[1].is_new && !slots[2].is_new);
    EXPECT(slots[2].value == slots[0].value && lexpath_map_count(map) == 2);
    EXPECT_TEXT(slots[1].path, "Old");
    EXPECT(lexpath_map_put(map, lexpath_bytes("", UINT32_MAX), NULL, NULL) == LEXPATH_E_LIMIT);
    lexpath_map_free(map);
}

static lexpath_status keep_ours_but_for_b(const lexpath_entry *ours, const lexpath_entry *theirs,
                                          void **value, void *refuses_b)
{
    EXPECT(ours->path.data[0] < 'a' && theirs->path.data[0] >= 'a' && *value == theirs->value);
    if (ours->path.data[0] != 'B')
        *value = ours->value;
    return refuses_b && ours->path.data[0] == 'B' ? LEXPATH_E_CONFLICT : LEXPATH_OK;
}

static bool list_values(const lexpath_entry *entry, void *list)
{
    add_text(list, entry->path);
    add_text(list, S(entry->value));
    return true;
}

static void expect_contents(const lexpath_map *map, const char *wanted)
{
    sample list = {0};
    EXPECT_OK(lexpath_map_walk(map, LEXPATH_INSERTION_ORDER, list_values, &list));
    EXPECT_TEXT(view(&list), wanted);
}

TEST(a_merge_is_all_or_nothing)
{
    lexpath_map *ours = map_of((const char *[]){"A", "B", NULL});
    lexpath_map *theirs = map_of((const char *[]){"c", "a", "b", NULL});
    lexpath_map *other_dialect = lexpath_map_new(P);
    EXPECT(lexpath_map_merge(ours, other_dialect, NULL, NULL) == LEXPATH_E_DIALECT);
    EXPECT(lexpath_map_merge(ours, theirs, NULL, NULL) == LEXPATH_E_CONFLICT);
    EXPECT(lexpath_map_merge(ours, theirs, keep_ours_but_for_b, ours) == LEXPATH_E_CONFLICT);
    expect_contents(ours, "AABB");
    EXPECT_OK(lexpath_map_merge(ours, theirs, keep_ours_but_for_b, NULL));
    expect_contents(ours, "AABbcc");
    expect_contents(theirs, "ccaabb");
    lexpath_map_free(ours);
    lexpath_map_free(theirs);
    lexpath_map_free(other_dialect);
}
