#include "support/test.h"

#include <unicode/ustring.h>

TEST(any_units_round_trip)
{
    static const uint16_t edges[] = {0,      'a',    'b',    0x7F,   0x80,   0x7FF,  0x800,
                                     0xD7FF, 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xE000, 0xFFFF};
    static uint16_t units[3000];
    lexpath_buf16 back = {0};
    for (int i = 0; i < 3000; i++) {
        size_t size = roll(i % 30 ? 100 : COUNT(units));
        size_t variety = 1 + roll(COUNT(edges));
        for (size_t at = 0; at < size; at++)
            units[at] = edges[roll(variety)];
        EXPECT_OK(lexpath_from_utf16((lexpath_str16){units, size}, &written));
        EXPECT_OK(lexpath_to_utf16(lexpath_buf_str(&written), &back));
        EXPECT(back.size == size && memcmp(back.data, units, 2 * size) == 0 &&
               back.data[size] == 0);
    }
    lexpath_buf16_free(&back);
}

TEST(a_lone_surrogate_takes_three_bytes)
{
    const uint16_t units[] = {0xD83D, 0xDE00, 0xD800, 'a'};
    EXPECT_TEXT(outcome(lexpath_from_utf16((lexpath_str16){units, 4}, &written)), "😀\xED\xA0\x80"
                                                                                  "a");
    EXPECT(!lexpath_is_utf8(lexpath_buf_str(&written)) && lexpath_is_utf8(L("😀é\0")));
}

TEST(bytes_that_would_not_come_back_are_refused)
{
    static const char *const texts[] = {"\xFF",
                                        "a\xC3",
                                        "\xC0\xAF",
                                        "\xE0\x80\x80",
                                        "\xF4\x90\x80\x80",
                                        "\xED\xA0\xBD\xED\xB8\x80"};
    lexpath_buf16 out = {0};
    for (size_t i = 0; i < COUNT(texts); i++)
        EXPECT(lexpath_to_utf16(S(texts[i]), &out) == LEXPATH_E_ENCODING && !out.data &&
               !lexpath_is_utf8(S(texts[i])));
}

/* Past a few thousand units, the questions convert on the heap. Spare separators get them there. */
static lexpath_str padded(const sample *path, char *out)
{
    size_t at = path->size;
    while (at > 0 && path->data[at - 1] != '/')
        at--;
    size_t padding = at > 3 ? 4100 : 0;
    memcpy(out, path->data, at);
    memset(out + at, '/', padding);
    memcpy(out + at + padding, path->data + at, path->size - at);
    return lexpath_bytes(out, path->size + padding);
}

TEST(long_utf16_gets_the_same_answers)
{
    static char long_path[5000];
    for (int i = 0; i < 4000; i++) {
        lexpath_dialect d = ANY_DIALECT;
        sample a = random_path();
        sample b = related_path(&a);
        note_inputs(d, view(&a), view(&b));
        const char *law = broken_law(d, padded(&a, long_path), view(&b), view(&a));
        expect(!law, __FILE__, __LINE__, law);
    }
    EXPECT(!broken_law(W, repeated("C:\\", "Ⱥ", 5000, ""), repeated("c:/", "ⱥ", 5000, ""), L("")));
    EXPECT(!broken_law(MAC, repeated("", "A", 5000, ""), repeated("", "a", 5000, ""), L("")));
}

TEST(is_utf8_agrees_with_icu)
{
    size_t counts[2] = {0, 0};
    for (int i = 0; i < 50000; i++) {
        sample text = random_path();
        if (text.size && roll(3) == 0)
            text.data[roll(text.size)] = (char)roll(256);
        text.size -= text.size && roll(4) == 0;
        UChar units[sizeof text.data + 1];
        UErrorCode error = U_ZERO_ERROR;
        u_strFromUTF8(units, COUNT(units), NULL, text.data, (int32_t)text.size, &error);
        note_inputs(P, view(&text), L(""));
        EXPECT(lexpath_is_utf8(view(&text)) == U_SUCCESS(error));
        counts[U_SUCCESS(error)]++;
    }
    EXPECT(counts[0] > 10000 && counts[1] > 10000);
}

TEST(a_wide_buffer_is_used_again)
{
    lexpath_buf16 out = {0};
    EXPECT_OK(lexpath_to_utf16(L("longer"), &out));
    const uint16_t *first = out.data;
    EXPECT(!lexpath_to_utf16(L("ab"), &out) && out.data == first && out.size == 2 && !out.data[2]);
    EXPECT_OK(lexpath_to_utf16(lexpath_bytes((const char *)out.data, 4), &out));
    EXPECT(out.size == 4 && out.data[0] + out.data[1] == 'a' && out.data[2] + out.data[3] == 'b');
    lexpath_buf16_free(&out);
}
