#include "possible/loose_path.h"

/* ---- One name at a time ---- */

bool lxp_is_ordinary_name(lexpath_dialect dialect, const lxp_name *name)
{
    lxp_name_rule rule = lxp_possible_rule(dialect);
    lexpath_str text = name->text;
    if (rule == LXP_EXACT_BYTES)
        return true;
    if (name->marks || name->exact || !lexpath_is_utf8(text) || lxp_is_overlong(text) ||
        lxp_may_be_short(dialect, text) || lxp_file_part(dialect, text).size < text.size)
        return false;
    /* Outside ASCII a Unicode dialect composes a name before a wildcard sees it. Under Windows's
     * rule, only the Kelvin sign and ſ must not pass for ASCII. */
    lxp_letters letters;
    lxp_read_letters(rule, text, &letters);
    for (size_t at = 0; at < letters.size; at++)
        if (letters.chars[at] >= 0x80 &&
            (rule == LXP_UNICODE_CASE || lxp_loosen(&letters, at) < 0x80))
            return false;
    return true;
}

static void append_text(lexpath_dialect dialect, lexpath_str text, lxp_loose_path *out)
{
    char form[LXP_MAX_FOLDED_SIZE];
    lxp_name_rule rule = lxp_possible_rule(dialect);
    out->is_complete &= !lxp_is_overlong(text) && !lxp_has_byte(text, LXP_KEY_SEPARATOR);
    if (!out->is_complete)
        return;
    lxp_append_byte(&out->text, LXP_KEY_SEPARATOR);
    lxp_append(&out->text, rule == LXP_EXACT_BYTES
                               ? text
                               : (lexpath_str){form, lxp_write_loose(rule, text, form)});
}

static void append_name(lexpath_dialect dialect, const lxp_path *path, const lxp_name *name,
                        lxp_loose_path *out)
{
    lexpath_str file = lxp_file_part(dialect, name->text);
    append_text(dialect, file, out);
    if (file.size < name->text.size)
        append_text(dialect, name->text, out);
    out->is_ordinary =
        out->is_ordinary && !lxp_hazards_of_name(path, name) && lxp_is_ordinary_name(dialect, name);
}

/* ---- Runs of names, by a kernel ---- */

/* With it, a kernel stops at all that is not ordinary but a `~` and a space at the end of a name.
 */
LXP_HOT const lxp_scan_config *config_of(lexpath_dialect dialect)
{
    lxp_name_rule rule = lxp_possible_rule(dialect);
    return rule == LXP_WINDOWS_CASE ? &lxp_simple_case_config
                                    : lxp_folding_config(lxp_is_windows(dialect), rule);
}

__attribute__((noinline)) static void append_other_names(lexpath_dialect dialect, lxp_path *path,
                                                         bool by_kernel, lxp_loose_path *out)
{
    for (lxp_name name; !lxp_is_spent(path) && out->is_complete && !out->text.failed;) {
        if (!lxp_skip_empty_names(path) && lxp_take_first(path, &name))
            append_name(dialect, path, &name, out);
        if (by_kernel)
            lxp_copy_plain_names(path, config_of(dialect), &out->text);
    }
}

/* ---- The whole ---- */

static void give_up(lxp_builder *text)
{
    text->failed = true;
    text->size = 0;
}

static bool has_trailing_space(const lxp_loose_path *path)
{
    lexpath_str text = lxp_built(&path->text);
    for (size_t at = 0; (at += lxp_find(lxp_after(text, at), ' ')) < text.size;)
        if (text.data[++at] == LXP_KEY_SEPARATOR)
            return true;
    return false;
}

/* Returns false if the kernel has passed a name that it should have left. */
LXP_HOT bool write_names(lexpath_dialect dialect, lxp_path path, const lexpath_str *lead,
                         bool by_kernel, lxp_loose_path *out)
{
    lxp_start(&out->text);
    out->text.drain = give_up;
    out->text.size = LXP_LOOSE_PADDING;
    memset(out->text.on_stack, 0, LXP_LOOSE_PADDING);
    out->is_complete = true;
    if (lead)
        append_name(dialect, &(lxp_path){0}, &(lxp_name){.text = *lead}, out);
    lxp_skip_leading_dot(&path);
    if (by_kernel)
        lxp_copy_plain_names(&path, config_of(dialect), &out->text);
    if (LXP_RARELY(!lxp_is_spent(&path))) {
        lxp_path rest = path;
        append_other_names(dialect, &rest, by_kernel, out);
    }
    out->is_complete &= !out->text.failed && out->text.size < LXP_MAX_LOOSE_PATH;
    out->is_ordinary &= out->is_complete;
    out->count = 0;
    if (!out->is_complete)
        return true;
    memset(out->text.on_stack + out->text.size, 0, 1 + LXP_LOOSE_PADDING);
    out->text.on_stack[out->text.size++] = LXP_KEY_SEPARATOR;
    out->count =
        lxp_cpu->list(out->text.on_stack, out->text.size, LXP_KEY_SEPARATOR, out->starts) - 1;
    return !(path.windows && by_kernel && has_trailing_space(out));
}

__attribute__((noinline)) static void write_name_by_name(lexpath_dialect dialect,
                                                         const lxp_path *path,
                                                         const lexpath_str *lead,
                                                         lxp_loose_path *out)
{
    write_names(dialect, *path, lead, false, out);
}

LXP_HOT void write(lexpath_dialect dialect, const lxp_path *path, const lexpath_str *lead,
                   lxp_loose_path *out)
{
    out->may_have_short_name =
        lxp_may_be_short(dialect, path->rest) || (lead && lxp_may_be_short(dialect, *lead));
    if (out->may_have_short_name || !write_names(dialect, *path, lead, true, out))
        write_name_by_name(dialect, path, lead, out);
}

__attribute__((noinline)) static bool has_ordinary_anchor(lexpath_dialect dialect,
                                                          const lxp_path *path)
{
    lxp_places places;
    lxp_find_places(dialect, path, &places);
    return places.count == 1U + (path->anchor == LEXPATH_ANCHOR_DRIVE) &&
           places.whereabouts <= LXP_FLOATING && path->anchor != LEXPATH_ANCHOR_DEVICE &&
           lxp_is_ordinary_name(dialect, &(lxp_name){.text = path->drive});
}

void lxp_write_loose_path(lexpath_dialect dialect, const lxp_path *path, lxp_loose_path *out)
{
    out->is_ordinary = !lxp_may_have_alias(dialect, path) || has_ordinary_anchor(dialect, path);
    write(dialect, path, NULL, out);
    lxp_name_rule rule = lxp_possible_rule(dialect);
    out->is_exact =
        rule == lxp_certain_rule(dialect) &&
        (rule != LXP_WINDOWS_CASE || (lxp_is_ascii(path->rest) && path->drive.size < 2));
}

void lxp_write_loose_place(lexpath_dialect dialect, const lxp_place *place, lxp_loose_path *out)
{
    out->is_ordinary = out->is_exact = false;
    write(dialect, &place->path, place->has_lead ? &place->lead : NULL, out);
}
