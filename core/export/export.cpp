#include "core/export/export.hpp"

#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/export/formats/gif_output.hpp"
#include "core/export/formats/tikz_output.hpp"
#include "core/export/reports/report.hpp"
#include "core/export/step_picture.hpp"
#include "core/io/files.hpp"

#include <sstream>

namespace pixelstep {
namespace {

using enum ExportFormat;

constexpr std::array<std::string_view, 8> extensions{".svg", ".pdf", ".png", ".tex", ".gif", ".md", ".csv", ".tex"};
constexpr double lastFrameSeconds = 2.5;

std::string tablesOf(const Run& run, const ExportRequest& request, const Progress& progress) {
  if (const Int rows = workOf(run, request); rows > mostExportedRows)
    throw InputError(
        formatted("the tables have {} rows, and the limit for an export is {}. `pixelstep trace` prints any number",
                  withThousands(rows), withThousands(mostExportedRows)));
  std::ostringstream out;
  const std::unique_ptr<ReportWriter> report = request.format == Markdown ? markdownReport(out)
                                               : request.format == Csv    ? csvReport(out)
                                                                          : latexReport(out, LatexForm::Includable);
  reportScene(*report, request.style.title, run.scene(), {request.style.notation.decimals, request.format == Latex},
              progress);
  return std::move(out).str();
}

} // namespace

std::string_view extensionOf(ExportFormat format) { return extensions.at(std::to_underlying(format)); }

ExportFormat exportFormatOf(const std::filesystem::path& file) {
  const auto* found = std::ranges::find(extensions, extensionOf(file));
  if (found == extensions.end())
    throw InputError(file.string() +
                     ": the name must end in .svg, .pdf, .png, .tex or .gif, or for tables in .md or .csv");
  return static_cast<ExportFormat>(found - extensions.begin());
}

std::vector<Int> framesOf(const FrameRange& range, Int steps) {
  if (range.from > range.to)
    throw InputError(formatted("the first step, {}, is after the last, {}", range.from, range.to));
  const Int first = std::min(range.from, steps);
  const Int last = std::min(range.to, steps);
  const Int every =
      std::clamp<Int>(range.every.value_or(ceilDiv(last - first, framesByDefault)), 1, std::max<Int>(steps, 1));
  if (const Int count = ceilDiv(last - first, every) + 1; count > mostFrames)
    throw InputError(
        formatted("that would be {} frames, and the limit is {}. Give a shorter range, or show one step in every {}",
                  withThousands(count), withThousands(mostFrames), ceilDiv(last - first, mostFrames - 1)));
  std::vector<Int> frames;
  for (Int step = first; step < last; step += every) frames.push_back(step);
  frames.push_back(last);
  return frames;
}

std::string thinningOf(const FrameRange& range, Int steps) {
  const std::vector<Int> frames = framesOf(range, steps);
  if (range.every || frames.size() < 2 || frames[1] - frames[0] == 1) return "";
  return formatted("Of {} steps, one in every {} is shown.", withThousands(frames.back() - frames.front()),
                   withThousands(frames[1] - frames[0]));
}

Int workOf(const Run& run, const ExportRequest& request) {
  return isTable(request.format) ? run.extentOf(run.scene().stages.size()).rowsBefore
                                 : std::ssize(framesOf(request.steps, run.steps()));
}

Exported exportRun(const std::shared_ptr<const Run>& run, const ExportRequest& request, const Progress& progress) {
  const ExportFormat format = request.format;
  if (isTable(format)) return {tablesOf(*run, request, progress), ""};
  const std::vector<Int> frames = framesOf(request.steps, run->steps());
  if (frames.size() > 1 && format != Gif && format != Pdf)
    throw InputError(formatted("a {} file holds one step. A range of steps needs .gif or .pdf", extensionOf(format)));

  const bool isRaster = format == Png || format == Gif;
  art::StepPictures pictures(run, request.style,
                             {isRaster ? request.scale : (frames.size() > 1 ? 1.0 : 2.0), format == Tikz},
                             frames.size() > 1);
  const auto forEachFrame = [&](const auto& use) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
      if (progress) progress(static_cast<Int>(i));
      use(pictures.at(frames[i]), i + 1 == frames.size());
    }
  };
  Exported result;
  if (format == Gif) {
    art::GifWriter gif;
    const double seconds = 1 / request.framesPerSecond;
    forEachFrame([&](const art::Picture& picture, bool last) {
      gif.add(art::rasterOf(picture, request.scale), last ? std::max(seconds, lastFrameSeconds) : seconds);
    });
    result.bytes = gif.finish();
  } else if (format == Pdf) {
    art::PdfWriter pdf({pictures.title(), pictures.conventions()});
    forEachFrame([&](const art::Picture& picture, bool /*last*/) { pdf.add(picture); });
    result.bytes = pdf.finish();
  } else {
    const art::Picture picture = pictures.at(frames.front());
    result.bytes = format == Tikz  ? art::tikzFileOf(picture)
                   : format == Png ? art::pngOf(picture, request.scale)
                                   : art::svgOf(picture, {pictures.title(), pictures.description()});
  }
  result.remark = trimmed(thinningOf(request.steps, run->steps()) + pictures.shortfall());
  return result;
}

} // namespace pixelstep
