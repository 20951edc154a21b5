#include "support/test.h"

#include <lexpath/glob.h>
#include <lexpath/map.h>
#include <lexpath/rules.h>
#include <pthread.h>
#include <stdatomic.h>

static atomic_bool go;
static atomic_int wrong;
static lexpath_map *map;
static lexpath_glob *glob;
static lexpath_rules *rules;

static void run_together(void *(*work)(void *))
{
    pthread_t threads[8];
    go = false;
    for (size_t i = 0; i < COUNT(threads); i++)
        EXPECT(pthread_create(&threads[i], NULL, work, NULL) == 0);
    go = true;
    for (size_t i = 0; i < COUNT(threads); i++)
        pthread_join(threads[i], NULL);
    EXPECT(wrong == 0);
}

static void *ask_first_questions(void *unused)
{
    while (!go)
        continue;
    for (int i = 0; i < 200; i++)
        wrong += !lexpath_equal(W, L("C:\\Файл"), L("c:/фАЙЛ")) ||
                 !lexpath_equal(MAC, L("Straße/É"), L("STRASSE/e\xCC\x81"));
    return unused;
}

/* Check forks for each test, so the tables are not yet built. */
TEST(many_threads_may_be_the_first)
{
    run_together(ask_first_questions);
}

static void *read_shared_objects(void *unused)
{
    const lexpath_str path = L("c:/ÄRGER/GIT~1/é.txt");
    for (int i = 0; i < 200; i++) {
        lexpath_cursor *subtree = lexpath_cursor_new(map, &L("c:/"), LEXPATH_SORTED_ORDER);
        wrong += lexpath_map_nearest(map, path, NULL) || !lexpath_glob_matches(glob, path) ||
                 lexpath_rules_decide(rules, path).level != 1 ||
                 lexpath_cursor_next(subtree, &(lexpath_entry){0});
        lexpath_cursor_free(subtree);
    }
    return unused;
}

TEST(many_threads_may_read_one_object)
{
    map = lexpath_map_new(WU);
    rules = lexpath_rules_new(W);
    EXPECT_OK(lexpath_map_put(map, L("C:\\ärger"), NULL, NULL));
    EXPECT_OK(lexpath_glob_new(WU, L(""), L("**/[É]*.txt"), &glob, NULL));
    EXPECT_OK(lexpath_rules_add(rules, L("C:\\ärger"), 2));
    EXPECT_OK(lexpath_rules_add(rules, L("C:\\ärger\\.git"), 1));
    run_together(read_shared_objects);
    lexpath_map_free(map);
    lexpath_glob_free(glob);
    lexpath_rules_free(rules);
}
