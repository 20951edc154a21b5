#include "columns.h"

/* Where a list does not name the kind, it is the first of that size. */
static const struct {
    const char *name;
    size_t size;
} checksums[] = {
    {"MD5", 16},       {"SHA1", 20},     {"SHA224", 28}, {"SHA256", 32},   {"SHA384", 48},
    {"SHA512", 64},    {"BLAKE2b", 64},  {"BLAKE3", 32}, {"SHA3-224", 28}, {"SHA3-256", 32},
    {"SHA3-384", 48},  {"SHA3-512", 64}, {"SM3", 32},    {"Tiger", 24},    {"Whirlpool", 64},
    {"RIPEMD160", 20}, {"XXH128", 16},   {"XXH64", 8},   {"CRC32", 4},
};

const char *checksum_name(uint8_t kind)
{
    return checksums[kind].name;
}

/* Case, hyphens and spaces aside: `sha-256` is `SHA256`. */
static bool is_named(lexpath_str text, const char *name)
{
    for (size_t at = 0; at < text.size; at++) {
        name += *name == '-';
        if (text.data[at] != '-' && text.data[at] != ' ' &&
            (!*name || (*name++ | 0x20) != (text.data[at] | 0x20)))
            return false;
    }
    return !*name;
}

/* COUNT(checksums) if there is none. OpenSSL writes SHA256 as SHA2-256. */
static size_t checksum_named(lexpath_str name)
{
    char short_name[] = "SHA???";
    if (name.size == strlen("SHA2-256") && starts_with(name, "SHA2-")) {
        memcpy(short_name + 3, name.data + 5, 3);
        name = lexpath_cstr(short_name);
    }
    size_t kind = 0;
    while (kind < COUNT(checksums) && !is_named(name, checksums[kind].name))
        kind++;
    return kind;
}

uint8_t column_named(lexpath_str heading)
{
    static const char *const headings[FIRST_CHECKSUM] = {
        [NAME] = "Name",
        [FILE_NAME] = "Filename",
        [PATH] = "Path",
        [FULL_NAME] = "FullName",
        [SIZE] = "Size",
        [LENGTH] = "Length",
        [TYPE] = "Type",
        [MODE] = "Mode",
        [ATTRIBUTES] = "Attributes",
        [IS_CONTAINER] = "PSIsContainer",
        [ALGORITHM] = "Algorithm",
        [HASH] = "Hash",
    };
    for (size_t meaning = NAME; meaning < FIRST_CHECKSUM; meaning++)
        if (is_named(heading, headings[meaning]))
            return (uint8_t)meaning;
    if (is_named(heading, "Bytes") || is_named(heading, "SizeBytes") ||
        is_named(heading, "FileSize"))
        return SIZE;
    size_t kind = checksum_named(heading);
    return kind < COUNT(checksums) ? (uint8_t)(FIRST_CHECKSUM + kind) : IGNORED;
}

/* Beside a Name or Filename, a Path may be the folder alone, as in Everything's CSV. */
bool find_path_column(column_list *columns)
{
    uint8_t best = IGNORED;
    bool has_name = false;
    for (size_t i = 0; i < columns->count; i++) {
        has_name |= columns->meanings[i] == NAME || columns->meanings[i] == FILE_NAME;
        if (columns->meanings[i] > best && columns->meanings[i] <= FULL_NAME) {
            best = columns->meanings[i];
            columns->path = i;
        }
    }
    return best > NAME && !(best == PATH && has_name);
}

/* After the last field, the data of `rest` is NULL. */
static lexpath_str take_field(lexpath_str *rest, char separator)
{
    const char *end = memchr(rest->data, separator, rest->size);
    lexpath_str field = lexpath_bytes(rest->data, end ? (size_t)(end - rest->data) : rest->size);
    *rest = end ? after(*rest, field.size + 1) : lexpath_bytes(NULL, 0);
    return field;
}

void read_column_names(lexpath_str names, const line_reader *from, column_list *columns)
{
    for (columns->count = 0; names.data && columns->count < MAX_COLUMNS;) {
        lexpath_str name = take_field(&names, ',');
        columns->meanings[columns->count++] = column_named(name);
        if (!column_named(name) && !same_bytes(name, LEXPATH_LIT("skip")))
            die("%sunknown column '%s'. The columns are path, size, type, skip, and checksums such "
                "as md5 and sha256",
                place_in(from), shown(name));
    }
    if (names.data || !find_path_column(columns))
        die("%sthe columns need one named path, among at most %d", place_in(from), MAX_COLUMNS);
}

/* ---- Values ---- */

static bool read_number(lexpath_str text, uint64_t *number)
{
    *number = 0;
    for (size_t at = 0; at < text.size; at++) {
        unsigned digit = (unsigned)(text.data[at] - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return text.size != 0;
}

/* Written without branches, so that the compiler does many digits at once. */
static bool read_hex(lexpath_str hex, uint8_t *restrict bytes)
{
    enum { BLOCK = 32 };
    uint8_t is_bad = 0;
    for (size_t done = 0; done < hex.size; done += BLOCK) {
        uint8_t digits[BLOCK];
        memset(digits, '0', BLOCK);
        memcpy(digits, hex.data + done, hex.size - done < BLOCK ? hex.size - done : BLOCK);
        for (size_t i = 0; i < BLOCK; i++) {
            uint8_t c = digits[i];
            is_bad |= ((uint8_t)(c - '0') > 9) & ((uint8_t)((c | 0x20) - 'a') > 5);
            digits[i] = (uint8_t)((c & 15) + (c > '9' ? 9 : 0));
        }
        for (size_t i = 0; i < BLOCK / 2; i++)
            bytes[done / 2 + i] = (uint8_t)(digits[2 * i] << 4 | digits[2 * i + 1]);
    }
    return !is_bad;
}

static void add_kind(size_t kind, lexpath_str hex, const line_reader *from, listed_path *out)
{
    size_t count = out->content.checksum_count;
    if (count == LEXPATH_MAX_CHECKSUMS)
        die("%sthere are over %d checksums", place_in(from), LEXPATH_MAX_CHECKSUMS);
    if (kind == COUNT(checksums) || hex.size != 2 * checksums[kind].size ||
        !read_hex(hex, out->bytes[count]))
        die("%s'%s' is no %s checksum. Check that the file is whole", place_in(from), shown(hex),
            kind == COUNT(checksums) ? "known" : checksums[kind].name);
    out->content.checksums[out->content.checksum_count++] =
        (lexpath_checksum){(uint8_t)kind, (uint8_t)checksums[kind].size, out->bytes[count]};
}

void add_checksum(lexpath_str algorithm, lexpath_str hex, const line_reader *from, listed_path *out)
{
    size_t kind = algorithm.size ? checksum_named(algorithm) : 0;
    if (kind == COUNT(checksums))
        die("%sunknown kind of checksum '%s'", place_in(from), shown(algorithm));
    while (!algorithm.size && kind < COUNT(checksums) && 2 * checksums[kind].size != hex.size)
        kind++;
    add_kind(kind, hex, from, out);
}

/* Everything writes Windows' bits, and PowerShell their names. */
static bool has_folder_attribute(lexpath_str attributes)
{
    enum { DIRECTORY_BIT = 16 };
    uint64_t bits;
    if (read_number(attributes, &bits))
        return bits & DIRECTORY_BIT;
    while (attributes.data)
        if (is_named(take_field(&attributes, ','), "Directory"))
            return true;
    return false;
}

static lexpath_file_type type_in(uint8_t meaning, lexpath_str field)
{
    switch (meaning) {
    case TYPE: /* a letter from find's %y. A CSV file may mean something else by it */
        return field.size != 1        ? LEXPATH_ANY_TYPE
               : field.data[0] == 'd' ? LEXPATH_FOLDER
               : field.data[0] == 'f' ? LEXPATH_FILE
                                      : LEXPATH_OTHER_TYPE;
    case LENGTH:
        return field.size ? LEXPATH_FILE : LEXPATH_FOLDER;
    case MODE:
        return starts_with(field, "d")   ? LEXPATH_FOLDER
               : starts_with(field, "-") ? LEXPATH_FILE
                                         : LEXPATH_ANY_TYPE;
    case ATTRIBUTES:
        return !field.size                   ? LEXPATH_ANY_TYPE
               : has_folder_attribute(field) ? LEXPATH_FOLDER
                                             : LEXPATH_FILE;
    case IS_CONTAINER:
        return is_named(field, "True") ? LEXPATH_FOLDER : LEXPATH_FILE;
    default:
        return LEXPATH_ANY_TYPE;
    }
}

void read_fields(const column_list *columns, const lexpath_str *fields, const line_reader *from,
                 listed_path *out)
{
    lexpath_str algorithm = {0};
    lexpath_str hash = {0};
    bool wants_checksum = false;
    out->path = fields[columns->path];
    for (size_t i = 0; i < columns->count; i++) {
        uint8_t meaning = columns->meanings[i];
        lexpath_str field = without_blanks(fields[i]);
        lexpath_file_type type = type_in(meaning, field);
        out->content.type = type > out->content.type ? type : out->content.type;
        wants_checksum |= meaning >= HASH;
        if (!field.size)
            continue;
        if (meaning == SIZE || meaning == LENGTH) {
            out->content.has_size = read_number(field, &out->content.size);
            if (!out->content.has_size)
                die("%s'%s' is no size in bytes", place_in(from), shown(field));
        } else if (meaning >= FIRST_CHECKSUM) {
            add_kind((size_t)meaning - FIRST_CHECKSUM, field, from, out);
        } else {
            algorithm = meaning == ALGORITHM ? field : algorithm;
            hash = meaning == HASH ? field : hash;
        }
    }
    if (hash.size)
        add_checksum(algorithm, hash, from, out);
    if (out->content.type == LEXPATH_FOLDER)
        return;
    if (!out->path.size)
        die("%sthe path is empty", place_in(from));
    if (wants_checksum && !out->content.checksum_count && !strcmp(options.command, "diff"))
        die("%s'%s' has no checksum, as when a file is locked. Make it again, or take the line out",
            place_in(from), shown(out->path));
}

void read_columns(const column_list *columns, char separator, lexpath_str line,
                  const line_reader *from, listed_path *out)
{
    lexpath_str fields[MAX_COLUMNS];
    size_t count = 0;
    for (; line.data && count + 1 < columns->count; count++)
        fields[count] = take_field(&line, separator);
    if (!line.data || (columns->path != count && memchr(line.data, separator, line.size)))
        die("%sthis does not have the %zu columns that were named", place_in(from), columns->count);
    fields[count] = line;
    read_fields(columns, fields, from, out);
}
