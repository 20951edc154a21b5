/* The names and characters that Windows reserves. The lists are those of Microsoft's page "Naming
 * Files, Paths, and Namespaces", with the two console names that Wine's tests record. */
#ifndef LXP_RESERVED_H
#define LXP_RESERVED_H

#include "text/text.h"

/* A `#` stands for a port number: 1 to 9, or a superscript 1 to 3. */
static const char lxp_dos_devices[][8] = {"con", "conin$", "conout$", "prn",
                                          "aux", "nul",    "com#",    "lpt#"};

/* The first three bytes as one number, in which a letter's case does not show. */
LXP_HOT uint32_t lxp_first_three(const char *bytes)
{
    const uint8_t *first = (const uint8_t *)bytes;
    return first[0] | (uint32_t)first[1] << 8 | (uint32_t)first[2] << 16 | 0x202020;
}

bool lxp_is_dos_device_in_full(lexpath_str name);

/* True for `aux`, `AUX.c` and `com1 :x`. Most names are ruled out by their first three letters. */
LXP_HOT bool lxp_is_dos_device(lexpath_str name)
{
    if (name.size < 3)
        return false;
    uint32_t start = lxp_first_three(name.data);
    bool starts_like_one = false;
#pragma GCC unroll 16
    for (size_t i = 0; i < LXP_COUNT(lxp_dos_devices); i++)
        starts_like_one |= start == lxp_first_three(lxp_dos_devices[i]);
    return LXP_RARELY(starts_like_one) && lxp_is_dos_device_in_full(name);
}

/* One of <>:"/\|?* or a control character, which no Windows file's name can hold. */
static inline bool lxp_is_forbidden(lxp_char c)
{
    return c < ' ' || (c < 0x80 && strchr("<>:\"/\\|?*", (int)c));
}

/* The offset of the first forbidden character, or the size. */
size_t lxp_find_forbidden(lexpath_str name);

LXP_HOT bool lxp_ends_in_dot_or_space(lexpath_str text)
{
    unsigned last = text.size ? lxp_byte(text, text.size - 1) : 0;
    return last == '.' || last == ' ';
}

LXP_HOT lexpath_str lxp_without_dots_and_spaces(lexpath_str text)
{
    while (lxp_ends_in_dot_or_space(text))
        text.size--;
    return text;
}

#endif
