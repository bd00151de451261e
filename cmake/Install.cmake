include(GNUInstallDirs)

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/scarbook)

install(TARGETS scarbook)
install(FILES ${desktop}/${SCARBOOK_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${desktop}/${SCARBOOK_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${desktop}/${SCARBOOK_ID}.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ${desktop}/${SCARBOOK_ID}.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/scarbook.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY docs/ DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
file(GLOB bundled_licences resources/*/*-LICENSE.txt)
install(FILES ${bundled_licences} DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME scarbook)
# dpkg wants an address, and Scarbook has none: .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Scarbook authors <authors@scarbook.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Clickable Health and Harm tracks, attacks with exact odds, downtime for the
whole cast, and printed sheets. Every action is saved at once and can be undone.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plugins, so the linker does not name them. qt6-image-formats-plugins reads WebP.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, \
qt6-image-formats-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
