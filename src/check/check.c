#include "check/check.h"

#include <stdlib.h>

lexpath_check *lexpath_check_new(lexpath_dialect dialect, unsigned systems)
{
    lexpath_check *check = !systems || lxp_prepare(dialect) || lxp_prepare(LEXPATH_MACOS)
                               ? NULL
                               : calloc(1, sizeof *check);
    if (!check)
        return NULL;
    check->systems = systems;
    check->end = &check->first;
    if (lxp_tree_init(&check->names, dialect) &&
        lxp_tree_init(&check->names_there[LXP_ON_WINDOWS], LEXPATH_WINDOWS) &&
        lxp_tree_init(&check->names_there[LXP_ON_MACOS], LEXPATH_MACOS))
        return check;
    lexpath_check_free(check);
    return NULL;
}

void lexpath_check_free(lexpath_check *check)
{
    if (!check)
        return;
    for (lxp_addition *addition = check->first, *next; addition; addition = next) {
        next = addition->next;
        free(addition);
    }
    lxp_table_free(&check->names.table);
    for (int system = 0; system < LXP_SYSTEM_COUNT; system++)
        lxp_table_free(&check->names_there[system].table);
    free(check);
}

/* Here the drive is a name like any other, and a device is the file that it was meant to be. */
static bool take_name(lxp_path *path, lxp_name *name, bool *is_file_name)
{
    *is_file_name = path->drive.size == 0 && !lxp_is_in_volume(path);
    *name = (lxp_name){.text = path->drive};
    if (path->drive.size)
        path->drive.size = 0;
    else if (!lxp_take_first(path, name))
        return false;
    name->marks &= (uint8_t) ~(LXP_MARK_DEVICE | LXP_MARK_AFTER_DOT);
    *is_file_name &= !lxp_is_dotdot(name->text);
    return true;
}

/* Takes the names that are already in the tree, and returns the last. */
static lxp_checked *take_known_names(lexpath_check *check, lxp_path *path)
{
    lxp_checked *parent = &check->anchors[path->anchor];
    lxp_path ahead = *path;
    bool is_file_name;
    for (lxp_name name; take_name(&ahead, &name, &is_file_name); *path = ahead) {
        lxp_checked *known = (lxp_checked *)lxp_tree_find(&check->names, parent, &name);
        if (!known)
            break;
        parent = known;
    }
    return parent;
}

/* Only the children of one folder are compared, so a collision is not found again below itself. */
static void find_rivals(lexpath_check *check, lxp_checked *added)
{
    for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++) {
        if (!(check->systems & 1U << system))
            continue;
        lxp_name name = {.text = added->branch.name.text};
        if (system == LXP_ON_WINDOWS)
            name.text = lxp_without_dots_and_spaces(name.text);
        lxp_branch *first = lxp_tree_add(&check->names_there[system], added->branch.parent, &name,
                                         &added->there[system]);
        if (first != &added->there[system])
            added->rivals[system] =
                (void *)((char *)(first - system) - offsetof(lxp_checked, there));
    }
}

static lxp_addition *new_addition(lexpath_check *check, size_t count, size_t text_size)
{
    bool has_room =
        count < SIZE_MAX / 4 / sizeof(lxp_checked) && lxp_table_reserve(&check->names.table, count);
    for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++)
        has_room = has_room && lxp_table_reserve(&check->names_there[system].table, count);
    lxp_addition *addition =
        has_room ? calloc(1, sizeof *addition + count * sizeof(lxp_checked) + text_size) : NULL;
    if (!addition)
        return NULL;
    addition->count = count;
    *check->end = addition;
    check->end = &addition->next;
    return addition;
}

lexpath_status lexpath_check_add(lexpath_check *check, lexpath_str path)
{
    lxp_path names = lxp_path_from(check->names.dialect, path);
    lxp_checked *parent = take_known_names(check, &names);
    size_t count = (names.drive.size > 0) + lxp_count_names(names);
    if (count == 0)
        return LEXPATH_OK;
    lxp_addition *addition = new_addition(check, count, path.size);
    if (!addition)
        return LEXPATH_E_MEMORY;
    const char *text = memcpy(addition->names + count, path.data, path.size);
    for (lxp_checked *added = addition->names; count--; parent = added++) {
        lxp_name name;
        take_name(&names, &name, &added->is_file_name);
        name.text.data = text + (name.text.data - path.data);
        lxp_tree_add(&check->names, parent, &name, &added->branch);
        added->path_start = text;
        parent->has_children = true;
        if (added->is_file_name)
            find_rivals(check, added);
    }
    return LEXPATH_OK;
}
