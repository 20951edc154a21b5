#include "pairing/respelling.h"

#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

/* No file system has longer names, and ICU would be slow on them. */
enum { MAX_UNITS = 1024, MAX_GROWTH = 4 };

typedef struct {
    int32_t size;
    UChar units[MAX_UNITS * MAX_GROWTH];
} wide_name;

lexpath_status lxp_open_respeller(lxp_respeller *respeller, lexpath_dialect dialect)
{
    /* The commonest of Windows, and those of the console, which ZIP files use too. */
    static const char *const names[LXP_CODE_PAGE_COUNT] = {
        "windows-1252", "ISO-8859-1", "cp437", "cp850",    "windows-1250",
        "windows-1251", "cp852",      "cp866", "macintosh"};
    UErrorCode error = U_ZERO_ERROR;
    respeller->dialect = dialect;
    for (size_t i = 0; i < LXP_CODE_PAGE_COUNT; i++) {
        respeller->code_pages[i] = ucnv_open(names[i], &error);
        ucnv_setFromUCallBack(respeller->code_pages[i], UCNV_FROM_U_CALLBACK_STOP, NULL, NULL, NULL,
                              &error);
    }
    return U_FAILURE(error) ? LEXPATH_E_MEMORY : lxp_prepare(dialect);
}

void lxp_close_respeller(lxp_respeller *respeller)
{
    for (size_t i = 0; i < LXP_CODE_PAGE_COUNT; i++)
        ucnv_close(respeller->code_pages[i]);
}

/* ---- One cause each ---- */

static void copy_name(wide_name *to, const wide_name *from)
{
    to->size = from->size;
    u_memcpy(to->units, from->units, from->size);
}

static bool widen(lexpath_str text, wide_name *name)
{
    UErrorCode error = U_ZERO_ERROR;
    if (text.size > 3 * (size_t)MAX_UNITS)
        return false;
    u_strFromUTF8(name->units, MAX_UNITS, &name->size, text.data, (int32_t)text.size, &error);
    return U_SUCCESS(error);
}

/* `Ã¼` is two bytes in windows-1252 that are `ü` in UTF-8. A real name hardly ever is like that.
 * ICU drops an invisible character that a table lacks, which the count of bytes shows. */
static void undo_code_page(const lxp_respeller *respeller, wide_name *name)
{
    char bytes[MAX_UNITS];
    wide_name repaired;
    for (size_t i = 0; i < LXP_CODE_PAGE_COUNT; i++) {
        UErrorCode error = U_ZERO_ERROR;
        int32_t size = ucnv_fromUChars(respeller->code_pages[i], bytes, sizeof bytes, name->units,
                                       name->size, &error);
        if (U_SUCCESS(error) && size == name->size &&
            widen((lexpath_str){bytes, (size_t)size}, &repaired) && repaired.size < name->size) {
            copy_name(name, &repaired);
            return;
        }
    }
}

static UChar undo_substitution(UChar c)
{
    static const char forbidden[] = "\"*:<>?\\|";
    /* SMB clients and Samba's vfs_fruit follow Services for Macintosh, from U+F020 on. */
    static const char macintosh[] = "\"*:<>?\\| .";
    if (c >= 0xF020 && c < 0xF020 + sizeof macintosh - 1)
        return (UChar)macintosh[c - 0xF020];
    if (c > 0xF000 && c < 0xF020)
        return (UChar)(c - 0xF000);
    /* WSL and Cygwin add 0xF000; rclone and people use the full-width forms. */
    unsigned plain = c >= 0xFF00 ? c - 0xFEE0U : c - 0xF000U;
    bool is_stand_in = plain - '!' <= '~' - '!' && (strchr(forbidden, (int)plain) || plain == '.');
    return is_stand_in ? (UChar)plain : c == 0x2420 ? ' ' : c; /* rclone's SYMBOL FOR SPACE */
}

static void decompose(wide_name *name)
{
    wide_name result;
    UErrorCode error = U_ZERO_ERROR;
    result.size = unorm2_normalize(unorm2_getNFDInstance(&error), name->units, name->size,
                                   result.units, LXP_COUNT(result.units), &error);
    if (U_SUCCESS(error))
        copy_name(name, &result);
}

static void fold_case(wide_name *name)
{
    wide_name result;
    UErrorCode error = U_ZERO_ERROR;
    result.size = u_strFoldCase(result.units, LXP_COUNT(result.units), name->units, name->size,
                                U_FOLD_CASE_DEFAULT, &error);
    if (U_SUCCESS(error))
        copy_name(name, &result);
}

/* ---- Keys ---- */

static void write_name(const lxp_respeller *respeller, lexpath_str name, unsigned causes,
                       lxp_builder *out)
{
    bool folds_ascii = causes & LEXPATH_BY_CASE && lxp_is_ascii(name);
    name = causes & LEXPATH_BY_TRIMMING ? lexpath_trim_name(name) : name;
    lxp_append_folded(out, folds_ascii ? LEXPATH_WINDOWS : respeller->dialect,
                      &(lxp_name){.text = name});
}

/* Gives the name back if it is ASCII, ill-formed or too long. */
static lexpath_str undo_characters(const lxp_respeller *respeller, lexpath_str text,
                                   unsigned causes, lxp_builder *scratch)
{
    wide_name name;
    if (lxp_is_ascii(text) || !widen(text, &name))
        return text;
    if (causes & LEXPATH_BY_CODE_PAGE)
        undo_code_page(respeller, &name);
    for (int32_t i = 0; causes & LEXPATH_BY_SUBSTITUTION && i < name.size; i++)
        name.units[i] = undo_substitution(name.units[i]);
    if (causes & LEXPATH_BY_NORMALIZATION)
        decompose(&name);
    if (causes & LEXPATH_BY_CASE)
        fold_case(&name);
    const lexpath_str16 units = {name.units, (size_t)name.size};
    scratch->size = 0;
    for (size_t at = 0; at < units.size;) {
        char *room = lxp_room(scratch, LXP_MAX_CHAR_SIZE);
        scratch->size += lxp_put_char(room, lxp_next_utf16_char(units, &at));
    }
    return lxp_built(scratch);
}

/* After the last name, the data of `rest` is NULL. */
static bool take_name(lexpath_str *rest, char separator, lexpath_str *name)
{
    if (!rest->data)
        return false;
    *name = lxp_before(*rest, lxp_find(*rest, separator));
    *rest = name->size < rest->size ? lxp_after(*rest, name->size + 1) : (lexpath_str){NULL, 0};
    return true;
}

void lxp_write_undone(const lxp_respeller *respeller, lexpath_str names, unsigned causes,
                      lxp_builder *out)
{
    lxp_builder scratch;
    lxp_start(&scratch);
    for (lexpath_str name; take_name(&names, '/', &name);) {
        lexpath_str undone = undo_characters(respeller, name, causes, &scratch);
        while (take_name(&undone, causes & LEXPATH_BY_FLATTENING ? '\\' : '/', &name)) {
            write_name(respeller, name, causes, out);
            lxp_append_byte(out, '/');
        }
    }
    out->failed |= lxp_discard(&scratch, LEXPATH_OK) != LEXPATH_OK;
}

static bool are_one(const lxp_respeller *respeller, const lexpath_str texts[2], unsigned causes,
                    lxp_builder keys[2])
{
    for (size_t i = 0; i < 2; i++) {
        keys[i].size = 0;
        lxp_write_undone(respeller, texts[i], causes, &keys[i]);
    }
    return keys[0].size == keys[1].size && memcmp(keys[0].data, keys[1].data, keys[0].size) == 0;
}

/* A cause counts if the keys differ without it. */
lexpath_status lxp_find_causes(const lxp_respeller *respeller, lexpath_str a, lexpath_str b,
                               unsigned *causes)
{
    const lexpath_str texts[2] = {lxp_not_null(a), lxp_not_null(b)};
    lxp_builder keys[2];
    lxp_start(&keys[0]);
    lxp_start(&keys[1]);
    unsigned needed = are_one(respeller, texts, LXP_ALL_CAUSES, keys) ? LXP_ALL_CAUSES : 0;
    for (unsigned cause = LEXPATH_BY_CASE; needed && cause; cause >>= 1)
        if (are_one(respeller, texts, needed & ~cause, keys))
            needed &= ~cause;
    lexpath_status status = lxp_discard(&keys[0], lxp_discard(&keys[1], LEXPATH_OK));
    *causes = status ? *causes : needed;
    return status;
}

lexpath_status lexpath_respelling(lexpath_dialect dialect, lexpath_str a, lexpath_str b,
                                  unsigned *causes)
{
    lxp_respeller respeller;
    lexpath_status status = lxp_open_respeller(&respeller, dialect);
    status = status ? status : lxp_find_causes(&respeller, a, b, causes);
    lxp_close_respeller(&respeller);
    return status;
}
