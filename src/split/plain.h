/* Where the splitter meets the kernels: it turns a run of bytes into whole names, and skips or
 * copies the *plain* ones, which need no decision. */
#ifndef LXP_PLAIN_H
#define LXP_PLAIN_H

#include "kernel/kernel.h"
#include "split/split.h"
#include "text/builder.h"

/* Both leave case alone, and write the syntax's own separator. Indexed by path->windows. */
static const lxp_scan_config lxp_syntax_configs[2] = {{'/', 0, '/', false, NULL},
                                                      {'\\', ':', '\\', false, NULL}};

LXP_HOT bool lxp_can_run(const lxp_path *path)
{
    return !path->kernels_must_wait;
}

/* Takes a run that reached the end of what the kernel was given. Is its last stretch a whole name
 * that means what it says? */
LXP_HOT bool lxp_ends_with_plain_name(const lxp_path *path, lxp_run run)
{
    lexpath_str name = {path->rest.data + run.last_name, run.size - run.last_name};
    if (name.size == 0 || name.data[name.size - 1] == '.')
        return false;
    if (run.size < path->rest.size)
        return lxp_separator_at(path, run.size);
    return !(path->has_dos_devices && lxp_is_dos_device(name));
}

/* The size of the whole names in a run, with the separator before each. */
LXP_HOT size_t lxp_whole_names(lxp_run run, bool last_is_whole)
{
    return last_is_whole ? run.size : run.last_name - (run.last_name > 0);
}

/* Skips the plain names at the front, and returns their size. */
LXP_HOT size_t lxp_skip_plain_names(lxp_path *path)
{
    if (!lxp_can_run(path))
        return 0;
    size_t size = path->rest.size;
    lxp_run run = lxp_cpu->scan(path->rest.data, size, &lxp_syntax_configs[path->windows]);
    size = lxp_whole_names(run, run.size == size && lxp_ends_with_plain_name(path, run));
    lxp_skip(path, size);
    return size;
}

/* The most that is given to a kernel at a time, where there has to be a limit. */
enum { LXP_MAX_RUN = 1024 };

/* Takes plain names from the front and appends them, each after the config's separator. */
LXP_HOT void lxp_copy_plain_names(lxp_path *path, const lxp_scan_config *config, lxp_builder *out)
{
    if (!lxp_can_run(path))
        return;
    size_t size = path->rest.size < LXP_MAX_RUN ? path->rest.size : LXP_MAX_RUN;
    char *room = lxp_room(out, 1 + LXP_MAX_RUN + LXP_WRITE_SLACK);
    size_t added = !lxp_separator_at(path, 0);
    *room = config->written_separator;
    lxp_run run = lxp_cpu->write(path->rest.data, size, config, room + added);
    size = lxp_whole_names(run, run.size == size && lxp_ends_with_plain_name(path, run));
    lxp_skip(path, size);
    out->size += size ? added + size : 0;
}

#endif
