/* From a path as a configuration file has it to an absolute one. Each refusal here stands for a
 * denial that would otherwise land in a folder that does not exist, and so deny nothing. */
#include "split/split.h"
#include "text/builder.h"

static const char *find_mistake(lexpath_dialect dialect, lexpath_str path)
{
    if (!lxp_is_windows(dialect) && (lexpath_looks_like_windows(path) || lxp_has_byte(path, '\\')))
        return "a drive or backslash is for Windows alone: write / between names";
    bool is_other_home = path.size > 1 && path.data[0] == '~' && lxp_is_letter(lxp_byte(path, 1));
    if (is_other_home || lexpath_starts_with_variable(dialect, path))
        return "it starts with a variable that is not expanded: write ${NAME}, or put ./ before a name that only looks like one";
    return NULL;
}

static lexpath_status resolve_strictly(lexpath_dialect dialect, lexpath_str base, lexpath_buf *path,
                                       lexpath_error *error)
{
    const char *mistake = find_mistake(dialect, lexpath_buf_str(path));
    if (mistake)
        return lxp_fail(error, LEXPATH_E_SYNTAX, 0, mistake);
    lexpath_status status = lexpath_resolve(dialect, base, lexpath_buf_str(path), path);
    status = status ? status : lexpath_hazard(dialect, lexpath_buf_str(path));
    if (status)
        return lxp_fail(error, status, 0, NULL);
    if (!lexpath_is_absolute(dialect, lexpath_buf_str(path)))
        return lxp_fail(error, LEXPATH_E_ANCHOR, 0,
                        "the path is not absolute, and no base makes it so");
    return LEXPATH_OK;
}

lexpath_status lexpath_locate(lexpath_dialect dialect, lexpath_str base, lexpath_str declaration,
                              lexpath_lookup *lookup, void *context, lexpath_buf *out,
                              lexpath_error *error)
{
    lexpath_buf path = {0};
    lexpath_status status = lexpath_expand(dialect, declaration, lookup, context, &path, error);
    status = status ? status : resolve_strictly(dialect, base, &path, error);
    if (!status && lxp_assign(out, lexpath_buf_str(&path)))
        status = lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    lexpath_buf_free(&path);
    return status;
}
