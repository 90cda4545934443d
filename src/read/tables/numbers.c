#include "read/tables/numbers.h"

#include "model/units.h"

#include <string.h>

#define MAX_NUMBER_BYTES 120
#define MAX_QUOTED_CHARACTERS 60

static gboolean is_placeholder(const char *text) {
    static const char *const placeholders[] = {"",    "-",    "--",   "---",     "–",    "—",
                                               "?",   "n/a",  "na",   "n.a.",    "#n/a", "null",
                                               "nil", "none", "skip", "skipped", "tbd",  "missing"};
    for (gsize i = 0; i < G_N_ELEMENTS(placeholders); i++)
        if (g_ascii_strcasecmp(text, placeholders[i]) == 0)
            return TRUE;
    return FALSE;
}

/* Full-width digits, thin spaces and typographic signs become their ASCII forms. */
static void simplify(const char *text, char *out) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character >= 0xff01 && character <= 0xff5e)
            character -= 0xfee0;
        else if (character == 0x2212)
            character = '-';
        else if (character == 0x2019)
            character = '\'';
        else if (character >= 0x80 && g_unichar_isspace(character))
            character = ' ';
        out += g_unichar_to_utf8(character, out);
    }
    *out = '\0';
}

static gsize count_digits(const char *text) {
    return strspn(text, G_CSET_DIGITS);
}

/* The digits of a number, in runs between its marks. */
typedef struct {
    guint marks;
    char mark[MAX_NUMBER_BYTES];    /* mark[i] follows run i */
    gsize digits[MAX_NUMBER_BYTES]; /* one more than there are marks */
    const char *end;
} Runs;

static void scan_runs(const char *at, Runs *runs) {
    for (runs->marks = 0;; runs->marks++) {
        runs->digits[runs->marks] = count_digits(at);
        at += runs->digits[runs->marks];
        if (!*at || !strchr(".,' _", *at) || !g_ascii_isdigit(at[1]))
            break;
        runs->mark[runs->marks] = *at++;
    }
    runs->end = at;
}

/* Whether the first marks divide thousands, as in 1,234,567 or the Indian 12,34,567. */
static gboolean divides_thousands(const char *text, const Runs *runs, guint marks) {
    if (marks == 0)
        return TRUE;
    if (runs->digits[0] < 1 || runs->digits[0] > 3 || *text == '0' || runs->digits[marks] != 3)
        return FALSE;
    for (guint i = 1; i < marks; i++) {
        gboolean indian = runs->digits[i] == 2 && runs->mark[0] == ',';
        if (runs->mark[i] != runs->mark[0] || (runs->digits[i] != 3 && !indian))
            return FALSE;
    }
    return TRUE;
}

static char other_mark(char mark) {
    return mark == '.' ? ',' : '.';
}

static gsize exponent_length(const char *at) {
    if (*at != 'e' && *at != 'E')
        return 0;
    gsize head = at[1] == '-' || at[1] == '+' ? 2 : 1;
    gsize digits = count_digits(at + head);
    return digits ? head + digits : 0;
}

/* Returns the end of the number, or NULL if the text does not begin with one. */
static const char *parse_number(const char *text, BfTyped *typed) {
    const char *digits = text + (*text == '-' || *text == '+');
    Runs runs;
    scan_runs(digits, &runs);
    gsize exponent = exponent_length(runs.end);
    char last = runs.marks ? runs.mark[runs.marks - 1] : '\0';
    gboolean has_fraction =
        (last == '.' || last == ',') && (runs.marks == 1 || last != runs.mark[0]);
    if (!divides_thousands(digits, &runs, runs.marks - has_fraction))
        return NULL;

    char plain[MAX_NUMBER_BYTES] = "";
    gsize length = 0;
    const char *point = has_fraction ? runs.end - runs.digits[runs.marks] - 1 : NULL;
    for (const char *at = text; at < runs.end + exponent; at++) {
        if (at == point)
            plain[length++] = '.';
        else if (at < digits || at >= runs.end || g_ascii_isdigit(*at))
            plain[length++] = *at;
    }
    typed->number = bf_printed_parse(plain, (gssize)length);

    gboolean ambiguous =
        has_fraction && runs.marks == 1 && !exponent && divides_thousands(digits, &runs, 1);
    typed->kind = ambiguous ? BF_TYPED_AMBIGUOUS : BF_TYPED_NUMBER;
    if (has_fraction)
        typed->decimal_mark = last;
    else if (last == '.' || last == ',')
        typed->decimal_mark = other_mark(last);
    return typed->number.known ? runs.end + exponent : NULL;
}

/* What may follow a number: a unit, a spread, or both. */
static gboolean parse_tail(char *tail, BfTyped *typed) {
    const char *after_spread = "";
    char *sign = strstr(tail, "±");
    sign = sign ? sign : strstr(tail, "+/-");
    if (sign) {
        after_spread = sign + strlen(*sign == '+' ? "+/-" : "±");
        after_spread += strspn(after_spread, " 0123456789.,");
        *sign = '\0';
        typed->spread = TRUE;
    }
    g_strstrip(tail);
    const char *unit = *tail || g_str_equal(after_spread, "%") ? tail : after_spread;
    if (!*unit)
        return TRUE;
    if (strpbrk(unit, "0123456789()<>") || g_ascii_ispunct(*unit) != (*unit == '%' || *unit == '$'))
        return FALSE;
    return g_strlcpy(typed->unit, unit, sizeof typed->unit) < sizeof typed->unit &&
           bf_unit_is_known(unit);
}

/* 0 unless the unit is the hour or the minute. */
static double count_seconds(const char *unit) {
    static const char *const hours[] = {"h", "hr", "hrs", "hour", "hours", NULL};
    static const char *const minutes[] = {"min", "mins", "minute", "minutes", NULL};
    g_autofree char *lower = g_ascii_strdown(unit, -1);
    return g_strv_contains(hours, lower) ? 3600 : g_strv_contains(minutes, lower) ? 60 : 0;
}

double bf_typed_conversion(const char *from, const char *to) {
    double above = count_seconds(from);
    double below = count_seconds(to);
    return bf_unit_conversion(above > 0 ? "s" : from, below > 0 ? "s" : to) * MAX(above, 1) /
           MAX(below, 1);
}

/* The seconds that end a time, with either decimal mark. */
static BfTyped add_seconds(double whole, char *at, gsize length) {
    BfPrinted seconds = bf_printed_parse(g_strdelimit(at, ",", '.'), (gssize)length);
    if (!seconds.known)
        return (BfTyped){.kind = BF_TYPED_TEXT};
    seconds.value += whole;
    return (BfTyped){.kind = BF_TYPED_NUMBER, .number = seconds, .unit = "s"};
}

/* "1m23.5s", as a shell's time prints it, "1h 2m", "2 min 3 s" or "5m". */
static BfTyped parse_duration(char *at) {
    static const struct {
        const char *name;
        double seconds;
    } parts[] = {{"h", 3600}, {"min", 60}, {"m", 60}};
    double whole = 0;
    guint found = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        gsize digits = count_digits(at);
        char *end = at + digits + (at[digits] == ' ');
        if (digits == 0 || !g_str_has_prefix(end, parts[i].name) ||
            g_ascii_isalpha(end[strlen(parts[i].name)]))
            continue;
        whole += g_ascii_strtod(at, NULL) * parts[i].seconds;
        found++;
        at = end + strlen(parts[i].name);
        at += *at == ' ';
    }
    gsize length = strspn(at, "0123456789.,");
    if (found > 0 && !*at)
        return (BfTyped){.kind = BF_TYPED_NUMBER, .number = {TRUE, whole, 1}, .unit = "s"};
    if (found == 0 || !g_str_equal(at + length + (at[length] == ' '), "s"))
        return (BfTyped){.kind = BF_TYPED_TEXT};
    return add_seconds(whole, at, length);
}

/* "1:23.5" is minutes and seconds, and "1:02:03" begins with hours. */
static BfTyped parse_clock(char *at) {
    double whole = 0;
    guint parts = 1;
    for (gsize digits; parts < 3 && (digits = count_digits(at)) && at[digits] == ':'; parts++) {
        whole = 60 * (whole + g_ascii_strtod(at, NULL));
        at += digits + 1;
        if (count_digits(at) != 2 || *at > '5')
            return (BfTyped){.kind = BF_TYPED_TEXT};
    }
    if (parts == 1 || at[strspn(at, "0123456789.,")])
        return (BfTyped){.kind = BF_TYPED_TEXT};
    BfTyped typed = add_seconds(whole, at, strlen(at));
    typed.clock_parts = typed.number.known ? parts : 0;
    return typed;
}

/* "$499" and "€ 1.299,00". */
static BfTyped parse_price(const char *text) {
    const char *amount = g_utf8_next_char(text);
    BfTyped typed = {0};
    g_strlcpy(typed.unit, text, (gsize)(amount - text) + 1);
    const char *end = parse_number(amount + (*amount == ' '), &typed);
    return end && !*end ? typed : (BfTyped){.kind = BF_TYPED_TEXT};
}

BfTyped bf_typed_parse(const char *text) {
    text += strspn(text, " ");
    if (!g_ascii_isdigit(*text) && is_placeholder(text))
        return (BfTyped){.kind = BF_TYPED_BLANK};
    char simple[MAX_NUMBER_BYTES];
    if (g_ascii_isalpha(*text) || strlen(text) >= sizeof simple || !g_utf8_validate(text, -1, NULL))
        return (BfTyped){.kind = BF_TYPED_TEXT};
    simplify(text, simple);
    BfTyped typed = {0};
    if (g_unichar_type(g_utf8_get_char(simple)) == G_UNICODE_CURRENCY_SYMBOL)
        return parse_price(simple);
    const char *end = parse_number(simple, &typed);
    if (end && *end == ':')
        return parse_clock(simple);
    char tail[MAX_NUMBER_BYTES];
    if (end && *end)
        g_strlcpy(tail, end, sizeof tail);
    return end && (!*end || parse_tail(tail, &typed)) ? typed : parse_duration(simple);
}

gboolean bf_typed_is_number(const char *text) {
    BfTypedKind kind = bf_typed_parse(text).kind;
    return kind == BF_TYPED_NUMBER || kind == BF_TYPED_AMBIGUOUS;
}

char *bf_typed_respell(const char *text, char decimal_mark) {
    BfTyped typed = bf_typed_parse(text);
    if (!typed.number.known || *typed.unit || typed.spread || strchr(text, '_') ||
        (typed.kind == BF_TYPED_NUMBER && typed.decimal_mark == other_mark(decimal_mark)))
        return NULL;
    char simple[MAX_NUMBER_BYTES];
    simplify(text + strspn(text, " "), simple);
    GString *plain = g_string_new(NULL);
    for (const char *at = simple; *at; at++)
        if (*at == decimal_mark || !strchr(".,' ", *at))
            g_string_append_c(plain, *at == decimal_mark ? '.' : *at);
    return g_string_free(plain, FALSE);
}

static gboolean begins_with_any(const char *text, const char *const *words) {
    for (; *words; words++)
        if (bf_starts_with(text, *words) && !g_ascii_isalpha(text[strlen(*words)]))
            return TRUE;
    return FALSE;
}

BfCellKind bf_typed_classify_text(const char *text) {
    static const char *const outcomes[] = {"pass", "passed", "fail", "failed", "ok", NULL};
    static const char *const failures[] = {
        "failure", "error", "crash",         "crashed", "timeout",     "timed out", "dnf",
        "did not", "oom",   "out of memory", "aborted", "unsupported", NULL};
    if (begins_with_any(text, outcomes))
        return BF_CELL_OUTCOME;
    return begins_with_any(text, failures) ? BF_CELL_FAILED : BF_CELL_VALUE;
}

static void take_evidence(BfNumberStyle *style, const BfTyped *typed) {
    if (typed->kind != BF_TYPED_NUMBER)
        return;
    style->seen_point |= typed->decimal_mark == '.';
    style->seen_comma |= typed->decimal_mark == ',';
    style->seen_integer |= !typed->decimal_mark;
}

static void look_ahead(BfNumberStyle *style, const BfRows *from) {
    g_autoptr(BfRows) rows =
        bf_rows_new(from->source, from->separator, from->mode, from->start, BF_LOOK_AHEAD_BYTES);
    while (!style->seen_point && !style->seen_comma && bf_rows_next(rows)) {
        /* The look may end inside a number, which would then show the wrong mark. */
        if (*rows->next && rows->next[-1] != '\n')
            return;
        for (guint i = 0; i < MIN(rows->width, style->columns); i++) {
            BfTyped typed =
                style->is_numeric[i] ? bf_typed_parse(bf_rows_get(rows, i)) : (BfTyped){0};
            take_evidence(style, &typed);
        }
    }
}

/* 0 if nothing decides it. */
static char decide(BfNumberStyle *style, const BfRows *rows, guint field, char mark) {
    look_ahead(style, rows);
    if (style->seen_point != style->seen_comma)
        return style->seen_point ? '.' : ',';
    gboolean may_be_points = mark == '.' && !style->seen_comma;
    if (may_be_points && style->from_program)
        return '.';
    if (style->reading->options->decimal_mark)
        return style->reading->options->decimal_mark;
    /* Where the comma is the decimal mark, it does not also separate fields. */
    if (may_be_points && rows->separator == ',')
        return '.';
    /* Programs print three decimals all the time, and since every number is of this shape, the
     * comparisons are the same under either reading. */
    if (may_be_points && rows->separator == '\t' && !style->seen_integer) {
        bf_reading_report(style->reading, NULL, BF_LEVEL_WARNING, "ambiguous-number",
                          bf_rows_position(rows, field),
                          "the point in \"%s\" and the other numbers is read as a decimal mark; "
                          "pass --decimal-mark . to confirm that, or --decimal-mark , if it "
                          "separates thousands",
                          bf_rows_get(rows, field));
        return '.';
    }
    return '\0';
}

static BfPrinted as_thousands(BfPrinted fraction) {
    double whole = (double)(gint64)(fraction.value * 1000 + (fraction.value < 0 ? -0.5 : 0.5));
    return (BfPrinted){.known = TRUE, .value = whole, .step = 1};
}

gboolean bf_number_style_read(BfNumberStyle *style, const BfRows *rows, guint field, BfTyped *typed,
                              GError **error) {
    const char *text = bf_rows_get(rows, field);
    *typed = bf_typed_parse(text);
    take_evidence(style, typed);
    if (typed->kind == BF_TYPED_NUMBER && style->decided && typed->decimal_mark &&
        typed->decimal_mark != style->decided && !style->reading->options->decimal_mark)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(rows, field),
                       "\"%s\" has another decimal mark than the numbers before it, which makes "
                       "those with three digits after a mark ambiguous; pass --decimal-mark . or "
                       "--decimal-mark ,",
                       text);
    if (typed->kind != BF_TYPED_AMBIGUOUS)
        return TRUE;

    if (!style->decided)
        style->decided = decide(style, rows, field, typed->decimal_mark);
    if (!style->decided)
        return bf_fail(error, BF_ERROR_MALFORMED, bf_rows_position(rows, field),
                       "\"%s\" is ambiguous: the %s may be a decimal mark or a thousands "
                       "separator; pass --decimal-mark %c to read %s, or --decimal-mark %c to read "
                       "%s",
                       text, typed->decimal_mark == '.' ? "point" : "comma", typed->decimal_mark,
                       bf_format_plain(typed->number).text, other_mark(typed->decimal_mark),
                       bf_format_plain(as_thousands(typed->number)).text);
    if (typed->decimal_mark != style->decided)
        typed->number = as_thousands(typed->number);
    typed->kind = BF_TYPED_NUMBER;
    return TRUE;
}

void bf_report_not_a_number(BfReading *reading, const BfResult *result, const BfRows *rows,
                            guint field) {
    char quoted[4 * MAX_QUOTED_CHARACTERS + 1];
    g_utf8_strncpy(quoted, bf_rows_get(rows, field), MAX_QUOTED_CHARACTERS);
    bf_reading_report(reading, result, BF_LEVEL_ERROR, "invalid-value",
                      bf_rows_position(rows, field),
                      "\"%s\" is not a finite number, and is left out%s", quoted,
                      g_ascii_isdigit(*quoted) && strchr(quoted, ':')
                          ? "; write a time as 1:23, 1:02:03 or 1m 23s"
                          : "");
}
