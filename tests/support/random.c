#include "support/random.h"

static const char *const anchors[] = {
    "",
    "",
    "",
    "/",
    "/",
    "\\",
    "C:\\",
    "C:\\",
    "C:\\",
    "c:/",
    "C:",
    "D:\\",
    "\xC3\x89:\\",
    "\\\\s\\h\\",
    "//S/H/",
    "\\\\",
    "\\\\?\\",
    "\\\\.\\",
    "//?/",
    "\\??\\",
    "\\\\?\\C:\\",
    "\\\\.\\c:\\",
    "\\\\?\\UNC\\",
    "\\\\.\\unc\\s\\h\\",
    "\\\\wsl$\\U\\",
    "\\\\WSL.localhost\\u\\",
    "\\\\s\\c$\\",
    "\\\\.\\pipe\\",
    "\\\\s@SSL\\DavWWWRoot\\",
    "./",
    "/private/tmp/",
    "/.nofollow/System/Volumes/Data/",
};

static const char *const ordinary[] = {"a",
                                       "A",
                                       "b",
                                       "w",
                                       "k",
                                       "src",
                                       "Program Files",
                                       "x.txt",
                                       ".git",
                                       "a-rather-long-name-of-33-letters."};

static const char *const odd[] = {
    ".",
    "..",
    " ",
    "...",
    ":",
    "C:",
    "?",
    "??",
    "$",
    "UNC",
    "nul",
    "CON",
    "com1",
    "lpt\xC2\xB2",
    "conin$",
    "GIT~1",
    "PROGRA~1",
    "~1",
    "STRAßE~1",
    "_AQSP7~9.GIT",
    "\xE2\x80\x8C",
    "ς",
    "etc",
    "wsl$",
    "admin$",
    ";",
    "\x01",
    "\x02",
    "\0",
    "é",
    "É",
    "e\xCC\x81",
    "\xCC\x81",
    "\xCD\x85",
    "ß",
    "ss",
    "\xE2\x84\xAA",
    "Ⱥ",
    "ⱥ",
    "ф",
    "Ф",
    "Ａ",
    "ａ",
    "한",
    "ไท",
    "日本",
    "𐐀",
    "𐐨",
    "\xFF",
    "\xC3",
    "\xE2\x84",
    "\x80",
    "\xED\xA0\x80",
    "\xED\xB0\x80",
    "\xE0\x80\x80",
    "\xC0\xAF",
};

/* Pairs that some dialect takes for the same. */
static const char *const twins[][2] = {
    {"/", "\\"},
    {"/", "//"},
    {"\\", "\\.\\"},
    {"/", "/./"},
    {"\\", ".\\"},
    {"é", "É"},
    {"é", "e\xCC\x81"},
    {"ß", "ss"},
    {"Ⱥ", "ⱥ"},
    {"ф", "Ф"},
    {"Ａ", "ａ"},
    {"k", "\xE2\x84\xAA"},
    {"𐐀", "𐐨"},
    {".git", "GIT~1"},
    {"Program Files", "PROGRA~1"},
    {"C:\\", "\\\\?\\C:\\"},
    {"C:\\", "\\\\s\\c$\\"},
    {"wsl$", "wsl.localhost"},
    {"/tmp", "/private/tmp"},
    {"s@SSL", "s"},
    {"ς", "Σ"},
    {"a", "A"},
    {"s", "S"},
};

size_t roll(size_t sides)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % sides;
}

void add_text(sample *to, lexpath_str text)
{
    if (text.size == 0 || text.size > sizeof to->data - to->size)
        return;
    memcpy(to->data + to->size, text.data, text.size);
    to->size += text.size;
}

static void add_name(sample *path, size_t oddness)
{
    for (size_t pieces = 1 + roll(4) / 2; pieces > 0; pieces--) {
        const char *piece = roll(8) < oddness ? PICK(odd) : PICK(ordinary);
        add_text(path, lexpath_bytes(piece, strlen(piece) + !*piece));
    }
}

static void add_separator(sample *path)
{
    add_text(path, lexpath_cstr(roll(2) ? "/" : "\\"));
}

sample random_path(void)
{
    sample path = {0};
    size_t oddness = roll(8);
    add_text(&path, lexpath_cstr(PICK(anchors)));
    for (size_t names = roll(roll(4) ? 4 : 14); names > 0; names--) {
        add_name(&path, oddness);
        if (names > 1 || roll(5) == 0)
            add_separator(&path);
    }
    return path;
}

/* Copies a little of the text, perhaps as its twin, and returns how much. */
static size_t respell_some(sample *to, lexpath_str from, size_t eagerness)
{
    for (size_t tries = 0; tries < eagerness; tries++) {
        const char *const *pair = PICK(twins);
        size_t side = roll(2);
        size_t size = strlen(pair[side]);
        if (size <= from.size && memcmp(from.data, pair[side], size) == 0) {
            add_text(to, lexpath_cstr(pair[!side]));
            return size;
        }
    }
    add_text(to, lexpath_bytes(from.data, 1));
    return 1;
}

sample related_path(const sample *path)
{
    sample other = {0};
    size_t end = path->size;
    size_t eagerness = roll(20);
    if (roll(3) == 0)
        for (end = roll(end + 1);
             end > 0 && path->data[end - 1] != '/' && path->data[end - 1] != '\\';)
            end--;
    for (size_t at = 0; at < end;)
        at += respell_some(&other, lexpath_bytes(path->data + at, end - at), eagerness);
    if (roll(4) == 0)
        add_separator(&other);
    if (roll(4) == 0)
        add_name(&other, 4);
    return other;
}
