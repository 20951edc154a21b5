/* The facts are from comparing ICU with Python's codecs, which follow Microsoft's published tables.
 * tests/code_pages.py repeats that. */
#include "code_page.h"

#include "../base/text.h"

#include <stdlib.h>
#include <strings.h>

unsigned code_page_number(const char *encoding)
{
    size_t size = strncasecmp(encoding, "cp", 2) == 0         ? 2
                  : strncasecmp(encoding, "windows-", 8) == 0 ? 8
                                                              : 0;
    char *end;
    unsigned long number = strtoul(encoding + size + (size && encoding[size] == '-'), &end, 10);
    return size && !*end && number <= UINT16_MAX ? (unsigned)number : 0;
}

const char *nearest_table(const char *encoding)
{
    static const struct {
        unsigned code_page;
        const char *name;
    } tables[] = {{720, "windows-720"}, {874, "windows-874"}, {949, "windows-949"},
                  {950, "windows-950"}, {1200, "utf-16le"},   {1201, "utf-16be"},
                  {65001, "utf-8"}};
    for (size_t i = 0; i < COUNT(tables); i++)
        if (tables[i].code_page == code_page_number(encoding))
            return tables[i].name;
    return encoding;
}

static const struct {
    unsigned first_page, last_page;
    UChar ibm, microsoft;
} corrections[] = {
    /* IBM's tables for DOS move three controls round. */
    {437, 869, 0x1C, 0x1A},
    {437, 869, 0x7F, 0x1C},
    {437, 869, 0x1A, 0x7F},
    {932, 932, 0x1C, 0x1A},
    {932, 932, 0x7F, 0x1C},
    {932, 932, 0x1A, 0x7F},
    /* The micro sign is no Greek letter to NTFS. */
    {437, 437, 0x03BC, 0x00B5},
    {860, 863, 0x03BC, 0x00B5},
    {865, 865, 0x03BC, 0x00B5},
    {869, 869, 0x0387, 0x00B7},
    {869, 869, 0x00B4, 0x0384},
};

void correct_units(unsigned code_page, UChar *units, size_t count)
{
    for (size_t at = 0; code_page && at < count; at++) {
        if (units[at] >= ' ' && units[at] <= '~')
            continue;
        for (size_t i = 0; i < COUNT(corrections); i++) {
            if (units[at] == corrections[i].ibm && corrections[i].first_page <= code_page &&
                code_page <= corrections[i].last_page) {
                units[at] = corrections[i].microsoft;
                break;
            }
        }
    }
}

UChar missing_unit(unsigned code_page, uint8_t byte)
{
    return code_page == 852 && byte == 0xAA ? 0x00AC : 0;
}
