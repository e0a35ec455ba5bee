#include "core/base/text.hpp"
#include "core/io/files.hpp"
#include "core/io/json_input.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>

#include <fcntl.h>

namespace pixelstep {
namespace {

class CommandLine : public testing::Test {
protected:
  struct Answer {
    int status;
    std::string out;
    std::string error;
  };

  Answer run(std::vector<std::string> words, const char* output = "stdout") const {
    words.insert(words.begin(), PIXELSTEP_PROGRAM);
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);

    posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, "stderr", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = 0;
    int status = -1;
    if (posix_spawn(&child, argv[0], &actions, nullptr, argv.data(), nullptr) == 0) waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, folder.read("stdout"), folder.read("stderr")};
  }

  Json lastItem(std::vector<std::string> words) const {
    words.insert(words.begin(), "trace");
    words.insert(words.end(), {"--format", "json"});
    const Answer answer = run(words);
    EXPECT_EQ(answer.error, "");
    return parseJson(answer.out)["items"].back();
  }

  void SetUp() override { std::filesystem::current_path(folder.path()); }
  void TearDown() override { std::filesystem::current_path(sourceFolder()); }

  TemporaryFolder folder;
};

TEST_F(CommandLine, ChecksAnswersAndSaysSoInItsStatus) {
  const auto check = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"check", "bresenham", "--points", "0,0 4,2"});
    return run(words);
  };
  for (const char* format : {"text", "csv", "json", "markdown"}) {
    run({"trace", "bresenham", "--points", "0,0 4,2", "--format", format}, format);
    EXPECT_EQ(check({format}).status, 0) << format;
  }
  std::filesystem::create_directory("class");
  run({"render", "bresenham", "--points", "0,0 4,2", "-o", "class/ada.png"});
  folder.write("class/tie.txt", "(0,0) (1,0) (2,1) (3,1) (4,2)");
  const Answer tie = check({"class/tie.txt"});
  EXPECT_EQ(tie.status, 1);
  EXPECT_TRUE(tie.out.contains("It is right under another convention, line_tie=straight.")) << tie.out;
  EXPECT_EQ(check({"class/tie.txt", "--set", "line_tie=straight"}).status, 0);

  folder.write("class/damaged.png", "\x89PNG\r\n");
  folder.write("=1+1", "(9, 9)");
  const Answer all = check({"class", "=1+1", "--format", "csv", "--diff", "class"});
  EXPECT_EQ(all.status, 2);
  EXPECT_EQ(all.error, "pixelstep: class/damaged.png: it is a damaged PNG: it ends too soon\n");
  EXPECT_TRUE(all.out.contains("\nclass/tie.txt,wrong,pixels,,2,2,0,0,line_tie=straight,,")) << all.out;
  EXPECT_TRUE(all.out.contains("\n'=1+1,wrong,"));
  EXPECT_TRUE(std::filesystem::exists("class/tie.txt.diff.png"));
  const Json rows = parseJson(check({"class", "--format", "json"}).out);
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0]["result"], "right");
  EXPECT_EQ(rows[2]["cause"], "line_tie=straight");
}

TEST_F(CommandLine, PrintsATableAsText) {
  EXPECT_EQ(run({"trace", "bresenham", "--points", "0,0 4,1", "--set", "line_tie=straight"}).out,
            "Bresenham line (line_tie=straight, line_order=given, table_row=next)\n"
            "Start at (0, 0), and plot it. Each step towards (4, 1) moves by one in x.\n"
            "p₀ = 2Δy − Δx = 2·1 − 4 = -2\n\n"
            "  k  pₖ  Choice          Next pixel\n"
            "  0  -2  straight        (1, 0)\n"
            "  1   0  straight (tie)  (2, 0)\n"
            "  2   2  diagonal        (3, 1)\n"
            "  3  -4  straight        (4, 1)\n");
}

TEST_F(CommandLine, ExportsByTheFilesNameAndSaysWhenItThins) {
  folder.write("a.json", R"({"scene": [{"algorithm": "bresenham", "points": [[0, 0], [900, 4]]}]})");
  EXPECT_EQ(run({"export", "a.json", "-o", "a.SVG", "--step", "3", "--region", "0,0 9,4"}).error, "");
  EXPECT_TRUE(folder.read("a.SVG").contains("Step 3 of 1,801"));
  EXPECT_TRUE(
      run({"export", "a.json", "-o", "a.pdf", "--slides", "--layout", "grid"}).error.contains("one in every 10"));
  EXPECT_TRUE(run({"export", "a.json", "-o", "a.svg", "--from", "2"}).error.contains("needs a .gif or a .pdf"));
  EXPECT_TRUE(run({"export", "a.json", "-o", "a.jpg"}).error.contains("must end in .svg"));
  EXPECT_TRUE(run({"export", "a.json", "-o", "a.png", "--region", "0,50 9,60"}).error.contains("off the canvas"));
  std::filesystem::create_symlink("a.json", "link.pdf");
  EXPECT_TRUE(run({"export", "a.json", "-o", "link.pdf"}).error.contains("it is an input"));
  EXPECT_TRUE(run({"worksheet", "a.json", "-o", "q.pdf", "--key", "link.pdf"}).error.contains("it is an input"));
  EXPECT_FALSE(std::filesystem::exists("q.pdf"));
}

TEST_F(CommandLine, AWorksheetsSeedIsTheRandomOneAndAFileGivesItsConventions) {
  EXPECT_EQ(run({"worksheet", "flood-fill", "--seed", "7", "-o", "q.tex", "--key", "k.tex"}).status, 0);
  EXPECT_TRUE(folder.read("k.tex").contains("seed 7"));
  EXPECT_TRUE(run({"worksheet", "flood-fill", "--seed", "3,4", "-o", "q.tex"}).error.contains("not a random seed"));
  EXPECT_TRUE(run({"worksheet", "flood-fill", "-o", "q.tex", "--key", "./q.tex"}).error.contains("would replace"));
  folder.write("a.json", R"({"conventions": {"outcode_bits": "LRBT"}, "scene": [
      {"algorithm": "cohen-sutherland", "points": [[0, 0], [9, 4]], "window": [[1, 1], [5, 5]]},
      {"algorithm": "dda", "points": "previous"}]})");
  EXPECT_EQ(run({"worksheet", "a.json", "-o", "q.tex"}).error, "");
  EXPECT_TRUE(folder.read("q.tex").contains(R"(outcode\_bits=LRBT)"));
}

TEST_F(CommandLine, PrintsCsvThatASpreadsheetReadsAsNumbers) {
  EXPECT_EQ(run({"trace", "midpoint-circle", "--radius", "3", "--set", "circle_form=5/4-r", "--format", "CSV"}).out,
            "k,p,x,y,2x,2y\n0,-1.75,1,3,2,6\n1,1.25,2,2,4,4\n");
}

TEST_F(CommandLine, PrintsJsonWithExactFractions) {
  const Json whole = parseJson(run({"trace", "bresenham", "--points", "20,10 30,18", "--format", "json"}).out);
  EXPECT_EQ(whole["steps"], 21);
  EXPECT_EQ(whole["items"][0]["table"][0].dump(), R"({"k":0,"p":6,"choice":"diagonal","x":21,"y":11})");
  const Json item = lastItem({"transform", "--points", "3,2", "--ops", "rotate 90° pivot (1, 1); scale 1/7"});
  EXPECT_EQ(item["paths"].dump(), R"([[[0,"3/7"]]])");
  EXPECT_EQ(item["matrix"].dump(), R"([[0,"-1/7","2/7"],["1/7",0,0],[0,0,1]])");
}

TEST_F(CommandLine, TakesPointsHoweverTheyAreTyped) {
  const Json wanted = lastItem({"bresenham", "--points", "[[-2, -5], [1, -1]]"});
  for (const char* typed : {"-2,-5 1,-1", "(-2,-5) (1,-1)", "(-2, -5), (1, -1)", "(-2 -5)(1 -1)", "-2 -5 1 -1",
                            "-2,-5,1,-1", "-2, -5; 1, -1", " −2 , −5   1 , −1 ", "-4/2,-5 sin(90°),-1"})
    EXPECT_EQ(lastItem({"Bresenham", "--points", typed}), wanted) << typed;
  EXPECT_EQ(lastItem({"bresenham", "--points", "0,0 2,0 0,2", "--closed"})["pixels"].size(), 6U);
}

TEST_F(CommandLine, TakesAnyLetterCaseAndSuggestsTheNearestWord) {
  EXPECT_EQ(run({"TRACE", "DDA", "--Points", "0,0 3,1"}).out, run({"trace", "dda", "--points", "0,0 3,1"}).out);
  EXPECT_TRUE(run({"trce", "dda"}).error.contains(R"(Did you mean "trace"?)"));
  const Answer answer = run({"trace", "midpoint-circle", "--raduis=5"});
  EXPECT_EQ(answer.status, 2);
  EXPECT_TRUE(answer.error.contains(R"(Did you mean "--radius"?)")) << answer.error;
}

TEST_F(CommandLine, ItsVersionIsInTheChangelog) {
  const std::string version = replaced(run({"--version"}).out, "pixelstep ", "");
  ASSERT_FALSE(version.empty());
  EXPECT_TRUE(readText(sourceFolder() / "CHANGELOG.md").contains("## " + version)) << version;
}

TEST_F(CommandLine, PresetsOfVersionOneGiveWhatTheyAlwaysGave) {
  const std::filesystem::path frozen = sourceFolder() / "tests/data/version1";
  const auto results = sourceFiles("tests/data/version1/expected", ".json");
  EXPECT_EQ(results.size(), 23U);
  for (std::filesystem::path result : results) {
    const std::string preset = frozen / result.filename();
    // A later release may say more, with new keys, or word its working better. Nothing else may differ.
    const Json changes =
        Json::diff(parseJson(readText(result)), parseJson(run({"trace", preset, "--format", "json"}).out));
    for (const Json& change : changes) {
      const std::string path = change["path"];
      EXPECT_TRUE(change["op"] == "add" ? !path.ends_with("/-") : path.ends_with("/working")) << preset << change;
    }
    run({"render", preset, "-o", "now.ppm"});
    std::filesystem::copy(result.replace_extension(".ppm"), folder.path());
    EXPECT_EQ(folder.read("now.ppm"), folder.read(result.filename())) << preset;
  }
}

TEST_F(CommandLine, RendersAnyStepWithYEitherWay) {
  const std::vector<std::string> line{"render", "bresenham", "--points", "0,0 1,1", "--canvas",
                                      "2x2",    "--color",   "#010203",  "-o",      "a.ppm"};
  const auto pixelsWith = [&](const std::vector<std::string>& more) {
    std::vector<std::string> words = line;
    words.insert(words.end(), more.begin(), more.end());
    EXPECT_EQ(run(words).status, 0);
    return replaced(replaced(folder.read("a.ppm"), std::string(3, '\0'), "."), "\1\2\3", "#");
  };
  EXPECT_EQ(pixelsWith({}), "P6\n2 2\n255\n.##.");
  EXPECT_EQ(pixelsWith({"--set", "y_axis=down"}), "P6\n2 2\n255\n#..#");
  EXPECT_EQ(pixelsWith({"--step", "0"}), "P6\n2 2\n255\n....");
  EXPECT_EQ(pixelsWith({"--step", "1"}), "P6\n2 2\n255\n..#.");
  EXPECT_EQ(pixelsWith({"--step", "999"}), pixelsWith({}));
  EXPECT_EQ(run({"render", "midpoint-circle", "--radius", "4"}).status, 0);
  EXPECT_EQ(folder.read("output.png").substr(1, 3), "PNG");
}

TEST_F(CommandLine, SwitchesASceneFilesFeatures) {
  const std::string kite = sourceFolder() / "presets/08-viewing/kite.scene";
  run({"render", kite, "-o", "plain.ppm"});
  for (const char* setting : {"clipping=on", "antialiasing=on", "lighting=on"}) {
    EXPECT_EQ(run({"render", kite, "-o", "other.ppm", "--set", setting}).status, 0);
    EXPECT_EQ(folder.read("other.ppm").size(), folder.read("plain.ppm").size());
    EXPECT_NE(folder.read("other.ppm"), folder.read("plain.ppm")) << setting;
  }
}

TEST_F(CommandLine, BadInputIsStatusTwoWithItsCause) {
  folder.write("broken.json", "{\"scene\": [\n  {\"algorithm\" \"dda\"}]}");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"trace", "broken.json"}, "broken.json: it is not valid JSON: line 2, column"},
      {{"trace", "absent.json"}, "absent.json: cannot be read"},
      {{"trace", "bresenhm"}, "Did you mean \"bresenham\"?"},
      {{"trace", "bresenham"}, "\"points\" is missing"},
      {{"trace", "bresenham", "--points", "1,2,3 4,5,6"}, "expected a point"},
      {{"trace", "bresenham", "--points", "0,0 1,1", "--radius", "3"}, "unknown key \"radius\""},
      {{"trace", "bresenham", "--points", "0,0 1,1", "--set", "line_tie=up"}, "Accepted: diagonal, straight"},
      {{"trace", "bresenham", "--points", "0,0 1e5,1"}, "--canvas"},
      {{"trace", "midpoint-circle", "--radius", "-5"}, "radius: -5"},
      {{"trace", "midpoint-circle", "--radius", "2,5"}, "with a point, not a comma"},
      {{"trace", "midpoint-circle", "--radius", "5", "--format", "yaml"}, "yaml"},
      {{"render", "midpoint-circle", "--radius", "5", "-o", "a.jpg"}, ".png or .ppm"},
      {{"render", "midpoint-circle", "--radius", "5", "-o", "no/folder.png"}, "cannot be written"},
      {{"render", "midpoint-circle", "--radius", "5", "--step", "-1"}, "--step"},
      {{"draw"}, "unknown command"}};
  for (const auto& [words, cause] : cases) {
    const Answer answer = run(words);
    EXPECT_EQ(answer.status, 2) << joined(words, " ");
    EXPECT_EQ(answer.out, "");
    EXPECT_TRUE(answer.error.contains(cause)) << answer.error;
  }
}

TEST_F(CommandLine, NeverReplacesAnInput) {
  const std::string preset = R"({"scene": [{"algorithm": "bresenham", "points": {"file": "line.ppm"}}]})";
  folder.write("scene.png", preset);
  folder.write("line.ppm", "1 2 0 0 3 3");
  EXPECT_EQ(run({"render", "scene.png", "-o", "./scene.png"}).status, 2);
  EXPECT_EQ(run({"render", "scene.png", "-o", "line.ppm"}).status, 2);
  EXPECT_EQ(folder.read("scene.png"), preset);
  EXPECT_EQ(folder.read("line.ppm"), "1 2 0 0 3 3");
}

TEST_F(CommandLine, AFullDiskIsAnError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP();
  EXPECT_EQ(run({"list"}, "/dev/full").status, 2);
}

TEST_F(CommandLine, ListsAlgorithmsAndHelpsWithExamples) {
  const Json all = parseJson(run({"list", "--format", "json"}).out);
  EXPECT_GE(all["algorithms"].size(), 21U);
  EXPECT_EQ(all["conventions"][0]["values"].dump(), R"(["up","down"])");
  EXPECT_TRUE(run({"list"}).out.contains("--radius"));
  for (const char* command : {"list", "trace", "render"}) {
    const Answer help = run({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(help.out.contains(std::string("Examples:\n  pixelstep ") + command)) << help.out;
  }
}

} // namespace
} // namespace pixelstep
