#include "fold/unicode.h"

#include <stdatomic.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utf16.h>

/* No unit becomes more than four, so ICU never outgrows these and never turns to the heap. */
enum { CAPACITY = 4 * LXP_MAX_FOLDED_UNITS + 1 };
typedef struct {
    int32_t size;
    UChar units[CAPACITY];
} units;

bool lxp_start_unicode(void)
{
    static atomic_bool started;
    if (atomic_load_explicit(&started, memory_order_acquire))
        return true;
    UErrorCode error = U_ZERO_ERROR;
    unorm2_getNFDInstance(&error); /* which loads NFC too */
    atomic_store_explicit(&started, U_SUCCESS(error), memory_order_release);
    return U_SUCCESS(error);
}

unsigned lexpath_unicode_version(void)
{
    UVersionInfo version;
    u_getUnicodeVersion(version);
    return version[0] * 10000U + version[1] * 100U + version[2];
}

/* ---- Whole stretches, by ICU ---- */

static void normalize(const UNormalizer2 *(*form)(UErrorCode *), const units *from, units *to)
{
    UErrorCode error = U_ZERO_ERROR;
    const UNormalizer2 *normalizer = form(&error);
    to->size = unorm2_normalize(normalizer, from->units, from->size, to->units, CAPACITY, &error);
}

/* Leaves the result in `folded`, and uses `text` as scratch. */
static void fold_units(units *text, units *folded)
{
    UErrorCode error = U_ZERO_ERROR;
    normalize(unorm2_getNFDInstance, text, folded);
    text->size = u_strFoldCase(text->units, CAPACITY, folded->units, folded->size,
                               U_FOLD_CASE_DEFAULT, &error);
    normalize(unorm2_getNFDInstance, text, folded);
}

/* Reads up to the first ill-formed character, which ICU would pass without a word. */
static size_t read_stretch(lxp_text text, size_t at, units *stretch)
{
    stretch->size = 0;
    for (size_t next = at; at < text.size; at = next) {
        lxp_char c = lxp_next_char(text, &next);
        if (!lxp_is_well_formed_char(c))
            break;
        U16_APPEND_UNSAFE(stretch->units, stretch->size, c);
    }
    return at;
}

static size_t fold_with_icu(lxp_text text, bool composes, char *out)
{
    units stretch;
    units folded;
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        at = read_stretch(text, at, &stretch);
        fold_units(&stretch, &folded);
        if (composes)
            normalize(unorm2_getNFCInstance, &folded, &stretch);
        const units *result = composes ? &stretch : &folded;
        lxp_text wide = lxp_wide((lexpath_str16){result->units, (size_t)result->size});
        for (size_t i = 0; i < wide.size;)
            size += lxp_put_char(out + size, lxp_next_char(wide, &i));
        if (at < text.size)
            size += lxp_put_char(out + size, lxp_next_char(text, &at));
    }
    return size;
}

/* ---- Single characters, remembered ---- */

/* Where no two combining marks meet, nothing is reordered, and a name folds to what its characters
 * fold to. An entry holds up to three units in its low bits, and is 0 until it is first needed.
 * Threads that race to fill one store the same value. */
static _Atomic uint64_t remembered[0x10000];
static const uint64_t starts_with_mark = 1ULL << 48, ends_with_mark = 1ULL << 49,
                      needs_icu = 1ULL << 50;

static bool has_class(UChar32 c, UProperty end)
{
    return u_getIntPropertyValue(c, end) != 0;
}

__attribute__((noinline)) static uint64_t remember(lxp_char c)
{
    units text;
    units folded;
    text.size = 1;
    text.units[0] = (UChar)c;
    fold_units(&text, &folded);
    uint64_t entry = 0;
    for (int32_t i = 0; i < folded.size; i++) {
        bool fits = i < 3 && !U16_IS_SURROGATE(folded.units[i]);
        entry |= fits ? (uint64_t)folded.units[i] << 16 * i : needs_icu;
    }
    if (has_class((UChar32)c, UCHAR_LEAD_CANONICAL_COMBINING_CLASS) ||
        has_class(folded.units[0], UCHAR_CANONICAL_COMBINING_CLASS))
        entry |= starts_with_mark;
    if (has_class((UChar32)c, UCHAR_TRAIL_CANONICAL_COMBINING_CLASS) ||
        has_class(folded.units[folded.size - 1], UCHAR_CANONICAL_COMBINING_CLASS))
        entry |= ends_with_mark;
    atomic_store_explicit(&remembered[c], entry, memory_order_relaxed);
    return entry;
}

LXP_HOT size_t fold_remembered(lxp_text text, char *out)
{
    size_t size = 0;
    uint64_t forbidden = needs_icu;
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(text, &at);
        if (c < 0x80) {
            out[size++] = (char)lxp_ascii_lower(c);
            forbidden = needs_icu;
            continue;
        }
        if (c > 0xFFFF)
            return fold_with_icu(text, false, out);
        uint64_t entry = atomic_load_explicit(&remembered[c], memory_order_relaxed);
        entry = entry ? entry : remember(c);
        if (entry & forbidden)
            return fold_with_icu(text, false, out);
        forbidden = entry & ends_with_mark ? needs_icu | starts_with_mark : needs_icu;
        for (entry &= starts_with_mark - 1; entry; entry >>= 16)
            size += lxp_put_char(out + size, entry & 0xFFFF);
    }
    return size;
}

size_t lxp_fold_unicode(lxp_text text, char out[LXP_MAX_FOLDED_SIZE])
{
    return text.wide ? fold_with_icu(text, false, out)
                     : fold_remembered(lxp_known_narrow(text), out);
}

size_t lxp_fold_and_compose(lxp_text text, char out[LXP_MAX_FOLDED_SIZE])
{
    for (size_t at = 0; at < text.size; at++)
        if (lxp_unit(text, at) >= 0x80)
            return fold_with_icu(text, true, out);
    return lxp_fold_unicode(text, out);
}

/* ---- Properties ---- */

lxp_char lxp_upper_case(lxp_char c)
{
    return c < LXP_BAD_BYTE ? (lxp_char)u_toupper((UChar32)c) : c;
}

bool lxp_is_invisible(lxp_char c)
{
    const uint32_t controls = U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    return (U_GET_GC_MASK((UChar32)c) & controls) ||
           u_hasBinaryProperty((UChar32)c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool lxp_is_shaping(lxp_char c)
{
    return u_hasBinaryProperty((UChar32)c, UCHAR_JOIN_CONTROL) ||
           u_hasBinaryProperty((UChar32)c, UCHAR_VARIATION_SELECTOR);
}

bool lxp_same_but_for_normalization(lxp_text a, lxp_text b)
{
    units text;
    units ours;
    units theirs;
    read_stretch(a, 0, &text);
    normalize(unorm2_getNFDInstance, &text, &ours);
    read_stretch(b, 0, &text);
    normalize(unorm2_getNFDInstance, &text, &theirs);
    return ours.size == theirs.size && u_memcmp(ours.units, theirs.units, ours.size) == 0;
}
