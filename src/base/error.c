#include "base/error.h"

#include <errno.h>

typedef struct {
    BfPosition position;
} BfErrorPrivate;

static void bf_error_private_init(BfErrorPrivate *details) {
    details->position = (BfPosition){0};
}

static void bf_error_private_copy(const BfErrorPrivate *source, BfErrorPrivate *copy) {
    *copy = *source;
}

static void bf_error_private_clear(BfErrorPrivate *details G_GNUC_UNUSED) {
}

G_DEFINE_EXTENDED_ERROR(BfError, bf_error)

gboolean bf_fail(GError **error, BfErrorCode code, BfPosition position, const char *format, ...) {
    if (!error)
        return FALSE;
    va_list arguments;
    va_start(arguments, format);
    GError *failure = g_error_new_valist(BF_ERROR, (int)code, format, arguments);
    va_end(arguments);
    bf_error_get_private(failure)->position = position;
    g_propagate_error(error, failure);
    return FALSE;
}

gboolean bf_fail_errno(GError **error, const char *path, const char *action) {
    const char *cause = g_strerror(errno);
    return bf_fail(error, BF_ERROR_IO, bf_position_of_file(path), "cannot %s: %s", action, cause);
}

BfPosition bf_error_get_position(const GError *error) {
    return error->domain == BF_ERROR ? bf_error_get_private(error)->position : (BfPosition){0};
}

void bf_diagnose_error(BfDiagnostics *diagnostics, const GError *error) {
    static const char *const rules[] = {
        [BF_ERROR_USAGE] = "usage",
        [BF_ERROR_IO] = "io",
        [BF_ERROR_NOT_RESULTS] = "not-results",
        [BF_ERROR_MALFORMED] = "malformed",
        [BF_ERROR_NO_RESULTS] = "no-results",
        [BF_ERROR_LIMIT] = "limit",
        [BF_ERROR_ARTICLE] = "article",
        [BF_ERROR_TEMPLATE] = "template",
        [BF_ERROR_RENDER] = "render",
        [BF_ERROR_PUBLISH] = "publish",
    };
    const char *rule = rules[error->domain == BF_ERROR ? error->code : BF_ERROR_IO];
    bf_diagnose(diagnostics, BF_LEVEL_ERROR, rule, bf_error_get_position(error), "%s",
                error->message);
}
