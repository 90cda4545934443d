# What `cmake --install` and the Debian package hold.

# The program finds ../share/benchfolio from its own place, so these folders are not configurable.
install(TARGETS benchfolio RUNTIME DESTINATION bin)
install(DIRECTORY templates src/model/catalogue ${BF_RESOURCES}/fonts DESTINATION share/benchfolio)
install(FILES scripts/completion.bash DESTINATION share/bash-completion/completions
        RENAME benchfolio)
install(FILES LICENSE DESTINATION share/doc/benchfolio RENAME copyright)
install(FILES README.md DESTINATION share/doc/benchfolio)
install(DIRECTORY docs DESTINATION share/doc/benchfolio)

install(CODE "execute_process(
    COMMAND [[${PROJECT_SOURCE_DIR}/scripts/manual]] [[$<TARGET_FILE:benchfolio>]] --man
    OUTPUT_FILE [[${PROJECT_BINARY_DIR}/benchfolio.1]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/benchfolio.1 DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The benchfolio authors")
set(CPACK_PACKAGE_DESCRIPTION
    "It reads results of the Phoronix Test Suite and other benchmark tools, works
out which differences are real, checks the data, and lays out an article with
charts for each dataset, as HTML and PDF.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, rsync, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
