find_package(Qt6 REQUIRED COMPONENTS Network Test)

# One executable links far quicker than many. Each NAME_test.cpp in it is one CTest test.
add_executable(scarbook_tests support/main.cpp)
scarbook_sources(scarbook_tests support model table widgets app)
target_link_libraries(scarbook_tests PRIVATE scarbook_app Qt6::Network Qt6::Sql Qt6::Test)
# Optimising the tests themselves would take far longer than it saves in running them.
target_compile_options(scarbook_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_precompile_headers(scarbook_tests PRIVATE <QtWidgets> <QTest>)
target_compile_definitions(scarbook_tests PRIVATE SCARBOOK_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                                  SCARBOOK_PROGRAM="$<TARGET_FILE:scarbook>"
                                                  SCARBOOK_CMAKE="${CMAKE_COMMAND}"
                                                  SCARBOOK_LRELEASE="${SCARBOOK_LRELEASE}")
add_dependencies(scarbook_tests scarbook)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
if(WIN32)
    target_sources(scarbook_tests PRIVATE windows/system.cpp)
    target_link_libraries(scarbook_tests PRIVATE scarbook_windows)
    # With nothing inlined, the names of a folder's templates overflow an object file's table of strings.
    target_compile_options(scarbook_tests PRIVATE -Og -Wa,-mbig-obj)
    # These need RapidCheck or CUPS.
    file(GLOB left_out model/play/*properties_test.cpp model/play/turns_test.cpp model/play/generators.cpp
         model/play/brute_force.cpp widgets/print/printer_test.cpp support/print_server.cpp)
    set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
    list(REMOVE_ITEM test_files ${left_out})
else()
    find_package(rapidcheck REQUIRED)
    target_link_libraries(scarbook_tests PRIVATE rapidcheck)
    add_subdirectory(bench)
endif()

foreach(test_file IN LISTS test_files)
    cmake_path(GET test_file STEM name)
    add_test(NAME ${name} COMMAND scarbook_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
# The longest start first, so that no core idles at the end.
set_tests_properties(cases_test limits_test PROPERTIES COST 100)

if(NOT WIN32)
    set_tests_properties(properties_test PROPERTIES COST 100)
    # Two phone-sized browsers against the real window. `./run test` installs what it needs.
    add_test(NAME page_test COMMAND xvfb-run -a -s "-screen 0 1366x820x24" node ${CMAKE_CURRENT_SOURCE_DIR}/page/night_test.js)
    set_tests_properties(page_test PROPERTIES TIMEOUT 600 ENVIRONMENT SCARBOOK_PROGRAM=$<TARGET_FILE:scarbook>)
endif()
