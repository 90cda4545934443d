# Each of the many test programs holds most of the product, and mold links one in a quarter of the
# time. The check waits until it is installed, since its answer is kept.
find_program(BF_MOLD mold)
if(BF_MOLD)
    include(CheckLinkerFlag)
    check_linker_flag(C -fuse-ld=mold BF_MOLD_WORKS)
    add_link_options($<$<BOOL:${BF_MOLD_WORKS}>:-fuse-ld=mold>)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(bf_test_support STATIC ${support_sources})
target_include_directories(bf_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bf_test_support PUBLIC BF_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                  BF_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(bf_test_support PUBLIC bf_cli PkgConfig::GIO)
target_precompile_headers(bf_test_support PRIVATE <glib.h>)

set(test_environment
    "BENCHFOLIO=$<TARGET_FILE:benchfolio>"
    "BENCHFOLIO_RESOURCES=${BF_RESOURCES}"
    "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0"
    "ASAN_OPTIONS=quarantine_size_mb=16"
    "G_SLICE=always-malloc")

# These go through many generated inputs.
set(generating_tests article_draft chart_layout pdf_pagination phrases_house_style read_pts_trend
                     story_claims)

# tests/LAYER/test_NAME.c becomes the program and the test LAYER_NAME.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source ${test_sources})
    string(REGEX REPLACE "/test_(.*)\\.c$" "_\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE bf_test_support)
    target_precompile_headers(${name} REUSE_FROM bf_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 900)
    if(name MATCHES "^(site_|promises_|docs_|read_structured_limits)" OR name IN_LIST generating_tests)
        set_tests_properties(${name} PROPERTIES LABELS slow COST 1)
    endif()
endforeach()

# tests/LAYER/test_NAME.sh drives other programs (a browser, nginx, dpkg), so the sanitizer run
# leaves it out by its label.
file(GLOB test_scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.sh)
foreach(script ${test_scripts})
    string(REGEX REPLACE "/test_(.*)\\.sh$" "_\\1" name ${script})
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 1800
                                            LABELS system COST 2 SKIP_RETURN_CODE 77)
endforeach()

# Only a build with BF_SANITIZE can link these, but any tells clang-tidy how they are compiled.
add_subdirectory(fuzz)
