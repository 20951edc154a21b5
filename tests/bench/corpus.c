/* Writes the benchmark's inputs: `corpus KIND` reads real paths on standard input.
 *
 * The first line has the right answers to equal, is_within and nearest. Each other line has, with
 * tabs between: a path, a second spelling, one of its folders, and a root for `nearest` or nothing.
 */
#include <glib.h>
#include <lexpath/map.h>
#include <stdio.h>
#include <unicode/uchar.h>
#include <unicode/uloc.h>

enum { ROOT_SHARE = 10 };

static const char *kind;
static lexpath_dialect dialect;
static GPtrArray *files, *accented, *foreign;
static GRand *dice;

static bool is(const char *name)
{
    return strcmp(kind, name) == 0;
}

static guint roll(guint sides)
{
    return (guint)g_rand_int_range(dice, 0, (gint)sides);
}

static const char *pick(const GPtrArray *from)
{
    return g_ptr_array_index(from, roll(from->len));
}

static void read_files(void)
{
    char line[4096];
    files = g_ptr_array_new();
    while (fgets(line, sizeof line, stdin))
        if (g_str_is_ascii(g_strchomp(line)) && !strpbrk(line, "\\:\t ~") && !strstr(line, "./") &&
            !g_str_has_suffix(line, ".") &&
            lexpath_is_within(LEXPATH_WINDOWS, lexpath_cstr(line), LEXPATH_LIT("/")))
            g_ptr_array_add(files, g_strdup(line));
}

static GPtrArray *display_names(const char *languages)
{
    GPtrArray *names = g_ptr_array_new();
    for (char **language = g_strsplit(languages, " ", -1); *language; language++) {
        for (int32_t i = 0; i < uloc_countAvailable(); i++) {
            UChar units[256];
            UErrorCode error = U_ZERO_ERROR;
            const char *locale = uloc_getAvailable(i);
            int32_t size = (strchr(locale, '_') ? uloc_getDisplayCountry : uloc_getDisplayLanguage)(
                locale, *language, units, G_N_ELEMENTS(units), &error);
            char *name = g_utf16_to_utf8(units, size, NULL, NULL, NULL);
            if (U_SUCCESS(error) && !g_str_is_ascii(name) && !strpbrk(name, "./\\:"))
                g_ptr_array_add(names, name);
        }
    }
    return names;
}

/* A real name always gets the same stand-in, so that the tree keeps its shape. */
static const char *translated(const char *name, bool is_last)
{
    guint hash = g_str_hash(name) * 2654435761U >> 8;
    if (is("mixed") && hash % 4 == 0)
        return g_ptr_array_index(accented, hash / 4 % accented->len);
    if (is("non-latin") && (hash % 8 || is_last))
        return g_ptr_array_index(foreign, hash / 8 % foreign->len);
    return name;
}

static char *make_path(void)
{
    static const char *const users[] = {"anna", "build", "joerg", "mei",
                                        "olga", "sam",   "test",  "yusuf"};
    const char *user = users[roll(G_N_ELEMENTS(users))];
    if (is("short"))
        return g_strdup_printf("C:\\%s\\%.8s%u", user, strrchr(pick(files), '/') + 1, roll(100));
    GString *path = g_string_new(NULL);
    g_string_printf(path,
                    dialect == LEXPATH_POSIX ? "/home/%s"
                    : is("unc")              ? "\\\\fileserver\\home\\%s"
                                             : "C:\\Users\\%s",
                    user);
    do {
        char **names = g_strsplit(pick(files), "/", -1);
        guint count = g_strv_length(names);
        for (guint i = is("non-latin") ? MAX(count, 9) - 8 : 2; i < count; i++)
            g_string_append_printf(path, dialect == LEXPATH_POSIX ? "/%s" : "\\%s",
                                   translated(names[i], i + 1 == count));
        g_strfreev(names);
    } while (path->len < (is("long") ? 31900U : is("deep") ? 110U : 0U));
    return g_string_free(path, false);
}

/* Flips half of the letters that NTFS has a pair for, and half of the separators. */
static char *respell(const char *path)
{
    GString *out = g_string_new(is("odd") && roll(2) ? "\\\\?\\" : "");
    for (const char *at = path; *at; at = g_utf8_next_char(at)) {
        UChar32 c = (UChar32)g_utf8_get_char(at);
        char other[8] = {0};
        g_unichar_to_utf8((gunichar)(c == '\\'      ? '/'
                                     : u_islower(c) ? u_toupper(c)
                                                    : u_tolower(c)),
                          other);
        lexpath_str own = lexpath_bytes(at, (size_t)(g_utf8_next_char(at) - at));
        if (dialect != LEXPATH_POSIX && roll(2) &&
            (c == '\\' || lexpath_names_equal(dialect, own, lexpath_cstr(other))))
            g_string_append(out, other);
        else
            g_string_append_unichar(out, (gunichar)c);
        if (is("odd") && c == '\\' && roll(8) == 0)
            g_string_append(out, ".\\");
    }
    return g_string_free(out, false);
}

static bool is_separator(char c)
{
    return c == '\\' || c == '/';
}

static char *folder_of(const char *path)
{
    size_t end = 0;
    for (guint seen = 0, at = 0; path[at]; at++)
        if (is_separator(path[at]) && ++seen > 1 + 2U * is("unc") &&
            roll(seen - 1 - 2U * is("unc")) == 0)
            end = at;
    return g_strndup(path, end);
}

static size_t nearest_by_lookups(const lexpath_map *roots, const char *path)
{
    lexpath_entry found = {0};
    for (size_t at = 1, size = strlen(path); at <= size; at++)
        if (!path[at] || is_separator(path[at]))
            lexpath_map_get(roots, lexpath_bytes(path, at), &found);
    return GPOINTER_TO_SIZE(found.value);
}

static char *second_spelling(const char *path)
{
    char *other = respell(path);
    if (is("early") || is("late"))
        other[is("early") ? strlen("C:\\U") : strlen(other) - 1] = '#';
    if (!is("posix") || roll(2))
        return other;
    /* Half have a doubled slash, so that comparing them is not just memcmp. */
    char *folder = folder_of(other);
    return g_strconcat(folder, "/", other + strlen(folder), NULL);
}

/* Each root is the folder of a path, or the path itself, and its value is its line's number. */
static GPtrArray *choose_roots(const GPtrArray *paths, lexpath_map *roots)
{
    GPtrArray *chosen = g_ptr_array_new();
    for (guint tries = 0; chosen->len < paths->len / ROOT_SHARE && tries < 100 * paths->len;
         tries++) {
        const char *path = pick(paths);
        char *root = is("short") ? g_strdup(path) : folder_of(path);
        if (lexpath_map_get(roots, lexpath_cstr(root), NULL) == LEXPATH_OK)
            continue;
        g_ptr_array_add(chosen, root);
        lexpath_map_put(roots, lexpath_cstr(root), GSIZE_TO_POINTER(chosen->len), NULL);
    }
    return chosen;
}

static GPtrArray *make_paths(guint count)
{
    GPtrArray *paths = g_ptr_array_new();
    lexpath_map *seen =
        lexpath_map_new(dialect == LEXPATH_POSIX ? dialect : LEXPATH_WINDOWS_UNICODE);
    for (guint tries = 0; paths->len < count && tries < 100 * count; tries++) {
        char *path = make_path();
        lexpath_map_put(seen, lexpath_cstr(path), NULL, NULL);
        if (lexpath_map_count(seen) > paths->len)
            g_ptr_array_add(paths, path);
        else
            g_free(path);
    }
    lexpath_map_free(seen);
    return paths;
}

int main(int argc, char **argv)
{
    kind = argc > 1 ? argv[1] : "ascii";
    dialect = is("posix") ? LEXPATH_POSIX : LEXPATH_WINDOWS;
    dice = g_rand_new_with_seed(argc > 2 ? g_str_hash(argv[2]) : 1);
    read_files();
    accented = display_names("de fr es pl cs tr vi ru uk");
    foreign = display_names("ru el ja zh ko ar he hi th hy");
    GPtrArray *paths = make_paths(is("long") ? 200 : 100000);
    lexpath_map *roots = lexpath_map_new(dialect);
    GPtrArray *chosen = choose_roots(paths, roots);

    size_t nearest = 0;
    for (guint i = 0; i < paths->len; i++)
        nearest += nearest_by_lookups(roots, g_ptr_array_index(paths, i));
    printf("%u\t%u\t%zu\n", is("early") || is("late") ? 0 : paths->len, paths->len, nearest);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        printf("%s\t%s\t%s\t%s\n", path, second_spelling(path), respell(folder_of(path)),
               i < chosen->len ? respell(g_ptr_array_index(chosen, i)) : "");
    }
    return 0;
}
