#include "fold/fold.h"

#include "fold/alias.h"
#include "text/hash.h"

lxp_byte_rules lxp_dialect_rules[4] = {
    [LEXPATH_POSIX] = {'/', LXP_KEY_SEPARATOR, false, NULL},
    [LEXPATH_WINDOWS] = {'\\', LXP_KEY_SEPARATOR, true, NULL},
    [LEXPATH_MACOS] = {'/', LXP_KEY_SEPARATOR, true, NULL},
    [LEXPATH_WINDOWS_UNICODE] = {'\\', LXP_KEY_SEPARATOR, true, NULL},
};
const lxp_byte_rules lxp_wsl_rules = {'\\', LXP_KEY_SEPARATOR, false, NULL};

lxp_text lxp_file_part(lxp_text name)
{
    return lxp_without_dots_and_spaces(lxp_before(name, lxp_find(name, ':')));
}

static bool fold_by_kernel(lxp_folding *folding, lexpath_dialect dialect)
{
    lxp_text name = folding->rest;
    if (name.wide || name.size > LXP_MAX_RUN)
        return false;
    lxp_run run = lxp_cpu->write(name.data, name.size, &lxp_dialect_rules[dialect], folding->piece);
    if (run.size < name.size || run.last_name)
        return false;
    folding->method = lxp_is_unicode(dialect) ? LXP_FOLD_UNICODE : LXP_FOLD_NTFS;
    folding->ready = name.size;
    return true;
}

static void choose_method(lxp_folding *folding, lexpath_dialect dialect, lxp_certainty certainty)
{
    if (fold_by_kernel(folding, dialect))
        return;
    lxp_text name = folding->rest;
    bool is_ordinary = !name.wide &&
                       (name.size <= LXP_MAX_FOLDED_UNITS || !lxp_is_unicode(dialect)) &&
                       lxp_cpu->is_utf8(name.data, name.size);
    lxp_measure measure = is_ordinary ? (lxp_measure){0, true} : lxp_measure_text(name);
    if (lxp_is_unicode(dialect) && measure.utf16_size > LXP_MAX_FOLDED_UNITS) {
        folding->marks |= LXP_MARK_OVERLONG;
        if (certainty == LXP_POSSIBLY)
            folding->rest.size = 0; /* which makes it match any other overlong name */
    } else if (measure.well_formed || certainty == LXP_POSSIBLY) {
        folding->method = lxp_is_unicode(dialect) ? LXP_FOLD_UNICODE : LXP_FOLD_NTFS;
    }
}

void lxp_start_folding(lxp_folding *folding, lexpath_dialect dialect, const lxp_name *name,
                       lxp_certainty certainty)
{
    bool is_certain = certainty == LXP_CERTAINLY;
    bool is_whole = is_certain || !lxp_is_windows(dialect);
    lxp_start_folding_by(folding, LXP_KEEP, is_whole ? name->text : lxp_file_part(name->text));
    folding->marks = is_certain ? name->marks : 0;
    if (name->marks & LXP_MARK_WSL_SERVER && lxp_is_wsl_server(folding->rest))
        folding->rest = lxp_narrow(LEXPATH_LIT("wsl$"));
    if (dialect != LEXPATH_POSIX && !(name->exact && is_certain))
        choose_method(folding, dialect, certainty);
}

/* Converts as much as fits, one character at a time. */
LXP_HOT size_t write_chars(lxp_folding *folding, lxp_text rest, bool folds)
{
    const lxp_case_table *table = NULL;
    size_t size = 0;
    size_t at = 0;
    while (at < rest.size && size <= sizeof folding->piece - LXP_MAX_CHAR_SIZE) {
        lxp_char c = lxp_next_char(rest, &at);
        if (folds && c < 0x80) {
            c = lxp_ascii_lower(c);
        } else if (folds && c <= 0xFFFF) {
            table = table ? table : lxp_ntfs_table();
            c = lxp_fold_by_table(table, c);
        }
        size += lxp_put_char(folding->piece + size, c);
    }
    folding->rest = lxp_after(rest, at);
    return size;
}

lexpath_str lxp_next_piece(lxp_folding *folding)
{
    lxp_text rest = folding->rest;
    lexpath_str piece = {folding->piece, 0};
    if (rest.size == 0)
        return piece;
    if (folding->ready) {
        piece.size = folding->ready;
        folding->rest.size = folding->ready = 0;
    } else if (folding->method == LXP_FOLD_UNICODE) {
        piece.size = lxp_fold_unicode(rest, folding->piece);
        folding->rest.size = 0;
    } else if (folding->method == LXP_FOLD_AND_COMPOSE) {
        piece.size = lxp_fold_and_compose(rest, folding->piece);
        folding->rest.size = 0;
    } else if (rest.wide) {
        piece.size = write_chars(folding, rest, folding->method == LXP_FOLD_NTFS);
    } else if (folding->method == LXP_FOLD_NTFS) {
        piece.size = write_chars(folding, lxp_known_narrow(rest), true);
    } else {
        piece = lxp_str(rest);
        folding->rest.size = 0;
    }
    return piece;
}

static bool match_by_kernel(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b)
{
    size_t size = a->text.size;
    if (size != b->text.size || size > LXP_MAX_RUN || a->text.wide || a->marks != b->marks ||
        a->exact || b->exact)
        return false;
    lxp_run run = lxp_cpu->match(a->text.data, b->text.data, size, &lxp_dialect_rules[dialect]);
    return run.size == size && run.last_name == 0;
}

int lxp_order_names(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b,
                    lxp_certainty certainty)
{
    if (match_by_kernel(dialect, a, b))
        return 0;
    lxp_folding ours;
    lxp_folding theirs;
    lxp_start_folding(&ours, dialect, a, certainty);
    lxp_start_folding(&theirs, dialect, b, certainty);
    for (lexpath_str left = {0}, right = {0};;) {
        left = left.size ? left : lxp_next_piece(&ours);
        right = right.size ? right : lxp_next_piece(&theirs);
        size_t size = left.size < right.size ? left.size : right.size;
        if (size == 0 && left.size == right.size)
            return (int)ours.marks - (int)theirs.marks;
        int order = size ? memcmp(left.data, right.data, size) : left.size ? 1 : -1;
        if (order)
            return order;
        left = lexpath_bytes(left.data + size, left.size - size);
        right = lexpath_bytes(right.data + size, right.size - size);
    }
}

/* Names that compare as the same are cut into the same pieces, unless one is wide. */
uint64_t lxp_hash_name(lexpath_dialect dialect, const lxp_name *name, lxp_certainty certainty,
                       uint64_t seed)
{
    lxp_folding folding;
    lxp_start_folding(&folding, dialect, name, certainty);
    for (lexpath_str piece; (piece = lxp_next_piece(&folding)).size;)
        seed = lxp_hash_bytes(piece.data, piece.size, seed);
    return seed;
}

static bool is_short_name_of(const lxp_name *short_name, const lxp_name *long_name)
{
    lxp_alias alias;
    return lxp_read_alias(short_name->text, &alias) && lxp_is_alias_of(&alias, long_name->text);
}

bool lxp_is_short_name_of_either(const lxp_name *a, const lxp_name *b)
{
    return is_short_name_of(a, b) || is_short_name_of(b, a);
}

bool lxp_names_match(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b,
                     lxp_certainty certainty)
{
    if (!lxp_initials_differ(dialect, a, b) && lxp_order_names(dialect, a, b, certainty) == 0)
        return true;
    return certainty == LXP_POSSIBLY && lxp_is_windows(dialect) &&
           lxp_is_short_name_of_either(a, b);
}
