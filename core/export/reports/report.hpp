#pragma once

#include "core/engine/scene.hpp"
#include "core/export/reports/table.hpp"

#include <iosfwd>
#include <memory>

namespace pixelstep {

namespace art {
class Picture;
} // namespace art

/// A document that is written from top to bottom. Whatever it is given stays text in its format.
class ReportWriter {
public:
  enum class Voice : std::uint8_t {
    Title,
    Section, ///< starts a part that is kept on one page if it can be
    Heading,
    Body,
    Working,
    Note,
  };

  virtual ~ReportWriter() = default;

  virtual void say(Voice voice, const std::string& text) = 0;
  virtual void table(const ReportTable& table) = 0;
  /// Empty cells are to be filled in.
  virtual void matrix(std::size_t size, const std::vector<Value>& cells, Notation notation) = 0;
  virtual void finish() {}
};

/// A report for paper.
class Handout : public ReportWriter {
public:
  /// Side by side if they fit. The table may have no columns.
  virtual void figure(const art::Picture& picture, const ReportTable& beside) = 0;
  /// Ruled, for writing on.
  virtual void blankLines(int count) = 0;
};

enum class Paper : std::uint8_t { A4, Letter };

enum class LatexForm : std::uint8_t {
  Document,
  Includable, ///< a document that another can also \input
  Fragment,
};

std::unique_ptr<ReportWriter> markdownReport(std::ostream& out);
std::unique_ptr<ReportWriter> csvReport(std::ostream& out, char separator = ',');
std::unique_ptr<Handout> latexReport(std::ostream& out, LatexForm form, Paper paper = Paper::A4);
std::unique_ptr<Handout> pdfReport(std::ostream& out, const std::string& title, Paper paper);

/// The matrix and the paths that a stage gives.
void reportOutcome(ReportWriter& report, const Outcome& outcome, Notation notation);
/// A stage's table, under its conventions and the values that it starts from, and then its outcome.
void reportStage(ReportWriter& report, const Scene& scene, std::size_t stage, const ReportTable& table);
/// Every stage, and then the report is finished. `progress` hears the rows so far.
void reportScene(ReportWriter& report, const std::string& title, const Scene& scene, Notation notation,
                 const Progress& progress = {});

} // namespace pixelstep
