#pragma once

#include "core/check/report.hpp"
#include "core/engine/scene.hpp"
#include "core/io/image_file.hpp"

#include <filesystem>
#include <memory>
#include <string_view>

namespace pixelstep::grading {

/// Checks answers against one document. What it works out for one answer, it keeps for the next.
class Checker {
public:
  /// Throws InputError for a scene that cannot run, or an item that it does not have.
  explicit Checker(Document document, CheckOptions options = {}, const Progress& progress = {});
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  ~Checker();

  // An answer that cannot be read gets a report that says why.

  /// `bytes` are a file's: text, JSON, PNG or PPM.
  Report check(std::string_view bytes, const std::string& name = "");
  Report checkFile(const std::filesystem::path& file);

  /// The step that decides a pixel of the canvas, or that draws nearest to it.
  std::optional<Moment> momentOf(Pixel pixel);
  /// The right picture, faint, under the differences of a report that has its overlay.
  Image differenceImage(const Report& report);

private:
  class Work;
  std::unique_ptr<Work> work_;
};

/// The files in a folder and those below it, by name and without hidden ones; or else the path itself.
/// Throws InputError for a folder that has none.
std::vector<std::filesystem::path> answerFiles(const std::filesystem::path& path);

} // namespace pixelstep::grading
