// What every algorithm must do, whatever it draws. A new one is tested here by being registered.

#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/stepper.hpp"
#include "core/io/preset.hpp"
#include "core/io/trace_pass.hpp"
#include "tests/support/fuzzed.hpp"
#include "tests/support/traced.hpp"

#include <gtest/gtest.h>

#include <regex>

namespace pixelstep {
namespace {

constexpr Pacing everyCheckpoint{.stepsBetweenLooks = 0, .gap = {}};
constexpr Pacing onlyWaypoints{.stepsBetweenLooks = 3, .gap = std::chrono::hours(1), .waypointGap = {}};
constexpr Pacing noKeyframes{.gap = std::chrono::hours(1)};

Stepper stepperOf(const Scene& scene, Pacing pacing) {
  Surface scratch;
  return Stepper(std::make_shared<const Run>(scene, scratch, Progress(), pacing));
}

std::string textOf(const std::vector<Value>& values) { return joinedPhrase(values, "|").text(); }

std::string textOf(const Explanation& e) {
  std::string text =
      std::to_string(e.line) + " " + e.sentence.text() + "\n" + e.working.text() + "\n" + joined(e.code, "\n");
  for (const Variable& variable : e.variables) text += "\n" + variable.name + " = " + variable.value.text();
  for (const MatrixView& matrix : e.matrices) text += "\n" + matrix.title.text() + " " + textOf(matrix.cells);
  for (const ListView& list : e.lists)
    for (const std::vector<Value>& entry : list.shown) text += "\n" + list.title + " " + textOf(entry);
  for (const Mark& mark : e.figure.marks) {
    glm::dvec2 sum(0);
    for (const glm::dvec2 point : mark.points) sum += point;
    text += "\n" + mark.text.text() + " " + std::to_string(sum.x + 0.0) + " " + std::to_string(sum.y + 0.0);
  }
  return text;
}

std::vector<std::vector<Row>> tablesOf(const Scene& scene) {
  std::vector<std::vector<Row>> tables;
  TracePass pass(scene, [&](const Row& row) { tables.back().push_back(row); });
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    tables.emplace_back();
    pass.run(i);
  }
  return tables;
}

class EveryAlgorithm : public testing::TestWithParam<std::string> {
protected:
  /// Calls `check` on fuzzed documents that can run.
  static void forDocuments(int count, const std::function<void(const Document&, const Scene&, Random&)>& check) {
    Random random(20270102);
    int ran = 0;
    for (int tries = 0; ran < count && tries < 20 * count && !HasFailure(); ++tries) {
      const Document document = fuzzedDocument(*makeItem(GetParam()), random);
      const Scene scene = prepare(document);
      if (scene.fault) continue;
      SCOPED_TRACE(presetText(document));
      check(document, scene, random);
      ++ran;
    }
    EXPECT_TRUE(ran == count || HasFailure()) << "too few random scenes can run";
  }

  /// All the steps of a short run, and a spread of those of a long one, in no order.
  static std::vector<Int> someSteps(Int steps, Random& random) {
    std::vector<Int> chosen{steps, 1};
    const Int stride = steps / 120 + 1;
    for (Int step = random.between(1, stride); step <= steps; step += stride)
      chosen.insert(chosen.begin() + static_cast<std::ptrdiff_t>(random.index(chosen.size())), step);
    return chosen;
  }
};

TEST_P(EveryAlgorithm, ASeekEqualsAReplayFromTheStart) {
  forDocuments(12, [](const Document&, const Scene& scene, Random& random) {
    std::array steppers{stepperOf(scene, everyCheckpoint), stepperOf(scene, onlyWaypoints)};
    Stepper replaying = stepperOf(scene, noKeyframes);
    ASSERT_EQ(replaying.run().timeline().keyframes().size(), 2U);
    ASSERT_EQ(steppers[0].run().steps(), replaying.run().steps());
    for (const Int step : someSteps(replaying.run().steps(), random)) {
      Stepper& seeking = steppers[random.index(steppers.size())];
      seeking.seek(step);
      replaying.seek(step);
      ASSERT_EQ(seeking.step(), step);
      ASSERT_EQ(textOf(seeking.explanation()), textOf(replaying.explanation())) << "step " << step;
      ASSERT_TRUE(samePixels(seeking.surface().canvas(), replaying.surface().canvas())) << "step " << step;
      ASSERT_EQ(seeking.place(), replaying.place());
      ASSERT_EQ(seeking.stepAt(seeking.place()), step);
    }
  });
}

TEST_P(EveryAlgorithm, AnyRowEqualsThatOfTheWholeTable) {
  forDocuments(12, [](const Document&, const Scene& scene, Random& random) {
    Stepper stepper = stepperOf(scene, random.coin() ? everyCheckpoint : onlyWaypoints);
    const std::vector<std::vector<Row>> tables = tablesOf(scene);
    for (std::size_t stage = 1; stage < tables.size(); ++stage) {
      const std::vector<Row>& whole = tables[stage];
      ASSERT_EQ(stepper.run().extentOf(stage).rows, std::ssize(whole));
      for (std::size_t i = 0; i < whole.size(); i += 1 + random.index(whole.size() / 30 + 1)) {
        const std::vector<TableEntry> entries = stepper.rows(stage, static_cast<Int>(i), 1);
        ASSERT_EQ(entries.size(), 1U);
        ASSERT_EQ(entries[0].row.cells.size(), scene.stages[stage].part->listing(scene.conventions).columns.size());
        ASSERT_EQ(textOf(entries[0].row.cells), textOf(whole[i].cells));
        stepper.seek(entries[0].firstStep);
        ASSERT_EQ(stepper.row(), static_cast<Int>(i)) << "each row needs a step of its own";
      }
    }
  });
}

TEST_P(EveryAlgorithm, DrawsWhatItStepsThrough) {
  forDocuments(40, [](const Document& document, const Scene& scene, Random&) {
    Canvas painted(scene.buffer(), scene.background);
    paint(scene, painted);
    Stepper stepper = stepperOf(scene, {});
    stepper.seek(never);
    ASSERT_TRUE(samePixels(painted, stepper.surface().canvas()));
    ASSERT_TRUE(samePixels(painted, traceDocument(document).picture));
  });
}

TEST_P(EveryAlgorithm, ExplainsEachStep) {
  const std::regex unreadable(R"(\bnan\b|\binf\b|-0(?![.\d/]))");
  forDocuments(10, [&](const Document&, const Scene& scene, Random& random) {
    Stepper stepper = stepperOf(scene, everyCheckpoint);
    ASSERT_GT(stepper.run().extentOf(1).steps, 0);
    for (const Int step : someSteps(stepper.run().steps(), random)) {
      stepper.seek(step);
      const Explanation& e = stepper.explanation();
      const auto code = e.code.empty() ? scene.stages[stepper.stage()].part->listing(scene.conventions).code : e.code;
      const std::string words = e.sentence.text() + " " + e.working.text();
      ASSERT_TRUE(e.line >= 1 && e.line <= std::ssize(code)) << words;
      ASSERT_TRUE(e.sentence.text().ends_with('.')) << words;
      ASSERT_FALSE(std::regex_search(words, unreadable)) << words;
      for (const Mark& mark : e.figure.marks)
        for (const glm::dvec2 point : mark.points) ASSERT_TRUE(std::isfinite(point.x + point.y)) << words;
      for (const ListView& list : e.lists)
        for (const std::vector<Value>& entry : list.shown) ASSERT_EQ(entry.size(), list.headings.size());
    }
  });
}

TEST_P(EveryAlgorithm, SavesAndOpensUnchanged) {
  forDocuments(30, [](const Document& document, const Scene&, Random&) {
    const Document reopened = parsePreset(presetText(document));
    ASSERT_EQ(presetText(reopened), presetText(document));
    ASSERT_EQ(traceDocument(reopened).pixels, traceDocument(document).pixels);
    ASSERT_EQ(traceDocument(reopened).paths(), traceDocument(document).paths());
  });
}

TEST_P(EveryAlgorithm, ListsEachConventionThatChangesIt) {
  forDocuments(6, [](const Document& document, const Scene& scene, Random&) {
    const auto result = [](const Document& variant) {
      const Traced traced = traceDocument(variant);
      std::string table;
      for (const Row& row : traced.rows) table += textOf(row.cells) + "\n";
      return std::tuple(table, traced.pixels, traced.paths());
    };
    const auto original = result(document);
    Listing listing;
    for (const Stage& stage : std::span(scene.stages).subspan(1))
      std::ranges::copy(stage.part->listing(scene.conventions).conventions, std::back_inserter(listing.conventions));
    const std::vector<std::string_view> outline = scene.stages[0].input->listing(scene.conventions).conventions;
    Document variant = document;
    const Fields fields = variant.conventions.fields();
    for (const std::string_view name : listing.conventions) EXPECT_NO_THROW(fieldNamed(fields, name, "convention"));
    for (const Field& field : fields) {
      // These two are offered wherever they can matter, whatever the item lists.
      if (field.name == "clipping" || field.name == "color_rounding" ||
          std::ranges::contains(listing.conventions, field.name))
        continue;
      if (scene.stages[1].input->about().readsCanvas && std::ranges::contains(outline, field.name)) continue;
      variant.conventions = document.conventions;
      if (const auto* slot = std::get_if<ChoiceSlot>(&field.slot))
        *slot->index = static_cast<std::uint8_t>((*slot->index + 1U) % slot->options.size());
      else
        std::ranges::reverse(*std::get<TextSlot>(field.slot).text);
      EXPECT_TRUE(result(variant) == original) << field.name << " changes it, but is not listed";
    }
  });
}

TEST_P(EveryAlgorithm, HasASampleThatRunsOnAnyCanvas) {
  for (const PixelBox box : {PixelBox{{0, 0}, 32, 24}, PixelBox{{-300, 70}, 200, 90}, PixelBox{{0, 0}, 8, 8}}) {
    Document document;
    document.canvas.box = box;
    std::unique_ptr<Item> item = makeItem(GetParam());
    item->fillWithSample({box});
    document.scene.push_back(std::move(item));
    const Traced traced = traceDocument(parsePreset(presetText(document)));
    EXPECT_FALSE(traced.rows.empty());
    EXPECT_FALSE(traced.pixels.empty() && traced.paths().empty() && !traced.outcome.matrix);
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryAlgorithm, testing::ValuesIn(algorithmNames()),
                         [](const auto& named) { return replaced(named.param, "-", "_"); });

} // namespace
} // namespace pixelstep
