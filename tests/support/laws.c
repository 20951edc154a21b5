#include "support/laws.h"

#include <lexpath/convert.h>

#define LAW(holds)                                                                                 \
    if (!(holds))                                                                                  \
    return #holds
#define IMPLIES(cause, effect) (!(cause) || (effect))
#define TEXT(buf) lexpath_buf_str(&(buf))

static lexpath_buf first, second;

static const char *identity_laws(lexpath_dialect d, lexpath_str a, lexpath_str b, lexpath_str c)
{
    bool equal = lexpath_equal(d, a, b);
    int order = sign(lexpath_compare(d, a, b));
    LAW(lexpath_equal(d, a, a) && lexpath_equal(d, b, a) == equal);
    LAW(IMPLIES(equal, lexpath_equal(d, a, c) == lexpath_equal(d, b, c)));
    LAW((order == 0) == equal && sign(lexpath_compare(d, b, a)) == -order);
    LAW(IMPLIES(order <= 0 && lexpath_compare(d, b, c) <= 0, lexpath_compare(d, a, c) <= 0));
    LAW((lexpath_hash(d, a, 7) == lexpath_hash(d, b, 7)) == equal);
    LAW(!lexpath_key(d, a, &first) && !lexpath_key(d, b, &second));
    LAW(strlen(first.data) == first.size && sign(strcmp(first.data, second.data)) == order);
    LAW(!lexpath_fold(d, a, &first) && !lexpath_fold(d, b, &second));
    LAW(same_text(TEXT(first), TEXT(second)) == lexpath_names_equal(d, a, b));
    LAW(IMPLIES(equal && d == LEXPATH_POSIX, lexpath_equal(LEXPATH_MACOS, a, b)));
    LAW(IMPLIES(equal && d == LEXPATH_WINDOWS && a.size <= 1024,
                lexpath_equal(LEXPATH_WINDOWS_UNICODE, a, b)));
    return NULL;
}

static const char *containment_laws(lexpath_dialect d, lexpath_str a, lexpath_str b, lexpath_str c)
{
    bool within = lexpath_is_within(d, a, b);
    bool equal = lexpath_equal(d, a, b);
    LAW(IMPLIES(equal, lexpath_is_within(d, a, c) == lexpath_is_within(d, b, c)));
    LAW(IMPLIES(equal, lexpath_is_within(d, c, a) == lexpath_is_within(d, c, b)));
    LAW(IMPLIES(within && lexpath_is_within(d, b, c), lexpath_is_within(d, a, c)));
    LAW(IMPLIES(within || equal, lexpath_may_be_within(d, a, b)));
    LAW(lexpath_is_within(d, a, a) == (lexpath_hazard(d, a) == LEXPATH_OK));
    LAW(IMPLIES(within, !lexpath_has_traversal(d, a) && !lexpath_has_traversal(d, b)));

    /* A folder's key starts the keys of what it holds, and nothing sorts between. */
    LAW(!lexpath_key(d, a, &first) && !lexpath_key(d, b, &second));
    bool key_holds =
        strncmp(first.data, second.data, second.size) == 0 && (uint8_t)first.data[second.size] <= 1;
    LAW(within == (key_holds && lexpath_is_within(d, a, a)));
    lexpath_str parent;
    if (lexpath_is_within(d, a, a) && lexpath_parent(d, a, &parent))
        LAW(lexpath_is_within(d, a, parent) && !lexpath_equal(d, a, parent));
    lexpath_name last;
    if (within && lexpath_split(d, b).anchor == LEXPATH_ANCHOR_RELATIVE &&
        lexpath_last_name(d, b, &last))
        LAW(lexpath_contains(d, a, b));
    return NULL;
}

static const char *possible_laws(lexpath_dialect d, lexpath_str a, lexpath_str b, lexpath_str c)
{
    if (lexpath_equal(d, a, b)) {
        LAW(lexpath_may_be_within(d, a, c) == lexpath_may_be_within(d, b, c));
        LAW(lexpath_may_be_within(d, c, a) == lexpath_may_be_within(d, c, b));
        LAW(lexpath_contains(d, a, c) == lexpath_contains(d, b, c));
        LAW(lexpath_contains(d, c, a) == lexpath_contains(d, c, b));
    }
    bool may_match = lexpath_names_may_match(d, a, c);
    LAW(lexpath_names_may_match(d, c, a) == may_match);
    LAW(IMPLIES(lexpath_names_equal(d, a, b),
                lexpath_names_may_match(d, a, b) && lexpath_names_may_match(d, b, c) == may_match));
    if (d == LEXPATH_DARWIN) {
        LAW(lexpath_may_be_within(d, a, b) == lexpath_may_be_within(LEXPATH_MACOS, a, b));
        LAW(lexpath_contains(d, a, b) == lexpath_contains(LEXPATH_MACOS, a, b));
        LAW(lexpath_is_within(d, a, b) == lexpath_is_within(LEXPATH_POSIX, a, b));
        LAW(!lexpath_key(d, a, &first) && !lexpath_key(LEXPATH_POSIX, a, &second) &&
            same_text(TEXT(first), TEXT(second)));
    }
    return NULL;
}

/* A path contains each of its own names, and so does any path that is equal to it. */
static const char *own_name_laws(lexpath_dialect d, lexpath_str a, lexpath_str b)
{
    char needle[600] = "./";
    bool equal = lexpath_equal(d, a, b);
    lexpath_parts parts = lexpath_split(d, a);
    lexpath_name name;
    for (int count = 0; count < 20 && lexpath_next_name(&parts, &name); count++) {
        if (name.text.size == 0 || name.text.size > sizeof needle - 3)
            continue;
        memcpy(needle + 2, name.text.data, name.text.size);
        needle[2 + name.text.size] = '/';
        LAW(lexpath_contains(d, a, lexpath_bytes(needle, name.text.size + 3)));
        LAW(IMPLIES(equal, lexpath_contains(d, b, lexpath_bytes(needle, name.text.size + 3))));
    }
    return NULL;
}

static const char *rewriting_laws(lexpath_dialect d, lexpath_str a, lexpath_str b, lexpath_str c)
{
    (void)c;
    LAW(!lexpath_normalize(d, a, &first) && lexpath_equal(d, TEXT(first), a));
    LAW(!lexpath_normalize(d, TEXT(first), &second) && same_text(TEXT(first), TEXT(second)));
    LAW(!lexpath_collapse(d, a, &second));
    LAW(IMPLIES(!lexpath_has_traversal(d, a), same_text(TEXT(first), TEXT(second))));
    LAW(lexpath_is_absolute(d, TEXT(second)) == lexpath_is_absolute(d, a));
    if (lexpath_is_within(d, a, b) && lexpath_relative(d, b, a, &first) == LEXPATH_OK &&
        lexpath_resolve(d, b, TEXT(first), &second) == LEXPATH_OK)
        LAW(lexpath_equal(d, TEXT(second), a));
    if (lexpath_is_within(d, a, a) && lexpath_is_within(d, b, b) &&
        lexpath_split(d, b).anchor == LEXPATH_ANCHOR_RELATIVE && !lexpath_resolve(d, a, b, &first))
        LAW(lexpath_is_within(d, TEXT(first), a) ||
            !lexpath_is_within(d, TEXT(first), TEXT(first)));
    return NULL;
}

static const char *join_laws(lexpath_dialect d, lexpath_str a, lexpath_str b)
{
    if (!lexpath_resolve(d, a, b, &first))
        LAW(!lexpath_join(d, a, b, &second) && same_text(TEXT(first), TEXT(second)));
    /* Windows trims a space that `..` has left at the end. */
    lexpath_name last;
    bool keeps_end =
        !lexpath_last_name(d, b, &last) || lexpath_trim_name(last.text).size == last.text.size;
    if (!lexpath_hazard(d, a) && !lexpath_hazard(d, b) && keeps_end &&
        !lexpath_relative(d, a, b, &first) && !lexpath_join(d, a, TEXT(first), &second))
        LAW(!lexpath_collapse(d, TEXT(second), &second) && lexpath_equal(d, TEXT(second), b));
    return NULL;
}

static lexpath_parts names_below(lexpath_dialect d, lexpath_str path, lexpath_str root)
{
    lexpath_parts parts = lexpath_split(d, path);
    lexpath_name name;
    for (lexpath_parts above = lexpath_split(d, root); lexpath_next_name(&above, &name);)
        lexpath_next_name(&parts, &name);
    return parts;
}

const char *broken_rebase_law(lexpath_dialect from, lexpath_str from_root, lexpath_str path,
                              lexpath_dialect to, lexpath_str to_root)
{
    if (lexpath_rebase(from, from_root, path, to, to_root, &first))
        return NULL;
    LAW(lexpath_is_within(from, path, from_root) && lexpath_is_within(to, TEXT(first), to_root));
    lexpath_parts ours = names_below(from, path, from_root);
    lexpath_parts theirs = names_below(to, TEXT(first), to_root);
    lexpath_name old;
    lexpath_name moved;
    while (lexpath_next_name(&ours, &old))
        LAW(lexpath_next_name(&theirs, &moved) && same_text(old.text, moved.text));
    LAW(!lexpath_next_name(&theirs, &moved));
    return NULL;
}

static const char *utf16_laws(lexpath_dialect d, lexpath_str a, lexpath_str b, lexpath_str c)
{
    static lexpath_buf16 wide[2];
    (void)c;
    if (lexpath_to_utf16(a, &wide[0]) || lexpath_to_utf16(b, &wide[1]))
        return NULL;
    lexpath_str16 a16 = {wide[0].data, wide[0].size};
    lexpath_str16 b16 = {wide[1].data, wide[1].size};
    LAW(!lexpath_from_utf16(a16, &first) && same_text(TEXT(first), a));
    LAW(lexpath_equal16(d, a16, b16) == lexpath_equal(d, a, b));
    LAW(lexpath_is_within16(d, a16, b16) == lexpath_is_within(d, a, b));
    LAW(lexpath_may_be_within16(d, a16, b16) == lexpath_may_be_within(d, a, b));
    LAW(lexpath_contains16(d, a16, b16) == lexpath_contains(d, a, b));
    LAW(!lexpath_key16(d, a16, &first) && !lexpath_key(d, a, &second) &&
        same_text(TEXT(first), TEXT(second)));
    return NULL;
}

const char *broken_law(lexpath_dialect dialect, lexpath_str a, lexpath_str b, lexpath_str c)
{
    const char *law = identity_laws(dialect, a, b, c);
    law = law ? law : containment_laws(dialect, a, b, c);
    law = law ? law : possible_laws(dialect, a, b, c);
    law = law ? law : own_name_laws(dialect, a, b);
    law = law ? law : rewriting_laws(dialect, a, b, c);
    law = law ? law : join_laws(dialect, a, b);
    law = law ? law : broken_rebase_law(dialect, b, a, LEXPATH_WINDOWS, c);
    return law ? law : utf16_laws(dialect, a, b, c);
}

static bool comes_back(lexpath_dialect dialect, lexpath_status status, lexpath_str original)
{
    return status == LEXPATH_OK && lexpath_equal(dialect, TEXT(second), original);
}

const char *broken_conversion_law(lexpath_str text)
{
    const lexpath_dialect windows = LEXPATH_WINDOWS;
    const lexpath_wsl wsl = {.distro = LEXPATH_LIT("U")};
    if (!lexpath_windows_to_uri(text, &first, NULL))
        LAW(comes_back(windows, lexpath_uri_to_windows(TEXT(first), &second, NULL), text));
    if (!lexpath_uri_to_windows(text, &first, NULL))
        LAW(lexpath_is_absolute(windows, TEXT(first)) &&
            lexpath_is_within(windows, TEXT(first), TEXT(first)));
    if (!lexpath_posix_to_uri(text, &first, NULL))
        LAW(comes_back(LEXPATH_POSIX, lexpath_uri_to_posix(TEXT(first), &second, NULL), text));
    if (!lexpath_uri_to_posix(text, &first, NULL))
        LAW(lexpath_is_within(LEXPATH_POSIX, TEXT(first), LEXPATH_LIT("/")));
    if (!lexpath_wsl_to_windows(text, &wsl, &first, NULL))
        LAW(comes_back(LEXPATH_POSIX, lexpath_windows_to_wsl(TEXT(first), &wsl, &second, NULL),
                       text));
    /* A drive can also be reached through the distribution's share. */
    if (!lexpath_windows_to_wsl(text, &wsl, &first, NULL) &&
        lexpath_split(windows, text).anchor != LEXPATH_ANCHOR_UNC)
        LAW(comes_back(windows, lexpath_wsl_to_windows(TEXT(first), &wsl, &second, NULL), text));
    return NULL;
}
