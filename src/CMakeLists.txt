set(BF_WARNINGS -Wall -Wextra -Wshadow -Wformat=2 -Wswitch-enum -Wstrict-prototypes
                -Wmissing-prototypes -Wold-style-definition -Wwrite-strings -Wvla -Wundef
                -Wpointer-arith -Wfloat-conversion -Werror=switch-enum
                -Werror=implicit-function-declaration)
if(BF_WERROR)
    list(APPEND BF_WARNINGS -Werror)
endif()

# One library for each folder. scripts/check-layers reads the USES lists below.
function(bf_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    list(TRANSFORM LAYER_USES PREPEND bf_)
    add_library(bf_${name} STATIC ${sources})
    set_target_properties(bf_${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(bf_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_options(bf_${name} PRIVATE ${BF_WARNINGS})
    target_link_libraries(bf_${name} PUBLIC ${LAYER_USES} ${LAYER_LIBRARIES})
    if(LAYER_USES)
        target_precompile_headers(bf_${name} REUSE_FROM bf_base)
    endif()
endfunction()

bf_layer(base LIBRARIES PkgConfig::GLIB PkgConfig::YAML m)
bf_layer(stats LIBRARIES m)
bf_layer(mustache USES base LIBRARIES PkgConfig::JSON)
bf_layer(phrases USES mustache)
bf_layer(model USES stats phrases)
bf_layer(read USES model LIBRARIES PkgConfig::XML PkgConfig::JSON PkgConfig::ZLIB PkgConfig::ICU
                                   ${CSV_LIBRARY})
bf_layer(shape USES read)
bf_layer(analysis USES model)
bf_layer(check USES analysis)
bf_layer(history USES analysis)
bf_layer(export USES check history LIBRARIES PkgConfig::JSON)
bf_layer(draw USES base LIBRARIES PkgConfig::DRAWING PkgConfig::ZLIB)
bf_layer(chart USES analysis draw)
bf_layer(story USES check history)
bf_layer(article USES story chart LIBRARIES ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
bf_layer(html USES article LIBRARIES PkgConfig::JSON)
bf_layer(pdf USES article LIBRARIES PkgConfig::JPEG PkgConfig::RSVG)
bf_layer(load USES shape article)
bf_layer(site USES load html pdf export)
bf_layer(cli USES site)

target_precompile_headers(bf_base PRIVATE <glib.h>)
target_compile_definitions(bf_base PUBLIC BF_VERSION="${PROJECT_VERSION}")

add_executable(benchfolio cli/main.c)
target_compile_options(benchfolio PRIVATE ${BF_WARNINGS})
# Each symbol is looked for in the libraries in turn, so those that define most come first.
target_link_libraries(benchfolio PRIVATE c PkgConfig::GLIB bf_cli)
# The build ID tells incremental builds that the program has changed.
target_link_options(benchfolio PRIVATE LINKER:--as-needed LINKER:--build-id)
set_target_properties(benchfolio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
