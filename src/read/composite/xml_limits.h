/* Finds a composite.xml past the limits in a fraction of the time that parsing it would take. */
#pragma once

#include "read/source.h"

gboolean bf_xml_within_limits(const BfSource *source, GError **error);
