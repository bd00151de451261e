# One folder that runs wherever it is put, as an installer and as a zip.
set(SCARBOOK_SOURCES "" CACHE PATH "Where tools/windows/libraries has unpacked the libraries, for their licences")

install(TARGETS scarbook scarbook-window DESTINATION .)
foreach(module Core Gui Widgets Sql PrintSupport)
    install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
endforeach()
foreach(plugin platforms/qwindows sqldrivers/qsqlite imageformats/qjpeg imageformats/qgif imageformats/qico)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll DESTINATION ${folder})
endforeach()
foreach(dll libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${dll}.dll OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(FILES ${path} DESTINATION .)
endforeach()
# Debian's DLLs come with their symbols, and CPack strips only targets.
install(CODE "file(GLOB_RECURSE dlls \${CMAKE_INSTALL_PREFIX}/*.dll)
              execute_process(COMMAND ${CMAKE_STRIP} \${dlls} COMMAND_ERROR_IS_FATAL ANY)")

install(FILES LICENSE DESTINATION licences RENAME Scarbook.txt)
file(GLOB bundled_licences resources/*/*-LICENSE.txt)
install(FILES ${bundled_licences} windows/README.txt DESTINATION licences)
foreach(package qt6-base sqlite3 libcsv simdjson)
    install(FILES ${SCARBOOK_SOURCES}/${package}/debian/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(package libboost1.81-dev libcli11-dev libqrcodegencpp-dev libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
install(DIRECTORY ${SCARBOOK_SOURCES}/qt6-base/src/3rdparty/ DESTINATION licences/inside-qt FILES_MATCHING
        REGEX "/(LICEN[CS]E|COPYING|COPYRIGHT|FTL)[^/]*$|-license\\.txt$"
        REGEX "/(src|include|builds|android|gradle|wasm|xcb|dbus-ifaces|VulkanMemoryAllocator|libpsl|forkfd)$" EXCLUDE)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_NAME Scarbook)
set(CPACK_PACKAGE_VENDOR "The Scarbook authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_MUI_ICON ${PROJECT_BINARY_DIR}/windows/${SCARBOOK_ID}.ico)
# CPack's own template asks for an administrator.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageNames.cmake)
include(CPack)
