/* Dates that start with the year, with any separators: "2016/08/02-17:44:46", ISO 8601. */
#pragma once

/* These replace *field with "YYYY-MM-DD" or "YYYY-MM-DD hh:mm:ss" if the text starts with a real
 * date, or date and time. A time zone is dropped. */
void bf_set_date(char **field, const char *text);
void bf_set_timestamp(char **field, const char *text);
