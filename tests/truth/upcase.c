/* Reads a volume's $UpCase file on standard input. Two units must be the same to lexpath exactly
 * when the table gives them the same capital. */
#include <lexpath.h>
#include <stdio.h>

enum { UNITS = 0x10000 };

static uint16_t fold(uint16_t unit)
{
    static lexpath_buf text;
    static lexpath_buf16 folded;
    bool ok = !lexpath_from_utf16((lexpath_str16){&unit, 1}, &text) &&
              !lexpath_fold(LEXPATH_WINDOWS, lexpath_buf_str(&text), &text) &&
              !lexpath_to_utf16(lexpath_buf_str(&text), &folded) && folded.size == 1;
    return ok ? folded.data[0] : 0;
}

int main(void)
{
    static uint8_t bytes[UNITS][2];
    if (fread(bytes, sizeof bytes, 1, stdin) != 1)
        return 2;
    int failed = 0;
    for (unsigned unit = 0; unit < UNITS; unit++) {
        uint16_t capital = (uint16_t)(bytes[unit][0] | bytes[unit][1] << 8);
        uint16_t folded = fold((uint16_t)unit);
        /* We join all that the table joins, and it joins all that we do. */
        if (fold(capital) != folded || memcmp(bytes[folded], bytes[unit], 2) != 0) {
            printf("U+%04X: NTFS has %04X, and lexpath %04X\n", unit, capital, folded);
            failed++;
        }
    }
    printf("upcase: %d passed, %d failed\n", UNITS - failed, failed);
    return failed > 0;
}
