/* libxml2's one-time set-up, which datasets that build in parallel must not race for. */
#pragma once

void bf_xml_init(void);
