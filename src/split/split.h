/* The one splitter: text in, an anchor and names out. It never allocates, and knows nothing of case
 * beyond the ASCII words that Windows reserves. */
#ifndef LXP_SPLIT_H
#define LXP_SPLIT_H

#include "text/text.h"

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
    return !lxp_is_letter(fourth) || fourth == 'i' || fourth == 'o';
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

/* True only if no name is left, though separators may still hide that none is. */
LXP_HOT bool lxp_is_spent(const lxp_path *path)
{
    return path->rest.size == 0 && path->heads_taken == path->head_count;
}

size_t lxp_count_names(lxp_path path);

/* Takes the last name that no `..` cancels. `pending` starts at 0 and counts those `..` that have
 * not yet met their name. The path must have been through lxp_prepare_to_collapse. */
bool lxp_take_last_surviving(lxp_path *path, size_t *pending, lxp_name *name);

/* Takes a path just split from `text`, and returns false if its `..` cancel nothing. */
bool lxp_prepare_to_collapse(lxp_path *path, lxp_text text);

#endif
