/* The case rule of NTFS, derived from ICU. */
#include "fold/fold.h"

#include <pthread.h>
#include <unicode/uchar.h>

static lxp_case_table table;

/* The $UpCase table of Windows 7 to 11 stopped at Unicode 5.1. */
static bool is_old_enough(UChar32 c)
{
    UVersionInfo age;
    u_charAge(c, age);
    return age[0] < 5 || (age[0] == 5 && age[1] <= 1);
}

/* NTFS knows only pairs, so the Kelvin sign, which folds to k but is not its capital, stays. */
static UChar32 fold(UChar32 c)
{
    UChar32 folded = u_foldCase(c, U_FOLD_CASE_DEFAULT);
    bool is_pair = folded != c && folded <= 0xFFFF && u_toupper(folded) == c && is_old_enough(c) &&
                   is_old_enough(folded);
    return is_pair ? folded : c;
}

static void build_table(void)
{
    /* About half of the pages are used, and Unicode 5.1 does not change. */
    uint8_t page_count = 1;
    for (UChar32 c = 0; c <= 0xFFFF; c++) {
        UChar32 folded = fold(c);
        uint8_t *page = &table.page_of[c / LXP_PAGE_SIZE];
        if (folded == c)
            continue;
        if (!*page)
            *page = page_count++;
        table.delta[*page][c % LXP_PAGE_SIZE] = (uint16_t)(folded - c);
    }
    for (lxp_char c = 0x80; c < 0x800; c++) {
        char pair[LXP_MAX_CHAR_SIZE];
        char folded[LXP_MAX_CHAR_SIZE];
        lxp_put_char(pair, c);
        if (lxp_put_char(folded, lxp_fold_by_table(&table, c)) == 2)
            memcpy(&table.pairs[lxp_pair_index(pair)], folded, 2);
    }
    atomic_store_explicit(&lxp_dialect_rules[LEXPATH_WINDOWS].table, &table, memory_order_release);
}

const lxp_case_table *lxp_ntfs_table(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_table);
    return &table;
}
