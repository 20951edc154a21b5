/* Huge and hostile input, each at its full size and at a tenth. `./dev limits` sets the caps. */
#include <lexpath/check.h>
#include <lexpath/convert.h>
#include <lexpath/glob.h>
#include <lexpath/map.h>
#include <lexpath/rules.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static lexpath_buf out;

static lexpath_str repeat(const char *start, const char *piece, size_t count, const char *end)
{
    size_t size = strlen(piece);
    char *text = malloc(strlen(start) + count * size + strlen(end) + 1);
    if (!text)
        abort();
    char *next = stpcpy(text, start);
    for (; count > 0; count--, next += size)
        memcpy(next, piece, size); /* NOLINT(bugprone-not-null-terminated-result) */
    return lexpath_bytes(text, (size_t)(stpcpy(next, end) - text));
}

static bool ask(lexpath_dialect d, lexpath_str path)
{
    return lexpath_compare(d, path, path) == 0 && lexpath_may_be_within(d, path, path) &&
           !lexpath_contains(d, path, LEXPATH_LIT("b")) && lexpath_hash(d, path, 1) != 0 &&
           !lexpath_key(d, path, &out) && !lexpath_collapse(d, path, &out);
}

static bool look_up(lexpath_dialect d, lexpath_str path)
{
    lexpath_map *map = lexpath_map_new(d);
    lexpath_rules *rules = lexpath_rules_new(d);
    lexpath_check *check = lexpath_check_new(d, LEXPATH_FOR_WINDOWS | LEXPATH_FOR_MACOS);
    bool ok =
        !lexpath_map_put(map, path, NULL, NULL) && !lexpath_map_nearest(map, path, NULL) &&
        !lexpath_rules_add(rules, path, 1) &&
        !lexpath_rules_add(rules, LEXPATH_LIT("C:\\a~1"), 0) &&
        !lexpath_rules_add_glob(rules, LEXPATH_LIT(""), LEXPATH_LIT("**/*b*/**/c"), 0, NULL) &&
        lexpath_rules_decide(rules, path).level == 1 && !lexpath_check_add(check, path) &&
        lexpath_check_report(check, NULL, NULL) <= 3 && !lexpath_windows_to_uri(path, &out, NULL) &&
        !lexpath_uri_to_windows(lexpath_buf_str(&out), &out, NULL);
    lexpath_map_free(map);
    lexpath_rules_free(rules);
    lexpath_check_free(check);
    return ok;
}

static bool miss_needle(lexpath_dialect d, lexpath_str path)
{
    static lexpath_str needle;
    needle = needle.data ? needle : repeat("b", "/a", 255, "");
    return !lexpath_contains(d, path, needle);
}

static bool refuse_pattern(lexpath_dialect d, lexpath_str pattern)
{
    lexpath_glob *glob;
    lexpath_status status = lexpath_glob_new(d, LEXPATH_LIT(""), pattern, &glob, NULL);
    return status == (pattern.size > 1 << 20 || pattern.data[pattern.size - 1] == '}'
                          ? LEXPATH_E_LIMIT
                          : LEXPATH_E_SYNTAX);
}

/* Adds a rule for each line, with its number in place of the `#`, and decides as many paths. */
static bool add_many_rules(lexpath_dialect d, lexpath_str lines)
{
    lexpath_rules *rules = lexpath_rules_new(d);
    size_t size = strcspn(lines.data, "\n");
    int before = (int)strcspn(lines.data, "#");
    bool ok = !lexpath_rules_add(rules, LEXPATH_LIT("C:\\"), 1);
    for (size_t i = 0; ok && i < 2 * (lines.size / (size + 1)); i++) {
        char text[128];
        bool adds = i < lines.size / (size + 1);
        snprintf(text, sizeof text, "%.*s%zu%.*s", before, lines.data, i, (int)size - before - 1,
                 lines.data + before + 1);
        if (adds && strchr(text, '*'))
            ok = !lexpath_rules_add_denial(rules, LEXPATH_LIT(""), lexpath_cstr(text), NULL);
        else if (adds)
            ok = !lexpath_rules_add(rules, lexpath_cstr(text), 0);
        else
            ok = lexpath_rules_decide(rules,
                                      lexpath_cstr(i % 2 ? "C:\\PROGRA~1\\a" : "C:\\report.txt"))
                     .level == (text[0] != '\\');
    }
    lexpath_rules_free(rules);
    return ok;
}

static const struct {
    const char *name;
    bool (*run)(lexpath_dialect, lexpath_str);
    lexpath_dialect dialect;
    const char *start, *piece, *end;
    size_t count;
} trials[] = {
    {"a 1 GiB path", ask, LEXPATH_WINDOWS, "C:", "\\Übersicht 2024", "", 1 << 26},
    {"a 1 GiB name", ask, LEXPATH_WINDOWS, "C:\\", "Übersicht 2024 ", "", 1 << 26},
    {"a million names", ask, LEXPATH_WINDOWS_UNICODE, "C:", "\\É.", "", 1000000},
    {"a million names, stored", look_up, LEXPATH_WINDOWS, "C:", "\\É", "", 1000000},
    {"a million '..'", ask, LEXPATH_WINDOWS, "//./C:", "/a/..", "", 1000000},
    {"a million '.' at the end", ask, LEXPATH_WINDOWS, "C:/a", "/.", "", 1000000},
    {"a million names of dots", ask, LEXPATH_WINDOWS, "C:", "/. .", "", 1000000},
    {"a million combining marks", ask, LEXPATH_MACOS, "a", "\xCC\x81\xCC\x96", "", 500000},
    {"a needle that almost matches", miss_needle, LEXPATH_WINDOWS, "", "A/", "", 1000000},
    {"100,000 rules in one folder", add_many_rules, LEXPATH_WINDOWS, "", "C:\\project #\n", "",
     100000},
    {"100,000 short names as rules", add_many_rules, LEXPATH_WINDOWS, "", "C:\\f#~1.tmp\n", "",
     100000},
    {"100,000 volumes", add_many_rules, LEXPATH_WINDOWS, "", "\\\\?\\Volume{#}\\a\n", "", 100000},
    {"100,000 globs", add_many_rules, LEXPATH_WINDOWS, "", "d#/**/*.key\n", "", 100000},
    {"10,000 braces in a row", refuse_pattern, LEXPATH_POSIX, "", "{a,b}", "", 10000},
    {"a million nested braces", refuse_pattern, LEXPATH_POSIX, "", "{a,", "", 1000000},
};

static double seconds_for(size_t trial, size_t count)
{
    lexpath_str text = repeat(trials[trial].start, trials[trial].piece, count, trials[trial].end);
    clock_t start = clock();
    if (!trials[trial].run(trials[trial].dialect, text)) {
        printf("%s: wrong answer, or out of memory\n", trials[trial].name);
        exit(1);
    }
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    free((void *)text.data);
    lexpath_buf_free(&out);
    return seconds;
}

int main(void)
{
    printf("%-30s %9s %9s\n", "seconds for", "a tenth", "all");
    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        double tenth = seconds_for(i, trials[i].count / 10);
        printf("%-30s %9.3f %9.3f\n", trials[i].name, tenth, seconds_for(i, trials[i].count));
    }
    return 0;
}
