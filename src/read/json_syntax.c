/* Checks JSON text in one pass, without allocating. */
#include "read/json.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
    const char *at;
    const char *cause; /* set on failure */
    gboolean too_deep;
} Scanner;

static gboolean stop(Scanner *scanner, const char *cause) {
    scanner->cause = *scanner->at ? cause : "the file ends before the JSON does";
    return FALSE;
}

static char peek(Scanner *scanner) {
    while (*scanner->at == ' ' || *scanner->at == '\n' || *scanner->at == '\t' ||
           *scanner->at == '\r')
        scanner->at++;
    return *scanner->at;
}

static gboolean scan_escape(Scanner *scanner) {
    char letter = *++scanner->at;
    if (!letter || !strchr("\"\\/bfnrtu", letter))
        return stop(scanner, "a backslash in a string should be doubled");
    for (guint digits = letter == 'u' ? 4 : 0; digits > 0; digits--)
        if (!g_ascii_isxdigit(*++scanner->at))
            return stop(scanner, "\\u needs four hexadecimal digits");
    scanner->at++;
    return TRUE;
}

static gboolean scan_string(Scanner *scanner) {
    for (scanner->at++;;) {
        scanner->at += strcspn(scanner->at, "\"\\\n");
        if (*scanner->at == '"') {
            scanner->at++;
            return TRUE;
        }
        if (*scanner->at != '\\')
            return stop(scanner, "a string is not closed on its line");
        if (!scan_escape(scanner))
            return FALSE;
    }
}

static gboolean scan_digits(Scanner *scanner) {
    const char *at = scanner->at;
    while (*at >= '0' && *at <= '9')
        at++;
    gboolean any = at > scanner->at;
    scanner->at = at;
    return any || stop(scanner, "a digit is expected");
}

static gboolean scan_number(Scanner *scanner) {
    if (!scan_digits(scanner))
        return FALSE;
    if (*scanner->at == '.') {
        scanner->at++;
        if (!scan_digits(scanner))
            return FALSE;
    }
    if (*scanner->at != 'e' && *scanner->at != 'E')
        return TRUE;
    scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
    return scan_digits(scanner);
}

static gboolean scan_scalar(Scanner *scanner) {
    static const char *const words[] = {"nan", "infinity", "inf", "true", "false", "null"};
    gboolean negative = *scanner->at == '-';
    scanner->at += negative;
    if (g_ascii_isdigit(*scanner->at))
        return scan_number(scanner);
    for (gsize i = 0; i < (negative ? 3 : G_N_ELEMENTS(words)); i++) {
        if (bf_starts_with(scanner->at, words[i])) {
            scanner->at += strlen(words[i]);
            return TRUE;
        }
    }
    return stop(scanner, "a value is expected");
}

static gboolean scan_name(Scanner *scanner) {
    if (peek(scanner) != '"')
        return stop(scanner, "a name in double quotes is expected");
    if (!scan_string(scanner))
        return FALSE;
    if (peek(scanner) != ':')
        return stop(scanner, "a colon is expected");
    scanner->at++;
    return TRUE;
}

static gboolean scan_value(Scanner *scanner, guint depth) {
    char first = peek(scanner);
    if (first == '"')
        return scan_string(scanner);
    if (first != '{' && first != '[')
        return scan_scalar(scanner);
    scanner->too_deep = depth == BF_MAX_NESTING;
    if (scanner->too_deep)
        return FALSE;

    char closer = first == '{' ? '}' : ']';
    scanner->at++;
    for (gboolean more = peek(scanner) != closer; more;) {
        if ((first == '{' && !scan_name(scanner)) || !scan_value(scanner, depth + 1))
            return FALSE;
        more = peek(scanner) == ',';
        scanner->at += more;
        if (more && peek(scanner) == closer)
            return stop(scanner, "no comma may follow the last item");
    }
    if (*scanner->at != closer)
        return stop(scanner,
                    first == '{' ? "a comma or } is expected" : "a comma or ] is expected");
    scanner->at++;
    return TRUE;
}

static BfJson scan_root(Scanner *scanner) {
    peek(scanner);
    const char *start = scanner->at;
    return scan_value(scanner, 0) ? (BfJson){start, scanner->at} : (BfJson){0};
}

static BfJson scan_document(Scanner *scanner) {
    BfJson root = scan_root(scanner);
    if (!root.start || !peek(scanner))
        return root;
    stop(scanner, "more text follows the end of the document");
    return (BfJson){0};
}

static gboolean fail_at(const BfSource *source, const Scanner *scanner, GError **error) {
    BfPosition position = bf_source_position(source, scanner->at);
    if (scanner->too_deep)
        return bf_fail_nesting(error, position);
    return bf_fail(error, BF_ERROR_MALFORMED, position, "broken JSON: %s", scanner->cause);
}

gboolean bf_json_parse(const BfSource *source, BfJson *root, GError **error) {
    Scanner scanner = {.at = source->text};
    *root = scan_document(&scanner);
    return root->start || fail_at(source, &scanner, error);
}

gboolean bf_json_parse_script(const BfSource *source, const char *start, BfJson *root,
                              GError **error) {
    Scanner scanner = {.at = start};
    *root = scan_root(&scanner);
    if (root->start && peek(&scanner) == ';')
        scanner.at++;
    return (root->start &&
            (!peek(&scanner) || stop(&scanner, "more text follows the end of the document"))) ||
           fail_at(source, &scanner, error);
}

static void note_log(BfReading *reading, const char *at, const char *side) {
    bf_reading_report(reading, NULL, BF_LEVEL_NOTE, "skipped-text",
                      bf_source_position(reading->source, at), "the text %s the JSON is left out",
                      side);
}

gboolean bf_json_parse_output(BfReading *reading, BfJson *root, GError **error) {
    const BfSource *source = reading->source;
    const char *start = bf_json_find_start(source);
    Scanner scanner = {.at = start ? start : source->text};
    *root = scan_root(&scanner);
    if (!root->start)
        return fail_at(source, &scanner, error);
    /* What looks like more JSON may be more results, which must not be lost. */
    if (peek(&scanner) && (strchr("{}[],\"", *scanner.at) || strstr(root->end, "\n{"))) {
        stop(&scanner, "more text follows the end of the document");
        return fail_at(source, &scanner, error);
    }
    const char *top = source->text + strspn(source->text, " \t\n");
    if (top < root->start)
        note_log(reading, top, "before");
    if (*scanner.at)
        note_log(reading, scanner.at, "after");
    return TRUE;
}

BfJson bf_json_parse_text(const char *text) {
    return scan_document(&(Scanner){.at = text});
}
