#include "possible/place.h"

static lxp_place *add_place(lxp_places *places, lxp_place place)
{
    places->at[places->count] = place;
    return &places->at[places->count++];
}

static void add_plainer_place(lxp_places *places, lxp_place place)
{
    places->plainest = places->count;
    add_place(places, place);
}

static lxp_place with_lead(lxp_place place, lexpath_str lead, size_t depth)
{
    place.lead = lead;
    place.has_lead = true;
    place.lead_depth = place.depth;
    place.depth = depth;
    return place;
}

static bool take_text(lxp_place *place, lexpath_str *text)
{
    lxp_name name;
    bool has_name = lxp_take_first(&place->path, &name);
    *text = has_name ? name.text : LEXPATH_LIT("");
    place->depth += has_name;
    return has_name;
}

/* Takes the next name if it may be this word. */
static bool take_word(lexpath_dialect dialect, lxp_place *place, const char *word)
{
    lxp_place ahead = *place;
    lexpath_str name;
    if (!take_text(&ahead, &name) || !lxp_may_be_word(dialect, name, word))
        return false;
    *place = ahead;
    return true;
}

static void may_be(lxp_places *places, lxp_whereabouts whereabouts)
{
    places->whereabouts = whereabouts > places->whereabouts ? whereabouts : places->whereabouts;
}

/* ---- Windows ---- */

/* The drive of an administrative share: `C` for `C$`, or nothing. */
static lexpath_str drive_of_share(lexpath_dialect dialect, lexpath_str share)
{
    lxp_letters letters;
    share = lxp_file_part(dialect, share);
    bool is_drive = share.size > 1 && share.data[--share.size] == '$' &&
                    lxp_read_letters(lxp_possible_rule(dialect), share, &letters) &&
                    lxp_may_be_one_char(&letters, 0, letters.size);
    return lxp_before(share, is_drive ? share.size : 0);
}

/* Each drive is shared as X$ by default, and any server may be this machine. */
static void add_share_of_drive(lxp_places *places, lxp_place place, lexpath_str share)
{
    place = with_lead(place, share, 0);
    place.on_any_server = place.lead_is_added = true;
    add_place(places, place);
}

static const char webdav_root[] = "davwwwroot";

lexpath_str lxp_webdav_host(lexpath_str server)
{
    return lxp_before(server, lxp_find(server, '@'));
}

bool lxp_is_webdav_root(lexpath_dialect dialect, lexpath_str share)
{
    return lxp_may_be_word(dialect, share, webdav_root);
}

static void add_places_of_server(lexpath_dialect dialect, lxp_places *places, lxp_place *place)
{
    lexpath_str server;
    take_text(place, &server);
    /* A leading `;` names a network provider, and the real server comes after it. */
    lxp_letters letters;
    lxp_read_letters(lxp_possible_rule(dialect), server, &letters);
    if (server.size == 0 || (letters.size && letters.chars[0] == ';'))
        may_be(places, LXP_ANYWHERE);
    if (lxp_may_be_word(dialect, server, LXP_WSL_SERVER) ||
        lxp_may_be_word(dialect, server, LXP_OTHER_WSL_SERVER)) {
        add_place(places, with_lead(*place, LEXPATH_LIT(LXP_OTHER_WSL_SERVER), 0));
        add_plainer_place(places, with_lead(*place, LEXPATH_LIT(LXP_WSL_SERVER), 0));
        return;
    }
    /* WebDAV reads \\host@SSL@443\DavWWWRoot\a, and all of that but the host and `a` is optional.
     */
    lexpath_str host = lxp_webdav_host(server);
    if (host.size < server.size)
        add_plainer_place(places, with_lead(*place, host, 0));
    if (take_word(dialect, place, webdav_root))
        add_plainer_place(places, with_lead(*place, host, 0));
}

static void add_places_of_share(lexpath_dialect dialect, lxp_places *places)
{
    lxp_place place = places->at[0];
    lexpath_str share;
    add_places_of_server(dialect, places, &place);
    take_text(&place, &share);
    /* That is the Windows folder, wherever it is installed. */
    if (lxp_may_be_word(dialect, share, "admin$"))
        may_be(places, LXP_ANYWHERE);
    place.path.drive = drive_of_share(dialect, share);
    if (place.path.drive.size) {
        add_plainer_place(places, place);
        add_share_of_drive(places, place, share);
    }
}

static void place_device(lexpath_dialect dialect, lxp_places *places)
{
    lexpath_str device;
    /* These are no devices but ways to all of them. */
    if (!take_text(&(lxp_place){.path = places->at[0].path}, &device) ||
        lxp_may_be_word(dialect, device, "globalroot") ||
        lxp_may_be_word(dialect, device, "global") || lxp_may_be_word(dialect, device, "unc")) {
        may_be(places, LXP_ANYWHERE);
        places->at[0].may_be_shared = true;
    } else if (lxp_order_texts(dialect, device, LEXPATH_LIT("pipe")) &&
               lxp_order_texts(dialect, device, LEXPATH_LIT("mailslot"))) {
        may_be(places, LXP_FLOATING);
    }
}

/* A stream of a name that is only dots may be the folder at hand, or the one above it, as in
 * C:\w\..::$INDEX_ALLOCATION\a. */
bool lxp_is_stream_of_dots(lexpath_dialect dialect, lexpath_str name)
{
    return name.size && lxp_file_part(dialect, name).size == 0 && lxp_has_byte(name, ':');
}

static bool has_stream_of_dots(lexpath_dialect dialect, lxp_path path)
{
    if (!lxp_has_byte(path.rest, ':'))
        return false;
    for (lexpath_str name; lxp_take_untrimmed(&path, &name);)
        if (lxp_is_stream_of_dots(dialect, name))
            return true;
    return false;
}

static void add_windows_places(lexpath_dialect dialect, lxp_places *places)
{
    const lxp_path *path = &places->at[0].path;
    if (has_stream_of_dots(dialect, *path))
        may_be(places, LXP_NAMELESS);
    if (path->anchor == LEXPATH_ANCHOR_UNC) {
        add_places_of_share(dialect, places);
    } else if (path->anchor == LEXPATH_ANCHOR_DEVICE) {
        place_device(dialect, places);
    } else if (path->anchor == LEXPATH_ANCHOR_DRIVE) {
        memcpy(places->share, path->drive.data, path->drive.size);
        places->share[path->drive.size] = '$';
        add_share_of_drive(places, places->at[0],
                           (lexpath_str){places->share, path->drive.size + 1});
    }
}

/* ---- A Mac ---- */

static bool take_folder_in_private(lexpath_dialect dialect, lxp_place *place, lexpath_str *name)
{
    return take_text(place, name) &&
           (lxp_may_be_word(dialect, *name, "etc") || lxp_may_be_word(dialect, *name, "tmp") ||
            lxp_may_be_word(dialect, *name, "var"));
}

/* /etc, /tmp and /var are links to the same names in /private. */
static void add_private_place(lexpath_dialect dialect, lxp_places *places, lxp_place place)
{
    lxp_place ahead = place;
    lexpath_str name;
    bool is_in_private = take_word(dialect, &ahead, "private");
    if (!take_folder_in_private(dialect, &ahead, &name))
        return;
    if (is_in_private)
        add_place(places, with_lead(ahead, name, place.depth));
    else
        add_place(places, with_lead(place, LEXPATH_LIT("private"), place.depth))->lead_is_added =
            true;
}

static void add_mac_places(lexpath_dialect dialect, lxp_places *places)
{
    lxp_place place = places->at[0];
    lxp_place ahead = place;
    lexpath_str flags;
    /* The kernel reads these as options for the lookup (xnu's vfs_lookup.c). */
    if (take_word(dialect, &ahead, ".nofollow") ||
        (take_word(dialect, &ahead, ".resolve") && take_text(&ahead, &flags)))
        add_plainer_place(places, place = ahead);
    /* It opens /.vol/VOLUME/INODE by number. */
    ahead = place;
    if (take_word(dialect, &ahead, ".vol"))
        may_be(places, LXP_NAMELESS);
    /* The writable folders of / are firmlinks to this volume. */
    ahead = place;
    if (take_word(dialect, &ahead, "system") && take_word(dialect, &ahead, "volumes") &&
        take_word(dialect, &ahead, "data"))
        add_plainer_place(places, place = ahead);
    add_private_place(dialect, places, place);
}

/* ---- Any system ---- */

void lxp_find_places(lexpath_dialect dialect, const lxp_path *path, lxp_places *places)
{
    unsigned hazards = lxp_hazards(*path);
    places->whereabouts = hazards & LXP_HAS_NUL      ? LXP_NAMELESS
                          : hazards & LXP_HAS_DOTDOT ? LXP_CLIMBING
                          : lxp_is_absolute(path)    ? LXP_FIXED
                                                     : LXP_FLOATING;
    places->count = 0;
    add_plainer_place(places, (lxp_place){.path = *path});
    if (path->windows)
        add_windows_places(dialect, places);
    else if (lxp_may_have_alias(dialect, path))
        add_mac_places(dialect, places);
}

void lxp_find_root_places(lexpath_dialect dialect, const lxp_path *root, lxp_places *places)
{
    lxp_find_places(dialect, root, places);
    lxp_place plainest = places->at[places->plainest];
    places->count = 0;
    add_plainer_place(places, plainest);
    /* A server with no share holds those of its drives, unless it is a web server. */
    lexpath_str server;
    if (root->anchor == LEXPATH_ANCHOR_UNC && lxp_count_names(*root) <= 1 &&
        !(take_text(&(lxp_place){.path = *root}, &server) &&
          lxp_webdav_host(server).size < server.size))
        add_place(places, (lxp_place){.path = lxp_path_from(dialect, LEXPATH_LIT("")),
                                      .on_any_server = true});
}

bool lxp_take_place_name(lexpath_dialect dialect, lxp_place *place, lxp_loose_name *name)
{
    lxp_name next = {.text = place->lead};
    if (!place->has_lead && !lxp_take_first(&place->path, &next))
        return false;
    place->depth = place->has_lead ? place->lead_depth : place->depth + 1;
    place->has_lead = false;
    next.below_share |= place->may_be_shared;
    *name = lxp_classify_name(dialect, &next);
    return true;
}

static uint64_t volume_of_drive(lexpath_dialect dialect, lexpath_str drive, bool is_rooted)
{
    char form[LXP_MAX_FOLDED_SIZE];
    if (drive.size > 1)
        drive = (lexpath_str){form, lxp_write_loose(lxp_possible_rule(dialect), drive, form)};
    uint64_t name =
        drive.size == 1 ? lxp_ascii_lower(lxp_byte(drive, 0)) : lxp_hash_loose_form(drive);
    return name << 8 | (is_rooted ? LEXPATH_ANCHOR_DRIVE : LEXPATH_ANCHOR_DRIVE_RELATIVE);
}

uint64_t lxp_volume_of_path(lexpath_dialect dialect, const lxp_path *path)
{
    if (path->drive.size)
        return volume_of_drive(dialect, path->drive, lxp_is_rooted(path));
    if (path->anchor != LEXPATH_ANCHOR_DEVICE)
        return path->anchor;
    /* By the text alone, so that a raw volume is on the same device as its folders. */
    lxp_path names = *path;
    lxp_name device = {.text = LEXPATH_LIT("")};
    lxp_take_first(&names, &device);
    return lxp_hash_name(dialect, &(lxp_name){.text = device.text}, 0) << 8 | LEXPATH_ANCHOR_DEVICE;
}

uint64_t lxp_volume_of(lexpath_dialect dialect, const lxp_place *place)
{
    return place->on_any_server ? LXP_ANY_SERVER : lxp_volume_of_path(dialect, &place->path);
}

bool lxp_may_be_anywhere(lexpath_dialect dialect, const lxp_places *path,
                         lxp_whereabouts root_whereabouts, uint64_t root_volume)
{
    if (path->whereabouts >= LXP_ANYWHERE || root_whereabouts >= LXP_ANYWHERE)
        return true;
    return (path->whereabouts == LXP_FLOATING || root_whereabouts == LXP_FLOATING) &&
           lxp_volume_of(dialect, &path->at[0]) != root_volume;
}

size_t lxp_meetings_at(lexpath_dialect dialect, const lxp_place *place,
                       lxp_meeting meetings[LXP_MAX_MEETINGS])
{
    size_t count = 0;
    const lxp_path *path = &place->path;
    meetings[count++] = (lxp_meeting){lxp_volume_of(dialect, place), false, *place};
    if (path->anchor == LEXPATH_ANCHOR_RELATIVE || place->lead_is_added)
        return count;
    /* `a` may be below any folder, D:a below any on that drive, and \a is at the top of any. */
    meetings[count++] = (lxp_meeting){LXP_NO_VOLUME, true, *place};
    if (path->drive.size && lxp_is_rooted(path))
        meetings[count++] =
            (lxp_meeting){volume_of_drive(dialect, path->drive, false), true, *place};
    if (path->windows && lxp_is_absolute(path)) {
        lxp_place top = *place;
        size_t volume_names = path->drive.size ? 0 : path->anchor == LEXPATH_ANCHOR_UNC ? 2 : 1;
        for (lxp_loose_name name; volume_names && lxp_take_place_name(dialect, &top, &name);)
            volume_names--;
        if (volume_names == 0)
            meetings[count++] = (lxp_meeting){LEXPATH_ANCHOR_ROOT, false, top};
    }
    return count;
}
