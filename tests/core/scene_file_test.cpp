#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/io/document_file.hpp"
#include "core/io/scene_file.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

namespace pixelstep {
namespace {

constexpr Color black{0x000000};
constexpr Color white{0xFFFFFF};
constexpr Color red{0xFF0000};

Document sceneOf(const std::string& text) { return parseSceneFile(text).finished(); }

Canvas pictureOf(const std::string& text, Switch Conventions::* switchedOn = nullptr) {
  Document document = sceneOf(text);
  if (switchedOn != nullptr) document.conventions.*switchedOn = Switch::On;
  return traceDocument(document).picture;
}

TEST(SceneFile, StartsWhiteInAModeThatDrawsNothing) {
  const Traced traced = traceDocument(sceneOf("s 8 6\nv 0 5\nv 7 5\nv 1 1\nl\nv 0 0\nv 2 0"));
  EXPECT_EQ(traced.pixels, (std::vector<Pixel>{{0, 0}, {1, 0}, {2, 0}}));
  EXPECT_EQ(traced.picture.box(), (PixelBox{{0, 0}, 8, 6}));
  EXPECT_EQ((traced.picture[{1, 0}]), white);
  EXPECT_EQ((traced.picture[{1, 5}]), black);
}

TEST(SceneFile, DrawsInTheOrderOfTheFileWithAColourForEachVertex) {
  const Canvas picture = pictureOf("s 9 9\nl\nv 0 1\nv 8 1\n"
                                   "t\nc 1 0 0\nv 0 0\nv 6 0\nv 0 6\n"
                                   "l\nc 0 0 0\nv 0 2\nc 0 0 0.4\nv 2 2\n");
  EXPECT_EQ((picture[{1, 1}]), red);
  EXPECT_EQ((picture[{7, 1}]), white);
  EXPECT_EQ((picture[{1, 2}]), Color::fromChannels(0, 0, 51));
}

TEST(SceneFile, ClipsOnlyWhenSwitchedOn) {
  const std::string shapes = "s 16 16\nt\nv 0 0\nv 15 0\nv 0 15\nl\nv 0 12\nv 15 12\n";
  for (const Pixel nearTheRim : {Pixel{1, 5}, Pixel{14, 12}}) {
    EXPECT_EQ(pictureOf(shapes)[nearTheRim], white);
    EXPECT_EQ(pictureOf(shapes, &Conventions::clipping)[nearTheRim], black);
    EXPECT_EQ(pictureOf(shapes + "w 15 15 0 0", &Conventions::clipping)[nearTheRim], white);
  }
  EXPECT_EQ((pictureOf(shapes, &Conventions::clipping)[{2, 5}]), white);
}

TEST(SceneFile, LightsAndSmoothsOnlyWhenSwitchedOn) {
  const std::string triangle = "d 0 4 3\nt\nv 0 0\nv 8 0\nv 0 8\n";
  EXPECT_EQ((pictureOf(triangle)[{2, 2}]), white);
  EXPECT_EQ((pictureOf(triangle, &Conventions::lighting)[{2, 2}]), Color::fromChannels(153, 153, 153));
  EXPECT_EQ((pictureOf("n 0 1 0\n" + triangle, &Conventions::lighting)[{2, 2}]), Color::fromChannels(204, 204, 204));
  EXPECT_EQ((pictureOf(triangle)[{4, 4}]), black);
  const Color onTheEdge = pictureOf(triangle, &Conventions::antialiasing)[{4, 4}];
  EXPECT_TRUE(onTheEdge != black && onTheEdge != white);
}

TEST(SceneFile, ReadsTheSameHoweverItIsTyped) {
  const std::string plain = "s 9 9\nt\nc 1 0.5 0\nv 0 0\nv 8.5 0\nv 0 8\n";
  const std::string expected = presetText(sceneOf(plain));
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"\n", "\r\n"}, {"\n", " # note\n\n"}, {" ", "\t"}, {" ", ","}, {" ", ", "}, {"v", "  V"}})
    EXPECT_EQ(presetText(sceneOf(replaced(plain, from, to))), expected) << to;
  EXPECT_EQ(presetText(parsePreset(expected)), expected);
}

TEST(SceneFile, TakesFewerSamplesOnALargeCanvas) {
  EXPECT_EQ(sceneOf("s 2048 9").canvas.supersample, 4);
  EXPECT_EQ(sceneOf("s 9 4000").canvas.supersample, 2);
}

TEST(SceneFile, NamesTheFileTheLineAndTheCauseOfAFault) {
  const TemporaryFolder folder;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# nothing", "it is empty"},
      {"l\n\nvertex 1 2", "line 3: \"vertex\" is not a command"},
      {"v 1 2 3", "line 1: \"v\" takes 2 numbers, but has 3"},
      {"v 1 two", "line 1: \"two\" is not a number"},
      {"v 1,5 2", "line 1: \"1,5\" could be one number or two"},
      {"c 255 0 0", "line 1: \"255\" is out of range"},
      {"n 0 0 0", "line 1: 0 0 0 has no direction"},
      {"s 99999999999 1", "line 1: the width is \"99999999999\", but must be a whole number from 1 to 8,192"},
      {"s 4 4\ns 5 5", "line 2: \"s\" holds for the whole scene"},
      {"t\nv 0 0\nv 1 1\nl", "line 2: the triangle that starts here has only 2 of its 3 vertices"},
      {"l\nv 0 0\nv 1 1\nv 2 2", "line 4: the line that starts here has only 1"},
      {"l\nv 0 0\nv 9000 1", "its vertices reach past the limit"}};
  for (const auto& [text, cause] : cases) {
    try {
      openDocument(folder.write("bad.scene", text));
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string(error.what()).contains("bad.scene: " + cause)) << error.what();
    }
  }
}

TEST(SceneFile, EachSwitchChangesTheSample) {
  const Document sample = openDocument(sourceFolder() / "presets/08-viewing/kite.scene");
  for (const auto member : {&Conventions::clipping, &Conventions::antialiasing, &Conventions::lighting}) {
    Document changed = sample;
    changed.conventions.*member = Switch::On;
    EXPECT_FALSE(samePixels(traceDocument(changed).picture, traceDocument(sample).picture));
  }
}

} // namespace
} // namespace pixelstep
