#include "pairing/way.h"

lexpath_status lxp_check_way(const lxp_origin *origin, lexpath_str path)
{
    if (!origin->base.size)
        return LEXPATH_OK;
    if (lexpath_common_names(origin->dialect, path, origin->base) != (ptrdiff_t)origin->base_count)
        return LEXPATH_E_ANCHOR;
    if (!lexpath_has_traversal(origin->dialect, path))
        return LEXPATH_OK;
    lxp_way way;
    lxp_start_way(&way, origin, path);
    for (lxp_name name; lxp_next_on_way(&way, &name);)
        if (lxp_is_dotdot(name.text))
            return LEXPATH_E_TRAVERSAL;
    return LEXPATH_OK;
}

void lxp_start_way(lxp_way *way, const lxp_origin *origin, lexpath_str path)
{
    lxp_name name;
    way->path = lxp_path_from(origin->dialect, path);
    way->anchor_size = 0;
    for (size_t i = 0; i < origin->base_count; i++)
        lxp_take_first(&way->path, &name);
    if (origin->base.size || way->path.anchor == LEXPATH_ANCHOR_RELATIVE)
        return;
    way->anchor[0] = '/';
    way->anchor[1] = (char)('0' + way->path.anchor);
    memcpy(way->anchor + 2, lxp_not_null(way->path.drive).data, way->path.drive.size);
    way->anchor_size = 2 + way->path.drive.size;
}

bool lxp_next_on_way(lxp_way *way, lxp_name *name)
{
    if (way->anchor_size) {
        *name = (lxp_name){.text = {way->anchor, way->anchor_size}};
        way->anchor_size = 0;
        return true;
    }
    if (!lxp_take_first(&way->path, name))
        return false;
    if (name->marks & LXP_MARK_WSL_SERVER)
        name->text = LEXPATH_LIT(LXP_WSL_SERVER);
    name->marks = 0;
    return true;
}

void lxp_write_way(const lxp_origin *origin, lexpath_str path, lexpath_dialect folded_by,
                   bool keeps_exact_names, lxp_builder *out)
{
    lxp_way way;
    lxp_start_way(&way, origin, path);
    size_t count = 0;
    for (lxp_name name; lxp_next_on_way(&way, &name);) {
        name.exact &= keeps_exact_names;
        if (count++)
            lxp_append_byte(out, '/');
        lxp_append_folded(out, folded_by, &name);
    }
}

lexpath_str lxp_cut_way(const lxp_origin *origin, lexpath_str path, size_t count)
{
    lxp_way way;
    lxp_name name;
    lxp_start_way(&way, origin, path);
    while (count && lxp_next_on_way(&way, &name))
        count--;
    bool ends_at_anchor = way.path.rest.data == way.path.start && lxp_is_rooted(&way.path);
    size_t size = (size_t)(way.path.rest.data - path.data) + ends_at_anchor;
    return lxp_before(path, size < path.size ? size : path.size);
}

/* Windows rules would take a Linux file `a\Thumbs.db` or `Thumbs.db.` for `Thumbs.db`. So such a
 * character is written 0xF000 higher, as WSL does, where only a wildcard matches it. */
static void append_literally(lexpath_dialect dialect, lexpath_str name, lxp_builder *out)
{
    size_t done = 0;
    for (size_t at = 0; lxp_is_windows(dialect) && at < name.size; at++) {
        unsigned byte = lxp_byte(name, at);
        if (byte == '\\' || byte == ':' || (at + 1 == name.size && (byte == '.' || byte == ' '))) {
            char stand_in[LXP_MAX_CHAR_SIZE];
            lxp_append(out, lxp_after(lxp_before(name, at), done));
            lxp_append(out, (lexpath_str){stand_in, lxp_put_char(stand_in, 0xF000 + byte)});
            done = at + 1;
        }
    }
    lxp_append(out, lxp_after(name, done));
}

lexpath_status lxp_is_excluded(const lexpath_rules *rules, lexpath_dialect dialect,
                               const lxp_origin *origin, lexpath_str path, bool *is_excluded)
{
    lxp_builder text;
    lxp_way way;
    lxp_start(&text);
    lxp_start_way(&way, origin, path);
    lxp_append(&text, way.anchor_size ? lxp_cut_way(origin, path, 1) : LEXPATH_LIT("./"));
    way.anchor_size = 0;
    /* With a separator after it, `aux.c` is the file that a listing means, and no device. */
    for (lxp_name name; lxp_next_on_way(&way, &name); lxp_append_byte(&text, '/'))
        append_literally(dialect, name.text, &text);
    lexpath_decision decision = lexpath_rules_decide(rules, lxp_built(&text));
    *is_excluded = decision.rule && decision.level == 0 && decision.is_certain;
    return lxp_discard(&text, LEXPATH_OK);
}
