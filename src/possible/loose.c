#include "possible/loose.h"

#include <pthread.h>

bool lxp_read_letters(lxp_name_rule rule, lexpath_str text, lxp_letters *letters)
{
    char folded[LXP_MAX_FOLDED_SIZE];
    letters->rule = rule;
    letters->size = 0;
    if (lxp_is_overlong(text))
        return false;
    text = lxp_text_of_letters(rule, text, folded);
    size_t size = 0;
    for (size_t at = 0; at < text.size;)
        letters->chars[size++] = lxp_next_char(text, &at);
    letters->size = size;
    return true;
}

static _Atomic(const lxp_case_table *) built_table;
const lxp_scan_config lxp_simple_case_config = {'\\', ':', LXP_KEY_SEPARATOR, true, &built_table};

static void build_simple_case_table(void)
{
    static lxp_case_table table;
    lxp_fill_case_table(&table, lxp_fold_simply);
    built_table = &table;
}

static const lxp_case_table *simple_case_table(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!atomic_load_explicit(&built_table, memory_order_acquire))
        pthread_once(&once, build_simple_case_table);
    return atomic_load_explicit(&built_table, memory_order_acquire);
}

lxp_char lxp_loosen_non_ascii(lxp_name_rule rule, lxp_char c)
{
    if (rule != LXP_UNICODE_CASE)
        return c <= 0xFFFF ? lxp_fold_by_table(simple_case_table(), c) : lxp_fold_simply(c);
    /* HFS+ pairs U+10A0 with U+10D0, and so on (Apple's TN1150), where Unicode folds it to U+2D00.
     */
    if (c >= 0x2D00 && c <= 0x2D25)
        return c - 0x2D00 + 0x10D0;
    /* HFS+ skips some of these (Git's CVE-2014-9390), and case-folding ext4 all (mkutf8data.c). */
    if (lxp_is_ignorable(c))
        return LXP_IGNORED;
    return c;
}

size_t lxp_write_loose(lxp_name_rule rule, lexpath_str text, char out[LXP_MAX_FOLDED_SIZE])
{
    char folded[LXP_MAX_FOLDED_SIZE];
    text = lxp_text_of_letters(rule, text, folded);
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_loosen_char(rule, lxp_next_char(text, &at));
        size += c == LXP_IGNORED ? 0 : lxp_put_char(out + size, c);
    }
    return size;
}

lexpath_str lxp_loose_form(lexpath_dialect dialect, lexpath_str name,
                           char buffer[LXP_MAX_FOLDED_SIZE])
{
    lxp_name_rule rule = lxp_possible_rule(dialect);
    name = lxp_file_part(dialect, name);
    if (rule == LXP_EXACT_BYTES)
        return name;
    return lxp_is_overlong(name) ? LEXPATH_LIT("OVERLONG")
                                 : (lexpath_str){buffer, lxp_write_loose(rule, name, buffer)};
}

uint64_t lxp_loose_hash(lexpath_dialect dialect, lexpath_str name)
{
    char form[LXP_MAX_FOLDED_SIZE];
    return lxp_hash_loose_form(lxp_loose_form(dialect, name, form));
}

bool lxp_may_be_word(lexpath_dialect dialect, lexpath_str name, const char *word)
{
    if (name.size == 0 || (lxp_byte(name, 0) < 0x80 && !lxp_starts_with(name, (char[]){*word, 0})))
        return false;
    return lxp_loose_hash(dialect, name) == lxp_loose_hash(dialect, lexpath_cstr(word));
}
