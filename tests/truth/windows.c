/* Compares collapse, equality and the case rule with what the system itself says. Under Wine, the
 * kinds of path that Wine is known to get wrong are counted and left out. On Windows none is. */
#include "support/random.h"

#include <stdio.h>
#include <windows.h>

#define W LEXPATH_WINDOWS
enum { ROUNDS = 300000, ROOM = 1024 };

static bool is_wine;
static int passed, failed;

static void judge(bool agrees, const char *what, const sample *path, const wchar_t *answer)
{
    passed += agrees;
    if (!agrees && failed++ < 40)
        printf("%s: [%s], but the system says [%ls]\n", what, path->data, answer);
}

/* ---- Where Wine 8 differs from what has been recorded on Windows ---- */

static bool has_dots_before_separator(const char *path)
{
    for (const char *dots = path; (dots = strstr(dots, "..")); dots++)
        if ((dots[2] == '\\' || dots[2] == '/') && dots > path && !strchr("\\/", dots[-1]))
            return true;
    return false;
}

static bool has_odd_unc_root(const char *path)
{
    if (!strchr("\\/", path[1]) || strchr(".?", path[2]) && strchr("\\/", path[3]))
        return false;
    const char *name = path + 2;
    for (int count = 0; count < 2; count++, name++) {
        size_t size = strcspn(name, "\\/");
        if (size == 0 || strchr(". ", name[size - 1]))
            return true;
        if (!*(name += size))
            return false;
    }
    return *name == '\\' || *name == '/';
}

static bool has_superscript(const char *path)
{
    return strstr(path, "²") != NULL;
}

static struct {
    bool (*applies)(const char *path);
    const char *reason;
    int count;
} exclusions[] = {
    {has_dots_before_separator, "it strips a dot from a..\\b and ...\\b", 0},
    {has_odd_unc_root, "it trims and collapses a server or share in its own way", 0},
    {has_superscript, "it lacks the devices with a superscript digit", 0},
};

static bool is_excluded(const sample *path)
{
    for (size_t i = 0; is_wine && i < ARRAYSIZE(exclusions); i++) {
        if (exclusions[i].applies(path->data)) {
            exclusions[i].count++;
            return true;
        }
    }
    return false;
}

/* ---- Paths ---- */

/* Absolute and not verbatim, since only those have an answer that is the same on any machine. */
static sample generate(void)
{
    static const char *const anchors[] = {
        "C:\\",        "c:/",     "\\\\s\\h\\",         "//S/",
        "\\\\.\\C:\\", "//?/c:/", "\\\\.\\UNC\\s\\h\\", "\\\\.\\"};
    static const char *const pieces[] = {"a",  "A",  "é",  "É", ".",   ".",    "..",   " ",
                                         "\\", "\\", "\\", "/", "nul", "COM1", "lpt²", ":"};
    sample path = {0};
    add_text(&path, lexpath_cstr(PICK(anchors)));
    for (size_t count = roll(8); count > 0; count--)
        add_text(&path, lexpath_cstr(PICK(pieces)));
    return path;
}

/* The system's answer as a verbatim path, which nothing reinterprets. True for a DOS device. */
static bool ask_system(const sample *path, wchar_t out[ROOM])
{
    wchar_t wide[ROOM];
    wchar_t full[ROOM] = L"";
    MultiByteToWideChar(CP_UTF8, 0, path->data, -1, wide, ROOM);
    GetFullPathNameW(wide, ROOM / 2, full, NULL);
    bool has_prefix = wcsncmp(full, L"\\\\.", 3) == 0 || wcsncmp(full, L"\\\\?", 3) == 0;
    if (full[0] != '\\')
        swprintf(out, ROOM, L"\\\\?\\%ls", full);
    else
        swprintf(out, ROOM, has_prefix ? L"\\\\?%ls" : L"\\\\?\\UNC%ls",
                 full + (has_prefix ? 3 : 1));
    return has_prefix && path->data[1] == ':';
}

static bool ends_in_dos_device(lexpath_str path)
{
    lexpath_name last;
    return lexpath_last_name(W, path, &last) && last.is_device &&
           lexpath_split(W, path).anchor != LEXPATH_ANCHOR_DEVICE;
}

/* Returns false if there is no file's path to compare further. */
static bool compare_collapse(const sample *path, wchar_t answer[ROOM])
{
    static lexpath_buf collapsed;
    static lexpath_buf theirs;
    bool is_device = ask_system(path, answer);
    lexpath_collapse(W, view(path), &collapsed);
    /* We may take a file for a device, which grants nothing: Windows 11 reserves fewer names. */
    if (is_device || ends_in_dos_device(lexpath_buf_str(&collapsed))) {
        judge(!is_device || ends_in_dos_device(view(path)), "a file", path, answer);
        return false;
    }
    lexpath_from_utf16(lexpath_wstr(answer), &theirs);
    judge(lexpath_equal(W, lexpath_buf_str(&collapsed), lexpath_buf_str(&theirs)), "collapse", path,
          answer);
    return !lexpath_has_traversal(W, view(path));
}

/* A separator at the end makes no difference, but to a raw device. */
static int size_of_file(const wchar_t *path)
{
    int size = (int)wcslen(path);
    return size - (size > 4 && path[size - 1] == '\\' && wcschr(path + 4, '\\') != path + size - 1);
}

static void compare_paths(void)
{
    int equal_pairs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        sample a = generate();
        sample b = generate();
        wchar_t ours[ROOM];
        wchar_t theirs[ROOM];
        if (is_excluded(&a) || is_excluded(&b) || !compare_collapse(&a, ours) ||
            !compare_collapse(&b, theirs))
            continue;
        bool is_equal = CompareStringOrdinal(ours, size_of_file(ours), theirs, size_of_file(theirs),
                                             TRUE) == CSTR_EQUAL;
        judge(lexpath_equal(W, view(&a), view(&b)) == is_equal, b.data, &a,
              is_equal ? L"equal" : L"not equal");
        equal_pairs += is_equal;
    }
    printf("%d generated pairs were equal\n", equal_pairs);
}

/* ---- Case ---- */

static void compare_case(void)
{
    WCHAR(WINAPI * upcase)
    (WCHAR) = (void *)GetProcAddress(GetModuleHandleW(L"ntdll"), "RtlUpcaseUnicodeChar");
    int ours = 0;
    int only_theirs = 0;
    for (unsigned unit = 0x20; unit <= 0xFFFF; unit++) {
        const uint16_t pair[] = {(uint16_t)unit, upcase((WCHAR)unit)};
        bool is_equal = lexpath_equal16(W, (lexpath_str16){pair, 1}, (lexpath_str16){pair + 1, 1});
        ours += pair[0] != pair[1] && is_equal;
        only_theirs += !is_equal;
    }
    printf("case: %d pairs are shared, and %d are the system's alone\n", ours, only_theirs);
    judge(ours == 973 && only_theirs == (is_wine ? 190 : 0), "case", &(sample){3, "973"},
          L"otherwise");
}

int main(void)
{
    is_wine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != NULL;
    compare_paths();
    compare_case();
    for (size_t i = 0; is_wine && i < ARRAYSIZE(exclusions); i++)
        printf("left out under Wine, %d paths: %s\n", exclusions[i].count, exclusions[i].reason);
    printf("%s: %d passed, %d failed\n", is_wine ? "Wine" : "Windows", passed, failed);
    return failed > 0;
}
