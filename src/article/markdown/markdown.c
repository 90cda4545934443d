/* CommonMark with tables, parsed by cmark-gfm, as blocks. */
#include "article/markdown/masked.h"
#include "article/shortcodes/shortcodes.h"
#include "base/limits.h"

#include <cmark-gfm-core-extensions.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)

typedef struct {
    BfBuilder *builder;
    const BfMasked *masked;
    guint depth;
    int line; /* of the block at hand; cmark gives some inline nodes none */
} Walker;

/* Where inline content goes. In a paragraph, an image or a block shortcode ends the text before it
 * and stands alone; elsewhere `blocks` is NULL, and they are errors. */
typedef struct {
    GPtrArray *spans;
    GPtrArray *blocks;
} Flow;

static cmark_node *parse(const BfMasked *masked) {
    /* cmark-gfm registers its extensions unguarded, and each parse edits a table of special
     * characters that all parsers share. */
    static GMutex lock;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser =
        cmark_parser_new(CMARK_OPT_SOURCEPOS | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("strikethrough"));
    cmark_parser_feed(parser, masked->text->str, masked->text->len);
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return root;
}

static BfPosition locate(const Walker *walker, cmark_node *node) {
    return bf_masked_locate(walker->masked, MAX(walker->line, cmark_node_get_start_line(node)));
}

static gboolean descend(Walker *walker, cmark_node *node) {
    return ++walker->depth <= BF_MAX_NESTING ||
           bf_fail(walker->builder->error, BF_ERROR_LIMIT, locate(walker, node),
                   "nested deeper than the limit of %u levels", BF_MAX_NESTING);
}

static void end_paragraph(Flow *flow) {
    bf_spans_trim(flow->spans);
    if (flow->spans->len == 0)
        return;
    BfBlock *paragraph = bf_blocks_add(flow->blocks, BF_BLOCK_PARAGRAPH);
    GPtrArray *empty = paragraph->spans;
    paragraph->spans = flow->spans;
    flow->spans = empty;
}

static gboolean add_text(Walker *walker, Flow *flow, BfStyledText style, const char *text) {
    while (*text) {
        const BfShortcode *shortcode = NULL;
        g_autofree char *plain = bf_masked_take(walker->masked, &text, &shortcode);
        bf_spans_add(flow->spans, style, plain);
        if (!shortcode)
            continue;
        if (flow->blocks && bf_shortcode_is_block(shortcode))
            end_paragraph(flow);
        if (!bf_shortcode_expand(walker->builder, shortcode, flow->blocks, flow->spans, style))
            return FALSE;
    }
    return TRUE;
}

/* HTML is shown as the text that it is, but for comments. */
static gboolean add_html(Walker *walker, Flow *flow, BfStyledText style, cmark_node *node) {
    const char *text = cmark_node_get_literal(node);
    while (g_str_has_prefix(text + strspn(text, " \n"), "<!--")) {
        const char *end = strstr(text, "-->");
        if (!end)
            return bf_builder_fail(walker->builder, locate(walker, node),
                                   "this comment is never closed by \"-->\"");
        text = end + strlen("-->");
    }
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    return add_text(walker, flow, style, line);
}

static gboolean add_inlines(Walker *walker, Flow *flow, BfStyledText style, cmark_node *parent);

static gboolean add_nested(Walker *walker, const Flow *flow, BfStyledText style, cmark_node *node) {
    return add_inlines(walker, &(Flow){flow->spans, NULL}, style, node);
}

static gboolean add_link(Walker *walker, const Flow *flow, BfStyledText style, cmark_node *node) {
    g_autofree char *url = bf_masked_restore(walker->masked, cmark_node_get_url(node));
    style.link = url;
    return bf_builder_check_link(walker->builder, url, locate(walker, node)) &&
           add_nested(walker, flow, style, node);
}

static gboolean add_image(Walker *walker, Flow *flow, cmark_node *node) {
    if (!flow->blocks)
        return bf_builder_fail(walker->builder, locate(walker, node),
                               "an image cannot stand in a heading, table, link or emphasis");
    g_autofree char *url = bf_masked_restore(walker->masked, cmark_node_get_url(node));
    const BfImage *image = bf_builder_load_image(walker->builder, url, locate(walker, node));
    g_autoptr(GPtrArray) alt = bf_spans_new();
    if (!image || !add_inlines(walker, &(Flow){alt, NULL}, BF_PLAIN, node))
        return FALSE;
    end_paragraph(flow);
    BfBlock *block = bf_blocks_add(flow->blocks, BF_BLOCK_IMAGE);
    block->image = image;
    block->text = bf_spans_flatten(alt);
    return add_text(walker, &(Flow){block->spans, NULL}, BF_PLAIN, cmark_node_get_title(node));
}

static gboolean add_inline(Walker *walker, Flow *flow, BfStyledText style, cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT)
        return add_text(walker, flow, style, cmark_node_get_literal(node));
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK)
        return add_text(walker, flow, style, type == CMARK_NODE_SOFTBREAK ? " " : "\n");
    if (type == CMARK_NODE_HTML_INLINE)
        return add_html(walker, flow, style, node);
    if (type == CMARK_NODE_LINK)
        return add_link(walker, flow, style, node);
    if (type == CMARK_NODE_IMAGE)
        return add_image(walker, flow, node);
    if (type == CMARK_NODE_CODE) {
        g_autofree char *code = bf_masked_restore(walker->masked, cmark_node_get_literal(node));
        style.code = TRUE;
        bf_spans_add(flow->spans, style, g_strdelimit(code, "\n", ' '));
        return TRUE;
    }
    style.italic |= type == CMARK_NODE_EMPH;
    style.bold |= type == CMARK_NODE_STRONG;
    style.struck |= g_str_equal(cmark_node_get_type_string(node), "strikethrough");
    return add_nested(walker, flow, style, node);
}

static gboolean add_inlines(Walker *walker, Flow *flow, BfStyledText style, cmark_node *parent) {
    gboolean added = descend(walker, parent);
    for (cmark_node *node = cmark_node_first_child(parent); added && node;
         node = cmark_node_next(node))
        added = add_inline(walker, flow, style, node);
    walker->depth--;
    return added;
}

static gboolean add_paragraph(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    Flow flow = {bf_spans_new(), blocks};
    gboolean added = cmark_node_get_type(node) == CMARK_NODE_HTML_BLOCK
                         ? add_html(walker, &flow, BF_PLAIN, node)
                         : add_inlines(walker, &flow, BF_PLAIN, node);
    end_paragraph(&flow);
    g_ptr_array_unref(flow.spans);
    return added;
}

/* With no blocks to add to, the heading starts a page. */
static gboolean add_heading(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    g_autoptr(GPtrArray) spans = bf_spans_new();
    if (!add_inlines(walker, &(Flow){spans, NULL}, BF_PLAIN, node))
        return FALSE;
    g_autofree char *text = bf_spans_flatten(spans);
    if (!*text)
        return bf_builder_fail(walker->builder, locate(walker, node), "this heading has no text");
    if (!blocks) {
        bf_builder_start_page(walker->builder, text);
        return TRUE;
    }
    BfBlock *heading = bf_blocks_add(blocks, BF_BLOCK_HEADING);
    heading->level = MAX(cmark_node_get_heading_level(node), 2);
    heading->anchor = bf_builder_anchor_heading(walker->builder, text);
    g_ptr_array_extend_and_steal(heading->spans, g_steal_pointer(&spans));
    return TRUE;
}

/* "1,234.5", "+4.6%" or "7.3×". */
static gboolean is_number(const GPtrArray *spans) {
    g_autofree char *text = bf_spans_flatten(spans);
    return strpbrk(text, G_CSET_DIGITS) && !text[strspn(text, G_CSET_DIGITS ".,%+-−±×")];
}

static gboolean add_table_row(Walker *walker, BfTable *table, cmark_node *row,
                              const uint8_t *alignments) {
    walker->line = cmark_node_get_start_line(row);
    bf_table_add_row(table);
    cmark_node *node = cmark_node_first_child(row);
    for (guint column = 0; column < table->columns; column++, node = cmark_node_next(node)) {
        BfTableCell *cell = bf_table_add_cell(table, NULL);
        if (node && !add_inlines(walker, &(Flow){cell->spans, NULL}, BF_PLAIN, node))
            return FALSE;
        cell->numeric = is_number(cell->spans);
        if (alignments[column] == 'c' || alignments[column] == 'r')
            cell->align = alignments[column] == 'c' ? BF_ALIGN_CENTRE : BF_ALIGN_RIGHT;
    }
    return TRUE;
}

static gboolean add_table(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    g_autofree char *label =
        bf_fill("note-table", "number", bf_digits(++walker->builder->tables).text);
    BfTable *table =
        bf_blocks_add_table(blocks, cmark_gfm_extensions_get_table_columns(node), label);
    table->header_rows = 1;
    table->header_columns = 0;
    for (cmark_node *row = cmark_node_first_child(node); row; row = cmark_node_next(row)) {
        if (!add_table_row(walker, table, row, cmark_gfm_extensions_get_table_alignments(node)))
            return FALSE;
    }
    return TRUE;
}

static gboolean add_block(Walker *walker, GPtrArray *blocks, cmark_node *node);

static gboolean add_children(Walker *walker, BfBlock *block, cmark_node *parent) {
    gboolean added = descend(walker, parent);
    for (cmark_node *node = cmark_node_first_child(parent); added && node;
         node = cmark_node_next(node))
        added = add_block(walker, block->children, node);
    walker->depth--;
    return added;
}

/* A quote that opens with "[!NOTE]" or the like is a callout, as on GitHub. */
static gboolean add_quote(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    static const struct {
        const char *tag;
        BfLevel severity;
    } tags[] = {{"[!NOTE]", BF_LEVEL_NOTE},
                {"[!TIP]", BF_LEVEL_NOTE},
                {"[!IMPORTANT]", BF_LEVEL_WARNING},
                {"[!WARNING]", BF_LEVEL_WARNING},
                {"[!CAUTION]", BF_LEVEL_WARNING}};
    BfBlock *block = bf_blocks_add(blocks, BF_BLOCK_QUOTE);
    cmark_node *first = cmark_node_first_child(cmark_node_first_child(node));
    for (gsize i = 0; cmark_node_get_type(first) == CMARK_NODE_TEXT && i < G_N_ELEMENTS(tags);
         i++) {
        if (g_str_equal(cmark_node_get_literal(first), tags[i].tag)) {
            block->kind = BF_BLOCK_CALLOUT;
            block->severity = tags[i].severity;
            cmark_node_set_literal(first, "");
        }
    }
    return add_children(walker, block, node);
}

static gboolean add_list(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    BfBlock *list = bf_blocks_add(blocks, BF_BLOCK_LIST);
    list->ordered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    list->start = cmark_node_get_list_start(node);
    list->tight = cmark_node_get_list_tight(node);
    return add_children(walker, list, node);
}

static gboolean add_block(Walker *walker, GPtrArray *blocks, cmark_node *node) {
    cmark_node_type type = cmark_node_get_type(node);
    walker->line = cmark_node_get_start_line(node);
    if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HTML_BLOCK)
        return add_paragraph(walker, blocks, node);
    if (type == CMARK_NODE_HEADING)
        return add_heading(walker, blocks, node);
    if (type == CMARK_NODE_BLOCK_QUOTE)
        return add_quote(walker, blocks, node);
    if (type == CMARK_NODE_LIST)
        return add_list(walker, blocks, node);
    if (type == CMARK_NODE_ITEM)
        return add_children(walker, bf_blocks_add(blocks, BF_BLOCK_ITEM), node);
    if (g_str_equal(cmark_node_get_type_string(node), "table"))
        return add_table(walker, blocks, node);
    if (type == CMARK_NODE_CODE_BLOCK)
        bf_blocks_add(blocks, BF_BLOCK_CODE)->text =
            g_strchomp(bf_masked_restore(walker->masked, cmark_node_get_literal(node)));
    else
        bf_blocks_add(blocks, BF_BLOCK_RULE);
    return TRUE;
}

static gboolean is_only_comment(cmark_node *node) {
    if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK)
        return FALSE;
    const char *end = strstr(cmark_node_get_literal(node), "-->");
    return g_str_has_prefix(cmark_node_get_literal(node), "<!--") && g_strcmp0(end, "-->\n") == 0;
}

gboolean bf_builder_parse_blocks(BfBuilder *builder, const char *markdown, BfPosition start) {
    g_autoptr(BfMasked) masked = bf_masked_new(markdown, start, builder->error);
    if (!masked)
        return FALSE;
    g_autoptr(cmark_node) root = parse(masked);
    Walker walker = {.builder = builder, .masked = masked};
    for (cmark_node *node = cmark_node_first_child(root); node; node = cmark_node_next(node)) {
        if (is_only_comment(node))
            continue;
        gboolean starts_page = cmark_node_get_heading_level(node) == 1;
        if (!add_block(&walker, starts_page ? NULL : bf_builder_get_blocks(builder), node))
            return FALSE;
    }
    return TRUE;
}

char *bf_builder_parse_line(BfBuilder *builder, const char *markdown, guint line) {
    /* The leading letter keeps "1. " or "# " from opening a block. */
    g_autofree char *paragraph = g_strdelimit(g_strconcat("x ", markdown, NULL), "\r\n", ' ');
    g_autoptr(BfMasked) masked =
        bf_masked_new(paragraph, (BfPosition){builder->source->file, line, 1}, builder->error);
    if (!masked)
        return NULL;
    for (guint i = 0; i < masked->shortcodes->len; i++)
        ((BfShortcode *)masked->shortcodes->pdata[i])->position.column = 0;
    g_autoptr(cmark_node) root = parse(masked);
    g_autoptr(GPtrArray) spans = bf_spans_new();
    Walker walker = {.builder = builder, .masked = masked};
    if (!add_inlines(&walker, &(Flow){spans, NULL}, BF_PLAIN, cmark_node_first_child(root)))
        return NULL;
    char *text = bf_spans_flatten(spans);
    *text = ' ';
    return g_strchug(text);
}
