#pragma once

#include "core/engine/document.hpp"

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// The preset format is described in docs/presets.md. Readers throw InputError with the place and the cause.

namespace pixelstep {

inline constexpr int presetVersion = 1;

/// A document as it was read, before a canvas has been chosen for one that gives no size.
struct Preset {
  Document document;
  bool hasOrigin = false;
  bool hasSize = false;

  /// Sets the members of a "canvas" object that are there, and leaves the rest.
  void readCanvas(const nlohmann::ordered_json& object);
  /// The document, with its canvas fitted to the scene if it had none.
  Document finished() &&;
};

/// Files that the preset names are found from `folder`.
Preset readPreset(const nlohmann::ordered_json& json, const std::filesystem::path& folder);
Document parsePreset(std::string_view text, const std::filesystem::path& folder = ".");

std::string presetText(const Document& document, const std::filesystem::path& folder = ".");

} // namespace pixelstep
