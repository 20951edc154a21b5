/* The Windows anchors that start with a separator, and the names that Windows reserves. */
#include "split/skip.h"

enum { PREFIX_SIZE = 4 };

bool lxp_is_wsl_server(lxp_text name)
{
    return lxp_is_word(name, "wsl$") || lxp_is_word(name, "wsl.localhost");
}

static bool is_port_number(lxp_text text)
{
    size_t size = 0;
    lxp_char c = text.size ? lxp_next_char(text, &size) : 0;
    bool is_superscript = c == 0xB9 || c == 0xB2 || c == 0xB3;
    return size == text.size && ((c >= '1' && c <= '9') || is_superscript);
}

bool lxp_is_dos_device(lxp_text name)
{
    if (!name.wide && !lxp_starts_like_dos_device(name.data, name.size))
        return false;
    size_t size = 0;
    while (size < name.size && lxp_unit(name, size) != '.' && lxp_unit(name, size) != ':')
        size++;
    lxp_text stem = lxp_without_dots_and_spaces(lxp_before(name, size));
    if (stem.size < 3)
        return false;
    if (lxp_is_word(lxp_before(stem, 3), "com") || lxp_is_word(lxp_before(stem, 3), "lpt"))
        return is_port_number(lxp_after(stem, 3));
    return lxp_is_word(stem, "con") || lxp_is_word(stem, "prn") || lxp_is_word(stem, "aux") ||
           lxp_is_word(stem, "nul") || lxp_is_word(stem, "conin$") || lxp_is_word(stem, "conout$");
}

size_t lxp_find_forbidden(lxp_text name)
{
    size_t at = 0;
    while (at < name.size && lxp_unit(name, at) >= ' ' && !strchr("<>:\"/\\|?*", name.data[at]))
        at++;
    return at;
}

static lxp_prefix read_prefix(const lxp_path *path)
{
    lxp_text text = path->rest;
    if (text.size >= PREFIX_SIZE) {
        lxp_text start = lxp_before(text, PREFIX_SIZE);
        if (lxp_is_word(start, "\\\\?\\") || (lxp_is_word(start, "\\??\\") && text.size > 4))
            return LXP_VERBATIM;
    }
    bool is_device = text.size >= 3 && lxp_separator_at(path, 1) &&
                     (lxp_unit(text, 2) == '.' || lxp_unit(text, 2) == '?') &&
                     (text.size == 3 || lxp_separator_at(path, 3));
    return is_device ? LXP_OTHER_PREFIX : LXP_NO_PREFIX;
}

static void set_share(lxp_path *path, lxp_text server, const lxp_text *share)
{
    path->anchor = LEXPATH_ANCHOR_UNC;
    path->exact = lxp_is_wsl_server(server);
    path->heads[0] = (lxp_name){server, path->exact ? LXP_MARK_WSL_SERVER : 0, false};
    if (share)
        path->heads[1] = (lxp_name){*share, 0, false};
    path->head_count = share ? 2 : 1;
}

/* Here the server may be empty, and neither name loses a single dot. */
static void split_plain_unc(lxp_path *path)
{
    lxp_text server = lxp_before(path->rest, 0);
    lxp_text share;
    if (path->rest.size && !lxp_separator_at(path, 0))
        lxp_take_untrimmed(path, &server);
    set_share(path, server, lxp_take_untrimmed(path, &share) ? &share : NULL);
}

/* The names are cleaned first, and the drive or `UNC` is read from what is left. */
static void split_after_prefix(lxp_path *path)
{
    lxp_name first;
    lxp_name server;
    lxp_name share;
    path->anchor = LEXPATH_ANCHOR_DEVICE;
    if (!lxp_take_first(path, &first))
        return;
    bool has_separator = path->rest.size > 0;
    size_t drive_size = lxp_drive_size(first.text);
    if (drive_size && first.text.size == drive_size + 1 && has_separator) {
        path->anchor = LEXPATH_ANCHOR_DRIVE;
        path->drive = lxp_before(first.text, drive_size);
    } else if (lxp_is_word(first.text, "unc") && lxp_take_first(path, &server)) {
        set_share(path, server.text, lxp_take_first(path, &share) ? &share.text : NULL);
    } else {
        first.marks = has_separator || lxp_is_traversal(first.text) ? 0 : LXP_MARK_DEVICE;
        path->heads[path->head_count++] = first;
    }
}

void lxp_split_after_separator(lxp_path *path)
{
    path->prefix = read_prefix(path);
    if (path->prefix == LXP_NO_PREFIX && !lxp_separator_at(path, 1)) {
        lxp_trim_end(path);
        return;
    }
    size_t lead = path->prefix == LXP_NO_PREFIX ? 2 : PREFIX_SIZE - 1;
    path->has_dos_devices = false;
    path->rest = lxp_after(path->rest, lead);
    lxp_trim_end(path);
    if (path->prefix == LXP_NO_PREFIX) {
        split_plain_unc(path);
        return;
    }
    split_after_prefix(path);
    lxp_text rest = path->rest;
    if (lxp_take_hazards(path) & LXP_HAS_TRAVERSAL)
        path->climb = path->prefix;
    path->rest = rest;
    path->heads_taken = 0;
}

bool lxp_prepare_to_collapse(lxp_path *path, lxp_text text)
{
    if (path->climb == LXP_OTHER_PREFIX) {
        /* Here `..` climbs right up to the prefix, so a drive or share is a name like any other. */
        const char *start = text.data + PREFIX_SIZE - 1;
        path->rest.size += (size_t)(path->rest.data - start);
        path->rest.data = start;
        path->anchor = LEXPATH_ANCHOR_DEVICE;
        path->head_count = 0;
    }
    return path->prefix != LXP_VERBATIM && lxp_hazards(*path) & LXP_HAS_TRAVERSAL;
}
