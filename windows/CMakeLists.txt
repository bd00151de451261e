# What only Windows needs, added to the targets of the other folders.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

function(scarbook_draw svg pixels png)
    add_custom_command(OUTPUT ${png} COMMAND ${RSVG_CONVERT} -w ${pixels} -h ${pixels} -o ${png} ${svg} DEPENDS ${svg} VERBATIM)
endfunction()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(svg IN LISTS icons)
    cmake_path(GET svg STEM name)
    scarbook_draw(${svg} 96 ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    list(APPEND drawn_icons ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
endforeach()

set(icon ${CMAKE_CURRENT_BINARY_DIR}/${SCARBOOK_ID}.ico)
foreach(pixels 16 24 32 48 64 256)
    scarbook_draw(${PROJECT_SOURCE_DIR}/resources/desktop/${SCARBOOK_ID}.svg ${pixels} ${pixels}.png)
    list(APPEND sizes ${pixels}.png)
endforeach()
add_custom_command(OUTPUT ${icon} COMMAND ${ICOTOOL} --create -o ${icon} ${sizes} DEPENDS ${sizes} VERBATIM)
configure_file(scarbook.rc.in scarbook.rc @ONLY)
set(rc ${CMAKE_CURRENT_BINARY_DIR}/scarbook.rc)
set_source_files_properties(${rc} PROPERTIES OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/scarbook.manifest")

# Objects, since a linker would leave out of a library what nothing calls.
add_library(scarbook_windows OBJECT console.cpp thread_locals.cpp ${rc})
scarbook_sources(scarbook_windows)
target_link_libraries(scarbook_windows PRIVATE Qt6::Core)
qt_add_resources(scarbook_windows drawn_icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${drawn_icons})
qt_add_resources(scarbook_windows drawn_icon PREFIX /desktop BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icon})
qt_add_resources(scarbook_windows platform PREFIX /qt/etc FILES qt.conf)
target_link_libraries(scarbook PRIVATE scarbook_windows)

target_sources(scarbook_table PRIVATE interfaces.cpp)
target_link_libraries(scarbook_table PRIVATE ws2_32 mswsock iphlpapi)

# The same program again, marked as one that opens no console.
add_executable(scarbook-window WIN32 $<TARGET_OBJECTS:scarbook>)
set_target_properties(scarbook-window PROPERTIES qt_no_entrypoint ON AUTOMOC OFF)
target_link_libraries(scarbook-window PRIVATE scarbook_app scarbook_windows)
