#include "fold/alias.h"

#include "fold/fold.h"

enum { BASE_SIZE = 8, HASH_SIZE = 4 };

char lxp_alias_char(lxp_char c)
{
    if (c <= ' ' || c == '.' || c >= 0x80)
        return 0;
    return (char)(strchr("+,;=[]", (int)c) ? '_' : lxp_ascii_lower(c));
}

/* Fills a string with the first characters that an alias keeps, and returns their number. */
static size_t shorten(lxp_text text, char *out, size_t most)
{
    size_t size = 0;
    for (size_t at = 0; at < text.size && size < most; at++) {
        out[size] = lxp_alias_char(lxp_unit(text, at));
        size += out[size] != 0;
    }
    out[size] = '\0';
    return size;
}

bool lxp_read_alias(lxp_text name, lxp_alias *alias)
{
    if (!memchr(name.data, '~', name.size < BASE_SIZE ? name.size : BASE_SIZE))
        return false;
    name = lxp_file_part(name);
    size_t dot = lxp_find(name, '.');
    size_t number = dot;
    while (number && lxp_is_digit(lxp_unit(name, number - 1)))
        number--;
    if (dot > BASE_SIZE || number == dot || !number || lxp_unit(name, number - 1) != '~')
        return false;
    lxp_text stem = lxp_before(name, number - 1);
    lxp_text extension = lxp_after(name, dot < name.size ? dot + 1 : dot);
    alias->room = BASE_SIZE - 1 - (dot - number);
    return shorten(stem, alias->stem, LXP_ALIAS_STEM_SIZE) == stem.size &&
           shorten(extension, alias->extension, LXP_ALIAS_EXTENSION_SIZE) == extension.size;
}

/* Is the stem some characters of the long name and then a hash, cut to the room there is? */
static bool has_hash_after(const lxp_alias *alias, size_t kept)
{
    size_t size = strlen(alias->stem);
    size_t full_size = kept + HASH_SIZE;
    return size == (full_size < alias->room ? full_size : alias->room) &&
           (kept >= size || strspn(alias->stem + kept, "0123456789abcdef") == size - kept);
}

size_t lxp_alias_certain_size(const lxp_alias *alias)
{
    for (size_t kept = 0; kept <= LXP_ALIAS_KEPT_BEFORE_HASH; kept++)
        if (has_hash_after(alias, kept))
            return kept;
    return strlen(alias->stem);
}

/* The offset of the dot before the extension, or the size. Leading dots start no extension. */
static size_t find_extension(lxp_text name)
{
    size_t start = 0;
    while (start < name.size && lxp_unit(name, start) == '.')
        start++;
    for (size_t dot = name.size; dot > start; dot--)
        if (lxp_unit(name, dot - 1) == '.')
            return dot - 1;
    return name.size;
}

size_t lxp_alias_start(lxp_text long_name, char out[LXP_ALIAS_KEPT_BEFORE_HASH + 1])
{
    long_name = lxp_file_part(long_name);
    return shorten(lxp_before(long_name, find_extension(long_name)), out,
                   LXP_ALIAS_KEPT_BEFORE_HASH);
}

bool lxp_is_alias_of(const lxp_alias *alias, lxp_text long_name)
{
    char stem[LXP_ALIAS_STEM_SIZE + 1];
    char extension[LXP_ALIAS_EXTENSION_SIZE + 1];
    long_name = lxp_file_part(long_name);
    size_t dot = find_extension(long_name);
    shorten(lxp_after(long_name, dot), extension, LXP_ALIAS_EXTENSION_SIZE);
    if (strcmp(extension, alias->extension) != 0)
        return false;
    size_t size = shorten(lxp_before(long_name, dot), stem, alias->room);
    size_t kept = size < LXP_ALIAS_KEPT_BEFORE_HASH ? size : LXP_ALIAS_KEPT_BEFORE_HASH;
    return strcmp(stem, alias->stem) == 0 ||
           (has_hash_after(alias, kept) && strncmp(stem, alias->stem, kept) == 0);
}
