#include "sums.h"

/* A line that starts with a backslash has \\, \n and \r in its name (GNU coreutils' manual). */
static bool unescape(lexpath_str *name, text_buffer *out)
{
    out->size = 0;
    for (size_t at = 0; at < name->size; at++) {
        char byte = name->data[at];
        if (byte == '\\') {
            if (++at == name->size || !strchr("\\nr", name->data[at]))
                return false;
            byte = (char)(name->data[at] == 'n' ? '\n' : name->data[at] == 'r' ? '\r' : '\\');
        }
        append(out, lexpath_bytes(&byte, 1));
    }
    *name = text_of(out);
    return true;
}

/* `HEX  name`, or `HEX *name` from -b. */
static bool split_plain(lexpath_str line, lexpath_str *hex, lexpath_str *name)
{
    const char *space = memchr(line.data, ' ', line.size);
    *hex = lexpath_bytes(line.data, space ? (size_t)(space - line.data) : line.size);
    if (!space || hex->size + 2 > line.size || (space[1] != ' ' && space[1] != '*') ||
        memchr(hex->data, '(', hex->size))
        return false;
    *name = after(line, hex->size + 2);
    return true;
}

/* `SHA256 (name) = HEX`, or OpenSSL's `SHA256(name)= HEX`. */
static bool split_tagged(lexpath_str line, lexpath_str *algorithm, lexpath_str *hex,
                         lexpath_str *name)
{
    const char *open = memchr(line.data, '(', line.size);
    size_t close = line.size;
    while (close && line.data[close - 1] != ')')
        close--;
    if (!open || open == line.data || line.data + close <= open)
        return false;
    *algorithm = lexpath_bytes(line.data, (size_t)(open - line.data));
    *name = lexpath_bytes(open + 1, close - algorithm->size - 2);
    lexpath_str rest = without_indent(after(line, close));
    if (!starts_with(rest, "= "))
        return false;
    *hex = after(rest, 2);
    return true;
}

bool read_sums_line(lexpath_str line, const line_reader *from, text_buffer *scratch,
                    listed_path *out)
{
    if (!without_indent(line).size || line.data[0] == '#')
        return false;
    bool is_escaped = line.data[0] == '\\';
    lexpath_str algorithm = {0};
    lexpath_str hex;
    line = after(line, is_escaped);
    if (!(split_plain(line, &hex, &out->path) ||
          split_tagged(line, &algorithm, &hex, &out->path)) ||
        (is_escaped && !unescape(&out->path, scratch)) || !out->path.size)
        die("%sthis is not a checksum and a path, as sha256sum writes them. Check that no message "
            "was saved in the list",
            place_in(from));
    add_checksum(algorithm, hex, from, out);
    return true;
}

bool read_hashdeep_line(column_list *columns, lexpath_str line, const line_reader *from,
                        listed_path *out)
{
    if (!without_indent(line).size || line.data[0] == '#' || starts_with(line, "%%%% HASHDEEP-"))
        return false;
    if (starts_with(line, "%%%% ")) {
        read_column_names(after(line, strlen("%%%% ")), from, columns);
        return false;
    }
    if (!columns->count)
        die("%sthis list from hashdeep lacks the line that names its columns", place_in(from));
    read_columns(columns, ',', line, from, out);
    return true;
}
