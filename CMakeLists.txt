cmake_minimum_required(VERSION 3.22)
project(benchfolio VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Turns benchmark results into articles ready to publish")

option(BF_WERROR "Treat warnings in src as errors" OFF)
option(BF_SANITIZE "Build with ASan and UBSan, and for libFuzzer (needs clang)" OFF)
option(BF_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Fused multiply-add would make the output's bytes depend on the processor.
add_compile_options(-ffp-contract=off)
# glib.h is precompiled, once for src and once for tests, which saves a third of the compile time.
# That needs the same flags everywhere, and some libraries ask for -pthread.
add_compile_options(-pthread)
if(CMAKE_C_COMPILER_LAUNCHER) # ccache could cache nothing
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(BF_SANITIZE)
    add_compile_options(-g1 -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link
                        -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(BF_SANITIZED)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.68)
pkg_check_modules(GIO REQUIRED IMPORTED_TARGET gio-2.0)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(XML REQUIRED IMPORTED_TARGET libxml-2.0)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(JSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(XXHASH REQUIRED libxxhash>=0.8)
pkg_check_modules(JPEG REQUIRED IMPORTED_TARGET libjpeg)
pkg_check_modules(RSVG REQUIRED IMPORTED_TARGET librsvg-2.0>=2.46)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET
                  cairo cairo-pdf cairo-ft pangocairo pangoft2 fontconfig harfbuzz harfbuzz-subset libpng)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(CMARK_LIBRARY cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)

# The program looks for its resources here in a build tree, and in ../share once installed.
set(BF_RESOURCES ${PROJECT_BINARY_DIR}/share/benchfolio)
file(MAKE_DIRECTORY ${BF_RESOURCES})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/templates ${BF_RESOURCES}/templates SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/model/catalogue ${BF_RESOURCES}/catalogue SYMBOLIC)

add_subdirectory(src)
add_subdirectory(fonts)
include(scripts/install.cmake)
if(BF_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
