#include "path/possible.h"

#include "path/compare.h"

static bool is_named(const lxp_name *name, const char *word)
{
    return lxp_is_word(lxp_file_part(name->text), word);
}

static void place_share(lxp_place *place)
{
    lxp_path *path = &place->path;
    lxp_text server = path->heads[0].text;
    if (lxp_is_wsl_server(lxp_file_part(server)))
        path->heads[0].marks |= LXP_MARK_WSL_SERVER;
    /* A leading `;` names a network provider, and the real server comes after it. */
    if (server.size == 0 || lxp_unit(server, 0) == ';') {
        place->kind = LXP_UNKNOWN;
        return;
    }
    if (path->head_count < 2) {
        place->kind = LXP_WHOLE_SERVER;
        return;
    }
    lxp_text share = lxp_file_part(path->heads[1].text);
    size_t drive_size = 0;
    if (lxp_is_word(share, "admin$")) {
        place->kind = LXP_UNKNOWN;
    } else if (share.size && lxp_next_char(share, &drive_size) <= 0xFFFF &&
               lxp_is_word(lxp_after(share, drive_size), "$")) {
        path->anchor = LEXPATH_ANCHOR_DRIVE;
        path->drive = lxp_before(share, drive_size);
        path->head_count = 0;
    }
}

static void place_device(lxp_place *place)
{
    const lxp_name *device = place->path.head_count ? &place->path.heads[0] : NULL;
    /* These are no devices but ways to all of them. */
    if (!device || is_named(device, "globalroot") || is_named(device, "global") ||
        is_named(device, "unc"))
        place->kind = LXP_UNKNOWN;
    else if (!lxp_is_word(device->text, "pipe") && !lxp_is_word(device->text, "mailslot"))
        place->kind = LXP_UNSETTLED;
}

lxp_place lxp_place_of(const lxp_path *path)
{
    lxp_place place = {*path, lxp_is_absolute(path) ? LXP_SETTLED : LXP_UNSETTLED};
    if (path->anchor == LEXPATH_ANCHOR_UNC)
        place_share(&place);
    else if (path->anchor == LEXPATH_ANCHOR_DEVICE)
        place_device(&place);
    return place;
}

static bool on_same_volume(lexpath_dialect dialect, const lxp_path *a, const lxp_path *b)
{
    if (lxp_order_anchors(dialect, a, b))
        return false;
    /* Without their marks, so that a raw volume is on the same device as its folders. */
    return a->anchor != LEXPATH_ANCHOR_DEVICE ||
           lxp_order_texts(dialect, a->heads[0].text, b->heads[0].text) == 0;
}

lxp_overlap lxp_overlap_of(lexpath_dialect dialect, const lxp_place *path, const lxp_place *root)
{
    if (path->kind == LXP_UNKNOWN || root->kind == LXP_UNKNOWN)
        return LXP_ANYWHERE;
    if (on_same_volume(dialect, &path->path, &root->path))
        return LXP_NAMES_DECIDE;
    if (path->kind == LXP_UNSETTLED || root->kind == LXP_UNSETTLED)
        return LXP_ANYWHERE;
    bool may_be_shared =
        root->kind == LXP_WHOLE_SERVER && path->path.anchor == LEXPATH_ANCHOR_DRIVE;
    return may_be_shared ? LXP_ANYWHERE : LXP_APART;
}

bool lxp_places_differ(lexpath_dialect dialect, const lxp_place *a, const lxp_place *b)
{
    return a->kind != b->kind ||
           (a->kind != LXP_UNKNOWN && !on_same_volume(dialect, &a->path, &b->path));
}

static bool has_space_before_separator(const lxp_path *path)
{
    for (size_t at = 0; (at += lxp_find(lxp_after(path->rest, at), ' ')) < path->rest.size;)
        if (lxp_separator_at(path, ++at))
            return true;
    return false;
}

bool lxp_has_only_plain_names(lexpath_dialect dialect, const lxp_path *path)
{
    lxp_text rest = path->rest;
    char folded[LXP_MAX_RUN + LXP_WRITE_SLACK];
    if (dialect == LEXPATH_POSIX)
        return true;
    if (path->head_count || path->prefix || rest.size > LXP_MAX_RUN)
        return false;
    /* The kernel stops at what is ill-formed, and at a dot before a separator. */
    lxp_run run = lxp_cpu->write(rest.data, rest.size, &lxp_dialect_rules[dialect], folded);
    if (run.size < rest.size || (run.last_name < run.size && !lxp_ends_with_plain_name(path, run)))
        return false;
    return !path->windows ||
           (lxp_find(rest, '~') == rest.size && lxp_find(rest, ':') == rest.size &&
            !has_space_before_separator(path));
}

bool lxp_take_possible_root(lexpath_dialect dialect, lxp_path *path, lxp_path *root)
{
    for (lxp_name ours, theirs;;) {
        lxp_skip_same_names(dialect, path, root);
        if (!lxp_take_first(root, &theirs))
            return true;
        if (!lxp_take_first(path, &ours) || !lxp_names_match(dialect, &ours, &theirs, LXP_POSSIBLY))
            return false;
    }
}

bool lexpath_may_be_within(lexpath_dialect dialect, lexpath_str path, lexpath_str root)
{
    if (lxp_prepare(dialect))
        return true;
    lxp_path inner;
    lxp_path outer;
    lxp_split(&inner, dialect, lxp_narrow(path));
    lxp_split(&outer, dialect, lxp_narrow(root));
    lxp_place path_place = lxp_place_of(&inner);
    lxp_place root_place = lxp_place_of(&outer);
    lxp_overlap overlap = lxp_overlap_of(dialect, &path_place, &root_place);
    if (overlap == LXP_ANYWHERE ||
        (overlap == LXP_NAMES_DECIDE &&
         lxp_take_possible_root(dialect, &path_place.path, &root_place.path)))
        return true;
    if (lxp_equal_shares_may_part(dialect) && lexpath_is_within(dialect, path, root))
        return true;
    return (lxp_take_hazards(&inner) | lxp_take_hazards(&outer)) & LXP_ESCAPES;
}
