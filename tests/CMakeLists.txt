add_executable(gallery gallery.cpp)
target_link_libraries(gallery PRIVATE batch)
