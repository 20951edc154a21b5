/* Where the splitter meets the kernels: it turns a run of bytes into whole names, and skips or
 * copies those that need no decision. */
#ifndef LXP_SKIP_H
#define LXP_SKIP_H

#include "kernel/kernel.h"
#include "split/split.h"
#include "text/builder.h"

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
    return (lxp_is_letter(lxp_unit(all, 2)) || lxp_is_digit(lxp_unit(all, 2))) &&
           !lxp_is_word(lxp_before(lxp_after(all, 2), 3), "wsl");
}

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

/* ---- Hazards, which no skipped name has ---- */

/* What keeps a path from lying certainly within another. */
enum { LXP_HAS_TRAVERSAL = 1, LXP_HAS_NUL = 2, LXP_HAS_DEVICE = 4 };

/* A path with one of these may be anywhere. */
enum { LXP_ESCAPES = LXP_HAS_TRAVERSAL | LXP_HAS_NUL };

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
