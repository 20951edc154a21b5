/* The kernels' logic, written once over blocks of WIDTH bytes and masks with a bit for each byte.
 * The file that includes this defines:
 *
 *   WIDTH, TARGET   the block size, and the attribute that enables the instructions
 *   block           a GCC vector of WIDTH bytes
 *   load            up to WIDTH bytes, padded with zeros, touching nothing after them
 *   bits_high       the mask of bytes from 0x80 up
 *
 * If its comparisons give masks directly, it also defines COMPARES_TO_MASKS and the functions
 * that this leaves out.
 */
#include "kernel/kernel.h"

#define STEP TARGET LXP_HOT

typedef uint64_t mask;

#ifndef COMPARES_TO_MASKS
STEP mask bits_equal(block a, block b)
{
    return bits_high((block)(a == b));
}

STEP mask bits_at_least(block a, block b)
{
    return bits_high((block)(a >= b));
}

STEP block replace(block bytes, block old, block with)
{
    return bytes ^ ((block)(bytes == old) & (old ^ with));
}

STEP block add_if_below(block bytes, block addend, block value, block limit)
{
    return bytes + ((block)(value < limit) & addend);
}
#endif

STEP block all(unsigned byte)
{
    return (block){0} + (uint8_t)byte;
}

STEP mask first_bits(size_t count)
{
    return count >= WIDTH ? UINT64_MAX >> (64 - WIDTH) : ((mask)1 << count) - 1;
}

/* The bytes that come `distance` after those of a mask, given that mask for the block before. */
STEP mask after(mask now, mask before, unsigned distance)
{
    return (now << distance | before >> (WIDTH - distance)) & first_bits(WIDTH);
}

STEP mask before_first(mask stops)
{
    return (stops & -stops) - 1;
}

STEP size_t lowest(mask bits)
{
    return (size_t)__builtin_ctzll(bits);
}

STEP mask bits_between(block bytes, unsigned first, unsigned last)
{
    return bits_at_least(all(last - first), bytes - all(first));
}

/* ---- Separators and dots ---- */

typedef struct {
    size_t at, size; /* where this block starts, and where the text ends */
    size_t last_name;
    mask separators, separators_and_dots;
} position;

STEP block unify_separators(block bytes, const lxp_scan_config *config)
{
    return replace(bytes, all((uint8_t)config->other_separator), all('/'));
}

STEP block lower_ascii(block bytes)
{
    return add_if_below(bytes, all('a' - 'A'), bytes - all('A'), all(26));
}

/* Takes a block whose separators are unified, and returns the bytes to stop at. */
STEP mask classify(position *cursor, block bytes, const lxp_scan_config *config)
{
    mask before = cursor->separators_and_dots;
    cursor->separators = bits_equal(bytes, all('/'));
    cursor->separators_and_dots = bits_equal(bytes | all(1), all('/')); /* '.' is '/' - 1 */
    block colon_as_nul = replace(bytes, all((uint8_t)config->stream_mark), all(0));
    mask low_bytes = bits_at_least(all(2), colon_as_nul) & first_bits(cursor->size - cursor->at);
    return low_bytes | (cursor->separators & after(cursor->separators_and_dots, before, 1));
}

/* Ends the run, or moves to the next block. A text that ends with a full block is followed by an
 * empty one if `unfinished`, so that a character cut short is seen. */
STEP bool ends(position *cursor, mask stops, bool unfinished, lxp_run *run)
{
    mask passed = cursor->separators & before_first(stops);
    size_t last_name = cursor->at + 64 - (size_t)__builtin_clzll(passed | 1);
    cursor->last_name = passed ? last_name : cursor->last_name;
    if (LXP_RARELY(stops)) {
        size_t stop = cursor->at + lowest(stops);
        *run = (lxp_run){stop < cursor->size ? stop : cursor->size - 1, cursor->last_name};
        return true;
    }
    *run = (lxp_run){cursor->size, cursor->last_name};
    cursor->at += WIDTH;
    return cursor->at >= cursor->size + unfinished;
}

/* ---- UTF-8 ---- */

typedef struct {
    mask two_byte_leads, three_byte_leads, e0, ed;
    mask two_byte_ends, three_byte_ends; /* the last byte of each such character */
} utf8_state;

/* Returns the bytes that are ill-formed or belong to a four-byte character. */
STEP mask classify_utf8(utf8_state *state, block bytes)
{
    utf8_state before = *state;
    mask continuations = bits_between(bytes, 0x80, 0xBF);
    mask from_a0 = bits_at_least(bytes, all(0xA0));
    state->two_byte_leads = bits_between(bytes, 0xC2, 0xDF);
    state->three_byte_leads = bits_between(bytes, 0xE0, 0xEF);
    state->e0 = bits_equal(bytes, all(0xE0));
    state->ed = bits_equal(bytes, all(0xED));
    state->two_byte_ends = after(state->two_byte_leads, before.two_byte_leads, 1);
    state->three_byte_ends = after(state->three_byte_leads, before.three_byte_leads, 2);

    mask expected = state->two_byte_ends | state->three_byte_ends |
                    after(state->three_byte_leads, before.three_byte_leads, 1);
    mask known = continuations | state->two_byte_leads | state->three_byte_leads;
    mask too_long = after(state->e0, before.e0, 1) & ~from_a0;
    mask surrogates = after(state->ed, before.ed, 1) & from_a0;
    return (expected ^ continuations) | (bits_high(bytes) & ~known) | too_long | surrogates;
}

/* The leads of the scripts that have case: Latin to Armenian, then Georgian to Coptic, extended
 * Cyrillic and Latin, and full-width Latin. A test holds this against the table. */
STEP mask bits_of_cased_leads(block bytes)
{
    return bits_between(bytes, 0xC2, 0xD6) | bits_between(bytes, 0xE1, 0xE2) |
           bits_equal(bytes, all(0xEA)) | bits_equal(bytes, all(0xEF));
}

/* Takes a lead from 0xC0 up and two continuation bytes. Gives 0 if they are no character, or
 * it folds to another length. */
STEP lxp_char fold_triple(const lxp_case_table *table, const char *triple)
{
    const uint8_t *bytes = (const uint8_t *)triple;
    lxp_char c = (bytes[0] & 0x0FU) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU);
    lxp_char folded = lxp_fold_by_table(table, c);
    return (bytes[0] & 0xF0) == 0xE0 && c >= 0x800 && folded >= 0x800 ? folded : 0;
}

/* Folds the characters that end at the given bits. Returns the bit of one that it cannot. */
STEP mask fold_chars(const lxp_case_table *table, const char *text, char *out, mask pair_ends,
                     mask triple_ends)
{
    mask stops = 0;
    for (; pair_ends; pair_ends &= pair_ends - 1) {
        size_t end = lowest(pair_ends);
        uint16_t folded = table->pairs[lxp_pair_index(text + end - 1)];
        if (LXP_RARELY(!folded)) {
            stops = (mask)1 << end;
            break;
        }
        memcpy(out + end - 1, &folded, sizeof folded);
    }
    for (; triple_ends; triple_ends &= triple_ends - 1) {
        size_t end = lowest(triple_ends);
        lxp_char folded = fold_triple(table, text + end - 2);
        if (LXP_RARELY(!folded))
            return stops | (mask)1 << end;
        lxp_put_char(out + end - 2, folded);
    }
    return stops;
}

/* Compares the characters that end at the given bits. Returns the bit of one that may differ. */
STEP mask match_chars(const lxp_case_table *table, const char *a, const char *b, mask pair_ends,
                      mask triple_ends)
{
    mask stops = 0;
    for (; pair_ends; pair_ends &= pair_ends - 1) {
        size_t end = lowest(pair_ends);
        uint16_t folded = table->pairs[lxp_pair_index(a + end - 1)];
        if (LXP_RARELY(!folded || folded != table->pairs[lxp_pair_index(b + end - 1)])) {
            stops = (mask)1 << end;
            break;
        }
    }
    for (; triple_ends; triple_ends &= triple_ends - 1) {
        size_t end = lowest(triple_ends);
        lxp_char folded = fold_triple(table, a + end - 2);
        if (LXP_RARELY(!folded || folded != fold_triple(table, b + end - 2)))
            return stops | (mask)1 << end;
    }
    return stops;
}

/* ---- The kernels. Those that fold start over with a UTF-8 twin if they meet more than ASCII. */

TARGET static lxp_run scan(const char *text, size_t size, const lxp_scan_config *config)
{
    position cursor = {.size = size};
    for (lxp_run run;;) {
        block bytes = unify_separators(load(text + cursor.at, size - cursor.at), config);
        if (ends(&cursor, classify(&cursor, bytes, config), false, &run))
            return run;
    }
}

STEP void store(char *out, block bytes, const lxp_scan_config *config)
{
    bytes = replace(bytes, all('/'), all((uint8_t)config->written_separator));
    memcpy(out, &bytes, WIDTH);
}

TARGET __attribute__((noinline)) static lxp_run write_utf8(const char *text, size_t size,
                                                           const lxp_scan_config *config, char *out)
{
    const lxp_case_table *table = atomic_load_explicit(&config->table, memory_order_acquire);
    position cursor = {.size = size};
    utf8_state utf8 = {0};
    mask cased = 0;
    for (lxp_run run;;) {
        block bytes = unify_separators(load(text + cursor.at, size - cursor.at), config);
        store(out + cursor.at, lower_ascii(bytes), config);
        mask stops = classify(&cursor, bytes, config) | classify_utf8(&utf8, bytes);
        mask cased_before = cased;
        cased = bits_of_cased_leads(bytes);
        mask pairs = utf8.two_byte_ends & after(cased, cased_before, 1) & before_first(stops);
        mask triples = utf8.three_byte_ends & after(cased, cased_before, 2) & before_first(stops);
        stops |= fold_chars(table, text + cursor.at, out + cursor.at, pairs, triples);
        if (ends(&cursor, stops, true, &run))
            return run;
    }
}

TARGET static lxp_run write(const char *text, size_t size, const lxp_scan_config *config, char *out)
{
    position cursor = {.size = size};
    for (lxp_run run;;) {
        block bytes = unify_separators(load(text + cursor.at, size - cursor.at), config);
        mask stops = 0;
        if (config->folds) {
            stops = bits_high(bytes);
            if (stops && atomic_load_explicit(&config->table, memory_order_relaxed))
                return write_utf8(text, size, config, out);
            bytes = lower_ascii(bytes);
        }
        stops |= classify(&cursor, bytes, config);
        store(out + cursor.at, bytes, config);
        if (ends(&cursor, stops, false, &run))
            return run;
    }
}

TARGET __attribute__((noinline)) static lxp_run
match_utf8(const char *a, const char *b, size_t size, const lxp_scan_config *config)
{
    const lxp_case_table *table = atomic_load_explicit(&config->table, memory_order_acquire);
    position cursor = {.size = size};
    utf8_state utf8 = {0};
    mask differ = 0;
    for (lxp_run run;;) {
        block ours = lower_ascii(unify_separators(load(a + cursor.at, size - cursor.at), config));
        block theirs = lower_ascii(unify_separators(load(b + cursor.at, size - cursor.at), config));
        mask differ_before = differ;
        differ = bits_equal(ours, theirs) ^ first_bits(WIDTH);
        /* The table can only reconcile a lead with a lead, or a continuation with another. */
        mask foldable = table ? bits_high(ours) & bits_at_least(all(0x3F), ours ^ theirs) : 0;
        mask stops =
            classify(&cursor, ours, config) | classify_utf8(&utf8, ours) | (differ & ~foldable);
        mask in_last_two = differ | after(differ, differ_before, 1);
        mask in_last_three = in_last_two | after(differ, differ_before, 2);
        stops |= match_chars(table, a + cursor.at, b + cursor.at,
                             utf8.two_byte_ends & in_last_two & before_first(stops),
                             utf8.three_byte_ends & in_last_three & before_first(stops));
        if (ends(&cursor, stops, true, &run))
            return run;
    }
}

TARGET static lxp_run match(const char *a, const char *b, size_t size,
                            const lxp_scan_config *config)
{
    position cursor = {.size = size};
    for (lxp_run run;;) {
        block ours = unify_separators(load(a + cursor.at, size - cursor.at), config);
        block theirs = unify_separators(load(b + cursor.at, size - cursor.at), config);
        if (config->folds) {
            if (bits_high(ours))
                return match_utf8(a, b, size, config);
            ours = lower_ascii(ours);
            theirs = lower_ascii(theirs);
        }
        mask differ = bits_equal(ours, theirs) ^ first_bits(WIDTH);
        if (ends(&cursor, classify(&cursor, ours, config) | differ, false, &run))
            return run;
    }
}

TARGET static lxp_narrowed narrow(const uint16_t *units, size_t size, char *out)
{
    typedef uint16_t wide_block __attribute__((vector_size(WIDTH)));
    typedef uint8_t half_block __attribute__((vector_size(WIDTH / 2)));
    for (size_t at = 0; at < size; at += WIDTH / 2) {
        wide_block wide = (wide_block)load((const char *)(units + at), 2 * (size - at));
        half_block bytes = __builtin_convertvector(wide, half_block);
        memcpy(out + at, &bytes, sizeof bytes);
        mask others = bits_at_least((block)(wide & 0xFF80), all(1));
        if (others)
            return (lxp_narrowed){at + lowest(others) / 2, at + lowest(others) / 2};
    }
    return (lxp_narrowed){size, size};
}

TARGET static inline uint64_t find(const char *bytes, char byte)
{
    mask found = 0;
    for (size_t at = 0; at < 64; at += WIDTH)
        found |= bits_equal(load(bytes + at, WIDTH), all((uint8_t)byte)) << at;
    return found;
}

/* It writes eight at a time, since how many a block has would be a guess. */
TARGET static size_t list(const char *bytes, size_t size, char byte, uint16_t *offsets)
{
    size_t count = 0;
    for (size_t at = 0; at < size; at += 64) {
        mask found = find(bytes + at, byte) & UINT64_MAX >> (size - at < 64 ? 64 - (size - at) : 0);
        uint16_t *next = offsets + count;
        count += (size_t)__builtin_popcountll(found);
        do {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++, found &= found - 1)
                *next++ = (uint16_t)(at + 1 + lowest(found | 1ULL << 63));
        } while (LXP_RARELY(found));
    }
    return count;
}

TARGET static bool is_utf8(const char *text, size_t size)
{
    utf8_state utf8 = {0};
    mask faults = 0;
    for (size_t at = 0; at <= size; at += WIDTH)
        faults |= classify_utf8(&utf8, load(text + at, size - at));
    return !faults;
}
