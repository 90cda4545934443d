/* A dataset in formats that other programs, and benchfolio itself, read. */
#pragma once

#include "model/dataset.h"

void bf_export_csv(GString *out, const BfDataset *dataset);

void bf_export_json(GString *out, const BfDataset *dataset);

/* A composite.xml. What it cannot hold is reported in diagnostics. */
void bf_export_xml(GString *out, const BfDataset *dataset, BfDiagnostics *diagnostics);
