#include "difference.h"

#include <lexpath/pairing.h>
#include <stdlib.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>

typedef const UNormalizer2 *normal_form(UErrorCode *error);

/* Nobody looks at a name so long that ICU would be slow on it. */
enum { MAX_UNITS = 1024, MAX_GROWTH = 18 };

static lexpath_str normalized(normal_form *form, lexpath_str name, lexpath_buf *out)
{
    static UChar units[MAX_UNITS * MAX_GROWTH];
    static lexpath_buf16 wide;
    must(lexpath_to_utf16(name, &wide));
    if (wide.size > MAX_UNITS)
        return name;
    UErrorCode error = U_ZERO_ERROR;
    const UNormalizer2 *normalizer = form(&error);
    int32_t size =
        unorm2_normalize(normalizer, wide.data, (int32_t)wide.size, units, COUNT(units), &error);
    must(U_FAILURE(error) ? LEXPATH_E_MEMORY
                          : lexpath_from_utf16((lexpath_str16){units, (size_t)size}, out));
    return lexpath_buf_str(out);
}

static const char different_characters[] = "These are different characters.";

static bool same_in(normal_form *form, lexpath_dialect dialect, lexpath_str a, lexpath_str b)
{
    static lexpath_buf ours;
    static lexpath_buf theirs;
    return lexpath_names_equal(dialect, normalized(form, a, &ours), normalized(form, b, &theirs));
}

/* Takes a character and the combining marks after it. */
static lexpath_str take_cluster(lexpath_str *text)
{
    size_t size = 0;
    if (text->size)
        next_code_point(*text, &size);
    for (size_t next = size;
         size < text->size && U_GET_GC_MASK(next_code_point(*text, &next)) & U_GC_M_MASK;)
        size = next;
    lexpath_str cluster = lexpath_bytes(text->data, size);
    *text = after(*text, size);
    return cluster;
}

static void find_characters(lexpath_dialect rule, lexpath_str a, lexpath_str b, difference *found)
{
    do {
        found->characters[0] = take_cluster(&a);
        found->characters[1] = take_cluster(&b);
    } while (found->characters[0].size &&
             lexpath_names_equal(rule, found->characters[0], found->characters[1]));
}

static bool has_invisible(lexpath_str text)
{
    for (size_t at = 0; at < text.size;) {
        UChar32 c = next_code_point(text, &at);
        if (u_iscntrl(c) || u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            return true;
    }
    return false;
}

static bool is_one_character(lexpath_str text)
{
    size_t size = 0;
    return text.size && next_code_point(text, &size) >= 0 && size == text.size;
}

static const char *why_forms_differ(lexpath_name a, lexpath_name b, const difference *found)
{
    const lexpath_str *characters = found->characters;
    if (same_in(unorm2_getNFDInstance, LEXPATH_POSIX, a.text, b.text) &&
        !(is_one_character(characters[0]) && is_one_character(characters[1])))
        return "They differ in normalization: one is composed (NFC) where the other is decomposed\n"
               "(NFD), as a Mac may save it. This dialect does not normalize.";
    if (a.is_exact)
        return "Below a WSL share, names are compared byte for byte, case included.";
    if (options.dialect == LEXPATH_WINDOWS)
        return "Unicode takes these for the same letters, but NTFS has no such case pair.";
    return options.dialect == LEXPATH_DARWIN
               ? "They differ in case or form, which some of a Mac's volumes tell apart."
               : "They differ in case or form, and posix compares bytes.";
}

static const char *why_names_differ(lexpath_dialect rule, lexpath_name a, lexpath_name b,
                                    const difference *found)
{
    if (a.is_device != b.is_device && lexpath_names_equal(rule, a.text, b.text))
        return "One is a device, and the other is a file or folder of that name.";
    if (a.is_device && lexpath_names_equal(rule, a.text, b.text))
        return "On Windows 11 only the bare name is the device. After .\\ it is a file.";
    if (!lexpath_is_utf8(a.text) || !lexpath_is_utf8(b.text))
        return "A name that is not valid UTF-8 is compared byte for byte, and equals no other.";
    if (lexpath_names_equal(rule, lexpath_trim_name(a.text), lexpath_trim_name(b.text)))
        return has_windows_syntax()
                   ? "One has a trailing space or dot. Windows trims those from the end of a path,\n"
                     "but not before a separator (bar a single dot), and never after \\\\?\\."
                   : "One has a trailing space or dot.";
    if (lexpath_names_equal(LEXPATH_MACOS, a.text, b.text))
        return why_forms_differ(a, b, found);
    if (has_invisible(found->characters[0]) || has_invisible(found->characters[1]))
        return "One has an invisible character.";
    bool may_match = lexpath_names_may_match(options.dialect, a.text, b.text);
    if (may_match && !has_windows_syntax())
        return "HFS+ takes these for the same letters, but APFS has no such case pair.";
    if (same_in(unorm2_getNFKDInstance, LEXPATH_MACOS, a.text, b.text))
        return "These characters only look alike. No file system takes one for the other.";
    if (has_windows_syntax() && may_match)
        return "One may be a short name or a stream of the other, but only the disk knows.";
    return different_characters;
}

static bool equal_once_collapsed(lexpath_str a, lexpath_str b)
{
    static lexpath_buf ours;
    static lexpath_buf theirs;
    must(lexpath_collapse(options.dialect, a, &ours));
    must(lexpath_collapse(options.dialect, b, &theirs));
    return lexpath_equal(options.dialect, lexpath_buf_str(&ours), lexpath_buf_str(&theirs));
}

static difference compare_anchors(lexpath_parts a, lexpath_parts b)
{
    if (a.anchor != b.anchor)
        return (difference){.why = "They start from different places, as their anchors say."};
    if (!lexpath_names_equal(options.dialect, a.drive, b.drive))
        return (difference){0, "They are on different drives.", {a.drive, b.drive}, 0};
    return (difference){.why =
                            "With '..' in a path its prefix counts, as each climbs differently."};
}

/* Counts from 1. */
static bool find_name(lexpath_str path, size_t number, lexpath_name *name)
{
    lexpath_parts parts = lexpath_split(options.dialect, path);
    while (number && lexpath_next_name(&parts, name))
        number--;
    return number == 0;
}

static difference compare_parts(lexpath_str a, lexpath_str b)
{
    difference found = {.name = (size_t)(lexpath_common_names(options.dialect, a, b) + 1)};
    lexpath_name ours;
    lexpath_name theirs;
    if (found.name == 0)
        return compare_anchors(lexpath_split(options.dialect, a),
                               lexpath_split(options.dialect, b));
    if (!find_name(a, found.name, &ours)) {
        found.why = "A ends where B goes on.";
    } else if (!find_name(b, found.name, &theirs)) {
        found.why = "B ends where A goes on.";
    } else {
        lexpath_dialect rule = ours.is_exact ? LEXPATH_POSIX : options.dialect;
        bool is_opaque = !lexpath_is_utf8(ours.text) || !lexpath_is_utf8(theirs.text);
        find_characters(is_opaque ? LEXPATH_POSIX : rule, ours.text, theirs.text, &found);
        found.why = why_names_differ(rule, ours, theirs, &found);
    }
    return found;
}

static bool may_be_one_place(lexpath_str a, lexpath_str b)
{
    lexpath_dialect dialect = options.dialect;
    return lexpath_is_absolute(dialect, a) && lexpath_is_absolute(dialect, b) &&
           !lexpath_hazard(dialect, a) && !lexpath_hazard(dialect, b) &&
           lexpath_may_be_within(dialect, a, b) && lexpath_may_be_within(dialect, b, a);
}

difference find_difference(lexpath_str a, lexpath_str b)
{
    difference found = compare_parts(a, b);
    if ((found.name == 0 || found.why == different_characters) && may_be_one_place(a, b))
        return (difference){.name = found.name,
                            .why =
                                "They may be two ways to one place, but only the machine knows."};
    if (found.name == 0 || !equal_once_collapsed(a, b))
        return found;
    return (difference){
        .name = found.name,
        .why = "'..' cancels nothing, since the name before it may be a link. They are equal\n"
               "after 'lexpath normalize --collapse'."};
}

static void append_names(lexpath_str path, text_buffer *out)
{
    lexpath_parts parts = lexpath_split(options.dialect, path);
    append_format(out, "%d", (int)parts.anchor);
    append(out, parts.drive);
    for (lexpath_name name; lexpath_next_name(&parts, &name);) {
        append(out, LEXPATH_LIT("/"));
        append(out, name.text);
    }
}

unsigned find_causes(lexpath_str a, lexpath_str b)
{
    text_buffer names[2] = {{0}, {0}};
    unsigned causes = 0;
    append_names(a, &names[0]);
    append_names(b, &names[1]);
    must(lexpath_respelling(options.dialect, text_of(&names[0]), text_of(&names[1]), &causes));
    free(names[0].data);
    free(names[1].data);
    return causes;
}
