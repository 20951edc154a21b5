/* normalize, collapse, resolve and relative: each chooses names, and spell.c writes them. */
#include "path/compare.h"
#include "path/spell.h"

#include <stdlib.h>

static lexpath_status respell(lxp_path *path, lexpath_buf *out)
{
    lxp_draft draft;
    lxp_start_draft(&draft, path);
    lxp_add_names(&draft, path);
    return lxp_spell(&draft, out);
}

lexpath_status lexpath_normalize(lexpath_dialect dialect, lexpath_str path, lexpath_buf *out)
{
    if (!lxp_is_dialect(dialect))
        return LEXPATH_E_DIALECT;
    lxp_path parts;
    lxp_split(&parts, dialect, lxp_narrow(path));
    return respell(&parts, out);
}

/* ---- collapse ---- */

static char *prepend(char *start, lexpath_str text)
{
    return memcpy(start - text.size, text.data, text.size);
}

/* Writes backwards from `end`: the anchor as it was, a `.` that keeps the first name from being
 * read as part of it, and the names that survive. */
static lexpath_str write_survivors(lxp_path *path, lexpath_str text, char *end)
{
    lexpath_str anchor = {text.data, (size_t)(path->rest.data - text.data)};
    char *start = end;
    if (path->rest.size && lxp_separator_at(path, path->rest.size - 1))
        *--start = '/';
    path->heads_taken = path->head_count;
    size_t pending = 0;
    for (lxp_name name; lxp_take_last_surviving(path, &pending, &name);)
        start = prepend(prepend(start, lxp_str(name.text)), LEXPATH_LIT("/"));
    start = prepend(prepend(start, lexpath_cstr(lxp_is_rooted(path) ? "/." : ".")), anchor);
    return lexpath_bytes(start, (size_t)(end - start));
}

/* Windows cancels first and trims what is then the last name, so the survivors are read anew. */
lexpath_status lexpath_collapse(lexpath_dialect dialect, lexpath_str path, lexpath_buf *out)
{
    if (!lxp_is_dialect(dialect))
        return LEXPATH_E_DIALECT;
    lxp_path parts;
    lxp_split(&parts, dialect, lxp_narrow(path));
    if (!lxp_prepare_to_collapse(&parts, lxp_narrow(path)))
        return respell(&parts, out);
    size_t room = path.size + sizeof "/./";
    char *scratch = malloc(room);
    if (!scratch)
        return LEXPATH_E_MEMORY;
    lexpath_str survivors = write_survivors(&parts, path, scratch + room);
    lexpath_status status = lexpath_normalize(dialect, survivors, out);
    free(scratch);
    return status;
}

/* ---- resolve ---- */

/* Cuts a base down to its drive, share or device, if it certainly has one. */
static bool keep_only_volume(lxp_path *base)
{
    if (base->climb == LXP_OTHER_PREFIX ||
        (base->anchor == LEXPATH_ANCHOR_UNC && base->head_count < 2) ||
        (base->anchor == LEXPATH_ANCHOR_DEVICE && base->head_count < 1))
        return false;
    if (base->anchor == LEXPATH_ANCHOR_RELATIVE)
        base->anchor = LEXPATH_ANCHOR_ROOT;
    if (base->anchor == LEXPATH_ANCHOR_DRIVE_RELATIVE)
        base->anchor = LEXPATH_ANCHOR_DRIVE;
    base->heads[0].marks = 0;
    base->rest.size = 0;
    return true;
}

static bool fit_base(lexpath_dialect dialect, lxp_path *base, const lxp_path *declared)
{
    if (declared->anchor == LEXPATH_ANCHOR_ROOT)
        return keep_only_volume(base);
    return declared->anchor == LEXPATH_ANCHOR_RELATIVE ||
           (base->drive.size && lxp_order_texts(dialect, base->drive, declared->drive) == 0);
}

lexpath_status lexpath_resolve(lexpath_dialect dialect, lexpath_str base, lexpath_str declaration,
                               lexpath_buf *out)
{
    lexpath_status status = lxp_prepare(dialect);
    if (status || declaration.size == 0)
        return status ? status : LEXPATH_E_EMPTY;
    lxp_path declared;
    lxp_split(&declared, dialect, lxp_narrow(declaration));
    status = lxp_hazard_status(lxp_hazards(declared) & LXP_ESCAPES);
    if (status)
        return status;
    if (lxp_is_absolute(&declared))
        return respell(&declared, out);

    lxp_path start;
    lxp_split(&start, dialect, lxp_narrow(base));
    if (!fit_base(dialect, &start, &declared))
        return LEXPATH_E_ANCHOR;
    lxp_draft draft;
    lxp_start_draft(&draft, &start);
    lxp_add_names(&draft, &start);
    lxp_add_names(&draft, &declared);
    return lxp_spell(&draft, out);
}

/* ---- relative ---- */

lexpath_status lexpath_relative(lexpath_dialect dialect, lexpath_str base, lexpath_str path,
                                lexpath_buf *out)
{
    lexpath_status status = lxp_prepare(dialect);
    if (status)
        return status;
    lxp_path from;
    lxp_path to;
    lxp_split(&from, dialect, lxp_narrow(base));
    lxp_split(&to, dialect, lxp_narrow(path));
    if (lxp_order_anchors(dialect, &from, &to))
        return LEXPATH_E_ANCHOR;
    lxp_skip_same_names(dialect, &from, &to);
    if (!lxp_is_spent(&from))
        lxp_take_same_names(dialect, &from, &to, NULL);
    if (from.heads_taken < from.head_count)
        return LEXPATH_E_ANCHOR;
    /* No relative path says that its name is a raw device. */
    if (to.heads_taken == 0 && to.head_count && to.heads[0].marks)
        return LEXPATH_E_UNSPELLABLE;

    lxp_draft draft;
    lxp_start_draft(&draft, &(lxp_path){.windows = to.windows});
    const lxp_name up = {.text = lxp_narrow(LEXPATH_LIT(".."))};
    for (lxp_name name; lxp_take_first(&from, &name); lxp_add_name(&draft, &up))
        if (lxp_is_traversal(name.text))
            return lxp_discard(&draft.text, LEXPATH_E_UNSPELLABLE);
    lxp_add_names(&draft, &to);
    return lxp_spell(&draft, out);
}
