#include "cli/options.h"

#include "base/text.h"

#include <getopt.h>
#include <string.h>

#define PRINTING                                                                                   \
    (BF_COMMAND_COMPARE | BF_COMMAND_CHECK | BF_COMMAND_EXPORT | BF_COMMAND_DRAFT |                \
     BF_COMMAND_INSPECT | BF_COMMAND_HISTORY)
#define READING (PRINTING | BF_COMMAND_BUILD | BF_COMMAND_FIGURES)
#define FIRST_LONG_CODE 256
#define HELP_COLUMN 30

typedef struct {
    const char *name;
    char letter;
    const char *value; /* NULL for a flag; "a|b" is a choice, and "a,b" any of them */
    guint commands;
    const char *help;
} Option;

/* The help is made from this table; the completions, the man page and docs/commands.md are made
 * from the help. After a change, run `scripts/manual build/benchfolio --write`. */
/* clang-format off */
static const Option table[] = {
    {"output", 'o', "DIR", BF_COMMAND_BUILD, "the site's folder (default: out)"},
    {"output", 'o', "DIR", BF_COMMAND_FIGURES, "the folder to write to"},
    {"output", 'o', "FILE", PRINTING, "write to FILE, not to standard output"},
    {"format", 0, "html,pdf", BF_COMMAND_BUILD, "what to write (default: both)"},
    {"format", 0, "svg,png,pdf", BF_COMMAND_FIGURES, "what to write (default: svg)"},
    {"format", 0, "text|markdown|json", BF_COMMAND_COMPARE | BF_COMMAND_HISTORY, "default: text"},
    {"format", 0, "text|json|sarif", BF_COMMAND_CHECK, "default: text"},
    {"format", 0, "text|json", BF_COMMAND_INSPECT, "default: text"},
    {"to", 0, "csv|json|xml", BF_COMMAND_EXPORT, "required"},
    {"jobs", 'j', "N", BF_COMMAND_BUILD, "datasets built at once (default: all cores)"},
    {"merge", 0, NULL, BF_COMMAND_BUILD | BF_COMMAND_CHECK, "combine the inputs into one dataset"},
    {"name", 0, "NAME", BF_COMMAND_BUILD, "the merged article's folder (default: old-vs-new)"},
    {"base-url", 0, "URL", BF_COMMAND_BUILD, "the site's address; adds feed and sitemap"},
    {"paper", 0, "a4|letter", BF_COMMAND_BUILD, "default: a4"},
    {"templates", 0, "DIR", BF_COMMAND_BUILD | BF_COMMAND_FIGURES, "your own templates, style sheet or theme"},
    {"config", 0, "FILE", BF_COMMAND_BUILD | BF_COMMAND_FIGURES, "site settings (default: benchfolio.yaml)"},
    {"templates", 0, "DIR", BF_COMMAND_DRAFT, "a folder whose phrases/ holds your wordings"},
    {"short", 0, NULL, BF_COMMAND_DRAFT, "front matter, and a line for each automatic part"},
    {"plain", 0, NULL, BF_COMMAND_DRAFT, "write figures out, in place of shortcodes"},
    {"force", 0, NULL, BF_COMMAND_BUILD, "rebuild what has not changed, too"},
    {"keep", 0, NULL, BF_COMMAND_BUILD, "add to the site, and remove no article"},
    {"restore", 0, "GLOB", BF_COMMAND_BUILD, "bring back removed articles; implies --keep"},
    {"watch", 0, NULL, BF_COMMAND_BUILD, "keep running, and rebuild on a change"},
    {"quiet", 'q', NULL, BF_COMMAND_BUILD, "print only errors, removals and template faults"},
    {"chart", 0, "GLOB", BF_COMMAND_FIGURES, "only the figures of this name; repeatable"},
    {"width", 0, "SIZE", BF_COMMAND_FIGURES, "a chart's px (760), or a file's 3.3in or 85mm"},
    {"height", 0, "SIZE", BF_COMMAND_FIGURES, "a height to fill, likewise (default: as needed)"},
    {"preset", 0, "16:9|square", BF_COMMAND_FIGURES, "1920 by 1080 px, or 1080 each way"},
    {"bare", 0, NULL, BF_COMMAND_FIGURES, "without titles and notes"},
    {"scale", 0, "X", BF_COMMAND_FIGURES, "PNG pixels for each px (default: 1)"},
    {"theme", 0, "light|dark|print", BF_COMMAND_FIGURES, "default: light; print is in greys"},
    {"fail-on-regression", 0, NULL, BF_COMMAND_COMPARE, "the same as --fail-on worse,failed"},
    {"fail-on", 0, "worse,likely,failed,missing,untested", BF_COMMAND_COMPARE, "exit with 1 on such a result"},
    {"threshold", 0, "PERCENT", BF_COMMAND_COMPARE, "exit with 1 if any value is this much worse"},
    {"change", 0, "speed|value", BF_COMMAND_COMPARE, "what percentages are of (default: speed)"},
    {"stat", 0, "mean|median", BF_COMMAND_COMPARE | BF_COMMAND_CHECK, "default: mean"},
    {"fail-on-regression", 0, NULL, BF_COMMAND_HISTORY, "exit with 1 if any step is for the worse"},
    {"last", 0, "N", BF_COMMAND_HISTORY, "only steps in each test's last N points"},
    {"fail-on", 0, "note|warning|error", BF_COMMAND_CHECK, "exit with 1 from this level (default: error)"},
    {"disable", 0, "RULE", BF_COMMAND_CHECK, "leave out a rule's findings; repeatable"},
    {"list-rules", 0, NULL, BF_COMMAND_CHECK, "list the rules"},
    {"git", 0, "REMOTE", BF_COMMAND_PUBLISH, "commit to a repository: URL, path or remote"},
    {"branch", 0, "NAME", BF_COMMAND_PUBLISH, "the branch to commit to (default: gh-pages)"},
    {"rsync", 0, "DEST", BF_COMMAND_PUBLISH, "copy to a folder, or to HOST:FOLDER"},
    {"force", 0, NULL, BF_COMMAND_PUBLISH, "also replace files that publish did not put there"},
    {"dry-run", 0, NULL, BF_COMMAND_PUBLISH, "list the changes, and make none"},
    {"baseline", 0, "NAME", READING, "the run to compare with, or \"previous\"; repeatable"},
    {"margin", 0, "PERCENT", READING, "the least change that matters (default: 2)"},
    {"test", 0, "GLOB", READING, "only results of this key or title; repeatable"},
    {"exclude", 0, "GLOB", READING, "set these results aside; repeatable"},
    {"exclude-value", 0, "TEST=RUN", READING, "set one run's value aside; repeatable"},
    {"run", 0, "GLOB", READING, "only runs of this name; repeatable"},
    {"compare", 0, "DIMS", READING, "dimensions whose levels are the bars"},
    {"group", 0, "DIMS", READING, "dimensions whose levels each have a baseline"},
    {"x", 0, "DIM", READING, "the dimension that lies along an axis"},
    {"where", 0, "DIM=GLOB", READING, "only these measurements; repeatable"},
    {"pattern", 0, "PATTERN", READING, "dimensions in tests' names: 'BM_{impl}/{size}'"},
    {"run-pattern", 0, "PATTERN", READING, "dimensions in runs' names: '{cpu} on {os}'"},
    {"column", 0, "NAME=ROLE", READING, "what a table's column holds; repeatable"},
    {"metric", 0, "GLOB", READING, "only metrics of this name or unit; repeatable"},
    {"direction", 0, "[GLOB=]higher|lower", READING, "which is better; repeatable"},
    {"kind", 0, "GLOB=KIND", READING, "speed, memory, size, power... for these metrics"},
    {"exact", 0, "GLOB", READING, "results that never vary: one sample will do"},
    {"price", 0, "RUN=NUMBER", READING, "a run's price; repeatable"},
    {"watts", 0, "RUN=NUMBER", READING, "a run's mean power; repeatable"},
    {"decimal-mark", 0, "point|comma", READING, "or \".\" or \",\"; for an ambiguous table"},
    {"run-names", 0, "NAMES", READING, "a saved page's runs: \"a;b;c\", or repeated"},
    {"help", 'h', NULL, READING | BF_COMMAND_PUBLISH, "show this help"},
};
/* clang-format on */

typedef struct {
    const char *name;
    const char *value;
} Given;

static const Option *find_by_code(BfCommandId command, int code) {
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++)
        if ((table[i].commands & command) &&
            (code == FIRST_LONG_CODE + (int)i || (code && code == table[i].letter)))
            return &table[i];
    return NULL;
}

static gboolean refuse_unknown(BfCommandId command, const char *typed, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++)
        if (table[i].commands & command)
            g_ptr_array_add(names, g_strconcat("--", table[i].name, NULL));
    g_autofree char *option = g_strndup(typed, strcspn(typed, "="));
    g_autofree char *suggestion =
        g_str_has_prefix(option, "--") ? bf_suggest(option, names) : g_strdup("");
    return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "unknown option %s%s", option,
                   suggestion);
}

/* getopt accepts any unique prefix, which a later option could make ambiguous. */
static gboolean is_abbreviated(const Option *option, const char *typed) {
    return g_str_has_prefix(typed, "--") && strcspn(typed + 2, "=") != strlen(option->name);
}

static gboolean take_option(BfArguments *arguments, int code, const char *typed, GError **error) {
    gboolean refused = code == ':' || code == '?';
    const Option *option = find_by_code(arguments->command, refused ? optopt : code);
    if (!option || is_abbreviated(option, typed))
        return refuse_unknown(arguments->command, typed, error);
    if (refused || (option->value && !*optarg))
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "--%s %s", option->name,
                       option->value ? "needs a value" : "takes no value");
    Given given = {option->name, option->value ? optarg : ""};
    if (g_str_equal(given.name, "decimal-mark") && strchr(".,", *optarg) && !optarg[1])
        given.value = *optarg == '.' ? "point" : "comma";
    g_array_append_val(arguments->options, given);
    return TRUE;
}

BfArguments *bf_arguments_parse(BfCommandId command, int argc, char **argv, GError **error) {
    g_autoptr(BfArguments) arguments = g_new(BfArguments, 1);
    *arguments =
        (BfArguments){command, g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(Given))};

    struct option long_options[G_N_ELEMENTS(table) + 1] = {0};
    /* "-" returns the inputs in their places, and ":" leaves the messages to us. */
    g_autoptr(GString) letters = g_string_new("-:");
    for (gsize i = 0, count = 0; i < G_N_ELEMENTS(table); i++) {
        if (!(table[i].commands & command))
            continue;
        long_options[count++] =
            (struct option){table[i].name, table[i].value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + (int)i};
        if (table[i].letter)
            g_string_append_printf(letters, "%c%s", table[i].letter, table[i].value ? ":" : "");
    }
    for (;;) {
        const char *typed = argv[optind];
        int code = getopt_long(argc, argv, letters->str, long_options, NULL);
        if (code == -1)
            break;
        if (code == 1)
            g_ptr_array_add(arguments->inputs, optarg);
        else if (!take_option(arguments, code, typed, error))
            return NULL;
    }
    while (optind < argc)
        g_ptr_array_add(arguments->inputs, argv[optind++]);
    return g_steal_pointer(&arguments);
}

void bf_arguments_free(BfArguments *arguments) {
    g_ptr_array_unref(arguments->inputs);
    g_array_unref(arguments->options);
    g_free(arguments);
}

GPtrArray *bf_arguments_get_all(const BfArguments *arguments, const char *name) {
    GPtrArray *values = g_ptr_array_new();
    for (guint i = 0; i < arguments->options->len; i++) {
        const Given *given = &g_array_index(arguments->options, Given, i);
        if (g_str_equal(given->name, name))
            g_ptr_array_add(values, (gpointer)given->value);
    }
    return values;
}

const char *bf_arguments_get(const BfArguments *arguments, const char *name) {
    g_autoptr(GPtrArray) values = bf_arguments_get_all(arguments, name);
    return values->len ? values->pdata[values->len - 1] : NULL;
}

/* The last value of a choice; or every item of a list. */
static GPtrArray *list_chosen(const BfArguments *arguments, const Option *option) {
    GPtrArray *chosen = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) values = bf_arguments_get_all(arguments, option->name);
    if (strchr(option->value, '|')) {
        if (values->len)
            g_ptr_array_add(chosen, g_strdup(values->pdata[values->len - 1]));
        return chosen;
    }
    for (guint i = 0; i < values->len; i++) {
        g_auto(GStrv) items = g_strsplit(values->pdata[i], ",", -1);
        for (char **item = items; *item; item++)
            g_ptr_array_add(chosen, g_strstrip(g_strdup(*item)));
    }
    return chosen;
}

static gboolean is_same_word(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(a, b) == 0;
}

static gboolean check_word(const Option *option, const char *word, GError **error) {
    g_auto(GStrv) offered = g_strsplit_set(option->value, "|,", -1);
    g_autoptr(GPtrArray) quoted = g_ptr_array_new_with_free_func(g_free);
    for (char **choice = offered; *choice; choice++) {
        if (is_same_word(word, *choice))
            return TRUE;
        g_ptr_array_add(quoted, g_strdup_printf("\"%s\"", *choice));
    }
    g_autoptr(GString) list = g_string_new(NULL);
    bf_append_list(list, quoted, "or");
    return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "--%s takes %s, not \"%s\"",
                   option->name, list->str, word);
}

static gboolean offers_words(const Option *option, BfCommandId command) {
    return (option->commands & command) && option->value && strpbrk(option->value, "|,") &&
           !strchr(option->value, '=');
}

gboolean bf_arguments_check_words(const BfArguments *arguments, GError **error) {
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        if (!offers_words(&table[i], arguments->command))
            continue;
        g_autoptr(GPtrArray) chosen = list_chosen(arguments, &table[i]);
        for (guint k = 0; k < chosen->len; k++)
            if (!check_word(&table[i], chosen->pdata[k], error))
                return FALSE;
    }
    return TRUE;
}

gboolean bf_arguments_choose(const BfArguments *arguments, const char *name, const char *word) {
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        if (offers_words(&table[i], arguments->command) && g_str_equal(table[i].name, name)) {
            g_autoptr(GPtrArray) chosen = list_chosen(arguments, &table[i]);
            return g_ptr_array_find_with_equal_func(chosen, word, is_same_word, NULL);
        }
    }
    return FALSE;
}

gboolean bf_arguments_read_number(const BfArguments *arguments, const char *name, double least,
                                  double most, double *number, GError **error) {
    const char *value = bf_arguments_get(arguments, name);
    if (!value)
        return TRUE;
    gboolean has_percent_sign = (g_str_equal(name, "margin") || g_str_equal(name, "threshold")) &&
                                g_str_has_suffix(value, "%");
    BfPrinted parsed = bf_printed_parse(value, (gssize)strlen(value) - has_percent_sign);
    if (!parsed.known || parsed.value < least || parsed.value > most)
        return bf_fail(error, BF_ERROR_USAGE, (BfPosition){0},
                       "--%s takes a number from %g to %g, not \"%s\"", name, least, most, value);
    *number = parsed.value;
    return TRUE;
}

static void append_options(GString *out, const char *heading, BfCommandId command,
                           gboolean shared) {
    g_string_append_printf(out, "\n%s:\n", heading);
    for (gsize i = 0; i < G_N_ELEMENTS(table); i++) {
        const Option *option = &table[i];
        if (!(option->commands & command) || (option->commands == READING) != shared)
            continue;
        char letter[] = {'-', option->letter, ',', '\0'};
        g_autofree char *form = g_strdup_printf("  %3s --%s %s", option->letter ? letter : "",
                                                option->name, option->value ? option->value : "");
        if (strlen(form) + 2 > HELP_COLUMN)
            g_string_append_printf(out, "%s\n%*s%s\n", form, HELP_COLUMN, "", option->help);
        else
            g_string_append_printf(out, "%-*s%s\n", HELP_COLUMN, form, option->help);
    }
}

void bf_options_append_help(GString *out, BfCommandId command) {
    append_options(out, "Options", command, FALSE);
    if (command & READING)
        append_options(out, "Options for reading results", command, TRUE);
}
