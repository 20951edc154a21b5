/* The words for statuses and the version. */
#include "text/text.h"

#define STATUS(name, message) [name] = {#name, message}

static const struct {
    const char *name, *message;
} statuses[] = {
    STATUS(LEXPATH_OK, "success"),
    STATUS(LEXPATH_E_MEMORY, "out of memory"),
    STATUS(LEXPATH_E_DIALECT, "the dialect is unknown, or not the same on both sides"),
    STATUS(LEXPATH_E_EMPTY, "the path is empty"),
    STATUS(LEXPATH_E_NUL, "the path holds a NUL"),
    STATUS(LEXPATH_E_TRAVERSAL, "the path holds '..'"),
    STATUS(LEXPATH_E_DEVICE, "the path names a device, not a file"),
    STATUS(LEXPATH_E_ANCHOR, "the root, drive or share does not fit"),
    STATUS(LEXPATH_E_UNSPELLABLE, "no text can say the result without changing its meaning"),
    STATUS(LEXPATH_E_ENCODING, "the text is not UTF-8"),
    STATUS(LEXPATH_E_NOT_FOUND, "there is no such entry"),
    STATUS(LEXPATH_E_CONFLICT, "it conflicts with what is there already"),
    STATUS(LEXPATH_E_SYNTAX, "the pattern, variable or URI is malformed"),
    STATUS(LEXPATH_E_LIMIT, "the input is past a size limit"),
};

const char *lexpath_version(void)
{
    return LEXPATH_VERSION;
}

const char *lexpath_status_name(lexpath_status status)
{
    return (size_t)status < LXP_COUNT(statuses) ? statuses[status].name : "unknown status";
}

const char *lexpath_status_message(lexpath_status status)
{
    return (size_t)status < LXP_COUNT(statuses) ? statuses[status].message : "unknown status";
}
