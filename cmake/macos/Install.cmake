# Makes the program Scarbook.app. It runs on the Qt that it was built with, until `macdeployqt` copies Qt into it.
# tools/mac-icon draws the icon.
set(bundle_icon ${PROJECT_SOURCE_DIR}/resources/desktop/${SCARBOOK_ID}.icns)
target_sources(scarbook PRIVATE ${bundle_icon})
set_source_files_properties(${bundle_icon} TARGET_DIRECTORY scarbook PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(scarbook PROPERTIES
    OUTPUT_NAME Scarbook
    INSTALL_RPATH_USE_LINK_PATH ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_GUI_IDENTIFIER ${SCARBOOK_ID}
    MACOSX_BUNDLE_ICON_FILE ${SCARBOOK_ID}.icns
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

install(TARGETS scarbook BUNDLE DESTINATION .)
