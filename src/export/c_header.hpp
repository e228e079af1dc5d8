// Writes a level as a C99 header of constant data, which the runtime plays where it lies.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <ghostwalk/setup.hpp>

namespace ghostwalk::render {

/// Returns the C identifier that is closest to a file's name.
std::string identifier_for(std::string_view name);

/// Returns a header that defines the gw_setup `NAME_setup`, where `name` is an identifier.
std::string c_header(const Setup& setup, std::optional<Tile> exit, const std::string& name);

}  // namespace ghostwalk::render
