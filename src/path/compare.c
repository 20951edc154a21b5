#include "path/compare.h"

#include "path/utf16.h"

int lxp_order_texts(lexpath_dialect dialect, lxp_text a, lxp_text b)
{
    return lxp_order_names(dialect, &(lxp_name){.text = a}, &(lxp_name){.text = b}, LXP_CERTAINLY);
}

static void put_back(lxp_path *path, lxp_text rest, uint8_t heads_taken)
{
    path->rest = rest;
    path->heads_taken = heads_taken;
}

int lxp_take_same_names(lexpath_dialect dialect, lxp_path *a, lxp_path *b, unsigned *hazards)
{
    for (;; lxp_skip_same_names(dialect, a, b)) {
        if (lxp_skip_empty_names(a) + lxp_skip_empty_names(b))
            continue;
        lxp_text a_rest = a->rest;
        lxp_text b_rest = b->rest;
        uint8_t a_heads = a->heads_taken;
        uint8_t b_heads = b->heads_taken;
        lxp_name ours;
        lxp_name theirs;
        bool a_goes_on = lxp_take_first(a, &ours);
        bool b_goes_on = lxp_take_first(b, &theirs);
        if (!a_goes_on && !b_goes_on)
            return 0;
        int order = a_goes_on && b_goes_on ? lxp_order_names(dialect, &ours, &theirs, LXP_CERTAINLY)
                                           : a_goes_on - b_goes_on;
        if (order) {
            if (a_goes_on)
                put_back(a, a_rest, a_heads);
            if (b_goes_on)
                put_back(b, b_rest, b_heads);
            return order;
        }
        if (hazards)
            *hazards |= lxp_hazards_of_name(&ours);
    }
}

static bool equal(lexpath_dialect dialect, lxp_text a_text, lxp_text b_text)
{
    lxp_path a;
    lxp_path b;
    lxp_split(&a, dialect, a_text);
    lxp_split(&b, dialect, b_text);
    return lxp_prepare(dialect) == LEXPATH_OK && lxp_order_anchors(dialect, &a, &b) == 0 &&
           !lxp_skip_same_names(dialect, &a, &b) && lxp_take_same_names(dialect, &a, &b, NULL) == 0;
}

/* The root's names are the path's too, so the path's hazards are all that there are. */
static bool is_within(lexpath_dialect dialect, lxp_text path_text, lxp_text root_text)
{
    lxp_path path;
    lxp_path root;
    lxp_split(&path, dialect, path_text);
    lxp_split(&root, dialect, root_text);
    unsigned hazards = 0;
    return lxp_prepare(dialect) == LEXPATH_OK && lxp_take_root(dialect, &path, &root, &hazards) &&
           !hazards && !lxp_take_hazards(&path);
}

bool lxp_take_root(lexpath_dialect dialect, lxp_path *path, lxp_path *root, unsigned *hazards)
{
    if (lxp_order_anchors(dialect, path, root) || lxp_skip_same_names(dialect, path, root))
        return false;
    if (!lxp_is_spent(root))
        lxp_take_same_names(dialect, path, root, hazards);
    return lxp_is_spent(root);
}

/* ---- The first steps of those two, inlined for one dialect, which settle nearly all calls ---- */

typedef enum { NO, YES, UNSETTLED } glance;

/* Does a separator come next, and then a name that cannot vanish? */
LXP_HOT bool has_plain_initial(const lxp_path *path)
{
    return lxp_separator_at(path, 0) && lxp_plain_byte(path, 1) != '/' &&
           lxp_plain_byte(path, 1) != '.';
}

LXP_HOT glance glance_at(lexpath_dialect dialect, lexpath_str path_text, lexpath_str root_text,
                         bool below_too)
{
    lxp_path path;
    lxp_path root;
    if (LXP_RARELY(!lxp_split_for_kernels(&path, dialect, path_text) ||
                   !lxp_split_for_kernels(&root, dialect, root_text)))
        return UNSETTLED;
    if (lxp_order_anchors(dialect, &path, &root) || lxp_skip_same_names(dialect, &path, &root))
        return NO;
    if (lxp_is_spent(&path))
        return lxp_is_spent(&root) ? YES : has_plain_initial(&root) ? NO : UNSETTLED;
    if (LXP_RARELY(root.rest.size > 1 || (root.rest.size && !lxp_separator_at(&root, 0))))
        return UNSETTLED;
    if (!below_too)
        return has_plain_initial(&path) ? NO : UNSETTLED;
    lxp_skip_plain_names(&path);
    return lxp_is_spent(&path) ? YES : UNSETTLED;
}

bool lexpath_equal(lexpath_dialect dialect, lexpath_str a, lexpath_str b)
{
    glance answer = UNSETTLED;
    if (dialect == LEXPATH_WINDOWS)
        answer = glance_at(LEXPATH_WINDOWS, a, b, false);
    else if (dialect == LEXPATH_POSIX && a.size == b.size && a.size &&
             memcmp(a.data, b.data, a.size) == 0)
        answer = YES;
    else if (dialect == LEXPATH_POSIX)
        answer = glance_at(LEXPATH_POSIX, a, b, false);
    return LXP_RARELY(answer == UNSETTLED) ? equal(dialect, lxp_narrow(a), lxp_narrow(b))
                                           : answer == YES;
}

bool lexpath_is_within(lexpath_dialect dialect, lexpath_str path, lexpath_str root)
{
    glance answer = UNSETTLED;
    if (dialect == LEXPATH_WINDOWS)
        answer = glance_at(LEXPATH_WINDOWS, path, root, true);
    else if (dialect == LEXPATH_POSIX)
        answer = glance_at(LEXPATH_POSIX, path, root, true);
    return LXP_RARELY(answer == UNSETTLED) ? is_within(dialect, lxp_narrow(path), lxp_narrow(root))
                                           : answer == YES;
}

int lexpath_compare(lexpath_dialect dialect, lexpath_str a, lexpath_str b)
{
    if (lxp_prepare(dialect))
        return 1;
    lxp_path ours;
    lxp_path theirs;
    lxp_split(&ours, dialect, lxp_narrow(a));
    lxp_split(&theirs, dialect, lxp_narrow(b));
    int order = lxp_order_anchors(dialect, &ours, &theirs);
    if (order)
        return order;
    lxp_skip_same_names(dialect, &ours, &theirs);
    return lxp_take_same_names(dialect, &ours, &theirs, NULL);
}

bool lexpath_names_equal(lexpath_dialect dialect, lexpath_str a, lexpath_str b)
{
    return lxp_prepare(dialect) == LEXPATH_OK &&
           lxp_order_texts(dialect, lxp_narrow(a), lxp_narrow(b)) == 0;
}

/* ---- UTF-16: converted on the stack, where the kernels can run, or else read as it is ---- */

enum { MAX_CONVERTED_UNITS = 4096 };

static bool ask_in_utf8(bool (*question)(lexpath_dialect, lexpath_str, lexpath_str),
                        lexpath_dialect dialect, lexpath_str16 a, lexpath_str16 b)
{
    char bytes[MAX_CONVERTED_UNITS * LXP_MAX_BYTES_PER_UNIT + LXP_WRITE_SLACK];
    size_t a_size = lxp_write_utf8(a, bytes);
    size_t b_size = lxp_write_utf8(b, bytes + a_size);
    return question(dialect, lexpath_bytes(bytes, a_size), lexpath_bytes(bytes + a_size, b_size));
}

bool lexpath_equal16(lexpath_dialect dialect, lexpath_str16 a, lexpath_str16 b)
{
    if (a.size + b.size <= MAX_CONVERTED_UNITS)
        return ask_in_utf8(lexpath_equal, dialect, a, b);
    return equal(dialect, lxp_wide(a), lxp_wide(b));
}

bool lexpath_is_within16(lexpath_dialect dialect, lexpath_str16 path, lexpath_str16 root)
{
    if (path.size + root.size <= MAX_CONVERTED_UNITS)
        return ask_in_utf8(lexpath_is_within, dialect, path, root);
    return is_within(dialect, lxp_wide(path), lxp_wide(root));
}
