// Damaged files must be refused with an InputError, or else run, explain themselves and save.
// Each repeat takes new seeds, so for a long run: ./run sanitize --gtest_filter='Fuzz.*' --gtest_repeat=100

#include "core/base/error.hpp"
#include "core/engine/run.hpp"
#include "core/io/document_file.hpp"
#include "core/io/files.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/mutated.hpp"

#include <gtest/gtest.h>

#include <map>

namespace pixelstep {
namespace {

namespace fs = std::filesystem;

constexpr Int mostSteps = 150;
constexpr Int longestSide = 48;

struct TooLong {};

/// True if the stage came to its end.
bool explainSteps(const Scene& scene, std::size_t stage, Surface& surface) {
  const auto read = [](Int, const Explanation& said) { static_cast<void>(said.sentence.text() + said.working.text()); };
  const auto readRow = [](const Row& row, Int) {
    for (const Value& cell : row.cells) static_cast<void>(cell.text());
  };
  Tracer tracer(surface, scene.buffer(),
                {.stopAtStep = mostSteps, .firstRow = 0, .onRow = readRow, .onStep = read, .explainsFrom = 0});
  try {
    traceStage(scene, stage, tracer);
    return true;
  } catch (const StopTracing&) {
    return false;
  }
}

void runForAWhile(const Scene& scene) {
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  bool isShort = true;
  for (std::size_t i = 0; i < std::min<std::size_t>(scene.stages.size(), 12); ++i) {
    if (!scene.stages[i].runnable) continue;
    Figure figure;
    scene.stages[i].part->sketch(figure, scene.conventions);
    scene.stages[i].runnable->remarkOn(scene.buffer().last(), scene.conventions, surface.canvas());
    isShort = explainSteps(scene, i, surface) && isShort;
  }
  Canvas canvas = surface.canvas();
  if (isShort && scene.stages.size() <= 12) paint(scene, canvas);
}

void openRunAndSave(const fs::path& file) {
  Preset preset = readDocumentFile(file);
  const Progress giveUp = [](Int steps) {
    if (steps > mostSteps) throw TooLong();
  };
  if (!preset.hasSize) prepare(preset.document, giveUp); // fitting a canvas cannot be stopped
  Document document = std::move(preset).finished();
  const fs::path folder = file.parent_path();
  const std::string saved = presetText(document, folder);
  std::string savedAgain;
  EXPECT_NO_THROW(savedAgain = presetText(parsePreset(saved, folder), folder));
  EXPECT_EQ(savedAgain, saved);

  PixelBox& box = document.canvas.box;
  box = {box.origin, std::min(box.width, longestSide), std::min(box.height, longestSide)};
  runForAWhile(prepare(document, giveUp));
}

void fuzz(const std::string& extension, const std::vector<std::string>& samples,
          std::string (*mutated)(const std::vector<std::string>&, Random&), int rounds) {
  static std::map<std::string, std::uint64_t> repeats;
  Random random(repeats[testing::UnitTest::GetInstance()->current_test_info()->name()]++);
  const TemporaryFolder folder;
  fs::copy(sourceFolder() / "tests/data/version1", folder.path());
  int accepted = 0;
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    const std::string text = mutated(samples, random);
    SCOPED_TRACE(text);
    try {
      openRunAndSave(folder.write("fuzzed" + extension, text)); // a crash leaves the file there
      ++accepted;
    } catch (const TooLong&) {
      ++accepted;
    } catch (const InputError& error) {
      EXPECT_TRUE(std::string_view(error.what()).size() < 2000) << error.what();
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }
  EXPECT_GT(accepted, rounds / 20) << "too few get past the reader to test what runs";
}

std::vector<std::string> smallPresets() {
  std::vector<std::string> texts;
  for (const char* folder : {"presets", "tests/data/version1"})
    for (const fs::path& file : sourceFiles(folder, ".json"))
      if (fs::file_size(file) < 1500 && file.parent_path().filename() != "expected") texts.push_back(readText(file));
  return texts;
}

TEST(Fuzz, PresetValues) { fuzz(".json", smallPresets(), mutatedJson, 300); }

TEST(Fuzz, PresetText) { fuzz(".json", smallPresets(), mutatedText, 200); }

TEST(Fuzz, Polylines) {
  fuzz(".dat",
       {"2\n3\n0 0\n4 0\n4 3\n2\n1 1\n2.5 2\n", "A sketch\n****\n0 3 4 0\n1\n2\n0 0\n4 3\n",
        "0,0\r\n5,1\r\n-1,-1\r\n2,2 3,9 -1,-1\r\n", "1 2 0 0 7 7 # on one line\n"},
       mutatedText, 150);
}

TEST(Fuzz, Scenes) {
  fuzz(".scene",
       {"s 16 12\nt\nc 1 0 0\nv 2 2\nn 0 1 1\nv 14 4\nc 0 0.5 1\nv 6 11\nd 1 2 3\n",
        "w 1 1 9 7\nl\nv 0 0\nc 0 1 0\nv 12 9 # across\nt\nv 1 1\nv 8 2\nv 3 7\n"},
       mutatedText, 150);
}

TEST(Fuzz, Meshes) {
  fuzz(".obj",
       {"v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 1\nvn 0 0 1\nvt 0 0\nf 1/1/1 2/1/1 3//1 4\n",
        "# tetrahedron\no t\nv 0 0 0 1 0 0\nv 2 0 0 0 1 0\nv 0 2 0 0 0 1\nv 0 0 2 1 1 1\nf 1 2 3\nf -1 -2 \\\n-3\nf 1 "
        "2 4\n"},
       mutatedText, 150);
}

} // namespace
} // namespace pixelstep
