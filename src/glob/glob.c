/* The splitter cuts a pattern into names, so a pattern is cleaned exactly as a path is. */
#include "glob/glob.h"

#include <stdlib.h>

/* Moves the anchor and the names before the first wildcard to the root. */
static void take_literal_root(lexpath_glob *glob, lxp_path *names)
{
    glob->root = *names;
    lxp_path ahead = *names;
    for (lxp_name name; lxp_take_first(&ahead, &name); *names = ahead) {
        if (!lxp_has_wildcard(name.text))
            continue;
        bool is_head = ahead.heads_taken > names->heads_taken;
        glob->root.rest.size = is_head ? 0 : (size_t)(name.text.data - glob->root.rest.data);
        glob->root.head_count = names->heads_taken;
        return;
    }
}

static lexpath_status refuse_escapes(const lexpath_glob *glob, lxp_path names, lexpath_error *error)
{
    for (lxp_name name; lxp_take_first(&names, &name);) {
        lexpath_status status = lxp_hazard_status(lxp_hazards_of_name(&name) & LXP_ESCAPES);
        if (status)
            return lxp_fail(error, status, (size_t)(name.text.data - glob->text), NULL);
    }
    return LEXPATH_OK;
}

static lexpath_status compile(lexpath_glob *glob, lexpath_str base, lexpath_str pattern,
                              lexpath_error *error)
{
    lxp_path names;
    lxp_split(&names, glob->dialect, lxp_narrow(pattern));
    lexpath_status status = refuse_escapes(glob, names, error);
    if (status)
        return status;
    lxp_text volume = names.anchor == LEXPATH_ANCHOR_DEVICE && names.head_count
                          ? names.heads[0].text
                          : names.drive;
    if (lxp_has_wildcard(volume))
        return lxp_fail(error, LEXPATH_E_SYNTAX, (size_t)(volume.data - glob->text),
                        "a drive or device cannot be a wildcard: start with ** to match any");
    if (base.size == 0) {
        glob->any_anchor = pattern.size >= 2 && memcmp(pattern.data, "**", 2) == 0;
        take_literal_root(glob, &names);
        return lxp_compile_names(glob, &names, pattern.size, error);
    }
    if (names.anchor != LEXPATH_ANCHOR_RELATIVE)
        return lxp_fail(error, LEXPATH_E_ANCHOR, 0, "a pattern below a base must be relative");
    lxp_split(&glob->root, glob->dialect, lxp_narrow(base));
    status = lxp_hazard_status(lxp_hazards(glob->root) & LXP_ESCAPES);
    if (status)
        return lxp_fail(error, status, 0, "the base holds '..' or a NUL");
    return lxp_compile_names(glob, &names, pattern.size, error);
}

lexpath_status lexpath_glob_new(lexpath_dialect dialect, lexpath_str base, lexpath_str pattern,
                                lexpath_glob **glob, lexpath_error *error)
{
    lexpath_status status = lxp_prepare(dialect);
    if (status)
        return lxp_fail(error, status, 0, NULL);
    if (pattern.size == 0)
        return lxp_fail(error, LEXPATH_E_EMPTY, 0, "the pattern is empty");
    lexpath_glob *made = calloc(1, sizeof *made + pattern.size + base.size + 1);
    if (!made)
        return lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    made->dialect = dialect;
    pattern.data = memcpy(made->text, pattern.data, pattern.size);
    base.data = memcpy(made->text + pattern.size, lxp_narrow(base).data, base.size);
    status = compile(made, base, pattern, error);
    if (status)
        lexpath_glob_free(made);
    else
        *glob = made;
    return status;
}

void lexpath_glob_free(lexpath_glob *glob)
{
    if (!glob)
        return;
    free(glob->steps);
    free(glob->ranges);
    free(glob);
}
