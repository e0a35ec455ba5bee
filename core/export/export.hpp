#pragma once

#include "core/engine/run.hpp"
#include "core/export/drawing/theming.hpp"

#include <filesystem>

// A run as a file: a figure of one step, an animation or slides of many, or its tables.

namespace pixelstep {

enum class ExportFormat : std::uint8_t { Svg, Pdf, Png, Tikz, Gif, Markdown, Csv, Latex };

enum class Layout : std::uint8_t {
  Grid,   ///< the grid alone
  Figure, ///< with the title and the step's sentence
  Slide,  ///< with the pseudocode, the variables and the table as well
};

enum class Theme : std::uint8_t { Light, Dark, Grey };

struct FigureStyle {
  std::string title{};
  Layout layout = Layout::Figure;
  Theme theme = Theme::Light;
  art::Theming theming = art::Theming::None;
  Notation notation{};
  std::optional<PixelBox> region{};   ///< the part of the canvas to show
  std::optional<std::size_t> stage{}; ///< whose input to show, if not that of the step
};

/// Both ends are shown. A step past the end of the run means the end.
struct FrameRange {
  Int from = 0;
  Int to = never;
  std::optional<Int> every{}; ///< by default 1, or as many as keeps the frames few
};

struct ExportRequest {
  ExportFormat format = ExportFormat::Svg;
  FigureStyle style{};
  FrameRange steps{never}; ///< more than one needs a GIF or a PDF
  int scale = 1;           ///< of a PNG or a GIF
  double framesPerSecond = 2;
};

struct Exported {
  std::string bytes;
  std::string remark; ///< what had to be left out, if anything
};

inline constexpr Int framesByDefault = 200;
inline constexpr Int mostFrames = 2000;
inline constexpr Int mostExportedRows = 1'000'000;

std::string_view extensionOf(ExportFormat format);
/// A .tex file is a figure. Throws InputError.
ExportFormat exportFormatOf(const std::filesystem::path& file);
inline bool isTable(ExportFormat format) { return format >= ExportFormat::Markdown; }

/// The steps that get a frame or a page. Throws InputError past the limit.
std::vector<Int> framesOf(const FrameRange& range, Int steps);
/// Says so if steps are left out that nobody asked to leave out.
std::string thinningOf(const FrameRange& range, Int steps);
/// How much work `progress` will count: frames, or rows.
Int workOf(const Run& run, const ExportRequest& request);

/// Throws InputError.
Exported exportRun(const std::shared_ptr<const Run>& run, const ExportRequest& request, const Progress& progress = {});

} // namespace pixelstep
