/* `file:` URIs, in the forms of RFC 8089 and its appendix on Windows. */
#include "convert/convert.h"
#include "convert/host.h"

static const char hex_digits[] = "0123456789ABCDEF";

/* A URI has no verbatim prefix, so whoever opens it would trim such a name or reach a device. */
static lexpath_status refuse_odd_name(const lxp_conversion *job, lexpath_str name,
                                      bool may_be_device, const char *cause)
{
    if (lxp_is_dotdot(name) || lxp_starts_with(name, "..:"))
        return lxp_refuse(job, LEXPATH_E_TRAVERSAL, cause, NULL);
    if (name.size == 0 || lxp_ends_in_dot_or_space(name))
        return lxp_refuse(job, LEXPATH_E_UNSPELLABLE, cause,
                          "a URI cannot keep a name that is empty or ends in a dot or space");
    if (may_be_device && lxp_is_dos_device(name))
        return lxp_refuse(job, LEXPATH_E_DEVICE, cause, "in a URI this name is a device");
    return LEXPATH_OK;
}

/* ---- To a URI ---- */

/* Those that RFC 3986 calls unreserved, and the `$` of `c$`. */
__extension__ static const bool stays_as_it_is[256] = {
    ['a' ... 'z'] = true, ['A' ... 'Z'] = true, ['0' ... '9'] = true, ['-'] = true,
    ['.'] = true,         ['_'] = true,         ['~'] = true,         ['$'] = true};

/* Appends a slash and the name. */
static void append_encoded(lxp_builder *uri, lexpath_str name)
{
    enum { MAX_PIECE = LXP_MAX_ROOM / 3 };
    lxp_append_byte(uri, '/');
    for (size_t at = 0; at < name.size;) {
        char *start = lxp_room(uri, LXP_MAX_ROOM);
        char *out = start;
        for (size_t end = name.size - at < MAX_PIECE ? name.size : at + MAX_PIECE; at < end; at++) {
            unsigned byte = lxp_byte(name, at);
            bool stays = stays_as_it_is[byte];
            out[0] = (char)(stays ? byte : '%');
            out[1] = hex_digits[byte >> 4];
            out[2] = hex_digits[byte & 15];
            out += 3 - 2 * stays;
        }
        uri->size += (size_t)(out - start);
    }
}

LXP_HOT bool has_no_names(lxp_path path)
{
    lxp_skip_empty_names(&path);
    return path.rest.size == lxp_separator_at(&path, 0);
}

static void append_start(lxp_builder *uri, const lxp_path *path, lexpath_str server)
{
    lxp_append(uri, LEXPATH_LIT("file:/"));
    if (path->drive.size) {
        lxp_append(uri, LEXPATH_LIT("//"));
        lxp_append(uri, path->drive);
        lxp_append_byte(uri, ':');
        if (has_no_names(*path))
            lxp_append_byte(uri, '/');
    } else if (lxp_is_word(server, "localhost")) {
        lxp_append(uri, LEXPATH_LIT("//")); /* as a host it would mean this machine's own drives */
    }
}

static lexpath_status read_absolute(const lxp_conversion *job, lexpath_dialect dialect,
                                    lxp_path *path)
{
    lexpath_status status = lxp_read_input(job, dialect, path);
    if (status || lxp_is_absolute(path))
        return status;
    return lxp_refuse(job, LEXPATH_E_ANCHOR, NULL, "a file: URI needs an absolute path");
}

lexpath_status lexpath_windows_to_uri(lexpath_str path, lexpath_buf *out, lexpath_error *error)
{
    const lxp_conversion job = {path, error};
    lxp_path names;
    lexpath_status status = read_absolute(&job, LEXPATH_WINDOWS, &names);
    if (status)
        return status;
    lxp_path ahead = names;
    lexpath_str server = lxp_not_null(lxp_take_volume(&ahead).names[0].text);
    if (lxp_has_byte(server, ':'))
        return lxp_refuse(&job, LEXPATH_E_ANCHOR, NULL, "a host cannot hold a colon");
    status = lxp_check_host(&job, server, server.data);
    if (status)
        return status;
    lxp_builder uri;
    lxp_start(&uri);
    append_start(&uri, &names, server);
    for (lxp_name name; lxp_take_first(&names, &name);) {
        status = refuse_odd_name(&job, name.text, names.drive.size && has_no_names(names),
                                 name.text.data);
        if (status)
            return lxp_discard(&uri, status);
        append_encoded(&uri, name.text);
    }
    return lxp_conclude(&job, lxp_finish(&uri, out));
}

/* As in the WHATWG URL Standard, which calls it a "Windows drive letter". */
static bool looks_like_drive(lexpath_str name)
{
    return name.size == 2 && lxp_is_drive_letter(lxp_before(name, 1)) &&
           (name.data[1] == ':' || name.data[1] == '|');
}

lexpath_status lexpath_posix_to_uri(lexpath_str path, lexpath_buf *out, lexpath_error *error)
{
    const lxp_conversion job = {path, error};
    lxp_path names;
    lexpath_status status = read_absolute(&job, LEXPATH_POSIX, &names);
    if (status)
        return status;
    lxp_builder uri;
    lxp_start(&uri);
    lxp_append(&uri, LEXPATH_LIT("file://"));
    const size_t start = uri.size;
    for (lexpath_str name; lxp_take_untrimmed(&names, &name);) {
        if (uri.size == start && looks_like_drive(name))
            return lxp_discard(&uri, lxp_refuse(&job, LEXPATH_E_UNSPELLABLE, name.data,
                                                "in a URI this name is a drive"));
        append_encoded(&uri, name);
    }
    if (uri.size == start)
        lxp_append_byte(&uri, '/');
    return lxp_conclude(&job, lxp_finish(&uri, out));
}

/* ---- From a URI ---- */

static int hex_value(lexpath_str text, size_t at)
{
    unsigned digit = at < text.size ? lxp_ascii_lower(lxp_byte(text, at)) : 0;
    return lxp_is_digit(digit) ? (int)(digit - '0')
           : digit - 'a' < 6   ? (int)(digit - 'a' + 10)
                               : -1;
}

static lexpath_status decode(const lxp_conversion *job, bool windows, lexpath_str segment,
                             lxp_builder *name)
{
    name->size = 0;
    for (size_t at = 0; at < segment.size; at++) {
        const char *cause = segment.data + at;
        int byte = (uint8_t)*cause;
        /* A browser's parser drops a tab or line break anywhere, and any control at the end. */
        if (byte && byte < ' ')
            return lxp_refuse(job, LEXPATH_E_SYNTAX, cause,
                              "a control character has to be percent-encoded");
        if (byte == '\\')
            return lxp_refuse(job, LEXPATH_E_SYNTAX, cause,
                              "some readers take a backslash for a slash: write %5C");
        if (byte == '?' || byte == '#')
            return lxp_refuse(job, LEXPATH_E_SYNTAX, cause, "a path has no query or fragment");
        if (byte == '%' && (hex_value(segment, at + 1) < 0 || hex_value(segment, at + 2) < 0))
            return lxp_refuse(job, LEXPATH_E_SYNTAX, cause, "'%' needs two hex digits after it");
        if (byte == '%') {
            byte = hex_value(segment, at + 1) * 16 + hex_value(segment, at + 2);
            at += 2;
        }
        if (byte == 0)
            return lxp_refuse(job, LEXPATH_E_NUL, cause, NULL);
        if (lxp_is_separator(windows, (unsigned)byte))
            return lxp_refuse(job, LEXPATH_E_UNSPELLABLE, cause,
                              "a name holds an encoded separator");
        lxp_append_byte(name, (char)byte);
    }
    return name->failed ? lxp_conclude(job, LEXPATH_E_MEMORY) : LEXPATH_OK;
}

typedef struct {
    lxp_conversion job;
    lxp_path segments;
    lexpath_str segment; /* the last one read, as it is written */
    lxp_builder name;    /* and decoded */
    lexpath_status status;
} uri_reader;

static bool read_segment(uri_reader *in)
{
    if (in->status || !lxp_take_untrimmed(&in->segments, &in->segment))
        return false;
    in->status = decode(&in->job, in->segments.windows, in->segment, &in->name);
    return !in->status;
}

static lexpath_str decoded(const uri_reader *in)
{
    return lxp_built(&in->name);
}

static bool is_drive(const uri_reader *in)
{
    return looks_like_drive(decoded(in)) && (in->name.data[1] == ':' || in->segment.data[1] == '|');
}

static void start_reading(uri_reader *in, lexpath_str uri, bool windows, lexpath_error *error)
{
    bool has_scheme = lxp_starts_with(uri, "file:");
    in->job = (lxp_conversion){uri, error};
    in->segments = (lxp_path){
        .rest = has_scheme ? lxp_after(uri, strlen("file:")) : LEXPATH_LIT(""), .windows = windows};
    in->status = has_scheme
                     ? LEXPATH_OK
                     : lxp_refuse(&in->job, LEXPATH_E_SYNTAX, NULL, "it does not start with file:");
    lxp_start(&in->name);
}

static lexpath_status finish_reading(uri_reader *in, lxp_draft *draft, lexpath_buf *out)
{
    lxp_discard(&in->name, in->status);
    return in->status ? lxp_discard(&draft->text, in->status)
                      : lxp_conclude(&in->job, lxp_spell(draft, out));
}

static size_t count_slashes(const uri_reader *in)
{
    size_t slashes = 0;
    while (lxp_separator_at(&in->segments, slashes))
        slashes++;
    return slashes;
}

/* ---- To Windows ---- */

/* Reads up to the drive or server. Returns the drive's letter, or 0 for a server or a failure. */
static char read_anchor(uri_reader *in)
{
    size_t slashes = count_slashes(in);
    bool has_host = slashes == 2 || slashes > 3;
    bool has_name =
        read_segment(in) && in->segment.data == in->job.input.data + strlen("file:") + slashes;
    if (has_name && slashes == 2 && lxp_is_word(decoded(in), "localhost")) {
        has_host = false;
        has_name = read_segment(in);
    }
    if (in->status)
        return 0;
    if (has_name && slashes <= 3 && is_drive(in))
        return in->name.data[0];
    if (!has_name || !has_host)
        in->status = lxp_refuse(&in->job, LEXPATH_E_ANCHOR, NULL, "it names no drive or server");
    else if (lxp_find(decoded(in), ':') < in->name.size ||
             lxp_find(in->segment, '@') < in->segment.size)
        in->status = lxp_refuse(&in->job, LEXPATH_E_ANCHOR, in->segment.data,
                                "a server cannot have a user or port");
    else if (slashes == 2)
        in->status = lxp_check_host(&in->job, decoded(in), in->segment.data);
    return 0;
}

static void add_segment(uri_reader *in, lxp_draft *draft)
{
    lxp_path ahead = in->segments;
    lexpath_str next;
    bool may_be_device = draft->drive.size && !lxp_take_untrimmed(&ahead, &next);
    in->status = refuse_odd_name(&in->job, decoded(in), may_be_device, in->segment.data);
    lxp_add_name(draft, &(lxp_name){.text = decoded(in)});
}

lexpath_status lexpath_uri_to_windows(lexpath_str uri, lexpath_buf *out, lexpath_error *error)
{
    uri_reader in;
    start_reading(&in, uri, true, error);
    lxp_draft draft;
    lxp_start_absolute(&draft, read_anchor(&in));
    if (!in.status && draft.anchor == LEXPATH_ANCHOR_UNC)
        add_segment(&in, &draft);
    while (read_segment(&in))
        add_segment(&in, &draft);
    return finish_reading(&in, &draft, out);
}

/* ---- To POSIX ---- */

/* Takes file:/a, file:///a and file://localhost/a up to the path. */
static void read_local_host(uri_reader *in)
{
    size_t slashes = count_slashes(in);
    bool is_local =
        slashes == 1 || slashes == 3 ||
        (slashes == 2 && lxp_starts_with(in->segments.rest, "//l") && read_segment(in) &&
         lxp_is_word(decoded(in), "localhost") && count_slashes(in) < 2);
    if (!is_local && !in->status)
        in->status = lxp_refuse(&in->job, LEXPATH_E_ANCHOR, NULL,
                                slashes ? "it names another host" : "its path is not absolute");
}

lexpath_status lexpath_uri_to_posix(lexpath_str uri, lexpath_buf *out, lexpath_error *error)
{
    uri_reader in;
    start_reading(&in, uri, false, error);
    read_local_host(&in);
    lxp_draft draft;
    lxp_start_draft(&draft, &(lxp_path){.anchor = LEXPATH_ANCHOR_ROOT});
    for (size_t count = 0; read_segment(&in);) {
        if (lxp_is_dotdot(decoded(&in)))
            in.status = lxp_refuse(&in.job, LEXPATH_E_TRAVERSAL, in.segment.data, NULL);
        if (lxp_is_dot(decoded(&in)))
            continue;
        if (count++ == 0 && looks_like_drive(decoded(&in)))
            in.status =
                lxp_refuse(&in.job, LEXPATH_E_ANCHOR, in.segment.data, "it names a Windows drive");
        lxp_add_name(&draft, &(lxp_name){.text = decoded(&in)});
    }
    return finish_reading(&in, &draft, out);
}
