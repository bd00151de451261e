# Each translations/scarbook_LANGUAGE.ts is compiled into the program. The target update_translations brings them up
# to date, and writes an empty one to start from: scarbook_template.ts in the build folder.
set(qt_tools ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
if(CMAKE_CROSSCOMPILING)
    set(qt_tools ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
endif()
find_program(SCARBOOK_LUPDATE lupdate HINTS ${qt_tools} REQUIRED)
find_program(SCARBOOK_LRELEASE lrelease HINTS ${qt_tools} REQUIRED)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/scarbook_*.ts)
set(rulebook_texts ${PROJECT_BINARY_DIR}/rulebook_texts.cpp)
add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${rulebook_texts} -P cmake/RulebookTexts.cmake
    COMMAND ${SCARBOOK_LUPDATE} -I . app model table widgets ${rulebook_texts} -no-obsolete -locations none
            -ts ${translations} ${PROJECT_BINARY_DIR}/scarbook_template.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)

foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${SCARBOOK_LRELEASE} ${translation} -qm ${compiled}
                       DEPENDS ${translation} VERBATIM)
    qt_add_resources(scarbook_app ${name} PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
