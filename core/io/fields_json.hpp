#pragma once

#include "core/engine/fields.hpp"
#include "core/io/json_input.hpp"

#include <filesystem>

namespace pixelstep {

/// The keys that these fields answer to: their names, and the three that go with points.
std::vector<std::string_view> keysOf(const Fields& fields);

/// Sets fields from an object's members. Files are found from `folder`. `otherKey` is allowed and passed over.
/// Throws InputError.
void readFields(const Fields& fields, const Json& object, const std::filesystem::path& folder,
                std::string_view otherKey = {});

/// Null for a field that has been left out.
Json valueOf(const Field& field, const std::filesystem::path& folder);

/// Adds to `object` the fields that are required, or that differ from `defaults`.
void writeFields(const Fields& fields, const Fields& defaults, Json& object, const std::filesystem::path& folder);

} // namespace pixelstep
