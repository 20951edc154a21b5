/* Reads the names after the anchor, from either end. */
#include "split/split.h"

static bool is_dot(lxp_text name)
{
    return name.size == 1 && lxp_unit(name, 0) == '.';
}

static bool trims(const lxp_path *path)
{
    return path->windows && path->prefix != LXP_VERBATIM;
}

LXP_HOT size_t find_name_start(lxp_text text, bool windows)
{
    while (text.size && !lxp_is_separator(windows, lxp_unit(text, text.size - 1)))
        text.size--;
    return text.size;
}

/* What follows the last separator. */
LXP_HOT lxp_text last_stretch(const lxp_path *path)
{
    lxp_text rest = path->rest;
    size_t start = rest.wide ? find_name_start(rest, path->windows)
                             : find_name_start(lxp_known_narrow(rest), path->windows);
    return lxp_after(path->rest, start);
}

static void drop_last_separators(lxp_path *path)
{
    while (path->rest.size && lxp_separator_at(path, path->rest.size - 1))
        path->rest.size--;
}

/* After this, a name is last in the sense of Windows exactly when it reaches the end of `rest`:
 * `a\.` loses its separator with the dot, while `a\ ` keeps it. */
void lxp_trim_end(lxp_path *path)
{
    if (!lxp_ends_in_dot_or_space(path->rest))
        return;
    while (is_dot(last_stretch(path))) {
        path->rest.size--;
        drop_last_separators(path);
    }
    if (trims(path) && !lxp_is_traversal(last_stretch(path)))
        path->rest = lxp_without_dots_and_spaces(path->rest);
}

LXP_HOT void finish_name(const lxp_path *path, lxp_text text, bool is_last, lxp_name *name)
{
    bool ends_in_one_dot = text.size >= 2 && lxp_unit(text, text.size - 1) == '.' &&
                           lxp_unit(text, text.size - 2) != '.';
    if (ends_in_one_dot && trims(path))
        text.size--;
    bool is_device = is_last && path->has_dos_devices && lxp_is_dos_device(text);
    *name = (lxp_name){text, is_device ? LXP_MARK_DEVICE : 0, path->exact};
}

LXP_HOT size_t find_separator(lxp_text text, size_t at, bool windows)
{
    while (at < text.size && !lxp_is_separator(windows, lxp_unit(text, at)))
        at++;
    return at;
}

bool lxp_take_untrimmed(lxp_path *path, lxp_text *name)
{
    lxp_text rest = path->rest;
    for (size_t start = 0, end = 0; start < rest.size; start = end + 1) {
        end = rest.wide ? find_separator(rest, start, path->windows)
                        : find_separator(lxp_known_narrow(rest), start, path->windows);
        *name = lxp_after(lxp_before(rest, end), start);
        if (name->size && !is_dot(*name)) {
            path->rest = lxp_after(rest, end);
            return true;
        }
    }
    path->rest = lxp_after(rest, rest.size);
    return false;
}

bool lxp_take_first(lxp_path *path, lxp_name *name)
{
    if (path->heads_taken < path->head_count) {
        *name = path->heads[path->heads_taken++];
        return true;
    }
    lxp_text text;
    if (!lxp_take_untrimmed(path, &text))
        return false;
    finish_name(path, text, path->rest.size == 0, name);
    return true;
}

static bool take_last_of_rest(lxp_path *path, lxp_name *name)
{
    for (size_t end = path->rest.size; path->rest.size;) {
        drop_last_separators(path);
        lxp_text text = last_stretch(path);
        bool is_last = path->rest.size == end;
        path->rest.size -= text.size;
        if (text.size && !is_dot(text)) {
            finish_name(path, text, is_last, name);
            return true;
        }
    }
    return false;
}

bool lxp_take_last(lxp_path *path, lxp_name *name)
{
    if (take_last_of_rest(path, name))
        return true;
    if (path->heads_taken == path->head_count)
        return false;
    *name = path->heads[--path->head_count];
    return true;
}

size_t lxp_count_names(lxp_path path)
{
    size_t count = 0;
    for (lxp_name name; lxp_take_first(&path, &name);)
        count++;
    return count;
}

bool lxp_take_last_surviving(lxp_path *path, size_t *pending, lxp_name *name)
{
    while (take_last_of_rest(path, name)) {
        if (lxp_is_traversal(name->text))
            ++*pending;
        else if (*pending)
            --*pending;
        else
            return true;
    }
    /* Nothing is above a root or share, but a relative path can leave its start. */
    if (lxp_is_rooted(path) || !*pending)
        return lxp_take_last(path, name);
    --*pending;
    *name = (lxp_name){.text = lxp_narrow(LEXPATH_LIT(".."))};
    return true;
}
