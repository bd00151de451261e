# CPack reads this once for each generator.
if(CPACK_GENERATOR STREQUAL NSIS)
    set(CPACK_PACKAGE_FILE_NAME Scarbook-${CPACK_PACKAGE_VERSION}-setup)
else()
    set(CPACK_PACKAGE_FILE_NAME Scarbook-${CPACK_PACKAGE_VERSION}-portable)
endif()
