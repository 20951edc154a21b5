#include "formats.h"

#include "csv_rows.h"
#include "shape.h"

#define USE_FIND "find . -printf '%y\\t%s\\t%p\\n', and read it with --columns type,size,path"
#define USE_POWERSHELL                                                                             \
    "Get-ChildItem -Recurse -Force | Select-Object FullName,Length | Export-Csv -Encoding UTF8 "   \
    "list.csv"
#define USE_TREE "find . or dir /s /b /a"
#define UNPACK "unpack it first, as with zcat, xzcat, zstdcat, bzcat or unzip -p"

enum { LINES_LOOKED_AT = 1000, AFTER_BLANK = 0 };

/* A line with this shape, within so many lines of the start, shows the format. A row with a name is
 * refused. */
static const struct {
    const char *shape;
    size_t within;
    const char *name, *advice;
    listing_format format;
} formats[] = {
    {"%\\%x  ", 1, .format = SUMS},
    {"%\\%x *", 1, .format = SUMS},
    {"%\\%a (%*) = %x%$", 1, .format = SUMS},
    {"%a(%*)= %x%$", 1, .format = SUMS}, /* openssl dgst */
    {"%%%%%%%% HASHDEEP-", 1, .format = HASHDEEP},
    {"sep=,%$", 1, .format = CSV}, /* for Excel */
    {"sep=;%$", 1, .format = CSV},
    {"#TYPE ", 1, .format = CSV},
    {"\"%*\",", 1, .format = CSV},
    {"\"%*\";", 1, .format = CSV},
    {"\"PSPath\"", 1, .format = CSV},

    {"\x1F\x8B", 1, "compressed by gzip", UNPACK, 0},
    {"\xFD"
     "7zXZ",
     1, "compressed by xz", UNPACK, 0},
    {"\x28\xB5\x2F\xFD", 1, "compressed by zstd", UNPACK, 0},
    {"BZh%dAY&SY", 1, "compressed by bzip2", UNPACK, 0},
    {"PK\3\4", 1, "a ZIP archive", "list it with unzip -Z1, or unpack the listing in it", 0},
    {"7z\xBC\xAF", 1, "a 7-Zip archive", "unpack it first", 0},
    {"Folder PATH listing", 1, "from tree", "save a listing with " USE_TREE, 0},
    {"├──", LINES_LOOKED_AT, "from tree", "save a listing with " USE_TREE, 0},
    {"└──", LINES_LOOKED_AT, "from tree", "save a listing with " USE_TREE, 0},
    {"|-- ", 8, "from tree", "save a listing with " USE_TREE, 0},
    {"`-- ", 8, "from tree", "save a listing with " USE_TREE, 0},
    {"+---%a", LINES_LOOKED_AT, "from tree", "save a listing with " USE_TREE, 0},
    {"\\---%a", LINES_LOOKED_AT, "from tree", "save a listing with " USE_TREE, 0},
    {".:%$", 1, "from ls -R", "save a listing with find .", 0},
    {"%*/%*:%$", AFTER_BLANK, "from ls -R", "save a listing with find .", 0},
    {"%m%_%d ", 3, "from ls -l", "save a listing with " USE_FIND, 0},
    {"%m %a/%a%_%d ", 1, "from tar -tv", "list it with tar -t --quoting-style=literal", 0},
    {"% %d%_%d %m ", 1, "from find -ls", "save a listing with " USE_FIND, 0},
    {"%n\t", 1, "from du, or has columns",
     "name the columns, as in --columns size,path, or in place of du save a listing with find .",
     0},
    {"%a\t%d\t", 1, "a list with columns", "name them, as in --columns type,size,path", 0},
    {"%*\t%d%$", 1, "a list with columns", "name them, as in --columns path,size", 0},
    {"% %d ./", 1, "from wc -c or find -printf", "save a listing with " USE_FIND, 0},
    {"%d %d ./", 1, "from cksum", "save a listing with sha256sum", 0},
    {"%d-%d-%d %d:%d:%d %_%d ", 1, "from aws s3 ls",
     "save a listing with rclone lsf -R --files-only, or aws s3api list-objects-v2 --query "
     "'Contents[].[Size,Key]' --output text, which --columns size,path reads",
     0},
    {"%_PRE %*/%$", 1, "from aws s3 ls", "save a listing with rclone lsf -R --files-only", 0},
    {"% %d %d-%d-%d %d:%d:%d.%d ", 1, "from rclone lsl",
     "save a listing with rclone lsf -R --files-only --format sp --separator $'\\t', and read it "
     "with --columns size,path",
     0},
    {"Archive:  ", 1, "from unzip -l", "list it with unzip -Z1", 0},
    {"%_ROBOCOPY%_::", 8, "robocopy's log",
     "save a listing with robocopy /L /E /FP /NC /NS /NDL /NJH /NJS", 0},
    {"\t%*\t%_%d\t", 8, "robocopy's log",
     "save a listing with robocopy /L /E /FP /NC /NS /NDL /NJH /NJS", 0},
    {"\t%_New Dir ", 8, "robocopy's log",
     "save a listing with robocopy /L /E /FP /NC /NS /NDL /NJH /NJS", 0},
};

_Noreturn static void refuse(const line_reader *in, const char *name, const char *advice)
{
    die("%sthis is %s: %s (or add --format lines, if it is a plain list of paths)", place_in(in),
        name, advice);
}

/* `number` counts from 1 at the first line that is not blank. */
static void refuse_by_shape(const line_reader *in, lexpath_str line, size_t number,
                            bool is_after_blank)
{
    for (size_t i = 0; i < COUNT(formats); i++) {
        bool is_there =
            formats[i].within == AFTER_BLANK ? is_after_blank : number <= formats[i].within;
        if (formats[i].name && is_there && has_shape(line, formats[i].shape))
            refuse(in, formats[i].name, formats[i].advice);
    }
}

/* The headings of `dir` are translated, but all have words, a space and then the folder. */
static bool has_words_before_path(lexpath_str line)
{
    line = without_indent(line);
    for (size_t at = 0; at < line.size && line.data[at] != '\\' && line.data[at] != '/'; at++)
        if ((line.data[at] == ' ' || line.data[at] == '\t') &&
            lexpath_looks_like_windows(after(line, at + 1)))
            return true;
    return false;
}

static void refuse_table(const line_reader *in, lexpath_str line, previous_line *previous)
{
    size_t dashes = 0;
    while (dashes < line.size && line.data[dashes] == '-')
        dashes++;
    if (dashes >= 4 && dashes == previous->heading_size &&
        (dashes == line.size || line.data[dashes] == ' '))
        die("%sthis is a table from PowerShell, which may also cut paths short. Save a listing "
            "with: " USE_POWERSHELL,
            place_in(in));
    if (has_words_before_path(line))
        die("%sthere is text before the path, as in a table from dir or PowerShell. Save a plain "
            "list with 'dir /s /b' or '(Get-ChildItem -Recurse -Force).FullName'",
            place_in(in));
    previous->heading_size = 0;
    while (previous->heading_size < line.size && is_letter(line.data[previous->heading_size]))
        previous->heading_size++;
}

/* tar writes ü as \303\274, with no quotes. `scans\303\201` is a path on Windows. */
static bool has_tar_escapes(const line_reader *in, lexpath_str line)
{
    const char *escape = memchr(line.data, '\\', line.size);
    return escape && escape[1] == '3' &&
           has_shape(after(line, (size_t)(escape - line.data)), "\\3%o%o\\2%o%o") &&
           !is_in_quotes(line) && !lexpath_looks_like_windows(line) &&
           (!in->is_windows || escape == line.data || memchr(line.data, '/', line.size));
}

void refuse_other_formats(const line_reader *in, lexpath_str line, previous_line *previous)
{
    if (++previous->count <= LINES_LOOKED_AT)
        refuse_by_shape(in, line, previous->count, previous->line && previous->line + 1 < in->line);
    previous->line = in->line;
    refuse_table(in, line, previous);
    if (has_tar_escapes(in, line))
        refuse(in, "from tar, with escaped names", "list it with tar -t --quoting-style=literal");
}

listing_format find_format(const line_reader *in, lexpath_str line)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        if (formats[i].format && has_shape(line, formats[i].shape))
            return formats[i].format;
    if (is_csv_header(line))
        return CSV;
    /* Most give themselves away only after their first line, which must not pass for a path. */
    line_reader ahead = *in;
    previous_line previous = {0};
    do {
        line = without_line_marks(line);
        if (without_indent(line).size)
            refuse_other_formats(&ahead, line, &previous);
    } while (previous.count < LINES_LOOKED_AT && next_line_at_hand(&ahead, &line));
    return PLAIN_LINES;
}
