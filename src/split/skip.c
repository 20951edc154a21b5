#include "split/skip.h"

const lxp_byte_rules lxp_syntax_rules[2] = {{'/', '/', false, NULL}, {'\\', '\\', false, NULL}};

size_t lxp_skip_empty_names(lxp_path *path)
{
    size_t size = 0;
    while (lxp_can_run(path) && lxp_separator_at(path, size)) {
        size_t next = size + 1 + (size + 1 < path->rest.size && path->rest.data[size + 1] == '.');
        if (!lxp_separator_at(path, next))
            break;
        size = next;
    }
    lxp_skip(path, size);
    return size;
}

unsigned lxp_hazards_of_name(const lxp_name *name)
{
    return (lxp_is_traversal(name->text) ? LXP_HAS_TRAVERSAL : 0U) |
           (lxp_find(name->text, 0) < name->text.size ? LXP_HAS_NUL : 0U) |
           (name->marks & LXP_MARK_DEVICE ? LXP_HAS_DEVICE : 0U);
}

unsigned lxp_take_hazards_slowly(lxp_path *path)
{
    unsigned hazards = 0;
    for (lxp_name name; lxp_take_first(path, &name); lxp_skip_plain_names(path))
        hazards |= lxp_hazards_of_name(&name);
    return hazards;
}
