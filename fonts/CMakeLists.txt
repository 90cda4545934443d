# Puts the fonts and their configuration into ${BF_RESOURCES}/fonts.
set(destination ${BF_RESOURCES}/fonts)
file(MAKE_DIRECTORY ${destination}/bundled ${destination}/web ${destination}/tabular)
configure_file(fonts.conf ${destination}/fonts.conf COPYONLY)

# Font files put beside this one become families that a theme can name.
file(GLOB own_files CONFIGURE_DEPENDS *.otf *.ttf *.ttc *LICEN[CS]E* OFL*)
foreach(file ${own_files})
    configure_file(${file} ${destination} COPYONLY)
endforeach()

add_executable(prepare_font prepare_font.c ${PROJECT_SOURCE_DIR}/src/draw/subset.c)
target_include_directories(prepare_font PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(prepare_font PRIVATE PkgConfig::DRAWING PkgConfig::GLIB)

set(font_roots /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
set(prepared)

# Prepares FAMILY-STYLE for each style, from the files of a Debian or Ubuntu package.
function(bf_bundle_family family package folder)
    foreach(style ${ARGN})
        set(face ${family}-${style})
        find_file(BF_FONT_${face} NAMES ${face}.otf ${face}.ttf PATHS ${font_roots}
                  PATH_SUFFIXES opentype/${folder} truetype/${folder} ${folder} OTF TTF
                  NO_DEFAULT_PATH)
        if(NOT BF_FONT_${face})
            message(FATAL_ERROR "The font ${face} is missing. Install the package ${package}, or "
                                "name its file with -DBF_FONT_${face}=PATH.")
        endif()
        set(outputs ${destination}/bundled/${face}.otf ${destination}/web/${face}.otf
                    ${destination}/tabular/${face}.otf)
        add_custom_command(OUTPUT ${outputs} COMMAND prepare_font ${BF_FONT_${face}} ${outputs}
                           DEPENDS prepare_font ${BF_FONT_${face}} VERBATIM)
        list(APPEND prepared ${outputs})
    endforeach()
    set(prepared ${prepared} PARENT_SCOPE)

    find_file(BF_LICENCE_${family} NAMES copyright LICENSE.txt OFL.txt
              PATHS /usr/share/doc/${package} /usr/share/licenses/${package} NO_DEFAULT_PATH)
    if(NOT BF_LICENCE_${family})
        message(FATAL_ERROR "The licence of ${family} is missing. Install the package ${package}, "
                            "or name its file with -DBF_LICENCE_${family}=PATH.")
    endif()
    configure_file(${BF_LICENCE_${family}} ${destination}/bundled/${family}-LICENSE.txt COPYONLY)
endfunction()

bf_bundle_family(Inter fonts-inter inter Regular Bold Italic BoldItalic)
bf_bundle_family(JetBrainsMono fonts-jetbrains-mono jetbrains-mono Regular)

add_custom_target(bf_fonts ALL DEPENDS ${prepared})
add_dependencies(bf_draw bf_fonts)
