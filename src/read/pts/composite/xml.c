/* PTS's composite.xml, streamed: only one System or Result is held at a time. */
#include "read/pts/composite/composite.h"

#include "base/limits.h"
#include "base/stand_in.h"
#include "base/text.h"
#include "read/decode.h"
#include "read/pts/components.h"
#include "read/pts/xml_library.h"

#include <libxml/parser.h>
#include <string.h>

#define ROOT "PhoronixTestSuite"

typedef enum {
    TAG_UNKNOWN,
    TAG_ROOT,
    TAG_GENERATED,
    TAG_SYSTEM,
    TAG_RESULT,
    TAG_DATA,
    TAG_ENTRY,
    /* From here on, elements that hold text. */
    TAG_IDENTIFIER,
    TAG_TITLE,
    TAG_MODIFIED,
    TAG_DESCRIPTION,
    TAG_NOTES,
    TAG_REFERENCE,
    TAG_HARDWARE,
    TAG_SOFTWARE,
    TAG_TIMESTAMP,
    TAG_DETAILS,
    TAG_COST,
    TAG_VERSION,
    TAG_ARGUMENTS,
    TAG_SCALE,
    TAG_PROPORTION,
    TAG_FORMAT,
    TAG_ANNOTATION,
    TAG_PARENT,
    TAG_RUN,
    TAG_VALUE,
    TAG_SAMPLES,
    TAG_ENTRY_DETAILS,
    TAG_COUNT,
} Tag;

/* User is not here, so it is never read. */
static const struct {
    const char *name;
    Tag parent;
    Tag tag;
} schema[] = {
    {"Identifier", TAG_ENTRY, TAG_RUN},
    {"Value", TAG_ENTRY, TAG_VALUE},
    {"RawString", TAG_ENTRY, TAG_SAMPLES},
    {"JSON", TAG_ENTRY, TAG_ENTRY_DETAILS},
    {"Entry", TAG_DATA, TAG_ENTRY},
    {"Identifier", TAG_RESULT, TAG_IDENTIFIER},
    {"Title", TAG_RESULT, TAG_TITLE},
    {"AppVersion", TAG_RESULT, TAG_VERSION},
    {"Arguments", TAG_RESULT, TAG_ARGUMENTS},
    {"Description", TAG_RESULT, TAG_DESCRIPTION},
    {"Scale", TAG_RESULT, TAG_SCALE},
    {"Proportion", TAG_RESULT, TAG_PROPORTION},
    {"DisplayFormat", TAG_RESULT, TAG_FORMAT},
    {"Annotation", TAG_RESULT, TAG_ANNOTATION},
    {"Parent", TAG_RESULT, TAG_PARENT},
    {"Data", TAG_RESULT, TAG_DATA},
    {"Identifier", TAG_SYSTEM, TAG_IDENTIFIER},
    {"Hardware", TAG_SYSTEM, TAG_HARDWARE},
    {"Software", TAG_SYSTEM, TAG_SOFTWARE},
    {"TimeStamp", TAG_SYSTEM, TAG_TIMESTAMP},
    {"Notes", TAG_SYSTEM, TAG_NOTES},
    {"JSON", TAG_SYSTEM, TAG_DETAILS},
    {"CostValueForComparison", TAG_SYSTEM, TAG_COST},
    {"Title", TAG_GENERATED, TAG_TITLE},
    {"LastModified", TAG_GENERATED, TAG_MODIFIED},
    {"Description", TAG_GENERATED, TAG_DESCRIPTION},
    {"Notes", TAG_GENERATED, TAG_NOTES},
    {"ReferenceID", TAG_GENERATED, TAG_REFERENCE},
    {"Generated", TAG_ROOT, TAG_GENERATED},
    {"System", TAG_ROOT, TAG_SYSTEM},
    {"Result", TAG_ROOT, TAG_RESULT},
};

typedef struct {
    BfReading *reading;
    BfComposite *composite;
    xmlParserCtxt *context;
    const char *start; /* what libxml2 counts its offsets from */
    const char *unread;
    GError *error;

    Tag open[BF_MAX_NESTING + 1]; /* [0] stands for the document */
    guint depth;
    GString *text;
    gboolean collecting;
    gboolean explained;    /* the text has had its processing instruction */
    GStringChunk *strings; /* of the current child of the root */
    const char *fields[TAG_COUNT];
    BfPosition positions[TAG_COUNT];
    GArray *entries; /* BfPtsEntry */
} Parser;

static const char *parser_place(const Parser *parser) {
    const xmlParserInput *input = parser->context->input;
    gsize offset = input && input->cur ? input->consumed + (gsize)(input->cur - input->base) : 0;
    return parser->start + MIN(offset, (gsize)(parser->unread - parser->start));
}

/* Where the start tag that was just read begins. */
static BfPosition tag_position(const Parser *parser) {
    const char *at = parser_place(parser);
    while (at > parser->start && *at != '<')
        at--;
    return bf_source_position(parser->reading->source, at);
}

static void forget_fields(Parser *parser, Tag first) {
    for (guint tag = first; tag < TAG_COUNT; tag++)
        parser->fields[tag] = "";
}

static BfJson read_details(Parser *parser, Tag tag) {
    BfJson details = bf_json_parse_text(parser->fields[tag]);
    if (!details.start && *parser->fields[tag])
        bf_reading_report(parser->reading, NULL, BF_LEVEL_WARNING, "not-shown",
                          parser->positions[tag],
                          "the details in this JSON element are left out, because it is broken");
    return details;
}

static void end_generated(Parser *parser) {
    BfDataset *dataset = parser->reading->dataset;
    bf_span_store(&dataset->title, bf_span_of(parser->fields[TAG_TITLE]));
    bf_set_text(&dataset->description, parser->fields[TAG_DESCRIPTION]);
    bf_set_text(&dataset->notes, parser->fields[TAG_NOTES]);
    bf_composite_set_origin(parser->composite, parser->fields[TAG_MODIFIED],
                            parser->fields[TAG_REFERENCE]);
}

static void end_system(Parser *parser) {
    const char *const *fields = parser->fields;
    gboolean repeated = FALSE;
    BfRun *run =
        bf_composite_add_system(parser->composite, fields[TAG_IDENTIFIER], fields[TAG_TIMESTAMP],
                                parser->positions[TAG_SYSTEM], &repeated, &parser->error);
    if (!run || repeated)
        return;
    bf_components_split(run->hardware, fields[TAG_HARDWARE]);
    bf_components_split(run->software, fields[TAG_SOFTWARE]);
    bf_set_text(&run->notes, fields[TAG_NOTES]);
    bf_pts_read_details(run, read_details(parser, TAG_DETAILS));
    if (bf_printed_parse(fields[TAG_COST], -1).value > 0)
        bf_fields_add(run->details, "Cost", fields[TAG_COST]);
}

static void end_entry(Parser *parser) {
    BfPtsEntry entry = {
        .run = parser->fields[TAG_RUN],
        .value = parser->fields[TAG_VALUE],
        .samples = parser->fields[TAG_SAMPLES],
        .details = read_details(parser, TAG_ENTRY_DETAILS),
        .position = parser->positions[TAG_VALUE],
    };
    g_array_append_val(parser->entries, entry);
}

static void end_result(Parser *parser) {
    const char *const *fields = parser->fields;
    BfPtsResult result = {
        .profile = fields[TAG_IDENTIFIER],
        .title = fields[TAG_TITLE],
        .version = fields[TAG_VERSION],
        .arguments = fields[TAG_ARGUMENTS],
        .description = fields[TAG_DESCRIPTION],
        .scale = fields[TAG_SCALE],
        .proportion = fields[TAG_PROPORTION],
        .format = fields[TAG_FORMAT],
        .annotation = fields[TAG_ANNOTATION],
        .has_parent = *fields[TAG_PARENT] != '\0',
        .entries = (const BfPtsEntry *)parser->entries->data,
        .count = parser->entries->len,
        .position = parser->positions[TAG_RESULT],
    };
    bf_composite_add_result(parser->composite, &result, &parser->error);
}

static Tag find_tag(Tag parent, const char *name) {
    for (gsize i = 0; i < G_N_ELEMENTS(schema); i++)
        if (schema[i].parent == parent && g_ascii_strcasecmp(schema[i].name, name) == 0)
            return schema[i].tag;
    return TAG_UNKNOWN;
}

static void begin_element(Parser *parser, Tag tag, const char *name) {
    if (tag >= TAG_IDENTIFIER) {
        if (*parser->fields[tag])
            bf_fail(&parser->error, BF_ERROR_MALFORMED, tag_position(parser),
                    "<%s> is given twice, and only one can be right", name);
        g_string_truncate(parser->text, 0);
        parser->collecting = TRUE;
        parser->explained = FALSE;
        if (tag == TAG_VALUE || tag == TAG_DETAILS || tag == TAG_ENTRY_DETAILS)
            parser->positions[tag] = tag_position(parser);
    } else if (tag == TAG_ENTRY) {
        forget_fields(parser, TAG_RUN);
        parser->positions[TAG_VALUE] = tag_position(parser);
    } else if (tag == TAG_GENERATED || tag == TAG_SYSTEM || tag == TAG_RESULT) {
        forget_fields(parser, TAG_IDENTIFIER);
        g_string_chunk_clear(parser->strings);
        g_array_set_size(parser->entries, 0);
        parser->positions[tag] = tag_position(parser);
    } else if (tag == TAG_UNKNOWN && g_ascii_strcasecmp(name, "Entry") == 0) {
        bf_reading_report(parser->reading, NULL, BF_LEVEL_WARNING, "not-shown",
                          tag_position(parser),
                          "this entry is left out, because it is not in a result's <Data>");
    }
}

static void on_start(void *data, const xmlChar *local_name, const xmlChar *prefix G_GNUC_UNUSED,
                     const xmlChar *uri G_GNUC_UNUSED, int namespace_count G_GNUC_UNUSED,
                     const xmlChar **namespaces G_GNUC_UNUSED, int attribute_count G_GNUC_UNUSED,
                     int default_count G_GNUC_UNUSED, const xmlChar **attributes G_GNUC_UNUSED) {
    Parser *parser = data;
    const char *name = (const char *)local_name;
    if (parser->error)
        return;
    if (parser->depth == BF_MAX_NESTING) {
        bf_fail_nesting(&parser->error, tag_position(parser));
    } else if (parser->depth == 0 && g_ascii_strcasecmp(name, ROOT) != 0) {
        bf_fail(&parser->error, BF_ERROR_NOT_RESULTS, tag_position(parser),
                "the root element is <%s>, not <" ROOT ">", name);
    } else {
        Tag tag = parser->depth ? find_tag(parser->open[parser->depth], name) : TAG_ROOT;
        parser->open[++parser->depth] = tag;
        begin_element(parser, tag, name);
    }
}

static void on_end(void *data, const xmlChar *name G_GNUC_UNUSED,
                   const xmlChar *prefix G_GNUC_UNUSED, const xmlChar *uri G_GNUC_UNUSED) {
    Parser *parser = data;
    if (parser->error)
        return;
    Tag tag = parser->open[parser->depth--];
    if (tag >= TAG_IDENTIFIER) {
        /* Character references can spell what decoding has removed elsewhere. */
        bf_tidy_text(parser->text->str, parser->text->len);
        parser->fields[tag] = g_string_chunk_insert(parser->strings, g_strstrip(parser->text->str));
        parser->collecting = FALSE;
    } else if (tag == TAG_ENTRY) {
        end_entry(parser);
    } else if (tag == TAG_RESULT) {
        end_result(parser);
    } else if (tag == TAG_SYSTEM) {
        end_system(parser);
    } else if (tag == TAG_GENERATED) {
        end_generated(parser);
    }
}

static void on_text(void *data, const xmlChar *text, int length) {
    Parser *parser = data;
    if (parser->collecting && !parser->error)
        g_string_append_len(parser->text, (const char *)text, length);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *content) {
    Parser *parser = data;
    if (!parser->collecting || !content || !g_str_equal(target, BF_STAND_IN_TARGET))
        return;
    /* Each instruction costs a pass over the text, so only an element's first counts. */
    g_autofree char *text =
        parser->explained ? NULL : bf_stand_in_resolve(parser->text->str, (const char *)content);
    parser->explained = TRUE;
    if (text)
        g_string_assign(parser->text, text);
}

/* libxml2 2.12 made this parameter const. */
#if LIBXML_VERSION >= 21200
typedef const xmlError XmlProblem;
#else
typedef xmlError XmlProblem;
#endif

static void on_error(void *data, XmlProblem *problem) {
    Parser *parser = data;
    if (parser->error || problem->level != XML_ERR_FATAL)
        return;
    const char *at = parser_place(parser);
    g_autofree char *message = g_utf8_make_valid(problem->message ? problem->message : "", -1);
    message[strcspn(message, "\n")] = '\0';
    const char *cause = message;
    if (problem->code == XML_ERR_HYPHEN_IN_COMMENT)
        cause = "a comment may not contain \"--\"; remove the comment or the hyphens";
    else if (problem->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
             problem->code == XML_ERR_UNDECLARED_ENTITY || (at > parser->start && at[-1] == '&'))
        cause = "an \"&\" that is meant as text must be written as \"&amp;\"";
    else if (!*at && parser->depth > 0)
        cause = "the file ends before its elements are closed, as if cut short";
    bf_fail(&parser->error, BF_ERROR_MALFORMED, bf_source_position(parser->reading->source, at),
            "broken XML: %.200s", cause);
}

/* After an error the input ends, which stops libxml2 more safely than xmlStopParser does. */
static int feed(void *data, char *buffer, int capacity) {
    Parser *parser = data;
    const BfSource *source = parser->reading->source;
    gsize left = parser->error ? 0 : (gsize)(source->text + source->length - parser->unread);
    gsize size = MIN(left, (gsize)capacity);
    memcpy(buffer, parser->unread, size);
    parser->unread += size;
    return (int)size;
}

/* The first tag after the declaration and comments. */
static const char *skip_prolog(const char *at) {
    for (;;) {
        at += strspn(at, " \t\n");
        const char *closer = g_str_has_prefix(at, "<?")     ? "?>"
                             : g_str_has_prefix(at, "<!--") ? "-->"
                                                            : NULL;
        const char *end = closer ? strstr(at + 2, closer) : NULL;
        if (!end)
            return at;
        at = end + strlen(closer);
    }
}

static void parse(Parser *parser) {
    bf_xml_init();
    xmlSAXHandler handlers = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .processingInstruction = on_instruction,
        .serror = on_error,
    };
    parser->context =
        xmlCreateIOParserCtxt(&handlers, parser, feed, NULL, parser, XML_CHAR_ENCODING_NONE);
    if (!parser->context)
        g_error("libxml2 cannot start");
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    xmlParseDocument(parser->context);
    if (!parser->error && !parser->context->wellFormed)
        bf_fail(&parser->error, BF_ERROR_MALFORMED, tag_position(parser), "broken XML");
    xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
}

/* With no document type there are no entities to expand, and nothing outside to load. */
static gboolean refuse_document_type(const BfSource *source, GError **error) {
    const char *first = skip_prolog(source->text);
    const char *end = first + strcspn(first, "[>\"'");
    return !g_str_has_prefix(first, "<!D") || *end == '>' ||
           bf_fail(error, BF_ERROR_MALFORMED, bf_source_position(source, first),
                   "a composite.xml has no document type, and entities are never expanded; "
                   "remove the DOCTYPE");
}

static gboolean read_xml(BfReading *reading, GError **error) {
    const BfSource *source = reading->source;
    if (!refuse_document_type(source, error))
        return FALSE;
    g_autoptr(BfComposite) composite = bf_composite_new(reading);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(BfPtsEntry));
    const char *start = source->text + strspn(source->text, " \t\n");
    if (*start != '<')
        return bf_fail(error, BF_ERROR_NOT_RESULTS, bf_source_position(source, start),
                       "the file does not start as XML");
    Parser parser = {.reading = reading,
                     .composite = composite,
                     .start = start,
                     .unread = start,
                     .text = text,
                     .strings = strings,
                     .entries = entries};
    parse(&parser);
    if (parser.error) {
        g_propagate_error(error, parser.error);
        return FALSE;
    }
    bf_composite_finish(composite);
    return TRUE;
}

/* PTS's test profiles, suites and settings have the same root, and lie among its results. */
static gboolean detect_xml(const BfSource *source) {
    const char *first = skip_prolog(source->text);
    if (bf_starts_with(first, "<!DOCTYPE"))
        return !bf_starts_with(first, "<!DOCTYPE html") && strstr(first, "<" ROOT);
    if (!bf_starts_with(first, "<" ROOT))
        return FALSE;
    static const char *const others[] = {
        "<TestInformation",  "<TestProfile", "<TestSettings",  "<SuiteInformation",    "<Execute",
        "<Options",          "<Downloads",   "<ResultsParser", "<SystemMonitor",       "<ExtraData",
        "<TestInstallation", "<Graphs",      "<ImageParser",   "<ExternalDependencies"};
    const char *child = skip_prolog(first + strcspn(first, ">") + (strchr(first, '>') != NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (bf_starts_with(child, others[i]))
            return FALSE;
    return TRUE;
}

const BfReader bf_reader_pts_xml = {"pts-xml", detect_xml, read_xml, BF_NAMES_OF_PTS};
