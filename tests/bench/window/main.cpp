#include "app/window.hpp"
#include "core/base/format.hpp"
#include "core/editor/examples.hpp"
#include "core/io/document_file.hpp"
#include "core/io/preset.hpp"
#include "tests/bench/maker.hpp"
#include "tests/bench/options.hpp"
#include "tests/bench/process.hpp"
#include "tests/bench/software_gl.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/folders.hpp"

#include <glad/glad.h>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace pixelstep {
namespace {

constexpr Pixel windowSize{1600, 900};

Document firstExample() { return openDocument(findExamples(PIXELSTEP_BUILD_DIR "/presets").front().files.front()); }

double onTheClock(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

class MeasuredWindow {
public:
  Editor& editor() { return window_.workbench().session().editor; }

  void show(Document document) {
    window_.workbench().actions().show(std::move(document));
    editor().settle();
    frame();
  }

  /// The median of the time on the clock, since a frame may wait for the recording thread.
  double medianFrame(const std::function<void()>& input) {
    std::vector<double> times(31);
    for (double& time : times)
      time = onTheClock([&] {
        input();
        frame();
      });
    editor().settle();
    std::ranges::sort(times);
    return times[times.size() / 2];
  }
  double scrubbing(Random& random) {
    return medianFrame([&] { editor().seek(random.between(0, editor().stepper().run().steps())); });
  }
  /// A drag replaces the selected item at every frame.
  double dragging() {
    editor().seek(editor().stepper().run().steps() / 2);
    const std::size_t item = editor().selected();
    return medianFrame([&] { editor().replaceItem(item, editor().draftOf(item)); });
  }

  /// "until it has finished / the longest frame meanwhile", in milliseconds on the clock.
  std::string waitFor(const std::function<void(ui::Workbench&)>& start) {
    ui::Workbench& workbench = window_.workbench();
    double longest = onTheClock([&] { start(workbench); });
    double total = longest;
    const auto isWorking = [&] {
      return workbench.actions().isWaiting() || editor().recording() ||
             std::ranges::any_of(workbench.session().activeTools(), &ui::Tool::isWorking);
    };
    for (int count = 0; count < 2 || isWorking(); ++count) {
      const double time = onTheClock([&] { frame(); });
      longest = std::max(longest, time);
      total += time;
    }
    return figure(total) + " / " + figure(longest);
  }

  static void press(ImGuiKeyChord chord) {
    for (const bool down : {true, false}) {
      for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift})
        ImGui::GetIO().AddKeyEvent(modifier, down && (chord & modifier) != 0);
      ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
    }
  }

private:
  void frame() {
    window_.drawFrame();
    glFinish();
  }

  AppWindow window_{PIXELSTEP_BUILD_DIR, windowSize, true};
};

void showEmptyWindow() {
  const GlContext context(windowSize, true);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(context.window(), true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("Empty");
  ImGui::End();
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glFinish();
}

void measureLaunch(const BenchOptions& options) {
  if (!options.wants("window launch")) return;
  std::array best{1e9, 1e9};
  for (int round = 0; round < options.rounds; ++round) {
    best[0] = std::min(best[0], runProgram("pixelstep-bench-window", {"--launch-empty"}).milliseconds);
    best[1] = std::min(best[1], runProgram("pixelstep-bench-window", {"--launch-workbench"}).milliseconds);
  }
  Table("Launch", {"An empty ImGui window, ms", "The workbench, ms", "Ratio", "Target"}, 0)
      .add({figure(best[0]), figure(best[1]), judged(formatted("{:.2f}×", best[1] / best[0]), best[1] <= 1.5 * best[0]),
            "1.5×"});
}

constexpr std::array features{"Open", "Save", "Why", "Breakpoint", "Export's preview", "Compare", "Check an image"};

/// One cell for each of the features.
std::vector<std::string> useEachFeature(MeasuredWindow& window, const std::filesystem::path& file) {
  Editor& editor = window.editor();
  editor.markSaved();
  std::vector<std::string> cells;
  const auto use = [&](const std::function<void(ui::Workbench&)>& start) { cells.push_back(window.waitFor(start)); };
  use([&](ui::Workbench& workbench) { workbench.actions().open(file); });
  use([&](ui::Workbench& workbench) { workbench.actions().save(); });
  const PixelBox box = editor.scene().buffer();
  const Pixel middle = box.origin + Pixel{box.width / 2, box.height / 2};
  use([&](ui::Workbench& workbench) {
    for (ui::Tool* tool : workbench.session().activeTools()) tool->clickPixel(middle);
  });
  use([&](ui::Workbench& /*workbench*/) {
    editor.edit([&](Document& document) { document.breakpoints.push_back({.pixel = middle}); });
  });
  use([&](ui::Workbench& /*workbench*/) { MeasuredWindow::press(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_E); });
  window.waitFor([&](ui::Workbench& /*workbench*/) { MeasuredWindow::press(ImGuiKey_Escape); });
  use([&](ui::Workbench& workbench) { workbench.enterMode("compare"); });

  editor.seek(never);
  const std::filesystem::path answer = file.parent_path() / "answer.png";
  saveImage(imageOf(editor.scene(), editor.stepper().surface().canvas()), answer);
  use([&](ui::Workbench& workbench) {
    workbench.enterMode("check");
    workbench.drop(answer);
  });
  window.waitFor([&](ui::Workbench& workbench) { workbench.enterMode("step"); });
  return cells;
}

void measureFrames(const BenchOptions& options) {
  const TemporaryFolder folder;
  using Preset = std::function<std::string(Maker)>;
  const std::vector<std::pair<std::string, Preset>> scenes{
      {"5,500 long lines",
       [](Maker make) {
         return presetText(
             repeated(11, [&](Int) { return itemText("bresenham", make.inked(make.paths(500, 2, 1023))); }));
       }},
      {"One fill of 3,200 × 3,200",
       [](Maker make) {
         return presetText(itemText("span-fill", make.inked(R"("seed": [1600, 1600])")), R"("size": [3200, 3200])");
       }},
      {"100,000 items", [](Maker make) { return presetText(make.smallCircles(100'000)); }},
      {"A polygon of 100,000 vertices",
       [](Maker make) { return presetText(itemText("scanline-fill", make.star(100'000, 990, 1000))); }},
      {"A million triangles",
       [&](Maker /*make*/) { return presetAround(folder.write("torus.obj", torusFile(1000, 500)), "gouraud"); }}};

  Table table("Frames", {"Scene", "Million steps", "Scrubbing, ms", "Ratio", "Dragging, ms", "Ratio"}, 1);
  MeasuredWindow window;
  Random random(options.seed);
  window.show(firstExample());
  const std::array usual{window.scrubbing(random), window.dragging()};
  table.add({"The first example", "", figure(usual[0]), "", figure(usual[1]), ""});
  std::vector<std::vector<std::string>> waits;
  const auto addWaits = [&](const std::string& name, const std::filesystem::path& file) {
    waits.push_back(useEachFeature(window, file));
    waits.back().insert(waits.back().begin(), name);
  };
  addWaits("The first example", folder.write("first.json", presetText(firstExample())));
  for (const auto& [name, preset] : scenes) {
    if (!options.wants("window frames " + name)) continue;
    const std::filesystem::path file = folder.write("scene.json", preset({random}));
    window.show(openDocument(file));
    const std::array times{window.scrubbing(random), window.dragging()};
    const auto ratio = [&](std::size_t i) {
      return judged(formatted("{:.1f}×", times[i] / usual[i]), times[i] <= 2 * usual[i]);
    };
    table.add({name, formatted("{:.1f}", static_cast<double>(window.editor().stepper().run().steps()) / 1e6),
               figure(times[0]), ratio(0), figure(times[1]), ratio(1)});
    addWaits(name, file);
  }
  std::vector<std::string> headings{"Scene"};
  headings.insert(headings.end(), features.begin(), features.end());
  Table featureTable("Features: ms until done / the longest frame", headings, 1);
  for (const std::vector<std::string>& row : waits) featureTable.add(row);
}

void measureWindow(const BenchOptions& options) {
  measureLaunch(options);
  if (!std::ranges::contains(options.words, "launch")) measureFrames(options);
}

} // namespace
} // namespace pixelstep

int main(int argc, char** argv) {
  using namespace pixelstep;
  useSoftwareGlOnThisThread();
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == "--launch-empty")
    return runBenchmark(1, argv, [](const BenchOptions& /*options*/) {
      showEmptyWindow();
      std::_Exit(0);
    });
  if (first == "--launch-workbench")
    return runBenchmark(1, argv, [](const BenchOptions& /*options*/) {
      MeasuredWindow window;
      window.show(firstExample());
      std::_Exit(0); // closing is no part of a launch
    });
  return runBenchmark(argc, argv, measureWindow);
}
