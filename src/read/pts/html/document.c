#include "read/pts/html/document.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/text.h"
#include "read/pts/xml_library.h"
#include "read/reader.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>
#include <string.h>

#define MOST_COORDINATE 1e9

/* What an element passes on to those inside it. */
typedef struct {
    guint group;
    BfSvgAnchor anchor;
    const char *link;
} Inherited;

typedef struct {
    const BfSource *source;
    htmlParserCtxtPtr context;
    BfHtmlExport *document;
    Inherited inherited[BF_MAX_NESTING + 1];
    guint depth;
    guint groups;
    guint pictures;
    guint svg_depth;   /* 0 outside an SVG */
    guint block_depth; /* 0 outside a heading or paragraph */
    guint text_depth;  /* 0 outside <text> */
    BfHtmlElement block;
    BfSvgText text;
    GString *characters;
    GError *error;
} Parser;

static void clear_element(gpointer data) {
    BfHtmlElement *element = data;
    g_clear_pointer(&element->texts, g_array_unref);
    g_clear_pointer(&element->rects, g_array_unref);
}

void bf_html_export_free(BfHtmlExport *document) {
    g_array_unref(document->elements);
    g_string_chunk_free(document->strings);
    g_free(document);
}

static const char *here(const Parser *parser) {
    const xmlParserInput *input = parser->context->input;
    gsize offset = input->consumed + (gsize)(input->cur - input->base);
    return parser->source->text + MIN(offset, parser->source->length);
}

static const char *get_attribute(const xmlChar **attributes, const char *name) {
    for (; attributes && *attributes; attributes += 2)
        if (strcmp((const char *)attributes[0], name) == 0 && attributes[1])
            return (const char *)attributes[1];
    return "";
}

static double get_number(const xmlChar **attributes, const char *name) {
    double value = bf_printed_parse(get_attribute(attributes, name), -1).value;
    return CLAMP(value, -MOST_COORDINATE, MOST_COORDINATE);
}

static const char *keep(Parser *parser, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *squeezed = bf_squeeze(valid);
    return g_string_chunk_insert(parser->document->strings, squeezed);
}

static BfHtmlElement *current_svg(const Parser *parser) {
    GArray *elements = parser->document->elements;
    return &g_array_index(elements, BfHtmlElement, elements->len - 1);
}

static void end_block(Parser *parser) {
    if (!parser->block_depth)
        return;
    parser->block_depth = 0;
    parser->block.text = keep(parser, parser->characters->str);
    parser->block.strong = MIN(parser->block.strong, strlen(parser->block.text));
    if (*parser->block.text || parser->block.kind != BF_ELEMENT_PARAGRAPH)
        g_array_append_val(parser->document->elements, parser->block);
}

static void start_picture(Parser *parser) {
    end_block(parser);
    BfHtmlElement picture = {.kind = BF_ELEMENT_SVG, .text = "", .at = here(parser)};
    picture.texts = g_array_new(FALSE, FALSE, sizeof(BfSvgText));
    picture.rects = g_array_new(FALSE, FALSE, sizeof(BfSvgRect));
    parser->svg_depth = parser->depth;
    g_array_append_val(parser->document->elements, picture);
    /* The two tables are pictures too. */
    guint charts = MAX(parser->pictures, 2) - 2;
    parser->pictures++;
    if (!bf_budget_has_result(charts, bf_source_position(parser->source, picture.at),
                              &parser->error))
        xmlStopParser(parser->context);
}

static void start_html_element(Parser *parser, const char *name) {
    static const char *const blocks[] = {
        [BF_ELEMENT_H1] = "h1", [BF_ELEMENT_H2] = "h2", [BF_ELEMENT_PARAGRAPH] = "p"};
    if (strcmp(name, "svg") == 0)
        start_picture(parser);
    else if (strcmp(name, "br") == 0)
        g_string_append_c(parser->characters, ' ');
    for (guint kind = 0; kind < G_N_ELEMENTS(blocks); kind++) {
        if (strcmp(name, blocks[kind]) != 0)
            continue;
        end_block(parser);
        parser->block = (BfHtmlElement){.kind = (BfHtmlElementKind)kind, .at = here(parser)};
        parser->block_depth = parser->depth;
        g_string_truncate(parser->characters, 0);
    }
}

static void start_svg_element(Parser *parser, const char *name, const xmlChar **attributes) {
    Inherited *inherited = &parser->inherited[parser->depth];
    const char *anchor = get_attribute(attributes, "text-anchor");
    if (*anchor)
        inherited->anchor = *anchor == 'e'   ? BF_ANCHOR_END
                            : *anchor == 'm' ? BF_ANCHOR_MIDDLE
                                             : BF_ANCHOR_START;
    if (strcmp(name, "g") == 0) {
        inherited->group = ++parser->groups;
    } else if (strcmp(name, "a") == 0) {
        inherited->link = keep(parser, get_attribute(attributes, "xlink:href"));
    } else if (strcmp(name, "rect") == 0) {
        BfSvgRect rect = {get_number(attributes, "x"), get_number(attributes, "y"),
                          get_number(attributes, "width"), get_number(attributes, "height"),
                          inherited->group};
        g_array_append_val(current_svg(parser)->rects, rect);
    } else if (strcmp(name, "text") == 0 && !parser->text_depth) {
        parser->text = (BfSvgText){.link = inherited->link,
                                   .x = get_number(attributes, "x"),
                                   .y = get_number(attributes, "y"),
                                   .group = inherited->group,
                                   .anchor = inherited->anchor,
                                   .at = here(parser)};
        parser->text_depth = parser->depth;
        g_string_truncate(parser->characters, 0);
    }
}

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes) {
    Parser *parser = data;
    if (parser->error)
        return;
    if (parser->depth == BF_MAX_NESTING) {
        bf_fail_nesting(&parser->error, bf_source_position(parser->source, here(parser)));
        xmlStopParser(parser->context);
        return;
    }
    parser->inherited[parser->depth + 1] = parser->inherited[parser->depth];
    parser->depth++;
    if (parser->svg_depth)
        start_svg_element(parser, (const char *)name, attributes);
    else
        start_html_element(parser, (const char *)name);
}

static void end_text(Parser *parser) {
    parser->text_depth = 0;
    parser->text.text = keep(parser, parser->characters->str);
    parser->text.leading_space = parser->characters->str[0] == ' ';
    /* The parser closes what is open at the end of the file, where a number may have been cut. */
    gboolean cut = here(parser) == parser->source->text + parser->source->length;
    if (*parser->text.text && !cut)
        g_array_append_val(current_svg(parser)->texts, parser->text);
}

static void on_end(void *data, const xmlChar *name) {
    Parser *parser = data;
    if (parser->error || parser->depth == 0)
        return;
    if (parser->depth == parser->text_depth)
        end_text(parser);
    if (parser->depth == parser->svg_depth)
        parser->svg_depth = 0;
    if (parser->block_depth && !parser->block.strong && strcmp((const char *)name, "strong") == 0)
        parser->block.strong = strlen(keep(parser, parser->characters->str));
    if (parser->depth == parser->block_depth)
        end_block(parser);
    parser->depth--;
}

static void on_characters(void *data, const xmlChar *characters, int length) {
    Parser *parser = data;
    if (parser->text_depth || parser->block_depth)
        g_string_append_len(parser->characters, (const char *)characters, length);
}

/* Without a handler of its own, a script's text would go to on_characters. */
static void on_script(void *data G_GNUC_UNUSED, const xmlChar *text G_GNUC_UNUSED,
                      int length G_GNUC_UNUSED) {
}

BfHtmlExport *bf_html_export_parse(const BfSource *source, GError **error) {
    g_autoptr(BfHtmlExport) document = g_new(BfHtmlExport, 1);
    document->elements = g_array_new(FALSE, FALSE, sizeof(BfHtmlElement));
    document->strings = g_string_chunk_new(4096);
    g_array_set_clear_func(document->elements, clear_element);

    bf_xml_init();
    g_autoptr(GString) characters = g_string_new(NULL);
    Parser parser = {.source = source, .document = document, .characters = characters};
    parser.inherited[0].link = "";
    parser.context = htmlCreateMemoryParserCtxt(source->text, (int)source->length);
    if (!parser.context)
        return g_steal_pointer(&document);
    *parser.context->sax = (htmlSAXHandler){.startElement = on_start,
                                            .endElement = on_end,
                                            .characters = on_characters,
                                            .ignorableWhitespace = on_characters,
                                            .cdataBlock = on_script};
    parser.context->userData = &parser;
    htmlCtxtUseOptions(parser.context, HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                           HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC |
                                           HTML_PARSE_RECOVER);
    xmlSwitchEncoding(parser.context, XML_CHAR_ENCODING_UTF8);
    htmlParseDocument(parser.context);
    htmlFreeParserCtxt(parser.context);
    if (parser.error) {
        g_propagate_error(error, parser.error);
        return NULL;
    }
    return g_steal_pointer(&document);
}

guint bf_svg_group_end(const BfHtmlElement *svg, guint index) {
    guint end = index;
    while (end < svg->texts->len &&
           bf_svg_text_at(svg, end)->group == bf_svg_text_at(svg, index)->group)
        end++;
    return end;
}

guint bf_find_nearest(const GArray *numbers, double wanted) {
    const double *values = (const double *)(gconstpointer)numbers->data;
    guint low = 0;
    for (guint high = numbers->len - 1; low < high;) {
        guint middle = (low + high) / 2;
        if (wanted > (values[middle] + values[middle + 1]) / 2)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
