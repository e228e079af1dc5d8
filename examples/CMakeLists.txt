add_subdirectory(wander)
