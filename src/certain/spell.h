/* Turns an anchor and names back into text. */
#ifndef LXP_SPELL_H
#define LXP_SPELL_H

#include "split/hazards.h"

/* A path being put together. */
typedef struct {
    lxp_builder text; /* room for a lead, then each name after a separator */
    lexpath_str drive;
    lexpath_anchor anchor;
    lxp_prefix prefix; /* as in the path that gave the anchor */
    bool windows;
    bool has_dotdot;
    bool ends_in_device, ends_in_bare_device;
    bool goes_below_device;
    bool needs_last_separator;
} lxp_draft;

/* Starts with the anchor of `path` and no names. Its text must outlast the draft. */
void lxp_start_draft(lxp_draft *draft, const lxp_path *path);

void lxp_add_name(lxp_draft *draft, const lxp_name *name);

/* Takes all the names that the path has left. If its syntax is the other, they must be portable. */
void lxp_add_names(lxp_draft *draft, lxp_path *path);

/* Ends a draft, with the plainest text that reads as its anchor and names. */
lexpath_status lxp_spell(lxp_draft *draft, lexpath_buf *out);

#endif
