#include "core/base/error.hpp"
#include "core/export/characters.hpp"
#include "core/export/export.hpp"
#include "core/export/formats/gif_output.hpp"
#include "core/export/formats/latex_text.hpp"
#include "core/export/step_picture.hpp"
#include "core/io/csv.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gif_lib.h>
#include <gtest/gtest.h>

namespace pixelstep {
namespace {

using enum ExportFormat;

const std::string line = R"({"algorithm": "bresenham", "points": [[0, 0], [5, 2]], "color": "#ff0000"})";

std::shared_ptr<const Run> runOf(const Document& document) {
  Surface scratch;
  return std::make_shared<const Run>(prepare(document), scratch);
}

std::string exported(const Document& document, ExportFormat format, const std::string& title = "") {
  return exportRun(runOf(document), {format, {title}}).bytes;
}

/// Those of one colour.
std::vector<art::Box> boxesIn(const art::Picture& picture, Color color) {
  std::vector<art::Box> found;
  for (const art::Picture::Part& part : picture.parts)
    if (const auto* boxes = std::get_if<art::Picture::Boxes>(&part.shape);
        boxes != nullptr && part.color == art::opaque(color))
      found.insert(found.end(), boxes->boxes.begin(), boxes->boxes.end());
  return found;
}

TEST(Export, AFigureHoldsThePixelsOfItsStepTheRightWayUp) {
  for (const std::string way : {"up", "down"}) {
    art::StepPictures pictures(runOf(documentOf(line, R"("conventions": {"y_axis": ")" + way + "\"}")), {}, {}, false);
    EXPECT_TRUE(boxesIn(pictures.at(0), {0xFF0000}).empty());
    ASSERT_EQ(boxesIn(pictures.at(1), {0xFF0000}).size(), 1U);
    const art::Box first = boxesIn(pictures.at(1), {0xFF0000}).front();
    std::set<Pixel> shown;
    for (const art::Box& run : boxesIn(pictures.at(never), {0xFF0000})) {
      const art::Vec offset = (run.min - first.min) / first.size();
      for (Int i = 0; i < std::lround(run.size().x / first.size().x); ++i)
        shown.insert({std::lround(offset.x) + i, std::lround(way == "up" ? -offset.y : offset.y)});
    }
    EXPECT_EQ(shown, trace(line).pixelSet());
  }
}

TEST(Export, ATitleStaysTextAndTheConventionsAreStated) {
  const Document document = documentOf(line, R"("conventions": {"line_tie": "straight"})");
  const std::string title = "=50% & <b>_x\n\xFF";
  const std::vector<std::pair<ExportFormat, std::string>> forms{{Svg, "<title>=50% &amp; &lt;b&gt;_x \uFFFD</title>"},
                                                                {Markdown, "# =50% &amp; &lt;b&gt;\\_x"},
                                                                {Csv, "'=50% & <b>_x"},
                                                                {Latex, R"(=50\% \& \textless{}b\textgreater{}\_x)"},
                                                                {Tikz, R"(=50\% \& \textless{}b\textgreater{}\_x)"}};
  for (const auto& [format, text] : forms) {
    const std::string bytes = exported(document, format, title);
    EXPECT_TRUE(bytes.contains(text)) << text;
    EXPECT_TRUE(bytes.contains("_tie=straight")) << text;
  }
  EXPECT_TRUE(exported(document, Png, title).starts_with("\x89PNG"));
  EXPECT_TRUE(exported(document, Pdf, title).starts_with("%PDF"));
  EXPECT_EQ(exported(document, Pdf, title), exported(document, Pdf, title));
}

TEST(Export, NoCsvCellIsAFormula) {
  EXPECT_EQ(csvLine({-2, Number::fraction(-1, 4), "-1+A1", " =A1", "@x", "+x", "a;=A1", {}}),
            "-2,-0.25,−1+A1,' =A1,'@x,'+x,\"a;=A1\",\n");
  EXPECT_EQ(csvLine({"1, 2", "a\tb"}, {}, '\t'), "1, 2\t\"a\tb\"\n");
}

TEST(Export, AMarkdownTableIsTheTextbooks) {
  EXPECT_TRUE(exported(documentOf(line), Markdown)
                  .contains("|   k |  pₖ | Choice   | Next pixel |\n"
                            "| --: | --: | -------- | ---------- |\n"
                            "|   0 |  -1 | straight | (1, 0)     |\n"
                            "|   1 |   3 | diagonal | (2, 1)     |\n"));
}

TEST(Export, LatexStacksOnlyWhatIsAFraction) {
  EXPECT_EQ(art::latexNumbers("(−16/7, 1/2)."), R"(($-$$\frac{16}{7}$, $\frac{1}{2}$).)");
  EXPECT_EQ(art::latexNumbers("p₁₂ ≤ r²"), R"(p\textsubscript{12} $\leq$ r\textsuperscript{2})");
  for (const char* flat : {"2.5/3", "3/2.5", "1/2/3", "3/4²", "x1/2", "1/m", "√3/2", "5/4r"})
    EXPECT_FALSE(art::latexNumbers(flat).contains("frac")) << flat;
  EXPECT_EQ(art::latexText("1/2 é 直"), "1/2 é {[U+76F4]}");
}

TEST(Export, LatexHasEveryCharacterThatNarrationUses) {
  for (const auto& [folder, extension] : {std::pair("core/algorithms", ".cpp"),
                                          {"core/algorithms", ".hpp"},
                                          {"core/engine", ".cpp"},
                                          {"core/trace", ".cpp"},
                                          {"presets", ".json"}})
    for (const auto& file : sourceFiles(folder, extension))
      for (const std::string text = readText(file); const art::Character& character : art::charactersOf(text))
        if (character.code > 0x7F) {
          EXPECT_FALSE(art::latexText(character.bytes).contains("U+")) << character.bytes << " in " << file;
        }
}

TEST(Export, ARangeKeepsBothEndsAndIsThinnedOrRefused) {
  EXPECT_EQ(framesOf({2, 9, 3}, 20), (std::vector<Int>{2, 5, 8, 9}));
  EXPECT_EQ(framesOf({50, never, never}, 20), std::vector<Int>{20});
  EXPECT_EQ(framesOf({}, 0), std::vector<Int>{0});
  EXPECT_EQ(std::ssize(framesOf({}, 10'000'000)), framesByDefault + 1);
  EXPECT_EQ(thinningOf({}, 10'000'000), "Of 10,000,000 steps, one in every 50,000 is shown.");
  EXPECT_EQ(thinningOf({}, framesByDefault), "");
  EXPECT_THROW(framesOf({0, never, 1}, 10'000'000), InputError);
  EXPECT_THROW(framesOf({5, 4}, 20), InputError);
}

TEST(Export, AGifsFramesAddUpToEachStepsPicture) {
  const auto run = runOf(documentOf(line));
  const ExportRequest request{Gif, {.layout = Layout::Slide}, {0, 4}};
  const TemporaryFolder folder;
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpenFileName(folder.write("a.gif", exportRun(run, request).bytes).c_str(), nullptr),
      [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  ASSERT_EQ(DGifSlurp(gif.get()), GIF_OK);
  ASSERT_EQ(gif->ImageCount, 5);
  art::StepPictures pictures(run, request.style, {.density = 1}, true);
  std::vector<Color> screen(static_cast<std::size_t>(gif->SWidth * gif->SHeight));
  for (int step = 0; step < gif->ImageCount; ++step) {
    const SavedImage& frame = gif->SavedImages[step];
    const GifImageDesc& box = frame.ImageDesc;
    for (int i = 0; i < box.Width * box.Height; ++i) {
      const GifColorType color = box.ColorMap->Colors[frame.RasterBits[i]];
      const int index = (box.Top + i / box.Width) * gif->SWidth + box.Left + i % box.Width;
      if (frame.RasterBits[i] != 255)
        screen[static_cast<std::size_t>(index)] = Color::fromChannels(color.Red, color.Green, color.Blue);
    }
    const art::Raster wanted = art::rasterOf(pictures.at(step), 1);
    ASSERT_EQ(wanted.colors.size(), screen.size());
    int worst = 0;
    for (std::size_t i = 0; i < screen.size(); ++i)
      for (std::size_t c = 0; c < 3; ++c)
        worst = std::max(worst, std::abs(screen[i].channel(c) - Color{wanted.colors[i]}.channel(c)));
    EXPECT_LE(worst, 16) << step;
    EXPECT_EQ(screen.front(), white);
  }
}

TEST(Export, ALargeCanvasGivesASmallFigure) {
  const auto run = runOf(documentOf(R"({"algorithm": "triangle", "points": [[0, 0], [2047, 9], [900, 2047]],
                                        "colors": ["red", "green", "blue"], "traversal": "spans"})"));
  EXPECT_LT(exportRun(run, {Svg}).bytes.size(), 600'000U);
  const Exported tikz = exportRun(run, {Tikz});
  EXPECT_LT(tikz.bytes.size(), 600'000U);
  EXPECT_TRUE(tikz.remark.starts_with("Pixels are drawn in blocks")) << tikz.remark;
}

TEST(Export, GreyHasNoColourAndEveryPresetMakesASlideOfOneSize) {
  for (const auto& file : sourceFiles("presets", ".json")) {
    const auto run = runOf(openDocument(file));
    art::StepPictures pictures(run, {.layout = Layout::Slide, .theme = Theme::Grey}, {}, true);
    for (const Int step : {Int{0}, run->steps() / 2, never}) {
      const art::Picture slide = pictures.at(step);
      EXPECT_EQ(slide.size, art::Vec(960, 540)) << file;
      EXPECT_TRUE(std::ranges::all_of(slide.parts, [](const auto& part) {
        return (part.color & 0xFFFFFFU) % 0x010101U == 0;
      })) << file;
    }
  }
}

} // namespace
} // namespace pixelstep
