/* `native FILE DIALECT [FILTER]` prints, for each operation: peer, name, answer, nanoseconds... */
#include "bench.h"

#include <glib.h>
#include <stdio.h>
#include <time.h>

enum { PASSES = 5 };

column paths, respelled, folders, roots;
lexpath_dialect dialect;

static column read_column(char ***rows, size_t row_count, size_t field)
{
    size_t total = 0;
    for (size_t i = 0; i < row_count; i++)
        total += strlen(rows[i][field]) + 1;
    column read = {g_new(lexpath_str, row_count), g_new(lexpath_str16, row_count), 0};
    char *bytes = g_new(char, total);
    uint16_t *units = g_new(uint16_t, total);
    lexpath_buf16 wide = {0};
    for (size_t i = 0; i < row_count && *rows[i][field]; i++, read.count++) {
        size_t size = strlen(rows[i][field]);
        read.utf8[i] = lexpath_bytes(memcpy(bytes, rows[i][field], size + 1), size);
        lexpath_to_utf16(read.utf8[i], &wide);
        read.utf16[i] = (lexpath_str16){memcpy(units, wide.data, 2 * (wide.size + 1)), wide.size};
        bytes += size + 1;
        units += wide.size + 1;
    }
    lexpath_buf16_free(&wide);
    return read;
}

static void read_input(char *text)
{
    char **lines = g_strsplit_set(text, "\n", -1);
    size_t count = g_strv_length(lines) - 2;
    char ***rows = g_new(char **, count);
    for (size_t i = 0; i < count; i++)
        rows[i] = g_strsplit(lines[i + 1], "\t", -1);
    paths = read_column(rows, count, 0);
    respelled = read_column(rows, count, 1);
    folders = read_column(rows, count, 2);
    roots = read_column(rows, count, 3);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void run(const operation *next, const char *filter)
{
    for (; next->peer; next++) {
        char label[64];
        snprintf(label, sizeof label, "%s %s", next->peer, next->name);
        if (!g_regex_match_simple(filter, label, 0, 0))
            continue;
        printf("%s", label);
        for (int pass = -1; pass < PASSES; pass++) {
            if (next->prepare)
                next->prepare();
            double start = now();
            size_t answer = next->pass();
            if (pass < 0)
                printf(" %zu", answer);
            else
                printf(" %.1f", (now() - start) / (double)paths.count);
        }
        printf("\n");
    }
}

int main(int argc, char **argv)
{
    char *text;
    if (argc < 3 || !g_file_get_contents(argv[1], &text, NULL, NULL) ||
        lexpath_dialect_from_name(argv[2], &dialect))
        return 2;
    read_input(text);
    run(lexpath_operations, argc > 3 ? argv[3] : "");
    run(peer_operations, argc > 3 ? argv[3] : "");
    return 0;
}
