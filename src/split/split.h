/* The one splitter: text in, an anchor and names out. It never allocates, and knows nothing of case
 * beyond the ASCII words that Windows reserves. */
#ifndef LXP_SPLIT_H
#define LXP_SPLIT_H

#include "kernel/kernel.h"
#include "text/builder.h"

/* What sets a name apart from another with the same text. Keys store these values. */
enum { LXP_MARK_DEVICE = 1, LXP_MARK_WSL_SERVER = 2, LXP_MARK_OVERLONG = 4 };

typedef struct {
    lxp_text text;
    uint8_t marks;
    bool exact; /* below a WSL share */
} lxp_name;

typedef enum { LXP_NO_PREFIX, LXP_VERBATIM, LXP_OTHER_PREFIX } lxp_prefix;

/* A path being read. Its names are the heads not yet taken, then those in `rest`. */
typedef struct {
    lxp_text rest; /* already trimmed at its end */
    lxp_text drive;
    lexpath_anchor anchor;
    lxp_prefix prefix;
    lxp_prefix climb; /* the prefix again if the path has `..`, when it is part of the anchor */
    uint8_t head_count, heads_taken;
    bool windows;
    bool has_dos_devices;
    bool exact;
    lxp_name heads[2]; /* a server and share, or a device: each has rules of its own */
} lxp_path;

/* What keeps a path from lying certainly within another. */
enum { LXP_HAS_TRAVERSAL = 1, LXP_HAS_NUL = 2, LXP_HAS_DEVICE = 4 };

/* A path with one of these may be anywhere. */
enum { LXP_ESCAPES = LXP_HAS_TRAVERSAL | LXP_HAS_NUL };

LXP_HOT bool lxp_is_dialect(lexpath_dialect dialect)
{
    return (unsigned)dialect <= LEXPATH_WINDOWS_UNICODE;
}

LXP_HOT bool lxp_is_windows(lexpath_dialect dialect)
{
    return dialect == LEXPATH_WINDOWS || dialect == LEXPATH_WINDOWS_UNICODE;
}

/* A table, because compilers make a branch of anything else, and which slash comes is a guess. */
LXP_HOT bool lxp_is_separator(bool windows, unsigned unit)
{
    static const bool on_windows[256] = {['/'] = true, ['\\'] = true};
    return windows ? unit < 256 && on_windows[unit] : unit == '/';
}

LXP_HOT bool lxp_separator_at(const lxp_path *path, size_t at)
{
    return at < path->rest.size && lxp_is_separator(path->windows, lxp_unit(path->rest, at));
}

LXP_HOT char lxp_separator_of(const lxp_path *path)
{
    return path->windows ? '\\' : '/';
}

static inline bool lxp_is_traversal(lxp_text name)
{
    return name.size == 2 && lxp_unit(name, 0) == '.' && lxp_unit(name, 1) == '.';
}

static inline bool lxp_is_rooted(const lxp_path *path)
{
    return path->anchor != LEXPATH_ANCHOR_RELATIVE && path->anchor != LEXPATH_ANCHOR_DRIVE_RELATIVE;
}

static inline bool lxp_is_absolute(const lxp_path *path)
{
    return path->anchor >= (path->windows ? LEXPATH_ANCHOR_DRIVE : LEXPATH_ANCHOR_ROOT);
}

/* ---- Windows (windows.c) ---- */

/* The size of the drive that the text starts with, without its colon, or 0. */
LXP_HOT size_t lxp_drive_size(lxp_text text)
{
    if (text.size < 2)
        return 0;
    size_t size = 1;
    unsigned first = lxp_unit(text, 0);
    if (LXP_RARELY(first >= 0x80)) {
        size = 0;
        if (lxp_next_char(text, &size) > 0xFFFF || size == text.size)
            return 0;
    }
    return lxp_unit(text, size) == ':' && first && !lxp_is_separator(true, first) ? size : 0;
}

void lxp_split_after_separator(lxp_path *path);
bool lxp_is_wsl_server(lxp_text name);
bool lxp_is_dos_device(lxp_text name);

/* The offset of the first byte that Windows allows in no file's name, or the size. */
size_t lxp_find_forbidden(lxp_text name);

/* A quick no for most names. A device has three letters, and then no other but an I or an O. */
LXP_HOT bool lxp_starts_like_dos_device(const char *name, size_t size)
{
    /* By the low five bits: the places in con, com, prn, aux, nul and lpt where a letter stands. */
    static const uint8_t places[32] = {
        ['a' & 31] = 1, ['c' & 31] = 1, ['l' & 31] = 5, ['m' & 31] = 4,
        ['n' & 31] = 5, ['o' & 31] = 2, ['p' & 31] = 3, ['r' & 31] = 2,
        ['t' & 31] = 4, ['u' & 31] = 2, ['x' & 31] = 4,
    };
    if (size < 3 || !(places[name[0] & 31] & places[name[1] & 31] >> 1 & places[name[2] & 31] >> 2))
        return false;
    unsigned fourth = size > 3 ? lxp_ascii_lower((uint8_t)name[3]) : 0;
    return fourth - 'a' >= 26 || fourth == 'i' || fourth == 'o';
}

/* ---- Names (split.c) ---- */

LXP_HOT bool lxp_ends_in_dot_or_space(lxp_text text)
{
    unsigned last = text.size ? lxp_unit(text, text.size - 1) : 0;
    return last == '.' || last == ' ';
}

LXP_HOT lxp_text lxp_without_dots_and_spaces(lxp_text text)
{
    while (lxp_ends_in_dot_or_space(text))
        text.size--;
    return text;
}

void lxp_trim_end(lxp_path *path);

/* Most paths need no more than this, and then it returns true. It calls nothing, so a question that
 * goes no further keeps its paths in registers. */
LXP_HOT bool lxp_start_split(lxp_path *path, lexpath_dialect dialect, lxp_text text)
{
    bool windows = lxp_is_windows(dialect);
    size_t drive_size = windows ? lxp_drive_size(text) : 0;
    path->rest = lxp_after(text, drive_size ? drive_size + 1 : 0);
    path->drive = lxp_before(text, drive_size);
    path->prefix = path->climb = LXP_NO_PREFIX;
    path->head_count = path->heads_taken = 0;
    path->windows = path->has_dos_devices = windows;
    path->exact = false;

    bool is_rooted = lxp_separator_at(path, 0);
    if (drive_size)
        path->anchor = is_rooted ? LEXPATH_ANCHOR_DRIVE : LEXPATH_ANCHOR_DRIVE_RELATIVE;
    else
        path->anchor = is_rooted ? LEXPATH_ANCHOR_ROOT : LEXPATH_ANCHOR_RELATIVE;
    return !(windows && path->anchor == LEXPATH_ANCHOR_ROOT) && !lxp_ends_in_dot_or_space(text);
}

/* A split that is good only for kernels to run on. They stop wherever a verbatim name, or a server
 * or share, has a rule of its own, so up to there those need not be read. */
LXP_HOT bool lxp_split_for_kernels(lxp_path *path, lexpath_dialect dialect, lexpath_str text)
{
    lxp_text all = lxp_narrow(text);
    if (lxp_start_split(path, dialect, all))
        return true;
    if (!path->windows || all.size < 5 || !lxp_separator_at(path, 1) ||
        lxp_ends_in_dot_or_space(all))
        return false;
    if (memcmp(all.data, "\\\\?\\", 4) == 0) {
        lxp_start_split(path, dialect, lxp_after(all, 4));
        path->has_dos_devices = false;
        return path->anchor == LEXPATH_ANCHOR_DRIVE;
    }
    path->anchor = LEXPATH_ANCHOR_UNC;
    path->rest = lxp_after(all, 1);
    path->has_dos_devices = false;
    return (lxp_ascii_lower(lxp_unit(all, 2)) - 'a' < 26 || lxp_unit(all, 2) - '0' < 10) &&
           !lxp_is_word(lxp_before(lxp_after(all, 2), 3), "wsl");
}

LXP_HOT void lxp_split(lxp_path *path, lexpath_dialect dialect, lxp_text text)
{
    if (lxp_start_split(path, dialect, text))
        return;
    if (path->windows && path->anchor == LEXPATH_ANCHOR_ROOT)
        lxp_split_after_separator(path);
    else
        lxp_trim_end(path);
}

/* Takes the next name of `rest` as it is written, for the heads. */
bool lxp_take_untrimmed(lxp_path *path, lxp_text *name);

/* Take the first or the last name that is left, or return false. */
bool lxp_take_first(lxp_path *path, lxp_name *name);
bool lxp_take_last(lxp_path *path, lxp_name *name);

size_t lxp_count_names(lxp_path path);

/* Takes the last name that no `..` cancels. `pending` starts at 0 and counts those `..` that have
 * not yet met their name. The path must have been through lxp_prepare_to_collapse. */
bool lxp_take_last_surviving(lxp_path *path, size_t *pending, lxp_name *name);

/* Takes a path just split from `text`, and returns false if its `..` cancel nothing. */
bool lxp_prepare_to_collapse(lxp_path *path, lxp_text text);

/* ---- Skipping names that need no decision ---- */

/* Both leave case alone, and write the syntax's own separator. Indexed by path->windows. */
extern const lxp_byte_rules lxp_syntax_rules[2];

LXP_HOT bool lxp_can_run(const lxp_path *path)
{
    return path->heads_taken == path->head_count && !path->rest.wide;
}

/* Takes a run that reached the end of what the kernel was given. Is its last stretch a whole name
 * that means what it says? */
LXP_HOT bool lxp_ends_with_plain_name(const lxp_path *path, lxp_run run)
{
    const char *name = path->rest.data + run.last_name;
    size_t size = run.size - run.last_name;
    if (size == 0 || name[size - 1] == '.')
        return false;
    if (run.size < path->rest.size)
        return lxp_is_separator(path->windows, (uint8_t)name[size]);
    return !(path->has_dos_devices && LXP_RARELY(lxp_starts_like_dos_device(name, size)) &&
             lxp_is_dos_device((lxp_text){name, size, false}));
}

/* The size of the whole names in a run, with the separator before each. */
LXP_HOT size_t lxp_whole_names(lxp_run run, bool last_is_whole)
{
    return last_is_whole ? run.size : run.last_name - (run.last_name > 0);
}

LXP_HOT void lxp_skip(lxp_path *path, size_t size)
{
    path->rest.data += size;
    path->rest.size -= size;
}

/* Skips separators and `.` up to the last separator before a name, and returns how much. A kernel
 * can then go on. */
size_t lxp_skip_empty_names(lxp_path *path);

/* Skips the plain names at the front, and returns their size. */
LXP_HOT size_t lxp_skip_plain_names(lxp_path *path)
{
    if (!lxp_can_run(path))
        return 0;
    size_t size = path->rest.size;
    lxp_run run = lxp_cpu->scan(path->rest.data, size, &lxp_syntax_rules[path->windows]);
    size = lxp_whole_names(run, run.size == size && lxp_ends_with_plain_name(path, run));
    lxp_skip(path, size);
    return size;
}

/* The most that is given to a kernel at a time, where there has to be a limit. */
enum { LXP_MAX_RUN = 1024 };

/* Takes plain names from the front and appends them, each after the rules' separator. */
LXP_HOT void lxp_copy_plain_names(lxp_path *path, const lxp_byte_rules *rules, lxp_builder *out)
{
    if (!lxp_can_run(path))
        return;
    size_t size = path->rest.size < LXP_MAX_RUN ? path->rest.size : LXP_MAX_RUN;
    char *room = lxp_room(out, 1 + LXP_MAX_RUN + LXP_WRITE_SLACK);
    size_t added = !lxp_separator_at(path, 0);
    *room = rules->written_separator;
    lxp_run run = lxp_cpu->write(path->rest.data, size, rules, room + added);
    size = lxp_whole_names(run, run.size == size && lxp_ends_with_plain_name(path, run));
    lxp_skip(path, size);
    out->size += size ? added + size : 0;
}

/* True only if no name is left, though separators may still hide that none is. */
LXP_HOT bool lxp_is_spent(const lxp_path *path)
{
    return path->rest.size == 0 && path->heads_taken == path->head_count;
}

unsigned lxp_hazards_of_name(const lxp_name *name);
unsigned lxp_take_hazards_slowly(lxp_path *path);

/* Takes all the names that are left, and returns their LXP_HAS_ bits. */
LXP_HOT unsigned lxp_take_hazards(lxp_path *path)
{
    lxp_skip_plain_names(path);
    return lxp_is_spent(path) ? 0 : lxp_take_hazards_slowly(path);
}

static inline unsigned lxp_hazards(lxp_path path)
{
    return lxp_take_hazards(&path);
}

/* The status for the gravest of these bits, or LEXPATH_OK. */
static inline lexpath_status lxp_hazard_status(unsigned hazards)
{
    if (hazards & LXP_HAS_NUL)
        return LEXPATH_E_NUL;
    if (hazards & LXP_HAS_TRAVERSAL)
        return LEXPATH_E_TRAVERSAL;
    return hazards ? LEXPATH_E_DEVICE : LEXPATH_OK;
}

#endif
