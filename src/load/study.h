/* Input files to a checked analysis: the part that every command shares. */
#pragma once
