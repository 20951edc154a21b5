/* What a line says of its file, and whether two lines agree. */
#include "pairing/listing.h"

void lxp_read_content(const lxp_line *line, lexpath_content *content)
{
    const uint8_t *next = (const uint8_t *)line->name + line->name_size;
    content->type = line->type;
    content->has_size = line->has_size;
    content->checksum_count = line->checksum_count;
    content->size = 0;
    if (line->has_size)
        memcpy(&content->size, next, sizeof content->size);
    next += line->has_size * sizeof content->size;
    for (unsigned i = 0; i < line->checksum_count; i++, next += 2 + next[1])
        content->checksums[i] = (lexpath_checksum){next[0], next[1], next + 2};
}

static lxp_fate compare_checksums(const lexpath_content *a, const lexpath_content *b)
{
    lxp_fate fate = a->checksum_count && b->checksum_count ? LXP_INCOMPARABLE : LXP_PAIRED;
    for (size_t i = 0; i < a->checksum_count; i++) {
        for (size_t j = 0; j < b->checksum_count; j++) {
            lexpath_checksum ours = a->checksums[i];
            lexpath_checksum theirs = b->checksums[j];
            if (ours.kind != theirs.kind)
                continue;
            if (ours.size != theirs.size || memcmp(ours.bytes, theirs.bytes, ours.size) != 0)
                return LXP_CHANGED;
            fate = LXP_SAME;
        }
    }
    return fate;
}

lxp_fate lxp_compare_content(const lxp_line *a, const lxp_line *b)
{
    if (a->type && b->type && a->type != b->type)
        return LXP_CHANGED;
    if (lxp_is_folder(a) || lxp_is_folder(b))
        return LXP_PAIRED;
    lexpath_content ours;
    lexpath_content theirs;
    lxp_read_content(a, &ours);
    lxp_read_content(b, &theirs);
    lxp_fate fate = compare_checksums(&ours, &theirs);
    if (fate == LXP_CHANGED || !ours.has_size || !theirs.has_size)
        return fate;
    return ours.size == theirs.size ? LXP_SAME : LXP_CHANGED;
}
