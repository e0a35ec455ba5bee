#pragma once

#include "core/export/reports/report.hpp"
#include "core/study/problem.hpp"

#include <filesystem>

namespace pixelstep {

struct WorksheetRequest {
  static constexpr std::size_t mostQuestions = 200;

  ProblemRequest problems;
  std::uint64_t seed = 1;
  std::size_t count = 4;
  std::string title{}; ///< by default, the algorithm's
  Paper paper = Paper::A4;
};

/// Seeded questions, and their key apart.
class Worksheet {
public:
  enum class Part : std::uint8_t { Questions, Key };

  /// Throws InputError.
  explicit Worksheet(WorksheetRequest request);

  std::vector<std::string> tasks() const;
  /// `progress` hears how many questions have been written.
  void write(Part part, Handout& out, const Progress& progress = {}) const;

  /// Throws InputError unless each ends in .pdf or .tex, and they differ. `key` may be empty.
  static void checkNames(const std::filesystem::path& questions, const std::filesystem::path& key);
  /// Each name with its bytes. The key is first, so that a failure to save it leaves no new questions without one.
  std::vector<std::pair<std::filesystem::path, std::string>>
  files(const std::filesystem::path& questions, const std::filesystem::path& key, const Progress& progress = {}) const;

private:
  std::string titleOf(Part part) const;

  WorksheetRequest request_;
  std::vector<Problem> problems_;
};

/// The item that a document is about: its last, unless that only draws what an earlier one made. Throws InputError.
std::size_t subjectOf(const Document& document);

} // namespace pixelstep
