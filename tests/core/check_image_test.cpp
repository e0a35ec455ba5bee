#include "tests/support/answers.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>
#include <png.h>

namespace pixelstep::grading {
namespace {

Document line(const std::string& more = R"("canvas": {"size": [10, 6]})") {
  return documentOf(R"({"algorithm": "bresenham", "points": [[1, 1], [8, 3]]})", more);
}
Document shaded() {
  return documentOf(
      R"({"algorithm": "triangle", "points": [[1, 1], [13, 2], [4, 9]], "colors": ["#ff0000", "#00ff00", "#0000ff"]})");
}

Image redrawn(const Image& image, const std::function<Color(Pixel)>& colorAt) {
  Image other = image;
  for (Int i = 0; i < image.width * image.height; ++i)
    other.set({i % image.width, i / image.width}, colorAt({i % image.width, i / image.width}));
  return other;
}

/// The line, with `ink` and `paper` as the bytes of a pixel in that format.
std::string pngOfLine(png_uint_32 format, const std::string& ink, const std::string& paper,
                      const std::string& palette = "") {
  const Image image = imageAnswer(line());
  std::string pixels;
  for (Int i = 0; i < 60; ++i) pixels += image.at({i % 10, i / 10}) == white ? ink : paper;
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = 10;
  png.height = 6;
  png.format = format;
  png.colormap_entries = static_cast<png_uint_32>(palette.size() / 3);
  std::string bytes(4096, '\0');
  std::size_t size = bytes.size();
  EXPECT_NE(png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.data(), 0, palette.data()), 0);
  return bytes.substr(0, size);
}

TEST(CheckImage, PassesEveryKindOfPngInAnyInk) {
  using namespace std::string_literals;
  for (const std::string& png :
       {pngOfLine(PNG_FORMAT_GRAY, "\xFF", "\0"s), pngOfLine(PNG_FORMAT_RGB, "\xFF\0\0"s, "\xFF\xFF\xFF"),
        pngOfLine(PNG_FORMAT_RGBA, "\0\0\0\xFF"s, "\0\0\0\0"s), pngOfLine(PNG_FORMAT_GA, "\xFF\xFF", "\x80\0"s),
        pngOfLine(PNG_FORMAT_LINEAR_Y, "\xFF\xFF", "\0\0"s),
        pngOfLine(PNG_FORMAT_RGB_COLORMAP, "\1", "\0"s, "\0\0\x80\xFF\xFF\0"s)})
    EXPECT_EQ(verdictOn(line(), png), "right");
  EXPECT_EQ(verdictOn(line(), pngOfLine(PNG_FORMAT_GRAY, "\0"s, "\xFF"), {.exactColors = true}), "wrong");
  EXPECT_EQ(verdictOn(line(), pngOfLine(PNG_FORMAT_GRAY, "\xFF", "\xFF")), "wrong");
  EXPECT_EQ(decodeImage(pngOfLine(PNG_FORMAT_LINEAR_Y, "\xFF\xFF", "\x40\x40"), black).at({0, 0}), Color{0x404040});
}

TEST(CheckImage, ReadsEveryKindOfPpm) {
  using namespace std::string_literals;
  for (const std::string& file :
       {"P3\n# by hand\n2 1\n15\n15 15 15  0 0 0\n"s, "P6\r\n2 1\r\n255\r\n\xFF\xFF\xFF\0\0\0"s, "P2 2 1 9 9 0"s,
        "P5 2 1 65535\n\xFF\xFF\0\0"s, "P1 2 1 01"s, "P4 2 1\n\x40"s})
    EXPECT_EQ(decodeImage(file, black).bytes, (std::vector<std::uint8_t>{255, 255, 255, 0, 0, 0})) << file;
  EXPECT_EQ(verdictOn(line(), "P6 10 6 255\nabc"), "unreadable: it ends too soon for 10 × 6 pixels");
  EXPECT_EQ(verdictOn(line(), "P3 1 1 255 0 300 0"), "unreadable: row 1 has the value 300, past its greatest, 255");
  EXPECT_TRUE(verdictOn(line(), "P6 99999 99999 255\n").starts_with("unreadable: it is 99999 × 99999 pixels"));
}

TEST(CheckImage, NamesTheUsualSlips) {
  const Image right = imageAnswer(line());
  const auto verdict = [&](const std::function<Color(Pixel)>& colorAt) {
    return verdictOn(line(), ppmOf(redrawn(right, colorAt)));
  };
  EXPECT_EQ(verdict([&](Pixel at) { return right.at({at.x, 5 - at.y}); }), "wrong: y_axis=down");
  EXPECT_EQ(verdict([&](Pixel at) { return Color{right.at({at.x, 5 - at.y}).rgb ^ white.rgb}; }), "wrong: y_axis=down");
  EXPECT_EQ(verdict([&](Pixel at) { return at.x > 0 ? right.at({at.x - 1, at.y}) : black; }), "wrong: off-by-one");
  EXPECT_EQ(verdict([&](Pixel at) { return at.x < 8 ? right.at(at) : black; }), "wrong: last-pixel-left-out");
  EXPECT_EQ(verdictOn(line(), ppmOf(redrawn(Image::filled(30, 18, black),
                                            [&](Pixel at) { return right.at({at.x / 3, at.y / 3}); }))),
            "wrong: enlarged");
  const Report other =
      Checker(line()).check(ppmOf(imageAnswer(line(R"("canvas": {"origin": [-3, -2], "size": [20, 9]})"))));
  EXPECT_EQ(other.summary, "The image is 20 × 9, and should be 10 × 6.");
  EXPECT_EQ(other.causes.at(0).advice, "It fits a canvas of 20x9 with its origin at -3,-2.");
}

TEST(CheckImage, NamesTruncatedColoursUnlessTheyAreTolerated) {
  Document truncating = shaded();
  truncating.conventions.colorRounding = ColorRounding::Truncate;
  EXPECT_EQ(verdictOn(shaded(), ppmOf(imageAnswer(truncating))), "wrong: color_rounding=truncate");
  EXPECT_EQ(verdictOn(shaded(), ppmOf(imageAnswer(truncating)), {.tolerance = 1}), "right");
}

TEST(CheckImage, TakesAnotherBackgroundButNotOtherColours) {
  const Image right = imageAnswer(shaded());
  EXPECT_EQ(verdictOn(shaded(),
                      ppmOf(redrawn(right, [&](Pixel at) { return right.at(at) == black ? white : right.at(at); }))),
            "right");
  EXPECT_EQ(verdictOn(shaded(), ppmOf(redrawn(right, [&](Pixel at) { return right.at(at) == black ? black : white; }))),
            "wrong");
  const auto bgr = [&](Pixel at) {
    return Color::fromChannels(right.at(at).channel(2), right.at(at).channel(1), right.at(at).channel(0));
  };
  EXPECT_EQ(verdictOn(shaded(), ppmOf(redrawn(right, bgr))), "wrong: red-blue-exchanged");
}

TEST(CheckImage, CountsAndPicturesEachKindOfDifference) {
  Image image = imageAnswer(line());
  image.set({2, 4}, black);
  image.set({0, 0}, white);
  image.set({8, 2}, Color{0xFF0000});
  Checker checker(line(), {.overlays = true});
  const Report report = checker.check(ppmOf(image));
  EXPECT_EQ(report.summary, "3 pixels differ: 1 missing, 1 extra, 1 miscoloured.");
  const Image picture = checker.differenceImage(report);
  std::set<std::uint32_t> colors;
  for (const Pixel place : {Pixel{2, 4}, {0, 0}, {8, 2}, {1, 4}, {9, 5}}) colors.insert(picture.at(place).rgb);
  EXPECT_EQ(colors.size(), 5U);
}

TEST(CheckImage, FailsAnyOnePixelChanged) {
  Checker checker(line());
  const Image right = imageAnswer(line());
  for (Int i = 0; i < 60; ++i) {
    Image image = right;
    image.set({i % 10, i / 10}, Color{right.at({i % 10, i / 10}).rgb ^ white.rgb});
    EXPECT_EQ(checker.check(ppmOf(image)).differenceCount, 1) << i;
  }
}

} // namespace
} // namespace pixelstep::grading
