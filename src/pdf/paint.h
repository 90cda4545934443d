/* Draws a layout's sheets, with their running headers and page numbers. */
#pragma once

#include "pdf/layout.h"

void bf_pdf_paint(BfPdfFile *file, const BfPdfLayout *layout, const BfDocument *document,
                  const BfPdfOptions *options);
