#include "model/metric.h"

static const char *const directions[] = {"none", "higher", "lower", NULL};
static const char *const kinds[] = {"",           "speed", "memory",  "size",   "power",
                                    "efficiency", "price", "counter", "sensor", NULL};

static guint place_of(const char *const *names, const char *name) {
    for (guint i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(names[i], name) == 0)
            return i;
    return 0;
}

const char *bf_direction_name(BfDirection direction) {
    return directions[direction];
}

const char *bf_kind_name(BfKind kind) {
    return kinds[kind];
}

BfDirection bf_direction_named(const char *name) {
    return (BfDirection)place_of(directions, name);
}

BfKind bf_kind_named(const char *name) {
    return (BfKind)place_of(kinds, name);
}

BfKind bf_kind_leading(const guint counts[BF_KIND_COUNT]) {
    BfKind leading = BF_KIND_SPEED;
    for (BfKind kind = BF_KIND_SPEED; !counts[BF_KIND_SPEED] && kind < BF_KIND_COUNT; kind++)
        leading = counts[kind] > counts[leading] ? kind : leading;
    return leading;
}
