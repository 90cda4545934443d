# scripts/fuzz builds and runs these. The target fuzz_NAME starts from the files in seeds/NAME.
add_custom_target(fuzzers)

function(bf_fuzzer name source)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(fuzz_${name} PRIVATE bf_cli)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    add_dependencies(fuzzers fuzz_${name})
    set_property(GLOBAL APPEND PROPERTY BF_FUZZERS ${name})
endfunction()

# One target for each reader in the table.
set(table ${PROJECT_SOURCE_DIR}/src/read/readers.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(READ ${table} table_text)
string(REGEX MATCHALL "&bf_reader_[a-z0-9_]+" readers "${table_text}")
foreach(reader ${readers})
    string(REPLACE "&bf_reader_" "" name ${reader})
    bf_fuzzer(${name} "reader.c;invariants.c")
    target_compile_definitions(fuzz_${name} PRIVATE BF_FUZZED_READER=bf_reader_${name})
endforeach()

# And one for each fuzz_NAME.c.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
foreach(source ${sources})
    string(REGEX REPLACE "^fuzz_(.*)\\.c$" "\\1" name ${source})
    bf_fuzzer(${name} "${source};invariants.c")
endforeach()

get_property(names GLOBAL PROPERTY BF_FUZZERS)
list(JOIN names "\n" lines)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/targets.txt "${lines}\n")
