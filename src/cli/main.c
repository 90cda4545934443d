#include "base/resources.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/terminal.h"

#include <signal.h>

typedef struct {
    const char *name;
    BfCommandId id;
    BfExit (*run)(const BfArguments *arguments, GError **error);
    const char *synopsis;
    const char *summary;
    const char *details;
} Command;

#define COMBINES                                                                                   \
    "Several inputs are combined into one dataset. An input is a result file, an\n"                \
    "article (.md), a folder to search, or - for standard input.\n"

static const Command commands[] = {
    {"build", BF_COMMAND_BUILD, bf_command_build, "[INPUT...]",
     "Render each dataset as an HTML and PDF article",
     "An input is a result file, an article (.md), a folder to search, or - for\n"
     "standard input; the default is the folder data. Only what has changed is\n"
     "rebuilt, and articles whose input is no longer given are removed.\n"},
    {"figures", BF_COMMAND_FIGURES, bf_command_figures, "INPUT... -o DIR",
     "Write charts as stand-alone SVG, PNG or PDF files", COMBINES},
    {"inspect", BF_COMMAND_INSPECT, bf_command_inspect, "INPUT...",
     "Show how the input is understood, and how to change that", COMBINES},
    {"compare", BF_COMMAND_COMPARE, bf_command_compare, "INPUT...",
     "Say which differences between runs are real", COMBINES},
    {"history", BF_COMMAND_HISTORY, bf_command_history, "INPUT...",
     "Find when each test got faster or slower", COMBINES},
    {"check", BF_COMMAND_CHECK, bf_command_check, "INPUT...", "Look for faults in the data",
     "Each input is its own dataset: a result file, an article (.md), a folder to\n"
     "search, or - for standard input.\n"},
    {"export", BF_COMMAND_EXPORT, bf_command_export, "INPUT... --to FORMAT",
     "Convert results to CSV, JSON or a composite.xml", COMBINES},
    {"draft", BF_COMMAND_DRAFT, bf_command_draft, "INPUT...",
     "Print the automatic article's Markdown, for you to edit",
     "Saved as NAME.md beside the data, it replaces the automatic article. -o never\n"
     "replaces a file, which may hold your edits.\n" COMBINES},
    {"publish", BF_COMMAND_PUBLISH, bf_command_publish, "[SITE] (--git REMOTE | --rsync DEST)",
     "Put a built site online with git or rsync",
     "SITE is a finished build; the default is the folder out. Files that an earlier\n"
     "publish did not put at the destination are kept.\n"},
};

static void print_usage(FILE *stream) {
    fputs("Usage: benchfolio COMMAND [OPTION...] [INPUT...]\n\n"
          "Turns benchmark results into articles ready to publish.\n\nCommands:\n",
          stream);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-9s%s\n", commands[i].name, commands[i].summary);
    fputs("\nSee `benchfolio COMMAND --help` for its options, and `benchfolio --version`.\n\n"
          "Exit status: 0 done; 1 a gate tripped, or some datasets of a batch failed;\n"
          "2 wrong usage, or no usable input.\n",
          stream);
}

static void print_help(const Command *command) {
    g_autoptr(GString) options = g_string_new(NULL);
    bf_options_append_help(options, command->id);
    printf("Usage: benchfolio %s %s [OPTION...]\n\n%s.\n\n%s%s", command->name, command->synopsis,
           command->summary, command->details, options->str);
}

static const Command *find_command(const char *name, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(name, commands[i].name))
            return &commands[i];
        g_ptr_array_add(names, (gpointer)commands[i].name);
    }
    g_autofree char *suggestion = bf_suggest(name, names);
    bf_fail(error, BF_ERROR_USAGE, (BfPosition){0}, "unknown command \"%s\"%s", name, suggestion);
    return NULL;
}

/* Without its catalogue the program would know no unit, and misread files in silence. */
static gboolean has_resources(GError **error) {
    g_autofree char *folder = bf_resource_path("catalogue");
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           bf_fail(error, BF_ERROR_IO, bf_position_of_file(folder),
                   "benchfolio's own files are not here; install it whole, or set "
                   "BENCHFOLIO_RESOURCES");
}

static BfExit run(int argc, char **argv, GError **error) {
    if (argc < 2) {
        print_usage(stderr);
        return BF_EXIT_UNUSABLE;
    }
    if (g_str_equal(argv[1], "--version")) {
        puts("benchfolio " BF_VERSION);
        return BF_EXIT_DONE;
    }
    gboolean wants_help = g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1]);
    if (wants_help && argc == 2) {
        print_usage(stdout);
        return BF_EXIT_DONE;
    }
    const Command *command = find_command(argv[wants_help ? 2 : 1], error);
    if (!command)
        return BF_EXIT_UNUSABLE;
    g_autoptr(BfArguments) arguments = NULL;
    if (!wants_help && !(arguments = bf_arguments_parse(command->id, argc - 1, argv + 1, error)))
        return BF_EXIT_UNUSABLE;
    if (wants_help || bf_arguments_get(arguments, "help")) {
        print_help(command);
        return BF_EXIT_DONE;
    }
    return bf_arguments_check_words(arguments, error) && has_resources(error)
               ? command->run(arguments, error)
               : BF_EXIT_UNUSABLE;
}

int main(int argc, char **argv) {
    /* A limit on file size then reads as a write error, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    g_autoptr(GError) error = NULL;
    BfExit status = run(argc, argv, &error);
    if (error)
        bf_print_error(error);
    return (int)status;
}
