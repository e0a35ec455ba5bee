#pragma once

#include "core/check/report.hpp"
#include "core/engine/scene.hpp"

namespace pixelstep::grading {

/// Another way to work a document: other conventions, a mistake, or both.
struct Variation {
  std::vector<std::string> settings; ///< as KEY=VALUE
  const Mistake* mistake = nullptr;

  std::size_t size() const { return settings.size() + (mistake != nullptr ? 1 : 0); }
  Cause cause() const;
};

/// Throws InputError for a setting that there is not.
Conventions withSettings(Conventions conventions, const std::vector<std::string>& settings);

/// Those of up to three changes that bear on a scene, the smallest first, and of one size the conventions first.
/// `forPixels` leaves out what changes only a table, and `forImage` adds what changes only a picture.
std::vector<Variation> variationsOf(const Scene& scene, const Document& document, bool forPixels, bool forImage);

} // namespace pixelstep::grading
