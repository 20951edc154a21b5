#include "split/plain.h"

#include <lexpath/glob.h>

/* A set of one is the escape that works under both syntaxes. Only under POSIX syntax can a name
 * hold a backslash, which would escape the set after it. */
static bool is_special(char c)
{
    return c && strchr("*?[{},\\", c);
}

static bool needs_escapes(lexpath_str name)
{
    for (size_t at = 0; at < name.size; at++)
        if (is_special(name.data[at]))
            return true;
    return false;
}

static void append_escaped(lxp_builder *out, lexpath_str name, bool windows)
{
    for (size_t at = 0; at < name.size; at++) {
        char c = name.data[at];
        bool is_odd_end = windows && at + 1 == name.size && (c == '.' || c == ' ' || c == ':');
        lxp_append(out, is_special(c) || is_odd_end ? lexpath_bytes((char[]){'[', c, ']'}, 3)
                                                    : lexpath_bytes(&c, 1));
    }
}

lexpath_status lexpath_glob_escape(lexpath_dialect dialect, lexpath_str path, lexpath_buf *out)
{
    if (!lxp_is_dialect(dialect))
        return LEXPATH_E_DIALECT;
    if (path.size == 0)
        return LEXPATH_E_EMPTY;
    lxp_path names = lxp_path_from(dialect, path);
    if (names.anchor == LEXPATH_ANCHOR_DEVICE)
        lxp_take_volume(&names);
    lxp_builder pattern;
    lxp_start(&pattern);
    size_t copied = 0;
    for (lxp_name name; lxp_take_first(&names, &name);) {
        if (!needs_escapes(name.text))
            continue;
        size_t start = (size_t)(name.text.data - path.data);
        lxp_append(&pattern, lxp_after(lxp_before(path, start), copied));
        append_escaped(&pattern, name.text, names.windows);
        /* What Windows trims is left out, since a name with wildcards may not end so. */
        for (copied = start + name.text.size;
             copied < path.size && !lxp_is_separator(names.windows, lxp_byte(path, copied));)
            copied++;
    }
    lxp_append(&pattern, lxp_after(path, copied));
    return lxp_finish(&pattern, out);
}
