/* Units are read as words on either side of a "/" or "per"; catalogue/units.tsv gives each word's
 * role. */
#include "model/units.h"

#include "model/catalogue_file.h"
#include "phrases/fill.h"

#include <math.h>
#include <string.h>

typedef enum {
    ROLE_TIME = 1 << 0,
    ROLE_DURATION = 1 << 1, /* says that a time is meant, but not in what */
    ROLE_BYTES = 1 << 2,
    ROLE_BITS = 1 << 3,
    ROLE_RATE = 1 << 4,
    ROLE_COST = 1 << 5,
    ROLE_ENERGY = 1 << 6,
    ROLE_FAULT = 1 << 7,
    ROLE_OPERATION = 1 << 8,
    ROLE_NEUTRAL = 1 << 9,    /* leaves the direction open, whatever else is there */
    ROLE_ENDURANCE = 1 << 10, /* a time of which more may be better */
    ROLE_SCORE = 1 << 11,
    ROLE_EVENT = 1 << 12,
    ROLE_ALLOCATION = 1 << 13,
    ROLE_WATTS = 1 << 14,
    ROLE_MONEY = 1 << 15,
    ROLE_SENSOR = 1 << 16,
    ROLE_MEMORY = 1 << 17,    /* says what bytes are of */
    ROLE_SIZE = 1 << 18,      /* likewise */
    ROLE_WORK = 1 << 19,      /* things done, of which more a second is better */
    ROLE_STATISTIC = 1 << 20, /* "max", "mean": a qualifier that changes nothing */
    ROLE_NAME = 1 << 21,      /* beside another role: it names a quantity, and is no unit */
    ROLE_UNKNOWN = 1 << 22,
} Role;

#define ANY_TIME (ROLE_TIME | ROLE_DURATION)
#define ANY_POWER (ROLE_ENERGY | ROLE_WATTS)
#define ANY_COST (ROLE_COST | ROLE_EVENT | ROLE_ALLOCATION | ROLE_MONEY | ANY_POWER)

typedef struct {
    Role role;
    double size; /* 0 if it is not shown in other sizes */
} Word;

static Role parse_role(const char *name) {
    static const char *const names[] = {
        "time",      "duration", "bytes",     "bits",  "rate",      "cost",       "energy", "fault",
        "operation", "neutral",  "endurance", "score", "event",     "allocation", "watts",  "money",
        "sensor",    "memory",   "size",      "work",  "statistic", "name"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(name, names[i]))
            return (Role)(1u << i);
    return ROLE_UNKNOWN;
}

static gpointer load_words(gpointer unused G_GNUC_UNUSED) {
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *text = bf_catalogue_file_read("units.tsv");
    char *cursor = text;
    enum { ROLE, SIZE, WORDS, FIELD_COUNT };
    char *fields[FIELD_COUNT];
    while (bf_catalogue_file_next_row(&cursor, fields, FIELD_COUNT)) {
        Word word = {parse_role(fields[ROLE]), g_ascii_strtod(fields[SIZE], NULL)};
        for (const char *name; (name = bf_catalogue_file_next_word(&fields[WORDS]));) {
            Word *earlier = g_hash_table_lookup(words, name);
            if (earlier)
                earlier->role |= word.role;
            else
                g_hash_table_insert(words, g_strdup(name), g_memdup2(&word, sizeof word));
        }
    }
    return words;
}

static Word find_word(const char *lower_case) {
    static GOnce once = G_ONCE_INIT;
    const Word *word = g_hash_table_lookup(g_once(&once, load_words, NULL), lower_case);
    return word ? *word : (Word){.role = ROLE_UNKNOWN};
}

/* The roles on each side of the first "per". */
typedef struct {
    guint above;
    guint below;
    gboolean per_day;
} Fraction;

static gboolean is_per(const char *word) {
    return g_str_equal(word, "/") || g_str_equal(word, "per");
}

/* "min" is minutes unless it qualifies something else, as in "min-MB/s" and "fps_min". */
static Role role_in_context(GStrv words, guint i) {
    Role role = find_word(words[i]).role;
    if (!g_str_equal(words[i], "min") || (i > 0 && is_per(words[i - 1])))
        return role;
    gboolean leads = words[i + 1] && !is_per(words[i + 1]);
    gboolean trails = i > 0 && !(find_word(words[i - 1]).role & (ROLE_UNKNOWN | ROLE_STATISTIC));
    return leads || trails ? ROLE_STATISTIC : role;
}

/* A column's name cannot hold a "/", so "req_s" and "MB_s" leave it out. */
static gboolean may_lack_per(GStrv words, guint i) {
    static const char *const seconds[] = {"s", "sec", "second", NULL};
    return i > 0 && g_strv_contains(seconds, words[i]);
}

static gboolean is_amount(const char *word) {
    return (find_word(word).role & (ROLE_WORK | ROLE_BYTES | ROLE_BITS)) ||
           g_str_equal(word, "ops");
}

static Fraction parse_fraction(const char *unit) {
    g_auto(GStrv) words = bf_catalogue_split_words(unit);
    Fraction fraction = {0};
    guint *side = &fraction.above;
    for (guint i = 0; words[i]; i++) {
        if (is_per(words[i]) ||
            (may_lack_per(words, i) && !(fraction.above & ANY_TIME) && is_amount(words[i - 1])))
            side = &fraction.below;
        if (is_per(words[i]))
            continue;
        *side |= role_in_context(words, i);
        fraction.per_day |= side == &fraction.below && g_str_equal(words[i], "day");
    }
    return fraction;
}

static BfQuantity quantity_of(Fraction fraction) {
    /* Molecular dynamics counts simulated time per day. */
    if (fraction.per_day && (fraction.above & ROLE_TIME))
        return BF_QUANTITY_RATE;
    if ((fraction.above | fraction.below) & (ANY_POWER | ROLE_MONEY))
        return BF_QUANTITY_OTHER;
    if (fraction.above & ROLE_RATE)
        return fraction.above & ROLE_DURATION ? BF_QUANTITY_OTHER : BF_QUANTITY_RATE;
    if (fraction.above & ANY_TIME)
        return BF_QUANTITY_TIME;
    return fraction.below & ROLE_TIME ? BF_QUANTITY_RATE : BF_QUANTITY_OTHER;
}

BfQuantity bf_unit_quantity(const char *unit) {
    return quantity_of(parse_fraction(unit));
}

static BfDirection direction_of_other(Fraction fraction) {
    if (fraction.below & (ANY_POWER | ROLE_MONEY))
        return fraction.above & (ANY_TIME | ANY_COST) ? BF_DIRECTION_NONE : BF_DIRECTION_HIGHER;
    if (fraction.below & ANY_COST)
        return BF_DIRECTION_NONE;
    if (fraction.above & ANY_COST)
        return BF_DIRECTION_LOWER;
    if ((fraction.above & ROLE_BYTES) && fraction.below == ROLE_OPERATION)
        return BF_DIRECTION_LOWER;
    return BF_DIRECTION_NONE;
}

static BfDirection direction_of(Fraction fraction) {
    if (fraction.above & (ROLE_NEUTRAL | ROLE_SCORE | ROLE_ENDURANCE))
        return BF_DIRECTION_NONE;
    /* Faults are caused on purpose in some tests, so many a second can be good. */
    if (fraction.above & ROLE_FAULT)
        return fraction.below & ROLE_TIME ? BF_DIRECTION_NONE : BF_DIRECTION_LOWER;
    switch (quantity_of(fraction)) {
    case BF_QUANTITY_TIME:
        return BF_DIRECTION_LOWER;
    case BF_QUANTITY_RATE:
        return fraction.above & ANY_COST ? BF_DIRECTION_NONE : BF_DIRECTION_HIGHER;
    case BF_QUANTITY_OTHER:
        break;
    }
    return direction_of_other(fraction);
}

BfDirection bf_unit_direction(const char *unit) {
    return direction_of(parse_fraction(unit));
}

/* `hints` are the roles of the words around the unit, which tell what bytes are of. */
static BfKind kind_of(Fraction fraction, guint hints) {
    if ((fraction.above | fraction.below) & ROLE_MONEY)
        return BF_KIND_PRICE;
    if (fraction.below & ANY_POWER)
        return BF_KIND_EFFICIENCY;
    if (fraction.above & ANY_POWER)
        return BF_KIND_POWER;
    if (quantity_of(fraction) != BF_QUANTITY_OTHER || (fraction.above & (ROLE_SCORE | ROLE_COST)))
        return fraction.above & ROLE_FAULT ? BF_KIND_COUNTER : BF_KIND_SPEED;
    if (fraction.above & (ROLE_ALLOCATION | ROLE_MEMORY))
        return BF_KIND_MEMORY;
    if (fraction.above & (ROLE_BYTES | ROLE_BITS | ROLE_SIZE)) {
        gboolean memory =
            (hints & (ROLE_MEMORY | ROLE_ALLOCATION)) || fraction.below == ROLE_OPERATION;
        return memory && !(fraction.above & ROLE_SIZE) ? BF_KIND_MEMORY : BF_KIND_SIZE;
    }
    if (fraction.above & (ROLE_FAULT | ROLE_EVENT))
        return BF_KIND_COUNTER;
    return fraction.above & ROLE_SENSOR ? BF_KIND_SENSOR : BF_KIND_UNSTATED;
}

void bf_result_infer_metric(BfResult *result) {
    Fraction unit = parse_fraction(result->unit);
    Fraction name = parse_fraction(result->metric);
    /* The name says more where the unit is missing, or is only the "s" of "req_s". */
    gboolean by_name = !*result->unit || (unit.above == ROLE_TIME && !unit.below &&
                                          (name.below & ROLE_TIME) && !(name.above & ANY_TIME));
    Fraction whole = by_name ? name : unit;
    if (result->direction == BF_DIRECTION_NONE && !result->undirected &&
        !(name.above & ROLE_ENDURANCE) && result->kind != BF_RESULT_OUTCOMES)
        result->direction = direction_of(whole);
    if (result->metric_kind != BF_KIND_UNSTATED)
        return;
    guint hints = whole.above & ROLE_BYTES ? name.above | parse_fraction(result->title).above |
                                                 parse_fraction(result->description).above
                                           : 0;
    result->metric_kind = kind_of(whole, hints);
    if (result->origin == BF_ORIGIN_MONITOR && result->metric_kind != BF_KIND_POWER)
        result->metric_kind = BF_KIND_SENSOR;
}

BfKind bf_result_get_kind(const BfResult *result) {
    if (result->metric_kind != BF_KIND_UNSTATED)
        return result->metric_kind;
    return result->direction == BF_DIRECTION_NONE ? BF_KIND_COUNTER : BF_KIND_SPEED;
}

gboolean bf_unit_is_extreme(const char *unit) {
    static const char *const central[] = {"avg", "average", "mean", "median", "total", NULL};
    g_auto(GStrv) words = bf_catalogue_split_words(unit);
    for (guint i = 0; words[i]; i++)
        if ((role_in_context(words, i) & ROLE_STATISTIC) && !g_strv_contains(central, words[i]))
            return TRUE;
    return FALSE;
}

double bf_unit_watts(const char *unit) {
    g_autofree char *lower_case = g_ascii_strdown(unit, -1);
    Word word = find_word(lower_case);
    return word.role == ROLE_WATTS ? word.size : 0;
}

gboolean bf_is_currency(const char *text) {
    g_autofree char *lower_case = g_ascii_strdown(text, -1);
    return find_word(lower_case).role == ROLE_MONEY;
}

gboolean bf_currencies_agree(const char *a, const char *b) {
    static const char *const signs[][2] = {{"$", "USD"}, {"$", "CAD"}, {"$", "AUD"}, {"€", "EUR"},
                                           {"£", "GBP"}, {"¥", "JPY"}, {"¥", "CNY"}, {"₹", "INR"}};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(signs); i++)
        if (g_ascii_strcasecmp(a, signs[i / 2][i % 2]) == 0 &&
            g_ascii_strcasecmp(b, signs[i / 2][1 - i % 2]) == 0)
            return TRUE;
    return g_ascii_strcasecmp(a, b) == 0;
}

gboolean bf_text_means_endurance(const char *text) {
    Fraction fraction = parse_fraction(text);
    return ((fraction.above | fraction.below) & ROLE_ENDURANCE) != 0;
}

gboolean bf_unit_is_known(const char *text) {
    static const char *const others[] = {"%",  "°C",  "°F",  "Hz",     "kHz",   "MHz",    "GHz",
                                         "dB", "RPM", "pts", "points", "score", "percent"};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        if (g_ascii_strcasecmp(text, others[i]) == 0)
            return TRUE;
    Fraction fraction = parse_fraction(text);
    if (fraction.above && fraction.below)
        return (fraction.below & (ROLE_TIME | ROLE_OPERATION | ANY_POWER | ROLE_MONEY)) ||
               (fraction.above & (ROLE_TIME | ROLE_COST | ROLE_EVENT | ROLE_ALLOCATION));
    g_autofree char *lower_case = g_ascii_strdown(text, -1);
    Role role = find_word(lower_case).role;
    return !(role & ROLE_NAME) &&
           (role & (ROLE_TIME | ROLE_BYTES | ROLE_BITS | ROLE_RATE | ANY_COST));
}

/* A unit that begins with a word of known size, such as the "ns" of "ns/op". */
typedef struct {
    gsize qualifier; /* the bytes of "user-" in "user-ns/op" */
    Word head;
    const char *rest; /* "", or from the "/" or " per " on */
} Sized;

static gboolean parse_sized(const char *unit, Sized *sized) {
    gsize length = strcspn(unit, "/ ");
    const char *hyphen = memrchr(unit, '-', length);
    gsize qualifier = hyphen ? (gsize)(hyphen + 1 - unit) : 0;
    g_autofree char *head = g_ascii_strdown(unit + qualifier, (gssize)(length - qualifier));
    *sized = (Sized){qualifier, find_word(head), unit + length};
    /* In "Milli-Seconds" the first word is part of the size. */
    if (hyphen && strlen(head) > 3)
        return FALSE;
    const char *next = sized->rest + strspn(sized->rest, " ");
    if (*next && *next != '/' && g_ascii_strncasecmp(next, "per ", 4) != 0)
        return FALSE;
    /* "Mb" may be bits or bytes. */
    if (sized->head.role == ROLE_BYTES && strlen(head) <= 2 && unit[length - 1] == 'b')
        return FALSE;
    return sized->head.size > 0;
}

/* Dividing one inexact power of ten by another is not always a power of ten. */
static double ratio_of_sizes(double from, double to) {
    return pow(10, round(log10(from / to)));
}

double bf_unit_conversion(const char *from, const char *to) {
    Sized a;
    Sized b;
    if (!parse_sized(from, &a) || !parse_sized(to, &b))
        return g_str_equal(from, to) ? 1 : 0;
    if (a.head.role != b.head.role || g_ascii_strcasecmp(a.rest, b.rest) != 0 ||
        a.qualifier != b.qualifier || strncmp(from, to, a.qualifier) != 0)
        return 0;
    return ratio_of_sizes(a.head.size, b.head.size);
}

typedef struct {
    Role role;
    double size;
    const char *name;
} Step;

/* Ascending for each role. */
static const Step steps[] = {
    {ROLE_TIME, 1e-12, "ps"}, {ROLE_TIME, 1e-9, "ns"},  {ROLE_TIME, 1e-6, "µs"},
    {ROLE_TIME, 1e-3, "ms"},  {ROLE_TIME, 1, "s"},      {ROLE_BYTES, 1, "B"},
    {ROLE_BYTES, 1e3, "kB"},  {ROLE_BYTES, 1e6, "MB"},  {ROLE_BYTES, 1e9, "GB"},
    {ROLE_BYTES, 1e12, "TB"}, {ROLE_BITS, 1, "bit"},    {ROLE_BITS, 1e3, "kbit"},
    {ROLE_BITS, 1e6, "Mbit"}, {ROLE_BITS, 1e9, "Gbit"}, {ROLE_BITS, 1e12, "Tbit"},
};

/* A count has no symbol to put a prefix on. */
static const char *resize_count(const char *unit, double magnitude, double *factor) {
    Fraction fraction = parse_fraction(unit);
    if (magnitude < 1e6 || !(fraction.below & ROLE_TIME) || (fraction.above & ROLE_TIME))
        return unit;
    *factor = magnitude < 1e9 ? 1e-6 : 1e-9;
    g_autofree char *worded =
        bf_fill(magnitude < 1e9 ? "data-millions" : "data-billions", "unit", unit);
    return g_intern_string(worded);
}

const char *bf_unit_resize(const char *unit, double magnitude, double *factor) {
    *factor = 1;
    Sized sized;
    if (!parse_sized(unit, &sized))
        return resize_count(unit, magnitude, factor);
    const Step *chosen = NULL;
    for (const Step *step = steps; step < steps + G_N_ELEMENTS(steps); step++)
        if (step->role == sized.head.role &&
            (!chosen || magnitude * ratio_of_sizes(sized.head.size, step->size) >= 1))
            chosen = step;
    if (!chosen || chosen->size == sized.head.size)
        return unit;
    *factor = ratio_of_sizes(sized.head.size, chosen->size);
    g_autofree char *resized =
        g_strdup_printf("%.*s%s%s", (int)sized.qualifier, unit, chosen->name, sized.rest);
    return g_intern_string(resized);
}
