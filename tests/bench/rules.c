/* `rules DIALECT GLOBS PATHS` allows `.`, denies each glob, and decides each path. It prints its
 * name, a 1 for each path that is denied and a 0 for each other, and the nanoseconds a path of each
 * pass. */
#include <glib.h>
#include <lexpath/rules.h>
#include <stdio.h>

enum { PASSES = 5 };

/* The texts lie one after another, as they do in the file. */
static GArray *read_lines(const char *name)
{
    GArray *lines = g_array_new(false, false, sizeof(lexpath_str));
    char *text;
    if (!g_file_get_contents(name, &text, NULL, NULL))
        exit(2);
    for (char *end; (end = strchr(text, '\n')); text = end + 1)
        g_array_append_vals(lines, &(lexpath_str){text, (size_t)(end - text)}, 1);
    return lines;
}

int main(int argc, char **argv)
{
    lexpath_dialect dialect;
    if (argc != 4 || lexpath_dialect_from_name(argv[1], &dialect))
        return 2;
    GArray *globs = read_lines(argv[2]);
    GArray *paths = read_lines(argv[3]);
    lexpath_rules *rules = lexpath_rules_new(dialect);
    lexpath_status status = lexpath_rules_add(rules, LEXPATH_LIT("."), 1);
    for (size_t i = 0; i < globs->len && !status; i++)
        status = lexpath_rules_add_glob(rules, LEXPATH_LIT(""),
                                        g_array_index(globs, lexpath_str, i), 0, NULL);
    char *answers = g_new0(char, paths->len + 1);
    for (int pass = -1; pass < PASSES && !status; pass++) {
        gint64 start = g_get_monotonic_time();
        for (size_t i = 0; i < paths->len; i++) {
            lexpath_decision decision =
                lexpath_rules_decide(rules, g_array_index(paths, lexpath_str, i));
            answers[i] = decision.level ? '0' : '1';
        }
        if (pass < 0)
            printf("lexpath %s", answers);
        else
            printf(" %.1f", (double)(g_get_monotonic_time() - start) * 1000 / paths->len);
    }
    printf("\n");
    return (int)status;
}
