#include "split/hazards.h"

/* Windows does not collapse `..::$INDEX_ALLOCATION`, so it is left to the file system whether that
 * is the folder above. */
unsigned lxp_hazards_of_name(const lxp_path *path, const lxp_name *name)
{
    return (lxp_is_dotdot(name->text) ? LXP_HAS_DOTDOT : 0U) |
           (path->windows && lxp_starts_with(name->text, "..:") ? LXP_HAS_DOTDOT_STREAM : 0U) |
           (lxp_has_byte(name->text, '\0') ? LXP_HAS_NUL : 0U) |
           (name->marks & LXP_MARK_DEVICE ? LXP_HAS_DEVICE : 0U);
}

unsigned lxp_hazards_by_name(lxp_path path)
{
    unsigned hazards = 0;
    for (lxp_name name; lxp_take_first(&path, &name); lxp_skip_plain_names(&path))
        hazards |= lxp_hazards_of_name(&path, &name);
    return hazards;
}
